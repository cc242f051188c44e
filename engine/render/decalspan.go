package render

import (
	"cmp"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
)

// onSurface is how far a decal may be from a surface and still lie on it.
const onSurface = 0.25

// addWallDecals adds a layer for each decal on a span of a face.
func (s *strip) addWallDecals(f *face, w *window, sp span) {
	for _, id := range s.decals.inStrip {
		at, d := &s.world.Decals()[id], &s.scene.decals[id]
		offset := at.Center.Sub(f.line.From)
		if at.OnFloor || at.Face != f.side || math.Abs(offset.Dot(f.normal)) > onSurface {
			continue
		}
		top, left := at.Z+d.height/2, offset.Dot(f.line.Span())/f.length-d.width/2
		var covered kernel.Mask
		for lanes := sp.lanes; lanes != 0; lanes &= lanes - 1 {
			across := f.foot + float64(f.Along[lanes.First()]) - left
			covered |= maskIf(d.width/8192 < across && across < d.width*8191/8192, lanes.First())
		}
		if seen := s.between(f.meeting, sp.within(covered), edge{top, top}, edge{top - d.height, top - d.height}); seen.lanes != 0 {
			u := upright{texture: d.picture().At(s.world.Time, 0), left: left, across: 1 / d.width, down: 1 / d.height, top: edge{top, top}, room: f.room}
			s.addLayer(f.meeting, w, seen, &u, at.Z)
		}
	}
}

// drawFloorDecals draws the decals on a part of a span of a flat.
func (s *strip) drawFloorDecals(sp, whole *kernel.Span, f *flat) {
	for _, id := range s.decals.inStrip {
		at, d := &s.world.Decals()[id], &s.scene.decals[id]
		if !at.OnFloor || math.Abs(f.at(at.Center)-at.Z) > onSurface || f.at(s.view.Position) > s.view.Z {
			continue
		}
		right := d.up.Right()
		m := mapping{
			corner: at.Center.Add(d.up.Scale(d.height / 2)).Sub(right.Scale(d.width / 2)),
			across: right.Scale(1 / d.width), down: d.up.Scale(-1 / d.height), size: d.height,
		}
		if part := s.rowsOn(&m, sp, f); part.Lanes != 0 {
			m.texture = d.picture().At(s.world.Time, 0)
			var lamps *kernel.Smooth
			if s.air.shadingOf(m.texture).takesLamps {
				lamps = s.lampsOn(part, whole, f)
			}
			s.drawSlope(part, f, &m, lamps, s.kernels.Stain)
		}
	}
}

// rowsOn returns the rows of a span of a floor that see the first copy of a picture on it.
func (s *strip) rowsOn(m *mapping, sp *kernel.Span, f *flat) *kernel.Span {
	const margin = 1.0 / 8192 // so that rounding shows no texel from the far side
	part, plane, eye := &s.decals.part, s.planeOf(f), s.view.Position.Sub(m.corner)
	*part = *sp
	axes, starts := [...]dda.Vec{m.across, m.down}, [...]float64{eye.Dot(m.across), eye.Dot(m.down)}
	for left := sp.Lanes; left != 0; left &= left - 1 {
		i, near, far := left.First(), slack, float64(kernel.Farthest)
		for n, axis := range &axes {
			perRate := 1 / cmp.Or(s.view.Turn(s.bearings[i]).Dot(axis), 1e-30)
			enters, leaves := (margin-starts[n])*perRate, (1-margin-starts[n])*perRate
			if perRate < 0 {
				enters, leaves = leaves, enters
			}
			if enters > near {
				near = enters
			}
			if leaves < far {
				far = leaves
			}
		}
		part.Top[i] = rowWithin(sp, i, plane.Horizon[i]+plane.Reach/float32(far))
		part.Bottom[i] = rowWithin(sp, i, plane.Horizon[i]+plane.Reach/float32(near))
		part.Lanes &^= maskIf(near >= far || part.Top[i] >= part.Bottom[i], i)
	}
	return part
}
