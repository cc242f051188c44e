package widget

import (
	"image"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// An Icon is a line drawing on a square 16 points wide, so it is sharp at any scale. Each stroke is the x and y of
// each of its points in turn, or three numbers for a circle: x, y and radius.
type Icon [][]float64

const iconSize = 16

// The commonest icons.
var (
	IconCheck   = Icon{{3.5, 8.5, 6.5, 11.5, 12.5, 4.5}}
	IconChevron = Icon{{5, 6.5, 8, 9.5, 11, 6.5}}
	IconCross   = Icon{{4.5, 4.5, 11.5, 11.5}, {11.5, 4.5, 4.5, 11.5}}
	IconUp      = Icon{{8, 13, 8, 3}, {4, 7, 8, 3, 12, 7}}
	IconDown    = Icon{{8, 3, 8, 13}, {4, 9, 8, 13, 12, 9}}
	IconPlay    = Icon{{4.5, 3, 12.5, 8, 4.5, 13, 4.5, 3}}
	IconPlus    = Icon{{8, 3.5, 8, 12.5}, {3.5, 8, 12.5, 8}}
	IconSearch  = Icon{{7, 7, 4}, {10, 10, 13.5, 13.5}}
)

// Icon draws an icon in the middle of a rectangle.
func (c *Context) Icon(r image.Rectangle, icon Icon, color texture.Color) {
	if !r.Overlaps(c.Bounds()) {
		return
	}
	scale := c.Input.Scale
	origin, width := ui.PointOf(Centered(r, image.Pt(c.Px(iconSize), c.Px(iconSize))).Min), 1.3*scale
	for _, stroke := range icon {
		at := func(i int) ui.Point { return ui.Pt(stroke[i], stroke[i+1]).Mul(scale).Add(origin) }
		if len(stroke) == 3 {
			c.Ring(at(0), stroke[2]*scale+width/2, width, color)
			continue
		}
		for i := 2; i < len(stroke); i += 2 {
			c.Line(at(i-2), at(i), width, color)
		}
	}
}
