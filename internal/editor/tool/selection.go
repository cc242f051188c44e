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
func (ws *Workspace) InSelection(p Pointer) bool {
	return p.Cell().In(ws.Cells) && ws.Cells.Size() != image.Pt(1, 1) && p.Mods&ui.Shift == 0
}

func (ws *Workspace) beginSelect(press Pointer) Gesture {
	if ws.InSelection(press) && !press.Erasing {
		return ws.beginMove(press)
	}
	if gesture := ws.grab(press); gesture != nil {
		return gesture
	}
	ws.Deselect()
	return func(p Pointer) error {
		ws.Cells = document.Between(press.Cell(), p.Cell()).Intersect(ws.Doc.Bounds())
		return nil
	}
}

func (ws *Workspace) beginMove(press Pointer) Gesture {
	floating := ws.Doc.Lift(ws.Cells, ws.floating)
	target := func(p Pointer) image.Rectangle { return ws.Doc.Nearby(floating.Cells.Add(p.Cell().Sub(press.Cell()))) }
	return ws.unlessClicked(press, ws.spanning(target, func(cells image.Rectangle) error {
		return ws.move("Move cells", floating, cells.Min.Sub(floating.Cells.Min), document.Unturned)
	}))
}

// move moves the selected cells, and the selection with them.
func (ws *Workspace) move(name string, floating document.Floating, by image.Point, turn document.Turn) (err error) {
	ws.floating, err = ws.Doc.Move(name, floating, floating.Cells.Min.Add(by), turn)
	ws.Cells = ws.floating.Cells
	return err
}

// HasSelection reports whether an object or some cells are selected.
func (ws *Workspace) HasSelection() bool {
	return ws.Object.Class != document.Nothing || !ws.Cells.Empty()
}

// SelectCells takes up the Select tool with some cells selected.
func (ws *Workspace) SelectCells(cells image.Rectangle) {
	ws.Deselect()
	ws.Tool, ws.Cells = Select, cells.Intersect(ws.Doc.Bounds())
}

// Delete removes what is selected.
func (ws *Workspace) Delete() error {
	if ws.Object.Class == document.Nothing {
		return ws.Doc.Clear("Delete cells", ws.Doc.Lift(ws.Cells, ws.floating))
	}
	ws.Doc.Delete(ws.Object)
	ws.Deselect()
	return nil
}

// Nudge moves the selected cells by some cells, or the selected object by as many steps of its grid.
func (ws *Workspace) Nudge(by image.Point) error {
	if ws.Object.Class == document.Nothing {
		return ws.move("Move cells", ws.Doc.Lift(ws.Cells, ws.floating), by, document.Unturned)
	}
	step := max(ws.Snap, 0.05)
	ws.Doc.Place(ws.Object, shifted(ws.Doc.Stance(ws.Object), float64(by.X)*step, float64(by.Y)*step))
	return nil
}

// Turn flips or rotates the piece being pasted, or else what is selected.
func (ws *Workspace) Turn(name string, turn document.Turn) (err error) {
	switch {
	case ws.Piece != nil:
		ws.Piece = turn.Piece(ws.Piece)
	case ws.Object.Class != document.Nothing:
		ws.Doc.Touch(name)
		ws.Doc.Place(ws.Object, turn.Stance(ws.Doc.Stance(ws.Object)))
	case !ws.Cells.Empty():
		size := ws.Cells.Size()
		err = ws.move(name, ws.Doc.Lift(ws.Cells, ws.floating), size.Sub(turn.Size(size)).Div(2), turn)
	}
	return err
}

// Copy returns what is selected as a small level, or nil for the start, of which there is only one.
func (ws *Workspace) Copy() *level.Level {
	switch ws.Object.Class {
	case document.Nothing:
		return ws.Doc.Copy(ws.Cells)
	case document.Start:
		return nil
	}
	return ws.Doc.CopyObject(ws.Object)
}

// takeObject takes an object in hand, so that each click puts down another like it.
func (ws *Workspace) takeObject(l *level.Level, o document.Object) {
	ws.Deselect()
	if row := o.Class.Row(); row != nil {
		ws.Tool = ID(max(slices.IndexFunc(All(), func(t Tool) bool { return t.class == o.Class }), 0))
		ws.InHand[o.Class] = row.Clone(o.In(l))
	}
}

// StartPasting hangs a piece on the pointer. One that stands for a single object at one point is taken in hand instead.
func (ws *Workspace) StartPasting(piece *level.Level) {
	if o := document.LoneObject(piece); o.Class != document.Nothing && o.Class != document.Segment {
		ws.Doc.BorrowKinds(piece)
		ws.takeObject(piece, o)
		return
	}
	ws.Deselect()
	ws.Tool, ws.Piece, piece.Look = Select, piece, ws.Doc.Level.Look // Its floor is shown as it will be.
	ws.pieceUses = level.Uses(piece.Textures())
}

// PasteArea returns the cells that the piece would cover.
func (ws *Workspace) PasteArea(p Pointer) image.Rectangle {
	size := image.Pt(ws.Piece.Map.Width, ws.Piece.Map.Height)
	return image.Rectangle{Max: size}.Add(p.Cell().Sub(size.Div(2)))
}

func (ws *Workspace) beginPaste(press Pointer) Gesture {
	piece, area := ws.Piece, ws.PasteArea(press)
	ws.Piece = nil
	if press.Erasing {
		return once[Pointer](func() error { return nil })
	}
	return ws.spanning(func(p Pointer) image.Rectangle { return area.Add(p.Cell().Sub(press.Cell())) }, func(cells image.Rectangle) error {
		segments := len(ws.Doc.Level.Segments)
		floating, err := ws.Doc.Paste(piece, cells.Min)
		ws.SelectCells(floating.Cells)
		ws.floating = floating
		if !floating.Floats() && len(ws.Doc.Level.Segments) > segments {
			ws.Object = document.Object{Class: document.Segment, Index: segments}
		}
		return err
	})
}
