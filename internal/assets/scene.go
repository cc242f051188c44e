package assets

import (
	"context"
	"errors"
	"slices"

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
	places  []level.PackPlace // The packs that were asked for, whether or not they opened.
}

// PackTitle returns the name of the pack that is looked in first.
func (s *Scene) PackTitle() string {
	if len(s.Chain) == 0 {
		return ""
	}
	return s.Chain[0].Name
}

// newScene returns a scene with its packs open, and no textures yet. A pack that does not open is an error, and is left out.
func newScene(r Reading, pack string, open func(level.PackPlace) (*texture.Pack, error)) *Scene {
	l := r.Level
	if r.uses == nil {
		r.uses = l.Textures()
	}
	s := &Scene{Level: l, Source: r.Source, Import: r.imported, Pack: pack, reading: r}
	link := func(place level.PackPlace, missing file.Problems) {
		if place.Name == "" || slices.Contains(s.places, place) {
			return
		}
		s.places = append(s.places, place)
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

	link(level.PackPlace{Name: pack, Library: l.Library()}, nil)
	if l.Pack == "" && r.pictures != nil {
		s.Chain = append(s.Chain, r.pictures)
	}
	own, problems := l.Packs()
	for _, p := range own {
		link(p.PackPlace, p.Missing)
	}
	if l.Library().Has(texture.DefaultPack) { // An exported game may need nothing of it.
		link(l.DefaultPack(), nil)
	}
	s.AssetProblems = slices.Concat(s.AssetProblems, problems, s.checkExits())
	return s
}

// load gives a new scene its textures. The only error is that of ctx.
func (s *Scene) load(ctx context.Context, options texture.Options) error {
	set, warnings, err := s.Chain.Load(ctx, s.wanted(), options)
	if err != nil {
		return err
	}
	s.Textures = set
	s.AssetProblems = slices.Concat(s.AssetProblems, s.Level.TextureProblems(s.reading.uses, warnings)).Sorted()
	s.gatherProblems()
	return nil
}

func (s *Scene) gatherProblems() {
	s.Problems = slices.Concat(s.reading.Problems, s.AssetProblems).Sorted()
}

func (s *Scene) wanted() []texture.Use { return append(level.Uses(s.reading.uses), s.inHand...) }

// loadStandIns completes a scene quickly, with the textures of the default pack alone.
func (s *Scene) loadStandIns() {
	stock := slices.DeleteFunc(slices.Clone(s.Chain), func(p *texture.Pack) bool { return !p.IsDefault() })
	s.Textures, _, _ = stock.Load(context.Background(), s.wanted(), texture.Options{}) // What it lacks is on its way.
	s.gatherProblems()
}
