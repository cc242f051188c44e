package ruin

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// warden is a bronze colossus with a bull's head and a double axe. Enraged, he is black with heat, and melting.
func warden(enraged bool) figure.Biped {
	trim, eyes := patina.At(5), lagoon
	if enraged {
		trim, eyes = fire.Lit(6), fire
	}
	cast := func(f sculpt.Frame, s sculpt.Solid) {
		if enraged {
			f.Cover(s, figure.Molten(bronze.At(2.6), fire))
		} else {
			f.Metal(s, bronze.At(5.4))
		}
	}
	limb := func(radius float64, guarded bool) figure.Bone {
		return func(f sculpt.Frame, length float64) {
			cast(f, sculpt.Rod(sculpt.Vec{}, sculpt.V(0, length, 0), 0.85*radius, 0.75*radius).Blend(sculpt.Egg(0, 0.4*length, 0, radius, 0.45*length, radius), 1))
			if guarded {
				f.Metal(sculpt.Lathe(radius+0.3, length-7, 0.85*radius, length-2.4), trim)
			}
		}
	}
	return figure.Biped{
		Leg: 26, Back: 23, Arm: 24, Hips: 5.6, Shoulders: 14, Flash: fire, Blood: fire,
		Torso: func(f sculpt.Frame) {
			trunk := sculpt.Egg(0, 19, -1, 12.5, 8, 7.6).Blend(sculpt.Drum(6.4, 2, 14), 4).Blend(sculpt.Egg(5.4, 19, 4.4, 5.6, 4.2, 3.6).Pair(), 0.6)
			for y := 6.6; y < 14; y += 3.2 {
				trunk = trunk.Blend(sculpt.Egg(2.3, y, 5.4+y/14, 2.2, 1.6, 1.6).Pair(), 0.3)
			}
			cast(f, trunk)
			cast(f, sculpt.Ball(14, 22.5, 0, 5.8).Pair())
			f.Cover(sculpt.Lathe(11.4, -9, 7.4, 3), func(p sculpt.Vec) paint.Ink {
				if pleat := math.Sin(15 * math.Atan2(p.X, p.Z)); enraged {
					return slate.At(1.8 + pleat)
				} else if p.Y > -7 {
					return lapis.At(4.4 + pleat)
				}
				return gold.At(6)
			})
			f.Metal(sculpt.Ring(3, 7.2, 1.5), trim)
			f.At(0, 2.6, 9).Metal(sculpt.Plate(paint.Star(0, 0, 5, 2.8, 10), 1.8), gold.At(6.2))
			f.Add(sculpt.Ball(0, 2.6, 9.6, 1.8), eyes.Lit(7.4))
			f.At(0, 25, 0).Pitch(22).Metal(sculpt.Ring(0, 7.4, 1.7), trim)
		},
		Head: func(f sculpt.Frame) {
			f = f.At(0, 8, 4)
			cast(f, sculpt.Egg(0, 1.4, 0, 5.8, 5.8, 5.6).Blend(sculpt.Box(0, -2.4, 5, 3.6, 3, 4, 2.4), 2))
			cast(f, sculpt.Egg(7.4, 1.6, -1, 3, 1.5, 1).Pair())
			f.Add(sculpt.Horn(2.4, 0.4, sculpt.V(4, 4.4, 0), sculpt.V(11, 5, 1), sculpt.V(14.5, 9, 3), sculpt.V(13.5, 15, 4)).Pair(), chalk.At(7.6))
			f.Add(sculpt.Rod(sculpt.V(2.2, 1.8, 5.2), sculpt.V(4, 2.9, 4), 0.9, 0.9).Pair(), eyes.Lit(8))
			f.Add(sculpt.Ball(1.6, -2, 8.6, 0.9).Pair(), bronze.At(0.6))
			f.At(0, -4.6, 9).Pitch(80).Metal(sculpt.Ring(0, 2.2, 0.6), gold.At(7))
			if enraged {
				figure.Flame(f.At(0, 4, -4), fire, 9, 14, 0.3)
			} else {
				f.At(0, 10, -1).Metal(sculpt.Plate(paint.Star(0, 0, 5.6, 3.6, 12), 1.6), gold.At(6.2))
			}
		},
		Thigh: limb(5.6, false), Shin: limb(4.6, true), UpperArm: limb(5, false), Forearm: limb(4.4, true),
		Foot: func(f sculpt.Frame) {
			f.Metal(sculpt.Rod(sculpt.V(1.8, 2.6, 0), sculpt.V(2, 2.2, 4), 2.8, 2.2).Pair(), slate.At(2.6))
		},
		Weapon: func(f sculpt.Frame) {
			f.Add(sculpt.Rod(sculpt.V(0, -30, 0), sculpt.V(0, 27, 0), 1.3, 1.3), driftwood.At(3.6))
			blades := sculpt.Plate(paint.Disc(0, 20, 10.5).Minus(paint.Disc(0, 30, 7.6)).Minus(paint.Disc(0, 10, 7.6)), 1.6)
			if enraged {
				f.Cover(blades, func(p sculpt.Vec) paint.Ink { return fire.Lit(1.6 + 0.7*math.Hypot(p.X, p.Y-20)) })
			} else {
				f.Metal(blades, silver.At(6))
			}
		},
	}
}
