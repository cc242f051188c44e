package tool

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/ui"
)

// InSelection reports whether a drag from the pointer would move the selected cells. A single cell is only being
// looked at, so a drag from it selects more.
func (d *Desk) InSelection(p Pointer) bool {
	return p.Cell().In(d.Cells) && d.Cells.Size() != image.Pt(1, 1) && p.Mods&ui.Shift == 0
}

func (d *Desk) beginSelect(press Pointer) Gesture {
	if d.InSelection(press) && !press.Erasing {
		return d.beginMove(press)
	}
	if gesture := d.grab(press); gesture != nil {
		return gesture
	}
	d.Deselect()
	return func(p Pointer) error {
		d.Cells = document.Between(press.Cell(), p.Cell()).Intersect(d.Doc.Bounds())
		return nil
	}
}

func (d *Desk) beginMove(press Pointer) Gesture {
	load := d.Doc.Lift(d.Cells, d.load)
	target := func(p Pointer) image.Rectangle { return d.Doc.Nearby(load.Cells.Add(p.Cell().Sub(press.Cell()))) }
	return d.unlessClicked(press, d.spanning(target, func(cells image.Rectangle) error {
		return d.move("Move cells", load, cells.Min.Sub(load.Cells.Min), document.Unturned)
	}))
}

// move moves the selected cells, and the selection with them.
func (d *Desk) move(name string, load document.Load, by image.Point, turn document.Turn) (err error) {
	d.load, err = d.Doc.Move(name, load, load.Cells.Min.Add(by), turn)
	d.Cells = d.load.Cells
	return err
}

// HasSelection reports whether an object or some cells are selected.
func (d *Desk) HasSelection() bool { return d.Object.Class != document.Nothing || !d.Cells.Empty() }

// SelectCells takes up the Select tool with some cells selected.
func (d *Desk) SelectCells(cells image.Rectangle) {
	d.Deselect()
	d.Tool, d.Cells = Select, cells.Intersect(d.Doc.Bounds())
}

// Delete removes what is selected.
func (d *Desk) Delete() error {
	if d.Object.Class == document.Nothing {
		return d.Doc.Clear("Delete cells", d.Doc.Lift(d.Cells, d.load))
	}
	d.Doc.Delete(d.Object)
	d.Deselect()
	return nil
}

// Nudge moves the selected cells by some cells, or the selected object by as many steps of its grid.
func (d *Desk) Nudge(by image.Point) error {
	if d.Object.Class == document.Nothing {
		return d.move("Move cells", d.Doc.Lift(d.Cells, d.load), by, document.Unturned)
	}
	step := max(d.Snap, 0.05)
	d.Doc.Place(d.Object, shifted(d.Doc.Stance(d.Object), float64(by.X)*step, float64(by.Y)*step))
	return nil
}

// Turn flips or rotates the piece being pasted, or else what is selected.
func (d *Desk) Turn(name string, turn document.Turn) (err error) {
	switch {
	case d.Piece != nil:
		d.Piece = turn.Piece(d.Piece)
	case d.Object.Class != document.Nothing:
		d.Doc.Touch(name)
		d.Doc.Place(d.Object, turn.Stance(d.Doc.Stance(d.Object)))
	case !d.Cells.Empty():
		size := d.Cells.Size()
		err = d.move(name, d.Doc.Lift(d.Cells, d.load), size.Sub(turn.Size(size)).Div(2), turn)
	}
	return err
}

// Copy returns what is selected as a small level, or nil for the start, of which there is only one.
func (d *Desk) Copy() *level.Level {
	switch d.Object.Class {
	case document.Nothing:
		return d.Doc.Copy(d.Cells)
	case document.Start:
		return nil
	}
	return d.Doc.CopyObject(d.Object)
}

// takeObject takes an object in hand, so that each click puts down another like it.
func (d *Desk) takeObject(l *level.Level, o document.Object) {
	d.Deselect()
	if row := o.Class.Row(); row != nil {
		d.Tool = ID(max(slices.IndexFunc(All(), func(t Tool) bool { return t.class == o.Class }), 0))
		d.InHand[o.Class] = row.Clone(o.In(l))
	}
}

// StartPasting hangs a piece on the pointer. One that stands for a single object at one point is taken in hand instead.
func (d *Desk) StartPasting(piece *level.Level) {
	if o := document.LoneObject(piece); o.Class != document.Nothing && o.Class != document.Segment {
		d.Doc.BorrowKinds(piece)
		d.takeObject(piece, o)
		return
	}
	d.Deselect()
	d.Tool, d.Piece, piece.Look = Select, piece, d.Doc.Level.Look // Its floor is shown as it will be.
	d.pieceUses = level.Uses(piece.Textures())
}

// PasteArea returns the cells that the piece would cover.
func (d *Desk) PasteArea(p Pointer) image.Rectangle {
	size := image.Pt(d.Piece.Map.Width, d.Piece.Map.Height)
	return image.Rectangle{Max: size}.Add(p.Cell().Sub(size.Div(2)))
}

func (d *Desk) beginPaste(press Pointer) Gesture {
	piece, area := d.Piece, d.PasteArea(press)
	d.Piece = nil
	if press.Erasing {
		return once[Pointer](func() error { return nil })
	}
	return d.spanning(func(p Pointer) image.Rectangle { return area.Add(p.Cell().Sub(press.Cell())) }, func(cells image.Rectangle) error {
		segments := len(d.Doc.Level.Segments)
		load, err := d.Doc.Paste(piece, cells.Min)
		d.SelectCells(load.Cells)
		d.load = load
		if !load.Floats() && len(d.Doc.Level.Segments) > segments {
			d.Object = document.Object{Class: document.Segment, Index: segments}
		}
		return err
	})
}
