package station

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

func props() []pack.Picture {
	return []pack.Picture{
		pack.Prop("barrel", 64, drum),
		pack.Column(strut),
		pack.Prop("statue", 64, specimenTank),
		pack.Prop("table", 64, holoTable),
		pack.Prop("plant", 64, fern),
		pack.Prop("debris", 32, scrap),
		pack.Pendant(floodlight),
		pack.MovingProp("brazier", beacon),
		pack.MovingProp("portal", gate),
		pack.Prop("key-gold", 32, func(f sculpt.Frame) { keycard(f, yellow.At(6.6)) }),
		pack.Prop("key-silver", 32, func(f sculpt.Frame) { keycard(f, hull.At(7.4)) }),
		pack.Prop("health", 32, medkit),
		pack.Prop("ammo", 32, cells),
		pack.Prop("treasure", 32, crystals),
		pack.Prop("shells", 32, charges),
		figure.Rockets(8.5, 0, hull.At(6.6), red.At(5.4)),
		pack.Prop("barrel-explosive", 64, fuelTank),
		figure.Marker(steel.At(6), orange.At(6.4)),
	}
}

func drum(f sculpt.Frame) {
	f.Cover(sculpt.Drum(20, 0, 56), func(p sculpt.Vec) paint.Ink {
		r, blade := math.Hypot(p.X, p.Y-28), math.Cos(3*math.Atan2(p.X, 28-p.Y))
		if r < 1.8 || 3 < r && r < 8.5 && blade > 0 {
			return steel.At(1.6)
		}
		return yellow.At(5.6 + 0.7*sculpt.Grain(sculpt.V(p.X/2, p.Y/9, p.Z/2)))
	})
	for _, y := range []float64{2, 16, 40, 55} {
		f.Metal(sculpt.Ring(y, 19.8, 1.9), steel.At(4.6))
	}
	f.Add(sculpt.Egg(0, 56, 0, 18, 2.4, 18).Blend(sculpt.Rod(sculpt.V(-9, 56, 19.5), sculpt.V(-9, 45, 18.4), 2.6, 1.6), 2), toxin.Lit(6.4))
}

func strut(f sculpt.Frame) {
	f.Metal(sculpt.Lathe(13, 0, 13, 5, 9, 11), steel.At(5))
	f.Metal(sculpt.Lathe(9, 53, 13, 59, 13, 64), steel.At(5))
	f.Add(sculpt.Drum(5.5, 10, 54), neon.Lit(7.4))
	f.Metal(sculpt.Box(7, 32, 0, 2, 22, 5, 1.4).Pair(), hull.At(6.4))
	for _, y := range []float64{13, 32, 51} {
		f.Metal(sculpt.Drum(9.6, y-2, y+2), hull.At(6))
	}
}

// specimenTank holds something that is best left in it.
func specimenTank(f sculpt.Frame) {
	f.Metal(sculpt.Lathe(14, 0, 14, 7, 12, 12), steel.At(5))
	f.Metal(sculpt.Lathe(12, 50, 13.4, 52, 12, 56, 5, 59), hull.At(6))
	f.Add(sculpt.Box(0, 5, 13.6, 4, 1, 0.8, 0), red.Lit(7))
	alien := paint.Oval(0, 41, 5.6, 5).Or(paint.Oval(0, 37, 3, 4)).Or(paint.Oval(0, 29, 3.4, 6)).
		Or(paint.Line(1.8, 3, 33, 7, 28, 5, 23).Or(paint.Line(2.2, 1.5, 25, 3.5, 20, 1.5, 15)).Mirrored(0)).
		Minus(paint.Line(2, 1.8, 39, 3.4, 40.6).Mirrored(0))
	f.Cover(sculpt.Drum(11.4, 12, 50), func(p sculpt.Vec) paint.Ink {
		switch {
		case math.Abs(p.X+8.4) < 0.6 || sculpt.Grain(p.Times(0.8)) > 0.62:
			return toxin.Lit(9)
		case alien.Depth(p.X, p.Y) > 0:
			return toxin.Lit(1)
		}
		return toxin.Lit(5.6)
	})
}

func holoTable(f sculpt.Frame) {
	f.Metal(sculpt.Lathe(15, 0, 13, 3, 6, 6, 6, 20, 12, 25), steel.At(5))
	f.Metal(sculpt.Lathe(20, 25, 27, 28, 27, 31), hull.At(6.4))
	f.Add(sculpt.Drum(21, 30, 31.6), neon.Lit(6.4))
	f.Add(sculpt.Ring(13, 6, 1), orange.At(6))
	f.Cover(sculpt.Ball(0, 47, 0, 10), func(p sculpt.Vec) paint.Ink {
		return neon.Lit(5 + math.Mod(math.Floor(p.Y), 2) + 2*math.Ceil(sculpt.Grain(p.Times(0.25))))
	})
	f.At(0, 47, 0).Roll(-16).Pitch(12).Add(sculpt.Ring(0, 17, 0.7), neon.Lit(8))
}

func fern(f sculpt.Frame) {
	f.Metal(sculpt.Lathe(8, 0, 11.5, 15, 11.5, 18), hull.At(6.6))
	f.Add(sculpt.Ring(12, 10.4, 1), neon.Lit(7))
	figure.Fronds(f.At(0, 17, 0), leaf.At(5.4), 11, 38)
	for _, tip := range []sculpt.Vec{sculpt.V(-7, 52, 2), sculpt.V(6, 56, 0), sculpt.V(11, 44, 8)} {
		f.Add(sculpt.Rod(sculpt.V(0, 18, 0), tip, 0.9, 0.7), leaf.At(4))
		f.To(tip).Add(sculpt.Egg(0, 0, 0, 2.6, 3.4, 2.6), plasma.Lit(6.6))
	}
}

func scrap(f sculpt.Frame) {
	head := f.At(-12, 9, 4).Yaw(20).Roll(-18)
	head.Metal(sculpt.Box(0, 0, 0, 9, 7.5, 8, 4), hull.At(6))
	head.Add(sculpt.Box(0, 1, 6.4, 6.4, 2, 2, 1), steel.At(1))
	head.Add(sculpt.Ball(-3, 1, 7.6, 1.6), red.Lit(6))
	head.Metal(sculpt.Horn(0.8, 0.6, sculpt.V(4, 7, 0), sculpt.V(6, 14, 0), sculpt.V(11, 17, 0)), steel.At(6))
	f.At(10, 10, -6).Yaw(-25).Pitch(-25).Metal(sculpt.Plate(paint.Star(0, 0, 12, 8.6, 9).Minus(paint.Disc(0, 0, 3.4)), 3), copper.At(5.6))
	f.At(16, 3, 8).Yaw(25).Metal(sculpt.Box(0, 0, 0, 9, 3, 3.4, 1.4), yellow.At(5))
	f.Add(sculpt.Horn(1.1, 1.1, sculpt.V(-6, 2, 10), sculpt.V(-1, 6, 13), sculpt.V(4, 1, 16), sculpt.V(10, 1, 15)), red.At(5))
}

func floodlight(f sculpt.Frame) {
	f.Metal(sculpt.Rod(sculpt.V(12, 34, 0), sculpt.V(12, 12, 0), 0.9, 0.9).Pair(), steel.At(5))
	f.Metal(sculpt.Box(0, 11, 0, 23, 3.4, 7, 2), hull.At(5.6))
	f.Add(sculpt.Box(0, 7, 0, 20, 2.6, 5.6, 2.4), neon.Lit(9.6))
	f.Metal(sculpt.Box(8, 7.5, 0, 0.8, 3.6, 6.4, 0.6).Pair(), steel.At(4))
}

// beacon is a ball of plasma held in spinning rings.
func beacon(f sculpt.Frame, phase float64) {
	f.Metal(sculpt.Lathe(11, 0, 11, 3, 5, 8, 3.6, 26, 9, 32, 9, 34), steel.At(5))
	for _, y := range []float64{12, 17, 22} {
		f.Metal(sculpt.Ring(y, 4.8, 1.3), copper.At(5.6))
	}
	core := f.At(0, 47, 0)
	core.Add(sculpt.Ball(0, 0, 0, 7+0.8*math.Sin(4*math.Pi*phase)), orange.Lit(8))
	core.Yaw(360*phase).Roll(55).Metal(sculpt.Ring(0, 11.5, 0.9), hull.At(7))
	core.Yaw(-360*phase).Roll(-30).Add(sculpt.Ring(0, 9.5, 0.7), yellow.Lit(8))
}

func gate(f sculpt.Frame, phase float64) {
	f.Metal(sculpt.Box(0, 2.5, 0, 24, 2.5, 8, 1.4), steel.At(5))
	hub := f.At(0, 31, 0)
	hub.Pitch(90).Metal(sculpt.Ring(0, 25, 3.4), hull.At(6))
	for angle := -135.0; angle <= 135; angle += 45 {
		clamp := hub.Roll(angle).At(0, 25.5, 0)
		clamp.Metal(sculpt.Box(0, 0, 0, 3.4, 4.4, 4.4, 1), steel.At(4.4))
		clamp.Add(sculpt.Ball(0, 0, 4, 1.8), orange.Lit(6.5+2*math.Sin(2*math.Pi*(phase+angle/360))))
	}
	figure.Vortex(f, paint.Disc(0, 31, 24), neon, phase)
}

func keycard(f sculpt.Frame, ink paint.Ink) {
	f = f.At(0, 15, 0).Roll(14).Yaw(-14)
	chip, stripe := paint.Rect(-5.5, 2, 6, 6), paint.Rect(-10, -9, 20, 3.4)
	f.Cover(sculpt.Plate(paint.RoundRect(-9, -13, 18, 26, 2.5), 2.4), func(p sculpt.Vec) paint.Ink {
		switch {
		case chip.Depth(p.X, p.Y) > 0:
			return neon.Lit(4 + 1.5*chip.Depth(p.X, p.Y))
		case stripe.Depth(p.X, p.Y) > 0:
			return steel.At(2)
		}
		return ink
	})
}

func medkit(f sculpt.Frame) {
	f = f.Yaw(-16)
	f.Metal(sculpt.Box(0, 11, 0, 13, 11, 5, 2.6), hull.At(7.4))
	f.Metal(sculpt.Box(0, 23, 0, 6.4, 4.4, 1.4, 1.2).Minus(sculpt.Box(0, 22.5, 0, 4, 2.6, 3, 0.6)), steel.At(4.6))
	f.At(0, 11, 5).Add(sculpt.Plate(paint.Rect(-2.4, -7, 4.8, 14).Or(paint.Rect(-7, -2.4, 14, 4.8)), 1.4), leaf.Lit(5.4))
}

func cells(f sculpt.Frame) {
	for _, at := range []sculpt.Vec{sculpt.V(-8.4, 0, 0), sculpt.V(0, 0, 5), sculpt.V(8.4, 0, 0)} {
		cell := f.To(at)
		cell.Add(sculpt.Drum(3.8, 5, 22), neon.Lit(6.6))
		cell.Metal(sculpt.Drum(4.6, 0, 7), steel.At(5))
		cell.Metal(sculpt.Lathe(4.6, 20, 4.6, 25, 1.8, 25.5, 1.8, 28), orange.At(5.6))
	}
}

func crystals(f sculpt.Frame) {
	f.Cover(sculpt.Egg(0, 1, 0, 12, 4, 7).Lumpy(1, 2), sculpt.Mottled(basalt.At(4.6), 1, 2))
	for _, shard := range []struct{ x, lean, size float64 }{{0, 4, 1}, {-4, -30, 0.68}, {4, 34, 0.6}} {
		f.At(shard.x, 2, math.Abs(shard.x)).Roll(shard.lean).Scale(shard.size).Cover(sculpt.Lathe(3, 0, 5.4, 19, 0.3, 28), func(p sculpt.Vec) paint.Ink {
			return plasma.Lit(6.4 - 1.6*math.Round(math.Atan2(p.X, p.Z)) + math.Floor(p.Y/19))
		})
	}
}

// charges are the scatter gun's, in a clip.
func charges(f sculpt.Frame) {
	f = f.Yaw(-14)
	f.Metal(sculpt.Box(0, 5, 0, 13.5, 5, 5, 1.6), teal.At(5))
	f.Metal(sculpt.Box(0, 5, 4.8, 8, 1.4, 0.8, 0.5), hull.At(7))
	for x := -9.0; x < 10; x += 6 {
		f.At(x, 0, 0).Add(sculpt.Drum(2.5, 10, 21), toxin.Lit(6.4))
		f.At(x, 0, 0).Metal(sculpt.Lathe(2.9, 20, 2.9, 23, 1.6, 24.5), steel.At(5.6))
	}
}

// fuelTank is red, with a flame on its side.
func fuelTank(f sculpt.Frame) {
	sign := paint.Diamond(0, 27, 13)
	tongue := paint.Disc(0, 24, 4.4).Or(paint.Polygon(-4.2, 25, -3, 31, -1, 28, 1, 35, 4.2, 25)).Minus(paint.Oval(0, 22.4, 1.6, 2.6))
	f.Cover(sculpt.Lathe(15, 3, 20, 8, 20, 44, 16, 50, 6, 53), func(p sculpt.Vec) paint.Ink {
		switch depth := sign.Depth(p.X, p.Y); {
		case tongue.Depth(p.X, p.Y) > 0 || 0 < depth && depth < 1.2:
			return steel.At(1.4)
		case depth > 0:
			return yellow.At(7)
		}
		return red.At(5 + 1.6*max(1-math.Abs(p.X+13)/2.4, 0))
	})
	f.Metal(sculpt.Lathe(20.6, 0, 20.6, 5, 19, 7), steel.At(4))
	for _, y := range []float64{10.5, 43} {
		f.Metal(sculpt.Ring(y, 19.8, 1.3), hull.At(6))
	}
	f.Metal(sculpt.Drum(2.6, 52, 58), steel.At(5.6))
	f.At(0, 58, 0).Pitch(14).Metal(sculpt.Ring(0, 6.4, 1.2), yellow.At(5.6))
	f.Add(sculpt.Ball(10, 51.5, 9, 2.2), flame.Lit(7))
}
