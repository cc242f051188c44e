// Package paint draws pixel art that tiles.
//
// A recipe never picks a colour. It gives each pixel of a [Canvas] a material and a height, and [Canvas.Picture] then
// shines a light over that relief from the upper left, so every bevel, crack and rivet is lit the same way. The canvas
// wraps round at its edges, and so does its noise, so whatever is drawn on it tiles without a seam.
package paint

import (
	"hash/fnv"
	"image"
	"math"
	"math/rand/v2"
)

// A Pixel is one point of the relief. Its height is in pixels.
type Pixel struct {
	Ink
	Height float64
}

// A Canvas is a relief being painted, and the random numbers for it.
type Canvas struct {
	*rand.Rand
	W, H float64
	// fineness is how many pixels there are to a unit of W and H.
	fineness float64
	pixels   []Pixel
}

// NewCanvas returns a clear canvas. The same seed always gives the same random numbers.
func NewCanvas(width, height int, seed string) *Canvas { return NewFineCanvas(width, height, 1, seed) }

// NewFineCanvas returns a canvas with several pixels to each unit of its size, for [Canvas.SmoothPicture].
func NewFineCanvas(width, height, fineness int, seed string) *Canvas {
	return &Canvas{
		Rand: Seeded(seed), W: float64(width), H: float64(height),
		fineness: float64(fineness), pixels: make([]Pixel, width*height*fineness*fineness),
	}
}

// Seeded returns random numbers that depend on nothing but the seed.
func Seeded(seed string) *rand.Rand {
	hash := fnv.New64a()
	hash.Write([]byte(seed))
	return rand.New(rand.NewPCG(hash.Sum64(), 0))
}

// Between returns a random number from low to high.
func (c *Canvas) Between(low, high float64) float64 { return Mix(low, high, c.Float64()) }

// Anywhere returns the centre of a random pixel.
func (c *Canvas) Anywhere() (x, y float64) {
	return float64(c.IntN(int(c.W))) + 0.5, float64(c.IntN(int(c.H))) + 0.5
}

// At returns the pixel that holds a point, which may be beyond the edges.
func (c *Canvas) At(x, y float64) *Pixel {
	width, height := int(c.W*c.fineness), int(c.H*c.fineness)
	return &c.pixels[wrap(y*c.fineness, height)*width+wrap(x*c.fineness, width)]
}

// wrap returns the cell, of n that repeat, that holds v.
func wrap(v float64, n int) int { return (int(math.Floor(v))%n + n) % n }

// All returns the shape that covers the canvas.
func (c *Canvas) All() Shape { return Rect(0, 0, c.W, c.H) }

// Each visits every pixel, with its centre.
func (c *Canvas) Each(visit func(x, y float64, p *Pixel)) { c.Within(c.All(), visit) }

// Within visits the pixels whose centres are in a shape.
func (c *Canvas) Within(s Shape, visit func(x, y float64, p *Pixel)) {
	step := 1 / c.fineness
	for y := math.Floor(s.Top) + step/2; y < s.Bottom; y += step {
		for x := math.Floor(s.Left) + step/2; x < s.Right; x += step {
			if s.Depth(x, y) > 0 {
				visit(x, y, c.At(x, y))
			}
		}
	}
}

// Fill covers the canvas with flat ink at height 0.
func (c *Canvas) Fill(ink Ink) { c.Lay(c.All(), ink, 0, 0) }

// Paint changes the ink in a shape, and keeps the relief.
func (c *Canvas) Paint(s Shape, ink Ink) {
	c.Within(s, func(_, _ float64, p *Pixel) { p.Ink = ink })
}

// Tint changes the material in a shape, and keeps both its tones and its relief. Holes stay holes.
func (c *Canvas) Tint(s Shape, ramp *Ramp) {
	c.Within(s, func(_, _ float64, p *Pixel) {
		if p.Ramp != nil {
			p.Ramp = ramp
		}
	})
}

// Shade makes a shape so many tones lighter, or darker if negative.
func (c *Canvas) Shade(s Shape, tones float64) {
	c.Within(s, func(_, _ float64, p *Pixel) { p.Tone += tones })
}

// Lay puts down a piece of material with its top at a height. Its edge is rounded off over bevel pixels.
func (c *Canvas) Lay(s Shape, ink Ink, height, bevel float64) {
	c.Within(s, func(x, y float64, p *Pixel) {
		*p = Pixel{ink, height - bevel*(1-rounding(s.Depth(x, y), bevel))}
	})
}

// Emboss raises a shape above whatever is there, or sinks it if rise is negative.
func (c *Canvas) Emboss(s Shape, rise, bevel float64) {
	c.Within(s, func(x, y float64, p *Pixel) { p.Height += rise * rounding(s.Depth(x, y), bevel) })
}

// Attach puts a piece of material on top of whatever is there.
func (c *Canvas) Attach(s Shape, ink Ink, rise, bevel float64) {
	c.Paint(s, ink)
	c.Emboss(s, rise, bevel)
}

// rounding is the profile of a bevel: 0 at the edge, curving up to 1 at the bevel's width.
func rounding(depth, bevel float64) float64 {
	if depth >= bevel {
		return 1
	}
	t := 1 - depth/bevel
	return 1 - t*t
}

// Picture lights the relief and returns its colours.
func (c *Canvas) Picture() *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, int(c.W), int(c.H)))
	c.Each(func(x, y float64, p *Pixel) {
		light := 0.0
		if p.Ramp != nil && !p.Glows {
			light = c.edgeLight(x, y) - c.shadow(x, y)
		}
		picture.SetNRGBA(int(x), int(y), p.Color(light))
	})
	return picture
}

// SmoothPicture returns the colours of a fine canvas with no relief, for what is seen much enlarged. Tones blend into each
// other, and each pixel is the mean of two by two.
func (c *Canvas) SmoothPicture() *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, int(c.W*c.fineness)/2, int(c.H*c.fineness)/2))
	width := picture.Rect.Dx()
	for i := range width * picture.Rect.Dy() {
		var sum [3]float64
		for corner := range 4 {
			for channel, value := range c.pixels[(i/width*2+corner/2)*2*width+i%width*2+corner%2].blend() {
				sum[channel] += value / 4
			}
		}
		copy(picture.Pix[4*i:], []uint8{uint8(sum[0] + 0.5), uint8(sum[1] + 0.5), uint8(sum[2] + 0.5), 0xff})
	}
	return picture
}

// edgeLight brightens a pixel that stands above its neighbours toward the light, and darkens one that stands above
// those away from it.
func (c *Canvas) edgeLight(x, y float64) float64 {
	height := c.At(x, y).Height
	above := func(dx, dy float64) float64 { return Clamp(height-c.At(x+dx, y+dy).Height, 0, 1.5) }
	return 1.3*above(0, -1) + 0.9*above(-1, 0) - 1.1*above(0, 1) - 0.8*above(1, 0)
}

// shadow is how many tones a pixel loses to higher ground between it and the light.
func (c *Canvas) shadow(x, y float64) float64 {
	const reach, lightSlope, deepest = 5, 0.9, 1.8
	height, overhang := c.At(x, y).Height, 0.0
	for step := 1.0; step <= reach; step++ {
		overhang = max(overhang, c.At(x-0.7*step, y-step).Height-height-lightSlope*step)
	}
	return min(2*overhang, deepest)
}
