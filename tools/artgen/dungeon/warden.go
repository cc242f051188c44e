package dungeon

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// warden is a giant in black plate and a red cloak, with a poleaxe. Enraged, he has lost helm and cloak, and burns within.
func warden(enraged bool) figure.Biped {
	trim := gold.At(5)
	plated := func(f sculpt.Frame, s sculpt.Solid) {
		if enraged {
			f.Cover(s, figure.Molten(soot.At(3.8), fire))
		} else {
			f.Metal(s, iron.At(4.4))
		}
	}
	limb := func(radius float64) figure.Bone {
		return func(f sculpt.Frame, length float64) {
			f.Cover(sculpt.Ball(0, length, 0, 0.85*radius), sculpt.Mottled(iron.At(4), 1.6, 0.5))
			plated(f, sculpt.Lathe(0.8*radius, -1, radius, 2, 0.8*radius, length-2))
			f.Metal(sculpt.Ring(length-2.4, 0.8*radius, 0.7), trim)
		}
	}
	return figure.Biped{
		Leg: 26, Back: 23, Arm: 24, Hips: 6, Shoulders: 14, Flash: fire, Blood: fire,
		Torso: func(f sculpt.Frame) {
			plated(f, sculpt.Egg(0, 17, 0, 12.5, 9.5, 8.5).Blend(sculpt.Drum(7, 2, 12), 2))
			for y := -7.0; y < 2; y += 3.4 {
				plated(f, sculpt.Lathe(9.6-y/3, y, 7.8-y/3, y+3.8))
			}
			f.Metal(sculpt.Ring(4, 7.4, 1.4), trim)
			f.Add(sculpt.Box(0, -5, 10.6, 3.6, 9, 0.8, 0.5), crimson.At(4.6))
			f.Metal(sculpt.Egg(0, 3.6, 9, 2.8, 3, 2).Minus(sculpt.Ball(1.2, 4, 11, 1).Pair()), bone.At(7))
			furnace := f.At(0, 17, 8).Pitch(90)
			furnace.Metal(sculpt.Ring(0, 4.6, 1), trim)
			furnace.Add(sculpt.Egg(0, 0, 0, 4, 1.2, 4), fire.Lit(7))
			plated(f, sculpt.Egg(15, 22.5, 0, 8, 6.4, 7.4).Between(20.5, 40).Pair())
			f.Metal(sculpt.Egg(15, 21, 0, 8.4, 1.1, 7.8).Pair(), trim)
			for i := range 3 {
				lean := float64(i)
				f.Metal(sculpt.Rod(sculpt.V(13+3.4*lean, 27-lean*lean/2, 0), sculpt.V(14+6*lean, 35-lean*lean*1.4, 0), 1.8, 0.3).Pair(), bone.At(6.6))
			}
			if enraged {
				return
			}
			f.Metal(sculpt.Box(1.5, 17, 9.2, 0.5, 4, 0.5, 0.3).Pair(), iron.At(2))
			cloak := sculpt.Lathe(20, -22, 13, 22).Minus(sculpt.Box(0, 0, 13, 24, 30, 19, 0))
			f.Cover(cloak, func(p sculpt.Vec) paint.Ink { return crimson.At(4.6 + math.Sin(16*math.Atan2(p.X, p.Z))) })
		},
		Head: func(f sculpt.Frame) {
			f = f.At(0, 3, 2)
			f.Add(sculpt.Horn(2.4, 0.4, sculpt.V(4, 9, 0), sculpt.V(9.5, 10, 1), sculpt.V(11.5, 15, 3), sculpt.V(9.5, 20, 4)).Pair(), bone.At(6.4))
			if enraged {
				figure.Flame(f.At(0, 8, -3), fire, 8, 15, 0.3)
				f.Add(sculpt.Egg(0, 7, 1, 5.2, 5, 5).Blend(sculpt.Box(0, 1.6, 3, 3.2, 2.6, 2.6, 1), 1), bone.At(7.4))
				f.Add(sculpt.Rod(sculpt.V(1.6, 6, 5.2), sculpt.V(3.2, 7, 4.4), 1.3, 1.3).Pair().Blend(sculpt.Box(0, 1.6, 5.2, 2.4, 0.9, 0.8, 0.3), 0), fire.Lit(4.4))
				return
			}
			slit := sculpt.Rod(sculpt.V(0.5, 6, 5.4), sculpt.V(4, 7.4, 4), 1.2, 1).Pair().Blend(sculpt.Box(0, 2, 5.4, 0.7, 4, 1.4, 0), 0)
			f.Metal(sculpt.Lathe(6, -1, 5.2, 3, 5.6, 9, 4, 12, 0.5, 13).Minus(slit), iron.At(4.8))
			f.Add(sculpt.Drum(4.7, 0, 9), fire.Lit(6.6))
			f.At(0, 9, 4).Metal(sculpt.Plate(paint.Star(0, 0, 7, 3.4, 7).And(paint.Rect(-8, 0, 16, 8)), 3), trim)
		},
		Thigh: limb(5.4), Shin: limb(5.2), UpperArm: limb(4.6), Forearm: limb(4.8),
		Foot: func(f sculpt.Frame) { plated(f, sculpt.Box(0, 2.2, 2, 4.4, 2.2, 6.6, 1.8)) },
		Weapon: func(f sculpt.Frame) {
			f.Add(sculpt.Rod(sculpt.V(0, -30, 0), sculpt.V(0, 24, 0), 1.3, 1.3), oak.At(3.6))
			f.Metal(sculpt.Rod(sculpt.V(0, 24, 0), sculpt.V(0, 32, 0), 2, 0.3), trim)
			blade := paint.Disc(0, 18, 10).Minus(paint.Disc(0, 28, 7.4)).Minus(paint.Disc(0, 8, 7.4)).And(paint.Rect(-16, 0, 19, 40))
			f.Cover(sculpt.Plate(blade, 1.6), func(p sculpt.Vec) paint.Ink {
				if edge := math.Hypot(p.X, p.Y-18); enraged {
					return fire.Lit(1 + 0.8*edge)
				} else if edge > 8 {
					return silver.At(7.4)
				}
				return iron.At(5.4)
			})
		},
	}
}
