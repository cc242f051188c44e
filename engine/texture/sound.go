package texture

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/gridcast/gridcast/engine/texture/audio"
)

// HasSound reports whether the pack has a sound of that name.
func (p *Pack) HasSound(name string) bool { return p.sounds[key(name)] != nil }

// Sounds returns the names of the pack's sounds and tunes, in alphabetical order.
func (p *Pack) Sounds() []string { return slices.Sorted(maps.Keys(p.sounds)) }

// Sound returns the first WAV, Ogg Vorbis or MP3 file with that name, unless it is plain that it cannot be played.
// If there is none, the error is [fs.ErrNotExist].
func (c Chain) Sound(name string) ([]byte, error) {
	f, err := c.soundFile(name)
	if err != nil {
		return nil, err
	}
	return f.sound()
}

// CheckSound returns the error that [Chain.Sound] would. It does not read a good file twice.
func (c Chain) CheckSound(name string) error {
	f, err := c.soundFile(name)
	if err == nil && !f.playable.Load() {
		_, err = f.sound()
	}
	return err
}

func (c Chain) soundFile(name string) (*packFile, error) {
	if w, ok := c.unsupportedSound(name); ok {
		return nil, errors.New(w.String())
	}
	for _, p := range c {
		if f := p.sounds[key(name)]; f != nil {
			return f, nil
		}
	}
	return nil, fmt.Errorf("sound %q: %w", name, fs.ErrNotExist)
}

func (f *packFile) sound() ([]byte, error) {
	data, err := f.bytes(MaxSoundBytes)
	if err == nil {
		_, err = audio.Length(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.label, err)
	}
	f.playable.Store(true)
	return data, nil
}
