package ruin

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func walls() []pack.Picture {
	return pack.Surfaces("walls", map[string]pack.Recipe{
		"brick": brick, "stone": stone, "wood": palisade, "metal": shields, "moss": overgrown, "rock": cliff,
		"plaster": stucco, "marble": marble, "panel": glyphs, "carving": carving, "pillar": pillar,
		"banner": banner, "shelf": niches, "pipes": fountain, "cracked": cracked, "crate": crate, "exit": exit,
	})
}

func brick(c *paint.Canvas) {
	dressed(sand.At(5.8), sand.At(6.2), sand.At(5.2), sand.At(5.6), terra.At(6.4)).Build(c, slices.Concat(
		motif.Course(0, 0, 11, 22, 20, 22), motif.Course(10, 11, 10, 20, 24, 20), motif.Course(2, 21, 11, 18, 22, 24),
		motif.Course(12, 32, 11, 22, 20, 22), motif.Course(4, 43, 10, 20, 22, 22), motif.Course(14, 53, 11, 20, 22, 22),
	))
	motif.Age(c, 3, 26)
	weeds(c, 2)
}

func stone(c *paint.Canvas) {
	dressed(chalk.At(5.8), chalk.At(6.3), chalk.At(5.4)).Build(c, slices.Concat(
		motif.Course(0, 0, 22, 36, 28), motif.Course(17, 22, 20, 30, 34), motif.Course(5, 42, 22, 24, 40),
	))
	motif.Corrode(c, chalk, sand, 0.17)
	motif.Age(c, 4, 26)
	weeds(c, 2)
}

// palisade is sun-bleached poles, lashed together.
func palisade(c *paint.Canvas) {
	motif.Fence(c, driftwood.At(5.8), 8, 8, 8, 8, 8, 8, 8, 8)
	for x := 0.0; x < 64; x += 8 {
		c.Emboss(c.Column(x, 7), 1.6, 3)
	}
	for _, y := range []float64{11, 46} {
		motif.Board(c, c.Row(y, 6), driftwood.At(4.6), 4.5)
		for x := 3.5; x < 64; x += 16 {
			c.Lay(paint.Line(2, x-3, y-1, x+3, y+7).Mirrored(x), sand.At(6.8), 6, 0)
		}
	}
}

func shields(c *paint.Canvas) {
	c.Fill(bronze.At(1.5))
	for _, panel := range motif.Bond(c, 32, 32, 0) {
		x, y := panel.Centre()
		motif.Hammered(c, panel, bronze.At(4.6), 2)
		c.Emboss(paint.Disc(x, y, 12).Rim(2.4), 1.5, 1)
		c.Attach(paint.Star(x, y, 8.5, 4, 8), bronze.At(5.8), 2, 2)
		for _, dy := range []float64{-11.5, 11.5} {
			motif.Rivet(c, x-11.5, y+dy, bronze.At(6))
			motif.Rivet(c, x+11.5, y+dy, bronze.At(6))
		}
	}
	motif.Corrode(c, bronze, patina, 0.4)
}

func overgrown(c *paint.Canvas) {
	rubble := dressed(slate.At(5.8), sand.At(5), slate.At(6.4))
	rubble.Bevel = 2.2
	rubble.Build(c, motif.Fieldstones(c, 3, 5, 1.2))
	motif.Moss(c, leaf.At(3.6), 0.3)
	for _, vine := range [][3]float64{{8, 0, 64}, {20, -6, 34}, {40, 10, 64}, {53, 30, 40}} {
		motif.Vine(c, vine[0], vine[1], vine[2], leaf.At(5.2))
	}
	for range 5 {
		x, y := c.Anywhere()
		c.Lay(paint.Diamond(x, y, 2), poppy.At(6.4), 6, 0)
		c.At(x, y).Ink = gold.Lit(8)
	}
}

func cliff(c *paint.Canvas) {
	motif.Crags(c, terra.At(5.4), 2, 6)
	drift := c.Noise(3, 3, 2)
	c.Each(func(x, y float64, p *paint.Pixel) {
		if math.Sin(2*math.Pi*3*y/c.H+2*drift(x, y)) > 0.35 {
			p.Ramp, p.Tone = sand, p.Tone-0.6
		}
	})
	motif.Age(c, 3, 14)
}

// stucco is a painted wall with a red dado, falling from the brick.
func stucco(c *paint.Canvas) {
	brick(c)
	c.Shade(c.All(), -1)
	stains := c.Noise(6, 6, 3)
	fallen := paint.Oval(48, 20, 10, 8).Or(paint.Oval(12, 58, 11, 5)).Rough(c.Noise(9, 9, 2), 4)
	c.Within(c.All().Minus(fallen), func(x, y float64, p *paint.Pixel) {
		ink := chalk.At(7.2)
		switch wave := 38.5 + 2*math.Sin(2*math.Pi*x/16); {
		case y > 45:
			ink = terra.At(4.6)
		case y > wave && y < 43, y > 4 && y < 7:
			ink = lapis.At(5.4)
		}
		*p = paint.Pixel{Ink: ink.Plus(stains(x, y)), Height: 3.4}
	})
	motif.Crack(c, 40, 22, 165, 24)
	motif.Crack(c, 50, 28, 95, 18)
	motif.Streak(c, 0.8)
}

func marble(c *paint.Canvas) {
	c.Fill(chalk.At(3.5))
	for _, x := range []float64{0, 32} {
		motif.Marble(c, paint.Rect(x, 15, 31, 39), chalk.At(7.2), -1.7, 1)
		c.Emboss(paint.Rect(x+4, 19, 23, 31).Rim(1), -0.7, 0)
		motif.Marble(c, paint.Rect(x+16, 55, 31, 9), terra.At(5), 1.8, 2.5)
	}
	motif.Marble(c, c.Row(0, 4), chalk.At(7), -1, 3.5)
	meander(c, 4, lapis.At(3.4), gold.At(6.4), 2)
}

// glyphs are columns of picture writing, with traces of paint.
func glyphs(c *paint.Canvas) {
	signs := []paint.Shape{
		paint.Oval(0, 0, 5.4, 3.2).Rim(1.2).Or(paint.Disc(0, 0, 1.5)),
		paint.Line(1.4, -5, -1, -2.5, -3, 0, -1, 2.5, -3, 5, -1).Or(paint.Line(1.4, -5, 3, -2.5, 1, 0, 3, 2.5, 1, 5, 3)),
		paint.Disc(0, -3, 2.8).Rim(1.3).Or(paint.Rect(-1, -1, 2, 7)).Or(paint.Rect(-4, 0, 8, 2)),
		paint.Oval(-1, 0, 4, 2.4).Or(paint.Disc(2.5, -3, 1.8)).Or(paint.Line(1, 3, -3, 5.5, -2.5)).Or(paint.Line(1, -1, 1, -0.5, 5, 2, 5)),
		paint.Polygon(0, -5, 5.5, 4, -5.5, 4).Rim(1.4),
		paint.Star(0, 0, 5.6, 2, 5),
		paint.Disc(0, 0, 4.8).Minus(paint.Disc(2.4, -1, 4)),
	}
	paints := []paint.Ink{lapis.At(4.6), terra.At(4), patina.At(4.4), sand.At(3)}
	dressed(sand.At(6.2)).Build(c, motif.Bond(c, 16, 64, 0))
	for i := range 16 {
		sign := signs[(3*i+i/4)%len(signs)].Move(float64(7+i%4*16), float64(11+i/4*14))
		c.Attach(sign, paints[c.IntN(len(paints))], -0.8, 0)
	}
	c.Lay(c.Row(-3, 6), terra.At(5), 3, 1)
	motif.Age(c, 2, 12)
}

func carving(c *paint.Canvas) {
	dressed(sand.At(5.8)).Build(c, motif.Bond(c, 64, 64, 0))
	c.Lay(paint.Rect(5, 5, 53, 53), patina.At(3.8), 0.4, 0)
	c.Paint(paint.Rect(5, 5, 53, 53).Where(c.Noise(7, 7, 3), 0.25), sand.At(4.4))
	for _, y := range []float64{11, 52} {
		c.Lay(paint.Star(11, y, 5, 2.4, 4).Mirrored(31.5), terra.At(5.6), 2, 1)
	}
	sunFace(c, 32, 26, sand.At(6.6), 3)
	motif.Age(c, 3, 14)
}

func pillar(c *paint.Canvas) {
	brick(c)
	c.Shade(c.All(), -1.4)
	motif.Flutes(c, c.Column(12, 40), chalk.At(6.2), 5, 6)
	white := dressed(chalk.At(6.8))
	white.Wear = 0.4
	white.Lay(c, []paint.Shape{paint.Rect(9, 3, 46, 8), paint.RoundRect(9, 54, 46, 4, 2)}, 8)
	white.Lay(c, []paint.Shape{paint.Rect(4, 0, 56, 3), paint.Rect(5, 58, 54, 6)}, 9.5)
	for _, x := range []float64{10, 54} {
		c.Lay(paint.Disc(x, 9, 6), chalk.At(6.8), 10, 1)
		c.Attach(paint.Disc(x, 9, 3.8).Rim(1.2), chalk.At(4), -0.6, 0)
	}
	motif.Crack(c, 12, 32, 10, 22)
	motif.Vine(c, 50, 16, 36, leaf.At(5.2))
}

func banner(c *paint.Canvas) {
	brick(c)
	cloth := paint.Rect(14, 6, 36, 49).Minus(paint.Polygon(38, 56, 42, 45, 45, 56))
	c.Lay(cloth, lapis.At(4.2), 5, 0)
	c.Paint(cloth.And(c.Row(10, 2).Or(c.Row(47, 2))), chalk.At(7.5))
	c.Paint(cloth.And(c.Row(50, 3)), poppy.At(5))
	c.Paint(paint.Star(32, 29, 15, 8.5, 12).Minus(paint.Disc(32, 29, 7.6).Rim(1.2)), gold.At(6.4))
	c.Within(cloth, func(x, y float64, p *paint.Pixel) { p.Tone += math.Sin(x/2.1-y/25) * (0.3 + y/90) })
	for x := 14.0; x < 38; x += 2 {
		c.Lay(paint.Rect(x, 55, 1, c.Between(2, 5)), gold.At(6), 4, 0)
	}
	motif.Pipe(c, paint.Line(3, 9, 5.5, 55, 5.5), driftwood.At(6), 6.5)
}

// niches hold jars and scrolls.
func niches(c *paint.Canvas) {
	dressed(sand.At(5.8)).Build(c, motif.Bond(c, 32, 32, 0))
	for i := range 4 {
		x, floor := float64(16+i%2*32), float64(28+i/2*32)
		c.Lay(paint.Arch(x-12, floor-25, 23, 25), sand.At(2.4), -4, 0)
		if i == 1 || i == 2 {
			for _, at := range [][2]float64{{-7, 3}, {0, 3}, {7, 3}, {-3.5, 9}, {3.5, 9}, {0, 15}} {
				roll := paint.Disc(x+at[0]-0.5, floor-at[1]-0.5, 3.4)
				c.Lay(roll, chalk.At(7), 1, 1)
				c.Paint(roll.Grow(-1.4).Rim(1), driftwood.At(4.4))
			}
			continue
		}
		jar := paint.Oval(x, floor-9, 7, 8).Or(paint.Rect(x-2.5, floor-20, 5, 20)).Or(paint.Rect(x-4, floor-21, 8, 2))
		c.Lay(paint.Disc(x+5, floor-16, 3.4).Rim(1.2).Mirrored(x), terra.At(5), 0, 0)
		c.Lay(jar, terra.At(5.6), 2, 4)
		c.Paint(jar.And(c.Row(floor-12, 4)), [...]paint.Ink{lapis.At(4), slate.At(1.5)}[i%2])
	}
	motif.Age(c, 2, 10)
}

// fountain is a spout in a wall of clay pipes, still running.
func fountain(c *paint.Canvas) {
	stone(c)
	motif.Moss(c, leaf.At(4), 0.25)
	motif.Pipe(c, c.Row(12, 9), terra.At(5.4), 5)
	for _, x := range []float64{6, 53} {
		c.Lay(paint.RoundRect(x, 10, 5, 13, 1.5), terra.At(5.6), 6.5, 1.5)
	}
	sunFace(c, 17, 15, patina.At(5.4), 7)
	streams := c.Noise(40, 6, 1)
	c.Within(paint.Polygon(30, 21, 34, 21, 37, 52, 27, 52), func(x, y float64, p *paint.Pixel) {
		p.Ink = lagoon.Lit(6.6 + 2.4*streams(x, y))
	})
	c.Paint(paint.Oval(32, 51, 11, 3).Rough(streams, 2), lagoon.Lit(8.4))
	c.Lay(paint.Oval(32, 52, 21, 12).And(c.Row(52, 12)), chalk.At(6), 8, 3)
	c.Lay(paint.RoundRect(9, 51, 46, 4, 1.5), chalk.At(6.8), 9.5, 1)
}

// cracked is the stone wall, split open: a hint that it may be pushed.
func cracked(c *paint.Canvas) {
	stone(c)
	for _, angle := range []float64{15, 85, 150, 215, 280} {
		motif.Crack(c, 33, 32, angle, 30)
	}
	c.Lay(paint.Oval(33, 32, 4, 8).Rough(c.Noise(14, 14, 1), 3), chalk.At(1.6), -1, 0)
	motif.Vine(c, 34, 34, 18, leaf.At(5.4))
}

func crate(c *paint.Canvas) {
	motif.Crate(c, driftwood.At(6.2), bronze.At(5))
	motif.Corrode(c, bronze, patina, 0.5)
}

// exit is an archway that looks out on the sea.
func exit(c *paint.Canvas) {
	brick(c)
	opening := paint.Arch(15, 12, 34, 52)
	motif.Voussoirs(c, opening, 7, chalk.At(6.8))
	swell := c.Noise(8, 40, 1)
	c.Within(opening, func(x, y float64, p *paint.Pixel) {
		switch {
		case y > 55+math.Sin(x/4):
			p.Ink = sand.Lit(7.6)
		case y > 40:
			p.Ink = lagoon.Lit(3 + (y-40)/4 + 1.2*swell(x, y) + 2*max(1-math.Abs(x-32)/5, 0))
		default:
			p.Ink = lapis.Lit(4.6 + y/9 + paint.Dither(x, y))
		}
	})
	c.Paint(paint.Star(32, 29, 9, 6, 12), gold.Lit(7.4))
	c.Paint(paint.Disc(32, 29, 5), gold.Lit(9))
}
