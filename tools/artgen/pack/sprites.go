package pack

import (
	"image"
	"sync"

	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// Prop returns the still sprite of a model that stands on the floor.
func Prop(name string, side int, model sculpt.Model) Picture {
	return sprite(name, func() *image.NRGBA {
		view := sculpt.Standing(2*side, side)
		return view.Draw(scaled(model, fit(view, model)))
	})
}

// MovingProp returns a sprite that moves in a loop, as phase goes from 0 to 1.
func MovingProp(name string, model func(f sculpt.Frame, phase float64)) Picture {
	const frames = 8
	view := sculpt.Standing(Side, Side)
	at := func(frame int) sculpt.Model { return func(f sculpt.Frame) { model(f, float64(frame)/frames) } }
	scale := sync.OnceValue(func() float64 {
		return fit(view, func(f sculpt.Frame) {
			for frame := range frames {
				at(frame)(f)
			}
		})
	})
	return Picture{Folder: "sprites", Name: name, Frames: frames, Facings: 1, FPS: 10, Draw: func(frame, _ int) *image.NRGBA {
		return view.Draw(scaled(at(frame), scale()))
	}}
}

// Column returns the sprite that reaches from floor to ceiling, seen square on. It has twice the detail of other
// props, since halls stand it two tiles tall.
func Column(model sculpt.Model) Picture {
	return sprite("column", func() *image.NRGBA {
		return sculpt.View{Width: Side, Height: 2 * Side, Eye: sculpt.V(0, Side, 4000)}.Draw(scaled(model, 2))
	})
}

// Pendant returns the sprite of a lamp that hangs from its picture's top edge, seen from below.
func Pendant(model sculpt.Model) Picture {
	return sprite("pendant", func() *image.NRGBA {
		return sculpt.View{Width: Side, Height: Side / 2, Eye: sculpt.V(0, -30, 200)}.Draw(model)
	})
}

func sprite(name string, draw func() *image.NRGBA) Picture {
	return Picture{Folder: "sprites", Name: name, Frames: 1, Facings: 1, Draw: func(int, int) *image.NRGBA { return draw() }}
}

// fit returns the scale, at most 1, at which a model comes up to just under the top of a view.
func fit(view sculpt.View, model sculpt.Model) float64 {
	scale := 1.0
	for Extent(view.Draw(scaled(model, scale))).Min.Y == 0 {
		scale -= 0.015
	}
	return scale
}

func scaled(model sculpt.Model, by float64) sculpt.Model {
	return func(f sculpt.Frame) { model(f.Scale(by)) }
}
