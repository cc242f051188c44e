package dda

// A Kind is what a cell holds: an ID below [MaxID] that means what its user likes, and some flags. The zero Kind is open.
type Kind uint32

const (
	// Solid stops [Grid.Cast].
	Solid Kind = 1 << 29
	// Marked stops [Grid.Next] even among cells of the same kind, for a cell that holds something of its own.
	Marked Kind = 1 << 30
	// crossed is on the cells that segments are filed in.
	crossed Kind = 1 << 31

	// MaxID is the ID of the cells beyond the grid.
	MaxID = 1<<29 - 1
	// Outside is the kind of the cells beyond the grid.
	Outside = MaxID | Marked
)

// ID returns the kind without its flags.
func (k Kind) ID() int { return int(k & MaxID) }

// IsSolid reports whether the cell is a wall.
func (k Kind) IsSolid() bool { return k&Solid != 0 }

// HasDetail reports whether the cell is marked, or a segment crosses it.
func (k Kind) HasDetail() bool { return k&(Marked|crossed) != 0 }

// A Grid is a rectangle of cells, with segments among them. Any number of threads may cast rays while none changes it.
type Grid struct {
	width, height int
	// kinds has a ring of Outside cells around the grid, so that a walk needs no test for the edge.
	kinds []Kind

	segments []Segment
	// filed says, by patch, where in pool the segments of each cell are. It and each patch are made when first needed.
	filed []*patch
	pool  []SegmentID

	space openSpace
}

// NewGrid returns a grid of open cells.
func NewGrid(width, height int) *Grid {
	g := &Grid{width: width, height: height, kinds: make([]Kind, (width+2)*(height+2))}
	for x := -1; x <= width; x++ {
		g.kinds[g.index(Cell{x, -1})], g.kinds[g.index(Cell{x, height})] = Outside, Outside
	}
	for y := range height {
		g.kinds[g.index(Cell{-1, y})], g.kinds[g.index(Cell{width, y})] = Outside, Outside
	}
	g.space = newOpenSpace(width, height)
	return g
}

// GridOf returns the grid that some rows of text draw, with # for a wall.
func GridOf(rows ...string) *Grid {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	g := NewGrid(width, len(rows))
	for y, row := range rows {
		for x := range len(row) {
			if row[x] == '#' {
				g.Set(Cell{x, y}, Solid)
			}
		}
	}
	g.Survey()
	return g
}

// Size returns the number of columns and rows.
func (g *Grid) Size() (width, height int) { return g.width, g.height }

// Contains reports whether a cell is on the grid.
func (g *Grid) Contains(c Cell) bool {
	return uint(c.X) < uint(g.width) && uint(c.Y) < uint(g.height)
}

// At returns the kind of any cell.
func (g *Grid) At(c Cell) Kind {
	if !g.Contains(c) {
		return Outside
	}
	return g.kinds[g.index(c)]
}

// Row returns the kinds of a row of the grid's cells. Change them only through [Grid.Set] and [Grid.SetRow].
func (g *Grid) Row(y int) []Kind { return g.kinds[g.index(Cell{0, y}):][:g.width] }

// Kinds is [Grid.Row] for all the rows, with a ring of Outside around them. Cell (x, y) is at (y+1)*(width+2) + x+1.
func (g *Grid) Kinds() []Kind { return g.kinds }

// Set changes the kind of a cell on the grid.
func (g *Grid) Set(c Cell, kind Kind) {
	g.store(c, kind&^crossed|g.kinds[g.index(c)]&crossed)
}

// SetRow is [Grid.Set] for some cells side by side, from the first on.
func (g *Grid) SetRow(first Cell, kinds []Kind) {
	for c := first; len(kinds) > 0; {
		count, changes := min(blockSide-c.X%blockSide, len(kinds)), Kind(0)
		row := g.kinds[g.index(c):][:count]
		for i, kind := range kinds[:count] {
			kind = kind&^crossed | row[i]&crossed
			row[i], changes = kind, changes|(row[i]^kind)
		}
		if changes != 0 {
			g.space.touch(c)
		}
		c.X, kinds = c.X+count, kinds[count:]
	}
}

func (g *Grid) store(c Cell, kind Kind) {
	if i := g.index(c); g.kinds[i] != kind {
		g.kinds[i] = kind
		g.space.touch(c)
	}
}

func (g *Grid) index(c Cell) int { return (c.Y+1)*(g.width+2) + c.X + 1 }
