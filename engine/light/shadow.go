package light

import (
	"image"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A lamp is one of the world's, with what it can see.
type lamp struct {
	world.Lamp
	// cells holds all that its radius reaches.
	cells  image.Rectangle
	shadow shadow
	// stale is whether it is waiting to cast again.
	stale bool
}

// A shadow is how far a lamp shines in each direction. Its rays go clockwise from the north-east, through evenly spaced
// points of a square around the lamp, and distances are along whichever axis is longer. So looking a point up takes a
// division, and no angle or root. Entry k covers from ray k to the next, and has the longer of the two: a lit wall
// must never shade the floor at its own foot.
type shadow []float32

// raySpacing is the most world units between neighbouring rays, at a lamp's radius.
const raySpacing = 4

func (s shadow) cast(w *world.World, l world.Lamp, passes func(world.Sheet) bool) shadow {
	perSide := int(min(max(2*l.Radius/raySpacing, 32), 4096))
	s = slices.Grow(s[:0], 4*perSide)[:4*perSide]
	line := world.Line{Ray: dda.Ray{Origin: l.Position}, OnMap: true, Passes: passes}
	unblocked := float32(l.Radius + 2*dda.TileSize)
	for k := range perSide {
		line.Dir = dda.Vec{X: 1, Y: 2*float64(k)/float64(perSide) - 1}
		line.Range = l.Radius / line.Dir.Length()
		for side := range 4 {
			s[side*perSide+k] = unblocked
			if hit := w.Trace(line); hit.Surface != world.Nothing {
				s[side*perSide+k] = float32(hit.Distance)
			}
			line.Dir = line.Dir.Right()
		}
	}
	first := s[0]
	for k := range len(s) - 1 {
		s[k] = max(s[k], s[k+1])
	}
	s[len(s)-1] = max(s[len(s)-1], first)
	return s
}

// locate returns the entry that covers an offset from the lamp, and the distance to compare with it.
func (s shadow) locate(offset dda.Vec) (entry int, distance float32) {
	side := 1.0 // Each side of the square counts 2, and this is the middle of the first.
	if math.Abs(offset.X) < math.Abs(offset.Y) {
		offset, side = dda.Vec{X: offset.Y, Y: -offset.X}, 3
	}
	if offset.X < 0 {
		side += 4
	}
	if offset.X == 0 {
		return 0, 0
	}
	return min(int((side+offset.Y/offset.X)*float64(len(s))/8), len(s)-1), float32(math.Abs(offset.X))
}

// A wedge is the part of a shadow that a cell lies in: count entries from first, wrapping round, between two distances.
type wedge struct {
	first, count int
	near, far    float32
}

// reaches reports whether any of a cell is within the lamp's radius.
func (l *lamp) reaches(c dda.Cell) bool {
	if !image.Point(c).In(l.cells) {
		return false
	}
	gap := l.gapTo(c, 0)
	return gap.Dot(gap) < l.Radius*l.Radius
}

// gapTo returns how far the lamp is from a cell and a margin around it, along each axis.
func (l *lamp) gapTo(c dda.Cell, margin float64) dda.Vec {
	offset, half := c.Center().Sub(l.Position), dda.TileSize/2+margin
	return dda.Vec{X: max(math.Abs(offset.X)-half, 0), Y: max(math.Abs(offset.Y)-half, 0)}
}

// wedge covers all the points that a cell's samples look at.
func (l *lamp) wedge(c dda.Cell) wedge {
	const half = dda.TileSize/2 + testOffset
	gap, center, entries := l.gapTo(c, testOffset), c.Center().Sub(l.Position), len(l.shadow)
	middle, distance := l.shadow.locate(center)
	w := wedge{0, entries, float32(max(gap.X, gap.Y)), distance + half}
	if w.near == 0 {
		return w
	}
	left, right := 0, 0
	for _, corner := range [...]dda.Vec{{X: -half, Y: -half}, {X: half, Y: -half}, {X: -half, Y: half}, {X: half, Y: half}} {
		entry, _ := l.shadow.locate(center.Add(corner))
		turn := (entry-middle+entries*3/2)%entries - entries/2
		left, right = min(left, turn), max(right, turn)
	}
	w.first, w.count = (middle+left+entries)%entries, right-left+1
	return w
}

// within returns the entries of a wedge, in two parts if it wraps.
func (s shadow) within(w wedge) [2]shadow {
	end := min(w.first+w.count, len(s))
	return [2]shadow{s[w.first:end], s[:w.first+w.count-end]}
}

// lights reports whether the lamp may shine on some of a wedge, and whether it surely shines on all.
func (s shadow) lights(w wedge) (some, all bool) {
	all = true
	for _, part := range s.within(w) {
		for _, distance := range part {
			some, all = some || distance >= w.near, all && distance >= w.far
		}
	}
	return some, all
}

// differs reports whether two shadows of one lamp light a wedge differently.
func (s shadow) differs(other shadow, w wedge) bool {
	others := other.within(w)
	for p, part := range s.within(w) {
		for k, a := range part {
			if b := others[p][k]; a != b && min(a, b) <= w.far && max(a, b) >= w.near {
				return true
			}
		}
	}
	return false
}
