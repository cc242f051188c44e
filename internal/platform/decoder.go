//go:build !js

package platform

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"unsafe"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/engine/texture/audio"
	"github.com/gridcast/gridcast/internal/ui"
)

// A Decoder decodes Ogg Vorbis and MP3 files for the window that has it in its [Options].
type Decoder struct{ jobs chan func(*sdlMixer) }

// NewDecoder returns a decoder, which may be given work before its window opens.
func NewDecoder() Decoder { return Decoder{make(chan func(*sdlMixer))} }

// Decode returns the sound of a file, as a [ui.Mixer] gives it.
//
// SDL_mixer works only with an audio device, so this waits until the window has one, which may be for ever. Call it from a
// goroutine that nothing waits for.
func (d Decoder) Decode(data []byte) (samples []int16, err error) {
	if _, err := audio.Length(data); err != nil { // SDL_mixer would try other formats, and crashes on some.
		return nil, err
	}
	done := make(chan struct{})
	d.jobs <- func(m *sdlMixer) {
		defer close(done)
		samples, err = m.decode(data)
	}
	<-done
	return samples, err
}

// An sdlMixer is SDL_mixer. It holds a silent device of its own, so it is open only while there is work for it.
type sdlMixer struct{ open bool }

func (m *sdlMixer) start() (err error) {
	if !m.open {
		err = mix.OpenAudioDevice(ui.SampleRate, sdl.AUDIO_S16SYS, 2, 4096, "", 0)
		m.open = err == nil
	}
	return err
}

func (m *sdlMixer) decode(data []byte) ([]int16, error) {
	if err := m.start(); err != nil {
		return nil, fmt.Errorf("the decoder did not start: %w", err)
	}
	if data[0] == 0xff { // The bundled SDL_mixer knows most kinds of MP3 only by their tag, so give it an empty one.
		data = slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x00\x0a"), make([]byte, 10), data)
	}
	var pinner runtime.Pinner
	pinner.Pin(&data[0])
	defer pinner.Unpin()
	source, err := sdl.RWFromMem(data)
	if err != nil {
		return nil, err
	}
	chunk, _ := mix.LoadWAVRW(source, true)
	if chunk == nil {
		return nil, errors.New("the sound in it is damaged")
	}
	defer chunk.Free()
	// This is C's Mix_Chunk, whose fields the bindings keep to themselves.
	sound := (*struct {
		_       int32
		samples *int16
		bytes   uint32
	})(unsafe.Pointer(chunk))
	return slices.Clone(unsafe.Slice(sound.samples, sound.bytes/2)), nil
}

func (m *sdlMixer) rest() {
	if changed(&m.open, false) {
		mix.CloseAudio()
	}
}
