package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// Passes returns the test, for a [world.Line], of which sheets let through what a barrier stops: with level.StopsShots,
// those that can be shot through. Doors and secret walls stop everything. Make it once, as that reads every segment.
//
// A segment that does not say what it stops is hit by shots, whatever its picture, if a trigger listens for that.
func Passes(l *level.Level, barrier level.Barrier) func(world.Sheet) bool {
	targets := map[string]bool{}
	for i := range l.Triggers {
		if t := &l.Triggers[i]; barrier == level.StopsShots && t.On == level.OnShot && t.Tag != "" {
			targets[t.Tag] = true
		}
	}
	lets := make([]bool, len(l.Segments))
	for i := range lets {
		s := &l.Segments[i]
		lets[i] = !s.Barrier().Includes(barrier) && (s.Stops != "" || !targets[s.Tag])
	}
	return func(s world.Sheet) bool { return s.ID != dda.NoSegment && lets[s.ID] }
}

// IsClear reports whether a straight line joins a point at a height to another, through the sheets that passes picks.
func IsClear(w *world.World, from dda.Vec, fromZ float64, to dda.Vec, toZ float64, passes func(world.Sheet) bool) bool {
	line := world.Line{Ray: dda.Ray{Origin: from, Dir: to.Sub(from)}, Z: fromZ, Slope: toZ - fromZ, Range: 1, Passes: passes}
	return w.Trace(line).Surface == world.Nothing
}
