package terrain

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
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

// blockSide is in cells. No leap is longer.
const blockSide = longestLeap + 1

// A blockSet has some of the square blocks of a map. It has a margin of one all round.
type blockSet struct {
	blocks []bool
	stride int
}

func (s blockSet) index(c dda.Cell) int { return (c.Y/blockSide+1)*s.stride + c.X/blockSide + 1 }

// has reports whether a cell's block is in the set.
func (s blockSet) has(c dda.Cell) bool { return s.blocks[s.index(c)] }

// blocksNear returns the blocks that some cells are in, and those next to them.
func blocksNear(cells []dda.Cell, m *level.Map) blockSet {
	s := blockSet{stride: m.Width/blockSide + 3}
	s.blocks = make([]bool, s.stride*(m.Height/blockSide+3))
	for _, c := range cells {
		for _, step := range around(dda.Cell{}) {
			s.blocks[s.index(c)+step.Y*s.stride+step.X] = true
		}
	}
	return s
}
