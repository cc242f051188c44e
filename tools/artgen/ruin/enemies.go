package ruin

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

func enemies() []pack.Picture {
	return slices.Concat(
		hoplite().Gunner("guard"), leopard().Sheets("hound"), golem().Brawler("brute"),
		bronzeBird().Sheets("flyer"), gorgon().Caster("mage"), warden(false).Giant("boss", 6), warden(true).Giant("boss-enraged", 9),
	)
}

// hoplite is a skeleton in a crested helmet, with a staff that throws sunlight.
func hoplite() figure.Biped {
	ivory := chalk.At(7.6)
	bone := func(f sculpt.Frame, length float64) {
		f.Add(sculpt.Rod(sculpt.Vec{}, sculpt.V(0, length, 0), 1.7, 1.4).Blend(sculpt.Ball(0, length, 0, 2.2), 1), ivory)
	}
	armoured := func(f sculpt.Frame, length float64) {
		bone(f, length)
		f.Metal(sculpt.Lathe(2.9, 1.5, 2.2, length-2), patina.At(4.6))
	}
	return figure.Biped{
		Leg: 26, Back: 17, Arm: 19, Hips: 3.8, Shoulders: 8.6, Flash: fire, Blood: sand,
		Torso: func(f sculpt.Frame) {
			f.Add(sculpt.Rod(sculpt.V(0, 0, -1), sculpt.V(0, 20, -1), 1.6, 1.5), ivory)
			f.Cover(sculpt.Egg(0, 12, 0, 7, 6.4, 4.8), func(p sculpt.Vec) paint.Ink {
				if math.Abs(p.X) > 0.9 && math.Sin(2.2*p.Y+0.4*math.Abs(p.X)) < -0.1 {
					return chalk.At(1)
				}
				return ivory
			})
			f.Cover(sculpt.Lathe(7.8, -7, 5.4, 3), func(p sculpt.Vec) paint.Ink {
				return poppy.At(4.4 + 1.2*math.Sin(11*math.Atan2(p.X, p.Z)))
			})
			f.Metal(sculpt.Ring(3, 5.2, 1.3), gold.At(5.4))
			f.Metal(sculpt.Egg(8.4, 16.5, 0, 4, 3.2, 4).Pair(), patina.At(5))
			shield := f.At(0, 10, -5).Pitch(-90)
			shield.Metal(sculpt.Lathe(10, 0, 8.6, 1.4, 2, 3), patina.At(4.4))
			shield.Metal(sculpt.Ring(0.5, 9.6, 1).Blend(sculpt.Ball(0, 2, 0, 2.6), 0), gold.At(5.4))
		},
		Head: func(f sculpt.Frame) {
			f.Add(sculpt.Egg(0, 7.4, 1, 4.4, 4.8, 4.4).Blend(sculpt.Box(0, 3.4, 2.6, 2.6, 1.8, 2.2, 0.8), 1), ivory)
			f.Add(sculpt.Ball(1.9, 7, 4.2, 1.5).Pair().Blend(sculpt.Box(0, 3.4, 4.6, 2, 0.4, 0.6, 0), 0), chalk.At(0))
			f.Add(sculpt.Ball(1.9, 7, 5.2, 0.8).Pair(), lagoon.Lit(7.6))
			f.Metal(sculpt.Egg(0, 7.6, 0, 5.6, 6, 5.6).Minus(sculpt.Box(0, 4, 5, 3.8, 5, 4, 1)), bronze.At(6))
			f.Cover(sculpt.Egg(0, 12, -1.5, 1.9, 7, 8.4).Between(11, 30), func(p sculpt.Vec) paint.Ink {
				return poppy.At(5.4 + 0.8*math.Sin(14*math.Atan2(p.Z, p.Y-8)))
			})
		},
		Thigh: bone, Shin: armoured, UpperArm: bone, Forearm: armoured,
		Foot: func(f sculpt.Frame) { f.Add(sculpt.Box(0, 1.4, 2, 2.2, 1.4, 4.4, 1.1), ivory.Plus(-1)) },
		Weapon: func(f sculpt.Frame) {
			f.Add(sculpt.Rod(sculpt.V(0, 1.5, -11), sculpt.V(0, 2, 16), 1.1, 1.1), driftwood.At(4))
			f.At(0, 2, 17).Metal(sculpt.Plate(paint.Star(0, 0, 5.4, 3.2, 8), 2), gold.At(6))
			f.Add(sculpt.Ball(0, 2, 18.5, 2.5), fire.Lit(6.6))
		},
	}
}

// leopard is a spotted cat with sabre teeth.
func leopard() figure.Beast {
	coat := func(p sculpt.Vec) paint.Ink {
		if sculpt.Grain(p.Times(0.55)) > 0.24 {
			return bronze.At(2)
		}
		return bronze.At(6.8)
	}
	return figure.Beast{
		Blood: poppy,
		Body: func(f sculpt.Frame) {
			trunk := sculpt.Egg(0, 1, 10, 8.6, 9.5, 12).Blend(sculpt.Egg(0, 2, -13, 7, 7.5, 11), 9).
				Blend(sculpt.Rod(sculpt.V(0, 3, 14), sculpt.V(0, 10, 22), 6.6, 5.4), 3)
			f.Cover(trunk, func(p sculpt.Vec) paint.Ink {
				if p.Y < -4 || p.Z > 19 && math.Abs(p.X) < 3.6 {
					return chalk.At(7)
				}
				return coat(p)
			})
			f.At(0, 7, 18.5).Pitch(50).Metal(sculpt.Ring(0, 6.8, 1.5), patina.At(5.4))
		},
		Head: func(f sculpt.Frame) {
			f.Cover(sculpt.Egg(0, 1.5, 2, 7.6, 6.4, 7), func(p sculpt.Vec) paint.Ink {
				if p.Z > 5 {
					return bronze.At(6.8)
				}
				return coat(p)
			})
			f.Add(sculpt.Egg(2, -1.6, 8.4, 2.9, 2.4, 3).Pair(), chalk.At(7.6))
			f.Add(sculpt.Egg(0, 0.4, 10.6, 1.7, 1.1, 1.2), poppy.At(2))
			f.Add(sculpt.Egg(5.6, 7.6, 0, 2.5, 2.9, 1.4).Pair(), bronze.At(3.6))
			f.Add(sculpt.Rod(sculpt.V(2.2, 3.6, 7.8), sculpt.V(5, 5, 6), 1, 0.9).Pair(), bronze.At(1.6))
			f.Add(sculpt.Ball(3.4, 2.9, 7.4, 1.3).Pair(), leaf.Lit(8))
			f.Add(sculpt.Rod(sculpt.V(3, -3, 9), sculpt.V(3, -9.5, 8.4), 1.2, 0.4).Pair(), chalk.Lit(9))
		},
		Jaw: func(f sculpt.Frame) {
			f.Add(sculpt.Box(0, -1.4, 3.4, 2.8, 1.4, 4.6, 1.3), chalk.At(6.6))
			f.Add(sculpt.Egg(0, 0.2, 3, 2.6, 1.4, 4.4), poppy.At(4))
		},
		Tail: func(f sculpt.Frame) {
			f.Cover(sculpt.Horn(2, 1.7, sculpt.Vec{}, sculpt.V(0, -4, -8), sculpt.V(1, -1, -15), sculpt.V(3, 8, -17), sculpt.V(4, 13, -13)), coat)
		},
		UpperLeg: figure.Limb(coat, 5.2, 3.1), LowerLeg: figure.Limb(coat, 3, 2.4),
		Paw: func(f sculpt.Frame) { f.Add(sculpt.Egg(0, -0.3, 1.4, 3.3, 2.3, 4), chalk.At(7)) },
	}
}

// golem is a heap of mossy boulders that swings a broken column.
func golem() figure.Biped {
	rock := func(p sculpt.Vec) paint.Ink {
		if sculpt.Grain(p.Times(0.2)) > 0.25 {
			return leaf.At(4.6 + sculpt.Grain(p))
		}
		return slate.At(5.2 + 0.8*sculpt.Grain(p.Times(0.6)))
	}
	boulder := func(radius float64) figure.Bone {
		return func(f sculpt.Frame, length float64) {
			f.Cover(sculpt.Box(0, length*0.55, 0, radius, length*0.56, radius, 2.4).Lumpy(0.9, 3), rock)
		}
	}
	return figure.Biped{
		Leg: 21, Back: 26, Arm: 25, Hips: 7, Shoulders: 16, Blood: lagoon,
		Torso: func(f sculpt.Frame) {
			f.Cover(sculpt.Box(0, 4, 0, 9, 6.5, 6.5, 3).Lumpy(1, 3), rock)
			sigil := paint.Disc(0, 20, 5).Rim(1.5).Or(paint.Disc(0, 20, 1.6)).Or(paint.Line(1.3, 5, 20, 8, 23, 11, 22).Mirrored(0)).Or(paint.Line(1.3, 0, 15, 0, 11))
			f.Cover(sculpt.Box(0, 19.5, 0, 13, 9.5, 8.5, 4).Lumpy(1, 4), func(p sculpt.Vec) paint.Ink {
				if sigil.Depth(p.X, p.Y) > 0 {
					return lagoon.Lit(7)
				}
				return rock(p)
			})
			f.Cover(sculpt.Ball(16.5, 27, 0, 7.2).Lumpy(1.4, 3).Pair(), rock)
		},
		Head: func(f sculpt.Frame) {
			f.Add(sculpt.Box(0, 5, 6, 5.6, 6, 5, 2.4).Lumpy(0.4, 2), slate.At(6))
			f.Add(sculpt.Box(0, 6, 9.6, 4.6, 1.6, 1.6, 0.4).Blend(sculpt.Box(0, 1.4, 10.4, 3, 0.7, 0.8, 0), 0), slate.At(0.5))
			f.Add(sculpt.Rod(sculpt.V(1.8, 5.6, 11), sculpt.V(3.4, 6.4, 10.8), 0.9, 0.9).Pair(), lagoon.Lit(7.6))
			f.At(0, 8, 8).Metal(sculpt.Plate(paint.Star(0, 0, 8.4, 5, 9).And(paint.Rect(-9, 0, 18, 9)), 6), gold.At(5.4))
		},
		Thigh: boulder(4.6), Shin: boulder(5.4), UpperArm: boulder(4.4), Forearm: boulder(5.6),
		Foot: func(f sculpt.Frame) { f.Cover(sculpt.Box(0, 2.4, 2, 5.6, 2.4, 7, 1.8), rock) },
		Weapon: func(f sculpt.Frame) {
			f.Cover(sculpt.Drum(3.6, -7, 19), fluted)
			f.Add(sculpt.Box(0, 21, 0, 5.8, 2.6, 5.8, 0.8), chalk.At(6.6))
		},
	}
}

// bronzeBird has feathers like blades.
func bronzeBird() figure.Flier {
	plumage := sculpt.Mottled(patina.At(5), 1, 1.4)
	return figure.Flier{
		Shoulders: 5, Beat: 36, Blood: poppy,
		Body: func(f sculpt.Frame, anger float64) {
			f.Cover(sculpt.Egg(0, -1, -1, 7.4, 9, 10).Blend(sculpt.Rod(sculpt.V(0, 3, 4), sculpt.V(0, 11, 8), 4.6, 4), 2), plumage)
			f.Metal(sculpt.Egg(0, -1, 5, 5, 6.6, 4.6), bronze.At(5.6))
			f.Metal(sculpt.Ball(0, 12.5, 9, 5), patina.At(4))
			f.Metal(sculpt.Horn(2.6, 0.5, sculpt.V(0, 12.4, 13), sculpt.V(0, 12+anger, 18), sculpt.V(0, 8.5+2*anger, 19.5)), gold.At(6))
			f.Metal(sculpt.Rod(sculpt.V(0, 10, 12.5), sculpt.V(0, 9-4*anger, 16.5), 1.7, 0.6), poppy.At(4.4))
			f.Add(sculpt.Rod(sculpt.V(2.2, 13.8, 13), sculpt.V(3.8, 14.8, 11.6), 1.1, 1.1).Pair(), fire.Lit(7))
			for _, fan := range []float64{-30, 0, 30} {
				f.At(0, 14, 7).Roll(1.8*fan).Metal(sculpt.Rod(sculpt.Vec{}, sculpt.V(0, 7, -7), 2, 0.5), bronze.At(5))
				f.At(0, -5, -8).Yaw(fan).Metal(sculpt.Rod(sculpt.Vec{}, sculpt.V(0, -8, -15), 2.4, 1.2), bronze.At(6))
			}
			claw := sculpt.V(4+3*anger, -15+6*anger, 3+10*anger)
			f.Metal(sculpt.Rod(sculpt.V(3.4, -7, 0), claw, 2.2, 1.1).Pair(), gold.At(5))
			f.Metal(sculpt.Horn(0.6, 0.6, claw.Add(sculpt.V(-2.4, -3.6, 2)), claw, claw.Add(sculpt.V(2.4, -3.6, 2))).Pair(), gold.At(6.6))
		},
		Wing: func(f sculpt.Frame, side float64) {
			wrist := sculpt.V(7*side, 16, 0)
			for feather := range 8 {
				t := float64(feather) / 7
				sin, cos := math.Sincos(1.5 * (1 - t*t))
				quill := f.To(wrist.Times(0.15+0.85*t)).At(0, 0, -float64(feather%2))
				quill.Metal(sculpt.Rod(sculpt.Vec{}, sculpt.V(-side*sin, cos, 0).Times(12+9*t), 2.4, 1), bronze.At(5.4+float64(feather%2)))
			}
			f.At(0, 0, 1.6).Cover(sculpt.Horn(3.6, 1.6, sculpt.Vec{}, wrist, sculpt.V(6*side, 24, 0)), plumage)
		},
	}
}

// gorgon has snakes for hair, a long red dress and a serpent staff.
func gorgon() figure.Biped {
	scales := sculpt.Mottled(patina.At(6.2), 0.6, 1.2)
	return figure.Biped{
		Leg: 28, Back: 16, Arm: 19, Hips: 3, Shoulders: 7, Flash: fire, Blood: leaf,
		Torso: func(f sculpt.Frame) {
			f.Cover(sculpt.Egg(0, 14, 0, 6.6, 3.6, 3.6).Blend(sculpt.Drum(2, 14, 21), 1), scales)
			f.Cover(sculpt.Lathe(11, -24, 7.6, -10, 6.4, -1, 4.2, 5, 5.8, 11, 5, 14), func(p sculpt.Vec) paint.Ink {
				if math.Abs(p.Y+21) < 1.4 {
					return gold.At(6.4)
				}
				return poppy.At(4.6 + math.Sin(11*math.Atan2(p.X, p.Z)))
			})
			f.Metal(sculpt.Ring(5, 4.2, 1.2), gold.At(6))
			f.At(0, 16, 0.6).Pitch(24).Metal(sculpt.Ring(0, 4, 1.3), gold.At(6))
		},
		Head: func(f sculpt.Frame) {
			f.Cover(sculpt.Egg(0, 7.6, 1, 4, 4.8, 4.2), scales)
			f.Add(sculpt.Rod(sculpt.V(1.3, 8, 4.8), sculpt.V(2.6, 8.7, 4.2), 0.8, 0.8).Pair(), fire.Lit(7.6))
			f.Add(sculpt.Box(0, 4.8, 4.2, 1.4, 0.6, 0.6, 0.3), poppy.At(2.6))
			for snake := -3.0; snake <= 3; snake++ {
				coil := f.At(0, 9, -1).Roll(34 * snake).Yaw(12 * snake)
				coil.Add(sculpt.Horn(1.5, 1, sculpt.V(0, 2, 0), sculpt.V(1.6, 6, -1), sculpt.V(-1, 8.6, 0), sculpt.V(0, 10.4, 2)), leaf.At(4.4))
				coil.Add(sculpt.Ball(0, 10.6, 2.6, 1.5), leaf.At(6.4))
			}
		},
		Thigh: figure.Limb(scales, 1.6, 1.4), Shin: figure.Limb(scales, 1.6, 1.6), UpperArm: figure.Limb(scales, 2.2, 1.8),
		Foot: func(f sculpt.Frame) { f.Cover(sculpt.Box(0, 1.4, 2, 2, 1.4, 4.4, 1.2), scales) },
		Forearm: func(f sculpt.Frame, length float64) {
			figure.Limb(scales, 1.8, 1.8)(f, length)
			f.Metal(sculpt.Drum(2.4, length-5, length-2), gold.At(6))
		},
		Weapon: func(f sculpt.Frame) {
			f.Metal(sculpt.Rod(sculpt.V(0, -31, 0), sculpt.V(0, 20, 0), 1, 1.1), bronze.At(5))
			f.Metal(sculpt.Horn(0.8, 1.2, sculpt.V(0, 5, 1), sculpt.V(3, 9, 0), sculpt.V(-3, 14, 1), sculpt.V(3, 18, 1)), patina.At(5))
			figure.Flare(f.At(0, 23, 0), fire, 5.4)
		},
	}
}
