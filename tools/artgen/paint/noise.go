package paint

import "math"

// A Field gives a number for every point of the plane.
type Field func(x, y float64) float64

// Noise returns smooth noise from -1 to 1 that repeats with the canvas, in about so many blobs across and down.
// Each further octave adds detail of half the size.
func (c *Canvas) Noise(across, down, octaves int) Field {
	lattice := make([]float64, across*down)
	for i := range lattice {
		lattice[i] = c.Between(-1, 1)
	}
	smooth := func(v float64) float64 {
		t := v - math.Floor(v)
		return t * t * (3 - 2*t)
	}
	shiftX, shiftY := c.Anywhere()
	coarse := func(x, y float64) float64 {
		u, v := (x+shiftX)/c.W*float64(across), (y+shiftY)/c.H*float64(down)
		left, right, top, bottom := wrap(u, across), wrap(u+1, across), wrap(v, down)*across, wrap(v+1, down)*across
		t := smooth(u)
		return Mix(Mix(lattice[top+left], lattice[top+right], t), Mix(lattice[bottom+left], lattice[bottom+right], t), smooth(v))
	}
	if octaves == 1 {
		return coarse
	}
	fine := c.Noise(2*across, 2*down, octaves-1)
	return func(x, y float64) float64 { return Mix(coarse(x, y), fine(x, y), 0.4) }
}

// Cells cuts the canvas into irregular convex pieces that fit together, about so many across and down.
// Jitter, from 0 to 0.5, is how far they stray from a honeycomb.
func (c *Canvas) Cells(across, down int, jitter float64) []Shape {
	type point struct{ x, y float64 }
	w, h := c.W/float64(across), c.H/float64(down)
	var seeds []point
	for row := range down {
		for column := range across {
			stagger := float64(row%2) / 2
			seeds = append(seeds, point{
				(float64(column) + stagger + c.Between(-jitter, jitter)) * w,
				(float64(row) + 0.5 + c.Between(-jitter, jitter)) * h,
			})
		}
	}
	reach := 1.3 * max(w, h)
	cells := make([]Shape, len(seeds))
	for i, seed := range seeds {
		// A cell ends halfway to each neighbouring seed, of this canvas or of the eight copies round it.
		var neighbours []point
		for _, other := range seeds {
			for tile := range 9 {
				to := point{other.x + float64(tile%3-1)*c.W - seed.x, other.y + float64(tile/3-1)*c.H - seed.y}
				if d := math.Hypot(to.x, to.y); 0 < d && d < 2*reach {
					neighbours = append(neighbours, to)
				}
			}
		}
		cells[i] = Disc(seed.x, seed.y, reach).with(func(x, y float64) float64 {
			depth := reach
			for _, to := range neighbours {
				depth = min(depth, ((to.x/2-x+seed.x)*to.x+(to.y/2-y+seed.y)*to.y)/math.Sqrt(to.x*to.x+to.y*to.y))
			}
			return depth
		})
	}
	return cells
}
