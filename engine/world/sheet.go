package world

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// A Sheet is anything thin that stands from floor to ceiling within a cell. Its picture starts at its From end.
//
// Doors and push walls are not stored. They are worked out from their cell's tile when asked for, and the world keeps
// only how far the ones that have been used have moved. So there can be any number of them, at no cost.
type Sheet struct {
	dda.Segment
	Picture Picture
	// ID is the index of the level's segment, or dda.NoSegment for a door or a face of a push wall.
	ID dda.SegmentID
	// Sunk is how much of it has gone into the floor, from 0 to 1.
	Sunk float64
}

// Sheets appends the segments that cross a cell, and its door or moving push wall.
func (w *World) Sheets(sheets []Sheet, c dda.Cell) []Sheet {
	for _, id := range w.Grid.SegmentsIn(c) {
		sheets = append(sheets, Sheet{Segment: w.Grid.Segments()[id], Picture: w.segmentPictures[id], ID: id})
	}
	if kind := w.Grid.At(c); kind&dda.Marked == 0 || kind == dda.Outside {
		return sheets
	}
	if p, moving := w.pushes[c]; moving {
		return p.appendSheets(sheets, c)
	}
	if open := w.doors[c]; open < 1 {
		door := w.Doorway(c)
		door.From = door.From.Add(door.Span().Scale(open))
		sheets = append(sheets, Sheet{Segment: door, Picture: w.TileAt(c).sheets[0], ID: dda.NoSegment})
	}
	return sheets
}

// IsDoor reports whether a cell holds a door.
func (w *World) IsDoor(c dda.Cell) bool {
	return w.Grid.Contains(c) && w.TileAt(c).Spec.Door != "" && w.TileAt(c).Spec.Wall == ""
}

// Doorway returns where the door in a cell stands when it is shut. It slides towards the To end.
func (w *World) Doorway(c dda.Cell) dda.Segment {
	frames := func(f dda.Face) bool {
		beside := c.Beyond(f)
		if !w.Grid.Contains(beside) {
			return false
		}
		// The level's own tile, so that a door does not turn when a push wall beside it opens.
		spec := w.Level.TileAt(beside.X, beside.Y)
		return spec.Wall != "" || spec.Door != ""
	}
	half := dda.Tiles(0, 0.5)
	if axis := w.TileAt(c).Spec.Axis; axis == level.AxisX || axis == level.AxisAuto && frames(dda.West) && frames(dda.East) {
		half = dda.Tiles(0.5, 0)
	}
	return dda.Segment{From: c.Center().Sub(half), To: c.Center().Add(half)}
}

// DoorOpen returns how far the door in a cell is open, from 0 to 1.
func (w *World) DoorOpen(c dda.Cell) float64 { return w.doors[c] }

// SetDoorOpen slides the door in a cell.
func (w *World) SetDoorOpen(c dda.Cell, open float64) {
	if w.doors[c] != open {
		w.doors[c] = open
		w.log.add(Change{Cells: cellRect(c), Lamp: NoLamp})
	}
}

// push is a secret wall on the move.
type push struct {
	pressed  dda.Face
	progress float64
	pictures [dda.Faces]Picture
}

// IsPushWall reports whether a cell holds a secret wall that has not yet been used.
func (w *World) IsPushWall(c dda.Cell) bool {
	return w.Grid.At(c).IsSolid() && w.TileAt(c).Spec.Push
}

// SetPush moves the secret wall in a cell away from the face that was pressed. The cell stops being solid at once and
// holds the wall as sheets, which slide to its back and then sink. At a progress of 1 they are gone for good.
func (w *World) SetPush(c dda.Cell, pressed dda.Face, progress float64) {
	kind := dda.Kind(w.openedTile(c))
	if progress < 1 {
		kind |= dda.Marked
		w.pushes[c] = push{pressed, progress, w.Tiles[w.Level.Map.At(c.X, c.Y)].sheets}
	} else {
		delete(w.pushes, c)
	}
	w.Grid.Set(c, kind)
	w.Grid.Survey()
	w.log.add(Change{Cells: cellRect(c), Lamp: NoLamp})
}

// OpenSecrets takes all the secret walls away at once.
func (w *World) OpenSecrets() {
	m := &w.Level.Map
	for i, id := range m.Cells {
		if t := &w.Tiles[id]; t.Spec.Push && t.kind.IsSolid() {
			c := dda.Cell{X: i % m.Width, Y: i / m.Width}
			w.Grid.Set(c, dda.Kind(w.openedTile(c)))
		}
	}
	clear(w.pushes)
	w.Grid.Survey()
	w.log.forget()
}

// openedTile returns the tile whose floor and ceiling a secret wall leaves behind. That is its own if it says anything
// of them, and otherwise that of the plain neighbour nearest in height, so that the opening matches the room.
func (w *World) openedTile(c dda.Cell) level.TileID {
	best := w.Level.Map.At(c.X, c.Y)
	if own := &w.Tiles[best].Spec; own.Floor != "" || own.Ceiling != "" || own.Sky != "" || own.FloorHeight != 0 || own.CeilingHeight != 1 {
		return best
	}
	least := math.Inf(1)
	for f := range dda.Faces {
		if beside := c.Beyond(f); w.Grid.Contains(beside) {
			id := w.Level.Map.At(beside.X, beside.Y)
			if t := &w.Tiles[id]; t.Spec.Wall == "" && t.Spec.Door == "" && !t.Spec.Exit && math.Abs(t.Floor) < least {
				best, least = id, math.Abs(t.Floor)
			}
		}
	}
	return best
}

func (p push) appendSheets(sheets []Sheet, c dda.Cell) []Sheet {
	const (
		slideShare = 0.6 // of the progress; the rest is sinking
		thinnest   = 2
		inset      = 1.0 / 64 // keeps the faces within their cell
	)
	box := c.Box()
	box.Min, box.Max = box.Min.Add(dda.Vec{X: inset, Y: inset}), box.Max.Sub(dda.Vec{X: inset, Y: inset})
	slid := p.pressed.Normal().Scale(-min(p.progress/slideShare, 1) * (dda.TileSize - thinnest))
	if p.pressed == dda.West || p.pressed == dda.North {
		box.Min = box.Min.Add(slid)
	} else {
		box.Max = box.Max.Add(slid)
	}
	sunk := max(p.progress-slideShare, 0) / (1 - slideShare)
	for f := range dda.Faces {
		sheets = append(sheets, Sheet{box.Side(f), p.pictures[f], dda.NoSegment, sunk})
	}
	return sheets
}
