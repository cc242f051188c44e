package station

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func walls() []pack.Picture {
	return pack.Surfaces("walls", map[string]pack.Recipe{
		"brick": plating, "stone": bulkhead, "wood": lockers, "metal": girders, "moss": hydroponics, "rock": asteroid,
		"plaster": padding, "marble": porthole, "panel": console, "carving": reactor, "pillar": lightColumn,
		"banner": insignia, "shelf": servers, "pipes": conduits, "cracked": breached, "crate": container, "exit": airlock,
	})
}

// plating is the white wall with an orange stripe that most of the station is made of.
func plating(c *paint.Canvas) {
	c.Fill(steel.At(2))
	plate(c, paint.Polygon(0, 5, 39, 5, 39, 22, 31, 30, 31, 38, 0, 38), hull.At(6.6), 2)
	plate(c, paint.Polygon(40, 5, 63, 5, 63, 38, 32, 38, 32, 30.5, 40, 22.5), hull.At(6.2), 2)
	plate(c, c.Row(39, 5), orange.At(5.6), 2)
	bolted(c, paint.Rect(0, 45, 19, 11), hull.At(5.4), 2)
	bolted(c, paint.Rect(20, 45, 43, 11), hull.At(5.6), 2)
	vent(c, paint.Rect(45, 10, 13, 10), hull.At(4.6))
	c.Emboss(chamfered(5, 10, 20, 22, 3).Rim(1), -0.7, 0)
	lamp(c, paint.Rect(52, 31, 6, 2), neon)
	trim(c)
	scuff(c, 9)
}

func bulkhead(c *paint.Canvas) {
	c.Fill(steel.At(1))
	for _, block := range motif.Bond(c, 32, 16, 16) {
		ink := steel.At(c.Between(5.4, 6.3))
		bolted(c, block, ink, 2)
		switch inset := paint.Rect(block.Left+8, block.Top+4, 15, 7); c.IntN(4) {
		case 0:
			vent(c, inset, ink)
		case 1:
			c.Emboss(inset, -1, 0)
		}
	}
	motif.Streak(c, 0.7)
	scuff(c, 10)
}

func lockers(c *paint.Canvas) {
	c.Fill(steel.At(1))
	for x := 0.0; x < 64; x += 16 {
		plate(c, paint.Rect(x, 5, 15, 50), orange.At(c.Between(4.6, 5.3)), 2)
		vent(c, paint.Rect(x+3, 9, 9, 7), orange.At(4.6))
		vent(c, paint.Rect(x+3, 45, 9, 7), orange.At(4))
		c.Attach(paint.Rect(x+4, 20, 7, 3), hull.At(7), 0.5, 0)
		c.Attach(paint.Rect(x+10, 28, 2, 8), steel.At(6), 1.6, 0)
		lamp(c, paint.Rect(x+4, 30, 2, 2), [...]*paint.Ramp{toxin, red}[c.IntN(2)])
	}
	trim(c)
	scuff(c, 16)
}

func girders(c *paint.Canvas) {
	c.Fill(steel.At(1))
	for x := 0.0; x < 64; x += 4 {
		c.Lay(c.Column(x, 3), steel.At(3), 1, 1)
	}
	plate(c, paint.Line(7, 4, 8, 60, 52).Mirrored(32), steel.At(5), 3)
	bolted(c, chamfered(23, 22, 18, 16, 1), steel.At(5.6), 4.5)
	motif.Strap(c, c.Column(-5, 10), steel.At(5), 5, 8)
	plate(c, c.Row(0, 7), steel.At(5), 6)
	plate(c, c.Row(54, 10), steel.At(4), 6)
	hazard(c, c.Row(56, 6))
	motif.Corrode(c, steel, copper, 0.12)
}

func hydroponics(c *paint.Canvas) {
	c.Fill(teal.At(2))
	for _, top := range []float64{0, 32} {
		c.Within(c.Row(top, 26), func(x, y float64, p *paint.Pixel) { p.Ink = plasma.At(3.4 - (y-top)/5 + paint.Dither(x, y)) })
		for range 46 {
			x, y, lean := c.Between(0, 64), top+c.Between(14, 26), c.Between(-5, 5)
			blade := paint.Line(c.Between(2.4, 3.6), x, y, x+lean, y-c.Between(3, 7))
			c.Lay(blade, leaf.At(c.Between(3.4, 6.2)), c.Between(1, 2.6), 1)
		}
		for x := 5.0; x < 64; x += 13 {
			c.Lay(paint.Disc(x+c.Between(0, 6), top+c.Between(13, 21), 1.8), red.At(6), 3.6, 1)
		}
		plate(c, c.Row(top+24, 8), hull.At(6), 4)
		c.Attach(c.Row(top+27, 2), teal.At(5), -0.6, 0)
		c.Paint(c.Row(top, 2), plasma.Lit(8))
	}
	motif.Strap(c, c.Column(-3, 6), hull.At(5.4), 5, 16)
}

func asteroid(c *paint.Canvas) {
	motif.Crags(c, basalt.At(4), 3, 4)
	for _, at := range [][2]float64{{14, 20}, {46, 50}, {50, 14}} {
		for range 3 {
			x, y := at[0]+c.Between(-3, 3), at[1]+c.Between(-1, 1)
			c.Lay(paint.Polygon(x-2, y, x, y+2, x+2, y, x+c.Between(-4, 4), y-c.Between(5, 9)), neon.At(5.6), c.Between(5, 7), 1.5)
		}
	}
	motif.Age(c, 2, 16)
}

func padding(c *paint.Canvas) {
	c.Fill(hull.At(3))
	for y := 5.0; y < 56; y += 17 {
		for x := 0.0; x < 64; x += 16 {
			c.Lay(paint.RoundRect(x, y, 15.6, 16.6, 3.5), hull.At(c.Between(6.6, 7)), 2.5, 3)
			c.Attach(paint.Rect(x+7, y+7, 2, 2), hull.At(4.6), -1, 0)
		}
	}
	c.Tint(c.Row(39, 17), teal)
	c.Shade(c.Row(39, 17), -1.2)
	trim(c)
}

func porthole(c *paint.Canvas) {
	c.Fill(steel.At(2))
	bolted(c, paint.Rect(0, 5, 63, 51), hull.At(6.4), 2)
	window := chamfered(9, 14, 46, 32, 7)
	plate(c, window.Grow(4), steel.At(5), 4)
	c.Lay(window, blue.Lit(0), 0, 0)
	for range 70 {
		if x, y := c.Anywhere(); window.Depth(x, y) > 1 {
			c.At(x, y).Ink = hull.Lit(c.Between(3, 9))
		}
	}
	planet, weather := paint.Disc(46, 60, 30), c.Noise(7, 16, 2)
	c.Within(planet.Grow(2).And(window), func(x, y float64, p *paint.Pixel) {
		switch depth := planet.Depth(x, y); {
		case depth < 0:
			p.Ink = neon.Lit(4.5 + 2*depth)
		case weather(x, y) > 0.2:
			p.Ink = hull.Lit(8.5 - depth/4)
		default:
			p.Ink = blue.Lit(6.6 - depth/4)
		}
	})
	c.Shade(paint.Line(5, 14, 44, 34, 12).Or(paint.Line(1.5, 21, 44, 41, 12)).And(window), 1)
	trim(c)
}

func console(c *paint.Canvas) {
	c.Fill(steel.At(1))
	plate(c, paint.Rect(0, 5, 63, 33), steel.At(4.4), 2)
	screen(c, paint.RoundRect(4, 9, 33, 25, 2), neon)
	for x := 6.0; x < 35; x++ {
		wave := func(x float64) float64 { return 17 + 5*math.Sin(x/1.7)*math.Sin(x/7) }
		c.Paint(paint.Line(1, x, wave(x), x+1, wave(x+1)), neon.Lit(7.5))
	}
	readout(c, paint.Rect(7, 26, 27, 6), neon.Lit(5))
	radar := paint.Disc(50, 18, 9)
	screen(c, radar, toxin)
	c.Paint(radar.Rim(1).Or(radar.Grow(-4).Rim(1)), toxin.Lit(3.4))
	c.Paint(paint.Line(1, 50, 18, 55, 12).Or(paint.Rect(45, 20, 2, 2)), toxin.Lit(7.5))
	for i, ramp := range []*paint.Ramp{red, yellow, toxin, toxin} {
		lamp(c, paint.Rect(41+5*float64(i), 31, 3, 2), ramp)
	}
	plate(c, paint.Rect(0, 39, 63, 17), hull.At(5.4), 4)
	keys := []paint.Ink{steel.At(4), steel.At(4), steel.At(4), orange.At(6), neon.At(6)}
	for y := 42.0; y < 52; y += 4 {
		for x := 4.0; x < 38; x += 4 {
			c.Attach(paint.Rect(x, y, 3, 3), keys[c.IntN(len(keys))], 0.8, 0)
		}
	}
	for x := 44.0; x < 60; x += 6 {
		c.Attach(paint.Rect(x+1, 42, 1, 11), steel.At(1), -0.5, 0)
		c.Attach(paint.Rect(x-1, float64(42+c.IntN(9)), 5, 3), red.At(5), 1.6, 0)
	}
	trim(c)
}

func reactor(c *paint.Canvas) {
	c.Fill(steel.At(1))
	bolted(c, paint.Rect(0, 0, 63, 63), steel.At(4.2), 2)
	hazard(c, paint.Rect(5, 5, 53, 53).Minus(paint.Diamond(31.5, 31.5, 39)))
	motif.Pipe(c, c.Row(28, 8), copper.At(5), 3.5)
	motif.Pipe(c, c.Column(28, 8), copper.At(5), 3.5)
	c.Lay(paint.Disc(32, 32, 24), hull.At(5.4), 6, 2)
	c.Lay(paint.Disc(32, 32, 19), steel.At(2), 3, 0)
	c.Within(paint.Disc(32, 32, 17), func(x, y float64, p *paint.Pixel) {
		r := math.Hypot(x-32, y-32)
		p.Ink = plasma.Lit(9.6 - r/2.7 + 0.8*math.Sin(r*1.2) + 0.6*paint.Dither(x, y))
	})
	for spoke := range 6 {
		sin, cos := math.Sincos(math.Pi * float64(spoke) / 3)
		c.Lay(paint.Line(4, 32+13*cos, 32+13*sin, 32+22*cos, 32+22*sin), steel.At(5), 7.5, 1)
	}
}

func lightColumn(c *paint.Canvas) {
	bulkhead(c)
	c.Shade(c.All(), -1.5)
	plate(c, c.Column(12, 40), hull.At(6), 5)
	for y := 12.0; y < 52; y += 8 {
		c.Emboss(paint.Rect(12, y, 11, 1).Mirrored(32), -1, 0)
	}
	c.Within(c.Column(24, 16), func(x, y float64, p *paint.Pixel) {
		p.Ink = neon.Lit(9.6 - math.Abs(x-32) + 0.5*paint.Dither(x, y))
	})
	bolted(c, paint.Rect(8, 0, 48, 9), steel.At(5), 7)
	bolted(c, paint.Rect(8, 54, 48, 10), steel.At(5), 7)
	hazard(c, paint.Rect(15, 57, 34, 4))
}

// insignia is the station's badge: a ringed planet.
func insignia(c *paint.Canvas) {
	bulkhead(c)
	plate(c, paint.Polygon(11, 3, 53, 3, 53, 48, 32, 61, 11, 48), hull.At(6.4), 5)
	plate(c, paint.Polygon(14, 6, 50, 6, 50, 46, 32, 57, 14, 46), blue.At(2.8), 4.4)
	motif.Globe(c, 32, 24, 10.5, 4, func(_, y float64) paint.Ink { return orange.Lit(6 + 0.7*math.Sin(y)) })
	c.Paint(paint.Oval(32, 25, 17, 5.5).Minus(paint.Oval(32, 24, 13.5, 3.4)).Minus(paint.Disc(32, 20, 10).And(c.Row(0, 25))), hull.Lit(8.5))
	for _, y := range []float64{40, 45} {
		c.Paint(paint.Line(2, 22, y, 32, y+5.5, 42, y), yellow.Lit(6.5))
	}
	c.Paint(paint.Diamond(19.5, 11.5, 1.6).Mirrored(32), hull.Lit(9))
}

func servers(c *paint.Canvas) {
	c.Fill(steel.At(0.5))
	lights := []*paint.Ramp{toxin, toxin, neon, yellow, red}
	for _, x := range []float64{3, 35} {
		for y := 6.0; y < 54; y += 7 {
			plate(c, paint.Rect(x, y, 26, 6), steel.At(c.Between(2.6, 4)), 2)
			for slot := 0.0; slot < 10; slot += 2 {
				c.Shade(paint.Rect(x+14+slot, y+1, 1, 4), -2)
			}
			for at := 2.0; at < 13; at += 3 {
				c.Paint(paint.Rect(x+at, y+2, 2, 2), lights[c.IntN(len(lights))].Lit([...]float64{2, 6.6, 7}[c.IntN(3)]))
			}
		}
		plate(c, c.Column(x-5, 4), hull.At(4.6), 3.5)
	}
	trim(c)
}

func conduits(c *paint.Canvas) {
	bulkhead(c)
	c.Shade(c.All(), -2.4)
	for _, pipe := range []struct {
		y, width float64
		ink      paint.Ink
	}{{8, 11, hull.At(6)}, {22, 5, red.At(4.6)}, {28, 5, yellow.At(5)}, {38, 14, teal.At(5)}} {
		motif.Pipe(c, c.Row(pipe.y, pipe.width), pipe.ink, 5)
		plate(c, paint.Rect(8, pipe.y-1, 5, pipe.width+2), steel.At(5), 6.5)
	}
	bolted(c, paint.Rect(30, 36, 26, 18), steel.At(5), 7)
	lamp(c, paint.RoundRect(35, 41, 16, 8, 3), toxin)
	c.Lay(paint.Disc(40, 14, 7), steel.At(5), 8, 1.5)
	c.Lay(paint.Disc(40, 14, 5), hull.At(8), 7.5, 0)
	c.Paint(paint.Line(1.2, 40, 14, 43, 11), red.Lit(5))
	trim(c)
}

// breached is the bulkhead with a hole burnt in it: a hint that it may be pushed.
func breached(c *paint.Canvas) {
	bulkhead(c)
	motif.Halo(c, 32, 31, 30, -6)
	hole := paint.Star(32, 31, 16, 10, 7).Rough(c.Noise(10, 10, 1), 3)
	c.Attach(hole.Grow(1.6), hull.At(5), 1, 0)
	c.Lay(hole, steel.At(0.6), -1, 0)
	for i, ramp := range []*paint.Ramp{red, yellow, blue} {
		x := 25 + 6*float64(i)
		c.Lay(paint.Line(1.8, x, 14, x+2, 26, x-2, 34, x+c.Between(-4, 4), 48).And(hole), ramp.At(5.4), 1, 0)
	}
	c.Paint(paint.Star(35, 33, 4, 1.2, 4), neon.Lit(9))
}

func container(c *paint.Canvas) {
	c.Fill(steel.At(1))
	plate(c, c.All().Grow(-1), teal.At(4.4), 2)
	for x := 10.0; x < 54; x += 8 {
		c.Emboss(paint.RoundRect(x, 9, 4, 46, 2), -1.2, 1)
	}
	plate(c, c.All().Grow(-1).Minus(chamfered(6, 6, 52, 52, 8)), steel.At(5), 4)
	for _, y := range []float64{6, 58} {
		motif.Rivet(c, 6, y, hull.At(6))
		motif.Rivet(c, 58, y, hull.At(6))
	}
	plate(c, paint.Rect(19, 22, 26, 20), hull.At(7), 3)
	hazard(c, paint.Rect(20, 23, 24, 5))
	for x := 22.0; x < 42; x += float64(2 + c.IntN(2)) {
		c.Paint(paint.Rect(x, 31, float64(1+c.IntN(2)), 8), steel.At(1.5))
	}
	scuff(c, 22)
}

func airlock(c *paint.Canvas) {
	bulkhead(c)
	hatch := chamfered(14, 17, 36, 47, 6)
	plate(c, hatch.Grow(5).And(c.All()), steel.At(4), 4)
	hazard(c, hatch.Grow(4).And(c.All()))
	plate(c, hatch, hull.At(6.4), 2)
	c.Attach(paint.Rect(31.5, 17, 1, 47), steel.At(1), -1, 0)
	for _, y := range []float64{30, 39, 48} {
		lamp(c, paint.Line(3, 24, y+5, 32, y-1, 40, y+5), toxin)
	}
	c.Lay(paint.Rect(19, 2, 26, 10), steel.At(4), 5, 0)
	screen(c, paint.Rect(21, 3, 22, 8), toxin)
	c.Paint(paint.Bitmap(23, 4,
		"####.#..#.###.####",
		"#....#..#..#...##.",
		"###...##...#...##.",
		"#.....##...#...##.",
		"#....#..#..#...##.",
		"####.#..#.###..##.",
	), toxin.Lit(8))
}
