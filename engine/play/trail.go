package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// Enemies do not search for the player one by one. A single flood spreads out from the player's cell, and each of them
// walks downhill in it. The sound of a shot spreads in the same way.
const (
	// trailLength is the most cells that an enemy will walk to get at the player, and earshot the most that a shot carries.
	trailLength = 40
	earshot     = 10
	// trailLife is the steps for which a trail is good while the player keeps to one cell, since doors open and shut.
	trailLife = 30
)

// A flood is the number of cells from an origin to each cell around it.
type flood struct {
	origin dda.Vec
	home   dda.Cell
	length int
	// step is when it was last spread.
	step int
	// counts is the square of cells around home. It holds one more than each distance, and 0 where the flood did not get.
	counts []uint8
	queue  []dda.Cell
}

func newFlood(length int) flood {
	side := 2*length + 1
	return flood{length: length, step: -trailLife, counts: make([]uint8, side*side), queue: make([]dda.Cell, 0, side*side)}
}

func (f *flood) index(c dda.Cell) int {
	return (c.Y-f.home.Y+f.length)*(2*f.length+1) + c.X - f.home.X + f.length
}

// count returns one more than the distance to a cell, or 0.
func (f *flood) count(c dda.Cell) uint8 {
	if max(c.X-f.home.X, f.home.X-c.X, c.Y-f.home.Y, f.home.Y-c.Y) > f.length {
		return 0
	}
	return f.counts[f.index(c)]
}

// spot returns the point that stands for a cell.
func (f *flood) spot(c dda.Cell) dda.Vec {
	if c == f.home {
		return f.origin
	}
	return c.Center()
}

// spread floods out from the player. leads says whether one can get from an open cell to its neighbour nearer the player.
func (f *flood) spread(g *Game, leads func(g *Game, from, to dda.Cell) bool) {
	f.origin, f.home, f.step = g.Player.Center, g.Player.Center.Cell(), g.step
	clear(f.counts)
	f.counts[f.index(f.home)], f.queue = 1, append(f.queue[:0], f.home)
	for i := 0; i < len(f.queue); i++ {
		c := f.queue[i]
		count := f.counts[f.index(c)]
		if int(count) > f.length {
			return
		}
		for face := range dda.Faces {
			if next := c.Beyond(face); f.counts[f.index(next)] == 0 && !g.World.IsSolid(next) && leads(g, next, c) {
				f.counts[f.index(next)], f.queue = count+1, append(f.queue, next)
			}
		}
	}
}

// makeNoise wakes the enemies that can hear the player.
func (g *Game) makeNoise() {
	g.noise.spread(g, (*Game).carriesSound)
	for i := range g.enemies {
		if e := &g.enemies[i]; e.state == asleep && g.noise.count(e.Center.Cell()) > 0 {
			g.wake(e)
		}
	}
}

func (g *Game) carriesSound(from, to dda.Cell) bool {
	w := g.World
	if w.IsDoor(world.Place{Cell: from}) && w.DoorOpen(world.Place{Cell: from}) == 0 || headroom(w.TileAt(world.Place{Cell: from}), w.TileAt(world.Place{Cell: to})) <= 0 {
		return false
	}
	return !g.divided(from.Center(), g.noise.spot(to), stopsShots)
}

func (g *Game) isWalkable(from, to dda.Cell) bool { return g.canWalk(from.Center(), to) }

// canWalk reports whether an enemy can get from a point into a cell beside it, opening a door if need be.
func (g *Game) canWalk(p dda.Vec, to dda.Cell) bool {
	w := g.World
	here, there := w.TileAt(world.Place{Cell: p.Cell()}), w.TileAt(world.Place{Cell: to})
	switch {
	case there.Floor-here.Floor > StepHeight+world.Slack, headroom(here, there) < StandingHeight-world.Slack:
		return false
	case there.Spec.Key != level.NoKey && w.IsDoor(world.Place{Cell: to}) && w.DoorOpen(world.Place{Cell: to}) == 0:
		return false
	case to != g.trail.home && g.cluttered.has(to):
		return false
	}
	return !g.divided(p, g.trail.spot(to), stopsFeet)
}

// divided reports whether a segment that is so much of a barrier lies between two points in neighbouring cells.
func (g *Game) divided(a, b dda.Vec, least barrier) bool {
	w := g.World
	if !w.Grid.At(a.Cell()).HasDetail() && !w.Grid.At(b.Cell()).HasDetail() {
		return false
	}
	var few [8]world.Sheet
	for _, s := range w.Sheets(w.Sheets(few[:0], a.Cell()), b.Cell()) {
		distance, _, ok := s.Intersect(dda.Ray{Origin: a, Dir: b.Sub(a)})
		if ok && distance <= 1+world.Slack && s.ID != dda.NoSegment && barrierOf(w, s) >= least {
			return true
		}
	}
	return false
}

// headroom returns the height of the opening between two tiles.
func headroom(a, b *world.Tile) float64 { return min(a.Ceiling, b.Ceiling) - max(a.Floor, b.Floor) }

// wayToPlayer returns the direction in which an enemy should walk, and opens the doors that lie that way.
func (g *Game) wayToPlayer(e *enemy) dda.Vec {
	p, trail := &g.Player, &g.trail
	if trail.home != p.Center.Cell() || g.step >= trail.step+trailLife {
		trail.spread(g, (*Game).isWalkable)
	}
	here := e.Center.Cell()
	next, least := here, trail.count(here)
	var way dda.Vec
	for face := range dda.Faces {
		c := here.Beyond(face)
		if count := trail.count(c); count == 0 || least != 0 && count > least || !g.canWalk(e.Center, c) {
			continue
		} else if count != least {
			next, least, way = c, count, dda.Vec{}
		}
		// Of two equally good ways it takes both, which is the diagonal.
		way = way.Add(c.Center().Sub(e.Center))
	}

	for _, c := range [...]dda.Cell{here, next} {
		if g.World.IsDoor(world.Place{Cell: c}) && g.World.TileAt(world.Place{Cell: c}).Spec.Key == level.NoKey {
			g.openDoor(c)
		}
	}
	switch {
	case next == trail.home, least == 0 && g.notices(e):
		return p.Center.Sub(e.Center)
	case e.blocked, next == here && least != 0: // The trail leads from middle to middle.
		return next.Center().Sub(e.Center)
	}
	return way
}

// clutteredCells returns the cells whose middle a solid thing stands in the way of.
func clutteredCells(w *world.World, kinds []level.Kind) cellSet {
	cells := newCellSet(w.Grid.Size())
	for i, kind := range kinds {
		p := w.Sprites()[i].Position
		if c := p.Cell(); isObstacle(kind) && w.Grid.Contains(c) && p.Sub(c.Center()).Length() < ThingRadius {
			cells.add(c)
		}
	}
	return cells
}
