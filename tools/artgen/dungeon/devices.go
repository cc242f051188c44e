package dungeon

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func devices() []pack.Picture {
	return pack.Devices{Switch: lever, Lift: hoist, Teleporter: witchWell, Railing: railing}.Pictures()
}

func lever(c *paint.Canvas, on bool) {
	gem := crimson.Lit(5.6)
	if on {
		gem = spirit.Lit(7)
	}
	stone(c)
	c.Lay(paint.Arch(16, 3, 32, 56), gold.At(4.6), 4, 1)
	motif.Hammered(c, paint.Arch(18, 5, 28, 52), iron.At(3.6), 4)
	for _, y := range []float64{26, 40, 53} {
		motif.Rivet(c, 21, y, iron.At(6))
		motif.Rivet(c, 43, y, iron.At(6))
	}
	c.Paint(paint.Diamond(32, 10.5, 4.6), gem.Plus(-3))
	c.Paint(paint.Diamond(32, 10.5, 3), gem)
	motif.Lever(c, on, silver.At(4), gold.At(6), 4)
}

// hoist is a deck of boards in an iron frame, with a cog in the middle.
func hoist(c *paint.Canvas) {
	motif.Floorboards(c, oak.At(5.2), iron.At(2))
	motif.Hammered(c, paint.Line(5, 4, 4, 60, 60).Mirrored(32), iron.At(3.8), 2.4)
	for _, edge := range []paint.Shape{paint.Rect(0, 0, 6, 64), paint.Rect(58, 0, 6, 64), paint.Rect(0, 0, 64, 6), paint.Rect(0, 58, 64, 6)} {
		motif.Strap(c, edge, iron.At(4.4), 3, 10.6)
	}
	c.Lay(paint.Star(32, 32, 17, 9, 10).And(paint.Disc(32, 32, 14)).Or(paint.Disc(32, 32, 11)), gold.At(4.8), 4, 1)
	c.Lay(paint.Disc(32, 32, 7), iron.At(2), 2.6, 0)
	c.Lay(paint.Disc(32, 32, 3.6), gold.At(5.6), 4.6, 2)
}

func witchWell(c *paint.Canvas, phase float64) {
	motif.Marble(c, c.All(), iron.At(1.8), 1, 1)
	c.Lay(paint.Disc(32, 32, 31), granite.At(3), 3, 1.5)
	for glyph := range 12 {
		turn := float64(glyph) / 12
		sin, cos := math.Sincos(2 * math.Pi * turn)
		c.Paint(paint.Diamond(32+27*cos, 32+27*sin, 2.4), violet.Lit(6.6+2*math.Sin(2*math.Pi*(phase+2*turn))))
	}
	motif.Whirlpool(c, violet, 23, phase)
}

// railing is wrought iron under an oak rail.
func railing(c *paint.Canvas) {
	for x := 0.0; x < 64; x += 16 {
		c.Lay(paint.Disc(x+8, 12, 6.4).Rim(1.6), iron.At(5.4), 1, 0)
		motif.Pipe(c, paint.Rect(x+7, 18, 2, 14), iron.At(5.4), 1)
		motif.Pipe(c, c.Column(x-1, 3), iron.At(5.4), 1.5)
		c.Lay(paint.Diamond(x+8, 12, 2.4), gold.At(5.4), 2, 1)
	}
	motif.Strap(c, c.Row(27, 3), iron.At(4.2), 2, 16)
	motif.Board(c, c.Column(-3, 6), oak.At(4.4), 3)
	motif.Board(c, c.Row(0, 5), oak.At(5.4), 4)
}

func decals() []pack.Picture {
	return []pack.Picture{
		pack.Decal("sign", 64, 32, signboard),
		pack.Decal("noticeboard", 64, 32, func(c *paint.Canvas) {
			signboard(c)
			c.Lay(paint.Rect(9, 4, 46, 24), bone.At(6.5), 3, 0)
			motif.Writing(c, paint.Rect(12, 7, 40, 18), soot.At(1.5))
		}),
		pack.Decal("arrow", 64, 32, func(c *paint.Canvas) { motif.Arrow(c, gold.At(5.8), oak.At(2)) }),
		pack.Decal("crack", 64, 64, func(c *paint.Canvas) { motif.Fissure(c, granite) }),
		pack.Decal("stain", 64, 64, func(c *paint.Canvas) { motif.Splash(c, crimson, 3.6) }),
		pack.Decal("emblem", 64, 64, coatOfArms),
	}
}

// coatOfArms is a shield over crossed swords.
func coatOfArms(c *paint.Canvas) {
	c.Lay(paint.Line(3.6, 5, 4, 50, 51).Mirrored(32), silver.At(6), 1.5, 1)
	c.Lay(paint.Line(3, 45, 55, 55, 46).Or(paint.Line(3, 51, 52, 58, 59)).Mirrored(32), gold.At(5.4), 2.5, 1)
	shield := paint.Polygon(15, 14, 32, 10, 49, 14, 48, 38, 32, 55, 16, 38)
	c.Lay(shield, gold.At(5.4), 4, 1.5)
	c.Lay(shield.Grow(-2.4), crimson.At(4.4), 3.4, 0)
	c.Tint(shield.Grow(-2.4).And(paint.Rect(32, 0, 32, 30).Or(paint.Rect(0, 30, 32, 34))), royal)
	c.Attach(paint.Star(32, 30, 11, 4, 4), gold.At(6.4), 2, 2)
}

func signboard(c *paint.Canvas) {
	for y := 1.0; y < 30; y += 10 {
		motif.Board(c, paint.RoundRect(1, y, 62, 10, 1.5), oak.At(3.4), 2)
	}
	motif.Strap(c, paint.Rect(3, 1, 4, 30), iron.At(4), 3, 10)
	motif.Strap(c, paint.Rect(57, 1, 4, 30), iron.At(4), 3, 10)
}
