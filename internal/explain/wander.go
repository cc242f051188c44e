package explain

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

const (
	noiseColor texture.Color = 0xffff8fb8
	// A trail has a point for every trailSpacing world units, up to trailPoints of them.
	trailSpacing = 8
	trailPoints  = 400
)

// wanderDemo shows what a wanderer sees, what it feels and the noise that steers it.
type wanderDemo struct {
	*stage
	chart    chart
	viewport viewport
	wanderer *Wanderer
	trail    []dda.Vec
	paused   bool
}

func newWanderDemo(s *stage) demo {
	return &wanderDemo{stage: s, wanderer: wandererOf(&s.visitor, 1)}
}

func (d *wanderDemo) advance(seconds float64) {
	if !d.paused {
		d.wanderer.Step(seconds)
	}
	at := d.visitor.camera.Position
	if len(d.trail) > 0 {
		switch gone := at.Sub(d.trail[len(d.trail)-1]).Length(); {
		case gone < trailSpacing:
			return
		case gone > dda.TileSize/2: // It was carried here.
			d.trail = d.trail[:0]
		case len(d.trail) == trailPoints:
			d.trail = d.trail[1:]
		}
	}
	d.trail = append(d.trail, at)
}

func (d *wanderDemo) build(area image.Rectangle) {
	if d.action("Stop or go", ui.KeySpace, ui.PadA) {
		d.paused = !d.paused
	}
	if d.letterAction("Other noise", 'r', ui.PadX) {
		d.wanderer.seed++
	}
	d.tell("Drag", "Move on the map")
	d.chart.carry(d.stage)
	if !d.Drawing() {
		return
	}

	side := widget.CutRight(&area, d.Px(400))
	widget.CutRight(&area, d.Px(gap))
	graph := widget.CutBottom(&side, d.Px(150))
	widget.CutBottom(&side, d.Px(gap))
	camera := d.wanderer.Camera()
	d.viewport.draw(d.stage, area, area.Size(), camera)
	d.chart.follow(d.stage, side, camera.Position, dda.Box{Min: camera.Position, Max: camera.Position}, 30, 30)
	d.chart.draw(d.stage, 0.3)
	d.Within(side, d.drawFeelers)
	d.drawNoise(d.card(graph))
}

func (d *wanderDemo) drawFeelers() {
	k, view := d.wanderer, d.chart.View
	for i := 1; i < len(d.trail); i++ {
		age := float64(len(d.trail)-i) / trailPoints
		d.Line(view.ToScreen(d.trail[i-1]), view.ToScreen(d.trail[i]), d.points(2), plan.CameraColor.Mix(widget.Raised, age))
	}
	at := view.ToScreen(k.camera.Position)
	toward := func(angle, length float64) ui.Point {
		return at.Add(ui.Point(dda.Heading(angle)).Mul(view.Pixels(length)))
	}
	for i, length := range k.clear {
		tip, width, color := toward(feelerAngle(i), length), 1.0, ui.Fade(sliceColor, 0.55)
		if i == k.goal {
			width, color = 2.5, depthColor
		}
		d.Line(at, tip, d.points(width), color)
		d.Circle(tip, d.points(width+1), color)
	}
	wish := toward(k.camera.Angle+noiseAngle*k.noiseAt(k.clock), 1.6*dda.TileSize)
	d.Line(at, wish, d.points(2.5), noiseColor)
	d.Circle(wish, d.points(3.5), noiseColor)
	plan.Arrow(d.Canvas, view, k.camera.Position, k.camera.Angle, plan.CameraColor)
}

// drawNoise plots the noise as it scrolls by, with the present in the middle.
func (d *wanderDemo) drawNoise(r image.Rectangle) {
	const seconds, samples = 24, 160
	key := widget.CutTop(&r, d.Px(20))
	for _, entry := range []struct {
		color texture.Color
		text  string
	}{{noiseColor, "The noise's wish"}, {sliceColor, "Feelers"}, {depthColor, "The way it chose"}} {
		d.Circle(ui.Middle(widget.CutLeft(&key, d.Px(10))), d.points(4), entry.color)
		d.Label(widget.CutLeft(&key, d.TextWidth(d.Body(), entry.text)+d.Px(26)).Add(image.Pt(d.Px(5), 0)), widget.Ink, entry.text)
	}
	widget.CutTop(&r, d.Px(6))
	d.Box(r, widget.Well)

	middle, k := ui.Middle(r), d.wanderer
	plot := func(fromNow float64) ui.Point {
		return middle.Add(ui.Pt(fromNow/seconds*float64(r.Dx()), k.noiseAt(k.clock+fromNow)*0.48*float64(r.Dy())))
	}
	d.Line(ui.Pt(float64(r.Min.X), middle.Y), ui.Pt(float64(r.Max.X), middle.Y), 1, widget.Outline)
	d.Line(ui.Pt(middle.X, float64(r.Min.Y)), ui.Pt(middle.X, float64(r.Max.Y)), 1, widget.Outline)
	inside := d.Pad(r, 6, 2)
	d.TextIn(widget.CutTop(&inside, d.Px(16)), ui.AlignLeft, d.Small(), widget.Muted, "turn left")
	d.TextIn(widget.CutBottom(&inside, d.Px(16)), ui.AlignLeft, d.Small(), widget.Muted, "turn right")
	for i := range samples {
		from, color := (float64(i)/samples-0.5)*seconds, noiseColor
		if from >= 0 {
			color = noiseColor.Mix(widget.Well, 0.65)
		}
		d.Clip(r).Line(plot(from), plot(from+float64(seconds)/samples), d.points(1.8), color)
	}
	d.Circle(plot(0), d.points(4), texture.White)
}
