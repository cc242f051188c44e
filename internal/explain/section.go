package explain

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
)

const (
	windowColor texture.Color = 0xffffffff
	solidColor  texture.Color = 0xff3a4052
	// farthestSection is how much of a ray is shown.
	farthestSection = 20 * dda.TileSize
)

func surfaceColor(s world.Surface) texture.Color {
	switch s {
	case world.Floor:
		return depthColor
	case world.Ceiling:
		return horizontalColor
	case world.Nothing:
		return sliceColor
	}
	return stepColor
}

// A section is the world cut along one column's ray, with the line of sight of each of its rows.
type section struct {
	view dda.View
	ray  dda.Ray
	// steps has the walk as it came into each cell, up to the one at which the last row ended.
	steps []dda.Walk
	ends  [dda.PlaneHeight]rowEnd
	open  []rowRange
}

// A rowEnd is what one row sees, and the step of the walk at which it was taken.
type rowEnd struct {
	world.Impact
	step int
}

// A rowRange is the rows from top up to bottom.
type rowRange struct{ top, bottom int }

func (x *section) cut(s *stage, view dda.View, column int) {
	x.view, x.ray = view, view.Ray(column)
	var walk dda.Walk
	walk.Start(x.ray, x.ray.Origin.Cell())
	x.steps = append(x.steps[:0], walk)
	for row := range x.ends {
		end := rowEnd{Impact: s.world.Trace(world.Line{Ray: x.ray, Z: view.Z, Slope: view.Slope(row), Range: farthestSection, Passes: s.isSeeThrough})}
		for end.step = 1; ; end.step++ {
			if end.step == len(x.steps) {
				walk.Step()
				x.steps = append(x.steps, walk)
			}
			if x.steps[end.step].Distance >= end.Distance-world.Slack {
				break
			}
		}
		x.ends[row] = end
	}
}

// windows returns the rows that are still open after some steps. The result is good until the next call.
func (x *section) windows(step int) []rowRange {
	x.open = x.open[:0]
	for row, end := range &x.ends {
		switch last := len(x.open) - 1; {
		case end.step <= step:
		case last >= 0 && x.open[last].bottom == row:
			x.open[last].bottom++
		default:
			x.open = append(x.open, rowRange{row, row + 1})
		}
	}
	return x.open
}

// place returns how to put the section's depths and heights in an area, so that all its rows' ends show.
func (x *section) place(area image.Rectangle) func(depth, z float64) ui.Point {
	const margin = 0.6 * dda.TileSize
	far, low, high := 4.0*dda.TileSize, x.view.Z, x.view.Z
	for _, end := range &x.ends {
		far = max(far, end.Distance)
		if end.Surface != world.Nothing {
			low, high = min(low, end.Z), max(high, end.Z)
		}
	}
	size, middle := ui.PointOf(area.Size()), ui.Middle(area)
	zoom := min(size.X/(far+2*margin), size.Y/(high-low+2*margin))
	return func(depth, z float64) ui.Point { return middle.Add(ui.Pt(depth-far/2, (low+high)/2-z).Mul(zoom)) }
}

// draw draws the section as far as the walk has got after some steps.
func (x *section) draw(s *stage, area image.Rectangle, step int) {
	at := x.place(area)
	x.drawSolid(s, area, at)
	eye, reached := at(0, x.view.Z), x.steps[step].Distance
	for row, end := range &x.ends {
		depth, color := end.Distance, surfaceColor(end.Surface)
		if end.step > step {
			depth, color = reached, windowColor
		}
		tip := at(depth, x.view.Z+x.view.Slope(row)*depth)
		if row%2 == 0 {
			s.Line(eye, tip, s.points(0.8), ui.Fade(color, 0.3))
		}
		if end.step <= step && end.Surface != world.Nothing {
			s.Circle(tip, s.points(1.8), color)
		}
	}
	for i := 1; i <= step; i++ {
		depth, color, width := x.steps[i].Distance, ui.Fade(windowColor, 0.55), s.points(1.5)
		if i == step {
			color, width = windowColor, s.points(3)
		}
		for _, w := range x.windows(i) {
			s.Line(at(depth, x.view.Z+x.view.Slope(w.top)*depth), at(depth, x.view.Z+x.view.Slope(w.bottom-1)*depth), width, color)
		}
	}
	s.Circle(eye, s.points(7), texture.Black)
	s.Circle(eye, s.points(5.5), plan.CameraColor)
}

// drawSolid fills the area with solid, and hollows out the spaces of each cell on the ray.
func (x *section) drawSolid(s *stage, area image.Rectangle, at func(depth, z float64) ui.Point) {
	s.Fill(area, solidColor)
	// It starts behind the eye, so that the whole pane is filled.
	perPixel := 1 / (at(1, 0).X - at(0, 0).X)
	behind := (at(0, 0).X - float64(area.Min.X)) * perPixel
	ray := dda.Ray{Origin: x.ray.At(-behind), Dir: x.ray.Dir}
	var walk dda.Walk
	for walk.Start(ray, ray.Origin.Cell()); walk.Distance < float64(area.Dx())*perPixel; {
		c, near := walk.Cell, walk.Distance
		walk.Step()
		corner := func(p world.Plane, distance float64) ui.Point {
			point := at(distance-behind, min(p.At(c, ray.At(distance)), x.view.Z+float64(area.Dy())*perPixel))
			return ui.Pt(math.Round(point.X), point.Y)
		}
		for _, space := range s.world.Column(c).Spaces {
			floor, ceiling := space.Floor.Plane, space.Ceiling.Plane
			s.Polygon([]ui.Point{corner(floor, near), corner(floor, walk.Distance), corner(ceiling, walk.Distance), corner(ceiling, near)}, plan.Backdrop)
		}
		line := corner(world.Plane{}, near).Round().X
		s.Fill(image.Rect(line, area.Min.Y, line+s.Hairline(), area.Max.Y), ui.Fade(texture.White, 0.06))
	}
}
