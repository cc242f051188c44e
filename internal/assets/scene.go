package assets

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// A Scene is a level with all that is needed to draw it. It never changes, so a program that changes the level takes a
// clone of it.
type Scene struct {
	Level  *level.Level
	Source Source
	// Import is the foreign map that the source holds, or nil for a level file. Such a level must first be saved under
	// another name, with its pictures.
	Import *Import
	// Pack is the pack that was chosen over the level's own: a built-in name, an absolute path, or empty.
	Pack string
	// Chain is the packs that the textures came from. It also has the sounds, and the names for a palette.
	Chain    texture.Chain
	Textures *texture.Set
	// Problems are the level's own, and those of its packs, its pictures and the levels that it leads to.
	Problems file.Problems
	// AssetProblems are only the latter, for a program that checks the level itself.
	AssetProblems file.Problems

	reading Reading
	inHand  []texture.Use
	links   []level.PackPlace // The packs that were asked for, whether or not they opened.
}

// Open is [Opener.Open] for one level, which a command line names; see [Locate]. It imports nothing.
func Open(name, pack string) (*Scene, error) { return new(Opener).Open(Locate(name), pack) }

// OpenPack opens a pack that a command line names, as [Open] would.
func OpenPack(name string) (*texture.Pack, error) {
	p, err := findPack(level.PackPlace{Name: locatePack(name)})
	if err != nil {
		return nil, packProblems(locatePack(name), err).Err()
	}
	return p, nil
}

// After returns the level that follows this one, or false if this is the last. Exit is the level that an action named,
// or empty. If the level is not there, opening it says so.
func (s *Scene) After(exit string) (Source, bool) {
	next, found, _ := s.Source.after(s.Level, exit)
	return next, found
}

// Next returns the Name of the level that the exit leads to, or "" if this is the last.
func (s *Scene) Next() string {
	next, _ := s.After("")
	return next.Name
}

// PackTitle returns the name of the pack that is looked in first.
func (s *Scene) PackTitle() string {
	if len(s.Chain) == 0 {
		return ""
	}
	return s.Chain[0].Name
}

// plan returns a scene with its packs open, and no textures yet. A pack that does not open is an error, and is left out.
func plan(r Reading, pack string, open func(level.PackPlace) (*texture.Pack, error)) *Scene {
	l := r.Level
	if r.uses == nil {
		r.uses = l.Textures()
	}
	s := &Scene{Level: l, Source: r.Source, Import: r.imported, Pack: pack, reading: r}
	link := func(place level.PackPlace, missing file.Problems) {
		if place.Name == "" || slices.Contains(s.links, place) {
			return
		}
		s.links = append(s.links, place)
		p, err := open(place)
		if errors.Is(err, texture.ErrNoPack) && missing != nil {
			s.AssetProblems = append(s.AssetProblems, missing...)
		} else if err != nil {
			s.AssetProblems = append(s.AssetProblems, packProblems(labelOf(place), err)...)
		}
		if err != nil && place == (level.PackPlace{Name: texture.DefaultPack}) {
			p, _ = texture.Embedded(place.Name) // Only a copy on disk can be broken.
		}
		if p != nil {
			s.Chain = append(s.Chain, p)
		}
	}

	link(level.PackPlace{Name: pack}, nil)
	if l.Pack == "" && r.pictures != nil {
		s.Chain = append(s.Chain, r.pictures)
	}
	own, problems := l.Packs()
	for _, p := range own {
		link(p.PackPlace, p.Missing)
	}
	if texture.IsBuiltIn(texture.DefaultPack) { // A program may be built without it.
		link(level.PackPlace{Name: texture.DefaultPack}, nil)
	}
	s.AssetProblems = slices.Concat(s.AssetProblems, problems, s.checkExits())
	return s
}

// exits yields the levels that the level names, as the one that follows it or in an action.
func (s *Scene) exits() iter.Seq[level.Mention] {
	return func(yield func(level.Mention) bool) {
		if s.Level.Next == "" && len(s.Level.Triggers) == 0 {
			return
		}
		seen := map[string]bool{}
		for m := range s.Level.Mentions() {
			if m.Refers == level.ToLevel && !seen[m.Name] {
				if seen[m.Name] = true; !yield(m) {
					return
				}
			}
		}
	}
}

func (s *Scene) checkExits() (problems file.Problems) {
	for m := range s.exits() {
		switch _, _, err := s.Source.after(s.Level, m.Name); {
		case errors.Is(err, file.ErrOutside):
			problems = append(problems, file.Errorf(s.Level.Path, m.Line(), "%s: %q leads out of the game", m.Key, m.Name)...)
		case err != nil:
			problems = append(problems, s.Level.Warnf(m.Line(), nil, "%s: there is no level %q", m.Key, m.Name))
		}
		if len(problems) == file.MaxProblems {
			break
		}
	}
	return problems
}

// load completes a scene that has been planned. The only error is that of ctx.
func (s *Scene) load(ctx context.Context, options texture.Options) error {
	set, warnings, err := s.Chain.Load(ctx, s.wanted(), options)
	if err != nil {
		return err
	}
	s.Textures = set
	s.AssetProblems = slices.Concat(s.AssetProblems, s.Level.TextureProblems(s.reading.uses, warnings)).Sorted()
	s.Problems = slices.Concat(s.reading.Problems, s.AssetProblems).Sorted()
	return nil
}

func (s *Scene) wanted() []texture.Use { return append(level.Uses(s.reading.uses), s.inHand...) }

// packProblems returns the error from opening a pack as problems with the pack, or with the line of its pack.toml.
func packProblems(name string, err error) file.Problems {
	if problems, ok := file.AsProblems(err); ok {
		return problems
	}
	return file.Errorf(shorten(name), 0, "%s", strings.TrimPrefix(err.Error(), shorten(name)+": "))
}

// loadStandIns completes a scene quickly, with the textures of the default pack alone.
func (s *Scene) loadStandIns() {
	stock := slices.DeleteFunc(slices.Clone(s.Chain), func(p *texture.Pack) bool { return !p.IsDefault() })
	s.Textures, _, _ = stock.Load(context.Background(), s.wanted(), texture.Options{}) // What it lacks is on its way.
	s.Problems = slices.Concat(s.reading.Problems, s.AssetProblems).Sorted()
}
