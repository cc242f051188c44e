package explain

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A probe is the whole story of one column's ray.
type probe struct {
	view   dda.View
	column int
	// ray is one unit long, so that distances along it are true ones.
	ray dda.Ray
	// steps has the walk as it stood in each cell, from the viewer's to the last.
	steps []dda.Walk
	end   world.Impact
	// depth is the distance as the lens measures it.
	depth float64
	// floor is the height that the wall stands on.
	floor float64
}

func (p *probe) cast(s *stage, view dda.View, column int) {
	p.view, p.column, p.ray = view, column, view.Ray(column)
	stretch := p.ray.Dir.Length()
	p.ray.Dir = p.ray.Dir.Scale(1 / stretch)
	p.end = s.sight(p.ray)
	p.depth = max(p.end.Distance/stretch, 1.0/64)

	var walk dda.Walk
	walk.Start(p.ray, p.ray.Origin.Cell())
	p.steps = append(p.steps[:0], walk)
	for walk.Cell != p.end.Cell && !s.world.IsSolid(walk.Cell) {
		walk.Step()
		p.steps = append(p.steps, walk)
	}
	p.floor = s.world.FloorOn(p.ray.At(p.end.Distance-1.0/64), s.visitor.storey())
}

// hit reports whether the ray met anything before it left the map.
func (p *probe) hit() bool { return p.end.Surface != world.Nothing }

// angle returns the ray's angle from the heading.
func (p *probe) angle() float64 { return p.view.Bearing(p.column).Angle() }

// lastStep returns the number of steps that the ray takes.
func (p *probe) lastStep() int { return len(p.steps) - 1 }

// columnToward returns the column whose ray passes nearest to a point, and whether the point is in view at all.
func columnToward(view dda.View, at dda.Vec) (column int, inView bool) {
	off := math.Remainder(at.Sub(view.Position).Angle()-view.Angle, 360)
	for column < view.Width-1 && view.Bearing(column).Angle() < off {
		column++
	}
	return column, math.Abs(off) <= view.FOV/2
}

// isVertical reports whether a face lies on one of the grid's vertical lines.
func isVertical(f dda.Face) bool { return f == dda.West || f == dda.East }
