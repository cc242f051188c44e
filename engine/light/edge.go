package light

import "math"

// An edge is the stretch of a ray in which light gives way to shadow, on one plane. All that is nearer is lit and all that
// is farther is dark, so only the few points within it need a look at the ray's stops.
type edge struct{ begins, ends float32 }

// edges has the edge between each ray and the next.
type edges [4 * greatestPerSide]edge

// find works out the edges of a wedge, on a plane at some height above the lamp.
func (e *edges) find(s *shadow, w wedge, isLevel bool, height float32) {
	var last edge
	for i := -1; i < w.count; i++ {
		next := edge{0, math.MaxFloat32}
		if isLevel && height != 0 {
			next = edgeAt(s.ray(s.wrap(w.first+i+1)), height)
		}
		if i >= 0 {
			e[s.wrap(w.first+i)] = edge{max(last.begins, next.begins), max(last.ends, next.ends)}
		}
		last = next
	}
}

// edgeAt returns the edge of one ray at a height other than the lamp's. Going outwards at that height, the slope from the
// lamp flattens, and so passes through the stops from the steepest towards the level one.
func edgeAt(stops []stop, height float32) edge {
	const margin, endless = 1.0 / 4096, math.MaxFloat32 // The margin is for rounding.
	begins, ends := float32(endless), float32(0)
	for i, near := 0, float32(0); near < endless; i++ {
		s, flattest := stops[i], stops[i].top
		if height > 0 {
			if s, flattest = stops[len(stops)-1-i], 0; i+1 < len(stops) {
				flattest = stops[len(stops)-2-i].top
			}
		}
		// This stop decides from near to far, and lets light get up to reach.
		far, reach := float32(endless), float32(endless)
		if flattest*height > 0 {
			far = height / flattest
		}
		switch {
		case s.perDistance != 0 && s.perHeight != 0:
			return edge{0, endless}
		case s.perDistance != 0:
			reach = 1 / s.perDistance
		case s.perHeight*height > 1:
			reach = 0
		}
		if begins == endless && reach*(1-margin) < far {
			begins = max(near, reach)
		}
		if reach >= near*(1-margin) {
			ends = min(far, reach)
		}
		near = far
	}
	return edge{begins * (1 - margin), ends * (1 + margin)}
}
