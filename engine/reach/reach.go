// Package reach works out where the player can get to in a level, and where they can be trapped.
//
// It plays a simpler game than package play does. Package terrain boils the map down to regions and the moves between
// them, and package wiring boils the keys and triggers down to variables. A node is a region and a value for each
// variable, and a search finds the fixed point: all the nodes that follow from the start.
//
//	check.go   the steps of a check, and their limits
//	model.go   which nodes follow from which; target.go has what is taken, used and shot
//	search.go  the fixed point
//	survey.go  what the player gets to; goal.go has what they were meant to, and reason.go why they do not
//	trap.go    the choices after which the level cannot be finished
//	warn.go    the words
//
// The player is taken to win every fight, to be in full health before each hazard, and to pick up only what they choose.
// Enemies are shot where they start, and are never in the way.
package reach

import (
	"context"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// A Verdict is what a check says of a floor.
type Verdict uint8

// The verdicts.
const (
	// NoFloor is for a wall, or for a cell to which a storey adds nothing.
	NoFloor Verdict = iota
	Unreachable
	// Unproved is for a floor that no way was found to, in a level with too many to try.
	Unproved
	Reachable
	// Trap is reachable, but the player may be unable to finish from there.
	Trap
)

// A Report is what a check has found. Any number of goroutines may read it.
type Report struct {
	// Problems has a warning for each exit, item and lever that cannot be reached, for each trap, and for what could
	// not be proved either way.
	Problems file.Problems

	width, height int
	// verdicts is by storey, and then by cell.
	verdicts [][]Verdict
}

// Explore checks a level, which it only reads, and which may have errors. It fails only if ctx ends.
func Explore(ctx context.Context, l *level.Level) (*Report, error) {
	w := world.New(l)
	found := newModel(ctx, w).check()
	r := &Report{Problems: found.warnings(w.Decals()), width: l.Map.Width, height: l.Map.Height}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	r.verdicts = found.verdicts()
	return r, nil
}

// At returns the verdict on the floor that a storey has in a cell. It is the best of those on its parts.
func (r *Report) At(at world.Place) Verdict {
	if uint(at.X) >= uint(r.width) || uint(at.Y) >= uint(r.height) || uint(at.Storey) >= uint(len(r.verdicts)) || r.verdicts[at.Storey] == nil {
		return NoFloor
	}
	return r.verdicts[at.Storey][at.Y*r.width+at.X]
}

// Contains reports whether the player can get into any part of a cell, on any storey.
func (r *Report) Contains(c dda.Cell) bool {
	for storey := range r.verdicts {
		if r.At(world.Place{Cell: c, Storey: storey}) >= Reachable {
			return true
		}
	}
	return false
}
