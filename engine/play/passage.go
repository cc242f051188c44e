package play

import (
	"iter"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A node is one space of one cell, by its index in the column.
type node struct {
	dda.Cell
	space int
}

func (g *Game) nodeAt(p dda.Vec, z float64) node {
	spaces, own := g.World.Column(p.Cell()).Spaces, spaceOver(g.World, p, z)
	for i := range spaces {
		if &spaces[i] == own {
			return node{p.Cell(), i}
		}
	}
	return node{p.Cell(), 0}
}

func (g *Game) spaceOf(n node) *world.Space { return &g.World.Column(n.Cell).Spaces[n.space] }

// A passage is the way from a node to one beside it.
type passage struct {
	from, to node
	// The gap runs from floor up to ceiling, and rise is how much higher the floor is beyond it.
	floor, ceiling, rise float64
}

func (p passage) reversed() passage { return passage{p.to, p.from, p.floor, p.ceiling, -p.rise} }

// passages yields the ways out of a node.
func (g *Game) passages(from node) iter.Seq[passage] {
	return func(yield func(passage) bool) {
		var few [8]world.Opening
		for face := range dda.Faces {
			for _, o := range g.World.Openings(few[:0], from.Cell, face) {
				if o.From == from.space && !yield(passage{from, node{from.Beyond(face), o.To}, o.Floor, o.Ceiling, o.Rise}) {
					return
				}
			}
		}
	}
}

// doorIn returns the door that stands in a node, if any does.
func (g *Game) doorIn(n node) (world.Place, bool) {
	col := g.World.Column(n.Cell)
	if !g.World.Grid.At(n.Cell).HasDetail() || n.space >= len(col.Spaces) {
		return world.Place{}, false
	}
	floor := &col.Spaces[n.space].Floor
	at := world.Place{Cell: n.Cell, Storey: floor.Storey}
	return at, g.World.IsDoor(at) && tileOf(g.World, floor) != nil
}

// The heights of a fence that is not there, and of one that nothing gets over.
const noFence, fullFence = -farthest, farthest

// fence returns the top of the segments that stand in a passage, between a point on each side. It leaves out those that
// passes picks, unless that is nil.
func (g *Game) fence(way passage, a, b dda.Vec, passes func(world.Sheet) bool) float64 {
	top, ray := float64(noFence), dda.Ray{Origin: a, Dir: b.Sub(a)}
	for _, n := range [...]node{way.from, way.to} {
		if !g.World.Grid.At(n.Cell).HasDetail() {
			continue
		}
		var few [8]world.Sheet
		for _, s := range g.World.Sheets(few[:0], n.Cell) {
			distance, _, meets := s.Intersect(ray)
			switch {
			case !meets, distance > 1+world.Slack, s.ID == dda.NoSegment, passes != nil && passes(s), !standsIn(g.World, &s, n.Cell, g.spaceOf(n)):
			case s.Railing:
				top = max(top, s.Top.At(n.Cell, ray.At(distance)))
			default:
				return fullFence
			}
		}
	}
	return top
}
