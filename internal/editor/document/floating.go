package document

import (
	"cmp"
	"fmt"
	"image"

	"github.com/gridcast/gridcast/engine/level"
)

// A Floating is a selection that is being moved: some cells, and the objects on them. However many moves it makes,
// only the cells where it comes to rest are covered.
type Floating struct {
	Cells  image.Rectangle
	riders map[Object]bool
	// beneath is what it covers, or nil if it has not moved yet, as of a revision.
	beneath  *level.Level
	revision uint64
}

// Floats reports whether the selection has been laid over other cells.
func (f Floating) Floats() bool { return f.beneath != nil }

// Lift returns the floating selection of some cells. That is the last one again, if it lies there and nothing else has changed since.
func (d *Document) Lift(cells image.Rectangle, last Floating) Floating {
	if last.Cells == cells && last.revision == d.Revision() && last.Floats() {
		return last
	}
	floating := Floating{Cells: cells, riders: map[Object]bool{}}
	for o := range objectsOf(d.Level) {
		if d.standsOn(o, cells) {
			floating.riders[o] = true
		}
	}
	return floating
}

// Move turns a floating selection, and puts its corner as near to a cell as the map's edges allow.
func (d *Document) Move(name string, floating Floating, to image.Point, turn Turn) (Floating, error) {
	from, size := floating.Cells, turn.Size(floating.Cells.Size())
	if !(image.Rectangle{Max: size}).In(d.Bounds()) {
		return floating, fmt.Errorf("%d × %d cells do not fit on the map; make it larger first", size.X, size.Y)
	}
	to = d.Nearby(image.Rectangle{Min: to, Max: to.Add(size)}).Min
	if to == from.Min && turn == Unturned {
		floating.revision = d.Revision() // A drag that has come back to where it began leaves it floating.
		return floating, nil
	}
	piece := turn.Piece(d.copyCells(from))
	err := d.uncover(name, floating)
	floating.Cells = image.Rectangle{Min: to, Max: to.Add(size)}
	floating.beneath, floating.revision = d.copyCells(floating.Cells), d.Revision()
	turn.carry(d.Level, from, to, func(o Object) bool { return floating.riders[o] })
	return floating, cmp.Or(err, d.pasteCells(piece, to))
}

// Nearby returns a rectangle that fits on the map, moved as little as puts all of it there.
func (d *Document) Nearby(cells image.Rectangle) image.Rectangle {
	room := d.Bounds().Size().Sub(cells.Size())
	return cells.Add(image.Pt(min(max(cells.Min.X, 0), room.X), min(max(cells.Min.Y, 0), room.Y)).Sub(cells.Min))
}

// Clear takes a floating selection's cells away, with all the objects on them.
func (d *Document) Clear(name string, floating Floating) error {
	err := d.uncover(name, floating)
	removeObjects(d.Level, func(o Object) bool { return d.standsOn(o, floating.Cells) })
	return err
}

// uncover puts back what a floating selection hides. Where it was first lifted, that is the level's usual floor.
func (d *Document) uncover(name string, floating Floating) error {
	d.Touch(name)
	if !floating.Floats() {
		return d.Paint(name, Box(floating.Cells), Whole(d.Ground()))
	}
	return d.pasteCells(floating.beneath, floating.Cells.Min)
}
