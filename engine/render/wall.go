package render

import (
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// A wallQueue is the opaque uprights that wait to be drawn.
type wallQueue struct {
	batches []wallBatch
	pasting kernel.Pasting
}

// A wallBatch is the spans of one texture that wait to be drawn together, at most one to a lane.
type wallBatch struct {
	ramp    kernel.Ramp
	wall    kernel.Wall
	texture *texture.Texture
	// ramped is whether their light changes with height.
	ramped bool
	_      [16]byte // which makes it whole cache lines
}

// maxBatches bounds the search for a batch to join. When there are so many, they are drawn.
const maxBatches = 16

// addWall adds a span of an opaque upright, which is seen through a window.
func (s *strip) addWall(m *meeting, w *window, sp span, u *upright) {
	lit := s.air.shadingOf(u.texture).takesLamps
	ramped := lit && s.shineOn(m, w, sp.lanes, u)
	batch := s.wallBatchFor(u.texture, sp.lanes, ramped)
	s.paste(&batch.wall, m, sp, u)
	if lit {
		s.lightWall(batch, m, w, sp)
	}
}

func (s *strip) wallBatchFor(t *texture.Texture, lanes kernel.Mask, ramped bool) *wallBatch {
	q := &s.walls
	for i := range q.batches {
		if b := &q.batches[i]; b.texture == t && b.wall.Lanes&lanes == 0 && b.ramped == ramped {
			return b
		}
	}
	if len(q.batches) == maxBatches {
		s.drawWalls()
	}
	q.batches = extend(q.batches)
	b := &q.batches[len(q.batches)-1]
	b.texture, b.wall.Lanes, b.ramped = t, 0, ramped
	return b
}

func (s *strip) drawWalls() {
	for i := range s.walls.batches {
		b := &s.walls.batches[i]
		if len(s.hidden) == 0 {
			s.drawWall(b)
			continue
		}
		s.whole = b.wall.Span
		for _, rows := range s.visibleParts(&s.whole) {
			rows.clip(&b.wall.Span, &s.whole)
			s.drawWall(b)
		}
	}
	s.walls.batches = s.walls.batches[:0]
}

func (s *strip) drawWall(b *wallBatch) {
	if b.ramped {
		s.kernels.RampedWall(&s.target, &b.wall, &b.ramp)
	} else {
		s.kernels.Wall(&s.target, &b.wall)
	}
}
