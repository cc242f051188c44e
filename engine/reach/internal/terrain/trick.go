package terrain

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
)

// A straight course finds the moves that a level is built around. A player can do more: cut a corner in mid-air, jump
// from a toe on a ledge, or lean into a gap for what lies beyond it. No list of such tricks would be whole, so random
// courses are tried.
const (
	// Every place gets a few courses before any gets more. On even ground, those are all.
	fewCourses  = 20
	mostCourses = 300
	// mostTrickSteps is how many steps they may take in all.
	mostTrickSteps = 400_000
)

// TryHarder has [Terrain.Moves] look for tricks from now on: out of some regions, and towards some cells.
func (t *Terrain) TryHarder(outOf []*Region, towards []dda.Cell) {
	t.triesHarder, t.trickSteps = true, mostTrickSteps
	for _, r := range outOf {
		r.isSuspect = true
	}
	t.sought = blocksNear(t.unmappedAround(towards), &t.level.Map)
}

// tryTricks does so, once, from those of a region's borders at which they may be of use.
func (t *Terrain) tryTricks(r *Region) {
	if t.trickSteps <= 0 {
		return
	}
	var promising []place
	for _, b := range r.borders {
		if !r.isSuspect && !t.sought.has(b.cell()) {
			continue
		}
		if p := t.placeOf(b, r); t.trickSteps > 0 && t.isWorthTricks(r, p, false) {
			t.addJob(r, &r.moves, job{place: p, find: (*finder).findActsOnTheMove})
			t.addJob(r, &r.moves, job{place: p, find: func(f *finder) { f.tryRandomCourses(fewCourses) }})
			promising = append(promising, p)
		}
	}
	r.borders = nil
	for _, p := range promising {
		if t.trickSteps > 0 && t.isWorthTricks(r, p, true) {
			t.addJob(r, &r.moves, job{place: p, find: func(f *finder) { f.tryRandomCourses(mostCourses - fewCourses) }})
		}
	}
}

// isWorthTricks reports whether a place may be a trap, or is near a floor or a target that no move leads to.
// With onlyUneven, there must also be more than one ground around it, or a railing.
func (t *Terrain) isWorthTricks(r *Region, p place, onlyUneven bool) bool {
	t.syncWorld()
	t.read = t.read[:0]
	f := finder{Terrain: t, region: r, from: p}
	f.fillFlight(true, 2*mostRise)
	t.trickSteps -= len(t.flight.spaces)
	isUnknown := func(q place) bool { return q.isWhole() && t.labelOf(q) == nil }
	isUnmet := func(target *Target) bool { return !target.isMet && target.Act != Shoot }
	var few [4]place
	var far, near struct{ unmet, unknown bool }
	uneven, isCluttered := false, false
	for _, a := range t.flight.spaces {
		found := &far
		if cellsApart(p.Cell, a.Cell) == 0 {
			found = &near
		}
		found.unmet = found.unmet || slices.ContainsFunc(t.targetsAt(a.Cell), isUnmet)
		found.unknown = found.unknown || slices.ContainsFunc(t.placesIn(few[:0], a.Cell, a.space), isUnknown)
		floor := &t.spaceOf(a.place).Floor
		uneven = uneven || floor.Plane != t.spaceOf(p).Floor.Plane || t.groundOf(floor) != r.Ground || t.hasRailing(a.Cell)
		isCluttered = isCluttered || t.marks[t.index(a.Cell)]&cluttered != 0
	}
	if uneven {
		return r.isSuspect || near.unmet || near.unknown || far.unmet || far.unknown
	}
	// On even ground, the player may as well walk up close first. No trick gets past a mere door.
	return !onlyUneven && (near.unmet || isCluttered && (r.isSuspect || near.unknown))
}

func (t *Terrain) hasRailing(c dda.Cell) bool {
	return slices.ContainsFunc(t.world.Grid.SegmentsIn(c), func(id dda.SegmentID) bool { return t.level.Segments[id].Height > 0 })
}

// trick is [finder.simulate] while there are steps left for tricks. It keeps the move, if any is made.
func (f *finder) trick(c Course) {
	if f.trickSteps > 0 {
		m, steps := f.simulate(c)
		f.trickSteps -= 1 + steps
		if m != nil {
			f.keep(m)
		}
	}
}

// wants reports whether tricks are worth trying on a target.
func (f *finder) wants(target *Target) bool {
	return (!target.isMet || f.region.isSuspect) && !f.knows(discovery{target: target, to: f.region})
}

// findActsOnTheMove looks for ways to act on the targets around from a ledge or in mid-air, and to land again.
func (f *finder) findActsOnTheMove() {
	f.fillFlight(true, mostRise)
	var tried []*Target
	for _, a := range f.flight.spaces {
		for _, target := range f.targetsAt(a.Cell) {
			if target.Act == Shoot || slices.Contains(tried, target) || !f.wants(target) {
				continue
			}
			tried = append(tried, target)
			start := f.startNear(f.from.Center().Scale(2).Sub(target.At))
			onward := Footing{At: target.At.Add(unit(target.At.Sub(start.At)).Scale(longestLeap * dda.TileSize))}
			for _, c := range [...]Course{{style: creep, goal: start}, {style: leap, goal: start}, {style: leap, goal: onward}, {goal: onward}} {
				c.Start, c.target = start, target
				f.trick(c)
			}
		}
	}
}

func (f *finder) tryRandomCourses(courses int) {
	dice := rand.New(rand.NewPCG(uint64(f.from.X), uint64(f.from.Y*mostCourses+courses))) // The same level gets the same report.
	near := func(p dda.Vec, tiles float64) dda.Vec {
		return p.Add(dda.Tiles(dice.Float64()-0.5, dice.Float64()-0.5).Scale(2 * tiles))
	}
	f.readAround(f.from.Cell)
	f.fillFlight(true, 2*mostRise)
	targets := f.targetsAt(f.from.Cell)
	for try := 0; try < courses && f.trickSteps > 0; try++ {
		c := Course{Start: f.startNear(near(f.from.Center(), 0.5)), style: style(dice.IntN(2)), isRandom: true}
		if len(f.toeholds) > 0 && try%3 > 0 { // The later they were found, the further they lead.
			c.Before = f.toeholds[max(dice.IntN(len(f.toeholds)), dice.IntN(len(f.toeholds)))]
			c.Start, c.lifts = c.Before.To, c.Before.Course.lifts
		}
		for at := c.Start.At; len(c.via) < 1+try%4; c.via = append(c.via, at) {
			at = near(at, 0.5+dice.Float64()*1.5)
			if dice.IntN(2) == 0 {
				at = near(f.flight.spaces[dice.IntN(len(f.flight.spaces))].Center(), 0.5)
			}
		}
		c.goal.At = near(f.from.Center(), 3)
		if i := dice.IntN(2*len(targets) + 1); i < len(targets) && f.wants(targets[i]) {
			c.target, c.via, c.goal = targets[i], c.via[:dice.IntN(len(c.via))], c.Start
		}
		f.trick(c)
	}
}

// addToehold notes one for later courses to start from, if it is unlike those so far.
func (f *finder) addToehold(c *Course, at Footing, steps int) {
	isLike := func(other *Move) bool {
		return math.Abs(other.To.Z-at.Z) < play.StepHeight/2 && other.To.At.Sub(at.At).Length() < dda.TileSize/2
	}
	if cellsApart(at.At.Cell(), f.from.Cell) <= dda.TileSize && at.Z >= f.spaceOf(f.from).Floor.Z && !slices.ContainsFunc(f.toeholds, isLike) {
		f.toeholds = append(f.toeholds, c.moveTo(at, steps))
	}
}
