package likeness

import (
	"image/color"
	"math"
	"slices"
)

// Pictures are compared at 32 x 32.
const (
	Detail   = 5
	lookSide = 1 << Detail
)

// leastCover is how much of a picture must be solid for it to serve as a wall.
const leastCover = 0.98

// A Look is what the eye takes from a picture at a glance. Brightness and colour run from 0 to about 1.
type Look struct {
	brightness, redness, yellowness float64
	contrast                        float64
	// across and down are how much the brightness changes from one texel to the next: planks and bricks differ here.
	across, down float64
	// blocks are the mean brightness of each sixteenth of the picture, and motif how much they differ: an emblem or a
	// screen makes that large, and masonry does not.
	blocks [16]float64
	motif  float64
	// stretch is how many times the picture must double along one side to become square.
	stretch float64
	cover   float64
	opaque  bool
}

// LookOf glances at a picture with those proportions. It gives at places from 0 to 1, across and down.
func LookOf(at func(u, v float64) color.RGBA, aspect float64, opaque bool) *Look {
	l := &Look{stretch: math.Abs(math.Log2(aspect)), opaque: opaque}
	const texels = lookSide * lookSide
	var light [lookSide][lookSide]float64
	for x := range lookSide {
		for y := range lookSide {
			c := at((float64(x)+0.5)/lookSide, (float64(y)+0.5)/lookSide)
			r, g, b := float64(c.R)/255, float64(c.G)/255, float64(c.B)/255
			light[x][y] = 0.3*r + 0.59*g + 0.11*b
			l.brightness += light[x][y] / texels
			l.blocks[4*x/lookSide*4+4*y/lookSide] += light[x][y] * 16 / texels
			l.redness += (r - g) / texels
			l.yellowness += ((r+g)/2 - b) / texels
			l.cover += float64(c.A) / 255 / texels
		}
	}
	for x := range lookSide {
		for y := range lookSide {
			l.contrast += math.Abs(light[x][y]-l.brightness) / texels
			l.across += math.Abs(light[x][y]-light[(x+1)%lookSide][y]) / texels
			l.down += math.Abs(light[x][y]-light[x][(y+1)%lookSide]) / texels
		}
	}
	for _, block := range l.blocks {
		l.motif = max(l.motif, math.Abs(block-l.brightness)/(l.brightness+0.1))
	}
	return l
}

// IsSolid reports whether the picture has so few holes that it can serve as a wall.
func (l *Look) IsSolid() bool { return l.cover >= leastCover }

// isCopy reports whether two pictures differ by no more than saving one in another size or format would explain.
func (l *Look) isCopy(other *Look) bool {
	near := func(a, b float64) bool { return math.Abs(a-b) < 0.01 }
	return near(l.redness, other.redness) && near(l.yellowness, other.yellowness) && near(l.contrast, other.contrast) &&
		slices.EqualFunc(l.blocks[:], other.blocks[:], near) && math.Abs(l.grain()-other.grain()) < 0.2
}

// grain is 1 for a picture of upright stripes and -1 for one of level stripes.
func (l *Look) grain() float64 { return (l.across - l.down) / (l.across + l.down + 0.01) }
