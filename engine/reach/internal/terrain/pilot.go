package terrain

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

// A Course is a plan for one hard move. It begins at rest.
type Course struct {
	Start Footing
	// Before, if not nil, is the move that leads to the start, which is then in no place.
	Before *Move
	via    []dda.Vec
	goal   Footing
	style  style
	// target, if not nil, is headed for until it has been acted on. The goal is then only a direction.
	target *Target
	// isRandom marks one that has no real goal, and ends wherever it leads.
	isRandom bool
	// lifts has a variable for each floor that can move and that the player stands on, in this course or one before it.
	lifts []*wiring.Variable
}

// A style is what a pilot does at the edge of a drop.
type style uint8

const (
	run style = iota
	leap
	// creep stops short of falling.
	creep
)

// Controls are what the player holds down during one step.
type Controls struct {
	// Wish is the way to go, with a length of 1 for a full run.
	Wish         dda.Vec
	Jump, Crouch bool
}

// A Pilot steers the player along a course, in a trial or in a game.
type Pilot struct {
	Course
	// Acted is to be set once the course's target has been acted on.
	Acted bool

	// passed counts the points of via that are behind, and stalled the steps on the ground that have led nowhere.
	passed, stalled int
	hops            int
	// last is where the player was a step ago, and lastHop where they last hopped from, which is not worth trying twice.
	last, lastHop dda.Vec
}

// PilotTo returns a pilot for a plain walk. Like any, it jumps up ledges and crouches as needed.
func PilotTo(goal Footing) Pilot { return Pilot{Course: Course{goal: goal}} }

// IsStuck reports whether the pilot has given up.
func (p *Pilot) IsStuck() bool { return p.stalled > 6 }

// aim returns the point to head for, and whether it is the last.
func (p *Pilot) aim(at dda.Vec) (dda.Vec, bool) {
	for ; p.passed < len(p.via); p.passed++ {
		before, point := p.Start.At, p.via[p.passed]
		if p.passed > 0 {
			before = p.via[p.passed-1]
		}
		// A point that is nearly reached is passed, since a corner may keep the player from it.
		if p.isRandom && p.stalled > 3 {
			p.stalled = 0
		} else if point.Sub(at).Dot(unit(point.Sub(before))) > play.PlayerRadius*3/4 {
			return point, false
		}
	}
	if p.target != nil && !p.Acted {
		return p.target.At, false
	}
	return p.goal.At, true
}

// Steer returns the controls for the next step.
func (p *Pilot) Steer(w *world.World, r *play.Runner) (c Controls) {
	const (
		braking    = 9 // The speed is at most so many times the distance left.
		correction = 2 // It leans so much further against a drift.
		creeping   = dda.TileSize
	)
	aim, isLast := p.aim(r.Center)
	way, speed := aim.Sub(r.Center), float64(play.RunSpeed)
	probe := r.Body
	probe.Center = r.Center.Add(unit(way).Scale(r.Velocity.Length()/play.StepsPerSecond + 1.5))
	ahead := w.Room(probe)
	falls := ahead.Floor < r.Z-play.StepHeight/2

	switch {
	case p.style == creep && falls && !r.InAir:
		speed = 0
	case p.style == creep:
		speed = creeping
	case isLast && ahead.Floor >= p.goal.Z-play.StepHeight:
		speed = min(speed, braking*way.Length())
	}
	wanted := unit(way).Scale(speed)
	c.Wish = wanted.Add(wanted.Sub(r.Velocity).Scale(correction)).Scale(1 / r.TopSpeed(true))
	c.Wish = c.Wish.Scale(1 / max(c.Wish.Length(), 1))
	c.Crouch = ahead.Floor <= r.Z+mostRise && max(r.Z, ahead.Floor)+play.StandingHeight > ahead.Ceiling+world.Slack
	if r.InAir {
		p.last = r.Center
		return c
	}

	p.stalled++
	if r.Center.Sub(p.last).Length() > 0.3 {
		p.stalled = 0
	}
	p.last = r.Center
	burns := w.Tiles[ahead.Under.Tile].Spec.Damage > 0 && play.IsUnderfoot(ahead.Under, probe.Center, ahead.Floor) && probe.Center.Cell() != p.Start.At.Cell()
	switch {
	case p.style == leap && (falls || burns) && (p.isRandom || probe.Center.Cell() != p.goal.At.Cell()) && !p.Acted:
		c.Jump = true
	case p.stalled > 1 && p.hops < 3 && r.Center.Sub(p.lastHop).Length() > 1 && touchesHurdle(w, r.Body):
		c.Jump, p.hops, p.stalled, p.lastHop = true, p.hops+1, 0, r.Center
	}
	return c
}

// touchesHurdle reports whether a hop might get a body further: it is on a slope, or beside a ledge or a low sheet.
func touchesHurdle(w *world.World, b world.Body) bool {
	b.Radius += 2
	room := w.Room(b)
	if room.Floor > b.Z+world.Slack || !room.Under.IsLevel() {
		return true
	}
	var few [8]world.Sheet
	isLow := func(s world.Sheet) bool { return s.Top.Lowest() <= b.Z+mostRise }
	low, high := b.Cells()
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			if slices.ContainsFunc(w.Sheets(few[:0], dda.Cell{X: x, Y: y}), isLow) {
				return true
			}
		}
	}
	return false
}
