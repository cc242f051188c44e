package game

import (
	"cmp"
	"io"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/sound"
	"github.com/gridcast/gridcast/internal/storage"
)

// Options say which game to open, and how.
type Options struct {
	// Game is the one to play. Nil is the stock game.
	Game *level.Game
	// Level, unless it is empty, is played at once, in its own game if it has one; see [assets.Locate].
	Level string
	// Extras, if it is set, lists more levels to offer beside those of Game.
	Extras func() []Extra
	Hooks  Hooks
	Flags
	Host
}

// Flags are what a command line can choose. Each zero value leaves the matter to the saved settings, and none is saved.
type Flags struct {
	Pack       string
	Resolution *profile.Resolution
	FOV        float64
	Lens       dda.Lens
	Fullscreen bool
}

func (f *Flags) applyTo(s *profile.Settings) {
	s.FOV, s.Fullscreen = cmp.Or(f.FOV, s.FOV), s.Fullscreen || f.Fullscreen
	if f.Resolution != nil {
		s.Resolution = *f.Resolution
	}
}

// An Extra is a level that belongs to no game.
type Extra struct {
	// Heading is what it is listed under.
	Heading, Title, Note string
	// Name is as [assets.Locate] takes it. If it is empty, Make makes a new level each time.
	Name string
	Make func() (*level.Level, error)
}

// A Host is what the game needs of the system that it runs on. The zero value keeps nothing, and plays only WAV files.
type Host struct {
	// Store keeps the settings, progress and saves of all games.
	Store       storage.Store
	Screenshots storage.Store
	Decoder     sound.Decoder
	// Log gets the problems that the window only sums up.
	Log io.Writer
	// Authoring is set where games are made as well as played. It has the importer and the watcher. With it the game
	// takes files that are dropped, opens levels and packs anywhere on disk, and tells of warnings.
	Authoring *assets.Options
	// InPage is whether it runs in a web page, which it cannot quit.
	InPage bool
}

func (h Host) withDefaults() Host {
	h.Store = storage.WithFallback(cmp.Or[storage.Store](h.Store, &storage.Memory{}))
	h.Screenshots = cmp.Or(h.Screenshots, storage.Sub(h.Store, "screenshots"))
	h.Log = cmp.Or(h.Log, io.Discard)
	return h
}
