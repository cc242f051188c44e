package level

import (
	"cmp"
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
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

var segmentKeys = keys[Segment]{
	required(pair("from", MinCoordinate, MaxCoordinate, func(s *Segment) *Point { return &s.From })).about("From", "The picture starts at this end"),
	required(pair("to", MinCoordinate, MaxCoordinate, func(s *Segment) *Point { return &s.To })),
	picture("texture", texture.Sheet, func(s *Segment) *string { return &s.Texture }).initially(DefaultSide),
	omitZero(length("height", MinLength, MaxHeight, func(s *Segment) *float64 { return &s.Height })).orElse("To the ceiling").
		about("Height", "Makes it a railing"),
	choice("stops", func(s *Segment) *Barrier { return &s.Stops }, StopsFeet, StopsShots, StopsSight).orElse("By its picture").
		about("Stops", "Each includes those before it. By themselves, bars, lattice and railing stop feet, and glass stops shots"),
	storey(func(s *Segment) *int { return &s.Storey }),
	tag(func(s *Segment) *string { return &s.Tag }),
	hidden(func(s *Segment) *bool { return &s.Hidden }),
}

func (s *Segment) commonFields() commonFields {
	return commonFields{x: &s.From.X, y: &s.From.Y, end: &s.To, storey: &s.Storey, tag: &s.Tag, hidden: &s.Hidden}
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
