package play

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// HasSeen is [Game.HasSeenOn] for the storey that the player is on.
func (g *Game) HasSeen(c dda.Cell) bool {
	return g.HasSeenOn(world.Place{Cell: c, Storey: g.Player.Storey})
}

// HasSeenOn reports whether the player has been near a place, or had it in view.
func (g *Game) HasSeenOn(at world.Place) bool {
	return uint(at.Storey) < uint(len(g.Seen)) && cellSet(g.Seen[at.Storey]).has(g.World, at.Cell)
}

func (g *Game) see(c dda.Cell, storey int) { (*cellSet)(&g.Seen[storey]).add(g.World, c) }

// lookAround casts a fan of rays, and notes the cells that they pass. The fan is sparse, but shifts with every step.
func (g *Game) lookAround() {
	const (
		rays   = 16
		spread = 100 // degrees
	)
	p := &g.Player
	home := p.Center.Cell()
	for i := range 9 {
		c := dda.Cell{X: home.X + i%3 - 1, Y: home.Y + i/3 - 1}
		if c == home || g.World.IsSolid(c) || g.World.IsWall(world.Place{Cell: c, Storey: p.Storey}) {
			g.see(c, p.Storey)
		}
	}
	_, shift := math.Modf(float64(g.Steps) * math.Phi)
	for i := range rays {
		g.lookAlong(dda.Ray{Origin: p.Center, Dir: dda.Heading(p.Angle + float64(spread*(float64((float64(i)+shift)/rays)-0.5)))})
	}
}

// lookAlong notes the cells along a ray as seen on the player's storey, and on the storey of the floor that each shows.
func (g *Game) lookAlong(ray dda.Ray) {
	const reach = 24 * dda.TileSize
	w, p := g.World, &g.Player
	end := w.Trace(world.Line{Ray: ray, Range: reach, OnMap: true, Storey: p.Storey, Passes: g.passesSight}).Distance
	last, lastCell := spaceOver(w, p.Center, p.Z), p.Center.Cell()
	var walk dda.Walk
	walk.Start(ray, lastCell)
	for walk.Step(); walk.Distance <= end+world.Slack; walk.Step() {
		g.see(walk.Cell, p.Storey)
		if len(g.Seen) == 1 {
			continue
		}
		at := ray.At(walk.Distance)
		space := w.Column(walk.Cell).SpaceFor(walk.Cell, at, p.eyeZ())
		if space == nil || !adjoin(last, lastCell, space, walk.Cell, at) {
			return
		}
		g.see(walk.Cell, space.Floor.Storey)
		last, lastCell = space, walk.Cell
	}
}
