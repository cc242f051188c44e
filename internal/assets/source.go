package assets

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/levels"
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

// ConfigFolder returns the folder of the user's own settings, levels and packs. It may not exist yet.
func ConfigFolder() (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(config, "gridcast"), nil
}

// shippedNames returns the names of the embedded levels, in order.
func shippedNames() []string {
	names, _ := fs.Glob(levels.FS, "*"+levelExtension) // It fails only for a bad pattern.
	names = slices.DeleteFunc(names, func(name string) bool { return name == level.GameFile })
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, levelExtension)
	}
	return names
}

// Locate finds the level that a command line names: a file, or else a shipped level as "01-cellar", "01-cellar.toml" or
// "levels/01-cellar.toml". The empty name is the first shipped level. What is neither counts as a missing file.
// The path of a game stands for its first level.
func Locate(name string) Source {
	if name == "" {
		return shipped(file.Stem(level.StockGame().Levels[0]))
	}
	short := strings.TrimSuffix(strings.TrimPrefix(path.Clean(filepath.ToSlash(name)), levelFolder+"/"), levelExtension)
	if slices.Contains(shippedNames(), short) && !file.IsFile(name) {
		return shipped(short)
	}
	return onDisk(name)
}

// shipped returns a shipped level. A copy under levels/ in the working folder or beside the program wins.
func shipped(name string) Source {
	for _, home := range texture.OverrideFolders() {
		if filename := filepath.Join(home, levelFolder, name+levelExtension); file.IsFile(filename) {
			return Source{Name: name, File: filename}
		}
	}
	return Source{Name: name}
}

// onDisk returns the source for a file, which goes by a shipped level's name if it is the copy that wins.
func onDisk(filename string) Source {
	if name := strings.TrimSuffix(filepath.Base(filename), levelExtension); slices.Contains(shippedNames(), name) {
		if winner := shipped(name); winner.File != "" && file.Absolute(winner.File) == file.Absolute(filename) {
			return Source{Name: name, File: filename}
		}
	}
	return Source{Name: file.Absolute(filename), File: filename}
}

// OpenGame opens the game at a path, or the stock game if that is empty. A copy of that under levels/ in the working
// folder or beside the program wins. It reads none of the levels.
func OpenGame(name string) (*level.Game, file.Problems) {
	if name != "" {
		return level.OpenGame(name)
	}
	for _, home := range texture.OverrideFolders() {
		if filename := filepath.Join(home, levelFolder, level.GameFile); level.IsGame(filename) {
			return level.OpenGame(filename)
		}
	}
	return level.StockGame(), nil
}

// LevelOf returns one of a game's levels, by its path within the game.
func LevelOf(g *level.Game, name string) Source {
	found, err := g.Files.Find(name)
	source := Source{Game: g, Name: name, File: g.Files.OnDisk(found)}
	if short := strings.TrimSuffix(name, levelExtension); isStock(g) && (err != nil || source.File == "") && slices.Contains(shippedNames(), short) {
		source.File = shipped(short).File
	}
	return source
}

// FrontOf returns an empty level that stands for a game itself. Its scene has the game's packs, pictures and sounds.
func FrontOf(g *level.Game) Source { return Source{Game: g, Name: level.GameFile} }

// IsFront reports whether the source is the [FrontOf] a game.
func (s Source) IsFront() bool {
	return s.Game != nil && s == FrontOf(s.Game) && s.Game.Index(s.Name) < 0
}

// isStock reports whether a game is the embedded one or a copy that wins over it, whose levels may be on disk or not.
func isStock(g *level.Game) bool {
	return g.Files == level.StockGame().Files || slices.ContainsFunc(texture.OverrideFolders(), func(home string) bool {
		return g.Files.Folder() == file.Resolve(filepath.Join(home, levelFolder))
	})
}

// after returns the level that follows l, which came from s, or false if none does. With an error, it is not there.
func (s Source) after(l *level.Level, exit string) (next Source, found bool, err error) {
	typed := cmp.Or(exit, l.Next)
	if l.InGame != "" {
		name, err := l.NextInGame(exit)
		if name == "" {
			return Source{}, false, nil
		}
		if next = LevelOf(l.Game, name); isStock(l.Game) && slices.Contains(shippedNames(), strings.TrimSuffix(name, levelExtension)) {
			err = nil
		}
		switch {
		case s.Game != nil || err != nil:
		case next.File != "":
			next = onDisk(next.File)
		case isStock(l.Game):
			next = shipped(strings.TrimSuffix(name, levelExtension))
		}
		return next, true, err
	}
	if typed == "" && s.Game != nil { // It is a copy of a shipped level, without the game's file beside it.
		listed := *l
		listed.Game, listed.InGame = s.Game, s.Name
		return s.after(&listed, "")
	}
	if typed == "" {
		return Source{}, false, nil
	}
	if next, err = beside(l, typed); s.Game != nil && err == nil && !filepath.IsAbs(next.Name) {
		next = LevelOf(s.Game, next.Name+levelExtension)
	}
	return next, true, err
}

// beside finds a level that one in no game names: a file beside it, or else a shipped level.
func beside(l *level.Level, typed string) (Source, error) {
	for _, name := range []string{typed, typed + levelExtension} {
		filename, err := l.Beside(name)
		if err != nil {
			return Source{Name: typed}, err
		}
		if file.IsFile(filename) { // Anything else, such as a pipe, could keep its reader waiting.
			return onDisk(filename), nil
		}
	}
	if name := strings.TrimSuffix(typed, levelExtension); slices.Contains(shippedNames(), name) {
		return shipped(name), nil
	}
	return Source{Name: typed}, fs.ErrNotExist
}
