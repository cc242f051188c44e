package render

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// nearestSprite is the depth within which a sprite is left out: it would be a few texels filling the frame.
const nearestSprite = 6

// A billboard is a sprite's place in the frame. It faces the camera, so it is a rectangle at one depth.
type billboard struct {
	sprite *world.Sprite
	depth  float64
	// It covers some rows of the columns from first up to end.
	first, end int
	rows       rowRange

	texture *texture.Texture
	mip     texture.Mip
	// The picture starts at left, and each column has so much of it.
	left, perColumn float64
	// The first row is v down the mip, and each is a step further, as in a kernel.Wall.
	v    int64
	step uint32
	// layer is nil until some of it is seen.
	layer *layer
}

// rowsOf returns the rows of the frame that show some of the mip's.
func (b *billboard) rowsOf(texels texture.Rows) rowRange {
	firstAt := func(texel uint16) int32 {
		ahead := max(int64(texel)<<kernel.TexelShift-b.v, 0)
		return b.rows.top + int32(min((uint32(ahead)+b.step-1)/b.step, MaxFrameSide))
	}
	return rowRange{firstAt(texels.Top), min(firstAt(texels.Bottom), b.rows.bottom)}
}

// A spriteSearch is the billboards that a fan of neighbouring strips may see, from near to far.
type spriteSearch struct {
	// wanted is whether the world has any sprites.
	wanted bool
	// legs are those of the strip in hand.
	legs []leg

	fan
	billboards []billboard
	found      []world.SpriteID
	layers     arena[layer]
	order      []depthKey
}

// A depthKey sorts sprites from near to far, as one number since that is quick. Of those at one depth the last comes first, so
// that they overlap the same way in every strip and frame.
type depthKey uint64

func depthKeyOf(id world.SpriteID, depth float64) depthKey {
	return depthKey(math.Float32bits(float32(depth)))<<32 | depthKey(^uint32(id))
}

func (k depthKey) id() world.SpriteID { return world.SpriteID(^uint32(k)) }

// searchSprites makes sure that there is a billboard for every sprite in the wedge that the strip's rays swept, and returns
// the greatest depth that they got to.
func (s *strip) searchSprites() (far float32) {
	f := &s.sprites
	for i := range f.legs {
		if f.legs[i].far > far {
			far = f.legs[i].far
		}
	}
	wedge, widened := s.widen(&f.fan, far, s.world.TallestSprite()*s.scene.widest/2)
	if !widened {
		return far
	}
	f.found, f.billboards, f.layers.used = s.world.SpritesWithin(f.found[:0], wedge), f.billboards[:0], 0
	f.order = f.order[:0]
	for _, id := range f.found {
		if sprite := &s.world.Sprites()[id]; sprite.Height > 0 {
			if _, depth := s.bearingOf(sprite); depth > nearestSprite {
				f.order = append(f.order, depthKeyOf(id, depth))
			}
		}
	}
	slices.Sort(f.order)
	for _, key := range f.order {
		s.project(&s.world.Sprites()[key.id()])
	}
	return far
}

func (s *strip) bearingOf(sprite *world.Sprite) (bearing dda.Vec, depth float64) {
	bearing = s.view.BearingOf(sprite.Position)
	if s.view.Lens == dda.Fisheye {
		return bearing, bearing.Length()
	}
	return bearing, bearing.X
}

// project adds a sprite's billboard to the fan.
func (s *strip) project(sprite *world.Sprite) {
	v, t := s.view, s.frameOfSprite(sprite)
	bearing, depth := s.bearingOf(sprite)
	half := sprite.Height * t.Aspect / 2
	if v.Lens != dda.Fisheye {
		s.addBillboard(sprite, t, depth, v.X(bearing.Sub(dda.Vec{Y: half})), v.X(bearing.Add(dda.Vec{Y: half})))
		return
	}
	// What is behind the camera may show at both edges of the frame.
	for circles := -1.0; circles <= 1; circles++ {
		middle := v.X(bearing) + float64(circles*2*math.Pi*v.Distance)
		s.addBillboard(sprite, t, depth, middle-half*v.Distance/depth, middle+half*v.Distance/depth)
	}
}

func (s *strip) addBillboard(sprite *world.Sprite, t *texture.Texture, depth, left, right float64) {
	f := &s.sprites
	first, end := max(int(left+rounding), s.left), min(int(right+rounding), f.end, s.view.Width)
	if first >= end {
		return
	}
	f.billboards = extend(f.billboards)
	b, head, height := &f.billboards[len(f.billboards)-1], sprite.Z+sprite.Height, sprite.Height*s.view.Distance/depth
	b.sprite, b.depth, b.first, b.end, b.rows = sprite, depth, first, end, rowRange{s.rowOf(depth, head), s.rowOf(depth, sprite.Z)}
	b.texture, b.mip = t, t.Mips[min(detailForAspect(detailWithin(spriteSharpness*height), t, t.Aspect), texture.MaxDetail)]
	b.left, b.perColumn, b.layer = left, 1/(right-left), nil
	perRow := float64(int64(1)<<(b.mip.LogHeight+kernel.TexelShift)) / height
	b.v, b.step = int64(max(float64(b.rows.top)+0.5-s.view.Y(depth, head), 0)*perRow), uint32(min(max(perRow, 1), kernel.MaxStep))
}

// frameOfSprite returns the texture that a sprite shows now, from the camera's side.
func (s *strip) frameOfSprite(sprite *world.Sprite) *texture.Texture {
	picture, facing := s.scene.pictures[sprite.Picture], 0
	if len(picture.Frames) > 1 {
		facing = sprite.Facing(s.view.Position)
	}
	return picture.At(s.world.Time-sprite.Since, facing)
}
