package terrain

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEachCellListsWhatWasFiledInIt(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for cells := 1; cells < 200; cells++ {
		var filings []filing[int]
		want := make([][]int, cells)
		for item := range dice.IntN(2 * cells) {
			cell := dice.IntN(cells)
			filings, want[cell] = append(filings, filing[int]{int32(cell), item}), slices.Insert(want[cell], 0, item)
		}
		lists := newCellLists(cells, filings)
		for cell := range cells {
			if got := lists.at(cell); !slices.Equal(got, want[cell]) {
				t.Fatalf("cell %d of %d: got %v, want %v", cell, cells, got, want[cell])
			}
		}
	}
}
