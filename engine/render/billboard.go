package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// nearestSprite is the depth within which a sprite is left out: it would be a few texels filling the frame.
const nearestSprite = 6

// A billboard is a sprite's place in the frame. It faces the camera, so it is a rectangle at one depth.
type billboard struct {
	id      world.SpriteID
	sprite  *world.Sprite
	texture *texture.Texture
	depth   float64
	// It runs from left to right, and so covers the columns from first up to end.
	left, right float64
	first, end  int
	// layer is nil until some of it is seen.
	layer *spriteLayer
}

// A spriteSearch is the billboards that a fan of neighbouring strips may see, from far to near.
type spriteSearch struct {
	// wanted is whether the world has any sprites.
	wanted bool
	// stretches are those of the strip in hand.
	stretches []stretch

	// The fan holds for the columns before end, as far ahead as reach in the direction of its middle.
	end    int
	middle dda.Vec
	reach  float64

	billboards []billboard
	found      []world.SpriteID
	layers     arena[spriteLayer]
}

// searchFan makes sure that the fan has every sprite in the wedge that the strip's rays swept. Searching once for
// several strips is quicker, and still leaves alone the sprites that are far from all that can be seen.
func (s *strip) searchFan() {
	f, eye := &s.sprites, s.view.Position
	if s.left >= f.end {
		f.end = s.fanEnd()
		f.middle, f.reach = unit(s.view.Turn(s.job.lens.bearings[(s.left+f.end)/2])), -1
	}
	var far float32
	for i := range f.stretches {
		if f.stretches[i].far > far {
			far = f.stretches[i].far
		}
	}
	// Depths are in lengths of the rays, and the longest ray is at one side.
	reach := float64(far) * max(s.bearings[0].Length(), s.bearings[lanes-1].Length())
	if reach <= f.reach {
		return
	}
	f.reach = reach * 1.5

	side := func(inward dda.Vec, beyond float64) world.HalfPlane {
		return world.HalfPlane{Normal: inward, Offset: inward.Dot(eye) - beyond - s.world.TallestSprite()*s.scene.widest/2}
	}
	left, right := s.inward(f.end)
	wedge := []world.HalfPlane{side(left, 0), side(right, 0), side(f.middle.Scale(-1), f.reach), side(f.middle, 0)}
	if !s.job.lens.narrow {
		wedge, f.reach = nil, math.Inf(1)
	}
	f.found, f.billboards, f.layers.used = s.world.SpritesWithin(f.found[:0], wedge), f.billboards[:0], 0
	for _, id := range f.found {
		s.project(id, &s.world.Sprites()[id])
	}
	slices.SortFunc(f.billboards, func(a, b billboard) int {
		if a.depth == b.depth { // They overlap the same way in every strip and frame.
			return cmp.Compare(a.id, b.id)
		}
		return cmp.Compare(b.depth, a.depth)
	})
}

// project adds a sprite's billboard to the fan.
func (s *strip) project(id world.SpriteID, sprite *world.Sprite) {
	v, f := s.view, &s.sprites
	bearing := v.BearingOf(sprite.Position)
	depth := bearing.X
	if v.Lens == dda.Fisheye {
		depth = bearing.Length()
	}
	if !(depth > nearestSprite && sprite.Height > 0) {
		return
	}
	t := s.frameOfSprite(sprite)
	add := func(left, right float64) {
		first, end := max(int(left+rounding), s.left), min(int(right+rounding), f.end, v.Width)
		if first < end {
			f.billboards = append(f.billboards, billboard{id, sprite, t, depth, left, right, first, end, nil})
		}
	}
	half := sprite.Height * t.Aspect / 2
	if v.Lens != dda.Fisheye {
		add(v.X(bearing.Sub(dda.Vec{Y: half})), v.X(bearing.Add(dda.Vec{Y: half})))
		return
	}
	// What is behind the camera may show at both edges of the frame.
	for circles := -1.0; circles <= 1; circles++ {
		middle := v.X(bearing) + float64(circles*2*math.Pi*v.Distance)
		add(middle-half*v.Distance/depth, middle+half*v.Distance/depth)
	}
}

// frameOfSprite returns the texture that a sprite shows now, from the camera's side.
func (s *strip) frameOfSprite(sprite *world.Sprite) *texture.Texture {
	picture, facing := s.scene.pictures[sprite.Picture], 0
	if len(picture.Frames) > 1 {
		facing = sprite.Facing(s.view.Position)
	}
	return picture.At(s.world.Time-sprite.Since, facing)
}
