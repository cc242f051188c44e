package bot

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

// A waiting is the bot's wait for what a task has set going. Meanwhile the bot goes only where it could not before.
type waiting struct {
	// until is the step at which it ends at the latest, and known what could be done when it began.
	until int
	known map[taskKey]bool
	// idleSince is the step since which there has been nothing at all to do, or 0.
	idleSince int
}

func (w *waiting) isHopeless(g *play.Game) bool {
	return w.idleSince > 0 && g.Steps > w.idleSince+90*play.StepsPerSecond
}

// isAnythingMoving reports whether anything is under way that may open a way.
func (b *Bot) isAnythingMoving() bool {
	return len(b.game.Runs) > 0 || slices.ContainsFunc(b.game.Lifts, func(l play.Lift) bool { return l.IsMoving() })
}

// doable yields each task that can be done, with the nearest spot that it can be done from.
func (b *Bot) doable(list []*task, risky bool) iter.Seq2[*task, *spot] {
	return func(yield func(*task, *spot) bool) {
		start := b.graph.spotUnder(&b.game.Player)
		if start == nil {
			return
		}
		left := slices.Clone(list)
		for s := range b.around(start, risky) {
			for i := len(left) - 1; i >= 0; i-- {
				if e := left[i]; b.canDo(e, s) {
					left = slices.Delete(left, i, i+1)
					if !yield(e, s) {
						return
					}
				}
			}
			if len(left) == 0 || s.cost > b.costLimit {
				return
			}
		}
	}
}

// plan chooses a task, and the way to it.
func (b *Bot) plan() {
	const tryCost, farthestSupply = 1000, 45 // tiles
	g := b.game
	b.graph.catchUp()
	list := b.tasks.list()
	watching := g.Steps < b.waiting.until && b.isAnythingMoving()
	if watching {
		list = slices.DeleteFunc(list, func(e *task) bool { return b.waiting.known[e.taskKey] || e.goal == ride && e.tag == g.Player.On })
	}
	// Chance breaks the rounds that it could otherwise go in for ever, as among switches that undo each other.
	handicaps, least := map[*task]float64{}, math.Inf(1)
	for _, e := range list {
		handicaps[e] = e.bias + tryCost*float64(b.tasks.tries[e.taskKey])*(1+b.luck(e.taskKey))
		least = min(least, handicaps[e])
	}
	best := math.Inf(1)
	b.task, b.way = nil, nil
	for _, risky := range [...]bool{false, true} {
		b.costLimit = best - least
		for e, s := range b.doable(list, risky) {
			isWorthIt := !e.isSupply || s.cost < farthestSupply && !risky && b.tasks.tries[e.taskKey] < 3
			if score := s.cost + handicaps[e]; score < best && isWorthIt {
				best, b.task, b.way = score, e, wayTo(s)
				b.costLimit = min(b.costLimit, score-least)
			}
		}
		if best < tryCost/4 {
			break
		}
	}

	b.replanAt = g.Steps + 5*play.StepsPerSecond
	b.stalled = 0
	b.isUrgent = watching
	if b.task == nil {
		b.replanAt = g.Steps + play.StepsPerSecond/3
		b.waiting.idleSince = cmp.Or(b.waiting.idleSince, g.Steps)
		return
	}
	b.waiting.idleSince = 0
}

// luck returns a number from 0 to 1 that stays the same until a task is tried again.
func (b *Bot) luck(p taskKey) float64 {
	if _, drawn := b.luckOf[p]; !drawn {
		b.luckOf[p] = b.random.Float64()
	}
	return b.luckOf[p]
}

// finish ends the task in hand, whether or not anything came of it.
func (b *Bot) finish() {
	e := b.task
	b.tasks.tries[e.taskKey]++
	delete(b.luckOf, e.taskKey)
	b.task, b.way, b.replanAt = nil, nil, 0
	if e.firesTrigger && (e.goal != ride || b.game.Steps >= b.waiting.until) {
		b.waiting.until, b.waiting.known = b.game.Steps+25*play.StepsPerSecond, b.wasDoable
	}
}

// noteDoable notes what can be done, once for each task, just before that changes it.
func (b *Bot) noteDoable() {
	if b.notedFor == b.task {
		return
	}
	b.notedFor, b.wasDoable = b.task, map[taskKey]bool{}
	if !b.task.firesTrigger {
		return
	}
	b.costLimit = math.Inf(1)
	for e := range b.doable(b.tasks.list(), true) {
		b.wasDoable[e.taskKey] = e.goal != ride && e.goal != leave
	}
}

// canDo reports whether a task can be done from a spot, and if so chooses its target.
func (b *Bot) canDo(e *task, s *spot) bool {
	switch e.goal {
	case leave, enter, ride:
		e.target.at = s.place()
		return s.isMiddle() && !s.overhangs && b.isPlaceFor(e, s)
	case shoot, kill:
		if !s.isMiddle() {
			return false
		}
	}
	if e.aboard != "" && (s.tile.Tag != e.aboard || !s.isMiddle()) {
		return false
	}
	for i := range e.targets {
		if t := &e.targets[i]; b.reaches(e, t, s) && !slices.Contains(b.tasks.failedFrom[e.taskKey], s.point) {
			e.target = *t
			return true
		}
	}
	return false
}

func (b *Bot) isPlaceFor(e *task, s *spot) bool {
	tile := s.tile
	switch {
	case e.goal == leave:
		return tile.Exit
	case e.goal == enter && b.game.Player.On == e.tag: // It must get off before it can get on.
		return tile.Tag != e.tag
	}
	return tile.Tag == e.tag && b.tasks.sites[s.floor] == e.site && (e.goal == enter || b.graph.damageOf(tile) == 0)
}

func (b *Bot) reaches(e *task, t *target, s *spot) bool {
	const margin = 4
	w, to := b.game.World, t.at.Sub(s.place())
	switch squared := to.Dot(to); e.goal {
	case take:
		const reach = play.PickupReach - margin
		return squared < reach*reach && play.CanTake(w, s.place(), s.z, s.z+play.StandingHeight+play.JumpRise-margin, t.at, t.z-t.height/2, t.height)
	case use:
		const reach = play.UseReach + dda.TileSize/2
		return squared < reach*reach && squared > spacing*spacing && canUse(w, t, s)
	default:
		farthest, nearest := b.reach(), 0.0
		if e.goal == kill && farthest > 2*dda.TileSize {
			nearest = b.game.KindOf(e.entity).Blast * dda.TileSize
		}
		return squared < farthest*farthest && squared > nearest*nearest && b.canShoot(t, s.place(), s.eye())
	}
}

func canUse(w *world.World, t *target, s *spot) bool {
	const reach = 0.9 * play.UseReach
	to := t.at.Sub(s.place())
	if t.place == nil && t.segment == dda.NoSegment {
		return to.Length() < reach && math.Abs(t.z-s.eye()) < dda.TileSize+t.height/2 && play.CanTouch(w, s.place(), s.eye(), t.at, t.z-t.height/2)
	}
	var few [8]play.Touch
	return slices.ContainsFunc(play.Feel(few[:0], w, dda.Ray{Origin: s.place(), Dir: to.Scale(1 / to.Length())}, s.eye(), reach), func(touch play.Touch) bool {
		if t.place != nil {
			return touch.Place == *t.place
		}
		return touch.Surface == world.OnSheet && touch.Segment == t.segment
	})
}

// canShoot reports whether a shot from a place and a height would get to a target.
func (b *Bot) canShoot(t *target, from dda.Vec, z float64) bool {
	const steepest = 0.68 // The slope of the greatest pitch.
	to := t.at.Sub(from)
	if rise := math.Abs(t.z - z); rise > steepest*to.Length() && (to.Length() > dda.TileSize || rise > dda.TileSize) {
		return false
	}
	line := world.Line{Ray: dda.Ray{Origin: from, Dir: to}, Z: z, Slope: t.z - z, Range: 1, Passes: b.passesShots}
	switch {
	case t.place != nil:
		end := b.game.World.Trace(line)
		return end.Surface != world.Nothing && end.Place == *t.place
	case t.segment != dda.NoSegment:
		line.Range = 0.98
	}
	return b.game.World.Trace(line).Surface == world.Nothing
}
