package station

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func devices() []pack.Picture {
	return pack.Devices{Switch: breaker, Lift: cargoLift, Teleporter: teleporter, Railing: handrail}.Pictures()
}

func breaker(c *paint.Canvas, on bool) {
	light := red
	if on {
		light = toxin
	}
	bulkhead(c)
	box := chamfered(11, 5, 42, 54, 6)
	plate(c, box, steel.At(3), 4)
	hazard(c, box.Grow(-1))
	plate(c, box.Grow(-4), hull.At(6), 4.5)
	lamp(c, paint.Rect(19, 23, 3, 20).Mirrored(32), light)
	lamp(c, paint.Rect(26, 11, 12, 2), light)
	motif.Lever(c, on, steel.At(5), orange.At(6), 4.5)
}

func cargoLift(c *paint.Canvas) {
	treadPlate(c)
	plate(c, c.All().Rim(7), steel.At(3), 2)
	hazard(c, c.All().Grow(-1).Rim(5))
	plate(c, chamfered(19, 14, 26, 36, 5), steel.At(3), 2.5)
	lamp(c, paint.Polygon(32, 18, 40, 29, 24, 29), neon)
	lamp(c, paint.Polygon(32, 46, 40, 35, 24, 35), neon)
}

func teleporter(c *paint.Canvas, phase float64) {
	plate(c, c.All(), steel.At(2.4), 1)
	plate(c, chamfered(1, 1, 62, 62, 17), steel.At(4), 3)
	for emitter := range 8 {
		turn := float64(emitter) / 8
		sin, cos := math.Sincos(2 * math.Pi * turn)
		c.Paint(paint.Disc(32+27*cos, 32+27*sin, 2.2), neon.Lit(6.4+2.4*math.Sin(2*math.Pi*(phase+turn))))
	}
	c.Lay(paint.Disc(32, 32, 24), hull.At(5), 4, 1)
	motif.Whirlpool(c, neon, 22, phase)
}

func handrail(c *paint.Canvas) {
	c.Paint(paint.Rect(5, 8, 54, 16), neon.Clear(0.2).Lit(5.6))
	c.Paint(paint.Line(4, 16, 23, 28, 9).Or(paint.Line(1.4, 23, 23, 35, 9)).And(c.Row(8, 16)), neon.Clear(0.35).Lit(8))
	c.Paint(paint.Rect(5, 8, 54, 16).Rim(1), neon.Clear(0.55).Lit(6.4))
	motif.Strap(c, c.Column(-3, 6), steel.At(5), 2.5, 8)
	plate(c, paint.Rect(2, 14, 6, 4).Mirrored(32), hull.At(6), 2)
	plate(c, c.Row(27, 5), steel.At(4), 3)
	hazard(c, c.Row(28, 3))
	motif.Pipe(c, c.Row(0, 5), orange.At(5.6), 4)
}

func decals() []pack.Picture {
	return []pack.Picture{
		pack.Decal("sign", 64, 32, signboard),
		pack.Decal("noticeboard", 64, 32, func(c *paint.Canvas) {
			signboard(c)
			motif.Writing(c, paint.Rect(9, 7, 46, 18), neon.Lit(6))
		}),
		pack.Decal("arrow", 64, 32, func(c *paint.Canvas) { motif.Arrow(c, yellow.At(6.4), steel.At(1.6)) }),
		pack.Decal("crack", 64, 64, func(c *paint.Canvas) { motif.Fissure(c, steel) }),
		pack.Decal("stain", 64, 64, func(c *paint.Canvas) { motif.Splash(c, toxin, 5) }),
		pack.Decal("emblem", 64, 64, badge),
	}
}

// badge is a ringed planet, between wings.
func badge(c *paint.Canvas) {
	for feather := range 3 {
		y := 23 + 7*float64(feather)
		plate(c, paint.Polygon(1+4*float64(feather), y, 32, y, 32, y+5, 4+4*float64(feather), y+5).Mirrored(32), orange.At(5.8), 1.5)
	}
	c.Lay(paint.Disc(32, 32, 21), hull.At(6.4), 3, 1.5)
	c.Lay(paint.Disc(32, 32, 18), blue.At(2), 2, 0)
	c.Lay(paint.Disc(32, 32, 9), teal.At(6), 5, 5)
	c.Lay(paint.Oval(32, 33, 16, 5).Rim(1).Minus(paint.Disc(32, 32, 9).And(c.Row(0, 33))), yellow.At(7), 5.5, 0)
	c.Paint(paint.Star(40, 21, 3.4, 1.2, 4), hull.Lit(9))
}

func signboard(c *paint.Canvas) {
	plate(c, chamfered(1, 1, 62, 30, 3), hull.At(5.4), 2)
	screen(c, chamfered(5, 5, 54, 22, 2), neon)
}
