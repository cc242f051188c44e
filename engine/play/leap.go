package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// longestLeap is how many cells away, along each axis, the explorer tries to leap to. A running jump clears a gap of two.
const longestLeap = 3

// leapFrom reaches the cells that a running jump from a brink gets to.
func (x *explorer) leapFrom(from dda.Cell) {
	if x.reached(x.index(from), x.keys)&middleSpots == 0 {
		return
	}
	here := x.ground(x.index(from))
	for y := from.Y - longestLeap; y <= from.Y+longestLeap; y++ {
		first := x.index(dda.Cell{X: from.X - longestLeap, Y: y})
		for i, seen := range x.seen[first:][:2*longestLeap+1] {
			to := dda.Cell{X: from.X - longestLeap + i, Y: y}
			if seen>>x.keys&1 == 0 && here.leadsTo(x.ground(first+int32(i))) && x.isOpenBetween(from, to) {
				if p, ok := x.leap(from, to); ok {
					x.arrive(p)
				}
			}
		}
	}
}

// isOpenBetween is a quick test of whether a leap is worth trying.
func (x *explorer) isOpenBetween(from, to dda.Cell) bool {
	line := world.Line{Ray: dda.Ray{Origin: from.Center(), Dir: to.Center().Sub(from.Center())}, Range: 1}
	line.Z = max(x.w.TileAt(world.Place{Cell: from}).Floor+JumpHeight, x.w.TileAt(world.Place{Cell: to}).Floor) + world.Slack
	line.Z = min(line.Z, x.w.TileAt(world.Place{Cell: from}).Ceiling, x.w.TileAt(world.Place{Cell: to}).Ceiling)
	return x.w.Trace(line).Surface == world.Nothing
}

// leap tries one out: it runs from the middle of a cell, jumps at the edge and heads for the middle of another. It
// returns where in that cell it landed.
func (x *explorer) leap(from, to dda.Cell) (dda.Vec, bool) {
	p := Walker{Body: world.Body{Disc: world.Disc{Center: from.Center(), Radius: PlayerRadius}, Z: x.w.TileAt(world.Place{Cell: from}).Floor}}
	p.Crouch(x.w, false)
	jumped := false
	for range 2 * StepsPerSecond {
		way := to.Center().Sub(p.Center)
		velocity := way.Scale(p.TopSpeed(true) / max(way.Length(), 1))
		ahead := x.w.Room(world.Body{Disc: world.Disc{Center: p.Center.Add(velocity.Scale(2 * stepSeconds)), Radius: p.Radius}, Z: p.Z}).Floor
		if !jumped && ahead < p.Z {
			p.Jump(x.w)
			jumped = true
		}
		before := p.Center
		p.Walk(x.w, x.solids, -1, velocity)
		switch c := p.Center.Cell(); {
		case c == to:
			return p.Center, true
		case p.Center.Sub(before).Length() < world.Slack, x.w.TileAt(world.Place{Cell: c}).Spec.Exit:
			return dda.Vec{}, false
		case p.Z < x.w.TileAt(world.Place{Cell: to}).Floor-JumpHeight-world.Slack:
			return dda.Vec{}, false
		}
	}
	return dda.Vec{}, false
}
