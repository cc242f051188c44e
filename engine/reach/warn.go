package reach

import (
	"cmp"
	"fmt"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

// A warner words what has been found.
type warner struct {
	*model
	problems file.Problems
}

func (f *findings) warnings(decals []world.Decal) file.Problems {
	w := warner{model: f.model}
	w.warnOfDecals(decals)
	if f.isWhole {
		for i, reason := range f.reasons(f.unmet, f.work+usualWork) {
			w.warnOfUnreachable(f.unmet[i], reason)
		}
	} else {
		for _, g := range f.unmet {
			w.warnOfUnproved(g)
		}
	}
	for _, t := range f.traps {
		w.warnOfTrap(t)
	}
	if f.finished && !f.hasAllTraps {
		w.warn(0, nil, "not proved: the level can be finished, but it has too many states to be sure that it can from every one")
	}
	return w.problems
}

func (w *warner) warn(line int, at *dda.Cell, format string, args ...any) {
	if len(w.problems) < file.MaxProblems {
		w.problems = append(w.problems, w.level.Warnf(line, (*level.Cell)(at), format, args...))
	}
}

func (w *warner) warnOfDecals(decals []world.Decal) {
	for _, d := range decals {
		if at := dda.Tiles(d.Spec.X, d.Spec.Y).Cell(); d.Stranded && w.level.Map.Contains(at.X, at.Y) {
			w.warn(d.Spec.Line(), &at, "the decal at %v, %v has no wall within a cell of it, and is not shown", d.Spec.X, d.Spec.Y)
		}
	}
}

func (w *warner) warnOfUnreachable(g goal, reason string) {
	if reason != "" {
		reason = ": " + reason
	}
	w.warn(g.line, g.cell, "%v cannot be reached%s", g, reason)
}

func (w *warner) warnOfUnproved(g goal) {
	w.warn(g.line, g.cell, "not proved: no way was found to %v, but there are too many ways to try them all", g)
}

func (w *warner) warnOfTrap(t trap) {
	at, without := t.place(), w.without(t.needs)
	if !t.byTrigger {
		w.warn(w.lineOf(at), &at.Cell, "cell %d, %d is a trap: whoever gets there%s can neither go back nor finish the level", at.X, at.Y, without)
		return
	}
	what := describe(t.cause)
	if t.first != nil {
		what += fmt.Sprintf(" at cell %d, %d", at.X, at.Y)
	}
	w.warn(cmp.Or(t.cause.Spec.Line(), w.lineOf(at)), &at.Cell, "%s%s is a trap: it can leave the player at cell %d, %d with no way to finish the level",
		what, without, t.At.Cell().X, t.At.Cell().Y)
}

// without says that the player lacks a gain, which may be nil.
func (w *warner) without(gain *wiring.Variable) string {
	switch {
	case gain == nil:
		return ""
	case gain.Sort() == wiring.Key:
		return fmt.Sprintf(" without the %s key", gain.Name())
	case gain.Sort() == wiring.Gone && w.wiring.Things[gain.Number()].Kind.IsItem():
		return " before taking the " + gain.Name()
	case gain.Sort() == wiring.Gone:
		return " before killing the " + gain.Name()
	}
	return " before " + describe(gain.Writers()[0])
}
