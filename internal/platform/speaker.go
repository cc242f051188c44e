//go:build !js

package platform

import (
	"runtime"
	"sync"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/internal/ui"
)

const (
	bytesPerPair = 4
	// deviceCheck is how often the speaker sees whether its device has gone, or one has come.
	deviceCheck = time.Second
)

// A speaker queues an app's sound. All that can be slow is done by its goroutine, [speaker.run], which starts when there
// is first something to play.
type speaker struct {
	mutex   sync.Mutex
	device  sdl.AudioDeviceID // 0 while there is none.
	playing bool

	decoder       Decoder
	samples       []int16
	quit, stopped chan struct{}
}

// play tops up the queue from mixer, or pauses if that is nil. It reports whether there is sound to keep up with.
func (s *speaker) play(mixer ui.Mixer, frameTime time.Duration) bool {
	if mixer != nil && s.quit == nil {
		s.samples, s.quit, s.stopped = make([]int16, 2*pairsIn(maxAudioLead)), make(chan struct{}), make(chan struct{})
		go s.run()
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.device == 0 {
		return false
	}
	if changed(&s.playing, mixer != nil) {
		sdl.ClearQueuedAudio(s.device)
		sdl.PauseAudioDevice(s.device, !s.playing)
	}
	if lacking := pairsToQueue(frameTime) - int(sdl.GetQueuedAudioSize(s.device))/bytesPerPair; s.playing && lacking > 0 {
		mixer.Mix(s.samples[:2*lacking])
		_ = sdl.QueueAudio(s.device, unsafe.Slice((*byte)(unsafe.Pointer(&s.samples[0])), lacking*bytesPerPair))
	}
	return s.playing
}

// stop closes the device.
func (s *speaker) stop() {
	if s.quit != nil {
		close(s.quit)
		<-s.stopped
	}
}

// run keeps a device open for as long as there is one, and meanwhile serves the decoder.
func (s *speaker) run() {
	runtime.LockOSThread() // Windows ties its audio to the thread that started it.
	defer close(s.stopped)
	hushAudioDriver()
	check := time.NewTicker(deviceCheck)
	defer check.Stop()
	for s.serve(check.C) {
	}
}

// serve starts SDL's audio afresh, as a sound server that has restarted needs, and uses it until the device goes. It
// reports whether to try again.
func (s *speaker) serve(check <-chan time.Time) (again bool) {
	var (
		device sdl.AudioDeviceID
		jobs   chan func(*sdlMixer)
		m      sdlMixer
	)
	if sdl.InitSubSystem(sdl.INIT_AUDIO) == nil {
		defer sdl.QuitSubSystem(sdl.INIT_AUDIO)
		spec := sdl.AudioSpec{Freq: ui.SampleRate, Format: sdl.AUDIO_S16SYS, Channels: 2, Samples: 512}
		device, _ = sdl.OpenAudioDevice("", false, &spec, nil, 0)
	}
	if device != 0 {
		jobs = s.decoder.jobs
		s.use(device)
		defer s.use(0)
		defer m.rest()
	}
	for {
		select {
		case job := <-jobs:
			if m.start() == nil {
				job(&m)
				continue
			}
			s.use(0) // Some drivers have only one device, which the decoder must borrow.
			sdl.CloseAudioDevice(device)
			job(&m)
			return true
		case <-check:
			if m.rest(); device == 0 || sdl.GetAudioDeviceStatus(device) == sdl.AUDIO_STOPPED {
				return true
			}
		case <-s.quit:
			return false
		}
	}
}

func (s *speaker) use(device sdl.AudioDeviceID) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.device, s.playing = device, false
}
