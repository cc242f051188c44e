package document

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// Copy returns some cells of the present storey, with the objects on them and the triggers that they set off, as a small
// level: a piece.
func (d *Document) Copy(cells image.Rectangle) *level.Level {
	piece := d.copyCells(cells)
	copyObjects(piece, d.Level, func(o Object) bool { return d.standsOn(o, cells) }, onto(0, cells.Min.Mul(-1)))
	d.copyKindsTo(piece)
	d.copyTriggersTo(piece)
	return piece
}

func (d *Document) copyCells(cells image.Rectangle) *level.Level {
	piece := level.New(cells.Dx(), cells.Dy())
	m := d.Level.MapOf(d.Storey)
	kept := cells.Intersect(image.Rect(0, 0, m.Width, m.Height))
	for y := kept.Min.Y; y < kept.Max.Y; y++ {
		copy(rowOf(&piece.Map, y-cells.Min.Y), rowOf(m, y)[kept.Min.X:kept.Max.X])
	}
	piece.Tiles = slices.Clone(d.Level.Tiles)
	if d.Storey > 0 {
		piece.Name = upperName
	}
	return piece
}

// The names of a piece whose cells mean nothing, and of one whose open tile does.
const (
	loneName  = "One object"
	upperName = "Part of a storey"
)

// CopyObject returns a piece that stands for one object.
func (d *Document) CopyObject(o Object) *level.Level {
	ends := d.Stance(o).Ends
	cells := Between(CellAt(ends[0]), CellAt(ends[1]))
	piece := level.New(min(cells.Dx(), level.MaxSide), min(cells.Dy(), level.MaxSide))
	piece.Name = loneName
	copyObjects(piece, d.Level, func(other Object) bool { return other == o }, onto(0, cells.Min.Mul(-1)))
	d.copyKindsTo(piece)
	return piece
}

// LoneObject returns the object of a piece that [Document.CopyObject] made, and otherwise none.
func LoneObject(piece *level.Level) Object {
	for o := range objectsOf(piece) {
		if piece.Name == loneName && o.Class != Start {
			return o
		}
	}
	return Object{}
}

// copyKindsTo gives a piece the level's own kinds that its things are of.
func (d *Document) copyKindsTo(piece *level.Level) {
	for _, kind := range d.Level.Kinds {
		if slices.ContainsFunc(piece.Things, func(thing level.Thing) bool { return thing.Kind == kind.Name }) {
			piece.Kinds = append(piece.Kinds, kind)
		}
	}
}

// BorrowKinds gives the level those of a piece's kinds that it lacks.
func (d *Document) BorrowKinds(piece *level.Level) {
	for _, kind := range piece.Kinds {
		if _, known := d.Level.Catalog().Find(kind.Name); !known {
			d.Touch("Paste")
			d.Level.Kinds = append(d.Level.Kinds, kind)
		}
	}
}

// Paste lays a piece on the map with its corner at a cell, and returns it as a floating selection that can still be moved off what it
// covers. What falls off the map is left out.
func (d *Document) Paste(piece *level.Level, at image.Point) (Floating, error) {
	d.Touch("Paste")
	var floating Floating
	piece = d.rewired(piece)
	if cells := boundsOf(piece).Add(at).Intersect(d.Bounds()); !cells.Empty() && LoneObject(piece).Class == Nothing {
		floating.Cells, floating.beneath = cells, d.copyCells(cells)
		if err := d.pasteCells(piece, at); err != nil {
			return Floating{}, err
		}
	}
	floating.riders = copyObjects(d.Level, piece, func(o Object) bool { return stanceOf(piece, o).within(d.Bounds().Sub(at)) }, onto(d.Storey, at))
	d.Level.Triggers = append(d.Level.Triggers, piece.Triggers...)
	d.BorrowKinds(piece)
	floating.revision = d.Revision()
	return floating, nil
}

func (d *Document) pasteCells(piece *level.Level, at image.Point) error {
	target := boundsOf(piece).Add(at).Intersect(d.Bounds())
	ids := slices.Repeat([]int{-1}, len(piece.Tiles))
	for y := target.Min.Y; y < target.Max.Y; y++ {
		source := piece.Map.Cells[(y-at.Y)*piece.Map.Width+target.Min.X-at.X:][:target.Dx()]
		row := d.row(y)[target.Min.X:target.Max.X]
		for x, end := 0, 0; x < len(row); x = end {
			if ids[source[x]] < 0 {
				tile := piece.Tiles[source[x]]
				if source[x] == level.OpenTile && piece.Name == upperName {
					tile = Void()
				}
				id, err := d.tileFor(tile)
				if err != nil {
					return err
				}
				ids[source[x]] = int(id)
			}
			for end = x + 1; end < len(row) && row[end] == row[x] && source[end] == source[x]; {
				end++
			}
			d.setRun(target.Min.X+x, y, end-x, level.TileID(ids[source[x]]))
		}
	}
	return nil
}

// Resize gives the map other edges, which are in its present cells: image.Rect(-2, 0, width, height) adds two columns
// on the west. New cells get a tile. Objects stay on their cells, and go with those that are cut off.
func (d *Document) Resize(frame image.Rectangle, fill level.Tile) error {
	old := d.Bounds()
	if frame.Empty() || max(frame.Dx(), frame.Dy()) > level.MaxSide {
		return fmt.Errorf("a map has from 1 to %d cells a side", level.MaxSide)
	}
	if frame == old {
		return nil
	}
	d.Touch("Resize map")
	var pad level.TileID
	var err error
	d.On(0, func() { pad, err = d.tileFor(fill) })
	if err != nil {
		return err
	}
	removeObjects(d.Level, func(o Object) bool { return d.isCutOff(o, frame) })
	shiftObjects(d.Level, frame.Min.Mul(-1))

	for storey := range d.Level.Storeys {
		d.On(storey+1, func() { d.reframe(frame, level.OpenTile) })
	}
	d.On(0, func() { d.reframe(frame, pad) })
	if l := d.Level; l.Start != nil && !d.Stance(Object{Class: Start}).within(d.Bounds()) {
		l.Start = nil
	}
	return nil
}

// reframe gives the present storey other edges. Painting the cells that are cut off puts them in the history.
func (d *Document) reframe(frame image.Rectangle, pad level.TileID) {
	d.grow()
	for box := range Outside(d.Bounds(), frame) {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for row, x, end := d.row(y)[:box.Max.X], box.Min.X, 0; x < len(row); x = end {
				end = runEnd(row, x)
				d.setRun(x, y, end-x, pad)
			}
		}
	}
	d.Do(reframe{d, d.Storey, [2]image.Rectangle{d.Bounds(), frame}, pad})
}

func (d *Document) isCutOff(o Object, frame image.Rectangle) bool {
	s := d.Stance(o)
	return s.within(d.Bounds()) && !s.within(frame)
}

// CutOff counts, by class, the objects that [Document.Resize] would remove.
func (d *Document) CutOff(frame image.Rectangle) map[Class]int {
	counts := map[Class]int{}
	for o := range objectsOf(d.Level) {
		if d.isCutOff(o, frame) {
			counts[o.Class]++
		}
	}
	return counts
}
