package level

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
)

// A location is where a level lives: its Path, Game and InGame.
type location struct {
	Path   string
	Game   *Game
	InGame string
}

func (l *Level) location() location { return location{l.Path, l.Game, l.InGame} }

// isConfined reports whether the level's file is one of its game's, so that no path in it may leave the game.
func (l *Level) isConfined() bool { return l.Game != nil && l.InGame != "" }

// findInGame follows a path from the level's folder, or else from the top of its game.
func (l *Level) findInGame(typed string, find func(*file.Tree, string) (string, error)) (string, error) {
	if _, err := file.Tidy(typed); err != nil && !strings.HasPrefix(file.Fold(typed), "..") {
		return typed, err
	}
	own, _ := file.Tidy(l.InGame)
	name, err := find(l.Game.Files, path.Dir(own)+"/"+typed)
	if errors.Is(err, fs.ErrNotExist) {
		if fromTop, err := find(l.Game.Files, typed); err == nil {
			return fromTop, nil
		}
	}
	return name, err
}

// FindFile finds a sound, tune or picture that the level or its game names by its path. That is within the game, or for
// any other level within its own folder.
func (l *Level) FindFile(typed string) (*file.Tree, string, error) {
	if l.isConfined() {
		name, err := l.findInGame(typed, (*file.Tree).FindFile)
		return l.Game.Files, name, err
	}
	trees := []*file.Tree{file.FolderTree(filepath.Dir(l.Path))}
	if l.Game != nil {
		trees = append([]*file.Tree{l.Game.Files}, trees...)
	}
	var name string
	var err error
	for _, tree := range trees {
		if name, err = tree.FindFile(typed); err == nil {
			return tree, name, nil
		}
	}
	return trees[0], name, err
}

// NextInGame returns the path within its game of the level that follows, or "" if the game ends there. An exit action's
// level comes first, if it is not empty, then Next, and then the game's list. The level must have an InGame.
func (l *Level) NextInGame(exit string) (string, error) {
	typed := cmp.Or(exit, l.Next)
	if typed == "" {
		if i := l.Game.Index(l.InGame); i >= 0 && i+1 < len(l.Game.Levels) {
			return l.Game.Levels[i+1], nil
		}
		return "", nil
	}
	name, err := l.findInGame(typed, (*file.Tree).FindFile)
	if longer, longerErr := l.findInGame(typed+".toml", (*file.Tree).FindFile); err != nil && longerErr == nil {
		name, err = longer, nil
	}
	return l.Game.spelling(name), err
}

// Beside returns the path on disk that a level that is in no game means by a name. It refuses one on another computer,
// since Windows would send that the user's credentials just to look.
func (l *Level) Beside(typed string) (string, error) {
	volume := filepath.VolumeName(filepath.FromSlash(typed))
	if len(volume) > len("C:") && !strings.EqualFold(volume, filepath.VolumeName(file.Absolute(l.Path))) {
		return "", errors.New("it is on another computer")
	}
	return file.Beside(l.Path, typed), nil
}
