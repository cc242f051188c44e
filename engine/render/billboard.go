package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// nearestSprite is the depth within which a sprite is left out: it would be a few texels filling the frame.
	nearestSprite = 6
	// fanStrips is the most strips that share one search for sprites.
	fanStrips = 12
)

// A billboard is a sprite's place in the frame. It faces the camera, so it is a rectangle at one depth.
type billboard struct {
	id      world.SpriteID
	texture *texture.Texture
	depth   float64
	// It runs from left to right, and so covers the columns from first up to end.
	left, right float64
	first, end  int
	// layer is an index into strip.spriteLayers, or -1 until some of it is seen.
	layer int
}

// A fan is the billboards that some neighbouring strips may see, from far to near.
type fan struct {
	// It holds for the columns before end, as far ahead as reach in the direction of its middle.
	end    int
	middle dda.Vec
	reach  float64

	billboards []billboard
	found      []world.SpriteID
}

// searchFan makes sure that the fan has every sprite in the wedge that the strip's rays swept. Searching once for
// several strips is quicker, and still leaves alone the sprites that are far from all that can be seen.
func (s *strip) searchFan() {
	f := &s.fan
	if s.left >= f.end {
		f.end = s.left + lanes
		for f.end < min(s.left+fanStrips*lanes, len(s.turns)) && s.turns[f.end+lanes-1]-s.turns[s.left] < 0.25 {
			f.end += lanes
		}
		f.middle, f.reach = unit(s.Turn(s.bearings[(s.left+f.end)/2])), -1
	}
	reach := 0.0
	for i, end := range s.end[:s.width] {
		if ahead := end * s.dirs[i].Dot(f.middle); ahead > reach {
			reach = ahead
		}
	}
	if reach <= f.reach {
		return
	}
	f.reach = reach * 1.5

	w := s.scene.world
	side := func(inward dda.Vec, beyond float64) world.HalfPlane {
		return world.HalfPlane{Normal: inward, Offset: inward.Dot(s.Position) - beyond - w.TallestSprite()*s.scene.widest/2}
	}
	left, right := unit(s.dirs[0]), unit(s.Turn(s.bearings[f.end-1]))
	wedge := []world.HalfPlane{side(left.Right(), 0), side(right.Right().Scale(-1), 0), side(f.middle.Scale(-1), f.reach), side(f.middle, 0)}
	if !s.narrow {
		wedge, f.reach = nil, math.Inf(1)
	}
	f.found, f.billboards, s.spriteLayers = w.SpritesWithin(f.found[:0], wedge), f.billboards[:0], s.spriteLayers[:0]
	for _, id := range f.found {
		s.project(id, &w.Sprites()[id])
	}
	slices.SortFunc(f.billboards, func(a, b billboard) int {
		if a.depth == b.depth { // They overlap the same way in every strip and frame.
			return cmp.Compare(a.id, b.id)
		}
		return cmp.Compare(b.depth, a.depth)
	})
}

func unit(v dda.Vec) dda.Vec { return v.Scale(1 / v.Length()) }

// project adds a sprite's billboard to the fan.
func (s *strip) project(id world.SpriteID, sprite *world.Sprite) {
	offset := sprite.Position.Sub(s.Position)
	bearing := dda.Vec{X: s.Forward.Dot(offset), Y: s.Forward.Cross(offset)}
	depth := bearing.X
	if s.Lens == dda.Fisheye {
		depth = offset.Length()
	}
	if !(depth > nearestSprite && sprite.Height > 0) {
		return
	}
	t := s.frameOfSprite(sprite)
	add := func(left, right float64) {
		first, end := max(int(left+rounding), s.left), min(int(right+rounding), s.fan.end, s.Width)
		if first < end {
			s.fan.billboards = append(s.fan.billboards, billboard{id, t, depth, left, right, first, end, -1})
		}
	}
	half := sprite.Height * t.Aspect / 2
	if s.Lens != dda.Fisheye {
		add(s.X(bearing.Sub(dda.Vec{Y: half})), s.X(bearing.Add(dda.Vec{Y: half})))
		return
	}
	// What is behind the camera may show at both edges of the frame.
	for circles := -1.0; circles <= 1; circles++ {
		middle := s.X(bearing) + circles*2*math.Pi*s.Distance
		add(middle-half*s.Distance/depth, middle+half*s.Distance/depth)
	}
}

// frameOfSprite returns the texture that a sprite shows now, from the camera's side.
func (s *frameState) frameOfSprite(sprite *world.Sprite) *texture.Texture {
	picture, facing := s.scene.pictures[sprite.Picture], 0
	if len(picture.Frames) > 1 {
		facing = sprite.Facing(s.Position)
	}
	return picture.At(s.time-sprite.Since, facing)
}
