package reach

import (
	"cmp"
	"container/heap"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/reach/internal/terrain"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
)

// A search visits the nodes that follow from those that it is given.
//
// A gain never does harm, so a node is dropped if one like it has all of its gains. Those with the most gains go first,
// so that a hundred levers are pulled in one order and not in every order.
type search struct {
	*model
	// see is shown each node that is found, even if it is then dropped, and reports whether to end the search.
	see func(*node) bool
	// wants says which of the items that change nothing are still to be taken. If nil, none is.
	wants func(*target) bool
	// without is the gains that the player must do without.
	without []*wiring.Variable
	// skipsDeadEnds is whether it is enough to have seen a node that leads nowhere.
	skipsDeadEnds bool
	// found is the node that ended the search, or nil.
	found *node
	// candidate is what see is shown, so that a node that is dropped costs no memory.
	candidate node

	kept  map[nodeKey][]*entry
	order []*entry
	queue queue
	// novelty has the most gains with which each region has been seen just after each change.
	novelty map[sighting]int
	// passed has the last gains with which each situation has been seen in which time counts.
	passed map[situation]wiring.Gains
}

// A nodeKey is shared by nodes that differ only in their gains. While time counts, so does where the player is in the
// region and where they have come from.
type nodeKey struct {
	situation
	rest situation
	cell dda.Cell
}

type sighting struct {
	region *terrain.Region
	change wiring.Change
}

// An entry is a node that was kept.
type entry struct {
	node
	tier         tier
	gains, index int
	// dropped marks one that another has outdone since.
	dropped bool
	// lacked is the gains that might have given it more moves.
	lacked []*wiring.Variable
}

// A tier says how likely a node is to lead to anything new. Where there are too many to visit, the likeliest are.
type tier uint8

const (
	novel tier = iota
	// familiar is only another combination of changes that have each been seen from the region.
	familiar
	// hurried has set off one trigger before another has come to rest, or differs from some other node only in its
	// timing or in where it has entered a hazard.
	hurried
)

func (m *model) newSearch(see func(*node) bool) *search {
	return &search{model: m, see: see, kept: map[nodeKey][]*entry{}, novelty: map[sighting]int{}, passed: map[situation]wiring.Gains{}}
}

// run goes on until the work has come to a limit, or no node of a tier or a likelier one is left. It reports whether
// the search came to an end by itself.
func (s *search) run(last tier, limit int) bool {
	keep := s.keep
	for s.found == nil && len(s.queue) > 0 && s.queue[0].tier <= last {
		if s.work >= limit || s.ctx.Err() != nil {
			return false
		}
		if e := heap.Pop(&s.queue).(*entry); !e.dropped {
			s.wiring.Awaited = s.wiring.Awaited[:0]
			s.follow(&e.node, s.wants, keep)
			e.lacked = distinct(slices.Clone(s.wiring.Awaited))
		}
	}
	return true
}

func (s *search) add(n node) { s.keep(n) }

// keep adds a node, unless it is of no use, and reports whether it has.
func (s *search) keep(n node) bool {
	if s.found != nil || slices.ContainsFunc(s.without, n.Gains.Has) {
		return false
	}
	s.candidate = n
	if s.see(&s.candidate) {
		s.found = new(n)
		return false
	}
	if n.outcome != play.Playing || s.skipsDeadEnds && s.leadsNowhere(&n) {
		return false
	}
	like := nodeKey{situation: n.situation()}
	if !n.isAtRest() {
		like.rest, like.cell = n.rest.situation(), n.At.Cell()
	}
	others := s.kept[like]
	s.work += len(others) / 8
	if slices.ContainsFunc(others, func(e *entry) bool { return e.Gains.Includes(n.Gains) }) {
		return false
	}
	others = slices.DeleteFunc(others, func(e *entry) bool {
		e.dropped = n.Gains.Includes(e.Gains)
		return e.dropped
	})
	e := &entry{node: n, gains: n.Gains.Count(), index: len(s.order)}
	e.tier = s.tierOf(e)
	s.kept[like] = append(others, e)
	s.order = append(s.order, e)
	heap.Push(&s.queue, e)
	return true
}

// leadsNowhere reports whether a node has come to a dead end, and gained nothing on the way.
func (s *search) leadsNowhere(n *node) bool {
	return n.UnderWay() == 0 && n.rest != nil && n.Gains == n.rest.Gains && s.terrain.IsDeadEnd(n.Region)
}

func (s *search) tierOf(e *entry) tier {
	if e.IsRacing() {
		return hurried
	}
	if !e.isAtRest() {
		if gains, known := s.passed[e.situation()]; known && gains.Includes(e.Gains) {
			return hurried
		}
		s.passed[e.situation()] = e.Gains
	}
	seen := sighting{e.Region, e.change}
	if gains, known := s.novelty[seen]; known && gains >= e.gains {
		return familiar
	}
	s.novelty[seen] = e.gains
	return novel
}

// regions returns those that the search has been in, some of them many times.
func (s *search) regions() (regions []*terrain.Region) {
	for _, e := range s.order {
		regions = append(regions, e.Region)
	}
	return regions
}

// lacked returns the gains that might have let the search go further.
func (s *search) lacked() (gains []*wiring.Variable) {
	for _, e := range s.order {
		if !e.dropped {
			gains = append(gains, e.lacked...)
		}
	}
	return distinct(gains)
}

func distinct(gains []*wiring.Variable) []*wiring.Variable {
	slices.SortFunc(gains, func(a, b *wiring.Variable) int { return a.Index - b.Index })
	return slices.Compact(gains)
}

// A queue is a heap of the entries that are yet to be followed.
type queue []*entry

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(e any)   { *q = append(*q, e.(*entry)) }

func (q queue) Less(i, j int) bool {
	a, b := q[i], q[j]
	return cmp.Or(int(a.tier)-int(b.tier), b.gains-a.gains, a.index-b.index) < 0
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
