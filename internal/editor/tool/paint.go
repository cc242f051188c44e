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

func (d *Desk) beginBrush(press Pointer) Gesture {
	last := press.Cell()
	paint := d.paint(last, press.Erasing)
	if press.Mods&ui.Shift != 0 && d.lastPainted != nil {
		last = *d.lastPainted
	}
	doomed := d.erasable(press)
	return func(p Pointer) error {
		if doomed.Class != document.Nothing && !p.Moved {
			if p.Done {
				d.ClickObject(doomed, 0, true)
			}
			return nil
		}
		line := document.Line(last, p.Cell(), d.BrushSize)
		last, d.lastPainted = p.Cell(), new(p.Cell())
		return d.Doc.Paint(verb("Brush", press.Erasing), line, paint)
	}
}

// erasable returns the object that a click would erase in place of the bare floor that it stands on, if there is one.
func (d *Desk) erasable(press Pointer) document.Object {
	if o := d.Under(press); press.Erasing && d.Hand.Layer == Tiles && o.Class.Row() != nil && d.isBareFloor(press.Cell()) {
		return o
	}
	return document.Object{}
}

func (d *Desk) beginEraser(press Pointer) Gesture {
	press.Erasing = true
	return d.beginBrush(press)
}

func (d *Desk) beginFill(press Pointer) Gesture {
	return once[Pointer](func() error {
		cell := press.Cell()
		if !cell.In(d.Doc.Bounds()) {
			return nil
		}
		alike := d.Hand.alike(d.Doc.TileAt(cell))
		return d.Doc.Fill(verb("Fill", press.Erasing), cell, d.paint(cell, press.Erasing).Where(alike))
	})
}

func (d *Desk) beginShape(press Pointer) Gesture {
	from, name := press.Cell(), verb(FormNames()[d.Form], press.Erasing)
	paint, ground := d.paint(from, press.Erasing), document.Whole(d.floor())
	return d.spanning(func(p Pointer) image.Rectangle {
		if p.Mods&ui.Shift != 0 {
			return document.Between(from, constrained(from, p.Cell(), d.Form == Line))
		}
		return document.Between(from, p.Cell())
	}, func(box image.Rectangle) error {
		switch {
		case d.Form == Line:
			return d.Doc.Paint(name, document.Line(from, document.Opposite(from, box), d.BrushSize), paint)
		case d.Form == Room && d.Hand.Layer == Tiles && !press.Erasing:
			inside := box.Inset(1)
			return errors.Join(
				d.Doc.Paint(name, document.Outside(box, inside), paint),
				d.Doc.Paint(name, document.Box(inside), ground.Where(func(tile level.Tile) bool { return isWall(tile) || tile == document.Void() })))
		}
		return d.Doc.Paint(name, document.Box(box), paint)
	})
}

// spanning is [redrawing] for work on a rectangle of cells. One too large to keep up with the pointer is only outlined,
// as [Desk.Span], until the button comes up.
func (d *Desk) spanning(span func(Pointer) image.Rectangle, do func(image.Rectangle) error) Gesture {
	const mostLiveCells = 256 * 256
	type aim struct {
		cells    image.Rectangle
		outlined bool
	}
	return redrawing(d, func(p Pointer) aim {
		cells := span(p)
		size := cells.Intersect(d.Doc.Bounds()).Size()
		return aim{cells, !p.Done && size.X*size.Y > mostLiveCells}
	}, func(a aim) error {
		d.Span = a.cells
		if a.outlined {
			return nil
		}
		return do(a.cells)
	})
}

// redrawing returns a gesture that, whenever what the pointer means changes, takes back its work and does it again.
// Only what goes wrong with the last try is reported, at the release.
func redrawing[Moment interface{ isDone() bool }, T comparable](d *Desk, meaning func(Moment) T, do func(T) error) func(Moment) error {
	var last *T
	var err error
	return func(m Moment) error {
		if now := meaning(m); last == nil || now != *last {
			last = &now
			d.Doc.Revert()
			err = do(now)
		}
		if !m.isDone() {
			return nil
		}
		d.Span = image.Rectangle{}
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
func (d *Desk) UsesBrushSize() bool {
	return d.Tool == Brush || d.Tool == Eraser || d.Tool == Shapes && d.Form == Line
}
