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
	// fadeSeconds is how long one tune takes to give way to another.
	fadeSeconds = 1.5
)

// A Mixer plays several clips at once. It implements [ui.Mixer] and never allocates. The zero value is ready, and mute.
type Mixer struct {
	// Volume and MusicVolume run from 0 to 1. The first is that of everything, and the second the music's share of it.
	Volume, MusicVolume float64
	// Ear is where the listener is, and Angle their heading.
	Ear   dda.Vec
	Angle float64

	voices [24]voice
	// tune is fading in or playing, and lastTune fading out.
	tune, lastTune voice

	limiter limiter
	// mixed ends with so many samples that are unsent.
	mixed  [len(block{})]int16
	unsent int
}

type voice struct {
	clip *Clip
	// at is how far into the clip it has got, in pairs of samples.
	at     float64
	source dda.Vec
	placed bool
	// loops is set for a tune, and fade is how far that has come in, from 0 to 1.
	loops bool
	fade  float64
}

// Play starts a clip in both ears. A nil clip is silence.
func (m *Mixer) Play(clip *Clip) { m.start(voice{clip: clip}) }

// PlayAt starts a clip at a place. It follows the listener's moves for as long as it plays.
func (m *Mixer) PlayAt(clip *Clip, source dda.Vec) {
	if source.Sub(m.Ear).Length() < earshot {
		m.start(voice{clip: clip, source: source, placed: true})
	}
}

// PlayMusic fades over to a clip that plays round and round, or to silence for nil. The one that is playing plays on.
func (m *Mixer) PlayMusic(clip *Clip) {
	if clip == m.tune.clip {
		return
	}
	if m.tune.clip != nil && m.tune.fade >= m.lastTune.fade { // Of two that are to go, the louder must do so gently.
		m.lastTune = m.tune
	}
	m.tune = voice{clip: clip, loops: true}
}

// HasMusic reports whether any music can be heard.
func (m *Mixer) HasMusic() bool {
	return m.Volume*m.MusicVolume > 0 && (m.tune.clip != nil || m.lastTune.clip != nil)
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
	if v.loops {
		loudness *= m.MusicVolume * m.MusicVolume * v.fade
	}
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
	for len(samples) > 0 {
		if m.unsent == 0 {
			m.mixBlock()
		}
		sent := copy(samples, m.mixed[len(m.mixed)-m.unsent:])
		samples, m.unsent = samples[sent:], m.unsent-sent
	}
}

func (m *Mixer) mixBlock() {
	const fadeStep = blockPairs / (fadeSeconds * ui.SampleRate)
	m.tune.fade = min(m.tune.fade+fadeStep, 1)
	m.lastTune.fade -= fadeStep
	if m.lastTune.fade <= 0 {
		m.lastTune = voice{}
	}
	var sums block
	m.add(&sums, &m.tune)
	m.add(&sums, &m.lastTune)
	for i := range m.voices {
		m.add(&sums, &m.voices[i])
	}
	m.limiter.pass(&sums, &m.mixed)
	m.unsent = len(m.mixed)
}

// add plays a voice into a block.
func (m *Mixer) add(sums *block, v *voice) {
	if v.clip == nil {
		return
	}
	leftGain, rightGain := m.gains(v)
	samples, pairs, stride := v.clip.samples, len(v.clip.samples)/2, float64(v.clip.rate)/ui.SampleRate
	for i := 0; i < len(sums); i += 2 {
		if v.loops && pairs > 0 && int(v.at) >= pairs {
			v.at = math.Mod(v.at, float64(pairs))
		}
		this := int(v.at)
		next := this + 1
		if next >= pairs {
			if !v.loops || pairs == 0 {
				v.clip = nil
				return
			}
			next = 0
		}
		part := float32(v.at - float64(this))
		left := float32(samples[2*this])*(1-part) + float32(samples[2*next])*part
		right := float32(samples[2*this+1])*(1-part) + float32(samples[2*next+1])*part
		if v.placed {
			left = (left + right) / 2
			right = left
		}
		sums[i] += left * leftGain
		sums[i+1] += right * rightGain
		v.at += stride
	}
}
