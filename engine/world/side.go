package world

import (
	"cmp"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// mostSampled is how many cells of a map are looked at to find which walls stand beside which tiles.
const mostSampled = 1 << 14

// suitableSides returns, for each tile, the picture for its steps and lintels if it names none: that of the wall that
// is most often beside it, or else of the wall that is most often beside any tile, or else "".
func (w *World) suitableSides() []string {
	tiles := w.Level.Tiles
	const anyTile = ^level.TileID(0)
	type pair struct{ open, wall level.TileID }
	counts, best := map[pair]int{}, map[level.TileID]pair{}
	count := func(p pair) {
		if counts[p]++; counts[p] > counts[best[p.open]] || best[p.open] == (pair{}) {
			best[p.open] = p
		}
	}
	for storey := range 1 + len(w.Level.Storeys) {
		m := w.mapOf(storey)
		// An odd stride does not keep to the same columns of a map of even width.
		for i := 0; i < len(m.Cells); i += len(m.Cells)/mostSampled | 1 {
			id, c := m.Cells[i], dda.Cell{X: i % m.Width, Y: i / m.Width}
			if tiles[id].Wall != "" && !tiles[id].Push || storey > 0 && id == level.OpenTile {
				continue
			}
			for f := range dda.Faces {
				if beside := c.Beyond(f); m.Contains(beside.X, beside.Y) {
					if wall := m.At(beside.X, beside.Y); tiles[wall].Wall != "" && tiles[wall].Tag == "" {
						count(pair{id, wall})
						count(pair{anyTile, wall})
					}
				}
			}
		}
	}
	sides := make([]string, len(tiles))
	for id := range sides {
		if p := cmp.Or(best[level.TileID(id)], best[anyTile]); p != (pair{}) {
			sides[id] = tiles[p.wall].Wall
		}
	}
	return sides
}
