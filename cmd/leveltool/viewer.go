package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/option"
)

const maxThreads = 256

// viewFlags are the flags of the commands that draw a level.
type viewFlags struct {
	Level   string      `arg:"" help:"The level file."`
	Pack    string      `help:"A texture pack: a built-in one, a folder or a zip."`
	Size    option.Size `placeholder:"WxH" help:"The frame's size in pixels (320x200)."`
	FOV     float64     `name:"fov" default:"60" placeholder:"DEG" help:"The horizontal field of view (${default})."`
	Lens    dda.Lens    `default:"plane" placeholder:"LENS" help:"plane, angular or fisheye."`
	Storey  *int        `placeholder:"N" help:"The storey to stand on (the start's at the start, and otherwise 0, the ground)."`
	Threads int         `placeholder:"N" help:"The most threads to draw with (one a core)."`
}

func (f *viewFlags) Validate() error {
	if f.Threads < 0 || f.Threads > maxThreads {
		return fmt.Errorf("--threads must be from 1 to %d, or 0 for one a core", maxThreads)
	}
	return errors.Join(f.Size.CheckFrame(), f.Lens.CheckFOV(f.FOV))
}

// size returns the frame's size, which is the classic one if none was given.
func (f *viewFlags) size() option.Size {
	return cmp.Or(f.Size, option.Size{Width: dda.PlaneWidth, Height: dda.PlaneHeight})
}

// A viewer is a level that is ready to be drawn.
type viewer struct {
	*viewFlags
	opened   *assets.Scene
	world    *world.World
	scene    *render.Scene
	renderer *render.Renderer
}

// open loads the level and prints its warnings. Close the viewer's renderer after use.
func (f *viewFlags) open() (*viewer, error) {
	opened, err := openLevel(f.Level, f.Pack)
	if err != nil {
		return nil, err
	}
	printProblems(opened.Problems)
	if top := len(opened.Level.Storeys); f.Storey != nil && (*f.Storey < 0 || *f.Storey > top) {
		return nil, fmt.Errorf("--storey: there is no storey %d; the ground is 0, and this level's highest is %d", *f.Storey, top)
	}
	w := world.New(opened.Level)
	return &viewer{f, opened, w, render.NewScene(w, opened.Textures), render.New(f.Threads)}, nil
}

// cameraAt returns the camera at a pose, on the storey that the flags name. It is an error to stand in a wall.
func (v *viewer) cameraAt(pose level.Pose) (dda.Camera, error) {
	if v.Storey != nil {
		pose.Storey = *v.Storey
	}
	camera := v.world.CameraAt(pose)
	camera.FOV, camera.Lens = v.FOV, v.Lens
	return camera, option.Pose(pose).CheckOn(v.world)
}

func (v *viewer) startCamera() (dda.Camera, error) {
	camera, err := v.cameraAt(v.world.Level.StartPose())
	if err != nil && v.Storey != nil {
		return camera, fmt.Errorf("--storey: the start at %w", err)
	}
	return camera, nil // The level's check has already spoken of its own start.
}
