package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
)

// castRays turns all that the strip's rays meet into spans.
func (s *strip) castRays() {
	whole := beam{0, s.width}
	if s.lastSeen == (dda.Crossing{}) && s.left > 0 { // Another thread has the strip before, and the frame must not depend on that.
		s.lastSeen, _ = s.next(s.rayBeside(), whole, s.windows, s.job.start)
	}
	switch {
	case !s.job.lens.narrow:
		for i := range s.width {
			s.follow(beam{i, i + 1}, s.windows, s.job.start, dda.Crossing{})
		}
	case s.lastSeen.Kind.IsSolid() && !(s.lastSeen.Kind | s.job.start.Kind).HasDetail():
		s.lastSeen = s.followAlongWall(whole, s.lastSeen)
	default:
		s.lastSeen = s.follow(whole, s.windows, s.job.start, s.lastSeen)
	}
}

// sideOf returns the face that a crossing goes through.
func sideOf(c dda.Crossing) dda.Segment { return c.Cell.Box().Side(c.Face) }

// follow takes a beam and its windows on from a cell that all its rays are in, splitting it where they part. It may be
// told where the ray just left of the beam next meets a change, and returns where its own last ray does.
func (s *strip) follow(b beam, windows []window, from, beside dda.Crossing) dda.Crossing {
	to, skipped, shared := beside, false, b.first // The lanes before shared see what the ray beside the beam saw.
	if beside != (dda.Crossing{}) {
		shared = s.reach(b, b.first, windows, from, to)
	}
	for b.first < b.end {
		part := beam{b.first, shared}
		if shared <= b.first {
			to, skipped = s.next(s.ray(b.first), b, windows, from)
			part.end = s.reach(b, b.first+1, windows, from, to)
		}
		switch {
		case skipped:
			s.crossAfterSkipping(part, &windows[0], to)
		case from.Kind.HasDetail():
			s.crossSheets(part, windows, from.Cell, to)
		default:
			s.cross(part, windows, to)
		}
		b.first = part.end
	}
	return to
}

// next walks one of a beam's rays to the next change that shows in any of the windows. It passes those on other
// storeys, and says whether it has skipped any cells.
func (s *strip) next(ray dda.Ray, b beam, windows []window, from dda.Crossing) (_ dda.Crossing, skipped bool) {
	to := s.world.Grid.Next(ray, from.Cell, math.MaxFloat64)
	for !(from.Kind | to.Kind).HasDetail() && areAllIn(windows, &s.world.Columns[to.Kind.ID()], to.Cell) {
		to = s.world.Grid.Next(ray, to.Cell, math.MaxFloat64)
	}
	if to.Distance > s.job.skipFrom && len(windows) == 1 && windows[0].entry != s.camera.entry {
		return s.skip(ray, b, &windows[0], to)
	}
	return to, false
}

// reach returns the first lane of a beam, from one on, that does not get to the same face as the ray just left of it.
//
// Most rays need not be walked. If two reach the same face of a cell unhindered then so do all between them, since the
// gap between the two is too narrow to hide a cell.
func (s *strip) reach(b beam, first int, windows []window, from, to dda.Crossing) int {
	b.end = s.firstRightOf(beam{first, b.end}, sideOf(to).To)
	if to.Cell.Beyond(to.Face) == from.Cell {
		return b.end
	}
	// The last lane that points at the face usually gets there. If not, nor do those that point at what is in its way.
	for first < b.end {
		other, _ := s.next(s.ray(b.end-1), b, windows, from)
		if other.Cell == to.Cell && other.Face == to.Face {
			break
		}
		b.end = s.firstRightOf(beam{first, b.end - 1}, sideOf(other).From)
	}
	return b.end
}

// firstRightOf returns the first lane of a beam that passes to the right of a point.
func (s *strip) firstRightOf(b beam, p dda.Vec) int {
	bearing := s.view.BearingOf(p)
	for b.end > b.first && s.bearings[(b.end-1)&(lanes-1)].Cross(bearing) <= 0 {
		b.end--
	}
	return b.end
}
