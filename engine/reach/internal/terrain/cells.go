package terrain

import (
	"iter"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// cellLists has a list for each cell of a map. Few cells have anything in theirs.
type cellLists[T comparable] struct {
	// first is by row and then by column, and has one more than an index into links. A row is made when first needed.
	first [][]int32
	links []listLink[T]
	width int
}

type listLink[T any] struct {
	item T
	next int32
}

func newCellLists[T comparable](m *level.Map) cellLists[T] {
	return cellLists[T]{first: make([][]int32, m.Height), width: m.Width}
}

// add puts an item at the front of a cell's list, unless it is there already.
func (l *cellLists[T]) add(c dda.Cell, item T) {
	if l.first[c.Y] == nil {
		l.first[c.Y] = make([]int32, l.width)
	}
	if first := &l.first[c.Y][c.X]; *first == 0 || l.links[*first-1].item != item {
		l.links = push(l.links, listLink[T]{item, *first})
		*first = int32(len(l.links))
	}
}

// at yields the list of a cell on the map.
func (l *cellLists[T]) at(c dda.Cell) iter.Seq[T] {
	return func(yield func(T) bool) {
		if row := l.first[c.Y]; row != nil {
			for i := row[c.X]; i != 0 && yield(l.links[i-1].item); {
				i = l.links[i-1].next
			}
		}
	}
}

// push is append for a list that may get very long. It doubles the room, where append adds a quarter.
func push[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list))
	}
	return append(list, item)
}

// around returns a cell and its eight neighbours, row by row.
func around(c dda.Cell) (cells [9]dda.Cell) {
	for i := range cells {
		cells[i] = beside(c, i)
	}
	return cells
}

// beside returns one of those by its index.
func beside(c dda.Cell, i int) dda.Cell { return dda.Cell{X: c.X + i%3 - 1, Y: c.Y + i/3 - 1} }
