package assets

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert"
)

// A Scene is a level with all that is needed to draw it. It never changes, so a program that changes the level takes a
// clone of it.
type Scene struct {
	Level  *level.Level
	Source Source
	// Import is the foreign map that the source holds, or nil for a level file. Such a level must first be saved with
	// [convert.Import.Save], under another name, which also writes its pictures.
	Import *convert.Import
	// Pack is the pack that was chosen over the level's own: a built-in name, an absolute path, or empty.
	Pack string
	// Chain is the packs that the textures came from. It also has the sounds, and the names for a palette.
	Chain    texture.Chain
	Textures *texture.Set
	// Problems are the level's own, and those of its packs, its pictures and its `next`.
	Problems file.Problems
	// AssetProblems are only the latter, for a program that checks the level itself.
	AssetProblems file.Problems

	reading reading
	inHand  []texture.Use
	links   []string // The names of the packs that were asked for, whether or not they opened.
}

// Open reads a level and its textures. The level is a path or the name of a shipped level, or empty for the first of
// those; see [Locate]. A foreign map is converted in memory. The pack is looked in before the level's own: it is a
// built-in one, a path, the title of one of the [Packs], or empty.
//
// The error is the scene's problems, warnings included, if any of them keeps the level from being played. Even then there
// is a scene to draw and to mend, unless the level could not be read at all.
func Open(name, pack string) (*Scene, error) {
	r := Locate(name).read()
	if r.level == nil {
		return nil, r.problems.Err()
	}
	s := plan(r, locatePack(pack), (&shelf{}).open)
	if err := s.load(context.Background(), texture.Options{}); err != nil {
		return nil, err
	}
	return s, s.Problems.Err()
}

// OpenPack opens a pack that a command line names, as [Open] would.
func OpenPack(name string) (*texture.Pack, error) {
	p, err := findPack(locatePack(name))
	if err != nil {
		return nil, packProblems(locatePack(name), err).Err()
	}
	return p, nil
}

// Next returns the name by which to open the level that the exit leads to, or "" if this is the last.
func (s *Scene) Next() string {
	if s.Level.Next == "" {
		return ""
	}
	return nextOf(s.Level).Name
}

// PackTitle returns the name of the pack that is looked in first.
func (s *Scene) PackTitle() string { return s.Chain[0].Name }

// plan returns a scene with its packs open, and no textures yet. A pack that does not open is an error, and is left out.
func plan(r reading, pack string, open func(name string) (*texture.Pack, error)) *Scene {
	l := r.level
	if r.uses == nil {
		r.uses = l.Textures()
	}
	s := &Scene{Level: l, Source: r.source, Import: r.imported, Pack: pack, reading: r}
	const own = 1
	for i, name := range []string{pack, own: ownPack(l), texture.DefaultPack} {
		if i == own && name == "" && r.pictures != nil {
			s.Chain = append(s.Chain, r.pictures)
		}
		if name == "" || slices.Contains(s.links, name) {
			continue
		}
		s.links = append(s.links, name)
		p, err := open(name)
		if err != nil && name != pack && errors.Is(err, texture.ErrNoPack) {
			s.AssetProblems = append(s.AssetProblems, file.Errorf(l.Path, l.KeyLine("pack"),
				"pack: there is no folder or zip %q beside the level, and the built-in packs are %s",
				l.Pack, strings.Join(texture.BuiltInNames(), ", "))...)
		} else if err != nil {
			s.AssetProblems = append(s.AssetProblems, packProblems(name, err)...)
		}
		if err != nil && name == texture.DefaultPack {
			p, _ = texture.Embedded(name) // Only a copy on disk can be broken.
		}
		if p != nil {
			s.Chain = append(s.Chain, p)
		}
	}
	if l.Next != "" && !nextOf(l).exists() {
		s.AssetProblems = append(s.AssetProblems, l.Warnf(l.KeyLine("next"), nil, "next: there is no level %q", l.Next))
	}
	return s
}

// load completes a scene that has been planned. The only error is that of ctx.
func (s *Scene) load(ctx context.Context, options texture.Options) error {
	set, warnings, err := s.Chain.Load(ctx, s.wanted(), options)
	if err != nil {
		return err
	}
	s.Textures = set
	s.AssetProblems = slices.Concat(s.AssetProblems, s.Level.TextureProblems(s.reading.uses, warnings)).Sorted()
	s.Problems = slices.Concat(s.reading.problems, s.AssetProblems).Sorted()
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
	stock := s.Chain[slices.IndexFunc(s.Chain, (*texture.Pack).IsDefault):][:1]
	s.Textures, _, _ = stock.Load(context.Background(), s.wanted(), texture.Options{}) // What it lacks is on its way.
	s.Problems = slices.Concat(s.reading.problems, s.AssetProblems).Sorted()
}
