// Package figure poses and animates the things that move: enemies on legs or wings, the weapons, flames and sparks.
// Each pack dresses these bodies in its own way.
package figure

import (
	"image"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// An act is something that an enemy does.
type act int

const (
	stand act = iota
	walk
	attack
	pain
	die
)

// The lengths of the animations that have more than one frame.
const (
	walkFrames   = 6
	attackFrames = 4
	painFrames   = 2
	dieFrames    = 5
)

// onFoot is the view of an enemy of the usual size.
func onFoot() sculpt.View { return sculpt.Standing(2*pack.Side, pack.Side) }

// enemy returns the five sheets of a body, which draws one frame of an act.
func enemy(name string, view sculpt.View, stepsFPS float64, body func(f sculpt.Frame, doing act, frame int)) []pack.Picture {
	sheets := []pack.Picture{
		stand:  {Name: name, Frames: 1, Facings: 8},
		walk:   {Name: name + "-walk", Frames: walkFrames, Facings: 8, FPS: stepsFPS},
		attack: {Name: name + "-attack", Frames: attackFrames, Facings: 1, FPS: 7, Once: true},
		pain:   {Name: name + "-pain", Frames: painFrames, Facings: 1, FPS: 8, Once: true},
		die:    {Name: name + "-die", Frames: dieFrames, Facings: 1, FPS: 9, Once: true},
	}
	for doing := range sheets {
		sheets[doing].Folder = "enemies"
		sheets[doing].Draw = func(frame, facing int) *image.NRGBA {
			return view.Draw(func(f sculpt.Frame) {
				body(f.Yaw(-45*float64(facing)), act(doing), frame)
			})
		}
	}
	return sheets
}
