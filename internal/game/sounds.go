package game

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/sound"
	"github.com/gridcast/gridcast/internal/ui"
)

// eventSounds has the name of each event's sound, and whether it comes from the event's place rather than the player.
var eventSounds = [play.EventKinds]struct {
	name   string
	placed bool
}{
	play.Stepped: {"step", false}, play.Jumped: {"jump", false}, play.Landed: {"land", false},
	play.Fired: {"shot", false}, play.Struck: {"empty", false},
	play.DoorMoved: {"door", true}, play.DoorLocked: {"locked", true}, play.SecretFound: {"push", true},
	play.GotKey: {"key", false}, play.GotHealth: {"pickup", false}, play.GotAmmo: {"pickup", false}, play.GotTreasure: {"treasure", false},
	play.PlayerHurt: {"hurt", false}, play.PlayerDied: {"die", false}, play.Exited: {"exit", false},
	play.EnemyAlerted: {"alert", true}, play.EnemyFired: {"shot", true}, play.EnemyStruck: {"attack", true},
	play.EnemyHurt: {"enemy-hurt", true}, play.EnemyDied: {"enemy-die", true},
}

// sounds plays the sounds and the music of a chain of packs. Each is read in the background, and the last pack's version
// serves until then.
type sounds struct {
	mixer    sound.Mixer
	decoder  sound.Decoder
	complain func(error)

	chain texture.Chain
	clips map[string]*recording
	// tuneName is the music that is wanted, and tune the last that was read.
	tuneName string
	tune     recording
	// A tune takes far longer to decode than a footstep, which must not wait for it.
	loading, tuning chores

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
func (r recording) reread(chain texture.Chain, name string, decoder sound.Decoder) (recording, error) {
	data, err := chain.Sound(name)
	if name == "" || errors.Is(err, fs.ErrNotExist) { // The level's check has told of it.
		return recording{}, nil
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

// use changes the packs, and gets the stock sounds and some others ready.
func (s *sounds) use(chain texture.Chain, more []string) {
	changed := !slices.Equal(chain, s.chain)
	if s.chain = chain; changed {
		s.loading.forget()
		s.readTune()
	}
	old := s.clips
	s.clips = map[string]*recording{}
	for _, name := range slices.Concat(texture.StockSounds(), more) {
		if s.clips[name] != nil {
			continue
		}
		if s.clips[name] = old[name]; changed || old[name] == nil {
			s.read(name, nil)
		}
	}
}

// read brings a sound up to date, and then calls done unless that is nil.
func (s *sounds) read(name string, done func()) {
	kept := cmp.Or(s.clips[name], &recording{})
	s.clips[name] = kept
	chain, last := s.chain, *kept
	s.loading.add(func() func() {
		fresh, err := last.reread(chain, name, s.decoder)
		return func() {
			*kept = fresh
			if s.complain(err); done != nil {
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
	chain, name, last := s.chain, s.tuneName, s.tune
	s.tuning.replace(func() func() {
		fresh, err := last.reread(chain, name, s.decoder)
		return func() {
			if name == s.tuneName && (fresh.checksum != s.tune.checksum || err != nil) {
				s.tune = fresh
				s.mixer.PlayMusic(fresh.clip)
				s.complain(err)
			}
		}
	})
}

// update lets a frame's time pass.
func (s *sounds) update(in *ui.Input, options *settings) {
	s.ringing, s.focused = max(s.ringing-in.Elapsed, 0), in.Focused
	s.mixer.Volume, s.mixer.MusicVolume = options.Volume/100, options.MusicVolume/100
	s.loading.finish(in.Wake)
	s.tuning.finish(in.Wake)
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

func (s *sounds) click() { s.play("menu") }

func (s *sounds) hear(e play.Event) {
	if row := eventSounds[e.Kind]; row.placed {
		s.mixer.PlayAt(s.clip(row.name), e.At)
	} else {
		s.play(row.name)
	}
}

// output returns nil in silence, so that the audio device can rest, and while the window is in the background. A decoder
// may need the device.
func (s *sounds) output() ui.Mixer {
	if !s.focused || s.ringing == 0 && !s.mixer.HasMusic() && !s.tuning.busy() && !s.loading.busy() {
		return nil
	}
	return &s.mixer
}
