package document

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/level"
)

// A Turn is a way to lay a rectangle of the map down again.
type Turn uint8

// The turns.
const (
	Unturned Turn = iota
	FlipAcross
	FlipDown
	Clockwise
	Anticlockwise
)

// Size returns the size of a rectangle after the turn.
func (t Turn) Size(size image.Point) image.Point {
	if t >= Clockwise {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// point returns where a point goes, within a rectangle of some size at the origin.
func (t Turn) point(p level.Point, size image.Point) level.Point {
	fromRight, fromBottom := float64(size.X)-p.X, float64(size.Y)-p.Y
	return [...]level.Point{
		Unturned:      p,
		FlipAcross:    {X: fromRight, Y: p.Y},
		FlipDown:      {X: p.X, Y: fromBottom},
		Clockwise:     {X: fromBottom, Y: p.X},
		Anticlockwise: {X: p.Y, Y: fromRight},
	}[t]
}

func (t Turn) angle(degrees float64) float64 {
	if t == Unturned {
		return degrees
	}
	degrees = [...]float64{FlipAcross: 180 - degrees, FlipDown: -degrees, Clockwise: degrees + 90, Anticlockwise: degrees - 90}[t]
	return degrees - 360*math.Floor(degrees/360)
}

// tile turns a wall's faces, a door's axis and the slopes.
func (t Turn) tile(tile level.Tile) level.Tile {
	switch t {
	case FlipAcross:
		tile.East, tile.West = tile.West, tile.East
	case FlipDown:
		tile.North, tile.South = tile.South, tile.North
	case Clockwise:
		tile.North, tile.East, tile.South, tile.West = tile.West, tile.North, tile.East, tile.South
	case Anticlockwise:
		tile.North, tile.East, tile.South, tile.West = tile.East, tile.South, tile.West, tile.North
	}
	tile.FloorSlope, tile.CeilingSlope = t.point(tile.FloorSlope, image.Point{}), t.point(tile.CeilingSlope, image.Point{})
	if t >= Clockwise {
		tile.Axis = map[level.Axis]level.Axis{level.AxisX: level.AxisY, level.AxisY: level.AxisX}[tile.Axis]
	}
	return tile
}

// Stance returns an object's stance after turning it about its own middle.
func (t Turn) Stance(s Stance) Stance {
	middle := s.Middle()
	s = s.Moved(func(p level.Point) level.Point {
		p = t.point(level.Point{X: p.X - middle.X, Y: p.Y - middle.Y}, image.Point{})
		return level.Point{X: p.X + middle.X, Y: p.Y + middle.Y}
	})
	s.Angle = t.angle(s.Angle)
	return s
}

// carry moves the objects that are chosen from one rectangle to another, with a turn.
func (t Turn) carry(l *level.Level, from image.Rectangle, to image.Point, chosen func(Object) bool) {
	for o := range objectsOf(l) {
		if o.Class == Start && l.Start == nil || !chosen(o) {
			continue
		}
		s := stanceOf(l, o).Moved(func(p level.Point) level.Point {
			p = t.point(level.Point{X: p.X - float64(from.Min.X), Y: p.Y - float64(from.Min.Y)}, from.Size())
			return level.Point{X: p.X + float64(to.X), Y: p.Y + float64(to.Y)}
		})
		s.Angle = t.angle(s.Angle)
		place(l, o, s)
	}
}

// shiftObjects moves all of a level's objects by some cells.
func shiftObjects(l *level.Level, by image.Point) {
	Unturned.carry(l, image.Rectangle{}, by, everything)
}

func everything(Object) bool { return true }

// Piece returns a piece of a level after the turn.
func (t Turn) Piece(piece *level.Level) *level.Level {
	if t == Unturned {
		return piece
	}
	turned, from := piece.Clone(), boundsOf(piece)
	size := t.Size(from.Size())
	turned.Map.Width, turned.Map.Height = size.X, size.Y
	for y := range from.Dy() {
		for x := range from.Dx() {
			to := t.point(Middle(image.Pt(x, y)), from.Size())
			turned.Map.Set(int(to.X), int(to.Y), piece.Map.At(x, y))
		}
	}
	for i, tile := range turned.Tiles {
		turned.Tiles[i] = t.tile(tile)
	}
	t.carry(turned, from, image.Point{}, everything)
	return turned
}
