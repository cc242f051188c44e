package terrain

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// Paint returns a colour for each floor, by storey and then by cell: the greatest of those of the regions that it is in,
// or else bare. Where a storey has no floor it is 0, and a storey with none at all is nil.
func Paint[Color ~uint8](t *Terrain, bare Color, colorOf func(*Region) Color) [][]Color {
	t.state = t.wiring.Start()
	t.pose()
	colors := make([]Color, 1+len(t.Regions)) // by label
	for i, r := range t.Regions {
		colors[1+i] = colorOf(r)
	}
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
				if label := labels[cell]; colors[label] > bare {
					paint(t.Regions[label-1].storey, cell, colors[label])
				}
			}
		}
	}
	for p, regions := range t.labels.shared {
		for _, r := range regions {
			paint(r.storey, t.index(p.Cell), colors[1+r.Index])
		}
	}
	return painted
}

// isFloor reports whether a space is one that somebody was meant to walk in, unlike a roof or the top of a wall.
func isFloor(s *world.Space) bool {
	return !s.Roof && s.Floor.Layer%world.LayersPerStorey == 0 && s.Ceiling.Z > s.Floor.Z
}
