// Package motif holds the patterns that several recipes share: masonry, timber, ironwork, growth, liquids and skies.
package motif

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/paint"
)

// Masonry is a way of cutting and laying stones.
type Masonry struct {
	// Inks are the kinds of stone, picked at random, and Mortar what shows between them.
	Inks   []paint.Ink
	Mortar paint.Ink
	// Bevel rounds the edges and Wear nibbles at them, both in pixels.
	Bevel, Wear float64
	// Flaking is how deep the faces have peeled.
	Flaking float64
}

// StoneHeight is how far stones stand above their mortar.
const StoneHeight = 2

// Build fills the canvas with mortar and lays stones in it.
func (m Masonry) Build(c *paint.Canvas, stones []paint.Shape) {
	c.Fill(m.Mortar)
	m.Lay(c, stones, StoneHeight)
}

// Lay puts down stones with their faces at a height.
func (m Masonry) Lay(c *paint.Canvas, stones []paint.Shape, height float64) {
	edge, flakes, mottle := c.Noise(12, 12, 2), c.Noise(6, 9, 3), c.Noise(8, 10, 3)
	for _, stone := range stones {
		ink := m.Inks[c.IntN(len(m.Inks))].Plus(c.Between(-0.5, 0.5))
		_, middle := stone.Centre()
		tall := stone.Bottom - stone.Top
		shiftX, shiftY := c.Anywhere() // No two stones share a grain.
		stone = stone.Rough(edge, m.Wear)
		c.Lay(stone, ink, height, m.Bevel)
		c.Within(stone, func(x, y float64, p *paint.Pixel) {
			p.Tone += 0.9*mottle(x+shiftX, y+shiftY) + (middle-y)/tall
			if flakes(x+shiftX, y+shiftY) > 0.25 {
				p.Height -= m.Flaking
				p.Tone -= m.Flaking / 2
			}
		})
	}
}

// Bond returns equal blocks in courses, each shifted along by stagger from the one above.
func Bond(c *paint.Canvas, w, h, stagger float64) []paint.Shape {
	var blocks []paint.Shape
	for y := 0.0; y < c.H; y += h {
		for x := 0.0; x < c.W; x += w {
			blocks = append(blocks, Block(x+math.Mod(y/h*stagger, w), y, w, h))
		}
	}
	return blocks
}

// Course returns a row of blocks with some widths, starting from (x, y).
func Course(x, y, h float64, widths ...float64) []paint.Shape {
	var blocks []paint.Shape
	for _, w := range widths {
		blocks = append(blocks, Block(x, y, w, h))
		x += w
	}
	return blocks
}

// Block is a rectangle less a joint along its right and bottom.
func Block(x, y, w, h float64) paint.Shape { return paint.RoundRect(x, y, w-1, h-1, min(w, h, 16)/8) }

// Fieldstones returns irregular stones with a gap between them.
func Fieldstones(c *paint.Canvas, across, down int, gap float64) []paint.Shape {
	stones := c.Cells(across, down, 0.32)
	for i := range stones {
		stones[i] = stones[i].Grow(-gap / 2)
	}
	return stones
}

// Crags covers the canvas with natural rock, broken into flat facets that each catch the light their own way.
func Crags(c *paint.Canvas, ink paint.Ink, across, down int) {
	c.Fill(ink.Plus(-3))
	edge, grain := c.Noise(10, 10, 2), c.Noise(5, 14, 3)
	for _, crag := range c.Cells(across, down, 0.42) {
		crag = crag.Grow(-0.4).Rough(edge, 1.2)
		top, tone := c.Between(2, 4.5), c.Between(-0.6, 0.6)
		c.Within(crag, func(x, y float64, p *paint.Pixel) {
			p.Ink = ink.Plus(tone + 0.6*grain(x, y))
			p.Height = min(0.75*crag.Depth(x, y)+0.5, top) + 0.45*math.Round(2.5*grain(x, y))
		})
	}
}

// Crack cuts a crooked, forking crack that sets out from (x, y) at an angle in degrees.
func Crack(c *paint.Canvas, x, y, angle, length float64) {
	for length > 0 {
		sin, cos := math.Sincos((angle + c.Between(-45, 45)) * math.Pi / 180)
		step := c.Between(2, 5)
		width := 1 + min(length/40, 0.8)
		c.Within(paint.Line(width, x, y, x+step*cos, y+step*sin), func(_, _ float64, p *paint.Pixel) {
			p.Tone = max(p.Tone-2.2, 1)
			p.Height -= 0.7
		})
		x, y, length = x+step*cos, y+step*sin, length-step
		if length > 10 && c.IntN(5) == 0 {
			Crack(c, x, y, angle+c.Between(-80, 80), length/2)
		}
	}
}

// Age scatters small cracks and pits.
func Age(c *paint.Canvas, cracks, pits int) {
	for range cracks {
		x, y := c.Anywhere()
		Crack(c, x, y, c.Between(40, 140), c.Between(5, 12))
	}
	for range pits {
		x, y := c.Anywhere()
		pit := paint.Rect(x-0.5, y-0.5, float64(1+c.IntN(2)), 1)
		c.Emboss(pit, -0.6, 0)
		c.Shade(pit, -1)
	}
}

// Streak darkens the canvas with stains that have run down it.
func Streak(c *paint.Canvas, tones float64) {
	runs := c.Noise(16, 2, 2)
	c.Each(func(x, y float64, p *paint.Pixel) { p.Tone -= tones * max(runs(x, y), 0) })
}

// Marble lays a polished, veined slab.
func Marble(c *paint.Canvas, slab paint.Shape, ink paint.Ink, veinTones, height float64) {
	swirl, cloud, phase := c.Noise(4, 4, 3), c.Noise(5, 5, 2), c.Float64()
	c.Lay(slab, ink, height, 1)
	c.Within(slab, func(x, y float64, p *paint.Pixel) {
		vein := math.Abs(math.Sin(math.Pi * (4*x/c.W + 2*y/c.H + phase + 1.1*swirl(x, y))))
		p.Tone += 0.7*cloud(x, y) + veinTones*(max(1-vein/0.24, 0)+0.4*(1-vein))
	})
}

// Flutes lays an upright column with hollow grooves, so many pixels apart.
func Flutes(c *paint.Canvas, shaft paint.Shape, ink paint.Ink, pitch, height float64) {
	mottle := c.Noise(8, 5, 3)
	middle, _ := shaft.Centre()
	c.Within(shaft, func(x, y float64, p *paint.Pixel) {
		across := 2 * (x - middle) / (shaft.Right - shaft.Left)
		p.Ink = ink.Plus(0.7*mottle(x, y) + 0.8 - 1.1*across - 1.6*across*across)
		groove := math.Mod(x-shaft.Left, pitch) / pitch
		p.Tone += 2.6*groove - 1.5 // A hollow is in shadow on the side that the light comes from.
		p.Height = height
	})
}

// Voussoirs frames an opening made by [paint.Arch] with wedge-shaped stones of some width, and a keystone.
func Voussoirs(c *paint.Canvas, opening paint.Shape, width float64, ink paint.Ink) {
	middle, _ := opening.Centre()
	radius := middle - opening.Left
	spring := opening.Top + radius
	frame := paint.Arch(opening.Left-width, opening.Top-width, 2*(radius+width), c.H-opening.Top+width).Minus(opening)
	c.Lay(frame, ink.Plus(-3.5), 3, 0)
	for _, degrees := range []float64{0, 26, 52, 77} {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		frame = frame.Minus(paint.Line(1.05, middle, spring+0.5, middle-c.W*cos, spring+0.5-c.W*sin).Mirrored(middle))
	}
	for y := spring + 12; y < c.H-4; y += 12 {
		frame = frame.Minus(c.Row(y, 1))
	}
	keystone := paint.Polygon(middle-5, opening.Top-width-2, middle+5, opening.Top-width-2, middle+3, opening.Top+1, middle-3, opening.Top+1)
	dressed := Masonry{Inks: []paint.Ink{ink}, Bevel: 1.2, Flaking: 0.4}
	dressed.Lay(c, []paint.Shape{frame}, 4.5)
	dressed.Lay(c, []paint.Shape{keystone}, 6)
}
