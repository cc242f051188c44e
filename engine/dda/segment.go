package dda

import (
	"iter"
	"math"
)

// A Segment is a thin wall at any angle.
type Segment struct{ From, To Vec }

// A SegmentID tells a grid's segments apart. They count up from 0.
type SegmentID int32

// NoSegment is the ID of none.
const NoSegment SegmentID = -1

// Span returns the way from one end to the other.
func (s Segment) Span() Vec { return s.To.Sub(s.From) }

// Intersect returns the distance along a ray at which it meets the segment, and how far along the segment that is,
// from 0 to 1. A ray parallel to the segment misses it.
func (s Segment) Intersect(r Ray) (distance, along float64, ok bool) {
	// Solve Origin + distance*Dir = From + along*span, by crossing both sides with span, and then with Dir.
	span, toStart := s.Span(), s.From.Sub(r.Origin)
	skew := r.Dir.Cross(span)
	if skew == 0 {
		return 0, 0, false
	}
	distance, along = toStart.Cross(span)/skew, toStart.Cross(r.Dir)/skew
	// Rounding must not open a crack where two segments join.
	const overlap = 1e-9
	return distance, along, distance >= 0 && -overlap <= along && along <= 1+overlap
}

// Nearest returns the point of the segment that is nearest to p.
func (s Segment) Nearest(p Vec) Vec {
	span := s.Span()
	if span == (Vec{}) {
		return s.From
	}
	return s.From.Add(span.Scale(min(max(span.Dot(p.Sub(s.From))/span.Dot(span), 0), 1)))
}

const (
	// filingMargin lets a segment on a grid line be found from both sides.
	filingMargin = 1.0 / 256
	patchSide    = 4
)

// A patch has the lists of a square of cells.
type patch [patchSide][patchSide]list

// A list is where in the grid's pool a cell's segments are. It has room up to the next power of two.
type list struct{ start, count int32 }

// AddSegment files a segment in each cell that it crosses, so that only the rays through those cells test it.
func (g *Grid) AddSegment(s Segment) SegmentID {
	id := SegmentID(len(g.segments))
	g.segments = append(g.segments, s)
	for c := range g.CellsNear(s, filingMargin) {
		l := g.filedIn(c)
		if l.count&(l.count-1) == 0 { // It is full, and moves to the end of the pool.
			start := len(g.pool)
			g.pool = append(g.pool, make([]SegmentID, max(2*l.count, 1))...)
			copy(g.pool[start:], g.pool[l.start:][:l.count])
			l.start = int32(start)
		}
		g.pool[l.start+l.count] = id
		l.count++
		g.store(c, g.At(c)|crossed)
	}
	return id
}

// ClearSegments removes all segments.
func (g *Grid) ClearSegments() {
	for _, s := range g.segments {
		for c := range g.CellsNear(s, filingMargin) {
			g.store(c, g.At(c)&^crossed)
			*g.filedIn(c) = list{}
		}
	}
	g.segments, g.pool = nil, nil
}

// Segments returns all the segments, indexed by their IDs.
func (g *Grid) Segments() []Segment { return g.segments }

// SegmentsIn returns the segments that cross or touch a cell.
func (g *Grid) SegmentsIn(c Cell) []SegmentID {
	if g.At(c)&crossed == 0 {
		return nil
	}
	l := g.filedIn(c)
	return g.pool[l.start:][:l.count:l.count]
}

// filedIn returns the list of a cell's segments, and makes room for it if there is none.
func (g *Grid) filedIn(c Cell) *list {
	across := g.width/patchSide + 1
	if g.filed == nil {
		g.filed = make([]*patch, across*(g.height/patchSide+1))
	}
	p := &g.filed[c.Y/patchSide*across+c.X/patchSide]
	if *p == nil {
		*p = new(patch)
	}
	return &(*p)[c.Y%patchSide][c.X%patchSide]
}

// CellsNear yields, a column at a time, the grid's cells that a segment crosses if they are widened by a margin.
func (g *Grid) CellsNear(s Segment, margin float64) iter.Seq[Cell] {
	within := func(low, high float64, cells int) (first, last int) {
		return int(max(math.Floor((low-margin)/TileSize), 0)), int(min(math.Floor((high+margin)/TileSize), float64(cells-1)))
	}
	if s.From.X > s.To.X {
		s.From, s.To = s.To, s.From
	}
	return func(yield func(Cell) bool) {
		span := s.Span()
		firstX, lastX := within(s.From.X, s.To.X, g.width)
		for x := firstX; x <= lastX; x++ {
			enter, leave := s.From.Y, s.To.Y
			if west := float64(x)*TileSize - margin; west > s.From.X {
				enter = s.From.Y + float64(span.Y*min((west-s.From.X)/span.X, 1))
			}
			if east := float64(x+1)*TileSize + margin; east < s.To.X {
				leave = s.From.Y + float64(span.Y*max((east-s.From.X)/span.X, 0))
			}
			firstY, lastY := within(min(enter, leave), max(enter, leave), g.height)
			for y := firstY; y <= lastY; y++ {
				if !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}
