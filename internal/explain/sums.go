package explain

import (
	"fmt"
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A sum is one line of a ray's arithmetic.
type sum struct {
	color                 texture.Color
	name, working, result string
}

// story returns what the ray has done so far, in a sentence and in numbers.
func (d *raysDemo) story() (sentence string, sums []sum) {
	p := &d.probe
	if !d.arrived() {
		now := p.steps[d.reached()]
		vertical, horizontal := now.Ahead()
		nearer := "horizontal"
		if isVertical(p.steps[d.reached()+1].Face) {
			nearer = "vertical"
		}
		return fmt.Sprintf("Cell %d, %d has no wall, so the ray goes on to the nearer line: the %s one.", now.Cell.X, now.Cell.Y, nearer), []sum{
			{rayColor, "Distance so far", "", distanceText(now.Distance)},
			{verticalColor, "Next vertical line", "one in every " + distanceText(dda.TileSize/math.Abs(p.ray.Dir.X)), distanceText(vertical)},
			{horizontalColor, "Next horizontal line", "one in every " + distanceText(dda.TileSize/math.Abs(p.ray.Dir.Y)), distanceText(horizontal)},
		}
	}

	steps := fmt.Sprintf("After %d steps", p.lastStep())
	if p.lastStep() == 1 {
		steps = "After 1 step"
	}
	if !p.hit() {
		return steps + " it leaves the map, so this column has no wall.", []sum{{rayColor, "Distance", "", distanceText(p.end.Distance)}}
	}
	met := fmt.Sprintf("the %s face of cell", p.end.Face)
	switch {
	case p.end.Surface != world.OnSheet:
	case p.end.Sheet.ID != dda.NoSegment:
		met = "a segment in cell"
	case p.end.Sheet.Door:
		met = "the door in cell"
	default:
		met = "the moving wall in cell"
	}
	correction := fmt.Sprintf("%.1f × cos %.1f° =", p.end.Distance, math.Abs(p.angle()))
	if p.view.Lens == dda.Fisheye {
		correction = "the fisheye corrects nothing"
	}
	return fmt.Sprintf("%s it meets %s %d, %d.", steps, met, p.end.X, p.end.Y), []sum{
		{rayColor, "Distance", "along the ray", distanceText(p.end.Distance)},
		{depthColor, "Corrected distance", correction, distanceText(p.depth)},
		{sliceColor, "Slice height", fmt.Sprintf("64 / %.1f × %.0f =", p.depth, p.view.Distance), distanceText(p.view.SliceHeight(p.depth))},
	}
}

func distanceText(distance float64) string {
	if distance > 1e6 {
		return "∞"
	}
	return fmt.Sprintf("%.1f", distance)
}

func (d *raysDemo) drawSums(r image.Rectangle) {
	p := &d.probe
	side := "right"
	if p.angle() < 0 {
		side = "left"
	}
	heading := widget.CutTop(&r, d.Px(22))
	d.TextIn(heading, ui.AlignLeft, d.bold(14), texture.White, fmt.Sprintf("Column %d", p.column))
	d.TextIn(heading, ui.AlignRight, d.Body(), widget.Muted, fmt.Sprintf("%.1f° to the %s of the heading", math.Abs(p.angle()), side))
	sentence, sums := d.story()
	d.Label(widget.CutTop(&r, d.Px(22)), widget.Ink, sentence)

	table := widget.CutTop(&r, d.Px(3*20+4))
	for _, s := range sums {
		row := widget.CutTop(&table, d.Px(20)).Add(image.Pt(0, d.Px(3)))
		d.TextIn(widget.CutLeft(&row, d.Px(150)), ui.AlignLeft, d.bold(13), s.color, s.name)
		d.TextIn(widget.CutRight(&row, d.Px(70)), ui.AlignRight, d.bold(14), s.color, s.result)
		d.TextIn(row, ui.AlignRight, d.mono(13), widget.Muted, s.working)
	}
	widget.CutTop(&r, d.Px(6))
	r.Max.Y = min(r.Max.Y, r.Min.Y+d.Px(200))
	d.Within(r, func() {
		switch {
		case r.Dy() < d.Px(40):
		case !d.arrived():
			d.drawRuler(r)
		case p.hit():
			d.drawTriangles(r)
		}
	})
}

// drawRuler lays the ray out straight, to show that each sort of line is crossed at even intervals, and that the walk
// merely merges the two.
func (d *raysDemo) drawRuler(r image.Rectangle) {
	const span = 12 * dda.TileSize
	now, length := d.probe.steps[d.reached()], min(d.probe.end.Distance, span)
	start := min(max(now.Distance-length/2, 0), d.probe.end.Distance-length)
	line := d.Pad(r, 8, 0)
	at := func(distance float64) ui.Point {
		return ui.Pt(float64(line.Min.X)+(distance-start)/length*float64(line.Dx()), ui.Middle(line).Y)
	}
	d.Line(at(start), at(start+length), d.points(1), widget.Faint)
	for i, step := range d.probe.steps[1:] {
		color, tooth := crossingColor(step.Face), ui.Pt(0, d.points(18))
		if isVertical(step.Face) {
			tooth = tooth.Mul(-1)
		}
		if i >= d.reached() {
			color = ui.Fade(color, 0.4)
		}
		d.Line(at(step.Distance), at(step.Distance).Add(tooth), d.points(2), color)
		d.Circle(at(step.Distance).Add(tooth), d.points(3.5), color)
	}
	d.Line(at(start), at(now.Distance), d.points(2), rayColor)
	d.Circle(at(now.Distance), d.points(4), rayColor)
}

// drawTriangles shows from the side why the formula holds: the wall and its slice on the projection plane stand in
// similar triangles. Heights and lengths each have a scale of their own.
func (d *raysDemo) drawTriangles(r image.Rectangle) {
	p := &d.probe
	labels := widget.CutBottom(&r, d.Px(15))
	slice := p.view.SliceHeight(p.depth)
	across := (float64(r.Dx()) - d.points(80)) / max(p.depth, p.view.Distance)
	up := (float64(r.Dy()) - d.points(4)) / max(slice, dda.TileSize)
	eye := ui.Pt(float64(r.Min.X)+d.points(12), ui.Middle(r).Y)
	upright := func(distance, height float64) (top, bottom ui.Point) {
		return eye.Add(ui.Pt(distance*across, -height*up/2)), eye.Add(ui.Pt(distance*across, height*up/2))
	}
	wallTop, wallBottom := upright(p.depth, dda.TileSize)
	sliceTop, sliceBottom := upright(p.view.Distance, slice)
	farTop, farBottom := wallTop, wallBottom
	if sliceTop.X > wallTop.X {
		farTop, farBottom = sliceTop, sliceBottom
	}
	d.Polygon([]ui.Point{eye, farTop, farBottom}, ui.Fade(plan.CameraColor, 0.1))
	d.Polyline([]ui.Point{farTop, eye, farBottom}, d.points(1), ui.Fade(plan.CameraColor, 0.7))
	d.Line(eye, ui.Pt(wallTop.X, eye.Y), d.points(1.2), depthColor)
	d.Line(ui.Pt(sliceTop.X, float64(r.Min.Y)), ui.Pt(sliceTop.X, float64(r.Max.Y)), d.points(1), widget.Faint)
	d.Line(wallTop, wallBottom, d.points(4), widget.Ink)
	d.Line(sliceTop, sliceBottom, d.points(3), sliceColor)
	d.Circle(eye, d.points(3.5), plan.CameraColor)

	// Each label keeps to its own side of the point half way between the two, so they never collide.
	label := func(x, other float64, color texture.Color, text string) {
		width := d.TextWidth(d.Small(), text)
		left := int(x) - width/2
		if x < other {
			left = min(left, int((x+other)/2)-width-d.Px(4))
		} else {
			left = max(left, int((x+other)/2)+d.Px(4))
		}
		d.Text(image.Pt(max(min(left, labels.Max.X-width), labels.Min.X), labels.Min.Y), d.Small(), color, text)
	}
	label(sliceTop.X, wallTop.X, sliceColor, fmt.Sprintf("plane at %.0f", p.view.Distance))
	label(wallTop.X, sliceTop.X, widget.Ink, "wall of 64")
}
