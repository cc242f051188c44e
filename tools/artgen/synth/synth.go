// Package synth makes sound effects from oscillators, noise, filters and envelopes, and writes them as WAV files.
package synth

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
)

// Rate is the samples in a second.
const Rate = 22050

// A Sound is samples. Its methods return new sounds. Times are in seconds and pitches in hertz.
type Sound []float64

// A Wave gives one cycle of a tone, as phase goes from 0 to 1.
type Wave func(phase float64) float64

// Sine is a pure wave.
func Sine(phase float64) float64 { return math.Sin(2 * math.Pi * phase) }

// Saw is a buzzing wave.
func Saw(phase float64) float64 { return 2*phase - 1 }

// Square is a hollow wave, with its corners rounded.
func Square(phase float64) float64 { return math.Tanh(4 * Sine(phase)) }

// Tone is a wave that glides through some pitches.
func Tone(wave Wave, length float64, pitches ...float64) Sound {
	phase := 0.0
	return silence(length).each(func(_, _, progress float64) float64 {
		_, phase = math.Modf(phase + glide(pitches, progress)/Rate)
		return wave(phase)
	})
}

// Noise is a hiss.
func Noise(length float64) Sound {
	random := rand.New(rand.NewPCG(1, uint64(length*Rate)))
	return silence(length).each(func(_, _, _ float64) float64 { return 2*random.Float64() - 1 })
}

// Strike is something hit, that rings at a pitch and at the given multiples of it. The higher ones die first.
func Strike(length, pitch float64, overtones ...float64) Sound {
	ring := Tone(Sine, length, pitch).Decay(4)
	for _, multiple := range overtones {
		ring = Mix(ring, Tone(Sine, length, pitch*multiple).Decay(4+multiple).Gain(1/math.Sqrt(multiple)))
	}
	return ring
}

// Tune plays notes a step apart. They are given in semitones above a root pitch.
func Tune(note func(pitch float64) Sound, step, root float64, semitones ...float64) Sound {
	var tune Sound
	for i, semitone := range semitones {
		tune = Mix(tune, note(root*math.Exp2(semitone/12)).After(step*float64(i)))
	}
	return tune
}

// Mix plays sounds together.
func Mix(sounds ...Sound) Sound {
	var mix Sound
	for _, s := range sounds {
		mix = append(mix, make(Sound, max(len(s)-len(mix), 0))...)
		for i, sample := range s {
			mix[i] += sample
		}
	}
	return mix
}

// After delays the sound.
func (s Sound) After(delay float64) Sound { return slices.Concat(silence(delay), s) }

// Gain makes the sound so many times as strong.
func (s Sound) Gain(by float64) Sound {
	return s.each(func(sample, _, _ float64) float64 { return by * sample })
}

// Decay starts at once and dies away, the sooner the greater the steepness.
func (s Sound) Decay(steepness float64) Sound {
	const onset = 0.002
	return s.each(func(sample, time, progress float64) float64 {
		return sample * min(time/onset, 1) * math.Exp(-steepness*progress) * (1 - progress)
	})
}

// Swell rises from silence and falls back to it.
func (s Sound) Swell() Sound {
	return s.each(func(sample, _, progress float64) float64 { return sample * math.Sin(math.Pi*math.Sqrt(progress)) })
}

// Fade rises from silence over some seconds at the start, and falls to it over some at the end.
func (s Sound) Fade(in, out float64) Sound {
	length := float64(len(s)) / Rate
	return s.each(func(sample, time, _ float64) float64 { return sample * min(time/in, 1) * min((length-time)/out, 1) })
}

// Flutter shakes the loudness so many times a second, for growls and rattles.
func (s Sound) Flutter(rate float64) Sound {
	return s.each(func(sample, time, _ float64) float64 { return sample * (0.6 + 0.4*Square(rate*time)) })
}

// Drive distorts the sound, to make it harsh and full.
func (s Sound) Drive(by float64) Sound {
	return s.each(func(sample, _, _ float64) float64 { return math.Tanh(by * sample) })
}

// Muffle removes what is above a cut-off, which glides through some pitches. Resonance, from 0 to 1, stresses the
// cut-off itself, as a throat does.
func (s Sound) Muffle(resonance float64, cutoffs ...float64) Sound {
	var low, band float64
	return s.each(func(sample, _, progress float64) float64 {
		// A state-variable filter, stepped twice a sample to keep it stable at high cut-offs.
		step := 2 * math.Sin(math.Pi*glide(cutoffs, progress)/(2*Rate))
		for range 2 {
			low += step * band
			band += step * (sample - low - 1.4*(1-resonance)*band)
		}
		return low
	})
}

// Thin weakens what is below a cut-off.
func (s Sound) Thin(cutoff float64) Sound {
	low, step := 0.0, 1-math.Exp(-2*math.Pi*cutoff/Rate)
	return s.each(func(sample, _, _ float64) float64 {
		low += step * (sample - low)
		return sample - low
	})
}

// Echo adds the slap of a stone room.
func (s Sound) Echo(strength float64) Sound {
	dull := s.Muffle(0, 1800)
	return Mix(s, dull.After(0.047).Gain(strength), dull.After(0.083).Gain(0.6*strength), dull.After(0.131).Gain(0.3*strength))
}

// Level scales the sound so that its loudest sample is peak, where 1 is as loud as a file can hold.
func (s Sound) Level(peak float64) Sound { return s.Gain(peak / max(slices.Max(s), -slices.Min(s))) }

// WAV returns the sound as a 16-bit mono file.
func (s Sound) WAV() []byte {
	const bytesPerSample, pcm, mono = 2, 1, 1
	samples := make([]int16, len(s))
	for i, sample := range s {
		samples[i] = coarse(sample)
	}
	size := uint32(bytesPerSample * len(s))
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVE"),
		[]byte("fmt "), uint32(16), []uint16{pcm, mono}, []uint32{Rate, bytesPerSample * Rate}, []uint16{bytesPerSample, 16},
		[]byte("data"), size, samples,
	} {
		_ = binary.Write(&file, binary.LittleEndian, field) // Writing these types to memory cannot fail.
	}
	return file.Bytes()
}

// coarse rounds a sample to five significant bits, as a telephone does. The error is 35 dB below the sound, and the files
// then compress to half their size, in the repository and in an exported game.
func coarse(sample float64) int16 {
	_, exponent := math.Frexp(sample)
	step := math.Ldexp(1, max(exponent-5, -10))
	return int16(min(max(math.Round(sample/step)*step*(1<<15), math.MinInt16), math.MaxInt16))
}

func silence(length float64) Sound { return make(Sound, int(length*Rate)) }

// each maps the samples in order. Progress runs from 0 to 1 over the sound.
func (s Sound) each(f func(sample, time, progress float64) float64) Sound {
	out := make(Sound, len(s))
	for i, sample := range s {
		out[i] = f(sample, float64(i)/Rate, float64(i)/float64(len(s)))
	}
	return out
}

// glide returns the pitch part of the way through evenly spaced ones.
func glide(pitches []float64, progress float64) float64 {
	i, t := math.Modf(progress * float64(len(pitches)-1))
	from, to := pitches[int(i)], pitches[min(int(i)+1, len(pitches)-1)]
	return from * math.Pow(to/from, t)
}
