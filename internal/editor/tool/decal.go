package tool

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
)

// surfaceOf returns what a decal says to lie on a face.
func surfaceOf(face dda.Face) level.Surface {
	return [...]level.Surface{dda.West: level.OnWest, dda.East: level.OnEast, dda.North: level.OnNorth, dda.South: level.OnSouth}[face]
}

// faceNear returns the wall's face that a point is close to, or is nearest to from within the wall, and the middle of it.
func (ws *Workspace) faceNear(p level.Point) (face dda.Face, middle level.Point, found bool) {
	cell, nearest := document.CellAt(p), 0.3 // tiles
	isWallAt := func(cell image.Point) bool { return !cell.In(ws.Doc.Bounds()) || isWall(ws.Doc.TileAt(cell)) }
	if isWallAt(cell) {
		nearest = 1
	}
	for side := range dda.Faces {
		normal, centre := side.Normal(), document.Middle(cell)
		distance := 0.5 - normal.Dot(dda.Vec{X: p.X - centre.X, Y: p.Y - centre.Y})
		if isWallAt(image.Point(dda.Cell(cell).Beyond(side))) != isWallAt(cell) && distance < nearest {
			face = side
			middle = level.Point{X: centre.X + normal.X/2, Y: centre.Y + normal.Y/2}
			found = true
			nearest = distance
		}
	}
	if found && !isWallAt(cell) {
		face = face.Opposite()
	}
	return face, middle, found
}

// LayNear puts a decal on the wall that the pointer is at, or else on the floor.
func (ws *Workspace) LayNear(decal *level.Decal, p Pointer) {
	at := ws.Snapped(p, document.Decal)
	if decal.On != level.OnFloor {
		decal.On, decal.Angle = level.OnFloor, 270
	}
	decal.X, decal.Y = at.X, at.Y
	switch face, middle, found := ws.faceNear(p.At); {
	case !found:
	case face == dda.West || face == dda.East:
		decal.X, decal.On, decal.Angle = middle.X, surfaceOf(face), 0
	default:
		decal.Y, decal.On, decal.Angle = middle.Y, surfaceOf(face), 0
	}
}

// layOn puts a decal on a surface of the first-person view. On a floor it is the right way up as it is seen from there.
func layOn(decal *level.Decal, a Aim, grid float64) {
	grid = min(grid, 0.125)
	decal.X, decal.Y = roundTo(a.Point.X/dda.TileSize, grid), roundTo(a.Point.Y/dda.TileSize, grid)
	decal.On, decal.Angle = level.OnFloor, math.Mod(math.Round(a.Heading/90)*90+360, 360)
	if a.IsUpright() {
		decal.On, decal.Angle, decal.Z = surfaceOf(a.Face), 0, roundTo(a.Z/dda.TileSize-a.Below.Z, grid)
	}
}
