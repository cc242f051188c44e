package world

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// mostSampled is how many cells of a map are looked at to find which walls stand beside which tiles.
const mostSampled = 1 << 13

// suitableSides returns, for each tile, the picture for its steps and lintels if it names none: that of the wall that
// is most often beside it, or else of the wall that is most often beside any tile, or else "".
func (w *World) suitableSides() []string {
	tiles := w.Level.Tiles
	type pair struct{ open, wall level.TileID }
	counts, totals := map[pair]int{}, make([]int, len(tiles))
	for storey := range 1 + len(w.Level.Storeys) {
		m := w.Level.MapOf(storey)
		// An odd stride does not keep to the same columns of a map of even width.
		for i := 0; i < len(m.Cells); i += len(m.Cells)/mostSampled | 1 {
			id, c := m.Cells[i], dda.Cell{X: i % m.Width, Y: i / m.Width}
			if tiles[id].Wall != "" && !tiles[id].Push || storey > 0 && id == level.OpenTile {
				continue
			}
			for f := range dda.Faces {
				if beside := c.Beyond(f); m.Contains(beside.X, beside.Y) {
					if wall := m.At(beside.X, beside.Y); tiles[wall].Wall != "" && tiles[wall].Tag == "" {
						counts[pair{id, wall}]++
						totals[wall]++
					}
				}
			}
		}
	}
	sides, most := make([]string, len(tiles)), make([]int, len(tiles))
	if len(counts) > 0 {
		sides = slices.Repeat([]string{tiles[slices.Index(totals, slices.Max(totals))].Wall}, len(tiles))
	}
	for p, count := range counts {
		if name := tiles[p.wall].Wall; count > most[p.open] || count == most[p.open] && name < sides[p.open] {
			sides[p.open], most[p.open] = name, count
		}
	}
	return sides
}
