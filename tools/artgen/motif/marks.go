package motif

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/paint"
)

// Arrow paints one that points right, on a canvas of 64 x 32.
func Arrow(c *paint.Canvas, ink, edge paint.Ink) {
	arrow := paint.Polygon(4, 10, 38, 10, 38, 3, 61, 16, 38, 29, 38, 22, 4, 22, 10, 16)
	c.Lay(arrow.Grow(1.4), edge, 1, 0)
	c.Lay(arrow, ink, 2, 1)
	worn := c.Noise(12, 6, 2)
	c.Within(arrow, func(x, y float64, p *paint.Pixel) { p.Tone += worn(x, y) })
}

// Writing paints lines of made-up letters in a box: a heading, and smaller print below it.
func Writing(c *paint.Canvas, box paint.Shape, ink paint.Ink) {
	line := func(left, right, top, height float64) {
		for x, letters := left, 2+c.IntN(3); x+3 <= right; x, letters = x+4, letters-1 {
			if letters == 0 {
				x, letters = x-2, 3+c.IntN(3)
				continue
			}
			c.Paint(paint.Rect(x, top, 1, height), ink)
			c.Paint(paint.Rect(x, top+float64(c.IntN(int(height))), 3, 1), ink)
			c.Paint(paint.Rect(x+2, top+height*float64(c.IntN(2))/2, 1, height/2), ink)
		}
	}
	indent := math.Round((box.Right - box.Left) / 5)
	line(box.Left+indent, box.Right-indent, box.Top, 6)
	for y := box.Top + 8; y+4 <= box.Bottom; y += 6 {
		line(box.Left, box.Right, y, 4)
	}
}

// Fissure paints cracks that spread from the middle of a clear canvas, each with a pale lip.
func Fissure(c *paint.Canvas, ramp *paint.Ramp) {
	var branch func(x, y, angle, width float64)
	branch = func(x, y, angle, width float64) {
		for ; width > 0.8 && math.Hypot(x-c.W/2, y-c.H/2) < c.W/2-6; width -= 0.2 {
			sin, cos := math.Sincos(angle + c.Between(-0.7, 0.7))
			stroke := paint.Line(width, x, y, x+3.6*cos, y+3.6*sin)
			c.Within(stroke.Move(1, 1), func(_, _ float64, p *paint.Pixel) {
				if p.Ramp == nil {
					p.Ink = ramp.Clear(0.4).Lit(7)
				}
			})
			c.Paint(stroke, ramp.Lit(0.6))
			x, y = x+3.6*cos, y+3.6*sin
			if c.IntN(4) == 0 {
				branch(x, y, angle+c.Between(-1.2, 1.2), width-0.4)
			}
		}
	}
	for i := range 6 {
		branch(c.W/2, c.H/2, 1.05*float64(i)+c.Between(-0.3, 0.3), c.Between(2, 3))
	}
}

// Splash paints a spill, and the drops round it, on a clear canvas.
func Splash(c *paint.Canvas, ramp *paint.Ramp, tone float64) {
	wet, ragged := ramp.Clear(0.85), c.Noise(9, 9, 2)
	spill := paint.Disc(c.W/2, c.H/2, 15).Rough(ragged, 7)
	for i := range 22 {
		sin, cos := math.Sincos(2.4 * float64(i))
		far := c.Between(15, 28)
		spill = spill.Or(paint.Disc(c.W/2+far*cos, c.H/2+far*sin, 5.4-far/6.4))
	}
	c.Within(spill, func(x, y float64, p *paint.Pixel) {
		p.Ink = wet.Lit(tone - min(spill.Depth(x, y)/5, 1.4) + ragged(y, x))
	})
}

// Lever lays a handle that swings in a slot in the middle of the canvas: up when it is off, and down when it is on.
func Lever(c *paint.Canvas, on bool, metal, knob paint.Ink, height float64) {
	c.Lay(paint.RoundRect(29, 21, 6, 24, 2), metal.Ramp.At(0.4), height-1, 0)
	c.Lay(paint.RoundRect(26, 30, 12, 6, 2), metal, height+1.5, 1.5)
	end := 18.0
	if on {
		end = 48
	}
	Pipe(c, paint.Line(3.6, 32, 33, 32, end), metal.Plus(1.4), height+3)
	c.Lay(paint.RoundRect(25, end-3, 14, 6, 3), knob, height+5.5, 2)
}

// Whirlpool fills a disc in the middle of the canvas with a spiral of light, which turns as phase goes from 0 to 1.
func Whirlpool(c *paint.Canvas, ramp *paint.Ramp, radius, phase float64) {
	c.Within(paint.Disc(c.W/2, c.H/2, radius), func(x, y float64, p *paint.Pixel) {
		r, angle := math.Hypot(x-c.W/2, y-c.H/2), math.Atan2(y-c.H/2, x-c.W/2)
		*p = paint.Pixel{Ink: ramp.Lit(8.8 - 5.6*r/radius + min(r/4, 1.6)*math.Sin(3*angle+r/2.2+2*math.Pi*phase))}
	})
}
