package music

import (
	"math"
	"math/cmplx"

	"github.com/gridcast/gridcast/tools/artgen/synth"
)

// An instrument plays a pitch, in hertz, for some seconds. The sound may ring on after them.
type instrument func(pitch, length float64) synth.Sound

// highest is the top of any note's overtones. Those above half the sample rate would come out as other pitches.
const highest = 9000

// Plucked and struck instruments.

func harp(pitch, _ float64) synth.Sound { return ring(pitch, 1.8, 2, pluckedAt(0.27, 1.5, 1.1)) }

func lute(pitch, length float64) synth.Sound {
	return ring(pitch, length+0.7, 2.6, pluckedAt(0.14, 1.15, 0.9))
}

func bass(pitch, length float64) synth.Sound {
	return ring(pitch, length+0.04, 1.8, pluckedAt(0.19, 1.2, 1))
}

func blip(pitch, length float64) synth.Sound {
	return ring(pitch, length+0.15, 9, pluckedAt(0.5, 0.9, 1.6))
}

func bell(pitch, _ float64) synth.Sound {
	return ring(pitch, 2.6, 1.5, []overtone{{1, 1, 0}, {2, 0.3, 1}, {3, 0.12, 2.5}, {4.02, 0.2, 5}, {6.8, 0.06, 14}})
}

func marimba(pitch, _ float64) synth.Sound {
	return ring(pitch, 0.8, 6, []overtone{{1, 1, 0}, {4, 0.4, 16}, {9.9, 0.15, 45}})
}

// guitar is overdriven, so it is for roots and fifths.
func guitar(pitch, length float64) synth.Sound {
	return bass(pitch, length).Level(1).Drive(7).Muffle(0.3, 2600).Thin(110)
}

// An overtone has a multiple of the pitch, a strength, and a rate of dying away beyond that of the whole note.
type overtone struct{ multiple, strength, damping float64 }

// pluckedAt returns the overtones of a string that is plucked part of the way along.
func pluckedAt(place, mellowness, damping float64) (overtones []overtone) {
	for n := 1.0; n <= 24; n++ {
		overtones = append(overtones, overtone{n, math.Sin(math.Pi*n*place) / math.Pow(n, mellowness), damping * (n - 1)})
	}
	return overtones
}

// ring sums overtones that die away, and damps them all at the end.
func ring(pitch, length, damping float64, overtones []overtone) synth.Sound {
	sound := make(synth.Sound, int(length*synth.Rate))
	for _, o := range overtones {
		if pitch*o.multiple > highest {
			break
		}
		turn := cmplx.Exp(complex(-damping-o.damping, 2*math.Pi*pitch*o.multiple) / synth.Rate)
		swing := complex(o.strength, 0)
		for i := range sound {
			sound[i] += imag(swing)
			swing *= turn
		}
	}
	return sound.Fade(0.003, length/4)
}

// Blown and bowed instruments.

func flute(pitch, length float64) synth.Sound {
	tone := held{players: 1, vibrato: 0.006, attack: 0.05, release: 0.12, strength: func(n, _ float64) float64 {
		return math.Pow(n, -2.2)
	}}.play(pitch, length)
	breath := synth.Noise(length).Muffle(0.8, 2*pitch).Thin(pitch).Decay(3).Gain(0.12)
	return synth.Mix(tone, breath)
}

func reed(pitch, length float64) synth.Sound {
	return held{players: 1, vibrato: 0.004, attack: 0.04, release: 0.1, strength: func(n, hertz float64) float64 {
		return (0.25 + math.Mod(n, 2)) / n * below(2200, hertz)
	}}.play(pitch, length)
}

func horn(pitch, length float64) synth.Sound {
	return held{players: 2, vibrato: 0.003, attack: 0.04, release: 0.14, strength: func(n, _ float64) float64 {
		return 1 / n
	}}.play(pitch, length).Muffle(0.15, 900+pitch, 1800+2*pitch, 1500+2*pitch, 1300+pitch, 900+pitch)
}

func violins(pitch, length float64) synth.Sound {
	return held{players: 3, vibrato: 0.004, attack: min(0.3, length/5), release: min(0.5, length/2), strength: func(n, hertz float64) float64 {
		return below(3200, hertz) / n
	}}.play(pitch, length)
}

// choir stresses the frequencies of the vowel in "ah".
func choir(pitch, length float64) synth.Sound {
	return held{players: 3, vibrato: 0.007, attack: min(0.4, length/4), release: 0.6, strength: func(n, hertz float64) float64 {
		formant := func(centre, width float64) float64 { return below(width, math.Abs(hertz-centre)) }
		return (0.3*below(500, hertz) + formant(700, 130) + 0.6*formant(1100, 130) + 0.25*formant(2800, 250)) / math.Sqrt(n)
	}}.play(pitch, length)
}

func organ(pitch, length float64) synth.Sound {
	return held{players: 2, attack: 0.015, release: 0.1, strength: func(n, _ float64) float64 {
		return map[float64]float64{1: 1, 2: 0.7, 3: 0.4, 4: 0.45, 6: 0.2, 8: 0.2}[n]
	}}.play(pitch, length)
}

// lead is a synthesizer with an echo.
func lead(pitch, length float64) synth.Sound {
	tone := held{players: 2, vibrato: 0.006, attack: 0.01, release: 0.08, strength: func(n, _ float64) float64 {
		return math.Sin(math.Pi*n*0.3) / n
	}}.play(pitch, length).Muffle(0.4, 5000, 2200)
	return synth.Mix(tone, tone.After(0.375).Gain(0.22))
}

// below falls from 1 toward 0 as hertz passes a cut-off.
func below(cutoff, hertz float64) float64 { return 1 / (1 + hertz*hertz/(cutoff*cutoff)) }

// A held tone is one that keeps its strength.
type held struct {
	// Several players are each a little out of tune with the rest.
	players                  int
	vibrato, attack, release float64
	// strength is that of the nth harmonic, which has that frequency.
	strength func(n, hertz float64) float64
}

func (h held) play(pitch, length float64) synth.Sound {
	const size = 1024
	cycle := make([]complex128, size)
	for n := 1; float64(n)*pitch < highest && n < size/16; n++ {
		cycle[n] = complex(h.strength(float64(n), float64(n)*pitch), 0)
	}
	synth.Fourier(cycle)

	sound := make(synth.Sound, int((length+h.release)*synth.Rate))
	for i := range h.players {
		// The first player is in tune and the strongest, so that the others never cancel it.
		player := float64(i)
		strength, tuning, phase := 1/(1+min(player, 1)), 1+0.003*player*math.Cos(math.Pi*player)/math.Sqrt(max(player, 1)), 0.37*player
		waver, turn := complex(h.vibrato, 0), cmplx.Rect(1, 2*math.Pi*(5.1+0.45*player)/synth.Rate)
		for j := range sound {
			phase += pitch * (tuning + imag(waver)*min(float64(j)/(0.5*synth.Rate), 1)) / synth.Rate
			waver *= turn
			k := int(phase * size)
			from, to := imag(cycle[k%size]), imag(cycle[(k+1)%size])
			sound[j] += strength * (from + (to-from)*(phase*size-float64(k)))
		}
	}
	return sound.Fade(h.attack, h.release)
}

// Drums.

func kick() synth.Sound {
	return synth.Mix(synth.Tone(synth.Sine, 0.28, 170, 66, 54, 50, 48).Decay(3.5), synth.Noise(0.02).Muffle(0, 2500).Decay(4).Gain(0.3))
}

func snare() synth.Sound {
	return synth.Mix(synth.Noise(0.22).Muffle(0.1, 5500).Thin(700).Decay(4.5), synth.Tone(synth.Sine, 0.12, 230, 175).Decay(4).Gain(0.5))
}

// tom is any drum with a deep shell, from a bongo to a war drum.
func tom(pitch, length float64) synth.Sound {
	return synth.Mix(
		synth.Tone(synth.Sine, length, 1.3*pitch, pitch, pitch, 0.97*pitch).Decay(4),
		synth.Strike(length/2, 1.59*pitch, 1.34, 1.67).Gain(0.3),
		synth.Noise(0.07).Muffle(0, 1600).Decay(5).Gain(0.8),
	)
}

func hat() synth.Sound    { return synth.Noise(0.07).Thin(5000).Thin(5000).Decay(5) }
func shaker() synth.Sound { return synth.Noise(0.1).Thin(3500).Thin(3500).Swell().Decay(3) }
func cymbal() synth.Sound { return synth.Noise(2).Muffle(0.3, 7000, 4500).Thin(3000).Decay(4) }
func anvil() synth.Sound  { return synth.Strike(0.6, hertz(84), 1.5, 2.76, 4.07, 5.4) }
func drip() synth.Sound   { return synth.Tone(synth.Sine, 0.09, 900, 1300, 2300).Decay(4) }
