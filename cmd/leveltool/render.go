package main

import (
	"bytes"
	"fmt"
	"image/png"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/option"
	"github.com/gridcast/gridcast/internal/tomlfile"
)

type renderCommand struct {
	stageFlags
	Out   string       `short:"o" required:"" placeholder:"OUT.png" help:"The picture to write."`
	At    *option.Pose `placeholder:"X,Y,ANGLE" help:"Where to stand, in tiles and degrees (the level's start)."`
	Pitch float64      `placeholder:"DEG" help:"How far to look up, or down if negative."`
}

func (c *renderCommand) Run() error {
	s, err := c.open()
	if err != nil {
		return err
	}
	defer s.renderer.Close()
	pose := s.world.Level.StartPose()
	if c.At != nil {
		if err := c.At.CheckOn(s.world); err != nil {
			return fmt.Errorf("--at: %w", err)
		}
		pose = level.Pose(*c.At)
	}
	camera := s.cameraAt(pose)
	camera.Pitch = c.Pitch
	s.renderer.Draw(s.frame, s.scene, camera)

	var file bytes.Buffer
	if err := png.Encode(&file, s.frame.RGBA()); err != nil {
		return err
	}
	return tomlfile.WriteFile(c.Out, file.Bytes())
}
