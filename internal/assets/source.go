package assets

import (
	"errors"
	"path"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/storage"
)

const (
	levelFolder    = "levels"
	levelExtension = ".toml"
)

// A Source is where a level came from. It is zero for a level that was made in memory.
type Source struct {
	// Game is set if the level was opened as a part of a game, and not by itself.
	Game *level.Game
	// Name opens the level again: it is its path within Game, or else a shipped level's name, such as "01-cellar", or an
	// absolute path.
	Name string
	// File is the level's file on disk, and empty if it is embedded or in a zip.
	File string
	// Converted, unless it is nil, is what the [Importer] is to return: the foreign map in File, as the user has settled it.
	Converted *Import
}

// ConfigFolder is [storage.Config] as a path: the user's own levels and packs are there too. It may not exist yet.
func ConfigFolder() (string, error) {
	folder, err := storage.Config()
	return string(folder), err
}

// Locate finds the level that a command line names: a file, or else a shipped level as "01-cellar", "01-cellar.toml" or
// "levels/01-cellar.toml". The empty name is the first shipped level. What is neither counts as a missing file.
// The path of a game stands for its first level.
func Locate(name string) Source {
	if name == "" {
		return shipped(file.Stem(level.StockGame().Levels[0]))
	}
	short, isShipped := shippedName(strings.TrimPrefix(path.Clean(filepath.ToSlash(name)), levelFolder+"/"))
	if isShipped && !file.IsFile(name) {
		return shipped(short)
	}
	return onDisk(name)
}

// onDisk returns the source for a file, which goes by a shipped level's name if it is the copy that wins.
func onDisk(filename string) Source {
	if name, isShipped := shippedName(filepath.Base(filename)); isShipped {
		if winner := shipped(name); winner.File != "" && file.Absolute(winner.File) == file.Absolute(filename) {
			return Source{Name: name, File: filename}
		}
	}
	return Source{Name: file.Absolute(filename), File: filename}
}

// LevelOf returns one of a game's levels, by its path within the game. One that leads out of the game has no File.
func LevelOf(g *level.Game, name string) Source {
	source := Source{Game: g, Name: name}
	found, err := g.Files.Find(name)
	if !errors.Is(err, file.ErrOutside) {
		source.File = g.Files.OnDisk(found)
	}
	if short, isShipped := shippedName(name); isShipped && isStock(g) && (err != nil || source.File == "") {
		source.File = shipped(short).File
	}
	return source
}

// TitleScreenOf returns an empty level that stands for a game itself. Its scene has the game's packs, pictures and sounds.
func TitleScreenOf(g *level.Game) Source { return Source{Game: g, Name: level.GameFile} }

// IsTitleScreen reports whether the source is the [TitleScreenOf] a game.
func (s Source) IsTitleScreen() bool {
	return s.Game != nil && s == TitleScreenOf(s.Game) && s.Game.Index(s.Name) < 0
}
