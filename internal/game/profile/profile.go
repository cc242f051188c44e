// Package profile is what a player has stored for one game: options, progress and saves.
package profile

import (
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/storage"
)

const (
	settingsFile = "settings.toml"
	progressFile = "progress.toml"
)

// A Profile is one game's part of the player's store.
type Profile struct {
	Progress Progress
	Saves    *Saves

	folder string
	// whole is the store of all the games.
	whole              storage.Store
	settings, progress prefsFile
	// stored is the settings as they were when last read or written.
	stored Settings
}

// Open finds a game's part of a store, and reads its progress. The error tells of mistakes that were passed over.
func Open(store storage.Store, g *level.Game) (*Profile, error) {
	folder := folderIn(store, g)
	own := storage.Sub(store, folder)
	p := &Profile{
		Progress: newProgress(), Saves: &Saves{store: storage.Sub(own, "saves")},
		folder: folder, whole: store, settings: prefsFile{own, settingsFile}, progress: prefsFile{own, progressFile},
	}
	return p, p.progress.load(p.Progress.take)
}

// Holds reports whether the profile is that of a game.
func (p *Profile) Holds(g *level.Game) bool { return p.folder == folderIn(p.whole, g) }

// InitialSettings returns the options that a game has before any are chosen in it: its own look, with the player's keys, volume
// and the like from the top of a store. It changes nothing there, and passes over any mistake in silence.
func InitialSettings(store storage.Store, g *level.Game) Settings {
	usual := usualSettings(g)
	s := usual
	_, _ = prefsFile{store, settingsFile}.read(s.take)
	if firstFolder(g) != stockFolder {
		s.Difficulty = usual.Difficulty
		s.Resolution = usual.Resolution
		s.FOV = usual.FOV
		s.Pack = usual.Pack
	}
	return s
}

// ReadSettings returns the player's options, changed by what holds for this run alone and is never written.
// The error tells of mistakes that were passed over.
func (p *Profile) ReadSettings(g *level.Game, forThisRun func(*Settings)) (Settings, error) {
	p.stored = InitialSettings(p.whole, g)
	err := p.settings.load(p.stored.take)
	forThisRun(&p.stored)
	return p.stored, err
}

// WriteSettings stores the options that have changed.
func (p *Profile) WriteSettings(s Settings) error {
	changes := s.changesSince(&p.stored)
	p.stored = s
	return p.settings.change(changes)
}

// Record stores a change to the progress. Any one goroutine at a time may call it.
func (p *Profile) Record(change Change) error { return p.progress.change(change...) }
