package render

import (
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// A Scene is a world dressed in textures and lit by its lamps. It follows the world's changes by itself.
type Scene struct {
	// Look, unless nil, is used in place of the level's.
	Look *level.Look
	// Untextured draws each solid surface in its texture's mean colour.
	Untextured bool
	// LightBudget is about how long a frame may spend on changes of light, or 0 for as long as they need.
	LightBudget time.Duration

	world    *world.World
	textures *texture.Set
	light    *light.Map
	eye      dda.Vec

	// tiles is indexed as world.Tiles is, and pictures by world.Picture.
	tiles    []tile
	pictures []*texture.Animation
	// widest is the greatest aspect of any picture.
	widest float64
	// side is the texture of a step for which neither tile names one.
	side             *texture.Animation
	hasTexturedFlats bool

	revision world.Revision
	changes  []world.Change
}

// A tile is a kind of cell with its textures found.
type tile struct {
	floor, ceiling flat
	faces          [dda.Faces]*texture.Animation
	side           *texture.Animation // or nil
}

// NewScene returns a scene of a world, with its lamps lit. Textures that the set lacks are drawn as checkerboards.
func NewScene(w *world.World, textures *texture.Set) *Scene {
	s := &Scene{world: w, eye: w.CameraAt(w.Level.StartPose()).Position}
	s.light = light.New(w, func(sheet world.Sheet) bool { return sheet.Sunk > 0 || !s.pictures[sheet.Picture].First().Opaque })
	s.SetTextures(textures)
	return s
}

// World returns the world that the scene shows.
func (s *Scene) World() *world.World { return s.world }

// Textures returns the set that the scene is drawn with.
func (s *Scene) Textures() *texture.Set { return s.textures }

// SetTextures changes the whole look of the scene.
func (s *Scene) SetTextures(textures *texture.Set) {
	before := s.pictures
	s.textures, s.pictures, s.widest = textures, nil, 0
	s.findTiles()
	s.findPictures()
	if !slices.EqualFunc(before, s.pictures[:len(before)], func(a, b *texture.Animation) bool { return a.First().Opaque == b.First().Opaque }) {
		s.light.Forget()
	}
}

// LightAt returns the light at a point of the map. Its On method shows a colour in it.
func (s *Scene) LightAt(p dda.Vec, z float64) light.Level {
	s.update()
	return s.light.At(p, z)
}

// LightBusy reports whether the last frame ran out of its LightBudget, and so the next will be lit differently.
func (s *Scene) LightBusy() bool { return s.light.Busy() }

func (s *Scene) look() *level.Look {
	if s.Look != nil {
		return s.Look
	}
	return &s.world.Level.Look
}

func (s *Scene) update() {
	if now := s.world.Revision(); s.revision != now {
		var listed bool
		s.changes, listed = s.world.Changes(s.changes[:0], s.revision)
		if !listed || slices.ContainsFunc(s.changes, func(c world.Change) bool { return c.Tiles }) {
			s.findTiles()
		}
		s.revision = now
	}
	if len(s.tiles) != len(s.world.Columns) {
		s.findTiles()
	}
	s.findPictures()
	s.light.Update(light.Request{Ambient: light.LevelOf(s.look().Ambient), Eye: s.eye, Budget: s.LightBudget})
}

func (s *Scene) findPictures() {
	for _, name := range s.world.Pictures()[len(s.pictures):] {
		picture := s.textures.Get(name)
		s.pictures = append(s.pictures, picture)
		for _, frames := range picture.Frames {
			for _, frame := range frames {
				s.widest = max(s.widest, frame.Aspect)
			}
		}
	}
}

func (s *Scene) findTiles() {
	// One animation for each name, plain colours too, so that surfaces that look the same compare equal.
	found := map[string]*texture.Animation{"": nil}
	find := func(name string) *texture.Animation {
		if _, ok := found[name]; !ok {
			found[name] = s.textures.Get(name)
		}
		return found[name]
	}
	flatOf := func(z float64, name string) flat {
		if name == "" {
			return flat{z: z, style: gradient}
		}
		s.hasTexturedFlats = true
		return flat{z, find(name), textured}
	}
	s.side, s.tiles, s.hasTexturedFlats = find(level.DefaultSide), s.tiles[:0], false
	for i := range s.world.Columns {
		id, _ := s.world.Columns[i].TileOn(0)
		from := &s.world.Tiles[id]
		t := tile{floor: flatOf(from.Floor, from.Spec.Floor), ceiling: flatOf(from.Ceiling, from.Spec.Ceiling), side: find(from.Spec.Side)}
		if from.Spec.Sky != "" {
			t.ceiling = flat{from.Ceiling, find(from.Spec.Sky), sky}
		}
		for f := range dda.Faces {
			t.faces[f] = find(from.Face(f))
		}
		s.tiles = append(s.tiles, t)
	}
}
