package ui

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"github.com/gridcast/gridcast/engine/texture"
)

// Polygon paints the inside of a closed row of points, with smooth edges.
func (c Canvas) Polygon(points []Point, color texture.Color) {
	// Cutting a shape changes how its edges round. With this margin, a small one is the same however it is clipped.
	const margin = 128
	box, mask := c.On(c.frame).Clip(c.clip.Inset(-margin)).rasterise(points)
	visible := box.Intersect(c.clip)
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		paintMask(c.span(y, visible.Min.X, visible.Max.X), mask[(y-box.Min.Y)*box.Dx()+visible.Min.X-box.Min.X:], color)
	}
}

// PolygonGlow paints the part of a [Canvas.Glow] that is inside a polygon.
func (c Canvas) PolygonGlow(points []Point, centre Point, radius float64, color texture.Color) {
	// The rasteriser is several times faster up to this size, where it can use whole numbers.
	const side = 512
	all := c.around(centre, centre, radius)
	for y := all.Min.Y; y < all.Max.Y; y += side {
		for x := all.Min.X; x < all.Max.X; x += side {
			c.Clip(image.Rect(x, y, x+side, y+side).Intersect(all)).glowInside(points, centre, radius, color)
		}
	}
}

func (c Canvas) glowInside(points []Point, centre Point, radius float64, color texture.Color) {
	box, mask := c.rasterise(points)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row, dy := c.span(y, box.Min.X, box.Max.X), float64(y)+0.5-centre.Y
		for i, cover := range mask[(y-box.Min.Y)*box.Dx():][:len(row)] {
			if cover != 0 {
				strength := fraction(glow(float64(box.Min.X+i)+0.5-centre.X, dy, radius))
				row[i] = Over(Scale(color, strength*(uint32(cover)+1)>>8), row[i])
			}
		}
	}
}

// polygonMask is the memory that polygons are rasterised in.
type polygonMask struct {
	rasteriser vector.Rasterizer
	mask       image.Alpha
	points     [2][]Point
}

// rasterise returns the pixels that a polygon may touch and, row by row, how much of each it covers.
func (c Canvas) rasterise(points []Point) (box image.Rectangle, mask []uint8) {
	low, high := Pt(math.Inf(1), math.Inf(1)), Pt(math.Inf(-1), math.Inf(-1))
	for _, p := range points {
		low, high = Pt(min(low.X, p.X), min(low.Y, p.Y)), Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	if box = c.around(low, high, 0); box.Empty() || math.IsInf(high.Sub(low).Len(), 0) {
		return image.Rectangle{}, nil
	}

	// The rasteriser walks every row that an edge crosses, and overflows far outside its bounds, so cut the shape
	// down first: four times at the left edge, turning it a quarter each time.
	m := &c.polygon
	kept, spare := m.points[0][:0], m.points[1]
	for _, p := range points {
		kept = append(kept, p.Sub(PointOf(box.Min)))
	}
	for _, edge := range [4]int{0, 0, -box.Dx(), -box.Dy()} {
		kept, spare = cutAndTurn(spare[:0], kept, float64(edge)), kept
	}
	m.points = [2][]Point{kept, spare}
	if len(kept) < 3 {
		return image.Rectangle{}, nil
	}

	m.rasteriser.Reset(box.Dx(), box.Dy())
	m.rasteriser.DrawOp = draw.Src
	m.rasteriser.MoveTo(float32(kept[0].X), float32(kept[0].Y))
	for _, p := range kept[1:] {
		m.rasteriser.LineTo(float32(p.X), float32(p.Y))
	}
	m.rasteriser.ClosePath()
	area := box.Dx() * box.Dy()
	m.mask = image.Alpha{Pix: slices.Grow(m.mask.Pix[:0], area)[:area], Stride: box.Dx(), Rect: m.rasteriser.Bounds()}
	m.rasteriser.Draw(&m.mask, m.mask.Rect, image.Opaque, image.Point{})
	return box, m.mask.Pix
}

// cutAndTurn appends the part of a polygon where X is at least edge, turned so that Y becomes X.
func cutAndTurn(out, polygon []Point, edge float64) []Point {
	for i, p := range polygon {
		next := polygon[(i+1)%len(polygon)]
		if p.X >= edge {
			out = append(out, Pt(p.Y, -p.X))
		}
		if (p.X >= edge) != (next.X >= edge) {
			out = append(out, Pt(p.Y+(next.Y-p.Y)*(edge-p.X)/(next.X-p.X), -edge))
		}
	}
	return out
}
