package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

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
	ahead := p.Center.Add(dda.Heading(p.Angle).Scale(2 * PlayerRadius))
	c, home := ahead.Cell(), p.Center.Cell()
	if p.InAir || g.Outcome != Playing || c == home || w.IsSolid(c) {
		return 0
	}
	// Measured where the cells meet, so that a slope is no ledge.
	edge := c.Box().Nearest(p.Center)
	here, next := spaceOver(w, p.Center, p.Z), w.Column(c).SpaceFor(c, edge, p.Z+crouchedEye)
	floor, nextFloor := max(here.Floor.At(home, edge), p.Z), next.Floor.At(c, edge)
	room := min(here.Ceiling.At(home, edge), next.Ceiling.At(c, edge)) - max(floor, nextFloor)
	if nextFloor-floor > JumpHeight+world.Slack || room < CrouchedHeight-world.Slack {
		return 0
	}
	if nextFloor-floor > StepHeight+world.Slack {
		h |= Ledge
	}
	if room < p.Height-world.Slack {
		h |= LowOpening
	}
	return h
}
