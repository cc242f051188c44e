package station

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func sheets() []pack.Picture {
	return pack.Surfaces("sheets", map[string]pack.Recipe{
		"door":        func(c *paint.Canvas) { door(c, teal.At(5), neon); hazard(c, paint.Rect(5, 52, 54, 6)) },
		"door-gold":   func(c *paint.Canvas) { lockedDoor(c, yellow.At(5.6), yellow) },
		"door-silver": func(c *paint.Canvas) { lockedDoor(c, hull.At(7.4), hull) },
		"bars":        laserFence, "glass": viewport, "lattice": mesh,
	})
}

func door(c *paint.Canvas, leaf paint.Ink, light *paint.Ramp) {
	c.Fill(steel.At(1))
	plate(c, c.All().Minus(chamfered(4, 4, 56, 57, 7)), steel.At(4.6), 4)
	plate(c, chamfered(5, 5, 54, 55, 7), leaf, 2)
	c.Attach(paint.Line(1.2, 31.5, 5, 31.5, 26, 24.5, 33, 24.5, 39, 31.5, 46, 31.5, 59), steel.At(1), -1.2, 0)
	window := chamfered(42, 13, 10, 33, 2)
	c.Attach(window.Grow(2), hull.At(5.6), 1, 0)
	screen(c, window.Grow(-0.5), blue)
	c.Paint(paint.Line(2, 44, 24, 50, 18), blue.Lit(5))
	vent(c, paint.Rect(11, 12, 15, 10), leaf.Plus(-1))
	c.Emboss(chamfered(10, 27, 10, 21, 2), -1, 0)
	lamp(c, paint.Rect(1, 20, 2, 24).Mirrored(32), light)
	lamp(c, paint.Disc(32, 36, 3), light)
	scuff(c, 12)
}

func lockedDoor(c *paint.Canvas, leaf paint.Ink, light *paint.Ramp) {
	door(c, leaf, light)
	motif.Strap(c, paint.Rect(4, 31, 56, 8), steel.At(3.6), 4, 8)
	plate(c, chamfered(21, 24, 22, 23, 5), steel.At(3), 5.5)
	padlock := paint.Rect(26, 34, 12, 9).Or(paint.Arch(27, 27, 10, 12).Rim(2)).Minus(paint.Rect(31, 36, 2, 5))
	c.Paint(padlock, light.Lit(7.6))
}

func laserFence(c *paint.Canvas) {
	glow := red.Clear(0.35)
	for x := 4.0; x < 64; x += 12.8 {
		at := math.Round(x)
		c.Paint(c.Column(at, 4), glow.Lit(5))
		c.Paint(c.Column(at+1, 2), red.Lit(7))
		for _, y := range []float64{4, 55} {
			plate(c, paint.Rect(at-1, y, 6, 5), hull.At(5), 1)
		}
	}
	plate(c, c.Row(0, 5), steel.At(4.4), 2)
	plate(c, c.Row(58, 6), steel.At(4.4), 2)
	hazard(c, c.Row(59, 4))
}

func viewport(c *paint.Canvas) {
	c.Fill(neon.Clear(0.2).Lit(5.6))
	c.Paint(paint.Line(7, 10, 44, 38, 8).Or(paint.Line(2, 20, 46, 48, 10)), neon.Clear(0.33).Lit(8))
	opening := chamfered(3, 4, 58, 55, 7)
	c.Paint(opening.Rim(1.5), neon.Clear(0.55).Lit(6))
	plate(c, c.All().Minus(opening), hull.At(5.4), 2)
	for _, y := range []float64{4, 59} {
		motif.Rivet(c, 3, y, steel.At(4))
		motif.Rivet(c, 61, y, steel.At(4))
	}
}

func mesh(c *paint.Canvas) {
	for _, cell := range c.Cells(6, 6, 0) {
		c.Lay(cell.Rim(0.9), steel.At(5.6), 1, 0)
	}
	motif.Strap(c, c.Column(-3, 6), orange.At(4.8), 2.5, 16)
	plate(c, c.Row(-4, 8), steel.At(4.4), 3)
}

// sky is space: a nebula, a ringed giant, and the rim of the crater in which the station stands.
func sky(c *paint.Canvas) {
	nebula := paint.NewRamp(0x04040e, 0x120e30, 0x2e1858, 0x6c2880, 0xc85c9c)
	gas := c.Noise(24, 9, 5)
	c.Each(func(x, y float64, p *paint.Pixel) {
		band := max(1-math.Abs(y-196-22*math.Sin(2*math.Pi*x/c.W))/80, 0)
		p.Ink = nebula.Lit(band * band * (4.4 + 7*gas(x, y)))
	})
	motif.Stars(c, hull, 1500)

	const x, y, radius = 790, 217, 18
	rings := func(near bool) {
		c.Within(paint.Rect(x-50, y-25, 100, 50), func(px, py float64, p *paint.Pixel) {
			across, deep := px-x, 5*(py-y+0.22*(px-x))
			if r := math.Hypot(across, deep); (deep > 0) == near && 24 < r && r < 41 && math.Abs(r-34) > 1 {
				p.Ink = copper.Lit(6.6 + 0.8*math.Sin(r) - across/35)
			}
		})
	}
	storms := c.Noise(80, 80, 2)
	rings(false)
	motif.Globe(c, x, y, radius, 8, func(px, py float64) paint.Ink {
		return orange.Lit(5 + math.Sin((py+0.22*px)/1.9+1.6*storms(px, py)))
	})
	rings(true)

	lands := c.Noise(110, 32, 3)
	for _, moon := range [][3]float64{{40, 214, 12}, {300, 216, 6}, {540, 212, 8}} {
		motif.Globe(c, moon[0], moon[1], moon[2], 8, func(px, py float64) paint.Ink {
			if lands(px, py) > 0.1 {
				return hull.Lit(5.6)
			}
			return blue.Lit(5)
		})
	}
	motif.Mountains(c, basalt.Lit(3.4), 16, 28, -1.5)
}
