package document

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// A Shape is some cells, as rectangles that may overlap or leave the map.
type Shape = iter.Seq[image.Rectangle]

// CellAt returns the cell that holds a point.
func CellAt(p level.Point) image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

// Middle returns the middle of a cell.
func Middle(cell image.Point) level.Point {
	return level.Point{X: float64(cell.X) + 0.5, Y: float64(cell.Y) + 0.5}
}

// Square returns the square of some size around a cell.
func Square(cell image.Point, size int) image.Rectangle {
	corner := cell.Sub(image.Pt(size-1, size-1).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(size, size))}
}

// Between returns the rectangle that has two cells at opposite corners.
func Between(a, b image.Point) image.Rectangle { return Square(a, 1).Union(Square(b, 1)) }

// Opposite returns the cell across the middle of a rectangle from another. For a corner, it undoes [Between].
func Opposite(cell image.Point, r image.Rectangle) image.Point {
	return r.Min.Add(r.Max).Sub(cell).Sub(image.Pt(1, 1))
}

// Box returns the cells of some rectangles.
func Box(rectangles ...image.Rectangle) Shape { return slices.Values(rectangles) }

// Outside returns the cells of one rectangle that are not in another.
func Outside(r, hole image.Rectangle) Shape {
	hole = hole.Intersect(r)
	if hole.Empty() {
		return Box(r)
	}
	return Box(
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, hole.Min.Y), image.Rect(r.Min.X, hole.Max.Y, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y), image.Rect(hole.Max.X, hole.Min.Y, r.Max.X, hole.Max.Y))
}

// Line returns the cells from one to another, under a square brush. Each shares a side with the one before, so a line
// of floor can be walked along.
func Line(from, to image.Point, thickness int) Shape {
	return func(yield func(image.Rectangle) bool) {
		size, step := Between(from, to).Size(), image.Pt(1, 1)
		if to.X < from.X {
			step.X = -1
		}
		if to.Y < from.Y {
			step.Y = -1
		}
		for x, y := 0, 0; yield(Square(from.Add(image.Pt(x*step.X, y*step.Y)), thickness)); {
			switch {
			case x == size.X-1 && y == size.Y-1:
				return
			case y == size.Y-1 || (2*x+1)*(size.Y-1) < (2*y+1)*(size.X-1): // the line meets a side before a top
				x++
			default:
				y++
			}
		}
	}
}
