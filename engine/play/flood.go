package play

import (
	"iter"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// Enemies do not search for the player one by one. A single flood spreads out from the player's space, through the
// openings between cells, and each of them goes downhill in it. The sound of a shot spreads in the same way.
const (
	// trailLength is the most cells that an enemy will go to get at the player, and earshot the most that a shot carries.
	trailLength = 40
	earshot     = 10

	floodSide  = 2*trailLength + 1
	floodLayer = floodSide * floodSide
)

// A Flood is the number of cells from an origin to each space around it.
type Flood struct {
	Origin dda.Vec `json:",omitzero"`
	// Space is the index of the origin's space in its column, and Step when the flood was spread.
	Space, Step int `json:",omitzero"`
	// Counts has the square of cells around the origin for the lowest space of each, then for the next, and so on.
	// It holds one more than each distance, and 0 where the flood did not get.
	Counts []uint8 `json:",omitempty"`
}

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

func (f *Flood) home() node { return node{f.Origin.Cell(), f.Space} }

// floodIndex returns where a node's count is, given the origin's cell. It is negative outside the square.
func floodIndex(home dda.Cell, n node) int {
	x, y := n.X-home.X+trailLength, n.Y-home.Y+trailLength
	if uint(x) >= floodSide || uint(y) >= floodSide {
		return -1
	}
	return n.space*floodLayer + y*floodSide + x
}

// count returns one more than the distance to a node, or 0.
func (f *Flood) count(n node) uint8 { return f.countAt(floodIndex(f.Origin.Cell(), n)) }

func (f *Flood) countAt(index int) uint8 {
	if uint(index) >= uint(len(f.Counts)) {
		return 0
	}
	return f.Counts[index]
}

func (f *Flood) setCount(index int, count uint8) {
	for index >= len(f.Counts) {
		f.Counts = append(f.Counts, make([]uint8, floodLayer)...)
	}
	f.Counts[index] = count
}

// spot returns the point that stands for a node.
func (f *Flood) spot(n node) dda.Vec {
	if n == f.home() {
		return f.Origin
	}
	return n.Center()
}

// spread floods so many cells out from the player. leads says whether a passage towards the player can be taken.
func (g *Game) spread(f *Flood, length int, leads func(passage) bool) {
	home := g.nodeAt(g.Player.Center, g.Player.Z)
	*f = Flood{g.Player.Center, home.space, g.Steps, f.Counts[:0]}
	f.setCount(floodIndex(home.Cell, home), 1)
	g.queue = append(g.queue[:0], home)
	for i := 0; i < len(g.queue); i++ {
		count := f.Counts[floodIndex(home.Cell, g.queue[i])]
		if int(count) > length {
			return
		}
		for way := range g.passages(g.queue[i]) {
			if index := floodIndex(home.Cell, way.to); f.countAt(index) == 0 && leads(way.reversed()) {
				f.setCount(index, count+1)
				g.queue = append(g.queue, way.to)
			}
		}
	}
}

// makeNoise wakes the enemies that can hear the player.
func (g *Game) makeNoise() {
	g.spread(&g.noise, earshot, func(way passage) bool {
		if door, has := g.doorIn(way.from); has && g.World.DoorOpen(door) == 0 {
			return false
		}
		return g.fence(way, way.from.Center(), g.noise.spot(way.to), g.passesShots) < min(way.ceiling, fullFence)
	})
	for _, id := range g.actives() {
		e := g.entity(id)
		if e.Doing == Asleep && e.isAlive() && !e.spec.Harmless && g.noise.count(g.nodeAt(e.Center, e.Z)) > 0 {
			g.wake(e)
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
