package ruin

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

func props() []pack.Picture {
	return []pack.Picture{
		pack.Prop("barrel", 64, amphora),
		pack.Column(column),
		pack.Prop("statue", 64, victory),
		pack.Prop("table", 64, altar),
		pack.Prop("plant", 64, palm),
		pack.Prop("debris", 32, rubble),
		pack.Pendant(hangingLamp),
		pack.MovingProp("brazier", fireBowl),
		pack.MovingProp("portal", shrine),
		pack.Prop("key-gold", 32, func(f sculpt.Frame) { key(f, gold, paint.Star(0, 7, 8.5, 5.4, 10).Minus(paint.Disc(0, 7, 2.6))) }),
		pack.Prop("key-silver", 32, func(f sculpt.Frame) {
			key(f, silver, paint.Disc(0, 7, 8).Minus(paint.Disc(1.6, 8, 4.8)).Or(paint.Disc(2, 8, 2)))
		}),
		pack.Prop("health", 32, fruit),
		pack.Prop("ammo", 32, quiver),
		pack.Prop("treasure", 32, chalice),
		pack.Prop("shells", 32, embers),
		figure.Rockets(8, 4, terra.At(6), patina.At(5.4)),
		pack.Prop("barrel-explosive", 64, oilJar),
		figure.Marker(bronze.At(6), poppy.At(5.6)),
	}
}

// fluted is marble with grooves that run along the y axis.
func fluted(p sculpt.Vec) paint.Ink {
	return chalk.At(6.2 + 1.2*math.Sin(12*math.Atan2(p.X, p.Z)) + 0.5*sculpt.Grain(p.Times(0.4)))
}

func carved(p sculpt.Vec) paint.Ink { return chalk.At(6.8 + 0.7*sculpt.Grain(p.Times(0.5))) }

func amphora(f sculpt.Frame) {
	f.Cover(sculpt.Lathe(11, 0, 8, 4, 15, 14, 20, 26, 20.5, 35, 16, 43, 8, 48, 7.5, 54, 12, 58), func(p sculpt.Vec) paint.Ink {
		zigzag := 31 + 3.4*math.Asin(math.Sin(9*math.Atan2(p.X, p.Z)))/1.57
		if band := math.Abs(p.Y - 31); band < 7 && math.Abs(p.Y-zigzag) > 1.4 || math.Abs(band-10) < 0.8 || math.Abs(p.Y-52) < 1.5 {
			return slate.At(1.6)
		}
		return terra.At(5.8 + 0.5*sculpt.Grain(p.Times(0.4)))
	})
	f.Add(sculpt.Horn(1.9, 1.9, sculpt.V(8, 53, 0), sculpt.V(17, 55, 0), sculpt.V(20, 50, 0), sculpt.V(17, 42, 0)).Pair(), terra.At(5.4))
}

func column(f sculpt.Frame) {
	f.Cover(sculpt.Box(0, 2, 0, 12, 2, 12, 0.5), carved)
	f.Cover(sculpt.Ring(5.5, 8.6, 2), carved)
	f.Cover(sculpt.Lathe(8.6, 6, 8.4, 24, 7, 56), fluted)
	f.Cover(sculpt.Box(0, 62, 0, 12.5, 2, 12, 0.5).Blend(sculpt.Box(0, 58, 0, 9, 2, 8, 0.5), 0), carved)
	f.Cover(sculpt.Rod(sculpt.V(9.5, 56.5, -7), sculpt.V(9.5, 56.5, 7), 3.6, 3.6).Minus(sculpt.Ball(9.5, 56.5, 11, 1.6)).Pair(), carved)
	for i := range 22 {
		f.Yaw(23*float64(i)-130).Add(sculpt.Ball(0, 4+1.7*float64(i)+2*math.Sin(float64(2*i)), 8.6, 1.9), leaf.At(5+math.Sin(float64(3*i))))
	}
}

// victory is a winged woman who holds up a wreath.
func victory(f sculpt.Frame) {
	f.Cover(sculpt.Box(0, 5, 0, 9, 5, 8, 0.6).Blend(sculpt.Box(0, 1, 0, 11, 1.4, 10, 0.4), 0), sculpt.Mottled(sand.At(5.6), 0.8, 2))
	f.Cover(sculpt.Lathe(7, 10, 5.4, 22, 5.2, 30, 3.4, 36).Blend(sculpt.Egg(0, 40, 0, 5.2, 5.6, 3.6), 1.5), fluted)
	f.Cover(sculpt.Egg(0, 50, 0.5, 3.2, 3.9, 3.3).Blend(sculpt.Drum(1.4, 43, 48), 1), carved)
	f.Cover(sculpt.Horn(1.8, 1.3, sculpt.V(5, 43.5, 0), sculpt.V(8, 37, 1), sculpt.V(4, 32, 4)), carved)
	f.Cover(sculpt.Horn(1.8, 1.3, sculpt.V(-5, 43.5, 0), sculpt.V(-9, 47, 3), sculpt.V(-8, 53, 5)), carved)
	f.At(-8, 57, 5).Pitch(80).Metal(sculpt.Ring(0, 3, 1), gold.At(6))
	for feather := range 6 {
		drop := float64(feather)
		f.Add(sculpt.Rod(sculpt.V(3, 42-drop, -4), sculpt.V(15.5-drop*drop/5, 56-5.4*drop, -5), 2.4, 1.2).Pair(), chalk.At(6.4-float64(feather%2)))
	}
}

func altar(f sculpt.Frame) {
	f = f.Yaw(10)
	f.Cover(sculpt.Box(0, 33, 0, 27, 3, 14, 1).Minus(sculpt.Ball(27, 37, 14, 6)), carved)
	for _, x := range []float64{-17, 17} {
		f.At(x, 0, 0).Cover(sculpt.Lathe(8.5, 0, 8.5, 3, 6, 5, 6, 26, 8.5, 30), fluted)
	}
	f.Cover(sculpt.Box(0, 27, 0, 7, 9.6, 14.6, 0.8), func(p sculpt.Vec) paint.Ink {
		if math.Abs(p.Y-21) < 1.2 {
			return gold.At(6.4)
		}
		return lapis.At(4.8)
	})
	amphora(f.At(-13, 36, 0).Scale(0.38))
	f.At(10, 36, 2).Metal(sculpt.Lathe(4, 0, 8, 4), bronze.At(5.6))
	figure.Flame(f.At(10, 41, 4), fire, 5, 12, 0)
}

func palm(f sculpt.Frame) {
	f.Cover(sculpt.Lathe(7, 0, 10.5, 11, 11.5, 12, 11.5, 15), sculpt.Mottled(terra.At(5.4), 0.6, 2))
	f.Cover(sculpt.Rod(sculpt.V(0, 14, 0), sculpt.V(1, 30, 0), 3.8, 2.8), func(p sculpt.Vec) paint.Ink {
		return driftwood.At(4.6 + 1.3*math.Sin(2*p.Y+math.Abs(p.X)))
	})
	figure.Fronds(f.At(1, 30, 0), leaf.At(5.6), 14, 31)
}

func rubble(f sculpt.Frame) {
	f.At(-3, 10, -2).Yaw(-35).Roll(86).Cover(sculpt.Drum(10, -4, 20).Lumpy(0.7, 4), fluted)
	f.At(-17, 7, 2).Yaw(25).Roll(12).Cover(sculpt.Box(0, 0, 0, 8, 6.5, 7, 1).Lumpy(0.8, 3), sculpt.Mottled(sand.At(6), 0.8, 2))
	f.Cover(sculpt.Ball(-6, 2, 14, 3.6).Blend(sculpt.Ball(22, 2, 12, 3), 0).Lumpy(1, 2), carved)
	figure.Fronds(f.At(-7, 0, -6), leaf.At(5.6), 5, 26)
}

func hangingLamp(f sculpt.Frame) {
	f.Metal(sculpt.Lathe(1, 1, 8, 3.5, 13, 9), bronze.At(6))
	f.Metal(sculpt.Ring(9, 13, 1.2), patina.At(5.4))
	for angle := 0.0; angle < 360; angle += 180 {
		f.Yaw(angle).Cover(sculpt.Rod(sculpt.V(1, 33, 0), sculpt.V(13, 9, 0), 0.7, 0.7), sculpt.Mottled(bronze.At(5), 3, 1))
	}
	figure.Flame(f.At(0, 11, 3), fire, 7, 14, 0.2)
}

func fireBowl(f sculpt.Frame, phase float64) {
	f.Cover(sculpt.Box(0, 2, 0, 9, 2, 9, 0.5), carved)
	f.Cover(sculpt.Lathe(6.6, 4, 5.2, 24, 7.6, 27), fluted)
	f.Metal(sculpt.Lathe(4, 27, 10.5, 30, 13, 35), bronze.At(5.6))
	f.Metal(sculpt.Ring(35, 12.6, 1.2), patina.At(5.4))
	figure.Flame(f.At(0, 37, 2), fire, 10, 24, phase)
}

// shrine is a little temple front with light swirling in its doorway.
func shrine(f sculpt.Frame, phase float64) {
	f.Cover(sculpt.Box(0, 2, 0, 28, 2, 7, 0.6), carved)
	for _, x := range []float64{-22, 22} {
		f.At(x, 0, 0).Cover(sculpt.Lathe(5.4, 4, 4.2, 7, 3.8, 44, 5.4, 47), fluted)
	}
	f.Cover(sculpt.Plate(paint.Polygon(-29, 47, 29, 47, 29, 51, 0, 61, -29, 51), 11), carved)
	f.At(0, 53.5, 6).Metal(sculpt.Plate(paint.Star(0, 0, 5, 2.8, 8), 1.6), gold.At(6))
	figure.Vortex(f, paint.Rect(-20, 4, 40, 44), lagoon, phase)
}

func key(f sculpt.Frame, metal *paint.Ramp, bow paint.Shape) {
	wards := paint.Rect(0, -15, 7, 2.6).Or(paint.Rect(0, -10.4, 5.4, 2.6))
	f.At(0, 15.5, 0).Roll(-30).Metal(sculpt.Plate(bow.Or(paint.Rect(-1.7, -15, 3.4, 17)).Or(wards), 3), metal.At(6.4))
}

func fruit(f sculpt.Frame) {
	f.Add(sculpt.Lathe(6, 0, 4.5, 2.5, 11, 6, 14, 11), lapis.At(5))
	f.Add(sculpt.Ring(10.6, 13.4, 1), chalk.At(7.6))
	for _, at := range []sculpt.Vec{sculpt.V(-7, 14.5, 2), sculpt.V(7, 14.5, 2), sculpt.V(0, 13.5, 7), sculpt.V(0, 21, 0)} {
		f.To(at).Metal(sculpt.Ball(0, 0, 0, 5.2), poppy.At(5.4))
	}
	f.Add(sculpt.Rod(sculpt.V(0.5, 26, 0), sculpt.V(6.5, 28, 0), 1.9, 0.6), leaf.At(6))
}

func quiver(f sculpt.Frame) {
	f.Add(sculpt.Lathe(6, 0, 8, 15), driftwood.At(4))
	f.Metal(sculpt.Ring(2, 6, 1.2).Blend(sculpt.Ring(14.5, 7.8, 1.3), 0), patina.At(5.6))
	f.At(0, 8, 7.4).Metal(sculpt.Plate(paint.Star(0, 0, 4, 2, 6), 1.5), gold.At(6))
	for _, lean := range []float64{-22, -7, 8, 23} {
		bolt := f.At(0, 3, 0).Roll(lean)
		bolt.Add(sculpt.Drum(0.8, 10, 21), driftwood.At(6.4))
		bolt.Add(sculpt.Rod(sculpt.V(0, 21, 0), sculpt.V(0, 27, 0), 2.2, 0.3), fire.Lit(7))
	}
}

func chalice(f sculpt.Frame) {
	f.Metal(sculpt.Lathe(8, 0, 6.5, 2, 2, 4.5, 1.8, 11, 7, 15, 9.4, 21, 10, 28), gold.At(5.8))
	f.Metal(sculpt.Ring(8, 2, 1.5), gold.At(6))
	f.Metal(sculpt.Horn(1.1, 1.1, sculpt.V(9, 25, 0), sculpt.V(13.4, 24.5, 0), sculpt.V(12.6, 18.5, 0), sculpt.V(7, 16, 0)).Pair(), gold.At(5.6))
	f.Metal(sculpt.Ball(0, 22, 8.6, 2.4), poppy.At(5.4))
	f.Metal(sculpt.Ball(6, 22, 6.6, 1.8).Pair(), lagoon.At(5.4))
}

// embers are heaped in a shell.
func embers(f sculpt.Frame) {
	f.At(0, 10, -5).Pitch(-12).Cover(sculpt.Egg(0, 3, 0, 14, 13, 2.4), func(p sculpt.Vec) paint.Ink {
		return chalk.At(6.6 + 1.3*math.Cos(15*math.Atan2(p.X, p.Y+12)))
	})
	f.Cover(sculpt.Lathe(6, 0, 13.5, 6), fluted)
	for _, at := range []sculpt.Vec{sculpt.V(-7, 8, 3), sculpt.V(0, 8, 6), sculpt.V(7, 8, 3), sculpt.V(-3.4, 13.4, 2), sculpt.V(3.4, 13.4, 2)} {
		f.To(at).Add(sculpt.Ball(0, 0, 0, 3.7), fire.Lit(6.2))
	}
}

// oilJar is black, painted with flames, and alight.
func oilJar(f sculpt.Frame) {
	f.Cover(sculpt.Lathe(12, 0, 20, 10, 23, 22, 20, 33, 11, 40, 10.5, 43, 13.5, 46), func(p sculpt.Vec) paint.Ink {
		tongues := 27 - 14*math.Abs(math.Sin(4*math.Atan2(p.X, p.Z)+0.12*p.Y))
		switch {
		case math.Abs(p.Y-34) < 1:
			return gold.At(6.4)
		case p.Y < tongues-7:
			return gold.At(6.6)
		case p.Y < tongues:
			return poppy.At(5.6)
		}
		return slate.At(2)
	})
	f.Metal(sculpt.Ring(45.5, 12.6, 1.5), poppy.At(5))
	figure.Flame(f.At(0, 47, 2), fire, 9, 15, 0.4)
}
