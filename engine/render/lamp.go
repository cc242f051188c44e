package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/world"
)

// lampProbes is a strip's working memory for reading the light map.
type lampProbes struct {
	// foot and top are the light on an upright, where it meets the floor and the ceiling. It keeps share of that.
	foot, top kernel.Lights
	share     uint32
	// rows is the light on each row of a flat.
	rows          []kernel.Lights
	flat, upright kernel.Probe
	// level is the plane of a flat that does not slope.
	level kernel.Plane
}

func (l *lampProbes) prepare(v *dda.View) {
	if rows := v.Height + 1<<kernel.MaxLogRamp; len(l.rows) < rows {
		l.rows = make([]kernel.Lights, rows)
	}
	x, fractionX := math.Modf(v.Position.X * light.PerUnit)
	y, fractionY := math.Modf(v.Position.Y * light.PerUnit)
	l.upright = kernel.Probe{X: int32(x), Y: int32(y), FractionX: float32(fractionX), FractionY: float32(fractionY), PerDepth: light.PerUnit}
	l.flat = l.upright
	l.flat.PerDepth *= 0.999 // Stopping a little short keeps rounding from putting the last row behind its wall.
	for i := range lanes {
		l.level.Horizon[i] = float32(v.Horizon - 0.5)
	}
}

// shineOn looks up the light at the foot and the top of an upright, and reports whether they differ.
func (s *strip) shineOn(m *meeting, w *window, lanes kernel.Mask, u *upright) bool {
	l, p := &s.lamps, &s.lamps.upright
	low, high, ahead := u.room.Min.Scale(light.PerUnit), u.room.Max.Scale(light.PerUnit), m.normal.Scale(u.clearance*light.PerUnit)
	p.MinX, p.MinY, p.MaxX, p.MaxY = int32(low.X), int32(low.Y), int32(high.X)-1, int32(high.Y)-1
	p.FractionX, p.FractionY = l.flat.FractionX+float32(ahead.X), l.flat.FractionY+float32(ahead.Y)
	l.share = s.air.plain.shareOf(m)

	p.Table = s.scene.light.Table(w.space.Floor.Layer)
	s.kernels.Shine(&s.target, p, &m.Depth, &l.foot, lanes)
	p.Table = s.scene.light.Table(w.space.Ceiling.Layer)
	s.kernels.Shine(&s.target, p, &m.Depth, &l.top, lanes)
	for ; lanes != 0; lanes &= lanes - 1 {
		if i := lanes.First(); l.foot[i] != l.top[i] {
			return true
		}
	}
	return false
}

// lightEdges returns the heights between which the light on a window's uprights is blended.
func lightEdges(m *meeting, w *window) (foot, top edge) {
	plane := w.space.LightTop()
	return m.edgeOf(&w.space.Floor.Plane, w.cell), m.edgeOf(&plane, w.cell)
}

// lightWall gives a span of a batch the light that shineOn has found.
func (s *strip) lightWall(b *wallBatch, m *meeting, w *window, sp span) {
	l := &s.lamps
	for left := sp.lanes; left != 0; left &= left - 1 {
		b.wall.Light[left.First()] = l.foot[left.First()].Dim(l.share)
	}
	if !b.ramped {
		return
	}
	footEdge, topEdge := lightEdges(m, w)
	foot, footRise := m.atFoot(footEdge)
	top, topRise := m.atFoot(topEdge)
	for left := sp.lanes; left != 0; left &= left - 1 {
		i := left.First()
		along, scale := float64(m.Along[i]), float64(m.Scale[i])
		low := foot + float64(footRise*along)
		perRow := kernel.WholeShare / max((top+float64(topRise*along)-low)*scale, 8)
		above := s.view.Horizon + float64((s.view.Z-low)*scale) - 0.5 - float64(sp.top[i])
		step := -int32(perRow)
		b.ramp.TopLight[i], b.ramp.Step[i] = l.top[i].Dim(l.share), step
		b.ramp.Share[i] = int32(min(max(above*perRow, -kernel.WholeShare), 1<<30)) - sp.top[i]*step
	}
}

// lightLayer gives a span of a layer the light at one height.
func (s *strip) lightLayer(wall *kernel.Wall, m *meeting, w *window, lanes kernel.Mask, u *upright, z float64) {
	l, up := &s.lamps, uint32(0)
	if s.shineOn(m, w, lanes, u) {
		foot, top := lightEdges(m, w)
		up = uint32(256 * min(max((z-foot.from)/max(top.from-foot.from, 1), 0), 1))
	}
	for ; lanes != 0; lanes &= lanes - 1 {
		i := lanes.First()
		wall.Light[i] = l.foot[i].Mix(l.top[i], up).Dim(l.share)
	}
}

// lightFlat returns the light on each row of a span of a plane.
func (s *strip) lightFlat(span *kernel.Span, layer world.Layer, plane *kernel.Plane, rows []kernel.FlatRow) []kernel.Lights {
	p := &s.lamps.flat
	p.Table = s.scene.light.Table(layer)
	p.MaxX, p.MaxY = p.Table.LastX, p.Table.LastY
	s.kernels.Light(&s.target, span, p, plane, rows, s.lamps.rows)
	return s.lamps.rows
}
