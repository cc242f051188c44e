package render

import (
	"fmt"
	"math"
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
	// eye is where the last frame was seen from, and drawn whether there has been one.
	eye   dda.Vec
	drawn bool

	// pictures is indexed by world.Picture, as is frames, which is what each shows now. Those that change are animated.
	pictures []*texture.Animation
	frames   []*texture.Texture
	animated []world.Picture
	// decals is indexed as the world's are.
	decals []decal
	// widestDecal is the greatest radius of any.
	widestDecal float64
	skies       []sky
	// skyMips has each mip that a sky has shown, laid out for the kernel.
	skyMips map[skyMip][]texture.Color
	// highest is a height that no solid and no sheet is above. It is only kept where there is a sky.
	highest float64
	// widest is the greatest aspect of any picture that a sprite may have.
	widest float64

	revision world.Revision
	changes  []world.Change
}

// NewScene returns a scene of a world. Textures that the set lacks are drawn as checkerboards.
func NewScene(w *world.World, textures *texture.Set) *Scene {
	s := &Scene{world: w, skyMips: map[skyMip][]texture.Color{}, eye: w.CameraAt(w.Level.StartPose()).Position}
	s.light = light.New(w, func(sheet world.Sheet) bool { return !castsShadow(&sheet, s.pictures[sheet.Picture].First()) })
	s.SetTextures(textures)
	return s
}

func castsShadow(sheet *world.Sheet, t *texture.Texture) bool { return sheet.Sunk == 0 && t.Opaque }

// World returns the world that the scene shows.
func (s *Scene) World() *world.World { return s.world }

// Textures returns the set that the scene is drawn with.
func (s *Scene) Textures() *texture.Set { return s.textures }

// SetTextures changes the whole look of the scene.
func (s *Scene) SetTextures(textures *texture.Set) {
	before := s.pictures
	s.textures, s.revision = textures, 0
	s.pictures, s.frames, s.animated, s.skies = nil, nil, nil, nil
	if len(s.skyMips) > keptSkyMips {
		clear(s.skyMips)
	}
	s.decals = slices.DeleteFunc(s.decals, func(d decal) bool { return d.source.picture != world.NoPicture }) // Text need not be drawn again.
	s.followWorld()
	if !slices.EqualFunc(before, s.pictures[:len(before)], func(a, b *texture.Animation) bool { return a.First().Opaque == b.First().Opaque }) {
		s.light.Forget()
	}
}

// LightAt returns the light at a point. Its On method shows a colour in it.
// With a LightBudget, it is the light of the last frame.
func (s *Scene) LightAt(p dda.Vec, z float64) light.Level {
	if s.LightBudget == 0 || !s.drawn {
		s.update(s.eye)
	}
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

func (s *Scene) maxDetail() int {
	if s.Untextured {
		return 0
	}
	return texture.MaxDetail
}

// frameOf returns the texture that a surface shows now.
func (s *Scene) frameOf(p world.Picture) *texture.Texture { return s.frames[p] }

func (s *Scene) update(eye dda.Vec) {
	s.eye, s.drawn = eye, true
	s.followWorld()
	for _, p := range s.animated {
		s.frames[p] = s.pictures[p].At(s.world.Time, 0)
	}
	s.light.Update(light.Request{Ambient: light.LevelOf(s.look().Ambient), Eye: eye, Budget: s.LightBudget})
}

func (s *Scene) followWorld() {
	w := s.world
	known := len(s.pictures)
	for _, name := range w.Pictures()[known:] {
		picture := s.textures.Get(name)
		mustBeWhole(name, picture)
		if len(picture.Frames[0]) > 1 {
			s.animated = append(s.animated, world.Picture(len(s.pictures)))
		}
		s.pictures, s.frames = append(s.pictures, picture), append(s.frames, picture.First())
	}
	reshaped, redecorated := false, false
	if s.revision != w.Revision() {
		var listed bool
		s.changes, listed = w.Changes(s.changes[:0], s.revision)
		reshaped = !listed || slices.ContainsFunc(s.changes, func(c world.Change) bool { return c.Lamp == world.NoLamp })
		redecorated = !listed || slices.ContainsFunc(s.changes, func(c world.Change) bool { return c.Decals })
		s.revision = w.Revision()
	}
	if reshaped {
		s.surveySkies()
	}
	if redecorated {
		s.findDecals()
	}
	if known < len(s.pictures) {
		s.measureWidest()
	}
}

// measureWidest leaves out skies, which are wide and which no sprite shows.
func (s *Scene) measureWidest() {
	s.widest = 0
	for p, picture := range s.pictures {
		if s.skyOf(world.Picture(p)) != nil {
			continue
		}
		for _, frames := range picture.Frames {
			for _, frame := range frames {
				s.widest = max(s.widest, frame.Aspect)
			}
		}
	}
}

// mustBeWhole panics if a texture, made or changed by hand, would have the kernels read beyond its texels.
func mustBeWhole(name string, picture *texture.Animation) {
	for _, frames := range picture.Frames {
		for _, t := range frames {
			for _, m := range &t.Mips {
				if max(m.LogWidth, m.LogHeight) > texture.MaxDetail || m.Stride < 1<<m.LogHeight+texture.WrapRows || m.Stride > math.MaxInt16 ||
					uint64(m.Offset)+uint64((1<<m.LogWidth+texture.WrapColumns)*m.Stride) > uint64(len(t.Texels)) {
					panic(fmt.Sprintf("render: the mips of the texture %q are not within its texels; make it with texture.New", name))
				}
			}
		}
	}
}
