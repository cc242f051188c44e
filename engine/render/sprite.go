package render

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// nearestSprite is the depth within which a sprite is left out: it would be a few texels filling the frame.
const nearestSprite = 6

// spriteTools is a strip's working memory for sprites.
type spriteTools struct {
	hasSprites bool
	// windows is how each lane's window narrowed along its ray, in order.
	windows [lanes][]window
	nearby  []world.SpriteID
}

// A window is what can be seen of a sprite from some depth on: the open rows, and the heights that are not buried.
type window struct {
	depth          float64
	top, bottom    int32
	floor, ceiling float64
}

// noteWindows records a beam's windows as it enters a tile.
func (s *strip) noteWindows(b beam, t *tile, depths *[lanes]float64) {
	ceiling := t.ceiling.z
	if t.ceiling.style == sky {
		ceiling = math.MaxFloat64
	}
	for i, end := b.bounds(); i < end; i++ {
		s.windows[i] = append(s.windows[i], window{depths[i], s.top[i], s.bottom[i], t.floor.z, ceiling})
	}
}

// addSprites adds a layer for each sprite that stands in the wedge that the strip's rays swept.
func (s *strip) addSprites() {
	w := s.scene.world
	var wedge [4]world.HalfPlane
	region := wedge[:0]
	if s.narrow {
		reach := w.TallestSprite() * s.scene.widest / 2
		side := func(inward dda.Vec, extra float64) world.HalfPlane {
			return world.HalfPlane{Normal: inward, Offset: inward.Dot(s.Position) - reach - extra}
		}
		left, right, far := unit(s.dirs[0]), unit(s.dirs[lanes-1]), 0.0
		for i, end := range s.end[:s.width] {
			if ahead := end * s.dirs[i].Dot(left); ahead > far {
				far = ahead
			}
		}
		region = append(region, side(left.Right(), 0), side(right.Right().Scale(-1), 0), side(left.Scale(-1), far), side(left, 0))
	}
	s.nearby = w.SpritesWithin(s.nearby[:0], region)
	slices.Sort(s.nearby) // so that sprites at one depth overlap the same way in every strip and frame
	end := s.end
	for _, id := range s.nearby {
		s.addSprite(&w.Sprites()[id], &end)
	}
}

func unit(v dda.Vec) dda.Vec { return v.Scale(1 / v.Length()) }

// addSprite adds a layer for a sprite, in the lanes whose rays meet it before they end.
func (s *strip) addSprite(sprite *world.Sprite, end *[lanes]float64) {
	offset, ahead := sprite.Position.Sub(s.Position), s.Forward
	if s.Lens == dda.Fisheye {
		ahead = unit(offset)
	}
	distance := offset.Dot(ahead)
	if !(distance > nearestSprite && sprite.Height > 0) {
		return
	}
	t := s.frameOfSprite(sprite)
	width := sprite.Height * t.Aspect
	half := ahead.Right().Scale(width / 2)
	left, right := offset.Sub(half), offset.Add(half)
	var hits kernel.Mask
	for i, dir := range s.dirs[:s.width] {
		if dir.Cross(left) <= 0 && dir.Cross(right) > 0 && distance < end[i]*dir.Dot(ahead) {
			hits |= 1 << i
		}
	}
	if hits == 0 {
		return
	}

	level := light.Full
	if !sprite.Bright {
		level = s.scene.light.At(sprite.Position)
	}
	p := pasting{t, width, sprite.Height, sprite.Z + sprite.Height, texture.MaxDetail}
	for hits != 0 {
		part := firstBeam(hits)
		hits &^= part.mask()
		s.meet(part, dda.Segment{From: sprite.Position.Sub(half), To: sprite.Position.Add(half)}, 0, 0)
		s.clipSprite(part, sprite)
		if part = trim(part, &s.met.ceiling, &s.met.floor); part.first < part.end {
			s.paste(s.addLayer(part), part, &p, level, &s.met.ceiling, &s.met.floor)
		}
	}
}

// clipSprite finds the rows of the sprite just met that show through each lane's window at its depth.
func (s *strip) clipSprite(b beam, sprite *world.Sprite) {
	m, horizon := &s.met, s.Horizon+rounding
	for i, end := b.bounds(); i < end; i++ {
		windows := s.windows[i]
		for len(windows) > 1 && windows[1].depth <= m.depth[i] {
			windows = windows[1:]
		}
		w := &windows[0]
		head, foot := sprite.Z+sprite.Height, sprite.Z
		if head > w.ceiling {
			head = w.ceiling
		}
		if foot < w.floor {
			foot = w.floor
		}
		m.ceiling[i] = int32(min(max(int(horizon+(s.Z-head)*m.scale[i]), int(w.top)), int(w.bottom)))
		m.floor[i] = int32(min(max(int(horizon+(s.Z-foot)*m.scale[i]), int(w.top)), int(w.bottom)))
	}
}

// frameOfSprite returns the texture that a sprite shows now, from the camera's side.
func (s *shot) frameOfSprite(sprite *world.Sprite) *texture.Texture {
	picture, facing := s.scene.pictures[sprite.Picture], 0
	if len(picture.Frames) > 1 {
		facing = int(math.Round((sprite.Angle-s.Position.Sub(sprite.Position).Angle())/45)) & 7
	}
	return picture.At(s.time-sprite.Since, facing)
}
