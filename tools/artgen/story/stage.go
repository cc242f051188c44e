package story

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// A stage is boxes and lamps. It is measured in tiles: x to the right, y up, and z away from the eye.
type stage struct {
	Setting
	pictures []pack.Picture
	boxes    []box
	lamps    []lamp

	eye sculpt.Vec
	// horizon is how far down the picture the eye's level is, from 0 to 1.
	horizon float64
	// sky is nil indoors.
	sky *image.NRGBA
	// ambient lights everything, what is far fades into haze, and sunrise is added to the sky ahead.
	ambient, haze, sunrise light
}

// A box has pictures that repeat every tile. A figure is a box with no depth, which shows its picture once.
type box struct {
	least, most               sculpt.Vec
	side, top                 *image.NRGBA
	isFigure, glows, reflects bool
}

type lamp struct {
	at sculpt.Vec
	light
	// reach is the distance at which half its light is left, and halo how much it lights the air.
	reach, halo float64
}

func (s *stage) indoors(eye sculpt.Vec, horizon float64) {
	s.eye = eye
	s.horizon = horizon
	s.ambient = light{0.2, 0.22, 0.34}
	s.haze = light{0.1, 0.05, 0.06}
}

func (s *stage) outdoors(eye sculpt.Vec, horizon float64) {
	s.eye, s.horizon, s.sky = eye, horizon, s.picture("sky", 0, 0)
	s.ambient = light{0.42, 0.44, 0.62}.plus(light{0.22, 0.2, 0.1}.times(s.Daylight))
	s.haze = texel(s.sky, s.Toward, 0.999)
	s.lamp(sculpt.V(-40, 40, -25), light{0.3, 0.32, 0.42}.plus(light{0.4, 0.3, 0.05}.times(s.Daylight)), 1000, 0)
}

func (s *stage) picture(name string, frame, facing int) *image.NRGBA {
	return s.pictures[slices.IndexFunc(s.pictures, func(p pack.Picture) bool { return p.Name == name })].Draw(frame, facing)
}

func (s *stage) build(side, top string, left, right, low, high, near, far float64) {
	s.boxes = append(s.boxes, box{
		least: sculpt.V(left, low, near), most: sculpt.V(right, high, far),
		side: s.picture(side, 0, 0), top: s.picture(top, 0, 0), glows: pack.AlwaysGlows(side), reflects: top == "water",
	})
}

// mirrored builds a box on each side of x = 0.
func (s *stage) mirrored(side, top string, inner, outer, low, high, near, far float64) {
	s.build(side, top, inner, outer, low, high, near, far)
	s.build(side, top, -outer, -inner, low, high, near, far)
}

// stand puts a sprite of some height with the middle of its bottom edge at a place.
func (s *stage) stand(name string, frame, facing int, height float64, at sculpt.Vec) {
	sprite := s.picture(name, frame, facing)
	half := height * float64(sprite.Rect.Dx()) / float64(sprite.Rect.Dy()) / 2
	s.boxes = append(s.boxes, box{
		least: at.Sub(sculpt.V(half, 0, 0)), most: at.Add(sculpt.V(half, height, 0)),
		side: sprite, isFigure: true, glows: pack.AlwaysGlows(name),
	})
}

func (s *stage) lamp(at sculpt.Vec, l light, reach, halo float64) {
	s.lamps = append(s.lamps, lamp{at, l, reach, halo})
}
