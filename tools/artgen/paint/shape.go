package paint

import (
	"math"
	"slices"
)

// A Shape is a region of the plane, with the box that holds it.
type Shape struct {
	Left, Top, Right, Bottom float64
	// Depth is how far a point is inside the edge: negative outside.
	Depth func(x, y float64) float64
}

// Rect is the rectangle with its top left corner at (x, y).
func Rect(x, y, w, h float64) Shape { return RoundRect(x, y, w, h, 0) }

// RoundRect is a rectangle whose corners have a radius.
func RoundRect(x, y, w, h, radius float64) Shape {
	return Shape{x, y, x + w, y + h, func(px, py float64) float64 {
		dx, dy := math.Abs(px-x-w/2)-w/2+radius, math.Abs(py-y-h/2)-h/2+radius
		return radius - math.Hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
	}}
}

// Row is a band that runs right round the canvas, with no ends to bevel.
func (c *Canvas) Row(y, h float64) Shape {
	return Shape{0, y, c.W, y + h, func(_, py float64) float64 { return min(py-y, y+h-py) }}
}

// Column is a Row that runs from top to bottom.
func (c *Canvas) Column(x, w float64) Shape {
	return Shape{x, 0, x + w, c.H, func(px, _ float64) float64 { return min(px-x, x+w-px) }}
}

// Disc is a filled circle.
func Disc(x, y, radius float64) Shape { return Oval(x, y, radius, radius) }

// Oval is a filled ellipse with two radii.
func Oval(x, y, rx, ry float64) Shape {
	return Shape{x - rx, y - ry, x + rx, y + ry, func(px, py float64) float64 {
		return (1 - math.Hypot((px-x)/rx, (py-y)/ry)) * min(rx, ry)
	}}
}

// Arch is a rectangle topped by a half circle.
func Arch(x, y, w, h float64) Shape {
	return RoundRect(x, y, w, h+w, w/2).And(Rect(x-w, y-w, 3*w, h+w))
}

// Line is a stroke of some width through points given as x, y, x, y and so on.
func Line(width float64, xy ...float64) Shape {
	s := Shape{xy[0], xy[1], xy[0], xy[1], func(x, y float64) float64 {
		nearest := math.Inf(1)
		for i := 0; i+3 < len(xy); i += 2 {
			ax, ay, bx, by := x-xy[i], y-xy[i+1], xy[i+2]-xy[i], xy[i+3]-xy[i+1]
			t := Clamp((ax*bx+ay*by)/(bx*bx+by*by+1e-9), 0, 1)
			nearest = min(nearest, math.Hypot(ax-t*bx, ay-t*by))
		}
		return -nearest
	}}
	for i := 2; i < len(xy); i += 2 {
		s.Left, s.Right = min(s.Left, xy[i]), max(s.Right, xy[i])
		s.Top, s.Bottom = min(s.Top, xy[i+1]), max(s.Bottom, xy[i+1])
	}
	return s.Grow(width / 2)
}

// Polygon is the region inside corners given as x, y, x, y and so on.
func Polygon(xy ...float64) Shape {
	closed := slices.Concat(xy, xy[:2])
	s := Line(0, closed...)
	edge := s.Depth
	s.Depth = func(x, y float64) float64 {
		depth := edge(x, y)
		for i := 0; i < len(xy); i += 2 {
			ax, ay, bx, by := closed[i], closed[i+1], closed[i+2], closed[i+3]
			if (ay > y) != (by > y) && x < Mix(ax, bx, (y-ay)/(by-ay)) {
				depth = -depth
			}
		}
		return depth
	}
	return s
}

// Diamond is a square of some half-diagonal, standing on a corner.
func Diamond(x, y, radius float64) Shape {
	return Polygon(x, y-radius, x+radius, y, x, y+radius, x-radius, y)
}

// Star has so many points, one of them straight up.
func Star(x, y, outer, inner float64, points int) Shape {
	var xy []float64
	for i := range 2 * points {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(points))
		radius := [2]float64{outer, inner}[i%2]
		xy = append(xy, x+radius*sin, y-radius*cos)
	}
	return Polygon(xy...)
}

// Bitmap is the pixels marked # in rows of equal length, with its top left corner at (x, y).
func Bitmap(x, y float64, rows ...string) Shape {
	box := Rect(x, y, float64(len(rows[0])), float64(len(rows)))
	s := box
	s.Depth = func(px, py float64) float64 {
		if box.Depth(px, py) > 0 && rows[int(py-y)][int(px-x)] == '#' {
			return 0.5
		}
		return -0.5
	}
	return s
}

// Or is what is in either shape.
func (s Shape) Or(o Shape) Shape {
	return Shape{
		min(s.Left, o.Left), min(s.Top, o.Top), max(s.Right, o.Right), max(s.Bottom, o.Bottom),
		func(x, y float64) float64 { return max(s.Depth(x, y), o.Depth(x, y)) },
	}
}

// And is what is in both shapes.
func (s Shape) And(o Shape) Shape {
	return s.with(func(x, y float64) float64 { return min(s.Depth(x, y), o.Depth(x, y)) })
}

// Minus is what is in s but not in o.
func (s Shape) Minus(o Shape) Shape {
	return s.with(func(x, y float64) float64 { return min(s.Depth(x, y), -o.Depth(x, y)) })
}

// Where is the part of s in which a field is above a threshold.
func (s Shape) Where(f Field, threshold float64) Shape {
	const pixelsPerUnit = 10
	return s.with(func(x, y float64) float64 { return min(s.Depth(x, y), pixelsPerUnit*(f(x, y)-threshold)) })
}

// Rim is the outermost pixels of s, to some width.
func (s Shape) Rim(width float64) Shape { return s.Minus(s.Grow(-width)) }

// Grow moves the edge outward, or inward if by is negative.
func (s Shape) Grow(by float64) Shape {
	return Shape{s.Left - by, s.Top - by, s.Right + by, s.Bottom + by, func(x, y float64) float64 { return s.Depth(x, y) + by }}
}

// Rough moves the edge in and out with a field, by up to so many pixels.
func (s Shape) Rough(f Field, by float64) Shape {
	return s.Grow(by).with(func(x, y float64) float64 { return s.Depth(x, y) + by*f(x, y) })
}

// Move shifts the shape.
func (s Shape) Move(dx, dy float64) Shape {
	return Shape{s.Left + dx, s.Top + dy, s.Right + dx, s.Bottom + dy, func(x, y float64) float64 { return s.Depth(x-dx, y-dy) }}
}

// Mirrored is the shape together with its reflection in the upright line through axis.
func (s Shape) Mirrored(axis float64) Shape {
	return s.Or(Shape{2*axis - s.Right, s.Top, 2*axis - s.Left, s.Bottom, func(x, y float64) float64 { return s.Depth(2*axis-x, y) }})
}

// Centre returns the middle of the shape's box.
func (s Shape) Centre() (x, y float64) { return (s.Left + s.Right) / 2, (s.Top + s.Bottom) / 2 }

func (s Shape) with(depth func(x, y float64) float64) Shape {
	s.Depth = depth
	return s
}
