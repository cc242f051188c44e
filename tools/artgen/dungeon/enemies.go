package dungeon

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
		manAtArms().Gunner("guard"), hellhound().Sheets("hound"), ogre().Brawler("brute"),
		fiend().Sheets("flyer"), warlock().Caster("mage"), warden(false).Giant("boss", 6), warden(true).Giant("boss-enraged", 9),
	)
}

// manAtArms wears a horned helm and a red tabard, and carries a hand cannon.
func manAtArms() figure.Biped {
	steel, mail := iron.At(6), sculpt.Mottled(iron.At(4.4), 1.4, 0.9)
	return figure.Biped{
		Leg: 26, Back: 18, Arm: 19, Hips: 4, Shoulders: 9.5, Flash: fire, Blood: crimson,
		Torso: func(f sculpt.Frame) {
			tabard := sculpt.Egg(0, 12, 0, 8.6, 8.5, 6).Blend(sculpt.Lathe(8.2, -8, 5.8, 3, 5, 8), 2)
			f.Cover(tabard, func(p sculpt.Vec) paint.Ink {
				if p.Y < -6.4 || math.Abs(p.X)+0.7*math.Abs(p.Y-13) < 2.8 {
					return gold.At(5.6)
				}
				return crimson.At(5.2 + 0.6*math.Sin(1.6*p.X))
			})
			f.Add(sculpt.Drum(6.9, 2, 4.6), oak.At(3))
			f.Metal(sculpt.Box(0, 3.3, 6.8, 1.8, 1.6, 0.8, 0.4), gold.At(6))
			f.Metal(sculpt.Egg(9.6, 17.5, 0, 5, 4, 4.8).Between(15.5, 30).Pair(), steel)
		},
		Head: func(f sculpt.Frame) {
			slit := sculpt.Box(0, 8.4, 5, 4, 1.1, 3, 0).Blend(sculpt.Box(0, 5, 5, 0.9, 3.5, 2.5, 0), 0)
			f.Metal(sculpt.Lathe(5.6, 2, 5.2, 5, 5.4, 11, 3.8, 13.6, 0.5, 15).Minus(slit), steel)
			f.Add(sculpt.Drum(4.4, 1, 10), iron.At(0))
			f.Add(sculpt.Box(2.1, 8.4, 4, 1, 0.7, 0.8, 0).Pair(), fire.Lit(6.5))
			f.Add(sculpt.Horn(1.7, 0.5, sculpt.V(4.5, 11, 0), sculpt.V(8.5, 12.5, 0.5), sculpt.V(9, 17, 2)).Pair(), bone.At(6.5))
		},
		Thigh: figure.Limb(mail, 3.8, 3),
		Shin: func(f sculpt.Frame, length float64) {
			f.Metal(sculpt.Ball(0, 0, 0, 3.4), steel)
			f.Metal(sculpt.Lathe(2.8, 2, 3.2, 5, 2.3, length), steel.Plus(-0.8))
		},
		Foot:     func(f sculpt.Frame) { f.Add(sculpt.Box(0, 2, 1.8, 2.8, 2, 5, 1.7), oak.At(3.6)) },
		UpperArm: figure.Limb(mail, 3, 2.6),
		Forearm: func(f sculpt.Frame, length float64) {
			f.Metal(sculpt.Lathe(3, -1, 2.2, length-2), steel)
			f.Add(sculpt.Ball(0, length, 0, 2.5), oak.At(5))
		},
		Weapon: func(f sculpt.Frame) {
			f.Add(sculpt.Rod(sculpt.V(0, -0.5, -7), sculpt.V(0, 1, 11), 2.2, 1.5), oak.At(4.6))
			barrel := f.At(0, 2.4, 0).Pitch(90)
			barrel.Metal(sculpt.Lathe(1.7, 1, 1.6, 15, 3.3, 20).Minus(sculpt.Ball(0, 21, 0, 2.6)), gold.At(5))
			barrel.Add(sculpt.Drum(1.9, 18, 19), iron.At(0))
		},
	}
}

// hellhound is a black dog with embers in its hide.
func hellhound() figure.Beast {
	hide := sculpt.Mottled(soot.At(5.4), 1, 1.8)
	fangs := func(f sculpt.Frame, root, tip float64) {
		for _, z := range []float64{7.5, 10.5, 13.5} {
			f.Add(sculpt.Rod(sculpt.V(3.8-z/10, root, z), sculpt.V(3.8-z/10, tip, z), 1, 0.4).Pair(), bone.Lit(8))
		}
	}
	return figure.Beast{
		Blood: crimson,
		Body: func(f sculpt.Frame) {
			trunk := sculpt.Egg(0, 1, 10, 9.5, 11, 12).Blend(sculpt.Egg(0, 2, -14, 6.5, 6.5, 9), 9).
				Blend(sculpt.Rod(sculpt.V(0, 4, 14), sculpt.V(0, 11, 22), 7, 5.5), 3)
			f.Cover(trunk, func(p sculpt.Vec) paint.Ink {
				if rib := math.Sin(1.1*p.Z + 0.25*p.Y); rib > 0.75 && math.Abs(p.Z-2) < 9 && math.Abs(p.Y) < 5 {
					return fire.Lit(4.6)
				}
				return hide(p)
			})
			for z := -16.0; z < 16; z += 5 {
				y := 9.5 + z/8
				f.Add(sculpt.Rod(sculpt.V(0, y-1, z), sculpt.V(0, y+5.5+z/8, z-4), 2, 0.4), crimson.At(6))
			}
			collar := f.At(0, 7.5, 18).Pitch(50)
			collar.Add(sculpt.Ring(0, 7.4, 1.8), crimson.At(4.5))
			for angle := 0.0; angle < 360; angle += 45 {
				collar.Yaw(angle).Metal(sculpt.Rod(sculpt.V(8, 0, 0), sculpt.V(12.5, 0, 0), 1.3, 0.4), iron.At(7))
			}
		},
		Head: func(f sculpt.Frame) {
			f.Cover(sculpt.Egg(0, 1, 1, 7, 6, 7).Blend(sculpt.Box(0, -0.8, 9, 3.5, 2.4, 6, 2), 3), hide)
			f.Cover(sculpt.Rod(sculpt.V(4.5, 5, -1), sculpt.V(7, 12.5, -3), 2.6, 0.5).Pair(), hide)
			f.Metal(sculpt.Egg(0, 0.8, 14.6, 2, 1.4, 1.3), iron.At(1.5))
			f.Add(sculpt.Rod(sculpt.V(2.6, 2.6, 7.2), sculpt.V(4.6, 3.8, 5.6), 1.1, 1.1).Pair(), fire.Lit(7.4))
			fangs(f, -3, -5.6)
		},
		Jaw: func(f sculpt.Frame) {
			f.Cover(sculpt.Box(0, -1.2, 5.5, 3.1, 1.4, 6.5, 1.3), hide)
			f.Add(sculpt.Egg(0, 0.2, 4.5, 2.6, 1.2, 6), fire.Lit(4))
			fangs(f.At(0, 0, -3), 0, 2)
		},
		Tail: func(f sculpt.Frame) {
			f.Cover(sculpt.Horn(2.4, 1, sculpt.Vec{}, sculpt.V(0, 1, -8), sculpt.V(0, 7, -13)), hide)
			f.Add(sculpt.Rod(sculpt.V(0, 8, -13.5), sculpt.V(0, 14, -13), 2.3, 0.4), fire.Lit(6))
		},
		UpperLeg: figure.Limb(hide, 5, 2.8),
		LowerLeg: figure.Limb(hide, 2.7, 2),
		Paw: func(f sculpt.Frame) {
			f.Cover(sculpt.Egg(0, -0.3, 1.5, 3.2, 2.3, 4), hide)
			f.Add(sculpt.Rod(sculpt.V(1.5, -0.5, 4.5), sculpt.V(1.8, -1.8, 6.5), 0.8, 0.4).Pair(), bone.At(7))
		},
	}
}

// ogre is green, tusked and pot-bellied, with a spiked club.
func ogre() figure.Biped {
	hide := sculpt.Mottled(moss.At(5.8), 0.6, 2)
	return figure.Biped{
		Leg: 21, Back: 24, Arm: 23, Hips: 6, Shoulders: 14, Blood: crimson,
		Torso: func(f sculpt.Frame) {
			trunk := sculpt.Egg(0, 19, -1, 13, 8.5, 8.5).Blend(sculpt.Ball(0, 8, 2, 10), 3).Blend(sculpt.Egg(5.5, 19, 5, 6, 4.5, 4).Pair(), 1)
			f.Cover(trunk, func(p sculpt.Vec) paint.Ink {
				if math.Abs(p.Y-14-0.9*p.X) < 2.2 {
					return oak.At(3.4)
				}
				return hide(p)
			})
			f.Cover(sculpt.Lathe(11, -7, 10, 2).Lumpy(1.2, 2.2), sculpt.Mottled(rust.At(5), 1.2, 1.5))
			f.At(0, 0, 1).Add(sculpt.Ring(2.5, 9.6, 1.8), oak.At(2.6))
			f.Add(sculpt.Egg(0, 2, 12, 3, 3.2, 2).Minus(sculpt.Ball(1.3, 2.4, 14, 1.1).Pair()), bone.At(7))
			f.Metal(sculpt.Egg(14, 25, 0, 7.5, 5.5, 7).Between(22.5, 40), iron.At(5))
			f.Metal(sculpt.Rod(sculpt.V(15, 29, 0), sculpt.V(18, 35, 0), 2, 0.4), iron.At(7))
		},
		Head: func(f sculpt.Frame) {
			f = f.At(0, 7, 5)
			f.Cover(sculpt.Egg(0, 2, 0, 5.6, 6.4, 5.8).Blend(sculpt.Box(0, -2.6, 2, 6, 3, 4.6, 2.6), 1.5).Blend(sculpt.Ball(0, 1, 6, 1.6), 1), hide)
			f.Cover(sculpt.Rod(sculpt.V(5, 2, 0), sculpt.V(10, 5, -1), 2, 0.5).Pair(), hide)
			f.Add(sculpt.Rod(sculpt.V(1, 3.8, 5.6), sculpt.V(4.4, 5, 4), 1, 1).Pair(), moss.At(3))
			f.Add(sculpt.Ball(2.7, 2.5, 4.8, 1.1).Pair(), fire.Lit(7))
			f.Add(sculpt.Box(0, -2.2, 6, 3.8, 0.9, 1, 0.4), crimson.At(1))
			f.Add(sculpt.Rod(sculpt.V(3.6, -3, 6.8), sculpt.V(4.6, 0.8, 7.6), 1.1, 0.5).Pair(), bone.At(8))
		},
		Thigh: figure.Limb(hide, 5.4, 4.4),
		Shin: func(f sculpt.Frame, length float64) {
			f.Cover(sculpt.Lathe(4.6, 0, 3.8, length), func(p sculpt.Vec) paint.Ink { return oak.At(4 + math.Sin(2*p.Y+p.X/2)) })
		},
		Foot:     func(f sculpt.Frame) { f.Cover(sculpt.Box(0, 2.2, 2, 4.4, 2.2, 6.4, 2), hide) },
		UpperArm: figure.Limb(hide, 5.6, 4.2),
		Forearm: func(f sculpt.Frame, length float64) {
			figure.Limb(hide, 4.6, 3.8)(f, length)
			f.Metal(sculpt.Drum(4.8, length-6.5, length-3), iron.At(4.5))
		},
		Weapon: func(f sculpt.Frame) {
			f.Cover(sculpt.Rod(sculpt.V(0, -5, 0), sculpt.V(0, 22, 0), 1.4, 4.6), sculpt.Mottled(oak.At(5), 1, 2))
			for i := range 10 {
				f.At(0, 15+float64(i), 0).Yaw(137*float64(i)).Metal(sculpt.Rod(sculpt.V(3, 0, 0), sculpt.V(7.2, 1, 0), 1.3, 0.4), iron.At(7))
			}
		},
	}
}

// fiend is a horned bat with a barbed tail.
func fiend() figure.Flier {
	fur := sculpt.Mottled(soot.At(6), 0.9, 1.6)
	return figure.Flier{
		Shoulders: 6, Beat: 36, Blood: crimson,
		Body: func(f sculpt.Frame, anger float64) {
			f.Cover(sculpt.Egg(0, -2, 0, 8, 10, 8).Blend(sculpt.Egg(0, 8, 6, 7.4, 6.4, 6.6), 2), fur)
			f.Cover(sculpt.Rod(sculpt.V(4.6, 12, 4), sculpt.V(9, 22, 3), 3, 0.5).Pair(), fur)
			f.Add(sculpt.Rod(sculpt.V(2, 9.4, 12), sculpt.V(4.6, 10.8, 10.6), 1.3, 1.2).Pair(), fire.Lit(7.4))
			f.Add(sculpt.Egg(0, 4.6-anger, 10.6, 4, 1.2+2*anger, 2), fire.Lit(3+1.5*anger))
			f.Add(sculpt.Rod(sculpt.V(2.4, 5.6, 12.2), sculpt.V(2.2, 1.6, 12.4), 1, 0.4).Pair(), bone.Lit(8))
			claw := sculpt.V(5+2*anger, -16+6*anger, 4+9*anger)
			f.Cover(sculpt.Horn(3, 1.5, sculpt.V(4, -8, 0), sculpt.V(7, -11, 5), claw).Pair(), fur)
			f.Add(sculpt.Rod(claw, claw.Add(sculpt.V(0, -4, 2)), 1.6, 0.4).Pair(), bone.At(7.4))
			f.Cover(sculpt.Horn(2, 0.8, sculpt.V(0, -9, -5), sculpt.V(0, -15, -12), sculpt.V(2, -13, -21)), fur)
			f.Add(sculpt.Rod(sculpt.V(2, -13, -21), sculpt.V(3, -8, -25), 2.2, 0.3), crimson.At(6))
		},
		Wing: func(f sculpt.Frame, side float64) {
			skin := paint.Polygon(0, 0, 9*side, 15, 0, 37, -3*side, 28, -11*side, 28, -8*side, 20, -15*side, 15, -9*side, 9, -11*side, 0)
			f.Cover(sculpt.Plate(skin, 1.2), func(p sculpt.Vec) paint.Ink { return crimson.At(6.2 - skin.Depth(p.X, p.Y)/3) })
			wrist := sculpt.V(9*side, 15, 0)
			f.Cover(sculpt.Horn(2.4, 0.7, sculpt.Vec{}, wrist, sculpt.V(0, 37, 0)), fur)
			f.Cover(sculpt.Horn(0.9, 0.8, sculpt.V(-11*side, 28, 0), wrist, sculpt.V(-15*side, 15, 0)), fur)
			f.Add(sculpt.Rod(wrist, sculpt.V(13*side, 14, 1), 1.2, 0.4), bone.At(7))
		},
	}
}

// warlock is a hooded skull in a violet robe, with a staff that holds an ember.
func warlock() figure.Biped {
	cloth := func(p sculpt.Vec) paint.Ink { return violet.At(4.8 + 0.9*math.Sin(9*math.Atan2(p.X, p.Z))) }
	return figure.Biped{
		Leg: 27, Back: 17, Arm: 19, Hips: 3, Shoulders: 8, Flash: fire, Blood: crimson,
		Torso: func(f sculpt.Frame) {
			f.Cover(sculpt.Lathe(12, -23, 9, -10, 5.6, 4, 7, 14, 4, 18), func(p sculpt.Vec) paint.Ink {
				if p.Y < -20.5 || p.Z > 0 && math.Abs(p.X) < 1.4 {
					return gold.At(5.6)
				}
				return cloth(p)
			})
			f.Add(sculpt.Ring(4, 5.6, 1.3), crimson.At(5))
			f.Cover(sculpt.Egg(0, 13, 0, 11, 6, 7).Between(13, 30), sculpt.Mottled(iron.At(3), 0.6, 2))
			f.Metal(sculpt.Rod(sculpt.V(8, 16, 0), sculpt.V(13.5, 21, -1), 2, 0.4).Pair(), gold.At(5.6))
			f.Add(sculpt.Ball(0, 12, 7, 1.9), fire.Lit(6.4))
		},
		Head: func(f sculpt.Frame) {
			hood := sculpt.Egg(0, 7.5, 0, 6.2, 7, 6.4).Blend(sculpt.Rod(sculpt.V(0, 11, -1), sculpt.V(0, 19, -5), 4, 0.6), 2)
			f.Cover(hood.Minus(sculpt.Egg(0, 6.6, 5, 4.2, 5, 5)), cloth)
			f.Add(sculpt.Egg(0, 7, 1.6, 3.8, 4, 3.6).Blend(sculpt.Box(0, 3.4, 3, 2.2, 1.6, 1.8, 0.6), 1), bone.Lit(6.6))
			f.Add(sculpt.Ball(1.7, 7, 4.4, 1.3).Pair(), fire.Lit(4.6))
		},
		Thigh: figure.Limb(cloth, 2, 2), Shin: figure.Limb(cloth, 2.2, 2),
		Foot:     func(f sculpt.Frame) { f.Add(sculpt.Rod(sculpt.V(0, 2, 0), sculpt.V(0, 1.4, 7), 2.2, 1), crimson.At(4)) },
		UpperArm: figure.Limb(cloth, 3, 2.8),
		Forearm: func(f sculpt.Frame, length float64) {
			f.Cover(sculpt.Lathe(2.8, 0, 4.4, length-2.5), cloth)
			f.Add(sculpt.Ball(0, length, 0, 2.1), bone.At(7))
		},
		Weapon: func(f sculpt.Frame) {
			f.Add(sculpt.Rod(sculpt.V(0, -31, 0), sculpt.V(0, 18, 0), 1, 1.3), oak.At(4.6))
			f.Metal(sculpt.Horn(1.2, 0.5, sculpt.V(0, 17, 0), sculpt.V(4.6, 21, 0), sculpt.V(2.6, 28, 0)).Pair(), gold.At(5.6))
			f.Add(sculpt.Ball(0, 23, 0, 3), fire.Lit(7.4))
		},
	}
}
