package ui

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/texture"
)

// A Point is a place on a frame, finer than a pixel. The middle of the top left pixel is (0.5, 0.5).
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// PointOf returns the top left corner of a pixel.
func PointOf(p image.Point) Point { return Point{float64(p.X), float64(p.Y)} }

// Middle returns the middle of a rectangle.
func Middle(r image.Rectangle) Point { return PointOf(r.Min.Add(r.Max)).Mul(0.5) }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len returns the distance of p from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Round returns the nearest corner of a pixel.
func (p Point) Round() image.Point {
	return image.Pt(int(math.Floor(p.X+0.5)), int(math.Floor(p.Y+0.5)))
}

// Line draws a smooth line with round ends.
func (c Canvas) Line(from, to Point, width float64, color texture.Color) {
	if width < 1 {
		width, color = 1, Fade(color, width)
	}
	length := to.Sub(from).Len()
	if !(length > 0) || math.IsInf(length, 0) {
		c.Circle(from, width/2, color)
		return
	}
	along := to.Sub(from).Mul(1 / length)
	reach := width/2 + 0.5 // Pixels this far from the line get nothing.
	box := c.around(Pt(min(from.X, to.X), min(from.Y, to.Y)), Pt(max(from.X, to.X), max(from.Y, to.Y)), reach)
	slope, halfRun := along.X/along.Y, reach/math.Abs(along.Y)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := float64(y) + 0.5 - from.Y
		x0, x1 := box.Min.X, box.Max.X
		if math.Abs(along.Y) > 1e-9 {
			crossing := from.X + dy*slope + 0.5
			x0, x1 = clampToInt(crossing-halfRun, x0, x1), clampToInt(crossing+halfRun, x0, x1)
		}
		row := c.span(y, x0, x1)
		for i := range row {
			dx := float64(x0+i) + 0.5 - from.X
			distance, t := math.Abs(dx*along.Y-dy*along.X), dx*along.X+dy*along.Y
			if t < 0 {
				distance = Pt(distance, t).Len()
			} else if t > length {
				distance = Pt(distance, t-length).Len()
			}
			row[i] = Over(Fade(color, reach-distance), row[i])
		}
	}
}

// Polyline draws lines through a row of points.
func (c Canvas) Polyline(points []Point, width float64, color texture.Color) {
	for i := 1; i < len(points); i++ {
		c.Line(points[i-1], points[i], width, color)
	}
}

// Circle paints a smooth disc.
func (c Canvas) Circle(centre Point, radius float64, color texture.Color) {
	c.Ring(centre, radius, radius+1, color)
}

// Ring paints a border of some width just inside a circle.
func (c Canvas) Ring(centre Point, radius, width float64, color texture.Color) {
	outer, inner := radius+0.5, radius-width-0.5
	box := c.around(centre, centre, outer)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := float64(y) + 0.5 - centre.Y
		x0, x1 := chord(centre.X, dy, outer, box)
		hole0, hole1 := chord(centre.X, dy, inner, box)
		row := c.frame.Row(y)
		for x := x0; x < x1; x++ {
			if x == hole0 && hole0 < hole1 {
				x = hole1 - 1
				continue
			}
			distance := Pt(float64(x)+0.5-centre.X, dy).Len()
			row[x] = Over(Fade(color, min(outer-distance, distance-inner)), row[x])
		}
	}
}

// Glow paints a disc that fades from its middle to nothing at its edge.
func (c Canvas) Glow(centre Point, radius float64, color texture.Color) {
	box := c.around(centre, centre, radius)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := float64(y) + 0.5 - centre.Y
		x0, x1 := chord(centre.X, dy, radius, box)
		row := c.span(y, x0, x1)
		for i := range row {
			row[i] = Over(Fade(color, glow(float64(x0+i)+0.5-centre.X, dy, radius)), row[i])
		}
	}
}

// glow returns the strength of a glow at an offset from its middle.
func glow(dx, dy, radius float64) float64 {
	left := 1 - Pt(dx, dy).Len()/radius
	return left * math.Abs(left)
}

// FillRound paints a rectangle with round corners.
func (c Canvas) FillRound(r image.Rectangle, radius int, color texture.Color) {
	if r.Empty() {
		return
	}
	radius = max(min(radius, r.Dx()/2, r.Dy()/2), 0)
	c.corners(r, radius, radius+1, color)
	c.Fill(image.Rect(r.Min.X+radius, r.Min.Y, r.Max.X-radius, r.Min.Y+radius), color)
	c.Fill(image.Rect(r.Min.X, r.Min.Y+radius, r.Max.X, r.Max.Y-radius), color)
	c.Fill(image.Rect(r.Min.X+radius, r.Max.Y-radius, r.Max.X-radius, r.Max.Y), color)
}

// StrokeRound paints a border of some width just inside a rectangle with round corners.
func (c Canvas) StrokeRound(r image.Rectangle, radius, width int, color texture.Color) {
	if 2*width >= min(r.Dx(), r.Dy()) {
		c.FillRound(r, radius, color)
		return
	}
	if radius > 0 {
		radius = min(max(radius, width), r.Dx()/2, r.Dy()/2)
		c.corners(r, radius, width, color)
	}
	down := max(radius, width)
	c.Fill(image.Rect(r.Min.X+radius, r.Min.Y, r.Max.X-radius, r.Min.Y+width), color)
	c.Fill(image.Rect(r.Min.X+radius, r.Max.Y-width, r.Max.X-radius, r.Max.Y), color)
	c.Fill(image.Rect(r.Min.X, r.Min.Y+down, r.Min.X+width, r.Max.Y-down), color)
	c.Fill(image.Rect(r.Max.X-width, r.Min.Y+down, r.Max.X, r.Max.Y-down), color)
}

// corners paints a quarter of a ring in each corner of a rectangle.
func (c Canvas) corners(r image.Rectangle, radius, width int, color texture.Color) {
	for _, x := range [2][2]int{{r.Min.X, r.Min.X + radius}, {r.Max.X, r.Max.X - radius}} {
		for _, y := range [2][2]int{{r.Min.Y, r.Min.Y + radius}, {r.Max.Y, r.Max.Y - radius}} {
			quarter := c.Clip(image.Rect(x[0], y[0], x[1], y[1]))
			quarter.Ring(PointOf(image.Pt(x[1], y[1])), float64(radius), float64(width), color)
		}
	}
}

// around returns the pixels of the canvas that are within a margin of a box.
func (c Canvas) around(low, high Point, margin float64) image.Rectangle {
	r := c.clip
	return image.Rectangle{
		Min: image.Pt(clampToInt(low.X-margin, r.Min.X, r.Max.X), clampToInt(low.Y-margin, r.Min.Y, r.Max.Y)),
		Max: image.Pt(clampToInt(high.X+margin+1, r.Min.X, r.Max.X), clampToInt(high.Y+margin+1, r.Min.Y, r.Max.Y)),
	}.Intersect(r)
}

// chord returns the columns of box whose middles are inside a circle, on a row dy from its centre.
func chord(centreX, dy, radius float64, box image.Rectangle) (x0, x1 int) {
	if radius <= math.Abs(dy) {
		return box.Min.X, box.Min.X
	}
	half := math.Sqrt(radius*radius - dy*dy)
	return clampToInt(centreX-half+0.5, box.Min.X, box.Max.X), clampToInt(centreX+half+0.5, box.Min.X, box.Max.X)
}

// clampToInt rounds down into a range that is not negative. It is safe for huge numbers and NaN.
func clampToInt(f float64, low, high int) int {
	switch {
	case f >= float64(high):
		return high
	case f > float64(low):
		return int(f)
	}
	return low
}
