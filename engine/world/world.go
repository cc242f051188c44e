// Package world is a level come alive: its grid, its doors and push walls as they move, its sprites and lamps, and what
// blocks what. It has no rules and no pictures: package play moves a world, and package render draws one.
//
// Lengths are in world units, [dda.TileSize] to a tile.
package world

import (
	"image"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// A World is the state of a level at one moment. It never changes its level.
// Any number of threads may read it while none changes it.
type World struct {
	Level *level.Level
	// Grid has each cell's [level.TileID] as its kind's ID. Walls are solid; doors and moving push walls are marked.
	Grid *dda.Grid
	// Tiles is indexed by the IDs in Grid.
	Tiles []Tile
	// Time is the seconds that animations have run.
	Time float64

	doors    map[dda.Cell]float64
	pushes   map[dda.Cell]push
	segments []level.Segment // as they were filed, to tell when the level's have changed
	// segmentPictures is indexed by dda.SegmentID.
	segmentPictures []Picture

	lamps    []Lamp
	sprites  spriteIndex
	pictures pictureNames
	log      changeLog
}

// A Tile is a kind of cell, with its heights in world units.
type Tile struct {
	Spec           level.Tile
	Floor, Ceiling float64

	kind dda.Kind
	// sheets are the pictures of a door, or of a push wall's faces.
	sheets [dda.Faces]Picture
}

// Face returns the name of the texture on one face of a wall.
func (t *Tile) Face(f dda.Face) string {
	if name := [...]string{t.Spec.West, t.Spec.East, t.Spec.North, t.Spec.South}[f]; name != "" {
		return name
	}
	return t.Spec.Wall
}

// New returns the world at the start of a level: doors shut, and sprite i showing thing i.
func New(l *level.Level) *World {
	w := &World{Level: l, doors: map[dda.Cell]float64{}, pushes: map[dda.Cell]push{}}
	w.Update(image.Rectangle{})
	return w
}

// Update catches up with edits to the level, which may have changed anything, but of the map only the given cells or
// its size. It reads only those cells and the level's lists. Sprites and lamps go back to the level's, doors and push
// walls too if the size has changed.
func (w *World) Update(cells image.Rectangle) {
	m := &w.Level.Map
	whole := image.Rect(0, 0, m.Width, m.Height)
	if w.Grid == nil || w.Bounds() != whole {
		w.Grid, w.segments, w.sprites = dda.NewGrid(m.Width, m.Height), nil, newSpriteIndex(m.Width, m.Height)
		cells = whole
		clear(w.doors)
		clear(w.pushes)
		w.log.forget()
	}
	if w.readTiles() {
		cells = whole
	}
	w.readCells(cells.Intersect(whole))
	w.readSegments()
	w.Grid.Survey()
	w.readLights()
	w.readThings()
}

// Bounds returns the rectangle of the map's cells.
func (w *World) Bounds() image.Rectangle {
	width, height := w.Grid.Size()
	return image.Rect(0, 0, width, height)
}

// TileAt returns the tile of any cell. Beyond the map it is that of the nearest cell on it.
func (w *World) TileAt(c dda.Cell) *Tile {
	width, height := w.Grid.Size()
	return &w.Tiles[w.Grid.At(dda.Cell{X: min(max(c.X, 0), width-1), Y: min(max(c.Y, 0), height-1)}).ID()]
}

// IsSolid reports whether a cell is now a wall, or is beyond the map.
func (w *World) IsSolid(c dda.Cell) bool {
	kind := w.Grid.At(c)
	return kind.IsSolid() || kind == dda.Outside
}

// CameraAt returns the camera of someone who stands at a pose, which is in tiles as files have it.
func (w *World) CameraAt(p level.Pose) dda.Camera {
	position := dda.Tiles(p.X, p.Y)
	tile := w.TileAt(position.Cell())
	// Under a low beam, they stoop.
	eye := min(dda.EyeHeight, (tile.Ceiling-tile.Floor)*7/8)
	return dda.Camera{Position: position, Z: tile.Floor + eye, Angle: p.Angle}
}

// readTiles reports whether a tile's cells need to be read again.
func (w *World) readTiles() (reshaped bool) {
	tiles := make([]Tile, len(w.Level.Tiles))
	for id, spec := range w.Level.Tiles {
		t := Tile{Spec: spec, Floor: spec.FloorHeight * dda.TileSize, Ceiling: spec.CeilingHeight * dda.TileSize, kind: dda.Kind(id)}
		switch {
		case spec.Wall != "":
			t.kind |= dda.Solid
			if spec.Push {
				for f := range dda.Faces {
					t.sheets[f] = w.Picture(t.Face(f))
				}
			}
		case spec.Door != "":
			t.kind |= dda.Marked
			t.sheets[0] = w.Picture(spec.Door)
		}
		if id < len(w.Tiles) {
			old := &w.Tiles[id]
			reshaped = reshaped || old.kind != t.kind || old.Spec.Door != spec.Door || old.Spec.Axis != spec.Axis
		}
		tiles[id] = t
	}
	if !slices.Equal(tiles, w.Tiles) {
		w.Tiles = tiles
		w.log.add(Change{Tiles: true, Lamp: NoLamp})
	}
	return reshaped
}

func (w *World) readCells(cells image.Rectangle) {
	if cells.Empty() {
		return
	}
	m := &w.Level.Map
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for i, id := range m.Cells[y*m.Width:][cells.Min.X:cells.Max.X] {
			w.Grid.Set(dda.Cell{X: cells.Min.X + i, Y: y}, w.Tiles[id].kind)
		}
	}
	// A door turns to suit its neighbours.
	w.log.add(Change{Cells: cells.Inset(-1), Lamp: NoLamp})
}

func (w *World) readSegments() {
	now := w.Level.Segments
	if slices.Equal(w.segments, now) {
		return
	}
	for i := range max(len(w.segments), len(now)) {
		if i < len(now) && i < len(w.segments) && now[i] == w.segments[i] {
			continue
		}
		for _, list := range [][]level.Segment{w.segments, now} {
			if i < len(list) {
				s := segmentOf(list[i])
				w.log.add(Change{Cells: cellRect(s.From.Cell()).Union(cellRect(s.To.Cell())).Inset(-1), Lamp: NoLamp})
			}
		}
	}
	w.segments, w.segmentPictures = slices.Clone(now), w.segmentPictures[:0]
	w.Grid.ClearSegments()
	for _, s := range now {
		w.Grid.AddSegment(segmentOf(s))
		w.segmentPictures = append(w.segmentPictures, w.Picture(s.Texture))
	}
}

func segmentOf(s level.Segment) dda.Segment {
	return dda.Segment{From: dda.Tiles(s.From.X, s.From.Y), To: dda.Tiles(s.To.X, s.To.Y)}
}

func cellRect(c dda.Cell) image.Rectangle { return image.Rect(c.X, c.Y, c.X+1, c.Y+1) }

// Inside returns p moved as little as need be to lie on the map and a hair off any grid line, on the open side if it
// touches a wall. From there it is beyond doubt which cell a ray starts in.
func (w *World) Inside(p dda.Vec) dda.Vec {
	const hair = 1.0 / 4096
	within := func(v float64, cells int) (preferred, other float64) {
		if !(v > hair) { // which catches NaN too
			v = hair
		}
		v = min(v, float64(cells)*dda.TileSize-hair)
		if line := math.Round(v/dda.TileSize) * dda.TileSize; math.Abs(v-line) < hair {
			return line + math.Copysign(hair, v-line), line - math.Copysign(hair, v-line)
		}
		return v, v
	}
	width, height := w.Grid.Size()
	x, otherX := within(p.X, width)
	y, otherY := within(p.Y, height)
	for _, q := range [...]dda.Vec{{X: x, Y: y}, {X: otherX, Y: y}, {X: x, Y: otherY}, {X: otherX, Y: otherY}} {
		if !w.IsSolid(q.Cell()) {
			return q
		}
	}
	return dda.Vec{X: x, Y: y}
}
