package dda

// A Crossing is where a ray comes into a cell.
type Crossing struct {
	Cell     Cell
	Distance float64
	Kind     Kind
	Face     Face
}

// Next follows a ray on from a cell of the grid that it passes through, and returns where something first changes: a
// cell of another kind, one with detail, or the edge of the grid. From a cell with detail it takes just one step.
// Once past limit it may stop at any cell. It is an error for from to be off the grid.
func (g *Grid) Next(r Ray, from Cell, limit float64) Crossing {
	here := g.kinds[g.index(from)]
	var w Walk
	w.Start(r, from)
	for {
		if g.space.isWide(w.Cell) {
			g.space.stride(&w, r, limit)
		}
		for range blockSide {
			w.Step()
			if kind := g.kinds[g.index(w.Cell)]; kind != here || kind.HasDetail() || w.Distance > limit {
				return Crossing{w.Cell, w.Distance, kind, w.Face}
			}
		}
	}
}

// A Hit is where a ray ends.
type Hit struct {
	Distance float64
	Point    Vec
	Cell     Cell
	// Segment is the segment that was hit. If it is NoSegment, the ray met Face of the wall in Cell.
	Segment SegmentID
	Face    Face
}

// Cast returns the first wall or segment that a ray meets within limit. If there is none it returns false, and where
// the ray left the grid or reached the limit. A ray that starts in a wall hits it at once. Cast does not allocate.
func (g *Grid) Cast(r Ray, limit float64) (Hit, bool) {
	at := Crossing{Cell: r.Origin.Cell(), Kind: g.At(r.Origin.Cell())}
	for at.Kind != Outside && !at.Kind.IsSolid() && at.Distance <= limit {
		next := g.Next(r, at.Cell, limit)
		nearest, until := NoSegment, min(next.Distance, limit)
		for _, id := range g.SegmentsIn(at.Cell) {
			if distance, _, ok := g.segments[id].Intersect(r); ok && distance <= until {
				nearest, until = id, distance
			}
		}
		if nearest != NoSegment {
			return Hit{Distance: until, Point: r.At(until), Cell: at.Cell, Segment: nearest}, true
		}
		at = next
	}
	distance := min(at.Distance, limit)
	return Hit{distance, r.At(distance), at.Cell, NoSegment, at.Face}, at.Kind.IsSolid() && at.Distance <= limit
}
