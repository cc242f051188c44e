package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/timing"
)

type benchCommand struct {
	viewFlags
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
	// WorstMS is the best time of the slowest pose, which is WorstAt.
	WorstMS float64 `json:"worst_ms"`
	WorstAt string  `json:"worst_at"`
}

func (c *benchCommand) Run() error {
	v, err := c.open()
	if err != nil {
		return err
	}
	defer v.renderer.Close()
	cameras, err := v.fullTurn()
	if c.Poses != "" {
		cameras, err = v.readPoses(c.Poses)
	}
	if err != nil {
		return err
	}
	times := v.time(cameras)
	r := benchResult{
		FrameMS: milliseconds(times.Median()), WorstMS: milliseconds(times[times.Worst()]), WorstAt: poseOf(cameras[times.Worst()]),
		Size: c.size().String(), Poses: len(cameras), Threads: cmp.Or(c.Threads, runtime.GOMAXPROCS(0)), Kernels: v.renderer.Kernels(),
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(r)
	}
	fmt.Printf("%.4f ms a frame, %.0f frames a second (size %s, poses %d, threads %d, kernels %s)\n",
		r.FrameMS, 1000/r.FrameMS, r.Size, r.Poses, r.Threads, r.Kernels)
	fmt.Printf("%.4f ms for the slowest pose, %s\n", r.WorstMS, r.WorstAt)
	return nil
}

func (v *viewer) time(cameras []dda.Camera) timing.Times {
	frame := render.NewFrame(v.size().Width, v.size().Height)
	return timing.Best(len(cameras), func(i int) { v.renderer.Draw(frame, v.scene, cameras[i]) })
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// poseOf returns where a camera is, as --at takes it.
func poseOf(c dda.Camera) string {
	return fmt.Sprintf("%.6g,%.6g,%.6g", c.Position.X/dda.TileSize, c.Position.Y/dda.TileSize, c.Angle)
}
