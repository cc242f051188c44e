package motif

import "github.com/gridcast/gridcast/tools/artgen/paint"

// Rug fills the canvas with a woven pattern of medallions.
func Rug(c *paint.Canvas, ground, field, thread paint.Ink) {
	c.Fill(ground)
	c.Paint(paint.Diamond(32, 32, 29).Rim(1), thread)
	c.Paint(paint.Star(32, 32, 21, 15, 8), field)
	c.Paint(paint.Star(32, 32, 21, 15, 8).Rim(1), thread.Plus(-0.8))
	c.Paint(paint.Star(32, 32, 12, 5, 4), ground.Plus(1))
	c.Paint(paint.Diamond(32, 32, 4), thread.Plus(1))
	c.Paint(paint.Diamond(0, 0, 24).Rim(2), ground.Plus(-1.5))
	c.Paint(paint.Star(0, 0, 13, 5, 4), thread)
	c.Paint(paint.Diamond(0, 0, 4), field)
	worn := c.Noise(5, 5, 2)
	c.Each(func(x, y float64, p *paint.Pixel) { p.Tone += 0.6*worn(x, y) + 0.6*paint.Dither(x, y) })
}
