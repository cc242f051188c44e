package story

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// The size of a page, and the distance of its plane from the eye, in pixels.
const (
	width, height = 512, 256
	focalLength   = 300
)

// clearance keeps a ray that leaves a surface from hitting it again.
const clearance = 0.003

// photograph sends four rays through each pixel.
func (s *stage) photograph() *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y := i%width, i/width
		var sum light
		for _, offset := range [][2]float64{{0.13, 0.37}, {0.37, 0.87}, {0.63, 0.13}, {0.87, 0.63}} {
			ray := sculpt.V(float64(x)+offset[0]-width/2, s.horizon*height-float64(y)-offset[1], focalLength)
			sum = sum.plus(s.look(s.eye, ray.Unit()))
		}
		fromMiddle := math.Hypot(float64(x)/width-0.5, float64(y)/height-0.5)
		picture.SetNRGBA(x, y, sum.times((1-0.7*fromMiddle*fromMiddle)/4).color())
	}
	return picture
}

// A hit is where a ray meets a box. Its box is nil if there is none.
type hit struct {
	*box
	distance float64
	normal   sculpt.Vec
}

func (s *stage) look(from, ray sculpt.Vec) (seen light) {
	const far = 1000
	h := s.trace(from, ray, far)
	switch {
	case h.box != nil:
		at := from.Add(ray.Times(h.distance))
		seen = texel(h.surface(at))
		if !h.glows {
			seen = seen.on(s.lighting(at, h))
		}
		if h.reflects {
			ripple := 0.035 * math.Sin(9*at.Z+2*math.Sin(1.7*at.X))
			mirrored := s.look(at.Add(h.normal.Times(clearance)), sculpt.V(ray.X+ripple/4, -ray.Y*(1+2*ripple), ray.Z).Unit())
			seen = seen.times(0.4).plus(mirrored.times(0.55))
		}
		fog := 1 - math.Exp(-h.distance/70)
		seen = seen.times(1 - fog).plus(s.haze.times(fog))
	case s.sky != nil: // The panorama is laid flat, a texel to a pixel, so that its moon stays round.
		across, up := focalLength*ray.X/ray.Z, max(focalLength*ray.Y/ray.Z, 0.5)
		seen = texel(s.sky, s.Toward+across/float64(s.sky.Rect.Dx()), 1-up/float64(s.sky.Rect.Dy()))
		seen = seen.plus(s.sunrise.times(math.Exp(-math.Hypot(across/2.6, up-22) / 62)))
	}
	for _, l := range s.lamps {
		if l.halo > 0 { // The air is brightest where the ray comes nearest to the lamp.
			toLamp := l.at.Sub(from)
			miss := toLamp.Sub(ray.Times(min(toLamp.Dot(ray), h.distance))).Length()
			seen = seen.plus(l.times(l.halo / (miss*miss + l.reach*l.reach/80)))
		}
	}
	return seen
}

func (s *stage) lighting(at sculpt.Vec, h hit) light {
	sum, from := s.ambient, at.Add(h.normal.Times(clearance))
	for _, l := range s.lamps {
		toLamp := l.at.Sub(at)
		distance, facing := toLamp.Length(), toLamp.Unit().Dot(h.normal)
		if h.isFigure { // A figure is round, so it catches light from its sides too.
			facing = 0.35 + 0.28*facing
		}
		reaches := distance / l.reach
		strength := facing / (1 + reaches*reaches*reaches)
		if strength > 0.01 && (h.isFigure || s.trace(from, toLamp.Unit(), distance).isClear()) {
			sum = sum.plus(l.times(strength))
		}
	}
	return sum
}

func (h hit) isClear() bool { return h.box == nil || h.glows }

// trace returns the first thing along a ray, within a distance.
func (s *stage) trace(from, ray sculpt.Vec, within float64) hit {
	first := hit{distance: within}
	for i := range s.boxes {
		h := s.boxes[i].entry(from, ray)
		if 0 < h.distance && h.distance < first.distance && pixel(h.surface(from.Add(ray.Times(h.distance)))).A > 0x80 {
			first = h
		}
	}
	return first
}

// entry returns where a ray goes into the box, which is when it is first between all three pairs of faces.
func (b *box) entry(from, ray sculpt.Vec) hit {
	in, out := hit{box: b}, math.Inf(1)
	between := func(least, most, from, step float64, axis sculpt.Vec) {
		near, far := (least-from)/step, (most-from)/step
		if step < 0 {
			near, far = far, near
		}
		if near > in.distance {
			in.distance, in.normal = near, axis.Times(-math.Copysign(1, step))
		}
		if far < out {
			out = far
		}
	}
	between(b.least.X, b.most.X, from.X, ray.X, sculpt.V(1, 0, 0))
	between(b.least.Y, b.most.Y, from.Y, ray.Y, sculpt.V(0, 1, 0))
	between(b.least.Z, b.most.Z, from.Z, ray.Z, sculpt.V(0, 0, 1))
	if in.distance > out {
		return hit{}
	}
	return in
}

// surface returns the picture that is hit, and the place in it.
func (h hit) surface(at sculpt.Vec) (picture *image.NRGBA, u, v float64) {
	switch size := h.most.Sub(h.least); {
	case h.isFigure:
		return h.side, (at.X - h.least.X) / size.X, (h.most.Y - at.Y) / size.Y
	case h.normal.Y != 0:
		return h.top, at.X, at.Z
	case h.normal.X != 0:
		return h.side, at.Z - h.least.Z, h.most.Y - at.Y
	}
	return h.side, at.X - h.least.X, h.most.Y - at.Y
}
