package dda

import "math"

// TileSize is the width, depth and usual height of a cell, in world units.
const TileSize = 64

// A Vec is a point or a direction on the map.
//
// Its methods give the same result on every processor. Some would fuse a product with the sum that follows, and so round
// once where others round twice. Writing float64(a*b) + c forbids that.
type Vec struct{ X, Y float64 }

// Tiles returns the point that is at (x, y) when measured in tiles, as files and command lines do.
func Tiles(x, y float64) Vec { return Vec{x * TileSize, y * TileSize} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot returns how far w reaches along v, times the length of v.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross returns how far w reaches to the right of v, times the length of v.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Right returns v after a quarter turn clockwise.
func (v Vec) Right() Vec { return Vec{-v.Y, v.X} }

// Length returns the length of v.
func (v Vec) Length() float64 { return math.Sqrt(v.Dot(v)) }

// Cell returns the cell in which the point v lies.
func (v Vec) Cell() Cell {
	return Cell{int(math.Floor(v.X / TileSize)), int(math.Floor(v.Y / TileSize))}
}

// A Cell is a square of the grid, by column and row.
type Cell struct{ X, Y int }

// Corner returns the cell's north-west corner.
func (c Cell) Corner() Vec { return Tiles(float64(c.X), float64(c.Y)) }

// Center returns the middle of the cell.
func (c Cell) Center() Vec { return Tiles(float64(c.X)+0.5, float64(c.Y)+0.5) }

// Beyond returns the neighbour on the other side of a face.
func (c Cell) Beyond(f Face) Cell {
	switch f {
	case West:
		return Cell{c.X - 1, c.Y}
	case East:
		return Cell{c.X + 1, c.Y}
	case North:
		return Cell{c.X, c.Y - 1}
	default:
		return Cell{c.X, c.Y + 1}
	}
}

// A Face is one of a cell's four sides, named for the way it looks. A ray going east meets west faces.
type Face uint8

// The faces. To visit them all, range over Faces.
const (
	West Face = iota
	East
	North
	South
	Faces
)

// Opposite returns the face that looks the other way.
func (f Face) Opposite() Face { return f ^ 1 }

// Normal returns the direction in which the face looks.
func (f Face) Normal() Vec { return Cell{}.Beyond(f).Corner().Scale(1.0 / TileSize) }

// String returns "west", "east", "north" or "south".
func (f Face) String() string { return [...]string{"west", "east", "north", "south"}[f] }

// A Box is an upright rectangle on the map.
type Box struct{ Min, Max Vec }

// Box returns the cell's square.
func (c Cell) Box() Box { return Box{c.Corner(), c.Corner().Add(Vec{TileSize, TileSize})} }

// Nearest returns the point in or on the box that is nearest to p.
func (b Box) Nearest(p Vec) Vec {
	return Vec{min(max(p.X, b.Min.X), b.Max.X), min(max(p.Y, b.Min.Y), b.Max.Y)}
}

// Side returns one face of the box, running from left to right for someone outside who faces it.
func (b Box) Side(f Face) Segment {
	northEast, southWest := Vec{b.Max.X, b.Min.Y}, Vec{b.Min.X, b.Max.Y}
	switch f {
	case West:
		return Segment{b.Min, southWest}
	case East:
		return Segment{b.Max, northEast}
	case North:
		return Segment{northEast, b.Min}
	default:
		return Segment{southWest, b.Max}
	}
}

// A Ray is the points Origin + distance * Dir. Distances along it are counted in lengths of Dir, which need not be 1:
// a camera picks the length that makes the distance to a wall its depth in the picture.
type Ray struct{ Origin, Dir Vec }

// At returns the point at a distance along the ray.
func (r Ray) At(distance float64) Vec { return r.Origin.Add(r.Dir.Scale(distance)) }
