package game

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/sound"
	"github.com/gridcast/gridcast/internal/ui"
)

// sounds plays the sounds and the music of a scene. Each is read in the background, and the last scene's version
// serves until then.
type sounds struct {
	mixer    sound.Mixer
	decoder  sound.Decoder
	complain func(error)

	scene *assets.Scene
	clips map[string]*recording
	// tuneName is the music that is wanted, and tune the last that was read. Only loadingMusic's work touches the latter.
	tuneName string
	tune     recording
	// A tune takes far longer to decode than a footstep, which must not wait for it.
	loading, loadingMusic workQueue

	// ringing is how long until the last sound has died away.
	ringing time.Duration
	focused bool
}

// A recording is a file that has been read. Its clip is nil if it is missing or damaged.
type recording struct {
	clip     *sound.Clip
	checksum uint32
}

// reread returns what a name now stands for, and decodes nothing if that is the same file as before.
func (r recording) reread(scene *assets.Scene, name string, decoder sound.Decoder) (recording, error) {
	if name == "" {
		return recording{}, nil
	}
	data, err := scene.Sound(name)
	if errors.Is(err, fs.ErrNotExist) {
		if err = nil; !slices.Contains(texture.StockSounds(), name) {
			err = fmt.Errorf("there is no sound %q", name)
		}
		return recording{}, err
	}
	if err != nil {
		return recording{}, err
	}
	if checksum := crc32.ChecksumIEEE(data); checksum != r.checksum {
		r.checksum = checksum
		if r.clip, err = sound.Decode(data, decoder); err != nil {
			return r, fmt.Errorf("the sound %q cannot be played: %w", name, err)
		}
	}
	return r, nil
}

// use goes over to another scene, and gets ready the stock sounds and those that its level names.
func (s *sounds) use(scene *assets.Scene) {
	s.scene = scene
	s.loading.forget()
	s.readTune()
	old, tunes := s.clips, map[string]bool{}
	for m := range scene.Level.Mentions() {
		tunes[m.Name] = tunes[m.Name] || m.Refers == level.ToMusic
	}
	s.clips = map[string]*recording{}
	for _, name := range slices.Concat(texture.StockSounds(), scene.Level.Sounds()) {
		if s.clips[name] == nil && !tunes[name] {
			s.clips[name] = old[name]
			s.read(name, nil)
		}
	}
}

// read brings a sound up to date, and then calls done unless that is nil.
func (s *sounds) read(name string, done func()) {
	kept := cmp.Or(s.clips[name], &recording{})
	s.clips[name] = kept
	scene, last := s.scene, *kept
	s.loading.add(func() func() {
		fresh, err := last.reread(scene, name, s.decoder)
		return func() {
			*kept = fresh
			s.complain(err)
			if done != nil {
				done()
			}
		}
	})
}

// playMusic fades over to a tune, or to silence for "".
func (s *sounds) playMusic(name string) {
	if name != s.tuneName {
		s.tuneName = name
		s.readTune()
	}
}

func (s *sounds) readTune() {
	scene, name := s.scene, s.tuneName
	s.loadingMusic.replace(func() func() {
		fresh, err := s.tune.reread(scene, name, s.decoder)
		s.tune = fresh
		return func() {
			if name == s.tuneName {
				s.mixer.PlayMusic(fresh.clip)
				s.complain(err)
			}
		}
	})
}

// update lets a frame's time pass.
func (s *sounds) update(in *ui.Input, options *profile.Settings) {
	s.ringing, s.focused = max(s.ringing-in.Elapsed, 0), in.Focused
	s.mixer.Volume, s.mixer.MusicVolume = options.Volume/100, options.MusicVolume/100
	s.loading.finish(in.Wake)
	s.loadingMusic.finish(in.Wake)
}

// clip returns a sound that is about to be played, or nil. One that nobody foresaw is played when it has been read.
func (s *sounds) clip(name string) *sound.Clip {
	kept := s.clips[name]
	if kept == nil && name != "" && s.clips != nil {
		s.read(name, func() { s.play(name) })
	}
	if kept == nil || kept.clip == nil {
		return nil
	}
	s.ringing = max(s.ringing, kept.clip.Length()+time.Second/2)
	return kept.clip
}

func (s *sounds) play(name string) { s.mixer.Play(s.clip(name)) }

func (s *sounds) hear(e play.Event) {
	if e.Kind.IsPlaced() {
		s.mixer.PlayAt(s.clip(e.Sound), e.At)
	} else {
		s.play(e.Sound)
	}
}

// output returns nil in silence, so that the audio device can rest, and while the window is in the background. A decoder
// may need the device.
func (s *sounds) output() ui.Mixer {
	if !s.focused || s.ringing == 0 && !s.mixer.HasMusic() && !s.loadingMusic.busy() && !s.loading.busy() {
		return nil
	}
	return &s.mixer
}
