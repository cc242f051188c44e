package render

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// A decal is one of the world's, with its picture found.
type decal struct {
	source decalSource
	// picture makes the picture when it is first seen, which any thread may be the one to do.
	picture       func() *texture.Animation
	width, height float64
	// radius is how far on the map it reaches from its middle.
	radius float64
	// up is the direction on the map of a floor decal's top.
	up dda.Vec
}

// A decalSource is all that a decal's picture is made from.
type decalSource struct {
	picture world.Picture
	text    string
	color   texture.Color
}

// DecalAspect returns how many times wider than high the picture or the text of one of the world's decals is.
func (s *Scene) DecalAspect(id int) float64 {
	d := &s.world.Decals()[id]
	if d.Picture == world.NoPicture {
		return SignAspect(d.Spec.Text)
	}
	s.followWorld()
	return s.pictures[d.Picture].First().Aspect
}

func (s *Scene) findDecals() {
	made := map[decalSource]func() *texture.Animation{}
	for _, d := range s.decals {
		made[d.source] = d.picture
	}
	s.decals = s.decals[:0]
	for id, d := range s.world.Decals() {
		source := decalSource{picture: d.Picture}
		if d.Picture == world.NoPicture {
			source.text, source.color = d.Spec.Text, d.Spec.Color
		}
		if made[source] == nil {
			made[source] = sync.OnceValue(func() *texture.Animation { return s.makeDecal(source) })
		}
		width, height := d.Spec.Size(s.DecalAspect(id))
		size := dda.Tiles(max(width, slack), max(height, slack))
		s.decals = append(s.decals, decal{source, made[source], size.X, size.Y, size.Length() / 2, dda.Heading(d.Spec.Angle)})
	}
}

func (s *Scene) makeDecal(source decalSource) *texture.Animation {
	if source.picture == world.NoPicture {
		return texture.Still(texture.New(signOf(source.text, source.color)).InProportion())
	}
	picture := *s.pictures[source.picture]
	picture.Frames = [][]*texture.Texture{slices.Clone(picture.Frames[0])}
	for i, t := range picture.Frames[0] {
		picture.Frames[0][i] = t.InProportion()
	}
	return &picture
}

// A decalSearch is the decals that may show in a fan of strips, up to the column end, and in the strip in hand.
type decalSearch struct {
	end            int
	inFan, inStrip []int
	part           kernel.Span
}

func (s *strip) searchDecals() {
	d, all := &s.decals, s.world.Decals()
	isBetween := func(id int, left, right dda.Vec) bool {
		offset, radius := all[id].Center.Sub(s.view.Position), s.scene.decals[id].radius
		return !s.job.lens.narrow || left.Dot(offset) > -radius && right.Dot(offset) > -radius
	}
	if s.left >= d.end {
		d.end, d.inFan = s.fanEnd(), d.inFan[:0]
		left, right := s.inward(d.end)
		for id := range all {
			if isBetween(id, left, right) && !all[id].Hidden {
				d.inFan = append(d.inFan, id)
			}
		}
	}
	left, right := s.inward(s.left + lanes)
	for _, id := range d.inFan {
		if isBetween(id, left, right) {
			d.inStrip = append(d.inStrip, id)
		}
	}
}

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
	for left := sp.Lanes; left != 0; left &= left - 1 {
		i, near, far := left.First(), slack, float64(kernel.Farthest)
		for _, axis := range [...]dda.Vec{m.across, m.down} {
			start, rate := eye.Dot(axis), cmp.Or(s.ray(i).Dir.Dot(axis), 1e-30)
			a, b := (margin-start)/rate, (1-margin-start)/rate
			near, far = max(near, min(a, b)), min(far, max(a, b))
		}
		part.Top[i] = rowWithin(sp, i, plane.Horizon[i]+plane.Reach/float32(far))
		part.Bottom[i] = rowWithin(sp, i, plane.Horizon[i]+plane.Reach/float32(near))
		part.Lanes &^= maskIf(near >= far || part.Top[i] >= part.Bottom[i], i)
	}
	return part
}
