package render

import (
	"cmp"
	"slices"

	"github.com/gridcast/gridcast/engine/render/internal/kernel"
)

// A layer is a strip's part of a see-through sheet, a decal or a sprite, waiting for what is behind it to be drawn.
type layer struct {
	kernel.Wall
	// near and far are the least and the greatest depth.
	near, far float32
	_         [24]byte // which makes it whole cache lines
	depth     kernel.Floats
}

// A layerQueue is the layers that wait to be drawn.
type layerQueue struct {
	store           arena[layer]
	waiting, inLane []*layer
}

func (q *layerQueue) add() *layer {
	l := q.store.next()
	q.waiting = append(q.waiting, l)
	return l
}

// addLayer adds a span of an upright, which is seen through a window and lit as it is at one height.
func (s *strip) addLayer(m *meeting, w *window, sp span, u *upright, z float64) {
	l := s.layers.add()
	l.Lanes, l.depth = 0, m.Depth
	l.near, l.far = s.depthsOf(m, m.Lanes)
	s.paste(&l.Wall, m, sp, u)
	if s.air.shadingOf(u.texture).takesLamps {
		s.lightLayer(&l.Wall, m, w, sp.lanes, u, z)
	}
}

// drawLayers draws the layers from back to front. Where two cross, one waits for the other in some lanes.
func (s *strip) drawLayers() {
	q := &s.layers
	if len(q.waiting) == 0 {
		return
	}
	slices.SortStableFunc(q.waiting, func(a, b *layer) int { return cmp.Compare(b.far, a.far) })

	for pending := q.waiting; len(pending) > 0; {
		waiting := pending[:0]
		for i, l := range pending {
			if len(waiting) > maxWaiting {
				s.drawLaneByLane(append(waiting, pending[i:]...))
				waiting = nil
				break
			}
			var blocked kernel.Mask
			for _, other := range waiting {
				blocked |= other.behind(l)
			}
			for _, other := range pending[i+1:] {
				if other.far <= l.near {
					break
				}
				blocked |= other.behind(l)
			}
			l.Lanes &^= blocked
			s.kernels.Blend(&s.target, &l.Wall)
			if l.Lanes = blocked; blocked != 0 {
				waiting = append(waiting, l)
			}
		}
		pending = waiting
	}
	q.store.used, q.waiting = 0, q.waiting[:0]
}

// maxWaiting is the most layers that wait for each other. Untangling more takes time with the cube of their number.
const maxWaiting = 16

// drawLaneByLane draws layers that cross too much to be drawn whole, by sorting them afresh for each lane.
func (s *strip) drawLaneByLane(layers []*layer) {
	for lane := range lanes {
		s.layers.inLane = slices.DeleteFunc(append(s.layers.inLane[:0], layers...), func(l *layer) bool { return l.Lanes>>lane&1 == 0 })
		slices.SortStableFunc(s.layers.inLane, func(a, b *layer) int { return cmp.Compare(b.depth[lane], a.depth[lane]) })
		for _, l := range s.layers.inLane {
			all := l.Lanes
			l.Lanes = 1 << lane
			s.kernels.Blend(&s.target, &l.Wall)
			l.Lanes = all
		}
	}
}

// behind returns the lanes in which l has yet to be drawn behind another layer.
func (l *layer) behind(front *layer) (lanes kernel.Mask) {
	for shared := l.Lanes & front.Lanes; shared != 0; shared &= shared - 1 {
		if i := shared.First(); l.depth[i] > front.depth[i] {
			lanes |= 1 << i
		}
	}
	return lanes
}
