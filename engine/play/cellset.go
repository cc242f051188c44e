package play

import "github.com/gridcast/gridcast/engine/dda"

// A cellSet is a set of a map's cells, at a bit each.
type cellSet struct {
	width int
	bits  []uint64
}

func newCellSet(width, height int) cellSet {
	return cellSet{width, make([]uint64, (width*height+63)/64)}
}

func (s cellSet) add(c dda.Cell) {
	i := uint(c.Y*s.width + c.X)
	s.bits[i/64] |= 1 << (i % 64)
}

func (s cellSet) has(c dda.Cell) bool {
	i := uint(c.Y*s.width + c.X)
	return s.bits[i/64]>>(i%64)&1 != 0
}
