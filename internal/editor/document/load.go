package document

import (
	"cmp"
	"fmt"
	"image"

	"github.com/gridcast/gridcast/engine/level"
)

// A Load is some cells that are being moved, and the objects that ride on them. It floats: however many moves it makes,
// only the cells where it comes to rest are covered.
type Load struct {
	Cells  image.Rectangle
	riders map[Object]bool
	// beneath is what it covers, or nil if it has not moved yet, as of a revision.
	beneath  *level.Level
	revision uint64
}

// Floats reports whether the load has been laid over other cells.
func (l Load) Floats() bool { return l.beneath != nil }

// Lift returns the load of some cells. That is the last one again, if it lies there and nothing else has changed since.
func (d *Document) Lift(cells image.Rectangle, last Load) Load {
	if last.Cells == cells && last.revision == d.Revision() && last.Floats() {
		return last
	}
	load := Load{Cells: cells, riders: map[Object]bool{}}
	for o := range objectsOf(d.Level) {
		if d.standsOn(o, cells) {
			load.riders[o] = true
		}
	}
	return load
}

// Move turns a load, and puts its corner as near to a cell as the map's edges allow.
func (d *Document) Move(name string, load Load, to image.Point, turn Turn) (Load, error) {
	from, size := load.Cells, turn.Size(load.Cells.Size())
	if !(image.Rectangle{Max: size}).In(d.Bounds()) {
		return load, fmt.Errorf("%d × %d cells do not fit on the map; make it larger first", size.X, size.Y)
	}
	to = d.Nearby(image.Rectangle{Min: to, Max: to.Add(size)}).Min
	if to == from.Min && turn == Unturned {
		load.revision = d.Revision() // A drag that has come back to where it began leaves it floating.
		return load, nil
	}
	piece := turn.Piece(d.copyCells(from))
	err := d.uncover(name, load)
	load.Cells = image.Rectangle{Min: to, Max: to.Add(size)}
	load.beneath, load.revision = d.copyCells(load.Cells), d.Revision()
	turn.carry(d.Level, from, to, func(o Object) bool { return load.riders[o] })
	return load, cmp.Or(err, d.pasteCells(piece, to))
}

// Nearby returns a rectangle that fits on the map, moved as little as puts all of it there.
func (d *Document) Nearby(cells image.Rectangle) image.Rectangle {
	room := d.Bounds().Size().Sub(cells.Size())
	return cells.Add(image.Pt(min(max(cells.Min.X, 0), room.X), min(max(cells.Min.Y, 0), room.Y)).Sub(cells.Min))
}

// Clear takes a load's cells away, with all the objects on them.
func (d *Document) Clear(name string, load Load) error {
	err := d.uncover(name, load)
	removeObjects(d.Level, func(o Object) bool { return d.standsOn(o, load.Cells) })
	return err
}

// uncover puts back what a load hides. Where it was first lifted, that is the level's usual floor.
func (d *Document) uncover(name string, load Load) error {
	d.Touch(name)
	if !load.Floats() {
		return d.Paint(name, Box(load.Cells), Whole(d.Ground()))
	}
	return d.pasteCells(load.beneath, load.Cells.Min)
}
