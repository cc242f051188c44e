package figure

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// A Beast is an enemy on four legs. Its shoulders are 14 pixels before its body's origin, and its hips 16 behind.
type Beast struct {
	// The head's origin is the top of the neck, and the jaw's its hinge. Both point along z.
	Body, Head, Jaw, Tail, Paw sculpt.Model
	UpperLeg, LowerLeg         Bone
	Blood                      *paint.Ramp
}

// A gait is one pose of a beast. Angles are in degrees.
type gait struct {
	// crouch lowers the body, rear lifts its front, and keel lays it on its side.
	crouch, rear, turn, keel float64
	nod, gape                float64
	// paws are offsets from under the shoulders and then the hips.
	paws        [4]sculpt.Vec
	wound, pool float64
}

// Sheets returns the beast's animations.
func (b Beast) Sheets(name string) []pack.Picture {
	pounce := [4]sculpt.Vec{sculpt.V(-4, 22, 12), sculpt.V(4, 19, 14)}
	sprawl := [4]sculpt.Vec{sculpt.V(5, 3, 8), sculpt.V(0, 5, -2), sculpt.V(5, 3, -8), sculpt.V(0, 4, 2)}
	poses := [][]gait{
		stand: {{nod: 12, gape: 14}},
		attack: {
			{crouch: 7, rear: -8, nod: 10, gape: 20},
			{crouch: 2, rear: 20, nod: 16, gape: 48, paws: pounce},
			{rear: 14, nod: 14, gape: 4, paws: pounce},
			{crouch: 4, nod: 14, gape: 22},
		},
		pain: {{crouch: 3, rear: 14, turn: 25, nod: -20, gape: 40, wound: 0.9}, {crouch: 3, turn: 12, gape: 25, wound: 1.3}},
		die: {
			{crouch: 3, rear: 16, turn: 25, nod: -15, gape: 45, paws: pounce, wound: 1},
			{crouch: 4, rear: 8, turn: 50, keel: 15, nod: -25, gape: 40, wound: 1.5},
			{crouch: 6, turn: 68, keel: 45, gape: 30, paws: sprawl},
			{crouch: 3, turn: 78, keel: 78, nod: 10, gape: 25, paws: sprawl, pool: 0.5},
			{crouch: 3, turn: 80, keel: 88, nod: 20, gape: 25, paws: sprawl, pool: 1.2},
		},
	}
	for frame := range walkFrames {
		poses[walk] = append(poses[walk], galloping(float64(frame)/walkFrames))
	}
	return enemy(name, onFoot(), 13, func(f sculpt.Frame, doing act, frame int) { b.draw(f.Scale(0.98), poses[doing][frame]) })
}

func galloping(phase float64) gait {
	g := gait{crouch: 2, rear: 6 * math.Cos(2*math.Pi*phase), nod: 16, gape: 24}
	for i, lag := range []float64{0, 0.14, 0.5, 0.64} {
		sin, cos := math.Sincos(2 * math.Pi * (phase - lag))
		g.paws[i] = sculpt.V(0, 9*max(cos, 0), 11*sin)
	}
	return g
}

func (b Beast) draw(f sculpt.Frame, g gait) {
	const height, bone = 27, 12.5
	puddle(f, b.Blood, g.pool)
	spray(f.At(4, height+4, 34), b.Blood, g.wound)
	down := math.Sin(g.keel * math.Pi / 180)
	f = f.Yaw(g.turn).At(-20*down, 7*down, -2).Roll(g.keel)

	middle := sculpt.V(0, height-g.crouch, 0)
	body := f.To(middle).Pitch(-g.rear)
	head := body.At(0, 12, 23).Pitch(g.nod + g.rear/2 - g.gape/3)
	b.Body(body)
	b.Tail(body.At(0, 3, -21).Pitch(-g.rear))
	b.Head(head)
	b.Jaw(head.At(0, -4, 2).Pitch(g.gape))

	sin, cos := math.Sincos(g.rear * math.Pi / 180)
	for i, root := range []sculpt.Vec{sculpt.V(-7, 0, 14), sculpt.V(7, 0, 14), sculpt.V(-6, 0, -16), sculpt.V(6, 0, -16)} {
		socket := middle.Add(sculpt.V(root.X, root.Z*sin-1, root.Z*cos))
		paw := g.paws[i].Add(sculpt.V(1.25*root.X, 2.5, root.Z))
		limb(f, socket, paw, bone, sculpt.V(0, 0, -root.Z), b.UpperLeg, b.LowerLeg)
		b.Paw(f.To(paw))
	}
}
