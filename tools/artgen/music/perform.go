package music

import (
	"math"
	"math/rand/v2"

	"github.com/gridcast/gridcast/tools/artgen/synth"
)

// loudness is the root mean square of every tune, which is 18 dB below the most that a file holds.
const loudness = 0.125

func (t Tune) barLength() int { return synth.Rate * 60 * t.beats / t.tempo }

// Loop plays the tune once. What still rings at its end is heard at its start, so it repeats without a seam.
func (t Tune) Loop() synth.Sound {
	bars := 0
	for _, s := range t.sections {
		bars += s.bars()
	}
	loop, start := make(synth.Sound, bars*t.barLength()), 0
	touch := rand.New(rand.NewPCG(uint64(t.tempo), uint64(bars)))
	for _, s := range t.sections {
		for _, p := range s.parts {
			played := map[[2]int]synth.Sound{}
			for _, n := range s.notes(p, t.barLength()) {
				same := [2]int{n.pitch, n.end - n.start}
				if played[same] == nil {
					played[same] = p.play(n)
				}
				addRound(loop, start+n.start, played[same], t.stress(n)*(0.92+0.16*touch.Float64()))
			}
		}
		start += s.bars() * t.barLength()
	}
	addRound(loop, 0, reverberation(loop, t.hall), 0.42)

	// The tanh rounds off the few peaks that would clip.
	const ceiling = 0.8
	return loop.Gain(loudness / rms(loop) / ceiling).Drive(1).Gain(ceiling)
}

// play makes a note whose loudest moment has the part's level, whatever the instrument and the pitch.
func (p part) play(n note) synth.Sound {
	const moment = synth.Rate / 8
	sound, loudest := p.instrument(hertz(n.pitch), float64(n.end-n.start)/synth.Rate), 0.0
	for i := 0; i < len(sound); i += moment / 4 {
		heard := sound[i:min(i+moment, len(sound))]
		loudest = max(loudest, rms(heard)*math.Sqrt(float64(len(heard))/moment))
	}
	return sound.Gain(math.Pow(10, p.decibels/20) / loudest)
}

// stress is how hard a note is played: most at the start of a bar.
func (t Tune) stress(n note) float64 {
	switch {
	case n.text == "o":
		return 0.45
	case n.start%t.barLength() == 0:
		return 1
	}
	return 0.87
}

// addRound mixes a sound into a loop, going on from its start when it reaches the end.
func addRound(loop synth.Sound, start int, sound synth.Sound, gain float64) {
	for len(sound) > 0 {
		rest := loop[start:min(start+len(sound), len(loop))]
		for i := range rest {
			rest[i] += gain * sound[i]
		}
		start, sound = 0, sound[len(rest):]
	}
}

// reverberation returns what a hall gives back: eight echoes that each feed all the others, and lose treble as they go.
func reverberation(dry synth.Sound, seconds float64) synth.Sound {
	type echo struct {
		delayed    []float64
		kept, dull float64
	}
	var echoes []echo
	for _, delay := range []int{601, 773, 947, 1129, 1361, 1579, 1831, 2141} {
		echoes = append(echoes, echo{delayed: make([]float64, delay), kept: math.Pow(1e-3, float64(delay)/synth.Rate/seconds)})
	}
	in := dry.Thin(220) // Bass that rings is mud.
	wet := make(synth.Sound, len(dry)+int(seconds*1.5*synth.Rate))
	for i := range wet {
		sum, fed := 0.0, 0.0
		if i < len(in) {
			fed = in[i]
		}
		for j := range echoes {
			e := &echoes[j]
			e.dull += 0.7 * (e.kept*e.delayed[i%len(e.delayed)] - e.dull)
			sum += e.dull
			wet[i] += e.dull * float64(j%2*2-1) / 4
		}
		for _, e := range echoes {
			e.delayed[i%len(e.delayed)] = fed + e.dull - sum*2/float64(len(echoes))
		}
	}
	return wet
}

func rms(s synth.Sound) float64 {
	sum := 0.0
	for _, sample := range s {
		sum += sample * sample
	}
	return math.Sqrt(sum / float64(len(s)))
}
