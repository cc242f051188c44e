package level

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
)

// A home is where a level lives: its Path, Game and InGame.
type home struct {
	Path   string
	Game   *Game
	InGame string
}

func (l *Level) home() home { return home{l.Path, l.Game, l.InGame} }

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

// A PackPlace says where a pack is.
type PackPlace struct {
	// Name is a path within Tree. If that is nil, it is a built-in pack's name in small letters, or an absolute path.
	Name string
	Tree *file.Tree
}

// Open opens the pack.
func (p PackPlace) Open() (*texture.Pack, error) {
	if p.Tree != nil {
		return texture.OpenIn(p.Tree, p.Name, p.Tree.Path(p.Name))
	}
	return texture.Find(p.Name, "")
}

// An OwnPack is a pack that a level or its game names.
type OwnPack struct {
	PackPlace
	// Missing is the problem to report if there is no pack there.
	Missing file.Problems
}

// Packs returns the level's pack and then its game's, which has what the game's kinds and weapons show. One that may
// not be used is left out, with a problem.
func (l *Level) Packs() (packs []OwnPack, problems file.Problems) {
	add := func(from *Level, typed string, line int) {
		if typed == "" {
			return
		}
		switch place, err := from.placePack(typed); {
		case errors.Is(err, file.ErrOutside):
			problems = append(problems, file.Errorf(from.Path, line, "%s", pathFault(Mention{Spec: &Spec{Key: "pack"}, Name: typed}, err))...)
		case err != nil:
			problems = append(problems, from.Warnf(line, nil, "pack: %s is not used, since %v; if you mean it, give it with --pack", quote(typed), err))
		default:
			packs = append(packs, OwnPack{place, file.Errorf(from.Path, line, "pack: there is no folder or zip %q beside %s, and the built-in packs are %s",
				typed, cmp.Or(filepath.Base(from.Path), "the level"), strings.Join(texture.BuiltInNames(), ", "))})
		}
	}
	add(l, l.Pack, l.KeyLine("pack"))
	if g := l.Game; g != nil {
		add(g.Front(), g.Pack, g.KeyLine("pack"))
	}
	return packs, problems
}

func (l *Level) placePack(typed string) (place PackPlace, err error) {
	switch {
	case texture.IsBuiltIn(typed):
		return PackPlace{Name: strings.ToLower(typed)}, nil
	case l.isConfined():
		if place.Name, err = l.findInGame(typed, (*file.Tree).Find); errors.Is(err, file.ErrOutside) {
			return place, err
		}
		if l.Game.Files.Folder() == "" {
			return PackPlace{place.Name, l.Game.Files}, nil
		}
		place.Name = l.Game.Files.OnDisk(place.Name)
	default:
		if place.Name, err = l.Beside(typed); err != nil {
			return place, err
		}
		place.Name = file.Absolute(place.Name)
	}
	folder := place.Name
	if strings.EqualFold(filepath.Base(folder), texture.ManifestName) { // It stands for its folder.
		folder = filepath.Dir(folder)
	}
	if file.IsHomeOrAbove(folder) {
		return place, fmt.Errorf("it would search all of %s", file.Resolve(folder))
	}
	return place, nil
}

// Front returns an empty level that stands for the game itself, to find the game's own packs, pictures and sounds by.
func (g *Game) Front() *Level {
	l := New(1, 1)
	l.Path, l.Game, l.InGame = g.Path, g, GameFile
	return l
}
