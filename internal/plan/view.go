package plan

import (
	"cmp"
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/internal/ui"
)

// The limits of [View.Zoom].
const (
	MinZoom = 1.0 / 64
	MaxZoom = 512
)

// A View is the part of the map that shows in a part of a frame. North is up.
type View struct {
	// Area is the pixels that it covers.
	Area image.Rectangle
	// Center is the place, in world units, that shows in the middle of Area.
	Center dda.Vec
	// Zoom is the pixels to a tile.
	Zoom float64
	// Scale is the pixels to a point, for lines and markers that keep their size; 0 means 1.
	Scale float64
}

// Fit zooms and pans so that some cells fill the area, less a margin in pixels on each side.
func (v *View) Fit(cells image.Rectangle, margin int) {
	room := v.Area.Inset(margin)
	v.setZoom(min(float64(room.Dx())/float64(max(cells.Dx(), 1)), float64(room.Dy())/float64(max(cells.Dy(), 1))))
	if v.Zoom >= texturedZoom {
		v.Zoom = math.Floor(v.Zoom) // All cells come out the same size.
	}
	middle := ui.Middle(cells)
	v.Center = dda.Tiles(middle.X, middle.Y)
}

// Pan drags the map by some pixels.
func (v *View) Pan(pixels ui.Point) {
	v.Center = v.Center.Sub(dda.Vec(pixels).Scale(dda.TileSize / v.Zoom))
}

// ZoomAt multiplies the zoom, and keeps what is at one point of the frame there.
func (v *View) ZoomAt(at ui.Point, factor float64) {
	held := v.ToWorld(at)
	v.setZoom(v.Zoom * factor)
	v.Pan(at.Sub(v.ToScreen(held)))
}

func (v *View) setZoom(zoom float64) { v.Zoom = min(max(zoom, MinZoom), MaxZoom) }

// ToScreen returns where in the frame a place on the map shows.
func (v View) ToScreen(p dda.Vec) ui.Point {
	return ui.Middle(v.Area).Add(ui.Point(p.Sub(v.Center)).Mul(v.Zoom / dda.TileSize))
}

// ToWorld returns the place on the map that shows at a point of the frame.
func (v View) ToWorld(p ui.Point) dda.Vec {
	return v.Center.Add(dda.Vec(p.Sub(ui.Middle(v.Area))).Scale(dda.TileSize / v.Zoom))
}

// Under returns the place on the map that shows in the middle of a pixel, such as the pointer's.
func (v View) Under(pixel image.Point) dda.Vec {
	// Just short of the middle, so that a cell's edge that falls exactly there goes the way that [View.Rect] rounds it.
	const middle = 0.5 - 1e-6
	return v.ToWorld(ui.PointOf(pixel).Add(ui.Pt(middle, middle)))
}

// Pixels converts a length from world units.
func (v View) Pixels(length float64) float64 { return length * v.Zoom / dda.TileSize }

// Points converts a length from points to pixels.
func (v View) Points(length float64) float64 { return length * cmp.Or(v.Scale, 1) }

// hairline returns the width of the thinnest line, in whole pixels.
func (v View) hairline() int { return max(int(v.Points(1)), 1) }

// Rect returns the pixels that a rectangle of cells covers.
func (v View) Rect(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{
		Min: v.ToScreen(dda.Cell(cells.Min).Corner()).Round(),
		Max: v.ToScreen(dda.Cell(cells.Max).Corner()).Round(),
	}
}

// CellRect returns the pixels that a cell covers.
func (v View) CellRect(c dda.Cell) image.Rectangle { return v.Rect(image.Rect(c.X, c.Y, c.X+1, c.Y+1)) }

// Cells returns the cells that show in some pixels, on the map or not.
func (v View) Cells(pixels image.Rectangle) image.Rectangle {
	first, last := v.ToWorld(ui.PointOf(pixels.Min)).Cell(), v.ToWorld(ui.PointOf(pixels.Max)).Cell()
	return image.Rect(first.X, first.Y, last.X+1, last.Y+1)
}
