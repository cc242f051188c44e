package reach

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/reach/internal/terrain"
)

// The work that each part of a check may do, in moves tried. It is counted and not timed, so that a level gets the same
// report on every machine.
const (
	usualWork = 100_000
	// spareWork is for the ways of a player in a hurry, where no goal needs them.
	spareWork = 10_000
	// utmostWork is for a survey that has not yet met all its goals.
	utmostWork = 400_000
	// A turn in which so many triggers fire or are under way counts as one more move.
	eventsPerMove = 16
)

// findings are what one check of a level has come to.
type findings struct {
	*survey
	unmet []goal
	traps []trap
	// isWhole is whether the survey has been everywhere that it could, and hasAllTraps whether there are no more.
	isWhole, hasAllTraps bool
}

// check looks for each goal and for traps. Before it finds fault with a level, it tries the tricks of a good player.
func (m *model) check() findings {
	goals := m.goals()
	f := m.newSurvey(help{}).conclude(goals)
	if !f.isWhole || f.unmet == nil && f.traps == nil {
		return f
	}
	var pits []*terrain.Region
	for _, t := range f.traps {
		pits = append(pits, t.after.regions()...)
	}
	m.terrain.TryHarder(pits, f.sought(goals))
	again := m.newSurvey(help{})
	again.acted = f.acted // The items that change nothing need not be taken twice.
	return again.conclude(goals)
}

// sought returns the cells of the faults that a trick might mend. Items that change nothing count only if they are reported.
func (f *findings) sought(goals []goal) (cells []dda.Cell) {
	unmet := 0
	for _, g := range goals {
		if g.isMet(f.survey) {
			continue
		}
		unmet++
		if g.cell != nil && (g.target == nil || !g.target.isWalledIn && (!g.target.isIdle || unmet <= file.MaxProblems)) {
			cells = append(cells, *g.cell)
		}
	}
	for _, t := range f.traps {
		cells = append(cells, t.At.Cell())
	}
	return cells
}

// conclude runs a new survey, and looks for traps if it has come to the end of the level.
func (s *survey) conclude(goals []goal) findings {
	f := findings{survey: s, isWhole: s.run(familiar, s.work+usualWork)}
	if s.missed(goals) != nil {
		f.isWhole = s.run(hurried, s.work+utmostWork)
	} else {
		s.run(hurried, s.work+spareWork)
	}
	f.unmet, f.isWhole = s.missed(goals), f.isWhole && !s.terrain.GaveUp
	if s.finished && !s.terrain.GaveUp {
		f.traps, f.hasAllTraps = s.findTraps(s.work + 3*usualWork)
	}
	f.hasAllTraps = f.hasAllTraps && f.isWhole && !s.terrain.GaveUp
	return f
}

// verdicts returns one for each floor, by storey and then by cell.
func (f *findings) verdicts() [][]Verdict {
	verdicts := make([]Verdict, len(f.terrain.Regions))
	for i := range verdicts {
		if i < len(f.reached) && f.reached[i] {
			verdicts[i] = Reachable
		}
	}
	for _, t := range f.traps {
		for _, r := range t.regions() {
			verdicts[r.Index] = Trap
		}
	}
	if !f.isWhole {
		return terrain.Paint(f.terrain, Unproved, verdicts)
	}
	return terrain.Paint(f.terrain, Unreachable, verdicts)
}
