package tool

import (
	"errors"
	"image"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/ui"
)

// A Form is what the Shapes tool draws.
type Form int

// The forms.
const (
	// Room is walls round an empty floor, and Rectangle is filled.
	Room Form = iota
	Rectangle
	Line
)

// FormNames returns the names of the forms, in order.
func FormNames() []string { return []string{"Room", "Rectangle", "Line"} }

func verb(name string, erasing bool) string {
	if erasing {
		return "Erase"
	}
	return name
}

func (ws *Workspace) beginBrush(press Pointer) Gesture {
	last := press.Cell()
	paint := ws.paint(last, press.Erasing)
	if press.Mods&ui.Shift != 0 && ws.lastPainted != nil {
		last = *ws.lastPainted
	}
	doomed := ws.erasable(press)
	return func(p Pointer) error {
		if doomed.Class != document.Nothing && !p.Moved {
			if p.Done {
				ws.ClickObject(doomed, 0, true)
			}
			return nil
		}
		line := document.Line(last, p.Cell(), ws.BrushSize)
		last, ws.lastPainted = p.Cell(), new(p.Cell())
		return ws.Doc.Paint(verb("Brush", press.Erasing), line, paint)
	}
}

// erasable returns the object that a click would erase in place of the bare floor that it stands on, if there is one.
func (ws *Workspace) erasable(press Pointer) document.Object {
	if o := ws.Under(press); press.Erasing && ws.Material.Layer == Tiles && o.Class.Row() != nil && ws.isBareFloor(press.Cell()) {
		return o
	}
	return document.Object{}
}

func (ws *Workspace) beginEraser(press Pointer) Gesture {
	press.Erasing = true
	return ws.beginBrush(press)
}

func (ws *Workspace) beginFill(press Pointer) Gesture {
	return once[Pointer](func() error {
		cell := press.Cell()
		if !cell.In(ws.Doc.Bounds()) {
			return nil
		}
		alike := ws.Material.alike(ws.Doc.TileAt(cell))
		return ws.Doc.Fill(verb("Fill", press.Erasing), cell, ws.paint(cell, press.Erasing).Where(alike))
	})
}

func (ws *Workspace) beginShape(press Pointer) Gesture {
	from, name := press.Cell(), verb(FormNames()[ws.Form], press.Erasing)
	paint, ground := ws.paint(from, press.Erasing), document.Whole(ws.floor())
	return ws.spanning(func(p Pointer) image.Rectangle {
		if p.Mods&ui.Shift != 0 {
			return document.Between(from, constrained(from, p.Cell(), ws.Form == Line))
		}
		return document.Between(from, p.Cell())
	}, func(box image.Rectangle) error {
		switch {
		case ws.Form == Line:
			return ws.Doc.Paint(name, document.Line(from, document.Opposite(from, box), ws.BrushSize), paint)
		case ws.Form == Room && ws.Material.Layer == Tiles && !press.Erasing:
			inside := box.Inset(1)
			return errors.Join(
				ws.Doc.Paint(name, document.Outside(box, inside), paint),
				ws.Doc.Paint(name, document.Box(inside), ground.Where(func(tile level.Tile) bool { return isWall(tile) || tile == document.Void() })))
		}
		return ws.Doc.Paint(name, document.Box(box), paint)
	})
}

// spanning is [redrawing] for work on a rectangle of cells. One too large to keep up with the pointer is only outlined,
// as [Workspace.Span], until the button comes up.
func (ws *Workspace) spanning(span func(Pointer) image.Rectangle, do func(image.Rectangle) error) Gesture {
	const mostLiveCells = 256 * 256
	type aim struct {
		cells    image.Rectangle
		outlined bool
	}
	return redrawing(ws, func(p Pointer) aim {
		cells := span(p)
		size := cells.Intersect(ws.Doc.Bounds()).Size()
		return aim{cells, !p.Done && size.X*size.Y > mostLiveCells}
	}, func(a aim) error {
		ws.Span = a.cells
		if a.outlined {
			return nil
		}
		return do(a.cells)
	})
}

// redrawing returns a gesture that, whenever what the pointer means changes, takes back its work and does it again.
// Only what goes wrong with the last try is reported, at the release.
func redrawing[Moment interface{ isDone() bool }, T comparable](ws *Workspace, meaning func(Moment) T, do func(T) error) func(Moment) error {
	var last *T
	var err error
	return func(m Moment) error {
		if now := meaning(m); last == nil || now != *last {
			last = &now
			ws.Doc.Revert()
			err = do(now)
		}
		if !m.isDone() {
			return nil
		}
		ws.Span = image.Rectangle{}
		return err
	}
}

// constrained returns the cell near another that makes a square with a first, or perhaps a level or upright line.
func constrained(from, to image.Point, line bool) image.Point {
	size := document.Between(from, to).Size()
	switch {
	case line && size.X > 2*size.Y:
		return image.Pt(to.X, from.Y)
	case line && size.Y > 2*size.X:
		return image.Pt(from.X, to.Y)
	}
	side := max(size.X, size.Y) - 1
	along := func(from, to int) int {
		if to < from {
			return from - side
		}
		return from + side
	}
	return image.Pt(along(from.X, to.X), along(from.Y, to.Y))
}

// UsesBrushSize reports whether the chosen tool paints as wide as the brush is.
func (ws *Workspace) UsesBrushSize() bool {
	return ws.Tool == Brush || ws.Tool == Eraser || ws.Tool == Shapes && ws.Form == Line
}
