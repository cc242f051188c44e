package render

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// panicOf returns what a function panics with, or "<nil>".
func panicOf(f func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	f()
	return ""
}

func TestDrawRefusesAFrameThatItWouldOverrun(t *testing.T) {
	w := world.New(level.New(3, 3))
	scene, r := NewScene(w, charts()), newTestRenderer(t, 1)
	for name, spoil := range map[string]func(*Frame){
		"a short Pix":       func(f *Frame) { f.Pix = f.Pix[:len(f.Pix)-1] },
		"no Pix":            func(f *Frame) { f.Pix = nil },
		"a stride in bytes": func(f *Frame) { f.Stride *= 4 },
		"a huge stride":     func(f *Frame) { f.Stride = math.MaxInt / 2 },
		"a negative stride": func(f *Frame) { f.Stride = -f.Stride },
		"unpadded rows":     func(f *Frame) { f.Stride = f.Width },
		"a greater height":  func(f *Frame) { f.Height++ },
		"a greater width":   func(f *Frame) { f.Width += linePixels },
		"a negative height": func(f *Frame) { f.Height = -1 },
		"too many rows":     func(f *Frame) { *f = *NewFrame(1, MaxFrameSide+1) },
	} {
		frame := NewFrame(100, 50)
		pix := frame.Pix
		spoil(frame)
		if got := panicOf(func() { r.Draw(frame, scene, w.CameraAt(level.Pose{X: 1.5, Y: 1.5})) }); !strings.Contains(got, "NewFrame") {
			t.Errorf("with %s the panic is %q", name, got)
		}
		if slices.ContainsFunc(pix, func(c texture.Color) bool { return c != 0 }) {
			t.Errorf("with %s something was drawn", name)
		}
	}
}
