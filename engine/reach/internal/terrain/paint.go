package terrain

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// Paint returns a colour for each floor, by storey and then by cell: the greatest of bare and those that its regions
// have by their index. Where a storey has no floor it is 0, and a storey with none at all is nil.
func Paint[Color ~uint8](t *Terrain, bare Color, colors []Color) [][]Color {
	t.state = t.wiring.Start()
	t.syncWorld()
	painted := make([][]Color, 1+len(t.level.Storeys))
	paint := func(storey, cell int, color Color) {
		if painted[storey] == nil {
			painted[storey] = make([]Color, len(t.marks))
		}
		painted[storey][cell] = max(painted[storey][cell], color)
	}
	for y := range t.level.Map.Height {
		for x, kind := range t.world.Grid.Row(y) {
			cell, spaces := t.index(dda.Cell{X: x, Y: y}), t.world.Columns[kind.ID()].Spaces
			for i := range spaces {
				if isFloor(&spaces[i]) {
					paint(spaces[i].Floor.Storey, cell, bare)
				}
			}
			for _, labels := range t.labels.whole {
				if label := labels[cell]; label != 0 {
					paint(t.Regions[label-1].storey, cell, max(bare, colors[label-1]))
				}
			}
		}
	}
	for _, numbers := range t.labels.detail {
		for cell, number := range numbers {
			if number == 0 {
				continue
			}
			for _, l := range t.labels.details[number-1].labels {
				paint(l.region.storey, cell, max(bare, colors[l.region.Index]))
			}
		}
	}
	return painted
}

// isFloor reports whether a space is one that somebody was meant to walk in, unlike a roof or the top of a wall.
func isFloor(s *world.Space) bool {
	return !s.Roof && s.Floor.Layer%world.LayersPerStorey == 0 && s.Ceiling.Z > s.Floor.Z
}
