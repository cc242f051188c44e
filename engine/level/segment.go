package level

import (
	"cmp"
	"strings"
)

// A Segment is a thin wall at any angle, from floor to ceiling.
type Segment struct {
	From, To Point
	Texture  string
	// Height makes it a railing, unless it is 0.
	Height float64
	// Stops is empty if the texture decides; see [Segment.Barrier].
	Stops  Barrier
	Storey int
	Tag    string
	Hidden bool

	origin
}

// A Barrier is how much a segment stops.
type Barrier string

// The barriers. Each includes those before it.
const (
	StopsFeet  Barrier = "feet"
	StopsShots Barrier = "shots"
	StopsSight Barrier = "sight"
)

// Includes reports whether b stops all that another barrier does.
func (b Barrier) Includes(other Barrier) bool {
	return b == other || b == StopsSight || other == StopsFeet
}

// Barrier returns what a segment stops. Without Stops it goes by the stock names and not by pixels, so that a level
// plays the same in every pack.
func (s *Segment) Barrier() Barrier {
	byName := StopsSight
	switch strings.ToLower(s.Texture) {
	case "bars", "lattice", "railing":
		byName = StopsFeet
	case "glass":
		byName = StopsShots
	}
	return cmp.Or(s.Stops, byName)
}
