package level

import (
	"math"

	"github.com/gridcast/gridcast/engine/file"
)

// A TileID is an index into [Level.Tiles].
type TileID uint16

// A Map says which tile is in each cell. Cell (x, y) is Cells[y*Width+x].
type Map struct {
	Width, Height int
	Cells         []TileID
}

// Contains reports whether (x, y) is a cell of the map.
func (m *Map) Contains(x, y int) bool {
	return 0 <= x && x < m.Width && 0 <= y && y < m.Height
}

// At returns the tile of a cell on the map.
func (m *Map) At(x, y int) TileID { return m.Cells[y*m.Width+x] }

// Set changes the tile of a cell on the map.
func (m *Map) Set(x, y int, tile TileID) { m.Cells[y*m.Width+x] = tile }

// row returns the cells of a row, and none for one beyond the map.
func (m *Map) row(y int) []TileID {
	if y >= m.Height {
		return nil
	}
	return m.Cells[y*m.Width:][:m.Width]
}

// resized returns a copy of the map that is cropped, or padded with [OpenTile].
func (m *Map) resized(width, height int) Map {
	resized := Map{Width: width, Height: height, Cells: make([]TileID, width*height)}
	for y := range min(height, m.Height) {
		copy(resized.row(y), m.row(y))
	}
	return resized
}

// TileAt returns the tile of a cell on the map.
func (l *Level) TileAt(x, y int) *Tile { return &l.Tiles[l.Map.At(x, y)] }

// A Cell is a column X and a row Y of the map, counted from 0.
type Cell = file.Cell

// CellOf returns the cell that holds a point.
func CellOf(x, y float64) Cell { return Cell{X: int(math.Floor(x)), Y: int(math.Floor(y))} }

// A Point is a place on the map.
type Point struct{ X, Y float64 }
