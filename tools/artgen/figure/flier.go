package figure

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// A Flier is an enemy on wings, about 80 pixels across.
type Flier struct {
	// Body faces along z from its origin. Anger rises to 1 as it strikes.
	Body func(f sculpt.Frame, anger float64)
	// Wing reaches along y from the shoulder, with its leading edge toward x times side, which is 1 or -1.
	Wing func(f sculpt.Frame, side float64)
	// Shoulders is how far the wings are from the middle, and Beat how many degrees they swing each way.
	Shoulders, Beat float64
	Blood           *paint.Ramp
}

// A swoop is one pose of a flier. Angles are in degrees.
type swoop struct {
	// sink lowers it, lunge brings it nearer, and lift raises the wings, from -1 to 1.
	sink, lunge, lift  float64
	dive, bank         float64
	anger, wound, pool float64
}

// Sheets returns the flier's animations. It hovers in the middle of its picture, and dies at the bottom.
func (b Flier) Sheets(name string) []pack.Picture {
	poses := [][]swoop{
		stand: {{lift: 0.5}},
		attack: {
			{sink: -1, lift: 0.9, dive: -16, anger: 0.4},
			{sink: -1, lunge: 20, lift: 0.3, dive: -24, anger: 1},
			{sink: -3, lunge: 36, lift: -0.4, dive: 14, anger: 1},
			{sink: 0, lunge: 12, lift: 0.1, anger: 0.3},
		},
		pain: {{lift: 0.5, dive: -25, bank: 18, anger: 1, wound: 1.1}, {lift: -0.2, dive: -10, bank: 8, anger: 0.6, wound: 1.5}},
		die: {
			{lift: 0.4, dive: -30, bank: 20, anger: 1, wound: 1.4},
			{sink: 4, lift: -0.6, dive: -20, bank: 28, anger: 1, wound: 2},
			{sink: 11, lift: 0.9, dive: 20, bank: -14, anger: 0.6},
			{sink: 19, lift: 0.2, dive: 50, bank: -8, pool: 0.5},
			{sink: 21, lift: -0.3, dive: 64, bank: 5, pool: 1},
		},
	}
	for frame := range walkFrames {
		sin, cos := math.Sincos(2 * math.Pi * float64(frame) / walkFrames)
		poses[walk] = append(poses[walk], swoop{sink: 2 * sin, lift: cos, dive: 10})
	}
	view := onFoot()
	view.Grounded = false
	return enemy(name, view, 14, func(f sculpt.Frame, doing act, frame int) { b.draw(f, poses[doing][frame]) })
}

func (b Flier) draw(f sculpt.Frame, s swoop) {
	puddle(f.At(0, 4, -6), b.Blood, s.pool)
	body := f.At(0, 29-s.sink, s.lunge).Roll(s.bank)
	spray(body.At(2, 0, 16), b.Blood, s.wound)
	b.Body(body.Pitch(s.dive), s.anger)
	for _, side := range []float64{-1, 1} {
		b.Wing(body.Pitch(s.dive/2).At(side*b.Shoulders, 3, -1).Roll(side*(86-b.Beat*s.lift)).Yaw(-side*20), -side)
	}
}
