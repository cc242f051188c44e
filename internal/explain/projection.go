package explain

import (
	"fmt"
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/wire"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// cubeDistance is how far the eye is from the middle of the cube, whose side is 1.
const cubeDistance = 2.5

// axes are the three that the cube turns about, in the order that it does so.
var axes = [3]struct {
	letter rune
	button ui.Key
	color  texture.Color
	// speed is in degrees a second.
	speed  float64
	rotate func(degrees float64) wire.Matrix
	unit   wire.Vec
}{
	{'x', ui.PadLeft, 0xffff8080, 17, wire.RotateX, wire.Vec{X: 1}},
	{'y', ui.PadUp, depthColor, 26, wire.RotateY, wire.Vec{Y: 1}},
	{'z', ui.PadRight, sliceColor, 9, wire.RotateZ, wire.Vec{Z: 1}},
}

// projectionDemo is a spinning cube with its matrices, beside the level as a model.
type projectionDemo struct {
	*stage
	orbit   *Orbit
	angles  [len(axes)]float64
	stopped [len(axes)]bool
	// handled is set once the user has turned the model, which then stops turning by itself.
	handled bool
}

func newProjectionDemo(s *stage) demo {
	return &projectionDemo{stage: s, orbit: NewOrbit(), angles: [...]float64{20, 30, 0}}
}

func (d *projectionDemo) advance(seconds float64) {
	d.walk()
	for i, axis := range axes {
		if !d.stopped[i] {
			d.angles[i] = math.Mod(d.angles[i]+axis.speed*seconds, 360)
		}
	}
	if !d.handled {
		d.orbit.Yaw += 6 * seconds
	}
}

func (d *projectionDemo) build(area image.Rectangle) {
	if d.letterAction("Perspective or orthographic", 'p', ui.PadA) {
		d.orbit.Orthographic = !d.orbit.Orthographic
	}
	for i, axis := range axes {
		if d.letterAction(fmt.Sprintf("Spin on %c", axis.letter), axis.letter, axis.button) {
			d.stopped[i] = !d.stopped[i]
		}
	}
	d.tell("Drag", "Orbit")
	d.tell("Shift + drag", "Slide")
	d.tell("Wheel", "Zoom")
	d.tell("Arrows", "Walk")

	side := widget.CutLeft(&area, d.Px(380))
	widget.CutLeft(&area, d.Px(gap))
	matrices := widget.CutBottom(&side, d.Px(224))
	widget.CutBottom(&side, d.Px(gap))
	d.handled = d.orbit.Widget(&d.Context, area, d.world, d.visitor.camera) || d.handled
	d.frame(area)
	if d.Drawing() {
		d.drawCube(side)
		d.drawMatrices(d.card(matrices))
	}
}

func (d *projectionDemo) flattening() (name string, m wire.Matrix) {
	if d.orbit.Orthographic {
		return "Orthographic", wire.Orthographic()
	}
	return "Perspective", wire.Perspective(cubeDistance)
}

func (d *projectionDemo) drawCube(r image.Rectangle) {
	d.Fill(r, plan.Backdrop)
	d.frame(r)
	turn := wire.Identity()
	for i, axis := range axes {
		turn = turn.Then(axis.rotate(d.angles[i]))
	}
	_, flatten := d.flattening()
	middle, size := ui.Middle(r), 0.5*float64(min(r.Dx(), r.Dy()))
	p := pen{canvas: d.Clip(r), turn: turn, depth: 0.7, width: d.points(2.2)}
	p.whole = turn.Then(flatten).Then(wire.Scale(size)).Then(wire.Translate(middle.X, middle.Y, 0))
	for _, axis := range axes {
		tip := wire.Scale(0.3).Apply(axis.unit)
		p.draw(wire.Edge{To: tip}, axis.color)
		label := flat(p.whole.Apply(wire.Scale(1.25).Apply(tip))).Round()
		d.TextIn(image.Rectangle{Min: label, Max: label}.Inset(-d.Px(10)), ui.AlignCenter, d.bold(13), axis.color, string(axis.letter))
	}
	cube := wire.Cube(1)
	for _, edge := range cube {
		p.draw(edge, widget.Ink)
	}
	for _, edge := range cube {
		p.dot(edge.From, d.points(4+2*turn.Apply(edge.From).Z), plan.CameraColor)
		p.dot(edge.To, d.points(4+2*turn.Apply(edge.To).Z), plan.CameraColor)
	}
}

// drawMatrices writes out the three rotations and the projection.
func (d *projectionDemo) drawMatrices(r image.Rectangle) {
	top := widget.CutTop(&r, d.Px(96))
	for i, axis := range axes {
		title := fmt.Sprintf("About %c, %.0f°", axis.letter, d.angles[i])
		d.drawMatrix(widget.Column(top, i, len(axes), d.Px(10)), title, axis.color, axis.rotate(d.angles[i]), 3)
	}
	name, flatten := d.flattening()
	d.drawMatrix(widget.CutLeft(&r, d.Px(150)), name, plan.CameraColor, flatten, 4)
	note := "The last row gives w = 1 − z / 2.5, and x and y are divided by it. Far corners have a larger w, so they close in."
	if d.orbit.Orthographic {
		note = "The last row gives w = 1 everywhere, so z is simply forgotten. Far edges are as long as near ones, and parallel lines never meet."
	}
	widget.CutLeft(&r, d.Px(14))
	widget.CutTop(&r, d.Px(22))
	d.Paragraph(r, ui.AlignLeft, d.Small(), widget.Muted, note)
}

// drawMatrix writes the top left corner of a matrix in brackets, with the entries that do nothing dimmed.
func (d *projectionDemo) drawMatrix(r image.Rectangle, title string, color texture.Color, m wire.Matrix, size int) {
	d.TextIn(widget.CutTop(&r, d.Px(24)), ui.AlignLeft, d.bold(12), color, title)
	r.Max.Y = r.Min.Y + d.Px(float64(19*size+4))
	for _, bracket := range []image.Rectangle{image.Rect(r.Min.X, r.Min.Y, r.Min.X+d.Px(4), r.Max.Y), image.Rect(r.Max.X-d.Px(4), r.Min.Y, r.Max.X, r.Max.Y)} {
		d.Clip(bracket).Stroke(r, d.Hairline(), widget.Muted)
	}
	r = d.Pad(r, 3, 2)
	for row := range size {
		line := widget.CutTop(&r, d.Px(19))
		for column, value := range m[row][:size] {
			value = math.Round(value*100) / 100
			text, ink := fmt.Sprintf("%.2f", value), widget.Ink
			if value == math.Round(value) {
				text, ink = fmt.Sprint(int(value)), widget.Muted
			}
			d.TextIn(widget.Column(line, column, size, 0), ui.AlignCenter, d.font(11.5), ink, text)
		}
	}
}
