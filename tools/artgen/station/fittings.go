package station

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

// chamfered is a rectangle with its corners cut off.
func chamfered(x, y, w, h, cut float64) paint.Shape {
	return paint.Polygon(x+cut, y, x+w-cut, y, x+w, y+cut, x+w, y+h-cut, x+w-cut, y+h, x+cut, y+h, x, y+h-cut, x, y+cut)
}

// plate lays a smooth panel, a little brighter at its top and grimier at its edges.
func plate(c *paint.Canvas, s paint.Shape, ink paint.Ink, height float64) {
	grime := c.Noise(7, 7, 3)
	c.Lay(s, ink, height, 0.9)
	c.Within(s, func(x, y float64, p *paint.Pixel) {
		p.Tone += 0.45 - 0.9*(y-s.Top)/(s.Bottom-s.Top) + 0.2*paint.Dither(x, y) - max(grime(x, y), 0)*2/(1+s.Depth(x, y)/2)
	})
}

// bolted lays a plate with a screw in each corner.
func bolted(c *paint.Canvas, s paint.Shape, ink paint.Ink, height float64) {
	plate(c, s, ink, height)
	for _, x := range []float64{s.Left + 2, s.Right - 4} {
		for _, y := range []float64{s.Top + 2, s.Bottom - 4} {
			c.Attach(paint.Rect(x, y, 2, 2), ink.Plus(-1.4), 0.9, 0)
		}
	}
}

// vent sinks a louvred opening.
func vent(c *paint.Canvas, s paint.Shape, ink paint.Ink) {
	c.Attach(s, steel.At(1), -1.5, 0)
	for y := s.Top + 1; y < s.Bottom-1; y += 3 {
		c.Attach(s.And(paint.Rect(s.Left, y, s.Right-s.Left, 2)), ink, 1, 0)
	}
}

// lamp sets a light in a dark socket.
func lamp(c *paint.Canvas, s paint.Shape, ramp *paint.Ramp) {
	c.Attach(s.Grow(1), ramp.At(2), -0.8, 0)
	c.Within(s, func(x, y float64, p *paint.Pixel) { p.Ink = ramp.Lit(5.6 + 1.7*s.Depth(x, y)) })
}

// hazard paints worn warning stripes.
func hazard(c *paint.Canvas, s paint.Shape) {
	worn := c.Noise(14, 14, 2)
	c.Within(s, func(x, y float64, p *paint.Pixel) {
		p.Ink = steel.At(2)
		if math.Mod(x+y+128, 16) < 8 {
			p.Ink = yellow.At(5.8 - 2.5*max(worn(x, y), 0))
		}
	})
}

// screen sinks a dark display with scan lines.
func screen(c *paint.Canvas, s paint.Shape, ramp *paint.Ramp) {
	c.Emboss(s.Grow(1), -1, 0)
	c.Paint(s.Grow(1), steel.At(1))
	c.Within(s, func(_, y float64, p *paint.Pixel) { p.Ink = ramp.Lit(0.6 + math.Mod(y, 2)) })
}

// readout writes ragged lines of tiny text.
func readout(c *paint.Canvas, box paint.Shape, ink paint.Ink) {
	for y := box.Top; y < box.Bottom; y += 2 {
		for x, end := box.Left, box.Right-c.Between(0, 5); x < end; {
			word := float64(1 + c.IntN(4))
			c.Paint(paint.Rect(x, y, word, 1).And(box), ink)
			x += word + 1
		}
	}
}

// scuff scratches the paint.
func scuff(c *paint.Canvas, count int) {
	for range count {
		x, y := c.Anywhere()
		c.Within(paint.Line(1, x, y, x+c.Between(-4, 4), y+c.Between(-2, 2)), func(_, _ float64, p *paint.Pixel) {
			if !p.Glows {
				p.Tone -= 0.9
			}
		})
	}
}

// trim adds the rails that run along the top and bottom of most walls, so that different walls line up.
func trim(c *paint.Canvas) {
	plate(c, c.Row(0, 5), steel.At(4.6), 4)
	plate(c, c.Row(56, 8), steel.At(4), 4)
	for x := 4.0; x < c.W; x += 8 {
		c.Attach(paint.Rect(x-2, 59, 4, 2), steel.At(1.5), -1, 0)
	}
	for x := 8.0; x < c.W; x += 16 {
		motif.Rivet(c, x, 2, steel.At(5.5))
	}
}
