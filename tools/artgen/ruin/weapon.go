package ruin

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

func weapons() []pack.Picture {
	gun := func(name string, model func(sculpt.Frame, float64)) []pack.Picture {
		return figure.Gun{Hand: figure.Hand{Glove: terra.At(7), Sleeve: chalk.At(6.6)}, Model: model, Butt: driftwood.At(4.4), Flash: fire}.Sheets(name)
	}
	return slices.Concat(
		gun("gun", sunBow), gun("shotgun", firePipes), gun("repeater", polybolos), gun("launcher", fireSiphon),
		[]pack.Picture{figure.Spark(gold), figure.Explosion(fire, driftwood), figure.Fireball(fire), figure.Rocket(terra.At(5), patina.At(5), fire)},
	)
}

func olivewood(p sculpt.Vec) paint.Ink {
	return driftwood.At(3.8 + 1.2*sculpt.Grain(sculpt.V(p.X, p.Y/9, p.Z)))
}

// firePipes are five bronze reeds that fan out from a scallop shell.
func firePipes(f sculpt.Frame, kick float64) {
	f.Cover(sculpt.Box(0, 14, -5, 9, 30, 4, 3), olivewood)
	for reed := -2.0; reed <= 2; reed++ {
		pipe := f.At(3*reed, 10, 1).Roll(5.5 * reed)
		length := 50 - 2.5*math.Abs(reed)
		pipe.Metal(sculpt.Lathe(1.8, 0, 2.7, length-6, 4, length), bronze.At(5.4))
		pipe.Add(sculpt.Ring(length-8, 2.6, 0.8), fire.Lit(6+2*kick))
	}
	f.Metal(sculpt.Box(0, 33, 1, 13.4, 1.8, 3.6, 1.6), patina.At(5))
	f.Cover(sculpt.Egg(0, 10, 0, 12, 13, 7), func(p sculpt.Vec) paint.Ink { return chalk.At(6.4 + 1.3*math.Cos(15*math.Atan2(p.X, p.Y+4))) })
	f.Metal(sculpt.Ball(0, 3, 5.4, 2.8), lapis.At(5.6))
}

// polybolos is a small crossbow that a wheel cocks, under a box of bolts.
func polybolos(f sculpt.Frame, kick float64) {
	f.Cover(sculpt.Box(0, 24, -4, 8, 36, 4.5, 2.6), olivewood)
	f.Cover(sculpt.Box(0, 25, 4, 5.4, 17, 5, 1).Minus(sculpt.Box(0, 25, 9, 3.8, 15, 2, 0)), func(p sculpt.Vec) paint.Ink { return olivewood(p).Plus(1.4) })
	for x := -2.4; x < 3; x += 2.4 {
		f.Add(sculpt.Rod(sculpt.V(x, 12, 8), sculpt.V(x, 39, 8), 0.8, 0.9), fire.Lit(7.4))
	}
	for _, y := range []float64{8, 42} {
		f.Metal(sculpt.Box(0, y, 1, 8.6, 1.6, 8.6, 1.2), patina.At(4.8))
	}
	f.At(0, 6, 4).Pitch(90).Metal(sculpt.Plate(paint.Star(0, 0, 4.4, 2.4, 8), 1.6), gold.At(5.6))
	loosed := min(2.4*kick, 1)
	tip := sculpt.V(24+2*loosed, 46+8*loosed, 2)
	f.Metal(sculpt.Rod(sculpt.V(9, 56, -5), sculpt.V(9, 56, 8), 2.8, 2.8).Pair(), bronze.At(5.6))
	f.Metal(sculpt.Rod(sculpt.V(9, 56, 2), tip, 2.2, 1.2).Pair(), gold.At(5))
	f.Add(sculpt.Rod(tip, sculpt.V(4, 28+18*loosed, 2), 0.5, 0.4).Pair(), chalk.Lit(7.6))
	for _, x := range []float64{-10, 10} {
		f.At(x, 16, 0).Yaw(90).Roll(80*kick).Metal(sculpt.Plate(paint.Star(0, 0, 8.4, 5.6, 9).Minus(paint.Disc(0, 0, 2)), 2.4), bronze.At(5.6))
	}
}

// fireSiphon is a painted jar with a wide bronze mouth.
func fireSiphon(f sculpt.Frame, kick float64) {
	f.Cover(sculpt.Lathe(5, -4, 10.5, 3, 12.5, 14, 11, 26, 7, 36, 6.4, 44), func(p sculpt.Vec) paint.Ink {
		zigzag := 14 + 2*math.Asin(math.Sin(9*math.Atan2(p.X, p.Z)))
		if band := math.Abs(p.Y - 14); band < 5.4 && math.Abs(p.Y-zigzag) > 1.2 || math.Abs(band-8) < 0.7 {
			return slate.At(1.6)
		}
		return terra.At(5.6 + 0.5*sculpt.Grain(p.Times(0.4)))
	})
	f.Metal(sculpt.Horn(1.6, 1.6, sculpt.V(10, 24, 3), sculpt.V(16, 33, 4), sculpt.V(14, 42, 4), sculpt.V(6, 44, 2)).Pair(), bronze.At(5.4))
	f.Metal(sculpt.Lathe(7.4, 40, 7, 50, 10, 58), bronze.At(5.2))
	f.Add(sculpt.Ring(46, 7, 1), fire.Lit(6+2*kick))
	f.At(0, 59, 0).Pitch(90).Metal(sculpt.Plate(paint.Star(0, 0, 17, 11, 12), 2.4), gold.At(5.4))
}

// sunBow is a bronze crossbow that shoots bolts of light.
func sunBow(f sculpt.Frame, kick float64) {
	f.Cover(sculpt.Box(0, 12, -4, 10, 32, 5, 3).Blend(sculpt.Box(0, 48, -4, 6, 12, 5, 2.4), 3), olivewood)
	f.Metal(sculpt.Box(2.6, 34, 1, 0.8, 24, 0.8, 0.4).Pair(), bronze.At(5.4))
	f.Metal(sculpt.Box(0, 5, -2, 10.6, 6.5, 4.6, 2.6), patina.At(4.4))
	f.At(0, 5, 2.8).Metal(sculpt.Plate(paint.Star(0, 0, 5.6, 3.2, 10), 1.6), gold.At(5.4))
	f.Metal(sculpt.Ball(0, 5, 3, 2.2), poppy.At(5))
	f.Metal(sculpt.Box(0, 54, -2, 8, 3, 4.6, 1.4), patina.At(4.6))

	loosed := min(2*kick, 1)
	tip := sculpt.V(34+4*loosed, 38+9*loosed, 2)
	f.Metal(sculpt.Horn(3.2, 1.3, sculpt.V(4, 55, 0), sculpt.V(16, 53+loosed, 1), sculpt.V(27, 46+5*loosed, 2), tip).Pair(), bronze.At(5.4))
	f.Metal(sculpt.Ball(tip.X, tip.Y, tip.Z, 2.2).Pair(), patina.At(5.6))
	f.Add(sculpt.Rod(tip, sculpt.V(0, 14+30*loosed, 2.6), 0.5, 0.4).Pair(), chalk.Lit(7.6))
	if kick == 0 {
		f.Add(sculpt.Rod(sculpt.V(0, 15, 2.6), sculpt.V(0, 58, 3.4), 1, 1), fire.Lit(8))
		f.Add(sculpt.Rod(sculpt.V(0, 58, 3.6), sculpt.V(0, 70, 3.6), 3, 0.4), fire.Lit(7.4))
	}
}
