package sound

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/internal/ui"
)

const (
	// halfLoudness is the distance at which a sound is half as loud, and earshot that at which it is gone.
	halfLoudness = 4 * dda.TileSize
	earshot      = 24 * dda.TileSize
	// widestPan keeps a little of every sound in both ears.
	widestPan = 0.85
)

// A Mixer plays several clips at once. It implements [ui.Mixer] and never allocates. The zero value is ready, and mute.
type Mixer struct {
	// Volume runs from 0 to 1.
	Volume float64
	// Ear is where the listener is, and Angle their heading.
	Ear   dda.Vec
	Angle float64

	voices [24]voice
}

type voice struct {
	clip *Clip
	// at is how far into the clip it has got, in the clip's samples.
	at     float64
	source dda.Vec
	placed bool
}

// Play starts a clip in both ears. A nil clip is silence.
func (m *Mixer) Play(clip *Clip) { m.start(voice{clip: clip}) }

// PlayAt starts a clip at a place. It follows the listener's moves for as long as it plays.
func (m *Mixer) PlayAt(clip *Clip, source dda.Vec) {
	if source.Sub(m.Ear).Length() < earshot {
		m.start(voice{clip: clip, source: source, placed: true})
	}
}

// start takes a free voice, or else the one that has played the longest.
func (m *Mixer) start(v voice) {
	if v.clip == nil {
		return
	}
	oldest := &m.voices[0]
	for i := range m.voices {
		if other := &m.voices[i]; other.clip == nil {
			oldest = other
			break
		} else if other.at > oldest.at {
			oldest = other
		}
	}
	*oldest = v
}

// gains returns how loud a voice is in each ear.
func (m *Mixer) gains(v *voice) (left, right float32) {
	loudness, pan := m.Volume*m.Volume, 0.0 // Squared, because ears hear ratios.
	if v.placed {
		to := v.source.Sub(m.Ear)
		distance := to.Length()
		loudness *= max(1-distance/earshot, 0) / (1 + distance/halfLoudness)
		pan = widestPan * dda.Heading(m.Angle).Cross(to) / max(distance, dda.TileSize)
	}
	return float32(loudness * math.Sqrt((1-pan)/2)), float32(loudness * math.Sqrt((1+pan)/2))
}

// Mix implements [ui.Mixer].
func (m *Mixer) Mix(samples []int16) {
	var sums [512]float32
	for len(samples) >= 2 {
		part := sums[:min(len(sums), len(samples)&^1)]
		clear(part)
		for i := range m.voices {
			if v := &m.voices[i]; v.clip != nil {
				left, right := m.gains(v)
				v.addTo(part, left, right)
			}
		}
		for i, sum := range part {
			samples[i] = int16(min(max(sum, -1), 1) * math.MaxInt16)
		}
		samples = samples[len(part):]
	}
}

func (v *voice) addTo(sums []float32, left, right float32) {
	samples, stride := v.clip.samples, float64(v.clip.rate)/ui.SampleRate
	for i := 0; i < len(sums); i += 2 {
		whole := int(v.at)
		if whole+1 >= len(samples) {
			v.clip = nil
			return
		}
		sample := samples[whole] + (samples[whole+1]-samples[whole])*float32(v.at-float64(whole))
		sums[i] += sample * left
		sums[i+1] += sample * right
		v.at += stride
	}
}
