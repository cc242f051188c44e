package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A fan is neighbouring strips that share one search for sprites or decals. That is quicker than one for each strip, and
// still leaves alone those that are far from all that can be seen.
type fan struct {
	// It holds for the columns before end, as far ahead as reach in the direction of its middle.
	end    int
	middle dda.Vec
	reach  float64
	sides  [4]world.HalfPlane
}

const (
	// fanStrips is the most strips in a fan, and widestFan the most of a circle that it spans: a right angle.
	fanStrips, widestFan = 12, 0.25
	// spareReach is how much further a fan is searched than need be, so that the next strips seldom search again.
	spareReach = 1.5
)

// fanEnd returns the column at which a fan ends that starts with the strip in hand.
func (s *strip) fanEnd() int {
	end, turns := s.left+lanes, s.job.lens.turns
	for end < min(s.left+fanStrips*lanes, len(turns)) && turns[end+lanes-1]-turns[s.left] < widestFan {
		end += lanes
	}
	return end
}

// widen makes a fan hold for the strip in hand, as far as some depth. If it did not already, widen returns the wedge of the map
// to search, with a margin all round.
func (s *strip) widen(f *fan, depth float32, margin float64) (wedge []world.HalfPlane, widened bool) {
	lens := &s.job.lens
	if s.left >= f.end {
		f.end = s.fanEnd()
		f.middle, f.reach = unit(s.view.Turn(lens.bearings[(s.left+f.end)/2])), -1
	}
	reach := float64(depth) * s.longestRay()
	switch {
	case reach <= f.reach:
		return nil, false
	case !lens.narrow:
		f.reach = math.Inf(1)
		return nil, true
	}
	side := func(inward dda.Vec, beyond float64) world.HalfPlane {
		return world.HalfPlane{Normal: inward, Offset: inward.Dot(s.view.Position) - beyond - margin}
	}
	left, right := s.inward(f.end)
	f.reach = reach * spareReach
	f.sides = [...]world.HalfPlane{side(left, 0), side(right, 0), side(f.middle.Scale(-1), f.reach), side(f.middle, 0)}
	return f.sides[:], true
}

// longestRay returns the most of the map that a unit of depth is in this strip. That is at one side of it.
func (s *strip) longestRay() float64 {
	return max(s.bearings[0].Length(), s.bearings[lanes-1].Length())
}

// inward returns the normals of the two sides of the wedge from this strip's first ray up to a column's.
func (s *strip) inward(end int) (left, right dda.Vec) {
	return unit(s.ray(0).Dir).Right(), unit(s.view.Turn(s.job.lens.bearings[end-1])).Right().Scale(-1)
}

func unit(v dda.Vec) dda.Vec { return v.Scale(1 / v.Length()) }
