package light

import "math"

// bundleSize is the number of neighbouring rays that share a clearing.
const bundleSize = 16

// A clearing is a box, seen from the side, that some rays surely light all of. It has the greatest and least terms of their stops.
type clearing struct{ perDistance, leastPerHeight, mostPerHeight float32 }

// narrow shrinks the box to this side of a stop.
func (c *clearing) narrow(s stop) {
	if s.perDistance != 0 && s.perHeight != 0 { // A slope is no side of a box.
		s.perDistance = math.MaxFloat32
	}
	if s.perDistance > c.perDistance {
		c.perDistance = s.perDistance
	}
	if s.perHeight < c.leastPerHeight {
		c.leastPerHeight = s.perHeight
	} else if s.perHeight > c.mostPerHeight {
		c.mostPerHeight = s.perHeight
	}
}

func (s *shadow) findClearings() {
	s.clearings = s.clearings[:0]
	for first := 0; first < s.rays(); first += bundleSize {
		var c clearing
		for _, stop := range s.stops[s.starts[first]:s.starts[min(first+bundleSize, s.rays())]] {
			c.narrow(stop)
		}
		s.clearings = append(s.clearings, c)
	}
}

// isClear reports whether a wedge, between two heights, lies in the clearings of its rays.
func (s *shadow) isClear(w wedge, low, high float32) bool {
	if w.first+w.count > s.rays() {
		return false // Few wrap round.
	}
	for _, c := range s.clearings[w.first/bundleSize : (w.first+w.count-1)/bundleSize+1] {
		if c.perDistance*w.far > 1 || c.leastPerHeight*low > 1 || c.mostPerHeight*high > 1 {
			return false
		}
	}
	return true
}
