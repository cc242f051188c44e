package motif

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/paint"
)

// Gradient fills the canvas with a blend from one tone at the top to another at the bottom.
// Most of the change is near the horizon, which is all that a level view shows. The top rows are plain,
// since the renderer stretches them to the zenith.
func Gradient(c *paint.Canvas, ramp *paint.Ramp, top, bottom float64) {
	c.Each(func(_, y float64, p *paint.Pixel) {
		t := y / c.H
		p.Ink = ramp.Lit(paint.Mix(top, bottom, t*t*t))
	})
}

// Stars scatters stars, a few of them twinkling, clear of the top rows.
func Stars(c *paint.Canvas, ramp *paint.Ramp, count int) {
	for i := range count {
		x, y := c.Between(0, c.W), c.Between(0.06, 0.95)*c.H
		if i%30 == 0 {
			Halo(c, x, y, 2.4, 2.5)
			c.Paint(paint.Star(x, y, 1.3, 0.4, 4), ramp.Lit(9))
			continue
		}
		c.Paint(paint.Disc(x, y, c.Between(0.18, 0.34)), ramp.Lit(c.Between(4, 8)))
	}
}

// Cloud heaps puffs on a flat base that is centred on (x, y).
func Cloud(c *paint.Canvas, x, y, width, height float64, ink paint.Ink) {
	billow := c.Noise(170, 50, 2)
	for range int(width / 2.2) {
		along := c.Between(-1, 1)
		room := height * (1 - along*along)
		r := c.Between(0.22, 0.4)*room + 2
		px, py := x+along*width/2, y-c.Float64()*(room-r)
		puff := paint.Oval(px, py, 1.7*r, r).Rough(billow, 2).And(paint.Rect(x-width, 0, 2*width, y+2*billow(px, 0)))
		c.Within(puff, func(qx, qy float64, p *paint.Pixel) {
			facing := (0.25*(px-qx) + py - qy) / r
			p.Ink = ink.Plus(0.9*facing + 3*(y-qy)/height - 1.5)
		})
	}
}

// Mountains raises a range of about so many peaks from the bottom edge, lit from the left, with haze at its foot.
func Mountains(c *paint.Canvas, ink paint.Ink, height float64, peaks int, haze float64) {
	skyline, crags, gullies := c.Noise(peaks, 1, 2), c.Noise(8*peaks, 1, 2), c.Noise(90, 24, 2)
	top := func(x float64) float64 { return c.H - height*(0.95-1.1*math.Abs(skyline(x, 0))+0.1*crags(x, 0)) }
	c.Within(c.Row(c.H-1.1*height, 1.1*height), func(x, y float64, p *paint.Pixel) {
		if y < top(x) {
			return
		}
		ridge := x + (0.6*(y-top(x)))*gullies(x, y)
		facing := paint.Clamp(top(ridge-2)-top(ridge+2), -0.7, 0.7)
		low := 1 - (c.H-y)/height
		p.Ink = ink.Plus(facing*(1.3-low) + haze*low*low)
	})
}

// Globe draws a ball lit from the upper left, whose surface has the inks that a function gives.
func Globe(c *paint.Canvas, x, y, radius, contrast float64, surface func(x, y float64) paint.Ink) {
	c.Within(paint.Disc(x, y, radius).And(c.Row(0, c.H).Move(x-c.W/2, 0)), func(px, py float64, p *paint.Pixel) {
		nx, ny := (px-x)/radius, (py-y)/radius
		nz := math.Sqrt(max(1-nx*nx-ny*ny, 0))
		bulge := radius / (0.6 + 0.4*nz)
		p.Ink = surface(x+nx*bulge, y+ny*bulge).Plus(contrast * (0.55*nz - 0.65*nx - 0.5*ny - 0.6))
	})
}

// Halo brightens the sky round (x, y) by up to so many tones.
func Halo(c *paint.Canvas, x, y, radius, tones float64) {
	c.Within(paint.Disc(x, y, radius), func(px, py float64, p *paint.Pixel) {
		near := 1 - math.Hypot(px-x, py-y)/radius
		p.Tone += tones * near * near
	})
}
