package dda

import "math"

// blockSide is the number of cells along a side of a block.
const blockSide = 8

// mixed stands for the kind of a block whose cells differ or have detail.
const mixed = Outside

// openSpace lets a walk cross wide, uniform space in a few long strides. It divides the grid into blocks, and knows how
// far from each one the kind first changes.
type openSpace struct {
	columns, rows int
	// blocks has a ring of mixed blocks around the grid. Block (x, y) is at (y+1)*(columns+2) + x+1.
	blocks []block
	// stale is whether a cell has changed since the last survey, which makes strides unsafe.
	stale bool
}

type block struct {
	kind Kind
	// reach is the number of rings of blocks around this one that are all of its kind.
	reach   uint8
	touched bool
}

func newOpenSpace(width, height int) openSpace {
	s := openSpace{columns: (width + blockSide - 1) / blockSide, rows: (height + blockSide - 1) / blockSide, stale: true}
	s.blocks = make([]block, (s.columns+2)*(s.rows+2))
	for i := range s.blocks {
		s.blocks[i] = block{kind: mixed, touched: true}
	}
	return s
}

func (s *openSpace) index(x, y int) int { return (y+1)*(s.columns+2) + x + 1 }

func (s *openSpace) blockOf(c Cell) *block {
	return &s.blocks[s.index(int(uint(c.X)/blockSide), int(uint(c.Y)/blockSide))]
}

func (s *openSpace) touch(c Cell) {
	s.blockOf(c).touched, s.stale = true, true
}

// isWide reports whether there is room to stride from a cell.
func (s *openSpace) isWide(c Cell) bool { return !s.stale && s.blockOf(c).reach > 0 }

// stride moves a walk on as far as it is sure to meet no change, or past a limit. A block and the rings within its reach make a square of
// one kind, so the ray jumps to where it leaves that square, and goes on from the block that it lands in.
func (s *openSpace) stride(w *Walk, r Ray, limit float64) {
	if !(r.Dir.Dot(r.Dir) > 0) || math.IsInf(r.Dir.Dot(r.Dir), 0) { // Such a ray gets nowhere.
		return
	}
	c := w.Cell
	for reach := int(s.blockOf(c).reach); reach > 0; reach = int(s.blockOf(c).reach) {
		low := Cell{(c.X/blockSide - reach) * blockSide, (c.Y/blockSide - reach) * blockSide}
		last := (2*reach+1)*blockSide - 1
		distance := w.x.leaves(w.Cell.X, low.X, last)
		if other := w.y.leaves(w.Cell.Y, low.Y, last); other < distance {
			distance = other
		}
		p := r.At(distance)
		c = Cell{min(max(int(p.X/TileSize), low.X), low.X+last), min(max(int(p.Y/TileSize), low.Y), low.Y+last)}
		if distance > limit {
			break
		}
	}
	w.Start(r, c)
}

// leaves returns the distance at which a ray, now in cell at, passes out of the cells from low to low+last.
func (a axis) leaves(at, low, last int) float64 {
	lines := at - low
	if a.step > 0 {
		lines = last - lines
	}
	return a.next + float64(float64(lines)*a.spacing)
}

// Survey finds the grid's wide open spaces, which rays then cross in long strides. Rays end in the same place without
// it, only more slowly, so call it once after a batch of changes.
func (g *Grid) Survey() {
	s := &g.space
	if !s.stale {
		return
	}
	s.stale = false
	changed := false
	for y := range s.rows {
		row := s.blocks[s.index(0, y):][:s.columns]
		for x := range row {
			if b := &row[x]; b.touched {
				kind := g.kindOfBlock(Cell{x * blockSide, y * blockSide})
				changed = changed || kind != b.kind
				b.kind, b.touched = kind, false
			}
		}
	}
	if changed {
		s.measureReach()
	}
}

func (g *Grid) kindOfBlock(corner Cell) Kind {
	kind, last := g.At(corner), Cell{corner.X + blockSide - 1, corner.Y + blockSide - 1}
	if kind.HasDetail() || !g.Contains(last) || !g.scanFor(kind, corner, last) {
		return mixed
	}
	return kind
}

// measureReach is a distance transform: a block reaches one ring further than the least of its eight neighbours. One
// sweep takes in the four neighbours before each block, and a second, backwards, the four after it.
func (s *openSpace) measureReach() {
	width := s.columns + 2
	first, last := width+1, len(s.blocks)-width-2
	for i := first; i <= last; i++ {
		s.blocks[i].reach = s.reachBeside(i, -1, -width)
	}
	for i := last; i >= first; i-- {
		if b := &s.blocks[i]; b.reach > 0 {
			b.reach = min(b.reach, s.reachBeside(i, 1, width))
		}
	}
}

// reachBeside returns the reach that block i has by its neighbour in its own row, and by the three in another.
func (s *openSpace) reachBeside(i, along, across int) uint8 {
	kind := s.blocks[i].kind
	a, b, c, d := s.blocks[i+along], s.blocks[i+across-1], s.blocks[i+across], s.blocks[i+across+1]
	if kind == mixed || a.kind != kind || b.kind != kind || c.kind != kind || d.kind != kind {
		return 0
	}
	return min(a.reach, b.reach, c.reach, d.reach, 254) + 1
}
