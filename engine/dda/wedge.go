package dda

// IsUniform reports whether every cell that the triangle of three points on the grid touches is of the same kind, with
// no detail. It is quick for a long, thin triangle from origin across open space, and may say no when a cell that
// differs is merely near.
func (g *Grid) IsUniform(origin, left, right Vec) bool {
	kind := g.At(origin.Cell())
	return !kind.HasDetail() && !g.space.stale && g.isUniformPart(kind, Segment{origin, left}, Segment{origin, right})
}

// isUniformPart checks the cells around two stretches of a triangle's sides, by halves until it can tell.
func (g *Grid) isUniformPart(kind Kind, left, right Segment) bool {
	low, high := cellsAround(left.From, left.To, right.From, right.To)
	if !g.Contains(low) || !g.Contains(high) {
		return false
	}
	size := max(high.X-low.X, high.Y-low.Y)
	if b := g.space.blockOf(Cell{(low.X + high.X) / 2, (low.Y + high.Y) / 2}); b.kind == kind && 2*blockSide*int(b.reach) > size {
		return true
	}
	length, width := left.Span(), right.To.Sub(left.To)
	if size < blockSide || length.Dot(length) <= width.Dot(width) {
		return g.IsAll(kind, low, high)
	}
	l, r := left.From.Add(length.Scale(0.5)), right.From.Add(right.Span().Scale(0.5))
	// The far half is the likelier to hold something.
	return g.isUniformPart(kind, Segment{l, left.To}, Segment{r, right.To}) &&
		g.isUniformPart(kind, Segment{left.From, l}, Segment{right.From, r})
}

func cellsAround(points ...Vec) (low, high Cell) {
	low = points[0].Cell()
	high = low
	for _, p := range points[1:] {
		c := p.Cell()
		low, high = Cell{min(low.X, c.X), min(low.Y, c.Y)}, Cell{max(high.X, c.X), max(high.Y, c.Y)}
	}
	return low, high
}

// IsAll reports whether the cells of the grid from low to high, both included, are all of one kind.
func (g *Grid) IsAll(kind Kind, low, high Cell) bool {
	for y := low.Y &^ (blockSide - 1); y <= high.Y; y += blockSide {
		for x := low.X &^ (blockSide - 1); x <= high.X; x += blockSide {
			if b := g.space.blockOf(Cell{x, y}); !b.touched && b.kind == kind && kind != mixed {
				continue
			}
			if !g.scanFor(kind, Cell{max(x, low.X), max(y, low.Y)}, Cell{min(x+blockSide-1, high.X), min(y+blockSide-1, high.Y)}) {
				return false
			}
		}
	}
	return true
}

// scanFor is IsAll, by looking at every cell.
func (g *Grid) scanFor(kind Kind, low, high Cell) bool {
	for y := low.Y; y <= high.Y; y++ {
		for _, other := range g.kinds[g.index(Cell{low.X, y}):][:high.X-low.X+1] {
			if other != kind {
				return false
			}
		}
	}
	return true
}
