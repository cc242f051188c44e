package terrain

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
)

// A neighborSet has a bit for some of the cells that [around] gives.
type neighborSet uint16

const (
	nineCells  neighborSet = 1<<9 - 1
	middleCell neighborSet = 1 << 4
)

// overlapping has, for each set of neighbours, the spots at which the player overlaps any of them.
var overlapping = func() (sets [nineCells + 1]spots) {
	for i, n := range around(dda.Cell{}) {
		var near spots
		for f := range dda.Faces {
			near |= spotsNear(dda.Cell{}, n.Box().Side(f), sheetClearance)
		}
		for before := range 1 << i {
			sets[1<<i|before] = sets[before] | near
		}
	}
	return sets
}()

// neighborsOf returns those of a cell that are walls for good, and those that have its own column.
func (t *Terrain) neighborsOf(c dda.Cell) (walls, alike neighborSet) {
	at := t.index(c)
	own := t.kinds[at].ID()
	for row := range 3 {
		start := at + (row-1)*t.stride - 1
		marks, kinds := t.marks[start:][:3], t.kinds[start:][:3]
		for i := range 3 {
			walls |= bitIf[neighborSet](marks[i].isFixedWall()) << (3*row + i)
			alike |= bitIf[neighborSet](kinds[i].ID() == own) << (3*row + i)
		}
	}
	return walls, alike
}

// clearOfEdges returns the spots of a floor at which the player is clear of walls, high ledges and low ceilings.
func (t *Terrain) clearOfEdges(p place) spots {
	here := t.spaceOf(p)
	walls, even := t.neighborsOf(p.Cell)
	if !here.IsLevel() {
		even = middleCell
	}
	free := allSpots &^ overlapping[walls]
	if uneven := nineCells &^ (walls | even); uneven != 0 {
		free &= t.clearOfLedges(p, walls, uneven)
	}
	if here.Floor.Slope != here.Ceiling.Slope {
		for spot, at := range free.points(p.Cell) {
			if here.Ceiling.At(p.Cell, at)-here.Floor.At(p.Cell, at) < leastRoom {
				free &^= spot
			}
		}
	}
	return free
}

// clearOfLedges is the part of that for the neighbours whose heights may differ from the floor's.
func (t *Terrain) clearOfLedges(p place, walls, uneven neighborSet) spots {
	var gaps [9]gap
	here, free, hasLedge := t.spaceOf(p), allSpots, false
	for i := range gaps {
		g, ok := gap{here.Floor.Z, here.Ceiling.Z}, walls>>i&1 == 0
		if uneven>>i&1 != 0 {
			g, ok = t.wayInto(here, p.Cell, beside(p.Cell, i))
			hasLedge = hasLedge || ok && g.floor > here.Floor.Z
		}
		if gaps[i] = g; !ok {
			free, gaps[i] = free&^overlapping[1<<i], gap{math.Inf(-1), math.Inf(1)}
		}
	}
	// With a toe on a ledge, the player may be too high for the ceiling of another neighbour.
	for i := 0; hasLedge && i < len(gaps)*len(gaps); i++ {
		if high, low := i/len(gaps), i%len(gaps); gaps[low].ceiling-gaps[high].floor < leastRoom && high != low {
			free &^= overlapping[1<<high] & overlapping[1<<low]
		}
	}
	return free
}
