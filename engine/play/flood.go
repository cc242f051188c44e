package play

import (
	"github.com/gridcast/gridcast/engine/dda"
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
