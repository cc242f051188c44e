package terrain

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
)

// A condition is the values that something was worked out for, in the order of their variables.
// What was worked out holds in any state that has them too.
type condition []fact

type fact struct {
	variable *wiring.Variable
	value    wiring.Value
}

// holds reports whether the state that was last asked about meets a condition.
func (t *Terrain) holds(when condition) bool {
	for _, f := range when {
		if t.wiring.Value(&t.state, f.variable) != f.value {
			return false
		}
	}
	return true
}

// conditionSince returns the present values of what has been read since the list was so long.
func (t *Terrain) conditionSince(length int) (when condition) {
	for _, v := range t.read[length:] {
		at, found := slices.BinarySearchFunc(when, v, func(f fact, v *wiring.Variable) int { return f.variable.Index - v.Index })
		if !found {
			when = slices.Insert(when, at, fact{v, t.wiring.Value(&t.state, v)})
		}
	}
	return when
}

// depend notes that the work in hand depends on whatever a condition is about.
func (t *Terrain) depend(when condition) {
	for _, f := range when {
		t.read = append(t.read, f.variable)
	}
}

// readCell notes that the work in hand depends on whatever shapes a cell that is on the map or next to it.
func (t *Terrain) readCell(c dda.Cell) {
	if t.marks[t.index(c)]&changes != 0 {
		t.readVariables(c)
	}
}

func (t *Terrain) readVariables(c dda.Cell) {
	t.read = append(t.read, t.column(c).variables...)
	if t.marks[t.index(c)]&hasNearby != 0 {
		t.read = append(t.read, t.nearby[c]...)
	}
}

// readAround does as readCell for any cell and its eight neighbours.
func (t *Terrain) readAround(c dda.Cell) {
	if t.marksAround(c)&changes != 0 {
		for _, n := range around(c) {
			t.readCell(n)
		}
	}
}

// readLine does as readCell for the cells that a line crosses.
func (t *Terrain) readLine(from, to dda.Vec) {
	if len(t.bindings) > 0 {
		for c := range t.world.Grid.CellsNear(dda.Segment{From: from, To: to}, 1) {
			t.readCell(c)
		}
	}
}

// lacks reports whether a condition says nothing of a variable.
func (c condition) lacks(v *wiring.Variable) bool {
	return !slices.ContainsFunc(c, func(f fact) bool { return f.variable == v })
}

// covers reports whether another condition is about no more than this one is.
func (c condition) covers(other condition) bool {
	return !slices.ContainsFunc(other, func(f fact) bool { return c.lacks(f.variable) })
}
