package terrain

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// A trial is given up after so many steps, or so many on the ground if it has only to go straight.
	longestTrial = 4 * play.StepsPerSecond
	longestRun   = 80
	// closeEnough is how near a free spot the player must stand to be sure of getting to it.
	closeEnough = 0.75 * spotSpacing
)

// try is [finder.simulate] for a straight course, which counts as effort.
func (f *finder) try(c Course) *Move {
	m, steps := f.simulate(c)
	f.spend(steps)
	return m
}

// simulate tries a course out with the player's own body. It returns the move that it makes, or nil, and the steps taken.
func (f *finder) simulate(c Course) (m *Move, step int) {
	f.readAround(c.Start.At.Cell())
	body, fits := f.fit(c.Start)
	if !fits || !f.spend(0) {
		return nil, 0
	}
	r, pilot := play.Runner{Walker: play.Walker{Body: body}}, Pilot{Course: c}
	cell, tag, over, firstOver, ran := r.Center.Cell(), f.region.Tag, []string(nil), 0, 0
	for step = 1; step <= longestTrial && ran <= longestRun && !pilot.IsStuck(); step++ {
		controls := pilot.Steer(f.world, &r)
		r.Move(f.world, f.solids, -1, controls.Wish, true, controls.Jump, controls.Crouch)
		if !r.InAir && c.via != nil && !c.isRandom {
			ran++
		}
		if r.Center.Cell() != cell {
			cell = r.Center.Cell()
			f.readAround(cell)
		}
		if !r.InAir {
			c.lifts = f.liftsUnder(c.lifts, r.Body)
		}
		if c.target != nil && !pilot.Acted {
			pilot.Acted = f.canAct(c.target, r.Body, r.Z+play.StandingHeight)
		}
		under := f.world.Room(r.Body).Under
		ground := f.groundOf(under)
		if r.Z > under.At(cell, r.Center)+mostRise { // A leap over a deep pit does not enter it.
			ground.Tag = ""
		}
		if ground.Tag != tag {
			if c.target != nil && !pilot.Acted && (f.wiring.IsOrderSensitive(tag) || f.wiring.IsOrderSensitive(ground.Tag)) {
				break // A teleport, say, would come first.
			}
			tag, firstOver = ground.Tag, cmp.Or(firstOver, step)
			over = append(over, ground.Tag)
		}
		isHurt := ground.Damage > f.region.Damage && !r.InAir && play.IsUnderfoot(under, r.Center, r.Z)
		if c.isRandom && over == nil && !ground.Exit && !isHurt && !r.InAir && r.Z > under.At(cell, r.Center)+world.Slack {
			f.addToehold(&c, Footing{At: r.Center, Z: r.Z, Layer: under.Layer, place: f.from}, step)
		}
		if end, ok := f.landing(&pilot, &r, under, ground.Exit); ok {
			m = c.moveTo(end, step)
			m.Region = f.regionOf(end.place)
			m.Over, m.SinceOver = over, float64(step-cmp.Or(firstOver, step))/play.StepsPerSecond
			m.Target = c.target
			return m, step
		}
		burns := isHurt && (c.isRandom || cell != c.goal.At.Cell())
		hasFallen := c.target == nil && !c.isRandom && r.Z < c.goal.Z-play.JumpHeight && r.Rise <= 0 && (r.InAir || step > longestTrial/4)
		if ground.Exit || burns || hasFallen {
			break
		}
	}
	return nil, step
}

// liftsUnder adds to a list the heights of the moving floors that a body stands on. It never writes to the one given.
func (t *Terrain) liftsUnder(lifts []*wiring.Variable, b world.Body) []*wiring.Variable {
	if t.marksAround(b.Center.Cell())&hasVariables == 0 {
		return lifts
	}
	for _, c := range around(b.Center.Cell()) {
		p := c.Box().Nearest(b.Center)
		if !t.world.Grid.Contains(c) || p.Sub(b.Center).Length() >= b.Radius {
			continue
		}
		if s := t.world.Column(c).SpaceFor(c, p, b.Z+world.Slack); s != nil && math.Abs(s.Floor.At(c, p)-b.Z) <= world.Slack {
			if v := t.heightOf(&s.Floor); v != nil && !slices.Contains(lifts, v) {
				lifts = append(slices.Clip(lifts), v)
			}
		}
	}
	return lifts
}

// moveTo returns the move that a course has made in so many steps.
func (c Course) moveTo(end Footing, steps int) *Move {
	return &Move{From: c.Start, To: end, Course: &c, Seconds: float64(steps) / play.StepsPerSecond}
}

// landing returns the footing at which a trial is over, if it is: its goal, anywhere once its target is dealt with,
// or in a region that no other move leads to if it is random.
func (f *finder) landing(p *Pilot, r *play.Runner, under *world.Flat, isExit bool) (Footing, bool) {
	cell := r.Center.Cell()
	// At the edge of a slope, a neighbour's ceiling may keep the player from going up it.
	if !isExit && !under.IsLevel() && inset(cell.Box(), play.PlayerRadius-1).Nearest(r.Center) != r.Center {
		return Footing{}, false
	}
	if p.target != nil || p.isRandom {
		stands := !r.InAir && !under.IsSteep() && math.Abs(r.Z-under.At(cell, r.Center)) <= world.Slack
		if p.target != nil && !p.Acted || !stands && !isExit {
			return Footing{}, false
		}
		here := Footing{At: r.Center, Z: r.Z, Layer: under.Layer}
		if p.target == nil && f.labels.isAllIn(*f.labelAt(place{Cell: cell, space: max(f.spaceUnder(here), 0)}), f.region) {
			return Footing{}, false
		}
		at, ok := f.standing(here, closeEnough)
		if !ok || p.target != nil {
			return at, ok
		}
		to := f.labelOf(at.place)
		return at, to == nil || to != f.region && !f.knows(discovery{to: to})
	}
	switch goal := p.goal; {
	case cell != goal.place.Cell || under.Layer != goal.Layer:
		return goal, false
	case isExit:
		return goal, true
	case r.InAir:
		return goal, false
	case goal.place.isWhole() && !under.IsSteep():
		return goal, r.Z <= under.At(cell, r.Center)+world.Slack
	case under.IsSteep():
		return goal, goal.At.Sub(r.Center).Length() < 2*closeEnough
	default:
		at := goal.place.spots.nearest(cell, r.Center)
		return f.footing(goal.place, at), at.Sub(r.Center).Length() < closeEnough
	}
}

// spaceUnder returns the index of the space that has a footing's floor, or else of that with the nearest, or -1.
func (t *Terrain) spaceUnder(f Footing) int {
	c, best, least := f.At.Cell(), -1, math.Inf(1)
	if !t.world.Grid.Contains(c) {
		return best
	}
	for i, s := range t.world.Column(c).Spaces {
		if s.Floor.Layer == f.Layer && !s.Roof {
			return i
		}
		if off := math.Abs(s.Floor.At(c, f.At) - f.Z); off < least && !s.Roof {
			best, least = i, off
		}
	}
	return best
}

// standing returns the footing of a place within some distance of where someone is, on the same floor.
func (t *Terrain) standing(at Footing, distance float64) (Footing, bool) {
	if near := t.footingsNear(at.At.Cell(), t.spaceUnder(at), at.At, distance); len(near) > 0 {
		return near[0], true
	}
	return Footing{}, false
}

// footingsNear returns a footing in each place of one space that is whole, or comes within some distance of a point.
func (t *Terrain) footingsNear(c dda.Cell, space int, p dda.Vec, distance float64) (near []Footing) {
	if space < 0 {
		return nil
	}
	var few [4]place
	for _, q := range t.placesIn(few[:0], c, space) {
		if f := t.footingNear(q, p); q.isWhole() || f.At.Sub(p).Length() <= distance {
			near = append(near, f)
		}
	}
	return near
}
