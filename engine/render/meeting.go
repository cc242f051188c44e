package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/world"
)

// A meeting is where some lanes' rays meet a line on the map.
type meeting struct {
	kernel.Meeting
	line dda.Segment
	// normal is the side of the line that the camera is on.
	normal dda.Vec
	length float64
	// foot is how far from the line's start its nearest point to the camera is.
	foot float64
	_    [40]byte // which makes it whole cache lines
}

// rounding turns a distance down the frame into the first row whose middle is at or below it, once truncated.
const rounding = 0.5 - 1.0/4096

// approach returns a meeting of which only the lanes and the line are known. Often that is enough to tell that nothing ends there.
func (s *strip) approach(lanes kernel.Mask, line dda.Segment) *meeting {
	m := s.meetings.next()
	m.Lanes, m.line, m.length = lanes, line, 0
	return m
}

// meet works out the rest of a meeting, unless that has been done.
func (s *strip) meet(m *meeting) *meeting {
	const nearest = 1e-4
	if m.length != 0 {
		return m
	}
	way, toCamera := m.line.Span(), s.view.Position.Sub(m.line.From)
	tangent := way.Scale(1.0 / dda.TileSize)
	if m.length = dda.TileSize; tangent.Dot(tangent) != 1 { // Most lines are the side of a cell, and need no root.
		m.length = way.Length()
		tangent = way.Scale(1 / m.length)
	}
	gap := tangent.Cross(toCamera)
	if m.normal = tangent.Right(); gap < 0 {
		m.normal, gap = m.normal.Scale(-1), -gap
	}
	if gap < nearest {
		gap = nearest
	}
	m.foot, m.Horizon = tangent.Dot(toCamera), float32(s.view.Horizon+rounding)
	m.TangentX, m.TangentY, m.Gap, m.PerGap = float32(tangent.X), float32(tangent.Y), float32(gap), float32(s.view.Distance/gap)
	s.kernels.Meet(&s.target, &m.Meeting)
	if len(s.scene.decals) > 0 {
		s.searchDecals(m)
	}
	return m
}

// depthsOf returns a depth that none of some lanes of a meeting is nearer than, and the greatest of theirs.
func (s *strip) depthsOf(m *meeting, lanes kernel.Mask) (near, far float32) {
	if near, far = m.Depth[lanes.First()], m.Depth[lanes.Last()]; near > far {
		near, far = far, near
	}
	if s.view.Lens == dda.Fisheye { // Through that lens, a line is nearest in its middle.
		near = min(near, m.Gap*0.999)
	}
	return near, far
}

// An edge is where a plane crosses a meeting's line, by its heights at the two ends. The sky's are infinite.
type edge struct{ from, to float64 }

// edgeOf returns the edge of a plane that is in cell c.
func (m *meeting) edgeOf(p *world.Plane, c dda.Cell) edge {
	if p.IsLevel() {
		return edge{p.Z, p.Z}
	}
	return edge{p.At(c, m.line.From), p.At(c, m.line.To)}
}

// slack is how far apart two heights may be, from rounding, and still be the same.
const slack = 1e-6

// isUnder reports whether an edge is nowhere above another.
func (e edge) isUnder(other edge) bool { return e.from <= other.from+slack && e.to <= other.to+slack }

// atFoot returns an edge's height at the point of the line that is nearest to the camera, and its rise along the line.
func (m *meeting) atFoot(e edge) (z, rise float64) {
	if e.from == e.to {
		return e.from, 0
	}
	rise = (e.to - e.from) / m.length
	return e.from + float64(rise*m.foot), rise
}

// cut parts a span into the rows that are seen above an edge and those below it.
func (s *strip) cut(m *meeting, sp span, at edge) (above, below span) {
	if sp.lanes == 0 || at.from > math.MaxFloat64 {
		return span{}, sp
	}
	z, rise := m.atFoot(at)
	rows := s.rows.next()
	over, under := s.kernels.Cut(&m.Meeting, sp.top, sp.bottom, rows, sp.lanes, float32(s.view.Z-z), float32(rise))
	return span{sp.top, rows, over}, span{rows, sp.bottom, under}
}

// between returns the rows of a span that are seen between two edges.
func (s *strip) between(m *meeting, sp span, top, bottom edge) span {
	_, sp = s.cut(m, sp, top)
	sp, _ = s.cut(m, sp, bottom)
	return sp
}

// rowOf returns the first row of the frame that is below a point.
func (s *strip) rowOf(depth, z float64) int32 {
	return int32(min(max(int(s.view.Y(depth, z)+rounding), 0), s.view.Height))
}
