package tiled

import (
	"math"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/entity"
)

// ellipseSides is how many segments stand for an ellipse.
const ellipseSides = 16

// A vector is a place or an offset in Tiled's pixels.
type vector struct {
	X float64 `xml:"x,attr"`
	Y float64 `xml:"y,attr"`
}

func (v vector) add(w vector) vector { return vector{v.X + w.X, v.Y + w.Y} }

// locate returns where on the level a point lies that is given from the object's own origin, before it is turned.
func (o *object) locate(local vector) level.Point {
	sin, cos := math.Sincos(o.rotation() * math.Pi / 180)
	pixel := vector{o.X + local.X*cos - local.Y*sin, o.Y + local.X*sin + local.Y*cos}.add(o.layer.offset)
	m, origin := o.owner.source, o.owner.bounds.Min
	return level.Point{X: entity.Round(pixel.X/m.TileWidth - float64(origin.X)), Y: entity.Round(pixel.Y/m.TileHeight - float64(origin.Y))}
}

// centre returns the middle of the object. A tile hangs from the point that its tileset names, and the other shapes
// from their top left corner.
func (o *object) centre() level.Point {
	middle := vector{o.Width / 2, o.Height / 2}
	if o.tile.set != nil {
		alignment := o.tile.set.Alignment
		if alignment == "" || alignment == "unspecified" {
			alignment = "bottomleft"
		}
		middle.X *= side(alignment, "left", "right")
		middle.Y *= side(alignment, "top", "bottom")
		middle = middle.add(o.tile.set.Offset)
	}
	return o.locate(middle)
}

// side returns 1 if an alignment names the near side, -1 for the far one, and 0 for neither.
func side(alignment, near, far string) float64 {
	switch {
	case strings.Contains(alignment, near):
		return 1
	case strings.Contains(alignment, far):
		return -1
	}
	return 0
}

// outline returns the object's corners in order. A closed shape ends where it began.
func (o *object) outline() []vector {
	switch {
	case len(o.Polyline) > 0:
		return o.Polyline
	case len(o.Polygon) > 2:
		return append(slices.Clip(o.Polygon), o.Polygon[0])
	case len(o.Polygon) > 0:
		return o.Polygon
	case bool(o.Ellipse):
		corners := make([]vector, ellipseSides+1)
		for i := range corners {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / ellipseSides)
			corners[i] = vector{o.Width / 2 * (1 + cos), o.Height / 2 * (1 + sin)}
		}
		return corners
	}
	return []vector{{}, {o.Width, 0}, {o.Width, o.Height}, {0, o.Height}, {}}
}

// clip returns the part of a segment that lies on the map, and whether there is any.
func clip(m *level.Map, from, to level.Point) (a, b level.Point, ok bool) {
	enter, leave := 0.0, 1.0
	for _, axis := range [2][3]float64{{from.X, to.X - from.X, float64(m.Width)}, {from.Y, to.Y - from.Y, float64(m.Height)}} {
		start, length, size := axis[0], axis[1], axis[2]
		if length != 0 {
			low, high := -start/length, (size-start)/length
			enter, leave = max(enter, min(low, high)), min(leave, max(low, high))
		} else if start < 0 || start > size {
			return a, b, false
		}
	}
	at := func(t float64) level.Point {
		return level.Point{
			X: min(max(entity.Round(from.X+t*(to.X-from.X)), 0), float64(m.Width)),
			Y: min(max(entity.Round(from.Y+t*(to.Y-from.Y)), 0), float64(m.Height)),
		}
	}
	a, b = at(enter), at(leave)
	return a, b, enter < leave && a != b && !math.IsNaN(a.X+a.Y+b.X+b.Y)
}
