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
	// cells holds all that its radius reaches, and seen all that its rays did.
	cells, seen image.Rectangle
	shadow      shadow
	// detail is that of its shadow, and wanted that which it is about to cast.
	detail, wanted detail
	// stale is whether it must cast again in this round, and waiting whether in the next.
	stale, waiting bool
}

// A shadow is how far a lamp shines in each direction. Its rays go clockwise from the north-east, through evenly spaced
// points of a square around the lamp, and distances are along whichever axis is longer. So looking a point up takes a
// division, and no angle or root. A point is lit if the ray on either side of it gets so far: a lit wall must never
// shade the floor at its own foot.
type shadow struct {
	// Ray k has stops[starts[k]:starts[k+1]]. The first ray comes again after the last.
	starts []int32
	stops  []stop
	// clearings has one for each bundleSize rays. They spare most cells a look at each ray.
	clearings []clearing
}

const (
	// raySpacing is the most world units between neighbouring rays at a lamp's radius, unless that takes very many.
	raySpacing                    = 5
	leastPerSide, greatestPerSide = 16, 512
)

func (l *lamp) cast(k *caster) {
	perSide := int(min(max(2*l.Radius/raySpacing, leastPerSide), greatestPerSide))
	if l.detail == coarse {
		perSide = int(math.Ceil(2 * l.Radius / dda.TileSize))
	}
	s, seen := &l.shadow, dda.Box{Min: l.Position, Max: l.Position}
	s.starts, s.stops = slices.Grow(s.starts[:0], 4*perSide+2), slices.Grow(s.stops[:0], 3*(4*perSide+1))
	for i := range 4*perSide + 1 {
		ray := dda.Ray{Origin: l.Position, Dir: dda.Vec{X: 1, Y: 2*float64(i%perSide)/float64(perSide) - 1}}
		for range i / perSide % 4 {
			ray.Dir = ray.Dir.Right()
		}
		var far float64
		s.starts = append(s.starts, int32(len(s.stops)))
		s.stops, far = k.cast(s.stops, ray, l.Z, l.Radius/ray.Dir.Length())
		end := ray.At(far)
		seen.Min, seen.Max = dda.Vec{X: min(seen.Min.X, end.X), Y: min(seen.Min.Y, end.Y)}, dda.Vec{X: max(seen.Max.X, end.X), Y: max(seen.Max.Y, end.Y)}
	}
	s.starts, l.seen = append(s.starts, int32(len(s.stops))), cellsOf(seen).Inset(-1).Intersect(l.cells)
	s.findClearings()
}

func (s *shadow) rays() int { return len(s.starts) - 2 }

func (s *shadow) ray(k int) []stop { return s.stops[s.starts[k]:s.starts[k+1]] }

// wrap returns the ray for a number that is less than one turn out of range.
func (s *shadow) wrap(k int) int {
	if k < 0 {
		return k + s.rays()
	}
	if k >= s.rays() {
		return k - s.rays()
	}
	return k
}

func (s *shadow) copy(from *shadow) {
	s.starts, s.stops = append(s.starts[:0], from.starts...), append(s.stops[:0], from.stops...)
}

func (s *shadow) equal(other *shadow) bool {
	return slices.Equal(s.starts, other.starts) && slices.Equal(s.stops, other.stops)
}

// locate returns which of so many rays is before an offset from the lamp, and the offset's distance.
func locate(x, y float64, rays int) (ray int, distance float32) {
	side := 1.0 // Each side of the square counts 2, and this is the middle of the first.
	if x*x < y*y {
		x, y, side = y, -x, 3
	}
	if x < 0 {
		x, y, side = -x, -y, side+4
	} else if x == 0 {
		return 0, 0
	}
	return min(int((side+y/x)*float64(rays)/8), rays-1), float32(x)
}

// lights reports whether the lamp shines on a point between a ray and the next.
func (s *shadow) lights(ray int, distance, height float32) bool {
	return getsTo(s.ray(ray), distance, height) || getsTo(s.ray(ray+1), distance, height)
}

func getsTo(stops []stop, distance, height float32) bool {
	for _, s := range stops {
		if height <= s.top*distance {
			return float32(s.perDistance*distance)+float32(s.perHeight*height) <= 1
		}
	}
	return true // It is straight above the lamp.
}

// A wedge is the part of a shadow that a cell lies in: count rays from first, wrapping round, between two distances.
type wedge struct {
	first, count int
	near, far    float32
}

// reaches reports whether any of a cell is within the lamp's radius.
func (l *lamp) reaches(c dda.Cell) bool {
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
	gap, center, entries := l.gapTo(c, testOffset), c.Center().Sub(l.Position), l.shadow.rays()
	middle, distance := locate(center.X, center.Y, entries)
	w := wedge{0, entries, float32(max(gap.X, gap.Y)), distance + half}
	if w.near == 0 {
		return w
	}
	left, right := 0, 0
	for _, corner := range [...]dda.Vec{{X: -half, Y: -half}, {X: half, Y: -half}, {X: -half, Y: half}, {X: half, Y: half}} {
		entry, _ := locate(center.X+corner.X, center.Y+corner.Y, entries)
		turn := l.shadow.wrap(entry-middle+entries/2) - entries/2
		left, right = min(left, turn), max(right, turn)
	}
	w.first, w.count = l.shadow.wrap(middle+left), min(right-left+2, entries)
	return w
}

// covers reports whether the lamp may shine on some of a wedge between two heights, and whether it surely shines on all.
func (s *shadow) covers(w wedge, low, high float32) (some, all bool) {
	if s.isClear(w, low, high) {
		return true, true
	}
	near := max(w.near, 1.0/64)
	least, most := min(low/near, low/w.far), max(high/near, high/w.far)
	all = true
	for i := 0; i < w.count && (all || !some); i++ {
		for _, stop := range s.ray(s.wrap(w.first + i)) {
			if stop.top < least {
				continue
			}
			nearer, farther := stop.perDistance*w.near, stop.perDistance*w.far
			lower, higher := stop.perHeight*low, stop.perHeight*high
			some = some || min(nearer, farther)+min(lower, higher) <= 1
			all = all && max(nearer, farther)+max(lower, higher) <= 1
			if stop.top >= most {
				break
			}
		}
	}
	return some, all
}

// differs reports whether two shadows of one lamp may light a wedge differently.
func (s *shadow) differs(other *shadow, w wedge) bool {
	for i := range w.count {
		ray := s.wrap(w.first + i)
		if a, b := s.ray(ray), other.ray(ray); !slices.Equal(a, b) && !agreeWithin(a, b, w.far) {
			return true
		}
	}
	return false
}

// agreeWithin reports whether two rays surely light the same points up to a distance, because wherever they end on
// different lines, both do so beyond it.
func agreeWithin(a, b []stop, far float32) bool {
	for bottom := float32(-steepest); len(a) > 0 && len(b) > 0; {
		top := min(a[0].top, b[0].top)
		if a[0].perDistance != b[0].perDistance || a[0].perHeight != b[0].perHeight {
			for _, s := range [2]stop{a[0], b[0]} {
				if (s.perDistance+max(s.perHeight*bottom, s.perHeight*top))*far > 1 {
					return false
				}
			}
		}
		if bottom = top; a[0].top == top {
			a = a[1:]
		}
		if b[0].top == top {
			b = b[1:]
		}
	}
	return true
}
