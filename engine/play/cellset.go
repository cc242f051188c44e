package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A cellSet is a set of a world's cells, at a bit each, row by row. An empty one takes no memory.
type cellSet []byte

func cellSetSize(w *world.World) int {
	width, height := w.Grid.Size()
	return (width*height + 7) / 8
}

// cellNumber counts row by row.
func cellNumber(w *world.World, c dda.Cell) int {
	width, _ := w.Grid.Size()
	return c.Y*width + c.X
}

func bitOf(w *world.World, c dda.Cell) (index int, mask byte) {
	i := cellNumber(w, c)
	return i / 8, 1 << (i % 8)
}

func (s *cellSet) add(w *world.World, c dda.Cell) {
	if !w.Grid.Contains(c) {
		return
	}
	if len(*s) == 0 {
		*s = make(cellSet, cellSetSize(w))
	}
	index, mask := bitOf(w, c)
	(*s)[index] |= mask
}

func (s cellSet) has(w *world.World, c dda.Cell) bool {
	if len(s) == 0 || !w.Grid.Contains(c) {
		return false
	}
	index, mask := bitOf(w, c)
	return s[index]&mask != 0
}
