package station

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

func weapons() []pack.Picture {
	gun := func(name string, model func(sculpt.Frame, float64), flash *paint.Ramp) []pack.Picture {
		return figure.Gun{Hand: figure.Hand{Glove: steel.At(5), Sleeve: orange.At(5.4)}, Model: model, Butt: steel.At(5), Flash: flash}.Sheets(name)
	}
	return slices.Concat(
		gun("gun", pulseRifle, neon), gun("shotgun", scatterGun, toxin), gun("repeater", rotaryGun, yellow), gun("launcher", missileTube, orange),
		[]pack.Picture{figure.Spark(neon), figure.Explosion(flame, basalt), figure.Fireball(plasma), figure.Rocket(hull.At(5), red.At(5), flame)},
	)
}

// scatterGun has three emitters that fan out, and a slide that racks after each shot.
func scatterGun(f sculpt.Frame, kick float64) {
	f.Metal(sculpt.Box(0, 20, -4, 9.5, 28, 4, 2), steel.At(3.6))
	for _, side := range []float64{-1, 0, 1} {
		emitter := f.At(5.4*side, 20, 1.5).Roll(8 * side)
		emitter.Metal(sculpt.Lathe(2.7, 0, 2.9, 30, 4.4, 34, 4.4, 39), steel.At(5))
		emitter.Add(sculpt.Ring(32, 3.5, 1), toxin.Lit(6+2*kick))
		emitter.Add(sculpt.Box(0, 17, 2.6, 0.8, 9, 0.6, 0.4), toxin.Lit(6.6))
	}
	slide := f.At(0, 8-4*kick, 0)
	slide.Metal(sculpt.Box(0, 2, 0, 11.5, 15, 6.4, 3), teal.At(5))
	slide.Metal(sculpt.Box(0, 2, 5.6, 3.4, 14, 1.6, 1), hull.At(6.4))
	for y := -5.0; y < 12; y += 4 {
		slide.Add(sculpt.Box(7, y, 5.8, 2.4, 0.8, 0.8, 0.3).Pair(), steel.At(1.6))
	}
	slide.Add(sculpt.Box(2, 14, 8.4, 0.7, 0.8, 1.6, 0.3).Pair(), toxin.Lit(7.4))
}

// rotaryGun has six barrels, and a belt that feeds it from the left.
func rotaryGun(f sculpt.Frame, kick float64) {
	f.Metal(sculpt.Box(0, 16, -8, 7, 26, 3, 1.6), steel.At(3.4))
	for barrel := range 6 {
		f.Yaw(60*float64(barrel)+110*kick).At(0, 0, 5).Metal(sculpt.Drum(2, 18, 62), steel.At(5.6))
	}
	f.Add(sculpt.Drum(3.2, 20, 52), orange.Lit(4.6+6*kick))
	for _, y := range []float64{38, 54} {
		f.Metal(sculpt.Drum(7.9, y, y+3), steel.At(3.6))
	}
	f.Metal(sculpt.Lathe(9.4, 17, 9.4, 24, 8, 27), hull.At(6))
	f.Metal(sculpt.Box(0, 6, 0, 10.5, 13, 7.6, 3.4), red.At(4.6))
	f.Metal(sculpt.Box(0, 7, 7.2, 4.4, 8, 1.2, 0.8), steel.At(3))
	for y := 2.0; y < 13; y += 3.4 {
		f.Add(sculpt.Box(0, y, 8.2, 2.8, 0.8, 0.5, 0), yellow.Lit(7))
	}
	for link := range 6 {
		along := float64(link) - 2*kick
		f.At(-11-2.8*along, 0, 3-0.5*along*along).Metal(sculpt.Lathe(1.5, 6, 1.5, 14, 0.4, 18), yellow.At(5.4))
	}
}

// missileTube is white, with warning stripes and a sight.
func missileTube(f sculpt.Frame, kick float64) {
	f.Cover(sculpt.Lathe(8, -6, 10, -2, 10, 48, 12.5, 51, 12.5, 61), func(p sculpt.Vec) paint.Ink {
		switch glint := 2 * max(1-math.Abs(p.X+3.4)/2.4, 0); {
		case p.Y > 50 && math.Sin(7*math.Atan2(p.X, p.Z)+0.4*p.Y) > 0:
			return yellow.At(6)
		case p.Y > 48:
			return steel.At(2.6)
		default:
			return hull.At(5.2 + glint)
		}
	})
	for _, y := range []float64{2, 36} {
		f.Metal(sculpt.Drum(10.8, y, y+5), orange.At(5.2))
	}
	f.Metal(sculpt.Box(0, 21, 9.6, 2.4, 13, 1.4, 0.8), steel.At(3.6))
	f.Add(sculpt.Box(0, 14, 10.8, 1, 4, 0.6, 0.3), red.Lit(4+3*min(kick, 1)))
	sight := f.At(-12.5, 28, 9)
	sight.Metal(sculpt.Box(0, 0, 0, 5.4, 2, 4.6, 1).Blend(sculpt.Rod(sculpt.V(0, 1, -3), sculpt.V(5, 1, -6), 1.6, 1.6), 0), steel.At(4))
	sight.Add(sculpt.Box(0, -1.8, 0, 4, 0.6, 3.2, 0), neon.Lit(3.4))
	sight.Add(sculpt.Box(0, -2.2, 0, 3, 0.5, 0.4, 0).Blend(sculpt.Box(0, -2.2, 0, 0.4, 0.5, 2.4, 0), 0), neon.Lit(8.6))
}

// pulseRifle has a coil down its middle that flares with each shot.
func pulseRifle(f sculpt.Frame, kick float64) {
	f.Metal(sculpt.Box(0, 22, -3.5, 9, 30, 4, 2), steel.At(3.6))
	f.Add(sculpt.Drum(3.8, 16, 54), neon.Lit(6+3*kick))
	for y := 23.0; y < 48; y += 6 {
		f.Metal(sculpt.Ring(y, 4.2, 1), copper.At(5.4))
	}
	f.Metal(sculpt.Box(7.4+kick, 42, 0, 1.9, 18, 3.6, 1.3).Pair(), hull.At(6))
	f.Metal(sculpt.Box(7.4+kick, 50, 0.3, 2.2, 3, 3.7, 1).Pair(), orange.At(5.4))
	f.Metal(sculpt.Box(0, 53, 1, 5.5, 2.5, 4.4, 1.6), steel.At(4.4))
	f.Add(sculpt.Box(0, 54, 6.4, 0.6, 1, 1.8, 0.3), red.Lit(7))

	f.Metal(sculpt.Box(0, 5, -0.5, 10.5, 14, 6, 3.2).Minus(sculpt.Box(0, 7, 6, 5.6, 5.6, 1.4, 1)), hull.At(6))
	f.Add(sculpt.Box(0, 7, 4.2, 5.6, 5.6, 0.6, 0), neon.Lit(1.6))
	for x := -3.0; x <= 3; x += 3 {
		f.Add(sculpt.Box(x, 7.5, 4.6, 0.9, 3.4-2*kick, 0.5, 0), neon.Lit(7))
	}
	f.Metal(sculpt.Box(0, 15.5, -0.4, 10.7, 1.2, 6.2, 1.1).Minus(sculpt.Box(11, 15, 6, 2, 3, 2, 1).Pair()), orange.At(5.4))
}
