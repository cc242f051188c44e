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
	// Target is what it acts on, or nil.
	Target *Target
	// Course is how it is made, or nil if it is a plain step or is made standing still.
	Course  *Course
	Seconds float64
	// Back marks a plain step that can be taken the other way too.
	Back bool
}

// IsTooLate reports whether the floor that a move from a region ends on will have risen out of reach in some seconds.
// Moves are found with each floor at its last stop, and may begin with a toe on that very floor.
func (m *Move) IsTooLate(s *wiring.State, from *Region, seconds float64) bool {
	risen := (s.Drift(m.Region.height, seconds) - max(s.Drift(from.height, seconds), 0)) * dda.TileSize
	return risen > 0 && m.To.Z+risen-(m.From.Z-m.From.lifted) > mostRise
}

// A job is one way of looking for moves from one place.
type job struct {
	place
	find func(*finder)
	// hard marks one that takes trials.
	hard bool
	// target is for [finder.findAct].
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

// A discovery stands for all the moves that are so alike that one of them will do.
type discovery struct {
	from, to *Region
	target   *Target
	// over is the first tag passed.
	over string
	// near tells steps apart that are far from each other, in case time is short. It is (0, 0) for anywhere.
	near dda.Cell
}

// Moves appends those that the player has from a region, which exists in a state.
func (t *Terrain) Moves(moves []*Move, s wiring.State, r *Region) []*Move {
	t.state = s
	if !r.surveyed {
		t.survey(r)
	}
	t.tryTricks(r)
	moves = append(moves, r.fixed...)
	for i := range r.varying {
		v := &r.varying[i]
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

// survey does a region's jobs for the first time. The easy ones come first, since what they find need not be tried.
func (t *Terrain) survey(r *Region) {
	r.surveyed = true
	for _, b := range r.borders {
		if b.leads {
			t.addJob(r, job{place: b.place(), find: (*finder).findSteps})
		}
		for _, target := range t.watchedFrom(b.place().Cell) {
			t.addJob(r, job{place: b.place(), find: (*finder).findAct, target: target})
		}
	}
	for _, b := range r.borders {
		if b.leaps {
			t.addJob(r, job{place: b.place(), find: (*finder).findLeaps, hard: true})
		}
	}
}

// putsOff reports whether a job can wait. Few levels need a leap at each height that a moving floor passes.
func (t *Terrain) putsOff(j job) bool { return j.hard && !t.triesHarder && t.state.IsPassing() }

// addJob does a job for the first time, and keeps it if it may come out otherwise in another state.
func (t *Terrain) addJob(r *Region, j job) {
	if t.putsOff(j) {
		r.varying = append(r.varying, varying{job: j})
		return
	}
	found := t.do(r, j)
	if slices.ContainsFunc(found.when, func(f fact) bool { return r.when.lacks(f.variable) }) {
		r.varying = append(r.varying, varying{j, []variant{found}})
	} else {
		r.fixed = append(r.fixed, found.moves...)
	}
}

// A finder collects the moves of one job.
type finder struct {
	*Terrain
	region *Region
	from   place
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
	*f = finder{Terrain: t, region: r, from: j.place, target: j.target, news: f.news[:0]}
	j.find(f)
	when := t.conditionSince(0)
	for _, d := range f.news {
		t.found[d] = append(t.found[d], when)
	}
	return variant{when, f.moves}
}

// knows reports whether a move like one described has been found already.
func (f *finder) knows(d discovery) bool {
	d.from = f.region
	for _, when := range f.found[d] {
		if f.holds(when) {
			f.depend(when)
			return true
		}
	}
	return slices.Contains(f.news, d)
}

func (f *finder) discover(d discovery) {
	d.from = f.region
	f.news = append(f.news, d)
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
	for _, s := range f.lookAround(f.from).steps {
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
