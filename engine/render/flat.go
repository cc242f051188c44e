package render

import (
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// A flat is a floor or a ceiling.
type flat struct {
	z       float64
	picture *texture.Animation
	style   style
}

type style uint8

const (
	gradient style = iota
	textured
	sky
	// void is the gradients beyond the map, where no lamp shines.
	void
)

// continues reports whether one ceiling runs into another unbroken. One sky has no edge against itself at any height,
// so what is tall shows over what is low.
func (f flat) continues(other flat) bool {
	return f == other || f.style == sky && other.style == sky && f.picture == other.picture
}

// A flatBatch is the spans of one flat that wait to be drawn together, at most one to a lane.
type flatBatch struct {
	kernel.Span
	flat flat
}

// addFlat adds the rows of a flat from top up to bottom.
func (s *strip) addFlat(b beam, f flat, top, bottom *kernel.Rows) {
	if b = trim(b, top, bottom); b.first == b.end {
		return
	}
	at := 0
	for at < len(s.flats) && (s.flats[at].flat != f || s.flats[at].Lanes&b.mask() != 0) {
		at++
	}
	if at == maxBatches {
		s.drawFlats()
		at = 0
	}
	if at == len(s.flats) {
		s.flats = extend(s.flats)
		batch := &s.flats[at]
		batch.Top, batch.Bottom, batch.Lanes, batch.flat = *top, *bottom, b.mask(), f
		return
	}
	batch := &s.flats[at]
	batch.Lanes |= b.mask()
	for i, end := b.bounds(); i < end; i++ {
		batch.Top[i], batch.Bottom[i] = top[i], bottom[i]
	}
}

func (s *strip) drawFlats() {
	for i := range s.flats {
		span, f := &s.flats[i].Span, s.flats[i].flat
		switch {
		case f.style == sky:
			s.drawSky(span, s.frameOf(f.picture))
		case f.style == textured:
			rows := s.flatRows(span, s.Z-f.z)
			s.kernels.Flat(&s.target, span, s.frameOf(f.picture), rows, s.lightOn(span, s.Z-f.z, rows))
		case f.style == gradient && s.lamps != nil:
			s.kernels.Fill(&s.target, span, s.gradient, s.lightOn(span, s.Z-f.z, s.flatRows(span, s.Z-f.z)))
		default:
			s.kernels.Fill(&s.target, span, s.ambientGradient, nil)
		}
	}
	s.flats = s.flats[:0]
}
