package motif

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/paint"
)

// Moss grows cushions that start in the joints and spread over more of the canvas as amount goes from 0 to 1.
func Moss(c *paint.Canvas, ink paint.Ink, amount float64) {
	patches, tufts := c.Noise(4, 4, 3), c.Noise(26, 22, 1)
	c.Each(func(x, y float64, p *paint.Pixel) {
		damp := patches(x, y) + 0.14*tufts(x, y) + 0.13*paint.Clamp(StoneHeight-p.Height, 0, 2) + amount - 0.7
		if damp > 0 && p.Ramp != nil {
			p.Ink = ink.Plus(tufts(x, y) + min(6*damp, 1.5) - 1)
			p.Height = max(p.Height, 1) + min(5*damp, 1) + 0.4*tufts(x, y)
		}
	})
}

// Vine hangs a leafy stem from (x, y).
func Vine(c *paint.Canvas, x, y, length float64, leaf paint.Ink) {
	sway := c.Between(0, 2*math.Pi)
	stem := func(down float64) float64 { return x + 3*math.Sin(sway+2*math.Pi*down/32) }
	for down := 0.0; down < length; down += 2 {
		c.Lay(paint.Line(1.3, stem(down), y+down, stem(down+2), y+down+2), leaf.Plus(-2.5), 4, 0)
	}
	side := 1.0
	for down := 1.0; down < length; down += c.Between(2.5, 4.5) {
		lx, ly, size := stem(down)+side*c.Between(1.5, 3), y+down, c.Between(1.8, 2.7)
		blade := paint.Disc(lx, ly, size).Or(paint.Polygon(lx-size, ly, lx+size, ly, lx+side, ly+2*size))
		c.Lay(blade, leaf.Plus(c.Between(-1.2, 1)), c.Between(4.5, 5.5), 1)
		side = -side
	}
}

// Soil fills the canvas with trodden earth and pebbles.
func Soil(c *paint.Canvas, earth, pebble paint.Ink, pebbles int) {
	lumps, damp := c.Noise(9, 9, 3), c.Noise(4, 4, 2)
	c.Each(func(x, y float64, p *paint.Pixel) {
		p.Ink = earth.Plus(0.7*damp(x, y) + 0.6*lumps(x, y))
		p.Height = 0.5 * math.Round(2.5*lumps(x, y))
	})
	for range pebbles {
		x, y := c.Anywhere()
		size := c.Between(1, 2.6)
		c.Attach(paint.Oval(x, y, size*1.25, size), pebble.Plus(c.Between(-1, 0.5)), 1.6, 1.2)
	}
}

// Turf fills the canvas with tufts of grass.
func Turf(c *paint.Canvas, ink paint.Ink) {
	lush := c.Noise(4, 4, 2)
	c.Each(func(x, y float64, p *paint.Pixel) { p.Ink = ink.Plus(lush(x, y) - 1) })
	for range 190 {
		x, y := c.Anywhere()
		tuft := ink.Plus(1.2*lush(x, y) + c.Between(-0.5, 0.7))
		c.Paint(paint.Rect(x-1.5, y+0.5, 3, 1), tuft.Plus(-2))
		for lean := -1.0; lean <= 1; lean++ {
			tipX, tipY := x+lean*c.Between(1.5, 3), y-c.Between(2, 4.5)
			c.Paint(paint.Line(1, x+lean/2, y, tipX, tipY), tuft)
			c.At(tipX, tipY).Ink = tuft.Plus(1.3)
		}
	}
}

// Water fills the canvas with a net of rippling light. Phase runs from 0 to 1 over one loop.
func Water(c *paint.Canvas, ramp *paint.Ramp, tone, phase float64) {
	deep := c.Noise(3, 3, 2)
	c.Each(func(x, y float64, p *paint.Pixel) { p.Ink = ramp.Lit(tone + deep(x, y)) })
	for _, cell := range ripple(c, c.Cells(4, 5, 0.4), 1.8, phase) {
		c.Within(cell, func(x, y float64, p *paint.Pixel) {
			depth := cell.Depth(x, y)
			p.Tone += 1.2 - min(depth, 5)*0.4
			if depth < 0.7 {
				p.Tone += 1.3 + 2*deep(y, x+16*math.Sin(2*math.Pi*phase))
			}
		})
	}
}

// Melt fills the canvas with plates of crust afloat on something hot. Phase runs from 0 to 1 over one loop.
func Melt(c *paint.Canvas, hot *paint.Ramp, crust paint.Ink, phase float64) {
	heat, edge := c.Noise(4, 4, 2), c.Noise(10, 10, 2)
	pulse := func(x, y float64) float64 { return math.Sin(2 * math.Pi * (phase + heat(x, y))) }
	c.Each(func(x, y float64, p *paint.Pixel) { p.Ink = hot.Lit(7.6 + pulse(x, y)) })
	for _, cell := range ripple(c, c.Cells(4, 4, 0.42), 0.9, phase) {
		cell = cell.Rough(edge, 1.3)
		shore := c.Between(2, 4.5)
		c.Within(cell, func(x, y float64, p *paint.Pixel) {
			if depth := cell.Depth(x, y); depth < shore {
				p.Tone -= 5.2 * depth / shore
			} else {
				*p = paint.Pixel{Ink: crust.Plus(edge(x, y)), Height: min(depth-shore, 1) + edge(y, x)}
			}
		})
	}
}

// ripple bends shapes by travelling waves of some height.
func ripple(c *paint.Canvas, shapes []paint.Shape, height, phase float64) []paint.Shape {
	bent := make([]paint.Shape, len(shapes))
	for i, s := range shapes {
		bent[i] = s.Grow(height)
		bent[i].Depth = func(x, y float64) float64 {
			return s.Depth(x+height*math.Sin(2*math.Pi*(3*y/c.H+phase)), y+height*math.Cos(2*math.Pi*(2*x/c.W+phase)))
		}
	}
	return bent
}
