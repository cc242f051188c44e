package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/disk"
	"github.com/gridcast/gridcast/internal/option"
	"github.com/gridcast/gridcast/internal/timing"
	"github.com/gridcast/gridcast/internal/tomlfile"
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
	cameras := s.fullTurn()
	if c.Poses != "" {
		if cameras, err = s.readPoses(c.Poses); err != nil {
			return err
		}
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

func (s *stage) fullTurn() (cameras []dda.Camera) {
	const steps = 24
	for pose := s.world.Level.StartPose(); len(cameras) < steps; pose.Angle += 360 / steps {
		cameras = append(cameras, s.cameraAt(pose))
	}
	return cameras
}

// spreadsheetError matches a cell whose formula failed, which must not pass for a comment.
var spreadsheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])[,;\t]`)

func (s *stage) readPoses(path string) (cameras []dda.Camera, err error) {
	text, err := disk.ReadText(path, tomlfile.MaxBytes)
	if err != nil {
		return nil, tomlfile.ProblemsOf(path, err)
	}
	for i, line := range strings.Split(text, "\n") {
		if !spreadsheetError.MatchString(line) {
			line, _, _ = strings.Cut(line, "#")
		}
		if cells := strings.Join(option.Fields(line), ","); cells == "" || strings.EqualFold(cells, "x,y,angle") {
			continue
		}
		var pose option.Pose
		if err = pose.UnmarshalText([]byte(line)); err == nil {
			err = pose.CheckOn(s.world)
		}
		if err != nil {
			return nil, tomlfile.Errorf(path, i+1, "%v", err)
		}
		cameras = append(cameras, s.cameraAt(level.Pose(pose)))
	}
	if len(cameras) == 0 {
		return nil, tomlfile.Errorf(path, 0, "there are no poses: write one X,Y,ANGLE a line")
	}
	return cameras, nil
}
