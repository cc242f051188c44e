package render

import (
	"cmp"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// A flat is a floor or a ceiling, in a form that is equal wherever it goes on.
type flat struct {
	// z is its height over the corner of the map.
	z     float64
	slope dda.Vec
	coat
}

// A coat is what a flat shows. It is apart because the compiler keeps only structs of up to four fields in registers.
type coat struct {
	picture world.Picture
	layer   world.Layer
	style   style
}

type style uint8

const (
	// surface is a picture, or without one the level's gradient.
	surface style = iota
	panorama
	// void is the gradients beyond the map, where no lamp shines.
	void
)

func flatOf(f *world.Flat, c dda.Cell) flat {
	z := f.Z
	if !f.IsLevel() {
		z = f.At(c, dda.Vec{})
	}
	return flat{z, f.Slope, coat{f.Picture, f.Layer, surface}}
}

func flatOfStyle(style style, picture world.Picture) flat {
	return flat{coat: coat{picture: picture, style: style}}
}

func (f *flat) at(p dda.Vec) float64 { return f.z + f.slope.Dot(p) }

// A flatQueue is the floors, ceilings and skies that wait to be drawn, and working memory for drawing them.
type flatQueue struct {
	batches []flatBatch
	rowCache
	slope kernel.Slope
	part  kernel.Span
	sky   kernel.Smooth
}

// A flatBatch is the spans of one flat that wait to be drawn together, at most one to a lane.
type flatBatch struct {
	span kernel.Span
	flat flat
	_    [24]byte // which makes it whole cache lines
}

func (s *strip) addFlat(sp span, f flat) {
	if sp.lanes == 0 {
		return
	}
	q := &s.flats
	for i := range q.batches {
		if b := &q.batches[i]; b.span.Lanes&sp.lanes == 0 && b.flat.z == f.z && b.flat.slope == f.slope && b.flat.coat == f.coat {
			sp.copyTo(&b.span)
			return
		}
	}
	if len(q.batches) == maxBatches {
		s.drawFlats()
	}
	q.batches = extend(q.batches)
	b := &q.batches[len(q.batches)-1]
	b.span.Lanes, b.flat = 0, f
	sp.copyTo(&b.span)
}

func (s *strip) drawFlats() {
	for i := range s.flats.batches {
		b := &s.flats.batches[i]
		if len(s.hidden) == 0 {
			s.drawFlat(&b.span, &b.span, &b.flat)
			continue
		}
		s.whole = b.span
		for _, rows := range s.visibleParts(&s.whole) {
			rows.clip(&b.span, &s.whole)
			s.drawFlat(&b.span, &s.whole, &b.flat)
		}
	}
	s.flats.batches = s.flats.batches[:0]
}

// drawFlat draws a part of a span of a flat.
func (s *strip) drawFlat(part, whole *kernel.Span, f *flat) {
	var lamps *kernel.Smooth
	if s.air.lit && f.style == surface && (f.picture == world.NoPicture || s.air.shadingOf(s.scene.frameOf(f.picture)).takesLamps) {
		lamps = s.lampsOn(part, whole, f)
	}
	switch {
	case f.style == panorama:
		s.drawSky(part, s.scene.skyOf(f.picture))
	case f.picture == world.NoPicture && lamps == nil:
		s.kernels.Fill(&s.target, part, s.air.ambientGradient, nil)
	case f.picture == world.NoPicture:
		s.kernels.Fill(&s.target, part, s.air.gradient, lamps)
	case f.slope == dda.Vec{}:
		s.drawLevel(part, f, s.scene.frameOf(f.picture), lamps)
	default:
		s.drawSlope(part, f, overhead(s.scene.frameOf(f.picture)), lamps, s.kernels.Slope)
	}
	if f.style == surface && len(s.decals.inStrip) > 0 {
		s.drawFloorDecals(part, whole, f)
	}
}

func (s *strip) drawLevel(span *kernel.Span, f *flat, t *texture.Texture, lamps *kernel.Smooth) {
	table := s.flats.tableFor(s.view.Z-f.z, s.air.shadingOf(t))
	table.cover(s.extentOf(span), s.air)
	s.kernels.Flat(&s.target, span, t, table.rows, lamps)
}

// reachOf returns the Reach of a plane that is some drop below the eye.
func (s *strip) reachOf(drop float64) float32 { return cmp.Or(float32(drop*s.view.Distance), 1e-6) }
