package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// trailLife is the steps for which a trail is good while the player keeps to one space, since doors open and shut.
const trailLife = 30

// trailFor returns the flood that leads those that walk, or those that fly, to the player.
func (g *Game) trailFor(flies bool) *Flood {
	trail := &g.Trail
	if flies {
		trail = &g.Flight
	}
	if len(trail.Counts) == 0 || trail.home() != g.nodeAt(g.Player.Center, g.Player.Z) || g.Steps >= trail.Step+trailLife {
		g.spread(trail, trailLength, func(way passage) bool { return g.canPass(trail, &way, way.from.Center()) })
	}
	return trail
}

// canPass reports whether an enemy on a trail can get from a point through a passage, opening a door if need be.
// For a flyer it raises the passage's floor to the top of any railing.
func (g *Game) canPass(trail *Flood, way *passage, from dda.Vec) bool {
	if way.ceiling-way.floor < StandingHeight-world.Slack || trail != &g.Flight && !g.isWalkable(*way) {
		return false
	}
	if door, has := g.doorIn(way.to); has && !g.yieldsToEnemies(door) && g.World.DoorOpen(door) == 0 {
		return false
	}
	if g.isCluttered(way.to) && way.to != trail.home() {
		return false
	}
	fence := g.fence(*way, from, trail.spot(way.to), nil)
	if fence == noFence || fence == fullFence || trail != &g.Flight {
		return fence == noFence
	}
	way.floor = max(way.floor, fence+world.Slack)
	return way.ceiling-way.floor >= StandingHeight
}

func (g *Game) isWalkable(way passage) bool {
	if way.rise > StepHeight+world.Slack {
		return false
	}
	from, to := &g.spaceOf(way.from).Floor, &g.spaceOf(way.to).Floor
	if g.isHazardous() && g.hazardOf(to) > 0 && g.hazardOf(from) == 0 {
		return false
	}
	// A steep slope is only a way down.
	heading := way.to.Center().Sub(way.from.Center())
	return !(from.IsSteep() && from.Slope.Dot(heading) >= 0 || to.IsSteep() && to.Slope.Dot(heading) >= 0)
}

func (g *Game) yieldsToEnemies(door world.Place) bool {
	spec, d := &g.World.TileAt(door).Spec, g.doorAt(door)
	return spec.Key == level.NoKey && !spec.Locked && (d == nil || d.Held == Free)
}

// isCluttered reports whether an obstacle stands in the way of a node's middle.
func (g *Game) isCluttered(n node) bool {
	if !g.cluttered.has(g.World, n.Cell) {
		return false
	}
	var few [8]int
	for _, member := range g.solids.Touching(few[:0], world.Disc{Center: n.Center()}) {
		if id := ID(member - 1); id != ThePlayer {
			if e := g.entity(id); e.spec.IsObstacle() && g.nodeAt(e.Center, e.Z) == n {
				return true
			}
		}
	}
	return false
}

// wayToPlayer returns the direction in which an enemy should go, and opens the doors that lie that way. For a flyer it
// sets the height too.
func (g *Game) wayToPlayer(e entity) dda.Vec {
	p, trail, here := &g.Player, g.trailFor(e.spec.Flies), g.nodeAt(e.Center, e.Z)
	next, way := g.downhill(trail, e, here)
	lost := trail.count(here) == 0 && next.to == here
	for _, n := range [...]node{here, next.to} {
		if door, has := g.doorIn(n); has && g.yieldsToEnemies(door) {
			g.openDoor(door)
		}
	}
	if e.spec.Flies {
		e.Altitude = max(min(p.Z+e.spec.hover, next.ceiling-e.Height), next.floor)
	}
	switch {
	case e.Z+e.Height > next.ceiling+world.Slack, e.spec.Flies && e.Z < next.floor-StepHeight:
		// It must get clear of the ledge that it is on, or under, before it can drop or rise to the opening.
		return here.Center().Sub(e.Center)
	case next.to == trail.home(), lost && g.notices(e):
		return p.Center.Sub(e.Center)
	case e.Blocked, next.to == here && !lost: // The trail leads from middle to middle.
		return next.to.Center().Sub(e.Center)
	}
	return way
}

// downhill returns a passage that leads nearer to the player, or else one that stays here, and the way to take.
func (g *Game) downhill(trail *Flood, e entity, here node) (best passage, way dda.Vec) {
	best = passage{from: here, to: here, floor: -farthest, ceiling: farthest}
	least := trail.count(here)
	for next := range g.passages(here) {
		count := trail.count(next.to)
		if count == 0 || least != 0 && count > least || !g.canPass(trail, &next, e.Center) {
			continue
		}
		toward := next.to.Center().Sub(e.Center)
		if count != least {
			best, least, way = next, count, toward
		} else if g.cutsCorner(e, best.to.Cell, next.to.Cell) {
			// Of two equally good ways it takes both, which is the diagonal.
			way = best.to.Center().Sub(e.Center).Add(toward)
		}
	}
	return best, way
}

// cutsCorner reports whether two cells beside an enemy's meet at a corner that it dares to cross. One that walks does not
// over a drop.
func (g *Game) cutsCorner(e entity, a, b dda.Cell) bool {
	if a.X == b.X || a.Y == b.Y {
		return false
	}
	home := e.Center.Cell()
	corner := dda.Cell{X: a.X + b.X - home.X, Y: a.Y + b.Y - home.Y}.Center()
	return e.spec.Flies || g.World.IsSolid(corner.Cell()) ||
		floorOver(g.World, corner, e.Z+StepHeight) >= e.Z-JumpHeight && g.hazardUnder(corner, e.Z) == 0
}
