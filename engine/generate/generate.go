// Package generate makes levels from a seed: mazes, dungeons and fields of random segments.
//
// The same [Options] give the same level on every machine. Each level uses only stock textures, so it looks right in
// any built-in pack, and its exit and all its items can be reached.
package generate

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/gridcast/gridcast/engine/level"
)

// A Kind is a way to make a level.
type Kind string

// The kinds of level.
const (
	// Maze has one way between any two places, and no enemies.
	Maze Kind = "maze"
	// Dungeon is furnished rooms with galleries, bridges, ramps, doors, keys, lamps, enemies and a secret.
	Dungeon Kind = "dungeon"
	// Segments is a yard of thin walls at random angles.
	Segments Kind = "segments"
)

// Kinds returns every kind of level.
func Kinds() []Kind { return []Kind{Maze, Dungeon, Segments} }

// Options say which level to make. The zero value is a dungeon of the usual size.
type Options struct {
	Kind Kind
	// Width and Height are in cells, or 0 for the kind's usual size.
	Width, Height int
	Seed          uint64
}

// A recipe is how one kind of level is made.
type recipe struct {
	title    string
	usual    image.Point
	smallest int
	build    func(*site)
}

func (k Kind) recipe() (recipe, error) {
	switch k {
	case Maze:
		return recipe{"Maze", image.Pt(21, 21), 5, buildMaze}, nil
	case Dungeon:
		return recipe{"Dungeon", image.Pt(52, 39), 2 * smallestPlot, buildDungeon}, nil
	case Segments:
		return recipe{"Segments", image.Pt(26, 26), 5, buildField}, nil
	}
	return recipe{}, fmt.Errorf("there is no kind of level called %q; the kinds are %v", k, Kinds())
}

// New makes a level. It fails only for an unknown kind, or a size that the kind cannot have.
func New(o Options) (*level.Level, error) {
	kind := cmp.Or(o.Kind, Dungeon)
	r, err := kind.recipe()
	if err != nil {
		return nil, err
	}
	width, height := cmp.Or(o.Width, r.usual.X), cmp.Or(o.Height, r.usual.Y)
	if min(width, height) < r.smallest || max(width, height) > level.MaxSide {
		return nil, fmt.Errorf("a level of kind %s cannot be %d x %d cells: the limits are %d and %d a side",
			kind, width, height, r.smallest, level.MaxSide)
	}
	s := newSite(width, height, rand.New(rand.NewPCG(o.Seed, 0)))
	s.Name = fmt.Sprintf("%s %d", r.title, o.Seed)
	r.build(s)
	return s.Level, nil
}
