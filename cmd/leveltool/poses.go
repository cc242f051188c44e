package main

import (
	"regexp"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/option"
)

func (v *viewer) fullTurn() (cameras []dda.Camera, err error) {
	const steps = 24
	camera, err := v.startCamera()
	for ; len(cameras) < steps; camera.Angle += 360 / steps {
		cameras = append(cameras, camera)
	}
	return cameras, err
}

// spreadsheetError matches a cell whose formula failed, which must not pass for a comment.
var spreadsheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])[,;\t]`)

func (v *viewer) readPoses(path string) (cameras []dda.Camera, err error) {
	text, err := file.ReadText(path, tomlfile.MaxBytes)
	if err != nil {
		return nil, file.ProblemsOf(path, err).Err()
	}
	for i, line := range strings.Split(text, "\n") {
		if !spreadsheetError.MatchString(line) {
			line, _, _ = strings.Cut(line, "#")
		}
		if cells := strings.Join(option.Fields(line), ","); cells == "" || strings.EqualFold(cells, "x,y,angle") {
			continue
		}
		var pose option.Pose
		var camera dda.Camera
		if err = pose.UnmarshalText([]byte(line)); err == nil {
			camera, err = v.cameraAt(level.Pose(pose))
		}
		if err != nil {
			return nil, file.Errorf(path, i+1, "%v", err).Err()
		}
		cameras = append(cameras, camera)
	}
	if len(cameras) == 0 {
		return nil, file.Errorf(path, 0, "there are no poses: write one X,Y,ANGLE a line").Err()
	}
	return cameras, nil
}
