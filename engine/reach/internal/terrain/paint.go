package terrain

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// Paint returns a colour for each floor, by storey and then by cell: the greatest of bare and those that its regions
// have by their index. Where a storey has no floor it is 0, and a storey with none at all may be nil.
func Paint[Color ~uint8](t *Terrain, bare Color, colors []Color) [][]Color {
	t.state = t.wiring.Start()
	t.syncWorld()
	painted := make([][]Color, 1+len(t.level.Storeys))
	for storey := range painted {
		painted[storey] = paintFloors(t, storey, bare)
	}
	// The coats are by label. That of label 0 paints nothing.
	type coat struct {
		color  Color
		storey uint8
	}
	coats := make([]coat, 1+len(t.Regions))
	for i, r := range t.Regions {
		coats[r.label()] = coat{max(bare, colors[i]), uint8(r.storey)}
	}
	for _, c := range coats {
		if painted[c.storey] == nil {
			painted[c.storey] = make([]Color, len(t.level.Map.Cells))
		}
	}
	width := t.level.Map.Width
	paint := func(cell int, region label) {
		c := coats[region]
		floor := &painted[c.storey][cell]
		*floor = Color(max(uint(*floor), uint(c.color))) // Of bytes, max would take a branch.
	}
	for _, table := range t.labels.tables {
		for y := range t.level.Map.Height {
			for x, floor := range table[t.index(dda.Cell{Y: y}):][:width] {
				paint(y*width+x, max(floor, 0))
			}
		}
	}
	for _, known := range t.labels.parts {
		paint(int(known.at.y)*width+int(known.at.x), known.region)
	}
	return painted
}

// paintFloors returns a colour for each cell in which a storey has a floor, and 0 for the rest. It is nil if there are none.
func paintFloors[Color ~uint8](t *Terrain, storey int, color Color) []Color {
	byColumn := make([]Color, len(t.world.Columns))
	for id := range byColumn {
		for i, spaces := 0, t.world.Columns[id].Spaces; i < len(spaces); i++ {
			if isFloor(&spaces[i]) && spaces[i].Floor.Storey == storey {
				byColumn[id] = color
			}
		}
	}
	if !slices.Contains(byColumn, color) {
		return nil
	}
	painted := make([]Color, len(t.level.Map.Cells))
	for y := range t.level.Map.Height {
		row := painted[y*t.level.Map.Width:]
		for x, kind := range t.world.Grid.Row(y) {
			row[x] = byColumn[kind.ID()]
		}
	}
	return painted
}

// isFloor reports whether a space is one that somebody was meant to walk in, unlike a roof or the top of a wall.
func isFloor(s *world.Space) bool {
	return !s.Roof && s.Floor.Layer%world.LayersPerStorey == 0 && s.Ceiling.Z > s.Floor.Z
}
