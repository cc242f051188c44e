package dungeon

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

func props() []pack.Picture {
	return []pack.Picture{
		pack.Prop("barrel", 64, barrel),
		pack.Column(column),
		pack.Prop("statue", 64, knight),
		pack.Prop("table", 64, table),
		pack.Prop("plant", 64, toadstools),
		pack.Prop("debris", 32, bones),
		pack.Pendant(chandelier),
		pack.MovingProp("brazier", brazier),
		pack.MovingProp("portal", portal),
		pack.Prop("key-gold", 32, func(f sculpt.Frame) { key(f, gold, crimson) }),
		pack.Prop("key-silver", 32, func(f sculpt.Frame) { key(f, silver, royal) }),
		pack.Prop("health", 32, potion),
		pack.Prop("ammo", 32, powderKeg),
		pack.Prop("treasure", 32, chest),
		pack.Prop("shells", 32, cartridges),
		figure.Rockets(8, 4, bone.At(6), crimson.At(5.4)),
		pack.Prop("barrel-explosive", 64, powderBarrel),
		figure.Marker(iron.At(6), gold.At(6.4)),
	}
}

func timber(p sculpt.Vec) paint.Ink { return oak.At(4.8 + sculpt.Grain(sculpt.V(p.X/9, p.Y, p.Z))) }

func weathered() sculpt.Skin { return sculpt.Mottled(granite.At(5.4), 0.9, 2) }

func barrel(f sculpt.Frame) {
	f.Cover(sculpt.Lathe(19, 0, 23, 13, 24.5, 29, 23, 45, 19, 58), func(p sculpt.Vec) paint.Ink {
		stave, across := math.Modf(math.Atan2(p.X, p.Z)*3 + 20.5)
		if across < 0.14 {
			return oak.At(2.2)
		}
		return oak.At(4.9 + 0.5*math.Sin(5*stave) + 0.9*sculpt.Grain(sculpt.V(p.X, p.Y/8, p.Z)))
	})
	for _, hoop := range [][4]float64{{20.4, 2, 21.6, 6}, {24.2, 17, 24.7, 21.5}, {24.7, 36.5, 24.2, 41}, {21.6, 52, 20.4, 56}} {
		f.Metal(sculpt.Lathe(hoop[:]...), iron.At(4))
		for angle := -50.0; angle < 60; angle += 50 {
			f.Yaw(angle).Metal(sculpt.Ball(0, hoop[1]+2.2, hoop[0]+0.3, 1.2), iron.At(6))
		}
	}
}

func column(f sculpt.Frame) {
	f.Cover(sculpt.Box(0, 2.5, 0, 11, 2.5, 11, 0.6), weathered())
	f.Cover(sculpt.Box(0, 61, 0, 11, 3, 11, 0.6), weathered())
	f.Cover(sculpt.Ring(6.5, 8, 2), weathered())
	f.Cover(sculpt.Lathe(8.4, 52, 7.4, 54, 10.5, 58), weathered())
	for y := 8.0; y < 52; y += 11 {
		f.Cover(sculpt.Lathe(6.4, y, 7.6, y+1, 7.6, y+10, 6.4, y+11).Lumpy(0.35, 1.6), sculpt.Mottled(granite.At(5.2+math.Sin(y)/2), 1, 1))
	}
}

// knight is a stone warrior who leans on his sword.
func knight(f sculpt.Frame) {
	stone := weathered()
	f.Cover(sculpt.Box(0, 1.5, 0, 12, 1.5, 9, 0.5), stone)
	f.Cover(sculpt.Box(0, 5, 0, 10, 3, 8, 0.5), stone)
	f.Cover(sculpt.Rod(sculpt.V(4, 10, 1), sculpt.V(3.4, 28, 0), 2.8, 3.4).Pair(), stone)
	f.Cover(sculpt.Egg(0, 41, 0, 7.4, 8, 5).Blend(sculpt.Lathe(7.4, 24, 5, 35), 2), stone)
	f.Cover(sculpt.Box(0, 28, -5, 9.5, 19, 1.5, 1.4), sculpt.Mottled(granite.At(3.8), 1, 2))
	f.Cover(sculpt.Egg(8.6, 46, 0, 4.4, 3.4, 4).Pair(), stone)
	f.Cover(sculpt.Horn(2.6, 2.2, sculpt.V(9, 44, 0), sculpt.V(10, 37, 3), sculpt.V(1.5, 37, 9)).Pair(), stone)
	f.Cover(sculpt.Lathe(4.6, 49, 4.6, 57, 0.5, 61).Minus(sculpt.Box(0, 55, 4, 3.4, 0.8, 2.5, 0)).Minus(sculpt.Box(0, 52, 4, 0.8, 3, 2, 0)), stone)
	f.At(0, 0, 9).Metal(sculpt.Plate(paint.Polygon(-2, 32, 2, 32, 2, 12, 0, 8, -2, 12), 1.6), silver.At(5))
	f.Metal(sculpt.Box(0, 33, 9, 6, 1, 1.2, 0.6), gold.At(5))
	f.Metal(sculpt.Ball(0, 41, 9, 1.7), gold.At(5))
}

func table(f sculpt.Frame) {
	top := f.Yaw(12)
	top.Cover(sculpt.Box(0, 33, 0, 27, 2.2, 15, 0.8), timber)
	top.Cover(sculpt.Box(0, 11, 0, 22, 1.8, 1.8, 0.5), timber)
	for _, z := range []float64{-11, 11} {
		top.Cover(sculpt.Rod(sculpt.V(22, 2, z), sculpt.V(20, 31, -z), 2.4, 2.4).Pair(), timber)
	}
	f = f.At(0, 35, 0)
	f.At(-14, 0, 0).Metal(sculpt.Lathe(4.6, 0, 5, 9, 1.8, 13, 1.8, 18), jade.At(4.6))
	f.At(-3, 0, 8).Metal(sculpt.Lathe(2.6, 0, 0.9, 1.5, 0.9, 4, 3, 6, 3.2, 9), silver.At(5))
	f.Add(sculpt.Egg(19, 2.5, 6, 6, 3.5, 4), oak.At(7))
	candle := f.At(8, 0, -2)
	candle.Metal(sculpt.Lathe(4.5, 0, 1.2, 2, 1.2, 5, 3.4, 6.5), gold.At(5))
	candle.Add(sculpt.Drum(1.9, 6, 17), bone.At(7.5))
	candle.Add(sculpt.Rod(sculpt.V(0, 19.5, 0), sculpt.V(0.6, 24.5, 0), 2, 0.4), fire.Lit(8))
}

func toadstools(f sculpt.Frame) {
	f.Cover(sculpt.Egg(0, 0, 0, 22, 6, 12).Lumpy(1.6, 3).Between(0, 10), sculpt.Mottled(moss.At(4), 1.4, 1.4))
	for _, s := range []struct{ x, z, lean, size float64 }{{-2, -4, 5, 1}, {-10, 5, -20, 0.58}, {11, 4, 22, 0.48}, {3, 10, 0, 0.27}} {
		stool := f.At(s.x, 2, s.z).Roll(s.lean).Pitch(-6).Scale(s.size)
		stool.Cover(sculpt.Horn(5, 3, sculpt.Vec{}, sculpt.V(-2, 22, 0), sculpt.V(0, 46, 0)), sculpt.Mottled(bone.At(6), 0.8, 2))
		stool.Add(sculpt.Egg(0, 44, 0, 16, 3, 16), spirit.Lit(5.5))
		stool.Cover(sculpt.Egg(0, 43, 0, 19, 15, 19).Between(44.5, 70), func(p sculpt.Vec) paint.Ink {
			if sculpt.Grain(p.Times(s.size/2.4)) > 0.38 {
				return spirit.Lit(7.5)
			}
			return royal.At(5)
		})
	}
}

func bones(f sculpt.Frame) {
	ivory := sculpt.Mottled(bone.At(6.2), 0.8, 2)
	for x := 2.0; x < 20; x += 5 {
		rib := f.At(x, 0, -4).Roll(-78).Yaw(20)
		rib.Cover(sculpt.Ring(0, 19-math.Abs(x-8)/1.5, 1.3).Minus(sculpt.Box(-14, 0, 0, 15, 9, 30, 0)), ivory)
	}
	for _, ends := range [][2]sculpt.Vec{{sculpt.V(0, 2, 16), sculpt.V(24, 3, 8)}, {sculpt.V(-27, 2, 4), sculpt.V(-8, 2, -8)}} {
		f.Cover(sculpt.Rod(ends[0], ends[1], 1.4, 1.4), ivory)
		for _, end := range ends {
			f.To(end).Cover(sculpt.Ball(0, 1.4, 0, 2).Blend(sculpt.Ball(0, -0.8, 1, 2), 0), ivory)
		}
	}
	skull := f.At(-12, 11, 10).Yaw(14).Roll(-10)
	skull.Cover(sculpt.Egg(0, 2, 0, 8.5, 8, 9).Blend(sculpt.Box(0, -6, 4, 4.6, 4, 4, 1.5), 2), func(p sculpt.Vec) paint.Ink {
		socket, nose := math.Hypot(math.Abs(p.X)-3.6, p.Y) < 2.4, math.Abs(p.X)+math.Abs(p.Y+4) < 1.5
		if p.Z > 0 && (socket || nose || p.Y < -7 && math.Sin(2.6*p.X) > 0.4) {
			return bone.Lit(0)
		}
		return ivory(p)
	})
}

func chandelier(f sculpt.Frame) {
	f.Metal(sculpt.Ring(6, 20, 1.7), iron.At(4.6))
	f.Metal(sculpt.Lathe(1.2, 25, 1.2, 29, 5, 32), iron.At(4.6))
	for angle := 15.0; angle < 360; angle += 60 {
		arm := f.Yaw(angle)
		if int(angle)%120 == 15 {
			arm.Cover(sculpt.Rod(sculpt.V(0, 27, 0), sculpt.V(19, 7, 0), 0.7, 0.7), sculpt.Mottled(iron.At(5), 3, 1))
		}
		arm.At(20, 0, 0).Add(sculpt.Drum(1.6, 7, 13), bone.At(8))
		arm.Add(sculpt.Rod(sculpt.V(20, 15, 0), sculpt.V(20, 19.5, 0), 1.8, 0.4), fire.Lit(7.8))
	}
}

func brazier(f sculpt.Frame, phase float64) {
	for angle := 30.0; angle < 360; angle += 120 {
		f.Yaw(angle).Metal(sculpt.Horn(1.6, 1.3, sculpt.V(11, 1, 0), sculpt.V(8, 4, 0), sculpt.V(2.5, 15, 0), sculpt.V(7, 28, 0)), iron.At(4.4))
	}
	f.Metal(sculpt.Ring(15, 3.4, 1.4), gold.At(4.5))
	f.Metal(sculpt.Lathe(4, 25, 10, 28, 12.5, 34), iron.At(4))
	f.Metal(sculpt.Ring(34, 12.4, 1.3), gold.At(4.5))
	figure.Flame(f.At(0, 36, 2), fire, 10, 25, phase)
}

func portal(f sculpt.Frame, phase float64) {
	f.Cover(sculpt.Box(0, 2, 0, 22, 2, 8, 0.8), weathered())
	for angle := -150.0; angle <= 150; angle += 30 {
		stone := f.At(0, 31, 0).Roll(angle).At(0, 25.5, 0)
		stone.Cover(sculpt.Box(0, 0, 0, 6.2, 4.2, 4, 1.4).Lumpy(0.5, 3), weathered())
		stone.At(0, 0, 4).Add(sculpt.Plate(paint.Diamond(0, 0, 2.2), 1.5), spirit.Lit(6.5+2*math.Sin(2*math.Pi*(phase+angle/180))))
	}
	figure.Vortex(f, paint.Oval(0, 29, 23, 26), spirit, phase)
}

func key(f sculpt.Frame, metal, gem *paint.Ramp) {
	f = f.At(0, 15.5, 0).Roll(-35)
	f.At(0, 8, 0).Pitch(90).Metal(sculpt.Ring(0, 5.4, 1.8), metal.At(6))
	f.Metal(sculpt.Ball(0, 8, 0, 2.8), gem.At(6))
	f.Metal(sculpt.Rod(sculpt.V(0, 2, 0), sculpt.V(0, -15, 0), 1.7, 1.6).Blend(sculpt.Ring(0, 1.8, 1.2), 0), metal.At(6))
	f.Metal(sculpt.Plate(paint.Rect(0, -15, 7, 7.5).Minus(paint.Rect(4, -12.3, 4, 2)), 2.4), metal.At(5.6))
}

func potion(f sculpt.Frame) {
	f.Metal(sculpt.Egg(0, 10, 0, 11, 10.5, 11).Between(0, 14), crimson.At(6))
	f.Metal(sculpt.Egg(0, 10, 0, 11, 10.5, 11).Between(14, 22).Blend(sculpt.Drum(3.2, 18, 25), 1.5), silver.At(5))
	f.Metal(sculpt.Ring(25, 3.5, 1.2), silver.At(6))
	f.Add(sculpt.Lathe(2.4, 25, 3, 29.5), oak.At(6))
	f.At(0, 0, 10.6).Add(sculpt.Plate(paint.Rect(-1.2, 4.5, 2.4, 8).Or(paint.Rect(-4, 7.3, 8, 2.4)), 1.6), bone.Lit(8))
}

// powderKeg stands beside a heap of shot.
func powderKeg(f sculpt.Frame) {
	keg := f.At(-4, 0, -3)
	keg.Cover(sculpt.Lathe(8, 0, 10.4, 9, 10.4, 17, 8, 26), func(p sculpt.Vec) paint.Ink { return crimson.At(4.4 + 0.7*math.Sin(1.7*p.X)) })
	keg.Metal(sculpt.Ring(5, 9.2, 1.1), gold.At(5.5))
	keg.Metal(sculpt.Ring(21, 9.2, 1.1), gold.At(5.5))
	for _, at := range []sculpt.Vec{sculpt.V(2, 4, 9), sculpt.V(10, 4, 8), sculpt.V(6.5, 10.5, 7)} {
		f.To(at).Metal(sculpt.Ball(0, 0, 0, 4.1), iron.At(5))
	}
}

func chest(f sculpt.Frame) {
	f = f.Yaw(-16)
	lid := f.At(0, 12, -7).Pitch(-12)
	f.Cover(sculpt.Box(0, 6, 0, 12, 6, 7, 0.8), timber)
	lid.Cover(sculpt.Box(0, 8, -1, 12, 8, 2, 2), timber)
	lid.Add(sculpt.Box(0, 7, 0.5, 9, 6.5, 1, 0.5), crimson.At(3.4))
	f.Metal(sculpt.Box(9.5, 6, 0, 1.4, 6.4, 7.5, 0.5).Pair(), gold.At(5))
	f.Metal(sculpt.Box(0, 8, 7.2, 2, 2.6, 0.9, 0.6), gold.At(6))
	f.Cover(sculpt.Egg(0, 12, 1, 10.5, 7, 6).Lumpy(1, 1.6).Between(11, 30), sculpt.Mottled(gold.Lit(7), 3, 1.2))
	f.Metal(sculpt.Ball(-4, 16, 5, 2), crimson.At(6.5))
	f.Metal(sculpt.Ball(5, 15, 5.5, 1.8), spirit.At(6))
}

// cartridges are paper ones, standing in a block.
func cartridges(f sculpt.Frame) {
	f = f.Yaw(-14)
	f.Cover(sculpt.Box(0, 5, 0, 13.5, 5, 6, 1), timber)
	f.Metal(sculpt.Box(0, 5, 5.8, 4, 2, 0.8, 0.5), gold.At(5.6))
	for x := -9.0; x < 10; x += 6 {
		f.At(x, 0, 0).Add(sculpt.Drum(2.7, 10, 22), bone.At(7))
		f.At(x, 0, 0).Add(sculpt.Drum(2.9, 13, 16), royal.At(5))
		f.Metal(sculpt.Ball(x, 22.5, 0, 2.7), gold.At(6))
	}
}

// powderBarrel is red, with a skull on its side and a burning fuse.
func powderBarrel(f sculpt.Frame) {
	skull := paint.Oval(0, 28, 7.5, 6.6).Or(paint.Rect(-4, 17.5, 8, 6)).
		Minus(paint.Disc(3.2, 27, 2.2).Mirrored(0)).Minus(paint.Diamond(0, 23.5, 1.4)).Minus(paint.Rect(1, 17, 1, 3.4).Mirrored(0))
	f.Cover(sculpt.Lathe(18, 0, 22, 12, 23.4, 25, 22, 38, 18, 50), func(p sculpt.Vec) paint.Ink {
		switch _, across := math.Modf(math.Atan2(p.X, p.Z)*3 + 20.5); {
		case skull.Depth(p.X, p.Y) > 0:
			return bone.At(8)
		case across < 0.14:
			return crimson.At(2.6)
		}
		return crimson.At(5.4 + 0.8*sculpt.Grain(sculpt.V(p.X, p.Y/8, p.Z)))
	})
	for _, hoop := range [][4]float64{{19.4, 2, 20.6, 5.5}, {22.2, 10, 23, 13.5}, {23, 37, 22.2, 40.5}, {20.6, 44.5, 19.4, 48}} {
		f.Metal(sculpt.Lathe(hoop[:]...), iron.At(3.4))
	}
	f.Add(sculpt.Horn(1.2, 1, sculpt.V(0, 49, 0), sculpt.V(1, 55, 0), sculpt.V(6, 57, 0)), daub.At(6))
	figure.Flare(f.At(8, 57.5, 2), fire, 5)
}
