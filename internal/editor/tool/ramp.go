package tool

import (
	"errors"
	"image"

	"github.com/gridcast/gridcast/internal/editor/document"
)

var errNoFloors = errors.New("drag from one floor to another")

func (d *Desk) beginRamp(press Pointer) Gesture {
	if press.Erasing {
		return d.beginBrush(press)
	}
	return redrawing(d, Pointer.Cell, func(cell image.Point) error {
		from, to, found := d.Doc.Ends(d.Doc.Storey, press.Cell(), cell)
		if !found {
			return errNoFloors
		}
		return d.build(from, to)
	})
}

func (d *Desk) build(from, to document.Floor) error {
	if !to.Cell.In(d.Doc.Bounds()) || from.Cell == to.Cell {
		return errNoFloors
	}
	d.Span = document.Between(from.Cell, to.Cell)
	return d.Doc.Build(document.Flight{From: from, To: to, Stairs: d.Stairs, Picture: d.Hand.Floor})
}
