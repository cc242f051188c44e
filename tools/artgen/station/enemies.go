package station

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
		trooper().Gunner("guard"), stalker().Sheets("hound"), loader().Brawler("brute"),
		drone().Sheets("flyer"), psion().Caster("mage"), warden(false).Giant("boss", 6), warden(true).Giant("boss-enraged", 9),
	)
}

// piston is a bone of dark rod inside a sleeve of armour.
func piston(armour paint.Ink, radius float64) figure.Bone {
	return func(f sculpt.Frame, length float64) {
		f.Metal(sculpt.Rod(sculpt.Vec{}, sculpt.V(0, length, 0), 0.8*radius, 0.65*radius), steel.At(3.6))
		f.Metal(sculpt.Box(0, length/2, 0, radius, 0.36*length, radius, 0.6*radius), armour)
	}
}

// trooper wears a blue pressure suit and a red visor.
func trooper() figure.Biped {
	armour := blue.At(5.4)
	return figure.Biped{
		Leg: 28, Back: 18, Arm: 19, Hips: 4, Shoulders: 9.5, Flash: plasma, Blood: red,
		Torso: func(f sculpt.Frame) {
			f.Cover(sculpt.Drum(5.2, 0, 12), func(p sculpt.Vec) paint.Ink { return steel.At(3.6 + math.Sin(3*p.Y)) })
			f.Metal(sculpt.Box(0, 13.5, 0.5, 8, 5.6, 5.6, 3.4), armour)
			f.Metal(sculpt.Box(0, 13, 5.6, 3.6, 2.6, 1.2, 0.8), hull.At(7))
			f.Add(sculpt.Box(0, 13, 6.6, 2, 0.8, 0.6, 0), neon.Lit(7))
			f.Metal(sculpt.Box(0, 0.5, 0, 7, 3, 5, 2.4), hull.At(6))
			f.Add(sculpt.Box(3.8, 2, 5, 1.8, 1.8, 1.2, 0.5).Pair(), orange.At(5.6))
			f.Metal(sculpt.Box(10.2, 18, 0, 4, 3.2, 4.4, 2.6).Pair(), hull.At(7))
			f.Metal(sculpt.Rod(sculpt.V(3.4, 8, -7), sculpt.V(3.4, 18, -7), 3, 3).Pair(), orange.At(5.4))
			f.Metal(sculpt.Rod(sculpt.V(7, 18, -6), sculpt.V(7.5, 32, -6), 0.6, 0.5), steel.At(6))
		},
		Head: func(f sculpt.Frame) {
			f.Metal(sculpt.Egg(0, 8, 0, 6, 6.4, 6.2), hull.At(7))
			f.Add(sculpt.Box(0, 8.4, 3.4, 4.6, 1.9, 3.2, 1.8), red.Lit(6))
			f.Metal(sculpt.Box(0, 4, 4.4, 2.4, 1.8, 2, 1), steel.At(3.6))
			f.Metal(sculpt.Ball(5.4, 7, 0, 2).Pair(), armour)
		},
		Thigh: piston(armour, 3.7), Shin: piston(hull.At(6.4), 3.3),
		UpperArm: piston(armour, 2.8), Forearm: piston(hull.At(6.4), 2.8),
		Foot: func(f sculpt.Frame) { f.Metal(sculpt.Box(0, 2, 1.6, 3, 2, 5, 1.4), steel.At(4)) },
		Weapon: func(f sculpt.Frame) {
			f.Metal(sculpt.Box(0, 2, 4, 1.9, 2.8, 9, 0.9), steel.At(3.4))
			f.Add(sculpt.Box(0, 2.4, 7, 2.2, 0.8, 4, 0.3), plasma.Lit(6.5))
			f.Metal(sculpt.Rod(sculpt.V(0, 2.4, 12), sculpt.V(0, 2.4, 19), 1.3, 1.6), steel.At(6))
		},
	}
}

// stalker is a robot dog with one red eye.
func stalker() figure.Beast {
	shell := hull.At(6.6)
	teeth := func(f sculpt.Frame, root, tip float64) {
		for z := 6.0; z < 14; z += 3 {
			f.Metal(sculpt.Rod(sculpt.V(3.4, root, z), sculpt.V(3.4, tip, z), 1.1, 0.4).Pair(), hull.At(8))
		}
	}
	return figure.Beast{
		Blood: neon,
		Body: func(f sculpt.Frame) {
			f.Cover(sculpt.Horn(4.5, 4.5, sculpt.V(0, 2, -14), sculpt.V(0, 1, 12), sculpt.V(0, 11, 22)), func(p sculpt.Vec) paint.Ink {
				return steel.At(3.6 + 1.3*math.Sin(2*p.Z))
			})
			f.Metal(sculpt.Box(0, 2, 10, 8, 8.5, 11, 4), shell)
			f.Metal(sculpt.Box(0, 3, -15, 6.6, 5.6, 7, 3), shell)
			f.Metal(sculpt.Box(0, 10, 7, 3, 2, 9, 1), red.At(5))
			f.Add(sculpt.Box(0, 1, 20.6, 3.6, 1, 1, 0.4), neon.Lit(7))
			for _, z := range []float64{14, -16} {
				f.Metal(sculpt.Egg(8.4, 0, z, 3, 5, 5).Pair(), red.At(5))
				f.Add(sculpt.Ball(10.6, 0, z, 1.6).Pair(), neon.Lit(7))
			}
		},
		Head: func(f sculpt.Frame) {
			f.Metal(sculpt.Box(0, 1.5, 1, 6, 4.6, 6, 2.4).Blend(sculpt.Box(0, -0.6, 9, 4.2, 2, 6, 1.2), 1), steel.At(5.4))
			f.Add(sculpt.Box(0, 3.6, 5.4, 6.4, 2.4, 3.4, 1), steel.At(1))
			f.Add(sculpt.Box(0, 3.9, 8.4, 4.4, 1.4, 1, 0.5), red.Lit(6.6))
			f.Metal(sculpt.Rod(sculpt.V(5, 5, -2), sculpt.V(7.5, 10, -6), 1.7, 0.5).Pair(), red.At(5))
			teeth(f, -2.6, -5)
		},
		Jaw: func(f sculpt.Frame) {
			f.Metal(sculpt.Box(0, -1.4, 5.5, 3.8, 1.3, 6.5, 0.8), steel.At(4.6))
			f.Add(sculpt.Box(0, 0.2, 4, 3, 1, 5, 0.5), orange.Lit(6))
			teeth(f.At(0, 0, -1.5), 0, 2)
		},
		Tail: func(f sculpt.Frame) {
			f.Metal(sculpt.Horn(1.6, 0.6, sculpt.Vec{}, sculpt.V(0, 4, -6), sculpt.V(0, 16, -8)), steel.At(6))
			f.Add(sculpt.Ball(0, 17, -8, 1.7), red.Lit(6.6))
		},
		UpperLeg: piston(shell, 3.2), LowerLeg: piston(steel.At(5.6), 2.1),
		Paw: func(f sculpt.Frame) { f.Metal(sculpt.Box(0, -0.6, 1.4, 2.8, 1.8, 3.8, 1.2), steel.At(3.6)) },
	}
}

// loader is a yellow cargo robot that swings a power hammer.
func loader() figure.Biped {
	enamel := yellow.At(5.2)
	return figure.Biped{
		Leg: 23, Back: 25, Arm: 24, Hips: 7, Shoulders: 16, Blood: neon,
		Torso: func(f sculpt.Frame) {
			f.Metal(sculpt.Box(0, 1, 0, 8, 4, 6, 2), steel.At(4.4))
			f.Cover(sculpt.Drum(6.4, 4, 14), func(p sculpt.Vec) paint.Ink { return steel.At(3.6 + 1.4*math.Sin(2.4*p.Y)) })
			f.Cover(sculpt.Box(0, 19.5, 0, 13, 9.5, 9, 3.5), func(p sculpt.Vec) paint.Ink {
				if p.Y < 15 && math.Sin(0.9*(p.X+p.Y+p.Z)) > 0 {
					return steel.At(2)
				}
				return enamel.Plus(0.6 * sculpt.Grain(p.Times(0.5)))
			})
			core := f.At(0, 21, 9).Pitch(90)
			core.Metal(sculpt.Ring(0, 4.4, 1.4), steel.At(4.4))
			core.Add(sculpt.Egg(0, 0, 0, 3.6, 1.4, 3.6), neon.Lit(7.6))
			f.Metal(sculpt.Box(17, 27, 0, 5.6, 4.6, 6.4, 2.4).Pair(), orange.At(5))
			f.Metal(sculpt.Rod(sculpt.V(8, 14, -10), sculpt.V(8.5, 35, -9), 2.8, 2.2).Pair(), steel.At(5))
		},
		Head: func(f sculpt.Frame) {
			f.Metal(sculpt.Box(0, 8, 3, 5.6, 4.4, 5, 2.6), steel.At(5))
			f.Add(sculpt.Box(0, 8.4, 7, 4.2, 1.2, 1.4, 0.5), red.Lit(6.6))
		},
		Thigh: piston(steel.At(5), 4.4), Shin: piston(enamel, 5.2), UpperArm: piston(steel.At(5), 3.8),
		Forearm: func(f sculpt.Frame, length float64) {
			piston(enamel, 5)(f, length)
			f.Metal(sculpt.Box(0, length+1, 0, 3.8, 3.4, 3.8, 1.4), steel.At(5))
		},
		Foot: func(f sculpt.Frame) { f.Metal(sculpt.Box(0, 2.2, 2, 5.2, 2.2, 7.4, 1.2), steel.At(4.4)) },
		Weapon: func(f sculpt.Frame) {
			f.Metal(sculpt.Drum(1.5, -6, 18), steel.At(6))
			f.Metal(sculpt.Box(0, 20, 0, 4.4, 4.4, 8, 1.4), hull.At(5.4))
			f.Add(sculpt.Box(0, 20, 0, 3, 3, 8.8, 1).Blend(sculpt.Box(0, 20, 0, 4.8, 1, 4, 0.3), 0), plasma.Lit(6.4))
		},
	}
}

// drone is a ball with one eye and two claws, on a pair of jets.
func drone() figure.Flier {
	return figure.Flier{
		Shoulders: 9, Beat: 12, Blood: neon,
		Body: func(f sculpt.Frame, anger float64) {
			f.Metal(sculpt.Egg(0, 2, 0, 12, 11, 12).Minus(sculpt.Ball(0, 2, 13, 7)), hull.At(6.6))
			f.Metal(sculpt.Box(0, 10, -2, 2.6, 4.4, 9, 2), red.At(5))
			eye := f.At(0, 2, 9).Pitch(90)
			eye.Metal(sculpt.Ring(1, 6.4, 1.4), steel.At(3.4))
			eye.Add(sculpt.Egg(0, 0, 0, 5.4, 3, 5.4), red.Lit(5+2*anger))
			eye.Add(sculpt.Ball(0, 2.4, 0, 2), flame.Lit(8.6))
			f.Metal(sculpt.Rod(sculpt.V(4, 10, -5), sculpt.V(7, 23, -8), 0.7, 0.5).Pair(), steel.At(6))
			elbow, claw := sculpt.V(9, -13+3*anger, 4+4*anger), sculpt.V(4+5*anger, -20+12*anger, 9+9*anger)
			f.Metal(sculpt.Rod(sculpt.V(5, -6, 0), elbow, 2.2, 1.8).Pair(), steel.At(4.6))
			f.Metal(sculpt.Rod(elbow, claw, 2.4, 0.4).Pair(), hull.At(7.6))
			if anger == 1 {
				figure.Flare(f.At(0, -8, 19), neon, 8)
			}
		},
		Wing: func(f sculpt.Frame, side float64) {
			f.Metal(sculpt.Box(0, 7, 0, 2, 9, 4.4, 1.4), steel.At(4.6))
			jet := f.At(0, 18, 0).Roll(90 * side)
			jet.Metal(sculpt.Lathe(4.4, -8, 6, -3, 6, 5, 3.6, 9), orange.At(5.4))
			jet.Metal(sculpt.Ring(-1, 5.8, 1), hull.At(7))
			jet.Add(sculpt.Rod(sculpt.V(0, -8, 0), sculpt.V(0, -18, 0), 3.4, 0.5), neon.Lit(8))
		},
	}
}

// psion is an alien with a glowing brain, in a long white coat.
func psion() figure.Biped {
	hide := sculpt.Mottled(teal.At(6), 0.6, 2)
	coat := func(p sculpt.Vec) paint.Ink { return hull.At(6.4 + 0.6*math.Sin(8*math.Atan2(p.X, p.Z))) }
	return figure.Biped{
		Leg: 27, Back: 16, Arm: 20, Hips: 3, Shoulders: 7.5, Flash: plasma, Blood: toxin,
		Torso: func(f sculpt.Frame) {
			f.Cover(sculpt.Lathe(11, -19, 8, -8, 4.6, 4, 6.4, 13, 3, 17), func(p sculpt.Vec) paint.Ink {
				switch {
				case math.Abs(p.Y+16) < 0.9:
					return plasma.Lit(6.4)
				case p.Z > 0 && math.Abs(p.X) < 2.2-p.Y/12:
					return steel.At(3)
				}
				return coat(p)
			})
			f.Metal(sculpt.Ring(4, 4.8, 1.3), plasma.At(4.6))
			f.Metal(sculpt.Egg(8.6, 16, 0, 5, 2.2, 4.4).Pair(), plasma.At(4.4))
			f.At(0, 16, -3).Pitch(-16).Metal(sculpt.Plate(paint.Polygon(-4, 0, -11, 13, 0, 9, 11, 13, 4, 0), 1.6), plasma.At(3.6))
		},
		Head: func(f sculpt.Frame) {
			f.Cover(sculpt.Egg(0, 9, 1, 5.6, 5, 5).Blend(sculpt.Egg(0, 4.4, 2.6, 2.6, 3.6, 2.8), 2), hide)
			f.Cover(sculpt.Egg(0, 13, 0, 6.8, 5.4, 6.4).Between(11.4, 30), sculpt.Mottled(plasma.Lit(6.8), 3, 1.2))
			f.Metal(sculpt.Ring(11.4, 6, 1), steel.At(5))
			f.Add(sculpt.Rod(sculpt.V(1.7, 6.8, 5.4), sculpt.V(3.8, 8.4, 4.2), 1, 1.5).Pair(), steel.Lit(0))
		},
		Thigh: figure.Limb(hide, 2, 1.8), Shin: piston(steel.At(4), 2.2), UpperArm: figure.Limb(coat, 2.6, 2.2),
		Foot: func(f sculpt.Frame) { f.Metal(sculpt.Box(0, 1.6, 1.6, 2.4, 1.6, 4.6, 1.2), steel.At(4)) },
		Forearm: func(f sculpt.Frame, length float64) {
			f.Cover(sculpt.Lathe(2.2, 0, 3.6, length-3), coat)
			f.Cover(sculpt.Egg(0, length, 0, 2, 3, 2), hide)
		},
		Weapon: func(f sculpt.Frame) {
			f.Metal(sculpt.Rod(sculpt.V(0, -30, 0), sculpt.V(0, 17, 0), 0.9, 1.1), steel.At(5.6))
			f.At(0, 22, 0).Pitch(90).Metal(sculpt.Ring(0, 5, 1), hull.At(7))
			f.Add(sculpt.Ball(0, 22, 0, 2.8), plasma.Lit(7.6))
		},
	}
}
