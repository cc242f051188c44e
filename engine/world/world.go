// Package world is a level come alive: its solid shape, its doors, lifts and push walls as they move, its sprites and
// lamps, and what blocks what. It has no rules and no pixels: package play moves a world, and package render draws one.
//
// Each cell is a [Column] of open spaces with solid between them. Drawing, walking, shooting and light all go by that one
// shape. space.go describes it, build.go makes it from the maps, and collide.go and trace.go ask what it stops.
//
// Lengths are in world units, [dda.TileSize] to a tile.
package world

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// A World is the state of a level at one moment. It never changes its level.
// Any number of threads may read it while none changes it.
type World struct {
	Level *level.Level
	// Grid has the index of each cell's column as its kind's ID. The ground's walls are solid, and the cells with a door,
	// a moving push wall or a slope are marked.
	Grid *dda.Grid
	// Columns and Tiles are only to be read. Tiles is indexed by [level.TileID].
	Columns []Column
	Tiles   []Tile
	// Time is the seconds that animations have run.
	Time float64
	// Revealed shows what the level hides, as an editor must. It takes effect at the next [World.Update].
	Revealed bool

	// storeys has the height of each above the ground, and usual the roof of most cells, as they were read.
	storeys   []float64
	usual     roof
	columnIDs map[stack]int
	// uses is by tile, and nil until needed. It covers the columns before indexed.
	uses    []tileUses
	indexed int

	doors  map[Place]float64
	pushes map[Place]push
	// segments is indexed by dda.SegmentID.
	segments []segment

	lamps       []Lamp
	decals      []Decal
	decalPlaces quadtree[int]
	sprites     spriteIndex
	pictures    pictureNames
	log         changeLog
}

// New returns the world at the start of a level: doors shut, sprite i showing thing i and lamp i light i.
func New(l *level.Level) *World {
	w := &World{Level: l, doors: map[Place]float64{}, pushes: map[Place]push{}, columnIDs: map[stack]int{}}
	w.Update(image.Rectangle{})
	return w
}

// Bounds returns the rectangle of the map's cells.
func (w *World) Bounds() image.Rectangle {
	width, height := w.Grid.Size()
	return image.Rect(0, 0, width, height)
}

// IsSolid reports whether a cell has no space to be in on any storey, or is beyond the map.
func (w *World) IsSolid(c dda.Cell) bool {
	kind := w.Grid.At(c)
	return kind == dda.Outside || kind.IsSolid() && w.Columns[kind.ID()].IsSolid()
}

// CameraAt returns the camera of someone who stands at a pose, which is in tiles as files have it.
func (w *World) CameraAt(p level.Pose) dda.Camera {
	position := dda.Tiles(p.X, p.Y)
	c := position.Cell()
	space := w.Column(c).SpaceOn(p.Storey)
	floor := space.Floor.At(c, position)
	// Under a low beam, they stoop.
	eye := min(dda.EyeHeight, (space.Ceiling.At(c, position)-floor)*7/8)
	return dda.Camera{Position: position, Z: floor + eye, Angle: p.Angle}
}

func (w *World) storeyZ(storey int) float64 {
	if storey == 0 {
		return 0
	}
	return w.storeys[storey-1]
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
