// Package wire is the other way of getting a picture from a world: instead of casting a ray for each column, it takes
// the ends of each edge through a few matrices and joins them with a line. It knows nothing of pixels.
//
// Space is the map's: x runs east, y south and z up. The viewer is the map's reader, above it, so with no matrix at all
// x is to the right, y is down the page and z comes towards the eye. A picture is made by turning the model under that
// fixed eye, and then flattening it:
//
//	wire.RotateZ(30).Then(wire.RotateX(60)).Then(wire.Perspective(4))
//
// Angles are in degrees.
package wire

import "github.com/gridcast/gridcast/engine/dda"

// A Vec is a point in space.
type Vec struct{ X, Y, Z float64 }

// Lift returns the point at some height above a place on the map.
func Lift(p dda.Vec, z float64) Vec { return Vec{p.X, p.Y, z} }

// A Matrix moves points. It is indexed by row and then column, and multiplies the column (x, y, z, 1) into
// (x, y, z, w). The point that this stands for is (x/w, y/w, z/w), and that division is what makes far things small.
type Matrix [4][4]float64

// Identity returns the matrix that moves nothing.
func Identity() Matrix { return Scale(1) }

// Scale returns the matrix that makes everything k times as large.
func Scale(k float64) Matrix {
	return Matrix{
		{k, 0, 0, 0},
		{0, k, 0, 0},
		{0, 0, k, 0},
		{0, 0, 0, 1},
	}
}

// Translate returns the matrix that adds an offset.
func Translate(x, y, z float64) Matrix {
	return Matrix{
		{1, 0, 0, x},
		{0, 1, 0, y},
		{0, 0, 1, z},
		{0, 0, 0, 1},
	}
}

// RotateX returns the matrix that turns y towards z, which tips the top of the page away from the viewer.
func RotateX(degrees float64) Matrix {
	cos, sin := cosSin(degrees)
	return Matrix{
		{1, 0, 0, 0},
		{0, cos, -sin, 0},
		{0, sin, cos, 0},
		{0, 0, 0, 1},
	}
}

// RotateY returns the matrix that turns z towards x, which tips the right of the page away from the viewer.
func RotateY(degrees float64) Matrix {
	cos, sin := cosSin(degrees)
	return Matrix{
		{cos, 0, sin, 0},
		{0, 1, 0, 0},
		{-sin, 0, cos, 0},
		{0, 0, 0, 1},
	}
}

// RotateZ returns the matrix that turns x towards y, which is clockwise on the map.
func RotateZ(degrees float64) Matrix {
	cos, sin := cosSin(degrees)
	return Matrix{
		{cos, -sin, 0, 0},
		{sin, cos, 0, 0},
		{0, 0, 1, 0},
		{0, 0, 0, 1},
	}
}

func cosSin(degrees float64) (cos, sin float64) {
	heading := dda.Heading(degrees)
	return heading.X, heading.Y
}

// Orthographic returns the projection that simply forgets z, so that nothing shrinks with distance.
func Orthographic() Matrix {
	return Matrix{
		{1, 0, 0, 0},
		{0, 1, 0, 0},
		{0, 0, 0, 0},
		{0, 0, 0, 1},
	}
}

// Perspective returns the projection onto the plane z = 0 for an eye at (0, 0, distance). What is twice as far from
// the eye as that plane comes out half the size, just as a wall does in a raycaster.
func Perspective(distance float64) Matrix {
	return Matrix{
		{1, 0, 0, 0},
		{0, 1, 0, 0},
		{0, 0, 0, 0},
		{0, 0, -1 / distance, 1},
	}
}

// Then returns the matrix that does what m does, and then what next does: the product next × m.
func (m Matrix) Then(next Matrix) (product Matrix) {
	for row := range 4 {
		for column := range 4 {
			for i := range 4 {
				product[row][column] += next[row][i] * m[i][column]
			}
		}
	}
	return product
}

// Apply moves a point. With a perspective, the point must be in front of the eye; [Matrix.Project] sees to that.
func (m Matrix) Apply(p Vec) Vec {
	w := dot(&m[3], p)
	return Vec{dot(&m[0], p) / w, dot(&m[1], p) / w, dot(&m[2], p) / w}
}

// Project moves an edge, after cutting off any part that is behind the eye. It returns false if none is left.
func (m Matrix) Project(e Edge) (Edge, bool) {
	const nearest = 1.0 / 256 // The least w that is kept, since a w of 0 is level with the eye, and infinitely large.
	from, to := dot(&m[3], e.From)-nearest, dot(&m[3], e.To)-nearest
	switch {
	case from < 0 && to < 0:
		return e, false
	case from < 0:
		e.From = e.at(from / (from - to))
	case to < 0:
		e.To = e.at(from / (from - to))
	}
	e.From, e.To = m.Apply(e.From), m.Apply(e.To)
	return e, true
}

func dot(row *[4]float64, p Vec) float64 { return row[0]*p.X + row[1]*p.Y + row[2]*p.Z + row[3] }
