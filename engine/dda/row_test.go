package dda

import (
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestSettingARowIsSettingEachOfItsCells(t *testing.T) {
	const side = 50
	rng, byRow, byCell := rand.New(rand.NewPCG(1, 2)), NewGrid(side, side), NewGrid(side, side)
	for _, g := range []*Grid{byRow, byCell} {
		g.AddSegment(Segment{From: Tiles(3, 4), To: Tiles(40, 30)})
	}
	for step := range 200 {
		first := Cell{rng.IntN(side), rng.IntN(side)}
		kinds := make([]Kind, rng.IntN(side-first.X+1))
		for i := range kinds {
			kinds[i] = Kind(rng.IntN(20) / 19)
			byCell.Set(Cell{first.X + i, first.Y}, kinds[i])
		}
		if byRow.SetRow(first, kinds); !reflect.DeepEqual(byRow, byCell) {
			t.Fatalf("the grids differ after step %d", step)
		}
		byRow.Survey()
		byCell.Survey()
	}
}
