package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/explain"
	"github.com/gridcast/gridcast/internal/option"
)

type renderCommand struct {
	viewFlags
	Out        string         `short:"o" required:"" placeholder:"OUT.png" help:"The picture to write. A .gif is an animation of a wander."`
	At         *option.Pose   `placeholder:"X,Y,ANGLE" help:"Where to stand, in tiles and degrees (the level's start)."`
	Pitch      float64        `placeholder:"DEG" help:"How far to look up, or down if negative."`
	Untextured bool           `help:"Draw solid surfaces in their mean colours."`
	View       explain.Figure `default:"world" placeholder:"VIEW" help:"world, or a diagram: plan, split, light, wire, or section, a cut along one ray through all storeys. Diagrams are 1280x666 by default."`
	Column     *int           `placeholder:"N" help:"The column, from 0 to 319, whose ray the split view or the section follows."`
	Seconds    float64        `default:"8" placeholder:"S" help:"The length of a .gif (${default})."`
	Seed       uint64         `default:"1" placeholder:"N" help:"The noise that steers the wander in a .gif (${default})."`
}

func (c *renderCommand) Validate() error {
	if err := checkPictureName("--out", c.Out, ".png", ".gif"); err != nil {
		return err
	}
	if c.View != explain.WorldFigure {
		c.Size = cmp.Or(c.Size, option.Size{Width: 1280, Height: 666})
	}
	switch {
	case !(math.Abs(c.Pitch) <= dda.MaxPitch):
		return fmt.Errorf("--pitch must be from %d to %d", -dda.MaxPitch, dda.MaxPitch)
	case c.Column != nil && c.View != explain.SplitFigure && c.View != explain.SectionFigure:
		return errors.New("--column needs --view split or --view section")
	case c.Column != nil && (*c.Column < 0 || *c.Column >= dda.PlaneWidth):
		return fmt.Errorf("--column must be from 0 to %d", dda.PlaneWidth-1)
	case c.animated():
		return errors.Join(c.viewFlags.Validate(), checkAnimation(c.size(), c.Seconds))
	}
	return c.viewFlags.Validate()
}

func (c *renderCommand) animated() bool { return file.HasExtension(c.Out, ".gif") }

func (c *renderCommand) Run() error {
	v, err := c.open()
	if err != nil {
		return err
	}
	defer v.renderer.Close()
	if err := checkNotRead(c.Out, filesOf(v.opened)); err != nil {
		return err
	}
	camera, err := v.startCamera()
	if c.At != nil {
		if camera, err = v.cameraAt(level.Pose(*c.At)); err != nil {
			err = fmt.Errorf("--at: %w", err)
		}
	}
	if err != nil {
		return err
	}
	camera.Pitch = c.Pitch
	v.scene.Untextured = c.Untextured
	illustrator := explain.NewIllustrator(v.renderer, v.scene, c.View, image.Pt(c.size().Width, c.size().Height))
	if c.Column != nil {
		illustrator.Probe(*c.Column)
	}

	var encoded bytes.Buffer
	if c.animated() {
		err = encodeAnimation(&encoded, illustrator.Wander(camera, c.Seed, 1.0/animationRate), c.Seconds)
	} else {
		err = png.Encode(&encoded, illustrator.Draw(camera).RGBA())
	}
	if err != nil {
		return err
	}
	return file.Write(c.Out, encoded.Bytes())
}
