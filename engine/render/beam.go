package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
)

// castRays turns all that the strip's rays meet into spans.
func (s *strip) castRays() {
	switch {
	case !s.narrow:
		for i := range s.width {
			s.follow(beam{i, i + 1}, s.start, sight{})
		}
	case s.lastSeen.known && s.SliceHeight(s.lastSeen.Distance) < lanes/2 && s.endAtFarWall():
	default:
		s.lastSeen = s.follow(beam{0, s.width}, s.start, s.lastSeen)
	}
}

// endAtFarWall draws the whole strip as one beam if it sees nothing but one straight wall. So far away, nearly every ray
// meets a cell of its own, and would have to be walked.
func (s *strip) endAtFarWall() bool {
	first, last := s.lastSeen.Crossing, s.next(s.width-1, s.start.Cell)
	low := dda.Cell{X: min(first.Cell.X, last.Cell.X), Y: min(first.Cell.Y, last.Cell.Y)}
	high := dda.Cell{X: max(first.Cell.X, last.Cell.X), Y: max(first.Cell.Y, last.Cell.Y)}
	straight := low.X == high.X
	if first.Face >= dda.North {
		straight = low.Y == high.Y
	}
	if !straight || first.Face != last.Face || !first.Kind.IsSolid() || !last.Kind.IsSolid() || !s.grid.IsAll(first.Kind, low, high) {
		return false
	}
	room := dda.Box{Min: low.Beyond(first.Face).Corner(), Max: high.Beyond(first.Face).Box().Max}
	hair := first.Face.Normal().Scale(1.0 / 64)
	left := s.Position.Add(s.Turn(s.bearings[s.left-1]).Scale(first.Distance))
	if !s.grid.IsUniform(s.Position, left.Add(hair), s.ray(s.width-1).At(last.Distance).Add(hair)) {
		return false
	}
	s.endAtWall(beam{0, s.width}, &s.scene.tiles[s.start.Kind.ID()], &upright{
		Segment: s.lastSeen.face, texture: s.frameOf(s.scene.tiles[first.Kind.ID()].faces[first.Face]), room: room,
	})
	s.lastSeen = sight{last, last.Cell.Box().Side(last.Face), true}
	return true
}

// A sight is where a ray next meets a change, if that is known.
type sight struct {
	dda.Crossing
	face  dda.Segment
	known bool
}

// follow takes a beam on from a cell that all its rays are in, splitting it where they part. It may be told the sight of
// the ray just left of the beam, and returns that of its own last ray.
func (s *strip) follow(b beam, from dda.Crossing, beside sight) sight {
	to, shared := beside, b.first // The lanes before shared see what the ray beside the beam saw.
	if beside.known {
		shared = s.reach(b, from.Cell, &to)
	}
	for b.first < b.end {
		part := beam{b.first, shared}
		if shared <= b.first {
			to.Crossing = s.next(b.first, from.Cell)
			to.face = to.Cell.Box().Side(to.Face)
			part.end = s.reach(beam{b.first + 1, b.end}, from.Cell, &to)
		}
		if from.Kind.HasDetail() {
			s.crossSheets(part, from, to.Crossing, to.face)
		} else {
			s.cross(part, from, to.Crossing, to.face)
		}
		b.first = part.end
	}
	to.known = true
	return to
}

func (s *strip) next(lane int, from dda.Cell) dda.Crossing {
	return s.grid.Next(s.ray(lane), from, math.MaxFloat64)
}

// reach returns the first lane of a beam that does not share the sight of the ray just left of it.
//
// Most rays need not be walked. If two reach the same face of a cell unhindered then so do all between them, since the
// gap between the two is too narrow to hide a cell.
func (s *strip) reach(b beam, from dda.Cell, to *sight) int {
	rightEnd := to.face.To.Sub(s.Position)
	for b.end > b.first && s.dirs[(b.end-1)%lanes].Cross(rightEnd) <= 0 {
		b.end--
	}
	if to.Cell.Beyond(to.Face) == from {
		return b.end
	}
	// The last lane that points at the face usually gets there. If something is in its way, halve the rest.
	for try := b.end - 1; b.first < b.end; try = (b.first + b.end) / 2 {
		if other := s.next(try, from); other.Cell == to.Cell && other.Face == to.Face {
			b.first = try + 1
		} else {
			b.end = try
		}
	}
	return b.end
}
