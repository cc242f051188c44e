package terrain

import (
	"github.com/gridcast/gridcast/engine/dda"
)

// Tricks take long to try, so they are tried only where they may lead to what is sought: within a leap of the unmapped
// floors that it lies among.

// unmappedAround returns the cells around some goals, and all that are joined to those by floors that are not mapped.
func (t *Terrain) unmappedAround(goals []dda.Cell) (cells []dda.Cell) {
	add := func(c dda.Cell) {
		t.marks[t.index(c)] |= isSought
		cells = push(cells, c)
	}
	for _, goal := range goals {
		for _, c := range around(goal) {
			if t.world.Grid.Contains(c) {
				add(c)
			}
		}
	}
	for i := 0; i < len(cells); i++ {
		for face := range dda.Faces {
			if n := cells[i].Beyond(face); t.world.Grid.Contains(n) && t.marks[t.index(n)]&isSought == 0 && t.isUnmapped(n) {
				add(n)
			}
		}
	}
	return cells
}

// isUnmapped reports whether a cell may have a place that is in no region.
func (t *Terrain) isUnmapped(c dda.Cell) bool {
	for space := range t.spacesOf(c) {
		p := place{c, space, allSpots}
		floor := *t.labelAt(p)
		for known := range t.labels.partsOf(floor) {
			if known.region == 0 {
				return true
			}
		}
		if floor == 0 && hasRoom(t.spaceOf(p)) {
			return true
		}
	}
	return t.marks[t.index(c)]&changes != 0
}

// blockOf returns which block a cell is in. No leap is longer than a block is wide.
func blockOf(c dda.Cell) dda.Cell {
	return dda.Cell{X: c.X / (longestLeap + 1), Y: c.Y / (longestLeap + 1)}
}

// blocksNear returns the blocks that some cells are in, and those next to them.
func blocksNear(cells []dda.Cell) map[dda.Cell]bool {
	homes, near := map[dda.Cell]bool{}, map[dda.Cell]bool{}
	for _, c := range cells {
		homes[blockOf(c)] = true
	}
	for home := range homes {
		for _, block := range around(home) {
			near[block] = true
		}
	}
	return near
}
