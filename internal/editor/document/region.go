package document

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// Copy returns some cells of the map, and the things, lamps and segments on them, as a small level: a piece.
func (d *Document) Copy(cells image.Rectangle) *level.Level {
	l, piece := d.Level, d.copyCells(cells)
	outside := func(o Object) bool { return !d.Stance(o).within(cells) }
	piece.Things, piece.Lights, piece.Segments = l.Things, l.Lights, l.Segments
	removeObjects(piece, outside) // It makes new lists.
	shiftObjects(piece, cells.Min.Mul(-1))
	d.lendKinds(piece)
	return piece
}

func (d *Document) copyCells(cells image.Rectangle) *level.Level {
	piece := level.New(cells.Dx(), cells.Dy())
	for y := range cells.Dy() {
		copy(piece.Map.Cells[y*cells.Dx():], d.row(cells.Min.Y + y)[cells.Min.X:cells.Max.X])
	}
	piece.Tiles = slices.Clone(d.Level.Tiles)
	return piece
}

// loneName marks a piece whose cells mean nothing.
const loneName = "One object"

// CopyObject returns a piece that stands for one thing, lamp or segment.
func (d *Document) CopyObject(o Object) *level.Level {
	l, piece := d.Level, level.New(1, 1)
	piece.Name, piece.Things, piece.Lights, piece.Segments = loneName, l.Things, l.Lights, l.Segments
	removeObjects(piece, func(other Object) bool { return other != o })
	if ends := d.Stance(o).Ends; o.Class == Segment {
		cells := Between(CellAt(ends[0]), CellAt(ends[1]))
		piece.Map = level.New(min(cells.Dx(), level.MaxSide), min(cells.Dy(), level.MaxSide)).Map
		shiftObjects(piece, cells.Min.Mul(-1))
	}
	d.lendKinds(piece)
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

// lendKinds gives a piece the level's own kinds that its things are of.
func (d *Document) lendKinds(piece *level.Level) {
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

// Paste lays a piece on the map with its corner at a cell, and returns it as a load that can still be moved off what it
// covers. What falls off the map is left out.
func (d *Document) Paste(piece *level.Level, at image.Point) (Load, error) {
	d.Touch("Paste")
	load := Load{riders: map[Object]bool{}}
	if cells := boundsOf(piece).Add(at).Intersect(d.Bounds()); !cells.Empty() && LoneObject(piece).Class == Nothing {
		load.Cells, load.beneath = cells, d.copyCells(cells)
		if err := d.pasteCells(piece, at); err != nil {
			return Load{}, err
		}
	}
	l := d.Level
	objects := &level.Level{Things: piece.Things, Lights: piece.Lights, Segments: piece.Segments}
	removeObjects(objects, func(o Object) bool { return !stanceOf(piece, o).within(d.Bounds().Sub(at)) })
	shiftObjects(objects, at)
	for o := range objectsOf(objects) {
		load.riders[Object{o.Class, countOf(l, o.Class) + o.Index}] = o.Class != Start
	}
	l.Things, l.Lights, l.Segments = append(l.Things, objects.Things...), append(l.Lights, objects.Lights...), append(l.Segments, objects.Segments...)
	d.BorrowKinds(piece)
	load.revision = d.Revision()
	return load, nil
}

func (d *Document) pasteCells(piece *level.Level, at image.Point) error {
	target := boundsOf(piece).Add(at).Intersect(d.Bounds())
	ids := slices.Repeat([]int{-1}, len(piece.Tiles))
	for y := target.Min.Y; y < target.Max.Y; y++ {
		source := piece.Map.Cells[(y-at.Y)*piece.Map.Width+target.Min.X-at.X:][:target.Dx()]
		row := d.row(y)[target.Min.X:target.Max.X]
		for x, end := 0, 0; x < len(row); x = end {
			if ids[source[x]] < 0 {
				id, err := d.tileFor(piece.Tiles[source[x]])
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
	pad, err := d.tileFor(fill)
	if err != nil {
		return err
	}
	// Painting the cells that are cut off puts them in the history.
	for box := range Outside(old, frame) {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for row, x, end := d.row(y)[:box.Max.X], box.Min.X, 0; x < len(row); x = end {
				end = runEnd(row, x)
				d.setRun(x, y, end-x, pad)
			}
		}
	}
	removeObjects(d.Level, func(o Object) bool { return d.isCutOff(o, frame) })
	shiftObjects(d.Level, frame.Min.Mul(-1))

	d.Do(reframe{d, [2]image.Rectangle{old, frame}, pad})
	if l := d.Level; l.Start != nil && !d.Stance(Object{Class: Start}).within(d.Bounds()) {
		l.Start = nil
	}
	return nil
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
