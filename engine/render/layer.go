package render

import (
	"cmp"
	"slices"

	"github.com/gridcast/gridcast/engine/render/internal/kernel"
)

// A layer is a strip's part of a see-through sheet or a sprite, waiting for what is behind it to be drawn.
type layer struct {
	kernel.Wall
	depth [lanes]float64
	// near and far are the least and the greatest depth.
	near, far float64
}

// addLayer starts a layer on the line just met, and returns its wall to be filled in.
func (s *strip) addLayer(b beam) *kernel.Wall {
	s.layers = extend(s.layers)
	l := &s.layers[len(s.layers)-1]
	l.Lanes, l.depth = 0, s.met.depth
	l.near, l.far = l.depth[b.first], l.depth[b.first]
	for _, depth := range l.depth[b.first:b.end] {
		if depth < l.near {
			l.near = depth
		} else if depth > l.far {
			l.far = depth
		}
	}
	return &l.Wall
}

// drawLayers draws the layers from back to front. Where two cross, one waits for the other in some lanes.
func (s *strip) drawLayers() {
	for i := range s.layers {
		s.queue = append(s.queue, &s.layers[i])
	}
	slices.SortStableFunc(s.queue, func(a, b *layer) int { return cmp.Compare(b.far, a.far) })

	for pending := s.queue; len(pending) > 0; {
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
	s.layers, s.queue = s.layers[:0], s.queue[:0]
}

// maxWaiting is the most layers that wait for each other. Untangling more takes time with the cube of their number.
const maxWaiting = 16

// drawLaneByLane draws layers that cross too much to be drawn whole, by sorting them afresh for each lane.
func (s *strip) drawLaneByLane(layers []*layer) {
	for lane := range lanes {
		s.inLane = slices.DeleteFunc(append(s.inLane[:0], layers...), func(l *layer) bool { return l.Lanes>>lane&1 == 0 })
		slices.SortStableFunc(s.inLane, func(a, b *layer) int { return cmp.Compare(b.depth[lane], a.depth[lane]) })
		for _, l := range s.inLane {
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
