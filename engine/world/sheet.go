package world

import (
	"math/bits"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// A Sheet is anything thin and upright within a cell. Its picture starts at its From end.
//
// Doors and push walls are not stored. They are worked out from their cell's column when asked for, and the world keeps
// only how far the ones that have been used have moved. So there can be any number of them, at no cost.
type Sheet struct {
	dda.Segment
	// Bottom and Top are its edges in the cell that it was asked for.
	Bottom, Top Plane
	Picture     Picture
	// ID is the index of the level's segment, or dda.NoSegment for a door or a face of a push wall.
	ID     dda.SegmentID
	Storey int
	// A Door and a Railing show their picture once, from Top to Bottom. Other sheets repeat it as walls do.
	Door, Railing bool
	// Sunk is how much of it has gone into the floor, from 0 to 1.
	Sunk float64
}

// Sheets appends the segments that cross a cell, and its doors and moving push walls, on all storeys.
func (w *World) Sheets(sheets []Sheet, c dda.Cell) []Sheet {
	kind := w.Grid.At(c)
	if kind == dda.Outside {
		return sheets
	}
	col := &w.Columns[kind.ID()]
	for _, id := range w.Grid.SegmentsIn(c) {
		if !w.segments[id].hidden {
			sheets = append(sheets, w.sheetOf(id, c, col))
		}
	}
	if kind&dda.Marked == 0 {
		return sheets
	}
	for storeys := col.doors; storeys != 0; storeys &= storeys - 1 {
		at := Place{c, bits.TrailingZeros16(storeys)}
		if open := w.doors[at]; open < 1 && !w.TileAt(at).propped {
			door := w.standing(at)
			door.Segment, door.Picture, door.Door = w.Doorway(at), w.TileAt(at).door, true
			door.From = door.From.Add(door.Span().Scale(open))
			sheets = append(sheets, door)
		}
	}
	for storeys := col.stack.opened; storeys != 0; storeys &= storeys - 1 {
		at := Place{c, bits.TrailingZeros16(storeys)}
		if p, moving := w.pushes[at]; moving {
			sheets = p.appendSheets(sheets, c, w.standing(at))
		}
	}
	return sheets
}

// standing returns a sheet that fills a place from bottom to top.
func (w *World) standing(at Place) Sheet {
	space := w.Column(at.Cell).SpaceOn(at.Storey)
	return Sheet{Bottom: space.Floor.Plane, Top: space.Top, ID: dda.NoSegment, Storey: at.Storey}
}

// IsDoor reports whether a place holds a door.
func (w *World) IsDoor(at Place) bool {
	return w.Grid.Contains(at.Cell) && w.Column(at.Cell).doors>>at.Storey&1 != 0
}

// Doorway returns where the door in a place stands when it is shut. It slides towards the To end.
func (w *World) Doorway(at Place) dda.Segment {
	frames := func(f dda.Face) bool {
		beside := at.Beyond(f)
		if !w.Grid.Contains(beside) {
			return false
		}
		// The level's own tile, so that a door does not turn when a push wall beside it opens.
		id, present := w.Level.TileOn(at.Storey, beside.X, beside.Y)
		if !present { // The ground's walls may reach up here.
			return w.SpaceAt(beside.Center(), w.FloorOn(at.Center(), at.Storey)+knee) == nil
		}
		return w.Tiles[id].Spec.Wall != "" || w.Tiles[id].Spec.Door != ""
	}
	half := dda.Tiles(0, 0.5)
	if axis := w.TileAt(at).Spec.Axis; axis == level.AxisX || axis == level.AxisAuto && frames(dda.West) && frames(dda.East) {
		half = dda.Tiles(0.5, 0)
	}
	return dda.Segment{From: at.Center().Sub(half), To: at.Center().Add(half)}
}

// DoorOpen returns how far the door in a place is open, from 0 to 1.
func (w *World) DoorOpen(at Place) float64 { return w.doors[at] }

// SetDoorOpen slides the door in a place.
func (w *World) SetDoorOpen(at Place, open float64) {
	if w.doors[at] != open {
		w.doors[at] = open
		w.log.add(Change{Cells: cellRect(at.Cell), Lamp: NoLamp})
	}
}

// PropDoors takes all the doors of a tile out of their doorways, or puts them back, at no cost for each.
func (w *World) PropDoors(id level.TileID, open bool) {
	w.Tiles[id].propped = open
	w.log.forget()
}
