package assets

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// An Opener opens scenes at once, for a command. They share their packs, each of which is listed only once: a new
// opener is needed to see what has changed there since.
type Opener struct {
	// Import, unless it is nil, converts foreign maps in memory.
	Import Importer
	// PackCache, unless it is nil, is shared with other openers, so that they decode each picture once between them.
	PackCache *PackCache
	// WithoutTextures decodes no picture. The scenes can be played but not drawn, and lack the warnings about pictures.
	WithoutTextures bool

	listed map[level.PackPlace]bool
}

// Open reads a level and its textures. The pack is looked in before the level's own: it is a built-in one, a path, the
// title of one of the [Packs], or empty.
//
// The error is the scene's problems, warnings included, if any of them keeps the level from being played. Even then there
// is a scene to draw and to mend, unless the level could not be read at all.
func (o *Opener) Open(source Source, pack string) (*Scene, error) {
	r := source.read(o.Import)
	if r.Level == nil {
		return nil, r.Problems.Err()
	}
	s := newScene(r, locatePack(r.Level.Library(), pack), o.openPack)
	if o.WithoutTextures {
		s.gatherProblems()
	} else if err := s.load(context.Background(), texture.Options{}); err != nil {
		return nil, err
	}
	return s, s.Problems.Err()
}

func (o *Opener) openPack(place level.PackPlace) (*texture.Pack, error) {
	if o.listed == nil {
		o.PackCache, o.listed = cmp.Or(o.PackCache, &PackCache{}), map[level.PackPlace]bool{}
	}
	if last := o.PackCache.last(place); last != nil && o.listed[place] {
		o.PackCache.keep(place, last)
		return last, nil
	}
	p, err := o.PackCache.open(place)
	o.listed[place] = err == nil
	return p, err
}

// All opens a level and every level that can follow it, each once, and yields what [Opener.Open] returns. Given the
// [TitleScreenOf] a game, it goes on to all of that game's levels.
func (o *Opener) All(first Source, pack string) iter.Seq2[*Scene, error] {
	return func(yield func(*Scene, error) bool) {
		var queue []Source
		seen := map[string]bool{}
		add := func(source Source) {
			id := source.Name
			if source.Game != nil {
				id = file.Fold(id)
			}
			if !seen[id] {
				seen[id] = true
				queue = append(queue, source)
			}
		}
		add(first)
		if first.IsTitleScreen() {
			for _, name := range levelsOf(first.Game) {
				add(LevelOf(first.Game, name))
			}
		}
		for i := 0; i < len(queue); i++ {
			s, err := o.Open(queue[i], pack)
			if !yield(s, err) {
				return
			}
			if s == nil {
				continue
			}
			for m := range s.exits() {
				if next, found, err := s.Source.after(s.Level, m.Name); found && err == nil {
					add(next)
				}
			}
		}
	}
}

// levelsOf returns those that a game lists, and the one behind its title.
func levelsOf(g *level.Game) []string {
	if g.BackdropIsLevel() {
		return append(slices.Clip(g.Levels), g.Backdrop)
	}
	return g.Levels
}
