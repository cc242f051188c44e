package terrain

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

// A mark says what is special about a cell.
type mark uint8

const (
	// cluttered is for a cell with obstacles, and hasNearby for one with variables nearby.
	cluttered mark = 1 << iota
	hasNearby
	// These three come of its column. A wall here has no space on any storey.
	isWall
	hasVariables
	hasDoor
	isWatched
	isSought

	// A cell is irregular if it has more to its shape than its column.
	irregular = cluttered | hasNearby
	changes   = hasNearby | hasVariables
)

func (m mark) isFixedWall() bool { return m&(isWall|changes) == isWall }

// A column is what is known of one of the world's, whatever its heights.
type column struct {
	variables []*wiring.Variable
	doors     []level.TileID
	marks     mark
}

func (t *Terrain) noteNearby(c dda.Cell, v *wiring.Variable) {
	if v.Varies() && !slices.Contains(t.nearby[c], v) {
		t.marks[t.index(c)] |= hasNearby
		t.nearby[c] = append(t.nearby[c], v)
	}
}

// column returns what is known of the column of a cell on the map.
func (t *Terrain) column(c dda.Cell) *column { return &t.columns[t.kinds[t.index(c)].ID()] }

// readColumns catches up with the world's, which has more once a secret wall has gone.
func (t *Terrain) readColumns() {
	for id := len(t.columns); id < len(t.world.Columns); id++ {
		t.columns = append(t.columns, t.readColumn(&t.world.Columns[id]))
	}
}

// markColumns gives each cell the marks of its column.
func (t *Terrain) markColumns() {
	t.readColumns()
	for y := range t.level.Map.Height {
		marks := t.marks[t.index(dda.Cell{Y: y}):]
		for x, kind := range t.world.Grid.Row(y) {
			marks[x] |= t.columns[kind.ID()].marks
		}
	}
}

func (t *Terrain) readColumn(of *world.Column) (col column) {
	if of.IsSolid() {
		col.marks = isWall
	}
	for storey := range 1 + len(t.level.Storeys) {
		id, present := of.TileOn(storey)
		if !present {
			continue
		}
		wires := &t.wiring.Tiles[id]
		for _, v := range [...]*wiring.Variable{wires.Door, wires.Key, wires.Floor, wires.Ceiling, wires.Damage} {
			if v.Varies() {
				col.variables, col.marks = append(col.variables, v), col.marks|hasVariables
			}
		}
		if t.world.Tiles[id].IsDoor() {
			col.doors, col.marks = append(col.doors, id), col.marks|hasDoor
		}
	}
	return col
}

// marksAround returns all that a cell and its eight neighbours have. A cell off the map has none.
func (t *Terrain) marksAround(c dda.Cell) (all mark) {
	if t.world.Grid.Contains(c) {
		for at := t.index(c) - t.stride; at <= t.index(c)+t.stride; at += t.stride {
			all |= t.marks[at-1] | t.marks[at] | t.marks[at+1]
		}
	}
	return all
}
