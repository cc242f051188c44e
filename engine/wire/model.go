package wire

import "github.com/gridcast/gridcast/engine/dda"

// An Edge is a straight line of a model.
type Edge struct{ From, To Vec }

// Middle returns the point half way along the edge.
func (e Edge) Middle() Vec { return e.at(0.5) }

func (e Edge) at(t float64) Vec {
	return Vec{e.From.X + (e.To.X-e.From.X)*t, e.From.Y + (e.To.Y-e.From.Y)*t, e.From.Z + (e.To.Z-e.From.Z)*t}
}

// Cube returns the edges of a cube that is centred on the origin.
func Cube(side float64) (edges [12]Edge) {
	half := side / 2
	base := dda.Box{Min: dda.Vec{X: -half, Y: -half}, Max: dda.Vec{X: half, Y: half}}
	for f := range dda.Faces {
		outline := Panel{Segment: base.Side(f), Bottom: Profile{-half, -half}, Top: Profile{half, half}}.Edges()
		copy(edges[3*f:], outline[:3]) // Its other upright belongs to the next face.
	}
	return edges
}

// A Profile is the heights of a straight edge at its two ends.
type Profile struct{ From, To float64 }

// A Panel is an upright surface that stands on a segment of the map.
type Panel struct {
	dda.Segment
	Bottom, Top Profile
}

// Edges returns the panel's top, its bottom, and the uprights at its From and To ends.
func (p Panel) Edges() [4]Edge {
	return [4]Edge{
		{Lift(p.From, p.Top.From), Lift(p.To, p.Top.To)},
		{Lift(p.From, p.Bottom.From), Lift(p.To, p.Bottom.To)},
		{Lift(p.From, p.Bottom.From), Lift(p.From, p.Top.From)},
		{Lift(p.To, p.Bottom.To), Lift(p.To, p.Top.To)},
	}
}

// Cone appends the edges of what a camera sees, out to a depth: four from its eye, and the rim of its picture, which is
// curved unless the lens is a plane.
func Cone(edges []Edge, view dda.View, depth float64) []Edge {
	const pieces = 24
	var last [2]Vec
	for i := range pieces + 1 {
		place := view.Ray(i * (view.Width - 1) / pieces).At(depth)
		for side, row := range [2]int{0, view.Height - 1} {
			corner := Lift(place, view.Z+view.Slope(row)*depth)
			if i > 0 {
				edges = append(edges, Edge{last[side], corner})
			}
			last[side] = corner
		}
		if i == 0 || i == pieces {
			eye := Lift(view.Position, view.Z)
			edges = append(edges, Edge{eye, last[0]}, Edge{eye, last[1]}, Edge{last[0], last[1]})
		}
	}
	return edges
}
