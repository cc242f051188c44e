package reach

import (
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/reach/internal/terrain"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

// The survey has a player who misses nothing, but traps catch those who do. So each choice is made again by a player with
// no gains at all. If they can still finish, or go back on the choice, anyone can. If not, their search says which gains
// they lacked, and the question is whether anyone can come to the choice without those. If nobody can, the player is
// given one of them and tries again.

// A trap is a choice after which the level cannot be finished.
type trap struct {
	// node is where the choice has led, and after the search of all that can follow it.
	*node
	after *search
	// needs is a gain with which it would have been no trap, or nil if none is known.
	needs *wiring.Variable
	// byTrigger is whether the node's cause is to blame, and not the place.
	byTrigger bool
}

// place returns where the choice is made.
func (t trap) place() world.Place {
	switch {
	case t.first == nil || !t.byTrigger:
		return world.Place{Cell: t.At.Cell(), Storey: t.Storey()}
	case t.first.Target != nil:
		return world.Place{Cell: t.first.Target.At.Cell(), Storey: t.first.Target.Storey}
	}
	return world.Place{Cell: t.first.To.At.Cell(), Storey: t.first.To.Storey()}
}

// regions returns those that the player is shut into. If that is no more than where they were, the trap is no place, and
// it has only the ground that springs it, if any does.
func (t trap) regions() []*terrain.Region {
	switch regions := t.after.regions(); {
	case !slices.Contains(regions, t.rest.situation().region):
		return regions
	case t.first != nil && t.first.Target == nil && t.first.Region.Tag != "":
		return []*terrain.Region{t.first.Region}
	}
	return nil
}

// isPartOf reports whether the trap only leads to where another does.
func (t trap) isPartOf(other trap) bool {
	return t.needs == other.needs && other.after.kept[nodeKey{situation: t.situation()}] != nil
}

// A trapFinder looks for traps, until the work comes to a limit.
type trapFinder struct {
	*survey
	limit int
	// gaveUp is whether it has.
	gaveUp bool
	// winners has gains that are enough to finish with from each of some situations.
	winners map[situation]wiring.Gains
}

// findTraps returns the traps among a survey's choices, and whether it got through them all.
func (s *survey) findTraps(limit int) (traps []trap, all bool) {
	t := trapFinder{survey: s, limit: limit, winners: map[situation]wiring.Gains{}}
	// A trigger is one trap wherever it leaves the player, and a pit is one from whichever side it is fallen into.
	// Triggers go first, since what they do may make traps of places.
	triggers, places := map[*wiring.Trigger]bool{}, map[*terrain.Region]bool{}
	for _, caused := range [...]bool{true, false} {
		for _, n := range s.choices {
			if caused != (n.cause != nil) || triggers[n.cause] || places[n.Region] || t.gaveUp || len(traps) == file.MaxProblems {
				continue
			}
			poor := *n
			poor.Gains = s.wiring.Start().Gains
			poor.State = n.Region.Needs(n.rest.situation().region.Needs(poor.State))
			found, is := t.try(poor, nil)
			if !is || slices.ContainsFunc(traps, found.isPartOf) {
				continue
			}
			traps = append(traps, found)
			if found.byTrigger {
				triggers[found.cause] = true
			} else if found.needs == nil {
				for _, r := range found.regions() {
					places[r] = true
				}
			}
		}
	}
	return traps, !t.gaveUp
}

// try looks for a player who is trapped by the choice that led to a node, with its gains and without some others.
func (t *trapFinder) try(n node, without []*wiring.Variable) (trap, bool) {
	lost := t.lostAfter(n, n.rest.situation())
	if lost == nil {
		return trap{}, false
	}
	lacked := lost.lacked()
	if victim := t.findPlayerAt(choiceOf(&n), slices.Concat(without, lacked)); victim != nil {
		return t.confirm(victim)
	}
	for _, gain := range lacked {
		if slices.Contains(without, gain) {
			continue
		}
		richer := n
		richer.Gains = n.Gains.With(gain)
		if found, is := t.try(richer, without); is || t.gaveUp {
			return found, is
		}
		// That leaves those who do without it, if there are any.
		without = append(slices.Clip(without), gain)
		if t.findPlayerAt(choiceOf(&n), without) == nil {
			break
		}
	}
	return trap{}, false
}

// confirm reports whether a player is lost by the choice that has led to a node, and was not lost before it.
func (t *trapFinder) confirm(n *node) (trap, bool) {
	found := trap{node: n, after: t.lostAfter(*n, situation{})}
	if found.after == nil || n.rest != nil && t.lostAfter(*n.rest, situation{}) != nil || t.gaveUp {
		return trap{}, false
	}
	found.byTrigger = n.cause != nil
	if found.byTrigger && n.rest != nil {
		untriggered := *n
		untriggered.State = n.rest.State
		found.byTrigger = !t.terrain.Exists(untriggered.State, n.Region) || t.lostAfter(untriggered, situation{}) == nil
	}
	for _, gain := range found.after.lacked() {
		richer := *n
		richer.Gains = n.Gains.With(gain)
		if t.canGet(gain) && t.lostAfter(richer, situation{}) == nil && !t.gaveUp {
			found.needs = gain
			break
		}
	}
	return found, true
}

// lostAfter returns the search of all that can follow a node, or nil if the player can finish or get back to a situation.
func (t *trapFinder) lostAfter(n node, back situation) *search {
	won := func(n *node) bool {
		enough, known := t.winners[n.situation()]
		return n.outcome == play.Finished || known && n.isAtRest() && n.Gains.Includes(enough)
	}
	s := t.newSearch(func(n *node) bool { return won(n) || n.situation() == back })
	n.rest = nil
	if t.terrain.Exists(n.State, n.Region) {
		s.add(n)
	} else { // A gain has opened the door that the player stood at.
		t.settle(&n, new(t.wiring.Begin(n.State)), n.Region.Tag, s.add)
	}
	t.gaveUp = !s.run(hurried, t.limit) || t.gaveUp
	if s.found == nil && !t.gaveUp {
		return s
	}
	if s.found != nil && won(s.found) {
		for on := s.found.rest; on != nil; on = on.rest {
			if enough, known := t.winners[on.situation()]; !known || on.Gains.Count() < enough.Count() {
				t.winners[on.situation()] = on.Gains
			}
		}
	}
	return nil
}

// findPlayerAt returns a player who has made a choice without some gains, or nil if nobody can.
func (t *trapFinder) findPlayerAt(c choice, without []*wiring.Variable) *node {
	s := t.newSearch(func(n *node) bool { return choiceOf(n) == c && n.isAtRest() })
	s.without = without
	t.begin(help{}, s.add)
	t.gaveUp = !s.run(familiar, t.limit) || t.gaveUp
	return s.found
}

// canGet reports whether the survey's player ever had a gain.
func (s *survey) canGet(gain *wiring.Variable) bool {
	return slices.ContainsFunc(s.order, func(e *entry) bool { return e.Gains.Has(gain) })
}
