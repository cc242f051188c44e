// Package sculpt makes sprites from small three-dimensional models.
//
// A model is a heap of [Solid] parts, each known only by how far any point is from its surface. [View.Draw] marches a
// ray through every pixel, shades what it meets with the ramps of package paint, and inks the outline. One model then
// gives all eight facings and every frame of an animation, and they always agree.
package sculpt

import "github.com/gridcast/gridcast/tools/artgen/paint"

// A Skin gives the ink at each point of a part, in the part's own frame.
type Skin func(p Vec) paint.Ink

// Mottled is an ink that varies by so many tones, in blotches of some size.
func Mottled(ink paint.Ink, tones, size float64) Skin {
	return func(p Vec) paint.Ink { return ink.Plus(tones * Grain(p.Times(1/size))) }
}

// A part is one solid of a model.
type part struct {
	frame Frame
	solid Solid
	skin  Skin
	shiny bool
}

// A Frame is a place and a bearing within a model, at which parts are added. Its methods that move it return a new
// one, so a hand's frame is made from an arm's, and follows it.
type Frame struct {
	parts           *[]part
	origin, x, y, z Vec
	scale           float64
}

// Add adds a matt part.
func (f Frame) Add(s Solid, ink paint.Ink) { f.Cover(s, func(Vec) paint.Ink { return ink }) }

// Cover adds a matt part with a pattern.
func (f Frame) Cover(s Solid, skin Skin) { *f.parts = append(*f.parts, part{f, s, skin, false}) }

// Metal adds a part that glints.
func (f Frame) Metal(s Solid, ink paint.Ink) {
	*f.parts = append(*f.parts, part{f, s, func(Vec) paint.Ink { return ink }, true})
}

// At moves the frame to a point.
func (f Frame) At(x, y, z float64) Frame { return f.To(V(x, y, z)) }

// To moves the frame to a point.
func (f Frame) To(p Vec) Frame {
	f.origin = f.toModel(p)
	return f
}

// Scale makes everything in the frame larger.
func (f Frame) Scale(by float64) Frame {
	f.scale *= by
	return f
}

// Yaw turns the frame's front toward its +x side, by degrees.
func (f Frame) Yaw(degrees float64) Frame {
	f.z, f.x = turn(f.z, f.x, degrees)
	return f
}

// Pitch tips the frame's top forward, by degrees.
func (f Frame) Pitch(degrees float64) Frame {
	f.y, f.z = turn(f.y, f.z, degrees)
	return f
}

// Roll tips the frame's top toward its +x side, by degrees.
func (f Frame) Roll(degrees float64) Frame {
	f.y, f.x = turn(f.y, f.x, degrees)
	return f
}

// Along moves the frame to one point and aims its y axis at another.
func (f Frame) Along(from, to Vec) Frame {
	aim := f.toModel(to)
	f = f.To(from)
	f.y = aim.Sub(f.origin).Unit()
	f.z = f.x.Cross(f.y).Unit()
	f.x = f.y.Cross(f.z)
	return f
}

// turn rotates a pair of axes, the first toward the second.
func turn(a, b Vec, degrees float64) (Vec, Vec) {
	sin, cos := sincos(degrees)
	return a.Times(cos).Add(b.Times(sin)), b.Times(cos).Sub(a.Times(sin))
}

func (f Frame) toModel(p Vec) Vec {
	return f.origin.Add(f.x.Times(p.X).Add(f.y.Times(p.Y)).Add(f.z.Times(p.Z)).Times(f.scale))
}

func (f Frame) fromModel(p Vec) Vec {
	p = p.Sub(f.origin).Times(1 / f.scale)
	return V(p.Dot(f.x), p.Dot(f.y), p.Dot(f.z))
}

// distance is the solid's distance, in the model's space.
func (p *part) distance(at Vec) float64 {
	return p.solid.distance(p.frame.fromModel(at)) * p.frame.scale
}
