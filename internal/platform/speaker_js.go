package platform

import (
	"errors"
	"math"
	"syscall/js"
	"time"

	"github.com/gridcast/gridcast/engine/texture/audio"
	"github.com/gridcast/gridcast/internal/ui"
)

// A speaker plays an app's sound as short buffers, each set to start where the one before ends.
type speaker struct {
	context js.Value
	// queued is where the sound so far ends, in pairs by the context's clock.
	queued  int
	samples []int16
	channel []float32
}

// start must be called when the user has acted, before which a page is kept silent.
func (s *speaker) start() {
	if s.context.IsUndefined() {
		_ = try(func() { s.context = browser.Get("AudioContext").New(map[string]any{"sampleRate": ui.SampleRate}) })
		s.samples, s.channel = make([]int16, 2*pairsIn(maxAudioLead)), make([]float32, pairsIn(maxAudioLead))
	}
	if s.context.Truthy() && !s.running() {
		request(s.context, "resume")
	}
}

func (s *speaker) running() bool {
	return s.context.Truthy() && s.context.Get("state").String() == "running"
}

// play tops up the queue from mixer, unless that is nil.
func (s *speaker) play(mixer ui.Mixer, frameTime time.Duration) {
	if mixer == nil || !s.running() {
		return
	}
	// The clock moves in jumps, and what is set to start before the next of them is cut short.
	soonest := int(s.context.Get("currentTime").Float()*ui.SampleRate) + pairsIn(20*time.Millisecond)
	s.queued = max(s.queued, soonest)
	pairs := soonest + pairsToQueue(frameTime) - s.queued
	if pairs <= 0 {
		return
	}
	mixer.Mix(s.samples[:2*pairs])
	buffer := s.context.Call("createBuffer", 2, pairs, ui.SampleRate)
	for side := range 2 {
		for i := range pairs {
			s.channel[i] = float32(s.samples[2*i+side]) / (1 << 15)
		}
		js.CopyBytesToJS(channelBytes(buffer, side), bytesOf(s.channel[:pairs]))
	}
	source := s.context.Call("createBufferSource")
	source.Set("buffer", buffer)
	source.Call("connect", s.context.Get("destination"))
	source.Call("start", float64(s.queued)/ui.SampleRate)
	s.queued += pairs
}

// channelBytes returns a Uint8Array over one channel of an AudioBuffer.
func channelBytes(buffer js.Value, channel int) js.Value {
	floats := buffer.Call("getChannelData", channel)
	return browser.Get("Uint8Array").New(floats.Get("buffer"), floats.Get("byteOffset"), floats.Get("byteLength"))
}

// A Decoder has the browser decode Ogg Vorbis and MP3 files.
type Decoder struct{}

// NewDecoder returns a decoder.
func NewDecoder() Decoder { return Decoder{} }

// Decode returns the sound of a file, as a [ui.Mixer] gives it. It waits for the browser.
func (Decoder) Decode(data []byte) ([]int16, error) {
	if _, err := audio.Length(data); err != nil {
		return nil, err
	}
	var promise js.Value
	if err := try(func() {
		promise = browser.Get("OfflineAudioContext").New(2, 1, ui.SampleRate).Call("decodeAudioData", arrayOf(data).Get("buffer"))
	}); err != nil {
		return nil, err
	}
	buffer, decoded := await(promise)
	if !decoded {
		return nil, errors.New("this browser cannot play it")
	}
	channel := make([]float32, buffer.Get("length").Int())
	samples := make([]int16, 2*len(channel))
	for side := range 2 {
		js.CopyBytesToGo(bytesOf(channel), channelBytes(buffer, min(side, buffer.Get("numberOfChannels").Int()-1)))
		for i, sample := range channel {
			samples[2*i+side] = int16(min(max(int32(sample*math.MaxInt16), math.MinInt16), math.MaxInt16))
		}
	}
	return samples, nil
}
