package game

import (
	"errors"
	"fmt"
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

// sounds plays the sounds of a chain of packs. It reads them in the background, and keeps the last ones until then.
type sounds struct {
	mixer    sound.Mixer
	decoder  sound.Decoder
	complain func(error)

	chain   texture.Chain
	clips   map[string]*sound.Clip
	loading chores
	// ringing is how long until the last sound has died away.
	ringing time.Duration
}

func (s *sounds) use(chain texture.Chain) {
	if slices.Equal(chain, s.chain) {
		return
	}
	s.chain = chain
	s.loading.replace(func() func() {
		clips, trouble := loadSounds(chain, s.decoder)
		return func() {
			s.clips = clips
			s.complain(trouble)
		}
	})
}

// loadSounds takes each sound from the first pack in which it can be read. Its error tells of the files that could not.
func loadSounds(chain texture.Chain, decoder sound.Decoder) (clips map[string]*sound.Clip, trouble error) {
	clips = map[string]*sound.Clip{}
	for _, name := range texture.StockSounds() {
		for i := 0; i < len(chain) && clips[name] == nil; i++ {
			data, err := chain[i : i+1].Sound(name)
			if err == nil {
				clips[name], err = sound.Decode(data, decoder)
			}
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				trouble = errors.Join(trouble, fmt.Errorf("%s: %s.wav: %w", chain[i].Name, name, err))
			}
		}
	}
	return clips, trouble
}

// update lets a frame's time pass.
func (s *sounds) update(in *ui.Input, options *settings) {
	s.ringing = max(s.ringing-in.Elapsed, 0)
	s.mixer.Volume, s.mixer.MusicVolume = options.Volume/100, options.MusicVolume/100
	s.loading.finish(in.Wake)
}

func (s *sounds) clip(name string) *sound.Clip {
	clip := s.clips[name]
	if clip != nil {
		s.ringing = max(s.ringing, clip.Length()+time.Second/2)
	}
	return clip
}

func (s *sounds) click() { s.mixer.Play(s.clip("menu")) }

func (s *sounds) hear(e play.Event) {
	if row := eventSounds[e.Kind]; row.placed {
		s.mixer.PlayAt(s.clip(row.name), e.At)
	} else {
		s.mixer.Play(s.clip(row.name))
	}
}

// output returns nil in silence, so that the audio device can rest.
func (s *sounds) output() ui.Mixer {
	if s.ringing == 0 {
		return nil
	}
	return &s.mixer
}
