package terrain

import (
	"math/bits"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
)

// A filing puts an item in the list of the cell with some index.
type filing[T any] struct {
	cell int32
	item T
}

// usualCells is how many an item, a barrel or a short segment is filed in. It only saves lists from growing.
const usualCells = 6

// cellLists has a list for each cell of a map. Few cells have anything in theirs, so the lists lie end to end in the
// order of their cells, which is also nearly the order in which a flood asks for them.
type cellLists[T any] struct {
	runs []cellRun
	// The items of the nth cell that has any are those from starts[n] up to starts[n+1].
	starts []int32
	items  []T
}

// A cellRun has a bit for each of 64 cells that has items, and the number of such cells before them.
type cellRun struct {
	filled uint64
	before int
}

// newCellLists sorts some filings by counting. The last to be filed in a cell comes first in its list.
func newCellLists[T any](cells int, filings []filing[T]) cellLists[T] {
	l, count := cellLists[T]{runs: make([]cellRun, cells/64+1), items: make([]T, len(filings))}, 0
	for _, f := range filings {
		l.runs[f.cell/64].filled |= 1 << (f.cell % 64)
	}
	for i := range l.runs {
		l.runs[i].before = count
		count += bits.OnesCount64(l.runs[i].filled)
	}
	l.starts = make([]int32, count+1)
	for _, f := range filings {
		l.starts[l.filledBefore(int(f.cell))]++
	}
	// Each start is put at the end of its list, and moves back as that is filled.
	for n := range count {
		l.starts[n+1] += l.starts[n]
	}
	for _, f := range filings {
		start := &l.starts[l.filledBefore(int(f.cell))]
		*start--
		l.items[*start] = f.item
	}
	return l
}

// filledBefore returns how many of the cells before one have items.
func (l *cellLists[T]) filledBefore(cell int) int {
	run := l.runs[uint(cell)/64]
	return run.before + bits.OnesCount64(run.filled&(1<<(uint(cell)%64)-1))
}

// at returns the list of the cell with some index.
func (l *cellLists[T]) at(cell int) []T {
	return l.items[l.starts[l.filledBefore(cell)]:l.starts[l.filledBefore(cell+1)]]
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
