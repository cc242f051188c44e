package world

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// push is a secret wall on the move.
type push struct {
	pressed  dda.Face
	progress float64
	pictures [dda.Faces]Picture
}

// IsPushWall reports whether a place holds a secret wall that has not yet been used.
func (w *World) IsPushWall(at Place) bool {
	return w.IsWall(at) && w.TileAt(at).Spec.Push
}

// IsWall reports whether a storey's own tile in a cell is now a wall.
func (w *World) IsWall(at Place) bool {
	return w.Grid.Contains(at.Cell) && w.Column(at.Cell).IsWallOn(at.Storey)
}

// SetPush moves the secret wall in a place away from the face that was pressed. The place stops being solid at once and
// holds the wall as sheets, which slide to its back and then sink. At a progress of 1 they are gone, until [World.ShutPush].
func (w *World) SetPush(at Place, pressed dda.Face, progress float64) {
	own, _ := w.Level.TileOn(at.Storey, at.X, at.Y)
	if progress < 1 {
		w.pushes[at] = push{pressed, progress, w.Tiles[own].faces}
	} else {
		delete(w.pushes, at)
	}
	w.restack(at, true)
	w.Grid.Survey()
	w.log.add(Change{Cells: cellRect(at.Cell), Lamp: NoLamp})
}

// ShutPush puts a secret wall back.
func (w *World) ShutPush(at Place) {
	delete(w.pushes, at)
	w.restack(at, false)
	w.Grid.Survey()
	w.log.add(Change{Cells: cellRect(at.Cell), Lamp: NoLamp})
}

// OpenSecrets takes all the secret walls away at once, but for those of the tiles that spare, if not nil, picks.
func (w *World) OpenSecrets(spare func(*level.Tile) bool) {
	clear(w.pushes)
	for at := range w.PlacesOf(func(t *level.Tile) bool { return t.Push && t.Wall != "" && (spare == nil || !spare(t)) }) {
		if w.IsWall(at) {
			w.restack(at, true)
		}
	}
	w.Grid.Survey()
	w.log.forget()
}

// restack gives a cell the column that it has with one of its secret walls open or shut.
func (w *World) restack(at Place, open bool) {
	s := w.Column(at.Cell).stack
	s.tiles[at.Storey], _ = w.Level.TileOn(at.Storey, at.X, at.Y)
	s.opened &^= 1 << at.Storey
	if open {
		s.tiles[at.Storey], s.opened = w.openedTile(at), s.opened|1<<at.Storey
	}
	kind := w.columnFor(s)
	for storey := range 1 + len(w.storeys) {
		if _, moving := w.pushes[Place{at.Cell, storey}]; moving {
			kind |= dda.Marked
		}
	}
	w.Grid.Set(at.Cell, kind)
}

// openedTile returns the tile whose floor and ceiling a secret wall leaves behind. That is its own if it says anything
// of them, and otherwise that of the plain neighbour nearest in height, so that the opening matches the room.
func (w *World) openedTile(at Place) level.TileID {
	best, _ := w.Level.TileOn(at.Storey, at.X, at.Y)
	if own := &w.Tiles[best].Spec; own.Floor != "" || own.Ceiling != "" || own.Sky != "" || own.FloorHeight != 0 || own.CeilingHeight != 1 {
		return best
	}
	least := math.Inf(1)
	for f := range dda.Faces {
		if beside := at.Beyond(f); w.Grid.Contains(beside) {
			id, present := w.Level.TileOn(at.Storey, beside.X, beside.Y)
			t := &w.Tiles[id].Spec
			plain := t.Wall == "" && t.Door == "" && !t.Exit && t.Tag == "" && t.Damage == 0 && t.FloorSlope == level.Point{}
			if present && plain && math.Abs(t.FloorHeight) < least {
				best, least = id, math.Abs(t.FloorHeight)
			}
		}
	}
	return best
}

func (p push) appendSheets(sheets []Sheet, c dda.Cell, face Sheet) []Sheet {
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
	face.Sunk = max(p.progress-slideShare, 0) / (1 - slideShare)
	for f := range dda.Faces {
		face.Segment, face.Picture = box.Side(f), p.pictures[f]
		sheets = append(sheets, face)
	}
	return sheets
}
