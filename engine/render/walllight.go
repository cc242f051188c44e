package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
)

// wallLight is the light on an upright where it meets the floor and the ceiling. Between those it is blended.
type wallLight struct {
	// They are known at every so many lanes from first, and at last.
	foot, top        kernel.Lights
	first, last, gap int
}

// shineOn probes the light on some lanes of an upright, and reports whether it differs from foot to top.
func (s *strip) shineOn(m *meeting, w *window, seen kernel.Mask, u *upright) (ramped bool) {
	l := &s.wallLight
	l.first, l.last = seen.First(), seen.Last()
	length := math.Abs(float64(m.Along[l.last] - m.Along[l.first]))
	l.gap = max(int(float64(l.last-l.first)*(probeSpacing/2)/(length+0.01)), 1)

	low, high := u.room.Min.Scale(light.PerUnit), u.room.Max.Scale(light.PerUnit)
	start, share := s.view.Position.Add(m.normal.Scale(u.clearance)), s.air.plain.shareOf(m)
	floor, ceiling := s.scene.light.Table(w.space.Floor.Layer), s.scene.light.Table(w.space.Ceiling.Layer)
	for i := l.first; ; i = min(i+l.gap, l.last) {
		p := start.Add(s.ray(i).Dir.Scale(float64(m.Depth[i]))).Scale(light.PerUnit)
		x, y := int32(min(max(int64(p.X), int64(low.X)), int64(high.X)-1)), int32(min(max(int64(p.Y), int64(low.Y)), int64(high.Y)-1))
		l.foot[i], l.top[i] = floor.At(x, y).Dim(share), ceiling.At(x, y).Dim(share)
		if ramped = ramped || l.foot[i] != l.top[i]; i == l.last {
			return ramped
		}
	}
}

// fill gives some lanes their light, from the probes on either side.
func (l *wallLight) fill(lights *kernel.Lights, seen kernel.Mask, probes *kernel.Lights) {
	for i := l.first; i < l.last; {
		next := min(i+l.gap, l.last)
		from, to := probes[i], probes[next]
		for share, step := uint32(0), 256/uint32(next-i); i < next; i, share = i+1, share+step {
			if seen>>i&1 != 0 {
				lights[i] = from.Mix(to, share)
			}
		}
	}
	lights[l.last] = probes[l.last]
}

// lightEdges returns the heights between which the light on a window's uprights is blended.
func lightEdges(m *meeting, w *window) (foot, top edge) {
	plane := w.space.LightTop()
	return m.edgeOf(&w.space.Floor.Plane, w.cell), m.edgeOf(&plane, w.cell)
}

// lightWall gives a span of a batch the light that shineOn has found.
func (s *strip) lightWall(b *wallBatch, m *meeting, w *window, sp span) {
	l := &s.wallLight
	if l.fill(&b.wall.Light, sp.lanes, &l.foot); !b.ramped {
		return
	}
	l.fill(&b.ramp.TopLight, sp.lanes, &l.top)
	footEdge, topEdge := lightEdges(m, w)
	foot, footRise := m.atFoot(footEdge)
	top, topRise := m.atFoot(topEdge)
	for left := sp.lanes; left != 0; left &= left - 1 {
		i := left.First()
		along, scale := float64(m.Along[i]), float64(m.Scale[i])
		low := foot + float64(footRise*along)
		perRow := kernel.WholeShare / float64(max(int64((top+float64(topRise*along)-low)*scale), 8))
		above := s.view.Horizon + float64((s.view.Z-low)*scale) - 0.5 - float64(sp.top[i])
		b.ramp.Step[i] = -int32(perRow)
		b.ramp.Share[i] = int32(min(max(int64(above*perRow), -kernel.WholeShare), 1<<30)) - sp.top[i]*b.ramp.Step[i]
	}
}

// lightLayer gives a span of a layer the light at one height.
func (s *strip) lightLayer(wall *kernel.Wall, m *meeting, w *window, seen kernel.Mask, u *upright, z float64) {
	l := &s.wallLight
	if s.shineOn(m, w, seen, u) {
		foot, top := lightEdges(m, w)
		up := uint32(256 * min(max((z-foot.from)/max(top.from-foot.from, 1), 0), 1))
		for i := l.first; i <= l.last; i++ {
			l.foot[i] = l.foot[i].Mix(l.top[i], up)
		}
	}
	l.fill(&wall.Light, seen, &l.foot)
}
