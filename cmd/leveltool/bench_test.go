package main

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/timing"
	"github.com/gridcast/gridcast/internal/option"
)

// BenchmarkPoses times each shipped level at 1080p on one thread, from 200 random poses.
func BenchmarkPoses(b *testing.B) {
	paths, _ := filepath.Glob("../../levels/*.toml")
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".toml")
		if name == "game" {
			continue
		}
		measure := sync.OnceValue(func() timing.Times { return timeRandomPoses(b, path) })
		b.Run(name+"/median", func(b *testing.B) { b.ReportMetric(float64(measure().Median()), "ns/op") })
		b.Run(name+"/worst", func(b *testing.B) { b.ReportMetric(float64(measure()[measure().Worst()]), "ns/op") })
	}
}

func timeRandomPoses(b *testing.B, path string) timing.Times {
	v, err := (&viewFlags{Level: path, Size: option.Size{Width: 1920, Height: 1080}, Threads: 1}).open()
	if err != nil {
		b.Fatal(err)
	}
	defer v.renderer.Close()
	var cameras []dda.Camera
	for l, rng := v.world.Level, rand.New(rand.NewPCG(1, 1)); len(cameras) < 200; {
		within := func(cells int) float64 { return float64(rng.IntN(cells)) + 0.25 + rng.Float64()/2 }
		pose := level.Pose{X: within(l.Map.Width), Y: within(l.Map.Height), Angle: 360 * rng.Float64(), Storey: rng.IntN(1 + len(l.Storeys))}
		if camera, err := v.cameraAt(pose); err == nil {
			cameras = append(cameras, camera)
		}
	}
	times := v.time(cameras)
	worst := cameras[times.Worst()]
	b.Logf("%s is slowest --at %s --storey %d", filepath.Base(path), poseOf(worst), v.world.StoreyAt(worst.Position, worst.Z))
	return times
}
