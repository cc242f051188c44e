package terrain

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
)

// A Move is something that the player can do from a region: go to another, act on a target, or both.
type Move struct {
	From, To Footing
	// Region is the one that it ends in.
	Region *Region
	// Over is the tags of the grounds that it passes on the way, with "" for ground that has none.
	Over []string
	// SinceOver is how many of its seconds are left when it comes to the first of those.
	SinceOver float64
	// Target is what it acts on, or nil.
	Target *Target
	// Course is how it is made, or nil if it is a plain step or is made standing still.
	Course  *Course
	Seconds float64
	// Back marks a plain step that can be taken the other way too.
	Back bool
}

// IsTooLate reports whether a move from a region fails if it ends in some seconds, because floors have moved by then.
// Moves are found with each floor at its last stop, and may begin with a toe on the very floor that they end on.
func (m *Move) IsTooLate(s *wiring.State, from *Region, seconds float64) bool {
	if c := m.Course; c != nil {
		for _, v := range c.lifts {
			// A straight course is quick to leave its first floor. A random one may dawdle there, or come back.
			if isAtAnEnd := !c.isRandom && (v == from.height || v == m.Region.height); !isAtAnEnd && s.Drift(v, seconds) != 0 {
				return true
			}
		}
	}
	// A floor that rises carries the player to the last moment, and one that sinks is left at the first.
	carried := max(s.Drift(from.height, seconds), s.Drift(from.height, seconds-m.Seconds))
	risen := (s.Drift(m.Region.height, seconds) - carried) * dda.TileSize
	return risen > 0 && m.To.Z+risen-(m.From.Z-m.From.lifted) > mostRise
}

// A job is one way of looking for moves from one place.
type job struct {
	place
	find func(*finder)
	// hard marks one that takes trials.
	hard bool
	// ways is for [finder.findSteps], and target for [finder.findAct].
	ways   ways
	target *Target
}

// varying is what a job has found, for each way that its surroundings have been.
type varying struct {
	job
	variants []variant
}

type variant struct {
	when  condition
	moves []*Move
}

// A repertoire is some of the moves of a region.
type repertoire struct {
	// fixed are those that it always has, and varying the rest.
	fixed    []*Move
	varying  []varying
	surveyed bool
}

// Acts appends the moves that the player can make standing still in a region, which exists in a state.
func (t *Terrain) Acts(moves []*Move, s wiring.State, r *Region) []*Move {
	t.state = s
	if r.acts == nil {
		return moves
	}
	if !r.acts.surveyed {
		r.acts.surveyed = true
		for _, b := range r.borders {
			for _, target := range t.targetsAt(b.cell()) {
				if target.source != r {
					t.addJob(r, r.acts, job{place: t.placeOf(b, r), find: (*finder).findAct, target: target})
				}
			}
		}
	}
	return t.recall(moves, r, r.acts)
}

// Moves appends the others.
func (t *Terrain) Moves(moves []*Move, s wiring.State, r *Region) []*Move {
	t.state = s
	if !r.moves.surveyed {
		r.moves.surveyed = true
		// Steps come first, since what they find need not be tried.
		t.survey(r, anyStep, job{find: (*finder).findSteps})
		t.survey(r, leaps, job{find: (*finder).findLeaps, hard: true})
	}
	t.tryTricks(r)
	return t.recall(moves, r, &r.moves)
}

// survey does a job at each of a region's borders that has any of some ways out.
func (t *Terrain) survey(r *Region, wanted ways, j job) {
	for _, b := range r.borders {
		if t.effort > mostEffort {
			return
		}
		if b.ways&wanted != 0 {
			j.place, j.ways = t.placeOf(b, r), b.ways
			t.addJob(r, &r.moves, j)
		}
	}
}

// recall appends the moves that a repertoire has in the state that was last asked about.
func (t *Terrain) recall(moves []*Move, r *Region, of *repertoire) []*Move {
	moves = append(moves, of.fixed...)
	for i := range of.varying {
		v := &of.varying[i]
		at := slices.IndexFunc(v.variants, func(known variant) bool { return t.holds(known.when) })
		if at < 0 && t.putsOff(v.job) {
			continue
		} else if at < 0 {
			at, v.variants = len(v.variants), append(v.variants, t.do(r, v.job))
		}
		moves = append(moves, v.variants[at].moves...)
	}
	return moves
}

// putsOff reports whether a job can wait. Few levels need a leap at each height that a moving floor passes.
func (t *Terrain) putsOff(j job) bool { return j.hard && !t.triesHarder && t.state.IsPassing() }

// addJob does a job for the first time, and keeps it if it may come out otherwise in another state.
func (t *Terrain) addJob(r *Region, to *repertoire, j job) {
	if t.putsOff(j) {
		to.varying = append(to.varying, varying{job: j})
	} else if found := t.do(r, j); r.when.covers(found.when) {
		to.fixed = append(to.fixed, found.moves...)
	} else {
		to.varying = push(to.varying, varying{j, []variant{found}})
	}
}

// A finder collects the moves of one job.
type finder struct {
	*Terrain
	region *Region
	from   place
	ways   ways
	target *Target
	moves  []*Move
	news   []discovery
	// toeholds are moves that leave the player with a toe on a ledge.
	toeholds []*Move
}

func (t *Terrain) do(r *Region, j job) variant {
	if !t.spend(jobEffort) {
		return variant{}
	}
	t.syncWorld()
	t.read = t.read[:0]
	f := &t.finder
	*f = finder{Terrain: t, region: r, from: j.place, ways: j.ways, target: j.target, news: f.news[:0]}
	j.find(f)
	when := t.conditionSince(0)
	f.remember(when)
	return variant{when, f.moves}
}

// keep adds a move, unless it does nothing or one like it is known.
func (f *finder) keep(m *Move) {
	d := discovery{to: m.Region, target: m.Target}
	if i := slices.IndexFunc(m.Over, func(tag string) bool { return tag != "" && tag != m.Region.Tag }); i >= 0 {
		d.over = m.Over[i]
	}
	if d != (discovery{to: f.region}) && !f.knows(d) {
		f.discover(d)
		f.moves = append(f.moves, m)
	}
}

func (f *finder) findSteps() {
	for _, s := range f.lookAround(f.from, f.ways).steps {
		to := f.regionOf(s.to)
		if to == f.region {
			continue
		}
		d := discovery{to: to}
		if burns := to.Damage > 0 || f.region.Damage > 0; burns || f.wiring.IsTimed() {
			apart := 4
			if burns {
				apart = 1
			}
			if !f.knows(d) {
				f.discover(d)
			}
			d.near = dda.Cell{X: 1 + f.from.X/apart, Y: 1 + f.from.Y/apart}
		}
		if !f.knows(d) {
			f.discover(d)
			m := &Move{Region: to, Back: s.back}
			m.From, m.To = f.crossing(f.from, s)
			m.Seconds = secondsToRun(m.To.At.Sub(m.From.At).Length())
			f.moves = append(f.moves, m)
		}
	}
}
