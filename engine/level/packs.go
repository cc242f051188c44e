package level

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
)

// A PackPlace says where a pack is.
type PackPlace struct {
	// Name is a path within Tree. If that is nil, it is the name of a pack of Library in small letters, or an absolute path.
	Name    string
	Tree    *file.Tree
	Library *texture.Library
}

// Open opens the pack.
func (p PackPlace) Open() (*texture.Pack, error) {
	if p.Tree != nil {
		return texture.OpenIn(p.Tree, p.Name, p.Tree.Path(p.Name))
	}
	if p.Library.Has(p.Name) {
		return p.Library.Open(p.Name)
	}
	return texture.Find(p.Name)
}

// Library returns that of the level's game, or nil.
func (l *Level) Library() *texture.Library {
	if l.Game == nil {
		return nil
	}
	return l.Game.Library
}

// DefaultPack returns the place of the pack in which the level's names are looked up last.
func (l *Level) DefaultPack() PackPlace {
	return PackPlace{Name: texture.DefaultPack, Library: l.Library()}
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
			problems = append(problems, file.Errorf(from.Path, line, "%s", pathFault("pack", typed, err))...)
		case err != nil:
			problems = append(problems, from.Warnf(line, nil, "pack: %s is not used, since %v; if you mean it, give it with --pack", quote(typed), err))
		default:
			packs = append(packs, OwnPack{place, file.Errorf(from.Path, line, "pack: there is no folder or zip %q beside %s, and the built-in packs are %s",
				typed, cmp.Or(filepath.Base(from.Path), "the level"), strings.Join(l.Library().Names(), ", "))})
		}
	}
	add(l, l.Pack, l.KeyLine("pack"))
	if g := l.Game; g != nil {
		add(g.EmptyLevel(), g.Pack, g.KeyLine("pack"))
	}
	return packs, problems
}

func (l *Level) placePack(typed string) (place PackPlace, err error) {
	switch {
	case l.Library().Has(typed):
		return PackPlace{Name: strings.ToLower(typed), Library: l.Library()}, nil
	case l.isConfined():
		if place.Name, err = l.findInGame(typed, (*file.Tree).Find); errors.Is(err, file.ErrOutside) {
			return place, err
		}
		if l.Game.Files.Folder() == "" {
			return PackPlace{Name: place.Name, Tree: l.Game.Files}, nil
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

// PackName returns what a level or a game at a path must say to mean the pack, or any other file, at another path.
func PackName(from, pack string) string {
	name := file.NameFor(from, pack)
	if texture.IsBuiltIn(name) {
		return "./" + name
	}
	return name
}

// LoadTextures returns what the level is drawn with. Names are looked up in the given packs, each a built-in one or the
// path of a folder or zip, then in the level's own, its game's and the default one. The problems are warnings, unless a
// pack cannot be opened; then the set is nil.
func (l *Level) LoadTextures(packs ...string) (*texture.Set, file.Problems) {
	own, problems := l.Packs()
	var places []OwnPack
	for _, name := range nonEmpty(packs...) {
		places = append(places, OwnPack{PackPlace: PackPlace{Name: name, Library: l.Library()}})
	}
	places = append(places, own...)
	if !slices.ContainsFunc(places, func(p OwnPack) bool { return p.PackPlace == l.DefaultPack() }) {
		places = append(places, OwnPack{PackPlace: l.DefaultPack()})
	}
	var chain texture.Chain
	for _, place := range places {
		p, err := place.Open()
		if errors.Is(err, texture.ErrNoPack) && place.Missing != nil {
			err = place.Missing.Err()
		}
		chain, problems = append(chain, p), append(problems, file.ProblemsOf(l.Path, err)...)
	}
	if problems.HasErrors() {
		return nil, problems
	}
	uses := l.Textures()
	set, warnings, err := chain.Load(context.Background(), Uses(uses), texture.Options{})
	return set, slices.Concat(problems, file.ProblemsOf(l.Path, err), l.TextureProblems(uses, warnings))
}

// TextureProblems turns the warnings from loading the level's textures into problems. One that is about no file of a
// pack gets the line that asks for the texture.
func (l *Level) TextureProblems(uses []TextureUse, warnings []texture.Warning) file.Problems {
	byName := map[string]TextureUse{}
	for _, use := range uses {
		byName[strings.ToLower(use.Name)] = use
	}
	var problems file.Problems
	for _, w := range warnings {
		use := byName[w.Texture]
		problem := l.Warnf(use.Line, nil, "%s", w.Message)
		if w.File != "" {
			problem.File, problem.Line = w.File, w.Line
		} else if use.OfGame {
			problem.File = l.Game.Path
		}
		problems = append(problems, problem)
	}
	return problems
}
