// Package profile is what a player has stored for one game: options, progress and saves.
package profile

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/storage"
)

const settingsFile = "settings.toml"

// A Profile is one game's part of the player's store.
type Profile struct {
	Progress Progress
	Saves    *Saves

	folder string
	// whole is the store of all the games.
	whole              storage.Store
	settings, progress ledger
	// stored is the settings as they were when last read or written.
	stored Settings
}

// Open finds a game's part of a store, and reads its progress. The error tells of mistakes that were passed over.
func Open(store storage.Store, g *level.Game) (*Profile, error) {
	folder := FolderOf(g)
	own := storage.Sub(store, folder)
	p := &Profile{
		Progress: Progress{best: map[string]float64{}, reached: map[string]bool{}}, Saves: &Saves{store: storage.Sub(own, "saves")},
		folder: folder, whole: store, settings: ledger{own, settingsFile}, progress: ledger{own, "progress.toml"},
	}
	return p, p.progress.load(p.Progress.take)
}

// FolderOf returns where in a store a game's files are. That goes by its title and its author, so that it is the same
// for the game's folder, its zip, its exports and its next version. The stock game's have always been at the top.
func FolderOf(g *level.Game) string {
	identity := func(g *level.Game) string {
		if g.Title == "" { // A folder's name says little.
			return fmt.Sprintf("%q %q %q", g.Name(), g.Author, g.Levels[:min(len(g.Levels), 1)])
		}
		return fmt.Sprintf("%q %q", g.Title, g.Author)
	}
	if identity(g) == identity(level.StockGame()) {
		return "."
	}
	words := strings.FieldsFunc(strings.ToLower(g.Name()), func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	sum := sha256.Sum256([]byte(identity(g)))
	return fmt.Sprintf("games/%.40s%x", strings.Join(append(words, ""), "-"), sum[:4])
}

// Holds reports whether the profile is that of a game.
func (p *Profile) Holds(g *level.Game) bool { return p.folder == FolderOf(g) }

// Habits returns the options that a game has before any are chosen in it: its own look, with the player's keys, volume
// and the like from the top of a store. It changes nothing there, and passes over any mistake in silence.
func Habits(store storage.Store, g *level.Game) Settings {
	usual := usualSettings(g)
	s := usual
	_, _ = ledger{store, settingsFile}.read(s.take)
	if FolderOf(g) != "." {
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
	p.stored = Habits(p.whole, g)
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
