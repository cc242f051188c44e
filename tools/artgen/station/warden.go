package station

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// warden is a war machine with a brain under glass, racks of missiles and a lance. Enraged, its armour is blown away and
// what is left runs red hot.
func warden(enraged bool) figure.Biped {
	light, paintwork := neon, red.At(4.8)
	if enraged {
		light, paintwork = flame, steel.At(3)
	}
	armoured := func(f sculpt.Frame, s sculpt.Solid) {
		if enraged {
			f.Cover(s, figure.Molten(steel.At(4), flame))
		} else {
			f.Metal(s, hull.At(6))
		}
	}
	limb := func(radius float64) figure.Bone {
		return func(f sculpt.Frame, length float64) {
			f.Cover(sculpt.Rod(sculpt.Vec{}, sculpt.V(0, length, 0), 0.75*radius, 0.7*radius), func(p sculpt.Vec) paint.Ink {
				return steel.At(3.8 + 1.2*math.Sin(4*p.Y))
			})
			armoured(f, sculpt.Box(0, length/2, 0, radius, 0.34*length, radius, 1.6))
			f.Add(sculpt.Box(0, length/2, 0, 0.6, 0.2*length, radius+0.3, 0.3), light.Lit(7))
			f.Metal(sculpt.Box(0, length, 0, 0.8*radius, 2.2, 0.85*radius, 1.2), paintwork)
		}
	}
	return figure.Biped{
		Leg: 27, Back: 22, Arm: 25, Hips: 7.5, Shoulders: 16.5, Flash: plasma, Blood: flame,
		Torso: func(f sculpt.Frame) {
			f.Metal(sculpt.Box(0, 0, 0, 8, 3.6, 6, 2).Blend(sculpt.Box(0, -4, 4, 2.6, 5, 3, 1), 0), paintwork)
			f.Cover(sculpt.Drum(6, 3, 12), func(p sculpt.Vec) paint.Ink { return steel.At(3.6 + 1.4*math.Sin(4*p.Y)) })
			armoured(f, sculpt.Box(0, 19, 0, 13.5, 6.4, 8.5, 2.6).Blend(sculpt.Box(0, 12, 1, 8, 4, 7, 2), 2))
			core := f.At(0, 16.5, 8.6).Pitch(90)
			core.Metal(sculpt.Ring(0, 5, 1.3), steel.At(3.6))
			core.Add(sculpt.Egg(0, 0, 0, 4.2, 1.6, 4.2), light.Lit(7.8))
			for y := 17.0; y < 23; y += 2 {
				f.Add(sculpt.Box(9.4, y, 8.2, 2.2, 0.5, 0.6, 0).Pair(), steel.At(1.4))
			}
			f.Metal(sculpt.Box(18, 23, 0, 5.4, 4.6, 6.4, 2).Pair(), paintwork)
			f.Metal(sculpt.Rod(sculpt.V(6, 10, -10), sculpt.V(6.5, 30, -10), 3.4, 2.6).Pair(), steel.At(4.6))
			if enraged {
				figure.Flame(f.At(-15, 27, 0), flame, 5, 14, 0.1)
				figure.Flame(f.At(16, 27, 0), flame, 5.4, 12, 0.6)
				return
			}
			f.Metal(sculpt.Box(15, 32.5, -1, 5.6, 4.8, 6, 1.2).Pair(), steel.At(4.4))
			for missile := range 4 {
				f.Metal(sculpt.Egg(12.6+4.8*float64(missile%2), 30.4+4.2*float64(missile/2), 5, 1.7, 1.7, 3).Pair(), orange.At(6))
			}
		},
		Head: func(f sculpt.Frame) {
			f = f.At(0, 4, 3)
			armoured(f, sculpt.Box(0, 2.6, 0, 6.4, 3.6, 5.6, 2))
			f.Add(sculpt.Box(0, 3.4, 4.4, 5.2, 1.7, 1.6, 0.6), steel.At(0.6))
			f.Add(sculpt.Rod(sculpt.V(1.4, 2.9, 5.8), sculpt.V(4.2, 3.9, 5.6), 0.8, 0.9).Pair(), flame.Lit(6.4))
			f.Cover(sculpt.Egg(0, 7, 0, 5.6, 6.4, 5).Between(6, 20), func(p sculpt.Vec) paint.Ink {
				switch fold := 3 * sculpt.Grain(p.Times(1.1)); {
				case enraged:
					return red.Lit(6 + fold)
				case math.Hypot(p.X, p.Y-7.4) > 4.4:
					return neon.Lit(7)
				default:
					return plasma.Lit(6 + fold)
				}
			})
		},
		Thigh: limb(4.6), Shin: limb(5.6), UpperArm: limb(3.8), Forearm: limb(5),
		Foot: func(f sculpt.Frame) {
			f.Metal(sculpt.Box(0, 2, 0, 5, 2, 6, 1), steel.At(4.4))
			f.Metal(sculpt.Rod(sculpt.V(3, 2.2, 4), sculpt.V(4, 1, 10), 2.2, 0.8).Pair(), steel.At(6))
		},
		Weapon: func(f sculpt.Frame) {
			f.Metal(sculpt.Rod(sculpt.V(0, -28, 0), sculpt.V(0, 12, 0), 1.3, 1.6), steel.At(5))
			f.Metal(sculpt.Horn(1.8, 0.5, sculpt.V(0, 10, 0), sculpt.V(4.4, 15, 0), sculpt.V(3, 30, 0)).Pair(), hull.At(6.6))
			f.Add(sculpt.Rod(sculpt.V(0, 15, 0), sculpt.V(0, 32, 0), 1.9, 0.4), light.Lit(8))
		},
	}
}
