package reach

import (
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

// A survey is a search from the start that notes all that the player gets to.
type survey struct {
	*search
	finished bool
	exits    map[world.Place]bool
	// reached has the regions, including those that end the game or send the player on.
	reached byRegion[bool]
	// acted is by the ID of a target, and fired by the index of a trigger.
	acted, fired []bool
	events       map[wiring.Event]bool

	// choices has where each choice that may be a trap has led, in the order found.
	choices []*node
	chosen  map[choice]bool
}

// A choice leads from one rest to the next.
type choice struct{ from, to situation }

func choiceOf(n *node) choice { return choice{n.rest.situation(), n.situation()} }

// newSurvey returns one that begins at the start.
func (m *model) newSurvey(h help) *survey {
	s := &survey{
		exits: map[world.Place]bool{}, events: map[wiring.Event]bool{}, chosen: map[choice]bool{},
		acted: make([]bool, len(m.targets)), fired: make([]bool, len(m.level.Triggers)),
	}
	s.search = m.newSearch(s.note)
	s.skipsDeadEnds = true
	s.wants = func(t *target) bool { return !s.acted[t.ID] }
	m.begin(h, s.add)
	return s
}

func (s *survey) note(n *node) bool {
	if n.outcome == play.Finished {
		s.finished, s.exits[world.Place{Cell: n.At.Cell(), Storey: n.Storey()}] = true, true
	}
	if n.Region != nil {
		*s.reached.of(n.Region) = true
	}
	if n.move != nil && n.move.Region != n.Region {
		*s.reached.of(n.move.Region) = true
	}
	for _, e := range n.raised {
		s.events[e] = true
	}
	for _, t := range n.fired {
		s.fired[t.Index] = true
	}
	if n.move != nil && n.move.Target != nil {
		s.acted[n.move.Target.ID] = true
	}
	if s.terrain.GaveUp { // Then no traps are looked for.
		return false
	}
	if c := choiceOf(n); (n.first != nil || n.cause != nil) && c.from != c.to && n.isAtRest() && !s.isUndone(n) && !s.chosen[c] {
		s.chosen[c], s.choices = true, append(s.choices, new(*n))
	}
	return false
}

// isUndone reports whether a choice was a mere step, which a step back undoes.
func (s *survey) isUndone(n *node) bool {
	return n.rest != nil && n.move != nil && n.move == n.first && n.move.Back && n.cause == nil && n.Region == n.move.Region &&
		!s.wiring.IsOrderSensitive(n.Region.Tag) && !s.wiring.IsOrderSensitive(n.rest.Region.Tag)
}
