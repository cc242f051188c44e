package editor

import (
	"fmt"
	"time"

	"github.com/gridcast/gridcast/internal/sound"
	"github.com/gridcast/gridcast/internal/ui"
)

// A soundPreview plays the one sound that the user has asked to hear.
type soundPreview struct {
	mixer *sound.Mixer
	// read gets the sound, unless it is nil since that has come. It then plays until the time ends.
	read chan func() (*sound.Clip, error)
	ends time.Duration
}

// listen starts a sound, or stops it if it is playing.
func (e *Editor) listen(name string) {
	p, scene := &e.soundPreview, e.scene
	p.read, p.mixer = nil, nil
	if e.pictures.Playing == name {
		e.pictures.Playing = ""
		return
	}
	read, decoder := make(chan func() (*sound.Clip, error), 1), e.decoder
	e.pictures.Playing = name
	p.read = read
	p.mixer = &sound.Mixer{Volume: 1}
	go func() { // Nothing waits for it, since without an audio device a decoder never returns.
		var clip *sound.Clip
		data, err := scene.Sound(name)
		if err == nil {
			clip, err = sound.Decode(data, decoder)
		}
		read <- func() (*sound.Clip, error) { return clip, err }
	}()
}

// playSound adds the sound to a frame's output.
func (e *Editor) playSound(out *ui.Output, now time.Duration) {
	p := &e.soundPreview
	if p.mixer == nil {
		return
	}
	select {
	case result := <-p.read:
		clip, err := result()
		p.read, p.ends = nil, now
		if err != nil {
			e.warn(fmt.Errorf("%s cannot be played: %w", e.pictures.Playing, err))
		} else {
			p.mixer.Play(clip)
			p.ends += clip.Length() + time.Second/5
		}
	default:
	}
	out.Audio, out.Sleep = p.mixer, 0
	if p.read == nil && now >= p.ends || e.playtest != nil {
		e.listen(e.pictures.Playing)
	}
}
