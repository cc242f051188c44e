package explain

import (
	"fmt"
	"image"
	"strconv"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// Each quantity has one colour, on the map, in the picture and in the sums.
const (
	rayColor        texture.Color = 0xffffffff
	depthColor      texture.Color = 0xff6ee7a0
	sliceColor      texture.Color = 0xff5ec8ff
	verticalColor   texture.Color = 0xffff8fb8
	horizontalColor texture.Color = 0xffb7a2ff
)

// raysDemo is the split view: the fan of rays on the map, beside the picture that they make.
type raysDemo struct {
	*stage
	chart    chart
	viewport viewport
	probe    probe
	// optics has the lens and the field of view, which are the classic ones unless a picture asks for others.
	optics dda.Camera
	column int
	// Pointing does not change the column while its ray is being stepped.
	stepper stepper
}

func newRaysDemo(s *stage) demo {
	return &raysDemo{stage: s, column: dda.PlaneWidth * 13 / 16}
}

func (d *raysDemo) advance(float64) { d.walk() }

func (d *raysDemo) build(area image.Rectangle) {
	camera := d.visitor.camera
	camera.Lens, camera.FOV = d.optics.Lens, d.optics.FOV
	view := camera.View(dda.PlaneWidth, dda.PlaneHeight)

	picture, right := d.cutPicture(&area, 560)

	d.point(view, picture)
	d.probe.cast(d.stage, view, d.column)
	d.command()
	if !d.Drawing() {
		return
	}
	d.chart.follow(d.stage, area, view.Position, d.chart.castFan(d.stage, view), 12, 64)
	d.chart.draw(d.stage, 0.3)
	d.chart.drawFan(d.stage, view.Position, 8, plan.CameraColor)
	d.Within(area, d.drawWalk)
	d.viewport.draw(d.stage, picture, image.Pt(view.Width, view.Height), camera)
	d.Within(picture, func() { d.drawSlice(picture) })
	d.drawSums(d.card(right))
}

// point picks the column that the pointer is on, in the picture or on the map. A click in the picture ends the stepping.
func (d *raysDemo) point(view dda.View, picture image.Rectangle) {
	t := d.Touch("picture", picture)
	d.Point(t, ui.CursorCrosshair)
	if t.Pressed {
		d.stepper = stepper{}
	}
	overMap := d.chart.carry(d.stage)
	if moved := d.Event().Kind == ui.Move; d.stepper.stepping || !moved && !t.Pressed {
		return
	}
	if t.Hovered {
		d.column = (d.Pointer.X - picture.Min.X) * view.Width / picture.Dx()
	} else if column, inView := columnToward(view, d.chart.Under(d.Pointer)); overMap && inView {
		d.column = column
	}
}

func (d *raysDemo) command() {
	d.stepper.command(d.stage, d.probe.lastStep())
	if d.TakeKey(ui.PadLeft) {
		d.column = max(d.column-8, 0)
	} else if d.TakeKey(ui.PadRight) {
		d.column = min(d.column+8, dda.PlaneWidth-1)
	}
	d.tellWalking()
	d.tell("Drag", "Move on the map")
}

func (d *raysDemo) reached() int { return d.stepper.reached(d.probe.lastStep()) }

func (d *raysDemo) arrived() bool { return d.reached() == d.probe.lastStep() }

// drawWalk draws the chosen ray on the map, with the cells that it visits and the grid lines that it crosses.
func (d *raysDemo) drawWalk() {
	p, view := &d.probe, d.chart.View
	steps := p.steps[:d.reached()+1]
	for i, step := range steps {
		cell, strength := view.CellRect(step.Cell), 0.2
		if i == len(steps)-1 {
			strength = 0.42
		}
		d.Fill(cell, ui.Fade(sliceColor, strength))
		d.Stroke(cell, d.Hairline(), ui.Fade(sliceColor, 2*strength))
		if i > 0 && view.Zoom >= d.points(22) {
			d.Text(cell.Min.Add(image.Pt(d.Px(3), d.Px(1))), d.bold(10), ui.Fade(texture.White, 0.8), strconv.Itoa(i))
		}
	}

	now := steps[len(steps)-1]
	eye, tip := view.ToScreen(p.ray.Origin), view.ToScreen(p.ray.At(now.Distance))
	if d.arrived() {
		tip = view.ToScreen(p.end.Point)
	} else {
		d.drawChoice(now, tip)
	}
	measured := d.arrived() && p.hit()
	foot := view.ToScreen(p.ray.Origin.Add(p.view.Forward.Scale(p.depth)))
	corrected := measured && p.view.Lens != dda.Fisheye
	if corrected {
		d.dashes(foot, tip, depthColor)
		d.Line(eye, foot, d.points(2), depthColor)
	}
	d.Line(eye, tip, d.points(4.5), ui.Fade(texture.Black, 0.45))
	d.Line(eye, tip, d.points(2), rayColor)
	radius := min(d.points(3.6), view.Zoom/5)
	for _, step := range steps[1:] {
		at := view.ToScreen(p.ray.At(step.Distance))
		d.Circle(at, radius+d.points(1), widget.Seam)
		d.Circle(at, radius, crossingColor(step.Face))
	}
	plan.Arrow(d.Canvas, view, p.ray.Origin, p.view.Angle, plan.CameraColor)

	// The two lengths are written on the outer sides of their lines, where they cannot cover each other.
	outward := ui.Point(p.ray.Dir.Right()).Mul(d.points(24))
	if p.angle() < 0 {
		outward = outward.Mul(-1)
	}
	if measured {
		d.Ring(tip, d.points(8), d.points(2), rayColor)
		d.tag(eye.Add(tip).Mul(0.5).Add(outward), rayColor, fmt.Sprintf("%.0f", p.end.Distance))
	}
	if corrected {
		d.tag(eye.Add(foot).Mul(0.5).Sub(outward), depthColor, fmt.Sprintf("%.0f", p.depth))
	}
}

// drawChoice shows the two crossings that a walk chooses between.
func (d *raysDemo) drawChoice(now dda.Walk, tip ui.Point) {
	const far = 1000 * dda.TileSize
	at := func(distance float64) ui.Point { return d.chart.ToScreen(d.probe.ray.At(min(distance, far))) }
	vertical, horizontal := now.Ahead()
	d.dashes(tip, at(min(max(vertical, horizontal), now.Distance+20*dda.TileSize)), ui.Fade(rayColor, 0.6))
	reach := d.chart.Zoom * 0.6
	d.Line(at(vertical).Sub(ui.Pt(0, reach)), at(vertical).Add(ui.Pt(0, reach)), d.points(2), verticalColor)
	d.Line(at(horizontal).Sub(ui.Pt(reach, 0)), at(horizontal).Add(ui.Pt(reach, 0)), d.points(2), horizontalColor)
	d.Ring(at(vertical), d.points(6), d.points(2), verticalColor)
	d.Ring(at(horizontal), d.points(6), d.points(2), horizontalColor)
}

func crossingColor(f dda.Face) texture.Color {
	if isVertical(f) {
		return verticalColor
	}
	return horizontalColor
}

// drawSlice marks the chosen column in the picture. It is blank until its ray has arrived.
func (d *raysDemo) drawSlice(picture image.Rectangle) {
	p := &d.probe
	zoom := float64(picture.Dx()) / float64(p.view.Width)
	x := float64(picture.Min.X) + (float64(p.column)+0.5)*zoom
	top, bottom := ui.Pt(x, float64(picture.Min.Y)), ui.Pt(x, float64(picture.Max.Y))
	if !d.arrived() {
		d.Line(top, bottom, zoom+d.points(4), ui.Fade(rayColor, 0.7))
		d.Line(top, bottom, zoom+d.points(2), texture.Black)
		return
	}
	d.Line(top, bottom, zoom, ui.Fade(rayColor, 0.35))
	if !p.hit() {
		return
	}
	y := func(z float64) float64 {
		return min(max(top.Y+p.view.Y(p.depth, z)*zoom, top.Y-zoom*4), bottom.Y+zoom*4)
	}
	head, foot := ui.Pt(x, y(p.floor+dda.TileSize)), ui.Pt(x, y(p.floor))
	d.Line(head, foot, zoom+d.points(3), ui.Fade(texture.Black, 0.6))
	d.Line(head, foot, zoom+d.points(0.5), sliceColor)
	tick := ui.Pt(d.points(6), 0)
	d.Line(head.Sub(tick), head.Add(tick), d.points(2), sliceColor)
	d.Line(foot.Sub(tick), foot.Add(tick), d.points(2), sliceColor)
	aside := d.points(36)
	if p.column > p.view.Width/2 {
		aside = -aside
	}
	d.tag(ui.Pt(x+aside, (head.Y+foot.Y)/2), sliceColor, fmt.Sprintf("%.0f px", p.view.SliceHeight(p.depth)))
}
