package world

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// Update catches up with edits to the level, which may have changed anything, but of its maps only the given cells,
// their number or the ground's size. Tiles, sprites and lamps go back to the level's, doors and push walls too if the
// size has changed.
func (w *World) Update(cells image.Rectangle) {
	m := &w.Level.Map
	whole := image.Rect(0, 0, m.Width, m.Height)
	if w.Grid == nil || w.Bounds() != whole {
		w.Grid, w.segments, w.sprites = dda.NewGrid(m.Width, m.Height), nil, spriteIndex{shown: newQuadtree[SpriteID](m.Width, m.Height)}
		w.decalPlaces = newQuadtree[int](m.Width, m.Height)
		cells = whole
		clear(w.doors)
		clear(w.pushes)
		w.log.forget()
	}
	w.uses = nil
	redressed, reshaped := w.readTiles()
	restacked := w.readStoreys()
	usual, varies := w.usualRoof()
	if reshaped || restacked || usual != w.usual {
		cells, w.usual = whole, usual
	}
	switch cells = cells.Intersect(whole); {
	case cells == whole:
		w.Columns = w.Columns[:0]
		clear(w.columnIDs)
	case redressed:
		for id := range w.Columns {
			w.build(id)
		}
	}
	known := len(w.Columns)
	if !cells.Empty() {
		w.readCells(cells, varies)
	}
	if redressed || len(w.Columns) > known {
		w.log.add(Change{Tiles: true, Lamp: NoLamp})
	}
	w.readSegments()
	w.Grid.Survey()
	w.readLights()
	w.readThings()
	w.readDecals()
}

// readTiles reports whether any tile has changed, and whether one has so that its cells must be read again.
func (w *World) readTiles() (redressed, reshaped bool) {
	known, count := len(w.Tiles), len(w.Level.Tiles)
	w.Tiles, redressed, reshaped = slices.Grow(w.Tiles, max(count-known, 0))[:count], count != known, count < known
	for id, side := range w.suitableSides() {
		if t, was := w.newTile(w.Level.Tiles[id], side), &w.Tiles[id]; t != *was {
			redressed, reshaped = true, reshaped || id < known && t.shape() != was.shape()
			*was = t
		}
	}
	return redressed, reshaped
}

// A shape is all of a tile that the grid, the roofs or the light depend on.
type shape struct {
	wall, push     bool
	axis           level.Axis
	door, sky      Picture
	floor, ceiling Plane
	roofed         bool
}

func (t *Tile) shape() shape {
	return shape{
		t.Spec.Wall != "", t.Spec.Push, t.Spec.Axis, t.door, t.sky,
		Plane{t.Floor, dda.Vec(t.Spec.FloorSlope)}, Plane{t.Ceiling, dda.Vec(t.Spec.CeilingSlope)}, t.ceiling != NoPicture,
	}
}

// readStoreys reports whether their number or heights have changed.
func (w *World) readStoreys() bool {
	was := w.storeys
	w.storeys = nil
	for _, storey := range w.Level.Storeys {
		w.storeys = append(w.storeys, storey.Z*dda.TileSize)
	}
	return !slices.Equal(was, w.storeys)
}

// readCells gives some cells their columns, and so it does to those around whose roofs may have changed with them.
func (w *World) readCells(cells image.Rectangle, skiesVary bool) {
	around := cells
	if skiesVary {
		around = cells.Inset(-roofReach).Intersect(w.Bounds())
	} else if w.usual.present {
		around = cells.Inset(-1).Intersect(w.Bounds())
	}
	roofs, ground := w.newSkyline(around, w.usual, skiesVary), &w.Level.Map
	// Most cells are built like the last one that had the same tile on the ground.
	recent := make([]dda.Kind, len(w.Tiles))
	for i := range recent {
		recent[i] = dda.Outside
	}
	plain := len(w.storeys) == 0 && !w.usual.present
	row := make([]dda.Kind, around.Dx())
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for i, id := range ground.Cells[y*ground.Width:][around.Min.X:around.Max.X] {
			if kind := &recent[id]; *kind == dda.Outside || !plain {
				c := dda.Cell{X: around.Min.X + i, Y: y}
				if r := roofs.over(c); *kind == dda.Outside || !w.hasOverGround(c, r, &w.Columns[kind.ID()].stack) {
					*kind = w.columnFor(w.stackAt(c, r))
				}
				if cells != around && w.Grid.At(c).ID() != kind.ID() { // Its roof has changed.
					cells = cells.Union(cellRect(c))
				}
			}
			row[i] = recent[id]
		}
		w.Grid.SetRow(dda.Cell{X: around.Min.X, Y: y}, row)
	}
	// A door turns to suit its neighbours.
	w.log.add(Change{Cells: cells.Inset(-1), Lamp: NoLamp})
}

func (w *World) stackAt(c dda.Cell, r roof) stack {
	s := stack{roof: r}
	for storey := range 1 + len(w.storeys) {
		s.tiles[storey], _ = w.Level.TileOn(storey, c.X, c.Y)
	}
	return s
}

// hasOverGround reports whether a cell with a roof has all that a stack has above the ground's tile.
func (w *World) hasOverGround(c dda.Cell, r roof, s *stack) bool {
	for storey := 1; storey <= len(w.storeys); storey++ {
		if id, _ := w.Level.TileOn(storey, c.X, c.Y); id != s.tiles[storey] {
			return false
		}
	}
	return r == s.roof
}
