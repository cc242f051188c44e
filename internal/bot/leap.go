package bot

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

// leaping is a running jump from the middle of one cell to that of another. The graph tries it out with the same moves
// that the bot then makes.
type leaping struct {
	to               dda.Vec
	underWay, jumped bool
	steps            int
}

// next returns the moves of one step, and sets underWay to false when the runner is down again.
func (l *leaping) next(n *navGraph, r *play.Runner) (wish dda.Vec, jump bool) {
	const mostSteps = 3 * play.StepsPerSecond
	l.steps++
	l.underWay = l.steps < mostSteps && (!l.jumped || r.InAir)
	ahead := r.Body
	ahead.Center = ahead.Center.Add(r.Velocity.Scale(1.5 / play.StepsPerSecond))
	room := n.world.Room(ahead)
	jump = !l.jumped && (room.Floor < r.Z-play.StepHeight || n.damageOf(&n.world.Tiles[room.Under.Tile].Spec) > 0 && room.Under.Z >= r.Z)
	l.jumped = l.jumped || jump
	return steer(r, l.to, play.RunSpeed, true), jump
}

// steer returns the wish that takes a runner straight to a place at some speed, and perhaps stops it there.
func steer(r *play.Runner, to dda.Vec, speed float64, stop bool) dda.Vec {
	const braking, eagerness = 10, 3
	way := to.Sub(r.Center)
	if stop {
		speed = min(speed, braking*way.Length())
	}
	wanted := way.Scale(speed / max(way.Length(), world.Slack))
	return wanted.Add(wanted.Sub(r.Velocity).Scale(eagerness)).Scale(1 / r.TopSpeed(true))
}

// leapsFrom returns the edges over the gaps beside a spot. Only the middle of a cell has any.
func (n *navGraph) leapsFrom(s *spot) []edge {
	if s.leapt || !s.isMiddle() {
		return s.leaps
	}
	s.leapt = true
	const side = 2*longestLeap + 1
	for i := range side * side {
		to := point{s.x + (i%side-longestLeap)*pointsPerTile, s.y + (i/side-longestLeap)*pointsPerTile}
		if !n.hasGapTowards(s, to.place()) {
			continue
		}
		l, r := leaping{to: to.place(), underWay: true}, play.Runner{Walker: play.Walker{Body: bodyAt(s.place(), s.z, play.StandingHeight)}}
		for wish, jump := l.next(n, &r); l.underWay; wish, jump = l.next(n, &r) {
			before := r.Body
			r.Move(n.world, n.obstacles, -1, wish, true, jump, false)
			if r.Body == before {
				break
			}
		}
		landedNear := l.jumped && !r.InAir && r.Center.Sub(to.place()).Length() < dda.TileSize
		if z, by, ok := n.slide(r.Center, r.Z, to.place()); landedNear && ok && by == 0 && z > r.Z-play.StepHeight {
			s.leaps = append(s.leaps, edge{to, z, leapingGap})
		}
	}
	return s.leaps
}

// hasGapTowards reports whether the next cell on the way to a place is a pit, and that place itself is no part of it.
func (n *navGraph) hasGapTowards(s *spot, to dda.Vec) bool {
	way := to.Sub(s.place())
	cells := max(math.Abs(way.X), math.Abs(way.Y)) / dda.TileSize
	if cells == 0 || n.world.IsSolid(to.Cell()) {
		return false
	}
	floorAt := func(p dda.Vec) (float64, bool) {
		space := n.world.Column(p.Cell()).SpaceFor(p.Cell(), p, s.z+play.JumpHeight)
		if space == nil {
			return math.Inf(1), false
		}
		return space.Floor.At(p.Cell(), p), n.damageOf(&n.world.Tiles[space.Floor.Tile].Spec) > 0
	}
	next := s.place().Add(way.Scale(1 / cells))
	if cells == 1 { // Across a corner.
		next = s.place().Add(dda.Vec{X: way.X})
	}
	gap, burns := floorAt(next)
	landing, landingBurns := floorAt(to)
	return !landingBurns && landing <= s.z+play.JumpHeight && (burns || gap < s.z-play.StepHeight && landing > gap+play.StepHeight)
}
