package document

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/history"
)

// Void returns the tile that stands for a cell to which a storey adds nothing. It is no tile of any level.
func Void() level.Tile { return level.Tile{Char: ' ', CeilingHeight: 1} }

func (d *Document) tile(id level.TileID) level.Tile {
	if d.Storey > 0 && id == level.OpenTile {
		return Void()
	}
	return d.Level.Tiles[id]
}

// TileAt returns the present storey's tile in a cell of the map.
func (d *Document) TileAt(cell image.Point) level.Tile {
	id, _ := d.Level.TileOn(d.Storey, cell.X, cell.Y)
	return d.tile(id)
}

// On does something with another storey as the present one.
func (d *Document) On(storey int, do func()) {
	present := d.Storey
	d.Storey = storey
	do()
	d.Storey = present
}

// A Floor is what can be stood on in a cell.
type Floor struct {
	Cell   image.Point
	Storey int
	Tile   level.Tile
	// Z is its height above the ground's zero.
	Z float64
}

// FloorAt returns a storey's floor in a cell or, where it has none, the highest below. A wall of the ground has none.
func (d *Document) FloorAt(storey int, cell image.Point) (f Floor, found bool) {
	for ; storey >= 0 && cell.In(d.Bounds()); storey-- {
		if id, adds := d.Level.TileOn(storey, cell.X, cell.Y); adds {
			tile, z := d.Level.Tiles[id], d.Level.StoreyZ(storey)
			if tile.Wall != "" {
				return Floor{cell, storey, tile, z + tile.CeilingHeight}, storey > 0
			}
			return Floor{cell, storey, tile, z + tile.FloorHeight}, true
		}
	}
	return Floor{}, false
}

// Ends returns the floors that a way up or down between two cells would join, as seen from a storey. If they are at one
// height, what is meant is the way up to a storey over either.
func (d *Document) Ends(storey int, a, b image.Point) (from, to Floor, found bool) {
	from, hasFrom := d.FloorAt(storey, a)
	to, hasTo := d.FloorAt(storey, b)
	for above := storey + 1; hasFrom && hasTo && from.Z == to.Z && above <= len(d.Level.Storeys); above++ {
		to, _ = d.FloorAt(above, b)
		if from.Z == to.Z {
			from, _ = d.FloorAt(above, a)
		}
	}
	return from, to, hasFrom && hasTo
}

// AddStorey puts an empty storey above the present one, and goes to it. Those above rise to make room.
func (d *Document) AddStorey() error {
	l, above := d.Level, d.Storey+1
	if len(l.Storeys) == level.MaxStoreys {
		return LimitError(fmt.Sprintf("it can have %d storeys above the ground", level.MaxStoreys))
	}
	if l.StoreyZ(len(l.Storeys))+level.StoreyHeight > level.MaxHeight {
		return LimitError(fmt.Sprintf("no storey can be higher than %d", level.MaxHeight))
	}
	d.Touch("Add storey")
	for storey := above; storey <= len(l.Storeys); storey++ {
		d.setZ(storey, l.StoreyZ(storey)+level.StoreyHeight)
	}
	d.renumber(func(storey int) int { return storey + min(storey/above, 1) })
	d.Do(d.insertion(above, level.Storey{Z: l.StoreyZ(d.Storey) + level.StoreyHeight}, false))
	d.Storey = above
	return nil
}

// RemoveStorey removes the present storey, which is not the ground, with all that stands on it.
func (d *Document) RemoveStorey() {
	doomed := d.Storey
	d.Touch("Remove storey")
	removeObjects(d.Level, func(o Object) bool { return d.Stance(o).Storey == doomed })
	d.renumber(func(storey int) int { return storey - min(storey/doomed, 1) })
	d.Do(d.insertion(doomed, level.Storey{}, true))
	d.Storey = doomed - 1
}

// insertion returns the change that puts a storey in and takes it out, by turns.
func (d *Document) insertion(number int, storey level.Storey, isIn bool) history.Toggle {
	return func() {
		if l := d.Level; isIn {
			storey, l.Storeys = l.Storeys[number-1], slices.Concat(l.Storeys[:number-1], l.Storeys[number:])
		} else {
			l.Storeys, d.Storey = slices.Insert(slices.Clip(l.Storeys), number-1, storey), number
		}
		isIn = !isIn
		d.recount()
	}
}

// MoveStorey swaps the present storey, and what stands on it, with another. Neither is the ground.
func (d *Document) MoveStorey(to int) {
	from := d.Storey
	d.Touch("Move storey")
	d.renumber(func(storey int) int {
		if storey == from || storey == to {
			return from + to - storey
		}
		return storey
	})
	d.Do(history.Toggle(func() {
		a, b := &d.Level.Storeys[from-1], &d.Level.Storeys[to-1]
		*a, *b = *b, *a
		a.Z, b.Z, d.dirty = b.Z, a.Z, d.Bounds()
	}))
	d.Storey = to
}

// RaiseStorey gives the present storey, which is not the ground, another height.
func (d *Document) RaiseStorey(z float64) {
	d.Touch("Raise storey")
	d.setZ(d.Storey, z)
}

func (d *Document) setZ(storey int, z float64) {
	d.Do(history.Toggle(func() {
		s := &d.Level.Storeys[storey-1]
		s.Z, z, d.dirty = z, s.Z, d.Bounds()
	}))
}

// renumber moves the objects on each storey to another.
func (d *Document) renumber(to func(storey int) int) {
	for o := range objectsOf(d.Level) {
		s := d.Stance(o)
		s.Storey = to(s.Storey)
		place(d.Level, o, s)
	}
}

// NearestFloor returns the cell closest to another in which a storey has an open floor, if there is one close by.
func (d *Document) NearestFloor(storey int, to image.Point) (nearest image.Point, found bool) {
	const farthest = 64 // cells
	least, near := math.MaxInt, Square(to, 2*farthest+1).Intersect(d.Bounds())
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			distance := (x-to.X)*(x-to.X) + (y-to.Y)*(y-to.Y)
			if id, adds := d.Level.TileOn(storey, x, y); adds && distance < least && d.Level.Tiles[id].IsOpen() {
				nearest, found, least = image.Pt(x, y), true, distance
			}
		}
	}
	return nearest, found
}
