package dungeon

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
		return figure.Gun{Hand: figure.Hand{Glove: rust.At(6.4), Sleeve: royal.At(4)}, Model: model, Butt: oak.At(5), Flash: fire}.Sheets(name)
	}
	return slices.Concat(
		gun("gun", fowlingPiece), gun("shotgun", blunderbuss), gun("repeater", organGun), gun("launcher", dragonMortar),
		[]pack.Picture{figure.Spark(fire), figure.Explosion(fire, soot), figure.Fireball(fire), figure.Rocket(bone.At(5), crimson.At(5), fire)},
	)
}

func walnut(p sculpt.Vec) paint.Ink { return oak.At(5 + 1.2*sculpt.Grain(sculpt.V(p.X, p.Y/9, p.Z))) }

// blunderbuss has one brass barrel that opens like a trumpet.
func blunderbuss(f sculpt.Frame, kick float64) {
	f.Cover(sculpt.Box(0, 17, -5.5, 9.5, 28, 4.5, 4), walnut)
	f.Cover(sculpt.Lathe(7.4, 6, 6.4, 38, 7.6, 49, 10.5, 56, 15, 61).Minus(sculpt.Ball(0, 69, 0, 15)), func(p sculpt.Vec) paint.Ink {
		return gold.At(3.8 + 3.6*max(1-math.Abs(p.X+2.4)/2, 0) + 0.5*sculpt.Grain(sculpt.V(p.X, p.Y/6, p.Z)))
	})
	f.Metal(sculpt.Ring(60.5, 14.4, 1.4), gold.At(6))
	for _, y := range []float64{17, 38} {
		f.Metal(sculpt.Drum(7.9-y/50, y, y+3), iron.At(4))
	}
	f.Metal(sculpt.Lathe(4, -1, 8.2, 3, 8.2, 9), iron.At(4.4))
	f.Metal(sculpt.Ball(0, 6, 8, 2.2), crimson.At(5.6))
	f.Metal(sculpt.Box(9, 10, -1, 2, 7, 2.6, 1), iron.At(5.4))
	f.At(9.5, 5, 0).Pitch(-55*min(kick, 1)).Metal(sculpt.Horn(2.2, 1.5, sculpt.Vec{}, sculpt.V(0, -1.5, 6), sculpt.V(0, 3, 10)), iron.At(6))
}

// organGun has six barrels that a crank turns.
func organGun(f sculpt.Frame, kick float64) {
	f.Cover(sculpt.Box(0, 14, -8, 8, 28, 3, 2.6), walnut)
	for barrel := range 6 {
		f.Yaw(60*float64(barrel)+110*kick).At(0, 0, 5.2).Metal(sculpt.Lathe(2.3, 16, 2.1, 58, 2.6, 61), iron.At(4.8))
	}
	for _, y := range []float64{34, 53} {
		f.Metal(sculpt.Drum(8.2, y, y+2.6), gold.At(4.6))
	}
	f.Metal(sculpt.Lathe(5, -2, 9.6, 2, 9.6, 19, 8.4, 21), iron.At(3.8))
	for _, y := range []float64{4, 18} {
		f.Metal(sculpt.Ring(y, 9.4, 1), gold.At(5))
	}
	hopper := f.At(-5, 11, 7).Yaw(-32)
	hopper.Cover(sculpt.Box(0, 0, 4, 3.4, 5.4, 6, 0.8), walnut)
	for y := -3.4; y < 4; y += 3.4 {
		hopper.Metal(sculpt.Ball(0, y, 10.2, 1.9), silver.At(5))
	}
	crank := f.At(9, 12, 0).Pitch(-30 + 300*kick)
	crank.Metal(sculpt.Horn(1.2, 1.2, sculpt.Vec{}, sculpt.V(3.5, 0, 0), sculpt.V(3.5, 0, 7)), iron.At(6))
	crank.Add(sculpt.Rod(sculpt.V(4, 0, 7), sculpt.V(8.5, 0, 7), 1.7, 2), bone.At(6.5))
}

// dragonMortar is a scaly tube that ends in a dragon's head.
func dragonMortar(f sculpt.Frame, kick float64) {
	f.Cover(sculpt.Lathe(7, -4, 10.6, 2, 10, 26, 9, 46), func(p sculpt.Vec) paint.Ink {
		row, along := math.Modf((p.Y + 8) / 4)
		return jade.At(3.2 + 1.6*along + 1.4*math.Abs(math.Sin(5*math.Atan2(p.X, p.Z)+row*math.Pi/2)))
	})
	for _, y := range []float64{3, 41} {
		f.Metal(sculpt.Ring(y, 10.4-y/36, 1.5), gold.At(5))
	}
	for y := 9.0; y < 40; y += 7 {
		f.Metal(sculpt.Rod(sculpt.V(0, y+2, 9), sculpt.V(0, y-1, 13), 2, 0.5), crimson.At(5.6))
	}
	f.Metal(sculpt.Egg(0, 51, 2, 11.5, 10, 10).Blend(sculpt.Box(0, 62, 5+2*kick, 6.4, 7, 3.4, 2.6), 3), gold.At(4.6))
	f.Metal(sculpt.Horn(2.6, 0.6, sculpt.V(7, 50, 9), sculpt.V(12, 45, 13), sculpt.V(13, 38, 18)).Pair(), bone.At(6.6))
	f.Add(sculpt.Egg(5.4, 53, 10.6, 2, 2.6, 1.8).Pair(), fire.Lit(6+2*kick))
}

// fowlingPiece has two barrels, two hammers and a brass breech.
func fowlingPiece(f sculpt.Frame, kick float64) {
	f.Cover(sculpt.Box(0, 18, -5, 11, 28, 4.5, 4), walnut)
	f.Metal(sculpt.Box(0, 38, 2.4, 0.9, 22, 1.2, 0.4), iron.At(2))
	f.Metal(sculpt.Ball(0, 58, 5.2, 1.4), gold.At(7.5))
	for _, side := range []float64{-1, 1} {
		barrel := f.At(4.9*side, 0, 0)
		barrel.Cover(sculpt.Lathe(5, 14, 4.3, 56, 5, 60), blued)
		barrel.Metal(sculpt.Drum(5.1, 42, 44.5), gold.At(4.4))
		barrel.Metal(sculpt.Lathe(3, 10, 5.5, 12.5, 5.5, 17), gold.At(4.4))
		hammer := f.At(7*side, 5, 0).Pitch(-55 * kick)
		hammer.Metal(sculpt.Horn(2, 1.3, sculpt.Vec{}, sculpt.V(0, -1, 5), sculpt.V(0, 2.5, 8)), iron.At(6))
	}
	f.Metal(sculpt.Box(0, 2, -1.5, 8.5, 10, 4.5, 3), iron.At(4))
	f.At(0, 6, 3).Metal(sculpt.Plate(paint.Star(0, 0, 4.4, 1.8, 4), 1.4), gold.At(5.4))
}

// blued is a dark barrel with a long glint down its upper left.
func blued(p sculpt.Vec) paint.Ink {
	return iron.At(3.4 + 4.5*max(1-math.Abs(p.X+1.6)/1.5, 0) + 0.5*sculpt.Grain(sculpt.V(p.X, p.Y/6, p.Z)))
}
