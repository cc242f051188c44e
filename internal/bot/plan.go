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

// A vigil is the wait for what an errand has set going. Meanwhile the bot goes only where it could not before.
type vigil struct {
	// until is the step at which it ends at the latest, and known what could be done when it began.
	until int
	known map[purpose]bool
	// idleSince is the step since which there has been nothing at all to do, or 0.
	idleSince int
}

func (v *vigil) isHopeless(g *play.Game) bool {
	return v.idleSince > 0 && g.Steps > v.idleSince+90*play.StepsPerSecond
}

// isStirring reports whether anything is under way that may open a way.
func (b *Bot) isStirring() bool {
	return len(b.game.Runs) > 0 || slices.ContainsFunc(b.game.Lifts, func(l play.Lift) bool { return l.IsMoving() })
}

// offers yields each errand that can be done, with the nearest spot that it can be done from.
func (b *Bot) offers(list []*errand, daring bool) iter.Seq2[*errand, *spot] {
	return func(yield func(*errand, *spot) bool) {
		start := b.chart.spotUnder(&b.game.Player)
		if start == nil {
			return
		}
		left := slices.Clone(list)
		for s := range b.around(start, daring) {
			for i := len(left) - 1; i >= 0; i-- {
				if e := left[i]; b.canDo(e, s) {
					if left = slices.Delete(left, i, i+1); !yield(e, s) {
						return
					}
				}
			}
			if len(left) == 0 || s.cost > b.horizon {
				return
			}
		}
	}
}

// plan chooses an errand, and the way to it.
func (b *Bot) plan() {
	const tryCost, farthestSupply = 1000, 45 // tiles
	g := b.game
	b.chart.catchUp()
	list := b.errands.list()
	watching := g.Steps < b.vigil.until && b.isStirring()
	if watching {
		list = slices.DeleteFunc(list, func(e *errand) bool { return b.vigil.known[e.purpose] || e.deed == ride && e.tag == g.Player.On })
	}
	// Chance breaks the rounds that it could otherwise go in for ever, as among switches that undo each other.
	handicaps, least := map[*errand]float64{}, math.Inf(1)
	for _, e := range list {
		handicaps[e] = e.bias + tryCost*float64(b.errands.tries[e.purpose])*(1+b.luck(e.purpose))
		least = min(least, handicaps[e])
	}
	best := math.Inf(1)
	b.errand, b.way = nil, nil
	for _, daring := range [...]bool{false, true} {
		b.horizon = best - least
		for e, s := range b.offers(list, daring) {
			if score := s.cost + handicaps[e]; score < best && (!e.isSupply || s.cost < farthestSupply && !daring && b.errands.tries[e.purpose] < 3) {
				best, b.errand, b.way, b.horizon = score, e, wayTo(s), min(b.horizon, score-least)
			}
		}
		if best < tryCost/4 {
			break
		}
	}

	b.replanAt, b.stalled, b.isUrgent = g.Steps+5*play.StepsPerSecond, 0, watching
	if b.errand == nil {
		b.replanAt, b.vigil.idleSince = g.Steps+play.StepsPerSecond/3, cmp.Or(b.vigil.idleSince, g.Steps)
		return
	}
	b.vigil.idleSince = 0
}

// luck returns a number from 0 to 1 that stays the same until an errand is tried again.
func (b *Bot) luck(p purpose) float64 {
	if _, drawn := b.lots[p]; !drawn {
		b.lots[p] = b.random.Float64()
	}
	return b.lots[p]
}

// finish ends the errand in hand, whether or not anything came of it.
func (b *Bot) finish() {
	e := b.errand
	b.errands.tries[e.purpose]++
	delete(b.lots, e.purpose)
	b.errand, b.way, b.replanAt = nil, nil, 0
	if e.isWired && (e.deed != ride || b.game.Steps >= b.vigil.until) {
		b.vigil.until, b.vigil.known = b.game.Steps+25*play.StepsPerSecond, b.survey
	}
}

// takeStock notes what can be done, just before an errand changes that.
func (b *Bot) takeStock() {
	b.survey = map[purpose]bool{}
	if !b.errand.isWired {
		return
	}
	b.horizon = math.Inf(1)
	for e := range b.offers(b.errands.list(), true) {
		b.survey[e.purpose] = e.deed != ride && e.deed != leave
	}
}

// canDo reports whether an errand can be done from a spot, and if so chooses its target.
func (b *Bot) canDo(e *errand, s *spot) bool {
	switch e.deed {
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
		if t := &e.targets[i]; b.reaches(e, t, s) && !slices.Contains(b.errands.vain[e.purpose], s.point) {
			e.target = *t
			return true
		}
	}
	return false
}

func (b *Bot) isPlaceFor(e *errand, s *spot) bool {
	tile := s.tile
	switch {
	case e.deed == leave:
		return tile.Exit
	case e.deed == enter && b.game.Player.On == e.tag: // It must get off before it can get on.
		return tile.Tag != e.tag
	}
	return tile.Tag == e.tag && b.errands.sites[s.floor] == e.site && (e.deed == enter || b.chart.damageOf(tile) == 0)
}

func (b *Bot) reaches(e *errand, t *target, s *spot) bool {
	const margin = 4
	w, to := b.game.World, t.at.Sub(s.place())
	switch squared := to.Dot(to); e.deed {
	case take:
		const reach = play.PickupReach - margin
		return squared < reach*reach && play.CanTake(w, s.place(), s.z, s.z+play.StandingHeight+play.JumpRise-margin, t.at, t.z-t.height/2, t.height)
	case use:
		const reach = play.UseReach + dda.TileSize/2
		return squared < reach*reach && squared > spacing*spacing && canUse(w, t, s)
	default:
		farthest, nearest := b.reach(), 0.0
		if e.deed == kill && farthest > 2*dda.TileSize {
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
