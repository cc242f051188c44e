package ruin

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func devices() []pack.Picture {
	return pack.Devices{Switch: lever, Lift: risingStone, Teleporter: moonPool, Railing: balustrade}.Pictures()
}

func lever(c *paint.Canvas, on bool) {
	gem := poppy.Lit(4.6)
	if on {
		gem = lagoon.Lit(7)
	}
	stone(c)
	motif.Hammered(c, paint.Rect(18, 13, 28, 43), patina.At(4), 4)
	motif.Flutes(c, paint.Rect(14, 14, 6, 42), sand.At(6), 3, 5)
	motif.Flutes(c, paint.Rect(44, 14, 6, 42), sand.At(6), 3, 5)
	c.Lay(paint.Polygon(10, 14, 32, 1, 54, 14).Or(paint.Rect(11, 55, 42, 5)), sand.At(6.4), 6, 1)
	c.Paint(paint.Disc(32, 9, 4.2), gem.Plus(-3))
	c.Paint(paint.Disc(32, 9, 3), gem)
	motif.Lever(c, on, bronze.At(5), gold.At(6.4), 4)
}

// risingStone is a slab between Greek keys, set with a bronze wheel.
func risingStone(c *paint.Canvas) {
	dressed(sand.At(6)).Build(c, motif.Bond(c, 64, 64, 0))
	meander(c, 0, lapis.At(3.6), chalk.At(7), 3)
	meander(c, 53, lapis.At(3.6), chalk.At(7), 3)
	motif.Strap(c, paint.Rect(0, 11, 5, 42), bronze.At(5), 3, 8.4)
	motif.Strap(c, paint.Rect(59, 11, 5, 42), bronze.At(5), 3, 8.4)
	c.Lay(paint.Star(32, 32, 22, 13, 12).And(paint.Disc(32, 32, 18)).Or(paint.Disc(32, 32, 15)), bronze.At(5.6), 4, 1)
	c.Lay(paint.Disc(32, 32, 11), patina.At(3.4), 2.6, 0)
	c.Lay(paint.Star(32, 32, 12, 3.6, 4), bronze.At(6), 4.2, 1.5)
}

func moonPool(c *paint.Canvas, phase float64) {
	c.Fill(lapis.At(2.6))
	c.Paint(paint.Star(32, 32, 38, 24, 12).And(c.All()), gold.At(5))
	mosaic(c, c.All(), 0)
	c.Lay(paint.Disc(32, 32, 25), silver.At(5), 3, 1.5)
	motif.Whirlpool(c, lagoon, 22, phase)
}

func balustrade(c *paint.Canvas) {
	for x := 0.0; x < 64; x += 64.0 / 6 {
		at := math.Round(x) + 5
		baluster := paint.Oval(at, 19, 3.8, 6.4).Or(paint.Rect(at-1.6, 4, 3.2, 24)).Or(paint.Rect(at-3, 7, 6, 2)).Or(paint.Rect(at-3, 25, 6, 3))
		c.Lay(baluster, chalk.At(6.4), 3, 2)
	}
	motif.Marble(c, c.Row(0, 5), chalk.At(7), -1.2, 4.5)
	motif.Marble(c, c.Row(28, 4), chalk.At(6), -1.2, 3.5)
	motif.Vine(c, 47, 2, 22, leaf.At(5.4))
}

func decals() []pack.Picture {
	return []pack.Picture{
		pack.Decal("sign", 64, 32, signboard),
		pack.Decal("noticeboard", 64, 32, func(c *paint.Canvas) {
			signboard(c)
			motif.Writing(c, paint.Rect(12, 7, 40, 18), gold.At(6.5))
		}),
		pack.Decal("arrow", 64, 32, func(c *paint.Canvas) { motif.Arrow(c, poppy.At(4.8), chalk.At(8)) }),
		pack.Decal("crack", 64, 64, func(c *paint.Canvas) { motif.Fissure(c, driftwood) }),
		pack.Decal("stain", 64, 64, func(c *paint.Canvas) { motif.Splash(c, leaf, 4) }),
		pack.Decal("emblem", 64, 64, func(c *paint.Canvas) { sunFace(c, 32, 30, gold.At(6), 2) }),
	}
}

func signboard(c *paint.Canvas) {
	c.Lay(paint.Rect(6, 1, 52, 30).Or(paint.Polygon(1, 7, 10, 16, 1, 25).Mirrored(32)), bronze.At(5.6), 2, 1)
	motif.Marble(c, paint.Rect(9, 4, 46, 24), lapis.At(2), 0.8, 1)
}
