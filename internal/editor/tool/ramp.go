package tool

import (
	"errors"
	"image"

	"github.com/gridcast/gridcast/internal/editor/document"
)

var errNoFloors = errors.New("drag from one floor to another")

func (ws *Workspace) beginRamp(press Pointer) Gesture {
	if press.Erasing {
		return ws.beginBrush(press)
	}
	return redrawing(ws, Pointer.Cell, func(cell image.Point) error {
		from, to, found := ws.Doc.Ends(ws.Doc.Storey, press.Cell(), cell)
		if !found {
			return errNoFloors
		}
		return ws.build(from, to)
	})
}

func (ws *Workspace) build(from, to document.Floor) error {
	if !to.Cell.In(ws.Doc.Bounds()) || from.Cell == to.Cell {
		return errNoFloors
	}
	ws.Span = document.Between(from.Cell, to.Cell)
	return ws.Doc.Build(document.Flight{From: from, To: to, Stairs: ws.Stairs, Picture: ws.Material.Floor})
}
