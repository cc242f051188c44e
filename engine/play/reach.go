package play

import (
	"cmp"
	"context"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
)

// Reach is where the player can get to in a level.
type Reach struct {
	// Problems has a warning for each exit, key and item that cannot be reached.
	Problems file.Problems

	width, height int
	layout        layout
	seen          []uint8
}

// Explore works out what the player can reach from the start by walking, crouching, jumping, leaping gaps, dropping,
// pushing secret walls and finding keys. A key opens only the doors that can be reached from where it lies, an exit
// cannot be walked through, and enemies are no obstacle.
//
// Its time and memory follow the size of the map. It only reads the level, which may have errors. It fails only if
// ctx ends.
func Explore(ctx context.Context, l *level.Level) (*Reach, error) {
	x := newExplorer(ctx, l)
	if err := x.explore(); err != nil {
		return nil, err
	}
	r := &Reach{width: l.Map.Width, height: l.Map.Height, layout: x.layout, seen: x.seen}
	r.checkExits(l)
	for i, kind := range x.kinds {
		thing := &l.Things[i]
		cell := level.CellOf(thing.X, thing.Y)
		if kind.IsItem() && !r.full() && l.Map.Contains(cell.X, cell.Y) && !x.canTakeAtAll(i) {
			r.warn(l, cmp.Or(thing.Line(), l.RowLine(cell.Y)), kind.Name, cell)
		}
	}
	return r, nil
}

// Contains reports whether the player can get into any part of a cell. That includes a secret wall that can be pushed.
func (r *Reach) Contains(c dda.Cell) bool {
	if uint(c.X) >= uint(r.width) || uint(c.Y) >= uint(r.height) {
		return false
	}
	seen := r.seen[r.layout.index(c)]
	return seen != 0 && seen != wallSeen
}

func (r *Reach) checkExits(l *level.Level) {
	isExit := func(x, y int) bool { return l.Map.Contains(x, y) && l.TileAt(x, y).Exit }
	for i, id := range l.Map.Cells {
		if !l.Tiles[id].Exit || r.full() {
			continue
		}
		// An exit of several cells gets one warning.
		if x, y := i%r.width, i/r.width; !r.Contains(dda.Cell{X: x, Y: y}) && !isExit(x-1, y) && !isExit(x, y-1) {
			r.warn(l, l.RowLine(y), "exit", level.Cell{X: x, Y: y})
		}
	}
}

func (r *Reach) full() bool { return len(r.Problems) >= file.MaxProblems }

func (r *Reach) warn(l *level.Level, line int, what string, cell level.Cell) {
	r.Problems = append(r.Problems, l.Warnf(line, &cell, "the %s at cell %d, %d cannot be reached", what, cell.X, cell.Y))
}
