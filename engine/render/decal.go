package render

import (
	"slices"
	"sync"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// A decal is one of the world's, with its picture found.
type decal struct {
	source decalSource
	// picture makes the picture when it is first seen, which any thread may be the one to do.
	picture       func() *texture.Animation
	width, height float64
	// radius is how far on the map it reaches from its middle.
	radius float64
	// up is the direction on the map of a floor decal's top.
	up dda.Vec
}

// A decalSource is all that a decal's picture is made from.
type decalSource struct {
	picture world.Picture
	text    string
	color   texture.Color
}

// DecalAspect returns how many times wider than high the picture or the text of one of the world's decals is.
func (s *Scene) DecalAspect(id int) float64 {
	d := &s.world.Decals()[id]
	if d.Picture == world.NoPicture {
		return SignAspect(d.Spec.Text)
	}
	s.followWorld()
	return s.pictures[d.Picture].First().Aspect
}

func (s *Scene) findDecals() {
	made := map[decalSource]func() *texture.Animation{}
	for _, d := range s.decals {
		made[d.source] = d.picture
	}
	s.decals, s.widestDecal = s.decals[:0], 0
	for id, d := range s.world.Decals() {
		source := decalSource{picture: d.Picture}
		if d.Picture == world.NoPicture {
			source.text, source.color = d.Spec.Text, d.Spec.Color
		}
		if made[source] == nil {
			made[source] = sync.OnceValue(func() *texture.Animation { return s.makeDecal(source) })
		}
		width, height := d.Spec.Size(s.DecalAspect(id))
		size := dda.Tiles(max(width, slack), max(height, slack))
		s.decals = append(s.decals, decal{source, made[source], size.X, size.Y, size.Length() / 2, dda.Heading(d.Spec.Angle)})
		s.widestDecal = max(s.widestDecal, size.Length()/2)
	}
}

func (s *Scene) makeDecal(source decalSource) *texture.Animation {
	if source.picture == world.NoPicture {
		return texture.Still(texture.New(signOf(source.text, source.color)).InProportion())
	}
	picture := *s.pictures[source.picture]
	picture.Frames = [][]*texture.Texture{slices.Clone(picture.Frames[0])}
	for i, t := range picture.Frames[0] {
		picture.Frames[0][i] = t.InProportion()
	}
	return &picture
}
