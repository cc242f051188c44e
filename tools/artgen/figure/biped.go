package figure

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// A Bone dresses one part of a limb, which runs up the y axis from the joint nearer the body.
type Bone func(f sculpt.Frame, length float64)

// Limb is a plain bone that tapers from one radius to another.
func Limb(skin sculpt.Skin, from, to float64) Bone {
	return func(f sculpt.Frame, length float64) {
		f.Cover(sculpt.Rod(sculpt.Vec{}, sculpt.V(0, length, 0), from, to), skin)
	}
}

// A Biped is an enemy on two legs, about 60 pixels tall.
type Biped struct {
	// Leg is the height of the hips, Back that of the shoulders above them, and Arm the reach from shoulder to hand.
	Leg, Back, Arm float64
	// Hips and Shoulders are how far those joints are from the middle.
	Hips, Shoulders float64

	// The torso's origin is between the hips, the head's between the shoulders, and a foot's on its sole.
	Torso, Head, Foot              sculpt.Model
	Thigh, Shin, UpperArm, Forearm Bone
	// Weapon is held at its origin. A gun points along z, and a club along y.
	Weapon sculpt.Model

	// Flash is the fire from the muzzle, and Blood what a wound throws out.
	Flash, Blood *paint.Ramp
}

// A stance is one pose of a biped. Angles are in degrees.
type stance struct {
	// crouch lowers the hips, lean tips the torso forward, and topple lays the whole body on its back.
	crouch, lean, twist, nod, topple float64
	// feet are offsets from under the hips. hands are from between the shoulders, in arm's lengths, the weapon's first.
	feet, hands [2]sculpt.Vec
	// aimYaw and aimPitch turn the weapon.
	aimYaw, aimPitch float64
	fires, dropped   bool
	// spell is the radius of a ball of fire in the free hand.
	spell float64
	// wound is the size of a spray of blood, and pool that of a puddle.
	wound, pool float64
}

// Gunner returns the sheets of a biped that shoots.
func (b Biped) Gunner(name string) []pack.Picture {
	ready := stance{hands: [2]sculpt.Vec{sculpt.V(-0.3, -0.68, 0.4), sculpt.V(0.3, -0.5, 0.55)}, aimYaw: 62, aimPitch: -16}
	raising := stance{crouch: 1, hands: [2]sculpt.Vec{sculpt.V(-0.25, -0.45, 0.45), sculpt.V(0.1, -0.4, 0.75)}, aimYaw: 35, aimPitch: -8}
	aiming := stance{
		crouch: 2, lean: 6, nod: 4, aimYaw: 5, aimPitch: -8,
		hands: [2]sculpt.Vec{sculpt.V(-0.16, -0.22, 0.45), sculpt.V(-0.02, -0.24, 0.85)},
		feet:  [2]sculpt.Vec{sculpt.V(-3, 0, -4), sculpt.V(3, 0, 4)},
	}
	firing, recoiling := aiming, aiming
	firing.fires = true
	recoiling.lean, recoiling.aimPitch = -5, -25
	return b.sheets(name, onFoot(), 0.94, 9, ready, [attackFrames]stance{raising, aiming, firing, recoiling})
}

// Brawler returns the sheets of a biped that swings a club.
func (b Biped) Brawler(name string) []pack.Picture {
	free, braced := sculpt.V(0.95, -0.75, 0.2), [2]sculpt.Vec{sculpt.V(-2, 0, -4), sculpt.V(2, 0, 5)}
	ready := stance{lean: 6, hands: [2]sculpt.Vec{sculpt.V(-0.92, -0.62, 0.4), free}, aimYaw: -10, aimPitch: 22}
	return b.sheets(name, onFoot(), 0.88, 6, ready, [attackFrames]stance{
		{twist: -15, feet: braced, hands: [2]sculpt.Vec{sculpt.V(-1, -0.3, 0.3), free}, aimPitch: -35},
		{crouch: 2, lean: -8, twist: -20, feet: braced, hands: [2]sculpt.Vec{sculpt.V(-0.95, 0.25, 0), free}, aimYaw: -35, aimPitch: -84},
		{crouch: 5, lean: 25, twist: 18, nod: -20, feet: braced, hands: [2]sculpt.Vec{sculpt.V(-0.35, -0.1, 0.9), free}, aimYaw: 15, aimPitch: 85},
		{crouch: 3, lean: 16, twist: 25, nod: -10, feet: braced, hands: [2]sculpt.Vec{sculpt.V(-0.3, -0.5, 0.75), free}, aimYaw: 40, aimPitch: 105},
	})
}

// Caster returns the sheets of a biped that leans on a staff, and throws fire with its other hand.
func (b Biped) Caster(name string) []pack.Picture { return b.casting(name, onFoot(), 0.87, 7) }

// Giant is [Biped.Caster] with twice the detail, for one that towers over the player.
func (b Biped) Giant(name string, stepsFPS float64) []pack.Picture {
	view := sculpt.Standing(4*pack.Side, 2*pack.Side)
	view.Eye = sculpt.V(0, 80, 520)
	return b.casting(name, view, 1.6, stepsFPS)
}

func (b Biped) casting(name string, view sculpt.View, scale, stepsFPS float64) []pack.Picture {
	staff, braced := sculpt.V(-0.92, -0.55, 0.42), [2]sculpt.Vec{sculpt.V(-2, 0, -3), sculpt.V(2, 0, 4)}
	ready := stance{hands: [2]sculpt.Vec{staff, sculpt.V(0.85, -0.7, 0.35)}, aimPitch: 6}
	return b.sheets(name, view, scale, stepsFPS, ready, [attackFrames]stance{
		{twist: 10, feet: braced, hands: [2]sculpt.Vec{staff, sculpt.V(1, -0.2, 0.4)}, spell: 5},
		{crouch: 1, lean: -7, twist: 18, feet: braced, hands: [2]sculpt.Vec{staff, sculpt.V(1.05, 0.2, 0.2)}, aimPitch: 10, spell: 9},
		{lean: 6, twist: -16, nod: -8, feet: braced, hands: [2]sculpt.Vec{staff, sculpt.V(0.45, -0.1, 0.9)}, spell: 14},
		{lean: 3, twist: -10, feet: braced, hands: [2]sculpt.Vec{staff, sculpt.V(0.55, -0.4, 0.75)}},
	})
}

// sheets draws the biped at a scale that leaves room above it for whatever it lifts.
func (b Biped) sheets(name string, view sculpt.View, scale, stepsFPS float64, ready stance, blows [attackFrames]stance) []pack.Picture {
	return enemy(name, view, stepsFPS, func(f sculpt.Frame, doing act, frame int) {
		s := ready
		switch doing {
		case walk:
			s = b.striding(ready, float64(frame)/walkFrames)
		case attack:
			s = blows[frame]
		case pain:
			s = flinching(ready, 1-0.5*float64(frame))
		case die:
			s = falling(ready, frame)
		}
		b.draw(f.Scale(scale), s)
	})
}

func (b Biped) striding(s stance, phase float64) stance {
	sin, cos := math.Sincos(2 * math.Pi * phase)
	for i, side := range []float64{-1, 1} {
		s.feet[i] = sculpt.V(0, 0.24*b.Leg*max(side*cos, 0), 0.4*b.Leg*side*sin)
	}
	s.crouch, s.twist, s.lean = 0.5+1.6*sin*sin, 9*sin, s.lean+4
	return s
}

func flinching(s stance, force float64) stance {
	s.crouch = 2 * force
	s.lean = -16 * force
	s.twist = 16 * force
	s.nod = -22 * force
	s.wound = 1.5 - 0.6*force
	s.hands[1] = s.hands[1].Toward(sculpt.V(1, 0.1, 0.3), force)
	s.feet[1] = sculpt.V(2, 2*force, 4*force)
	return s
}

// falling buckles at the knees and goes over backward.
func falling(ready stance, frame int) stance {
	s := flinching(ready, 1.2)
	if frame == 0 {
		return s
	}
	down := float64(frame) / (dieFrames - 1)
	s.dropped, s.wound = true, []float64{0, 1.5, 0, 0, 0}[frame]
	s.topple = []float64{0, 18, 48, 80, 88}[frame]
	s.crouch = []float64{0, 7, 9, 5, 3}[frame]
	s.lean, s.nod, s.twist = 12*(1-down), 15-25*down, 8*down
	s.hands = [2]sculpt.Vec{sculpt.V(-0.85, 0.3, 0.7-0.6*down), sculpt.V(0.85, 0.1-0.8*down, 0.6-0.5*down)}
	s.feet = [2]sculpt.Vec{sculpt.V(-3, 0, 0), sculpt.V(3, 5, 1)}
	s.pool = max(3*down-2, 0)
	return s
}

func (b Biped) draw(f sculpt.Frame, s stance) {
	puddle(f, b.Blood, s.pool)
	if s.topple > 0 {
		// The body turns as it falls, to lie across the picture, and slides so as to stay in the middle.
		down := math.Sin(s.topple * math.Pi / 180)
		f = f.Yaw(-65*down).At(0, 5*down, (b.Leg+b.Back+8)/2*down).Pitch(-s.topple)
	}

	const ankle = 3
	pelvis := sculpt.V(0, b.Leg-s.crouch, 0)
	torso := f.To(pelvis).Yaw(s.twist).Pitch(s.lean)
	chest := torso.At(0, b.Back, 0)
	b.Torso(torso)
	b.Head(chest.Yaw(-s.twist / 2).Pitch(s.nod - s.lean/2))
	for i, side := range []float64{-1, 1} {
		sole := s.feet[i].Add(sculpt.V(side*(b.Hips+1), 0, 0))
		hip := pelvis.Add(sculpt.V(side*b.Hips, 0, 0))
		limb(f, hip, sole.Add(sculpt.V(0, ankle, 0)), (b.Leg-ankle)*0.51, sculpt.V(side*0.2, 0, 1), b.Thigh, b.Shin)
		b.Foot(f.To(sole).Yaw(14 * side).Pitch(4 * s.feet[i].Y))
		limb(chest, sculpt.V(side*b.Shoulders, -1, 0), s.hands[i].Times(b.Arm), b.Arm/2, sculpt.V(side, -0.7, -0.6), b.UpperArm, b.Forearm)
	}

	grip := chest.To(s.hands[0].Times(b.Arm)).Yaw(s.aimYaw).Pitch(s.aimPitch)
	if !s.dropped {
		b.Weapon(grip)
	}
	if s.fires {
		Flare(grip.At(0, 2, 24), b.Flash, 13)
	}
	if s.spell > 0 {
		Flare(chest.To(s.hands[1].Times(b.Arm)).At(0, 3, 5).Roll(50*s.spell), b.Flash, s.spell)
	}
	spray(chest.At(1, -5, 12), b.Blood, s.wound)
}

// limb draws two bones of one length between two points, with the joint bent toward a direction.
func limb(f sculpt.Frame, from, to sculpt.Vec, length float64, bend sculpt.Vec, upper, lower Bone) {
	joint := sculpt.Joint(from, to, length, bend)
	upper(f.Along(from, joint), joint.Sub(from).Length())
	lower(f.Along(joint, to), to.Sub(joint).Length())
}
