package play

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// HasSeen reports whether the player has been near a cell, or had it in view.
func (g *Game) HasSeen(c dda.Cell) bool { return g.World.Grid.Contains(c) && g.seen.has(c) }

// lookAround casts a fan of rays, and notes the cells that they pass. The fan is sparse, but shifts with every step.
func (g *Game) lookAround() {
	const (
		rays   = 16
		spread = 100 // degrees
		reach  = 24 * dda.TileSize
	)
	p := &g.Player
	home := p.Center.Cell()
	for i := range 9 {
		if c := (dda.Cell{X: home.X + i%3 - 1, Y: home.Y + i/3 - 1}); c == home || g.World.IsSolid(c) {
			g.see(c)
		}
	}
	_, shift := math.Modf(float64(g.step) * math.Phi)
	for i := range rays {
		ray := dda.Ray{Origin: p.Center, Dir: dda.Heading(p.Angle + spread*((float64(i)+shift)/rays-0.5))}
		end := g.trace(world.Line{Ray: ray, Range: reach, OnMap: true}, stopsSight).Distance
		var walk dda.Walk
		walk.Start(ray, home)
		for walk.Step(); walk.Distance <= end+world.Slack; walk.Step() {
			g.see(walk.Cell)
		}
	}
}

func (g *Game) see(c dda.Cell) {
	if g.World.Grid.Contains(c) {
		g.seen.add(c)
	}
}

// A Hurdle is something in the player's way that more than walking gets past.
type Hurdle uint8

// The hurdles. An opening that is both high and low is both.
const (
	Ledge Hurdle = 1 << iota
	LowOpening
)

// Hurdle returns what the player stands right in front of, or 0.
func (g *Game) Hurdle() (h Hurdle) {
	p, w := &g.Player, g.World
	ahead := p.Center.Add(dda.Heading(p.Angle).Scale(2 * PlayerRadius)).Cell()
	if p.InAir || g.Outcome != Playing || w.IsSolid(ahead) {
		return 0
	}
	next := w.TileAt(world.Place{Cell: ahead})
	rise, room := next.Floor-p.Z, headroom(w.TileAt(world.Place{Cell: p.Center.Cell()}), next)
	if rise > JumpHeight+world.Slack || room < CrouchedHeight-world.Slack {
		return 0
	}
	if rise > StepHeight+world.Slack {
		h |= Ledge
	}
	if room < p.Height-world.Slack {
		h |= LowOpening
	}
	return h
}
