package explain

import (
	"fmt"
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/wire"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// An Orbit shows a whole world as a wireframe model that can be turned. It follows the world's changes by itself.
// Make one with [NewOrbit].
type Orbit struct {
	// Yaw turns the model about its upright axis, and Tilt then tips it back: at 0 it is a plan, and at 90 a side view.
	Yaw, Tilt float64
	// Zoom is 1 when the model just fits.
	Zoom         float64
	Orthographic bool

	// shift is how far the point that the model turns about has been dragged from its middle.
	shift   dda.Vec
	pointer image.Point
	model   model
	cone    []wire.Edge
}

// NewOrbit returns an orbit that sees the whole model from the south-east.
func NewOrbit() *Orbit { return &Orbit{Yaw: 24, Tilt: 56, Zoom: 1} }

// Widget is [Orbit.Draw] under the mouse's control: a drag turns the model, a drag with Shift or another button slides
// it, the wheel zooms and a double click fits it again. It reports whether the model is being held.
func (o *Orbit) Widget(c *widget.Context, area image.Rectangle, w *world.World, camera dda.Camera) bool {
	t := c.Touch("orbit", area)
	c.Point(t, ui.CursorMove)
	if moved := ui.PointOf(c.Pointer.Sub(o.pointer)); t.Held && !t.Pressed {
		if t.Button != ui.MouseLeft || c.Mods&ui.Shift != 0 {
			o.slide(moved.Mul(1 / o.magnification(area)))
		} else {
			const degreesPerPoint = 0.35
			turn := moved.Mul(degreesPerPoint / c.Input.Scale)
			o.Yaw, o.Tilt = math.Remainder(o.Yaw-turn.X, 360), min(max(o.Tilt-turn.Y, 0), 90)
		}
	}
	o.pointer = c.Pointer
	o.Zoom = min(max(o.Zoom*math.Pow(1.15, float64(c.TakeWheel(area).Y)), 0.3), 64)
	if t.DoubleClicked {
		o.Zoom, o.shift = 1, dda.Vec{}
	}
	if c.Drawing() {
		o.Draw(c.Canvas, area, c.Input.Scale, w, camera)
	}
	return t.Held
}

// slide drags the ground by some world units across the picture.
func (o *Orbit) slide(by ui.Point) {
	foreshortening := max(dda.Heading(o.Tilt).X, 0.3)
	back := wire.RotateZ(-o.Yaw).Apply(wire.Vec{X: by.X, Y: by.Y / foreshortening})
	o.shift = o.shift.Sub(dda.Vec{X: back.X, Y: back.Y})
}

// magnification returns the pixels to a world unit at the point that the model turns about.
func (o *Orbit) magnification(area image.Rectangle) float64 {
	// A tipped model takes less room up and down than across.
	return o.Zoom * min(0.47*float64(area.Dx()), 0.7*float64(area.Dy())) / max(o.model.radius(), 1)
}

// Draw fills an area with the model and the cone of a camera. Scale is the pixels to a point.
func (o *Orbit) Draw(c ui.Canvas, area image.Rectangle, scale float64, w *world.World, camera dda.Camera) {
	c = c.Clip(area)
	c.Fill(area, plan.Backdrop)
	o.model.catchUp(w, camera.Position.Cell())

	radius, pivot, middle := o.model.radius(), o.model.middle().Add(o.shift), ui.Middle(area)
	turn := wire.Translate(-pivot.X, -pivot.Y, -dda.EyeHeight).Then(wire.RotateZ(o.Yaw)).Then(wire.RotateX(o.Tilt))
	flatten := wire.Perspective(3 * radius / math.Sqrt(o.Zoom))
	if o.Orthographic {
		flatten = wire.Orthographic()
	} else {
		middle.Y -= 0.06 * float64(area.Dy()) * dda.Heading(o.Tilt).Y // The near half takes more room than the far one.
	}
	magnification := o.magnification(area)
	p := pen{canvas: c, turn: turn, depth: radius, width: min(max(magnification*dda.TileSize/14, 0.55*scale), 1.6*scale)}
	p.whole = turn.Then(flatten).Then(wire.Scale(magnification)).Then(wire.Translate(middle.X, middle.Y, 0))

	for _, layer := range o.model.layers {
		for _, stroke := range layer {
			p.draw(stroke.Edge, stroke.color)
		}
	}
	o.drawMarks(&p, w)

	p.width, p.depth = 1.5*scale, math.Inf(1)
	o.cone = wire.Cone(o.cone[:0], camera.View(dda.PlaneWidth, dda.PlaneHeight), max(1.5*dda.TileSize, radius/12))
	for _, edge := range o.cone {
		p.draw(edge, plan.CameraColor)
	}
	p.dot(wire.Lift(camera.Position, camera.Z), 3.5*scale, plan.CameraColor)

	if part := o.model.cells; part != w.Bounds() {
		note := fmt.Sprintf("The %d × %d cells around the camera", part.Dx(), part.Dy())
		c.Text(area.Min.Add(image.Pt(int(12*scale), int(8*scale))), ui.Regular(12*scale), widget.Muted, note)
	}
}

// drawMarks draws things as posts and lamps as dots.
func (o *Orbit) drawMarks(p *pen, w *world.World) {
	for _, s := range w.Sprites() {
		if !s.Hidden && s.Kind != nil && image.Point(s.Position.Cell()).In(o.model.cells) {
			head := wire.Lift(s.Position, s.Z+s.Height)
			p.draw(wire.Edge{From: wire.Lift(s.Position, s.Z), To: head}, ui.Fade(thingColor, 0.6))
			p.dot(head, 1.6*p.width, ui.Fade(thingColor, 0.8))
		}
	}
	for _, lamp := range w.Lamps() {
		if cell := lamp.Position.Cell(); lamp.Radius > 0 && image.Point(cell).In(o.model.cells) {
			at := wire.Lift(lamp.Position, lamp.Z)
			p.dot(at, 6*p.width, ui.Fade(lamp.Color, 0.18))
			p.dot(at, 2.2*p.width, lamp.Color)
		}
	}
}
