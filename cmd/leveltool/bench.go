package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"runtime"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/timing"
)

type benchCommand struct {
	stageFlags
	Poses string `placeholder:"FILE" help:"A file with one X,Y,ANGLE a line (a full turn at the level's start)."`
	JSON  bool   `help:"Write the result as JSON."`
}

type benchResult struct {
	// FrameMS is the median over the poses of each one's best time.
	FrameMS float64 `json:"frame_ms"`
	Size    string  `json:"size"`
	Poses   int     `json:"poses"`
	Threads int     `json:"threads"`
	Kernels string  `json:"kernels"`
}

func (c *benchCommand) Run() error {
	s, err := c.open()
	if err != nil {
		return err
	}
	defer s.renderer.Close()
	cameras, err := s.fullTurn()
	if c.Poses != "" {
		cameras, err = s.readPoses(c.Poses)
	}
	if err != nil {
		return err
	}
	frame := render.NewFrame(c.size().Width, c.size().Height)
	took := timing.MedianOfBest(len(cameras), func(i int) { s.renderer.Draw(frame, s.scene, cameras[i]) })

	r := benchResult{float64(took.Nanoseconds()) / 1e6, c.size().String(), len(cameras), cmp.Or(c.Threads, runtime.GOMAXPROCS(0)), s.renderer.Kernels()}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(r)
	}
	fmt.Printf("%.4f ms a frame, %.0f frames a second (size %s, poses %d, threads %d, kernels %s)\n",
		r.FrameMS, 1000/r.FrameMS, r.Size, r.Poses, r.Threads, r.Kernels)
	return nil
}
