package platform

import (
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/internal/ui"
)

const (
	// audioLead is how much sound is kept queued: enough to outlast a late frame, and too little to hear as a delay.
	// When frames are slow it grows, up to maxAudioLead.
	audioLead    = 50 * time.Millisecond
	maxAudioLead = 250 * time.Millisecond

	bytesPerPair = 4
)

// A speaker queues an app's sound. It opens the device when there is first something to play.
type speaker struct {
	device          sdl.AudioDeviceID // 0 if there is none.
	opened, playing bool
	samples         []int16
}

// play tops up the queue from mixer, or pauses if that is nil.
func (s *speaker) play(mixer ui.Mixer, frameTime time.Duration) {
	if mixer != nil && !s.opened {
		s.open()
	}
	if s.device == 0 {
		return
	}
	if changed(&s.playing, mixer != nil) {
		sdl.ClearQueuedAudio(s.device)
		sdl.PauseAudioDevice(s.device, !s.playing)
	}
	if !s.playing {
		return
	}
	lead := min(max(2*frameTime, audioLead), maxAudioLead)
	if lacking := pairsIn(lead) - int(sdl.GetQueuedAudioSize(s.device))/bytesPerPair; lacking > 0 {
		mixer.Mix(s.samples[:2*lacking])
		_ = sdl.QueueAudio(s.device, unsafe.Slice((*byte)(unsafe.Pointer(&s.samples[0])), lacking*bytesPerPair))
	}
}

// open leaves the speaker silent if anything fails.
func (s *speaker) open() {
	s.opened = true
	hushAudioDriver()
	if sdl.InitSubSystem(sdl.INIT_AUDIO) != nil {
		return
	}
	spec := sdl.AudioSpec{Freq: ui.SampleRate, Format: sdl.AUDIO_S16SYS, Channels: 2, Samples: 512}
	s.device, _ = sdl.OpenAudioDevice("", false, &spec, nil, 0)
	s.samples = make([]int16, 2*pairsIn(maxAudioLead))
}

func pairsIn(d time.Duration) int { return int(d * ui.SampleRate / time.Second) }
