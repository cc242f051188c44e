package render

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// spriteTools is a strip's working memory for sprites.
type spriteTools struct {
	hasSprites bool
	// windows is how each lane's window narrowed along its ray, in order.
	windows      [lanes][]window
	fan          fan
	spriteLayers []spriteLayer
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

// A spriteLayer is the layer of a billboard. Every lane is stretched and lit alike, so it serves all the billboard's
// strips, and only the texture's columns and the clipping change.
type spriteLayer struct {
	layer
	mip texture.Mip
	// The sprite covers the rows from head up to foot.
	head, foot int32
	// Texel y of a column starts top + y*perTexel down the frame.
	top, perTexel float64
}

// addSprites queues a layer for each sprite that shows in the strip.
func (s *strip) addSprites() {
	s.searchFan()
	// No layer may move once it is queued.
	s.spriteLayers = slices.Grow(s.spriteLayers, len(s.fan.billboards)-len(s.spriteLayers))
	for i := range s.fan.billboards {
		if b := &s.fan.billboards[i]; b.first < s.left+lanes && b.end > s.left {
			s.addSprite(b, &s.scene.world.Sprites()[b.id])
		}
	}
}

func (s *strip) addSprite(b *billboard, sprite *world.Sprite) {
	var seen kernel.Mask
	for i, end := (beam{max(b.first-s.left, 0), b.end - s.left}).bounds(); i < end; i++ {
		if b.depth < s.end[i] {
			seen |= 1 << i
		}
	}
	if seen == 0 {
		return
	}
	if b.layer < 0 {
		b.layer, s.spriteLayers = len(s.spriteLayers), extend(s.spriteLayers)
		s.pasteSprite(&s.spriteLayers[b.layer], b, sprite)
	}

	l, perColumn := &s.spriteLayers[b.layer], 1/(b.right-b.left)
	filled := b.texture.Filled(l.mip)
	l.Lanes = 0
	u, step := fraction((float64(s.left)+0.5-b.left)*perColumn+1e-7), fraction(perColumn)
	for ; seen != 0; seen &= seen - 1 {
		i := seen.First()
		across, top, bottom := u+uint32(i)*step, l.head, l.foot
		if filled != nil { // Much of a sprite's rectangle is clear, and need not be blended.
			rows := filled[uint64(across)*uint64(len(filled))>>32]
			if rows.Top == rows.Bottom {
				continue
			}
			top, bottom = max(top, int32(l.top+float64(rows.Top)*l.perTexel)), min(bottom, int32(l.top+float64(rows.Bottom)*l.perTexel)+1)
		}
		windows := s.windows[i]
		for len(windows) > 1 && windows[1].depth <= b.depth {
			windows = windows[1:]
		}
		w := &windows[0]
		top, bottom = max(top, w.top), min(bottom, w.bottom)
		if sprite.Z+sprite.Height > w.ceiling {
			top = max(top, s.rowOf(b.depth, w.ceiling))
		}
		if sprite.Z < w.floor {
			bottom = min(bottom, s.rowOf(b.depth, w.floor))
		}
		if top < bottom {
			l.Column[i], l.Top[i], l.Bottom[i] = columnAt(&l.mip, across), top, bottom
			l.Lanes |= 1 << i
		}
	}
	if l.Lanes != 0 {
		s.queue = append(s.queue, &l.layer)
	}
}

// pasteSprite pastes a sprite on one lane as if it were a wall, and copies that to the others.
func (s *strip) pasteSprite(l *spriteLayer, b *billboard, sprite *world.Sprite) {
	level := light.Full
	if !sprite.Bright {
		level = s.scene.light.At(sprite.Position, sprite.Z)
	}
	p := pasting{b.texture, sprite.Height * b.texture.Aspect, sprite.Height, sprite.Z + sprite.Height, spriteSharpness, texture.MaxDetail, level}
	l.head, l.foot, l.near, l.far = s.rowOf(b.depth, p.top), s.rowOf(b.depth, sprite.Z), b.depth, b.depth
	m := &s.met
	m.depth[0], m.scale[0], m.along[0], m.gap, l.Top[0] = b.depth, s.Distance/b.depth, 0, b.depth, l.head
	l.mip = *s.paste(&l.Wall, beam{0, 1}, &p, &l.Top, &l.Bottom)
	l.top, l.perTexel = s.Y(b.depth, p.top), sprite.Height*m.scale[0]/float64(int(1)<<l.mip.LogHeight)
	for i := range lanes {
		l.Wrap[i], l.V[i], l.Step[i], l.Light[i], l.Keep[i], l.depth[i] = l.Wrap[0], l.V[0], l.Step[0], level, l.Keep[0], b.depth
	}
}

// rowOf returns the first row of the frame that is below a point.
func (s *frameState) rowOf(depth, z float64) int32 {
	return int32(min(max(int(s.Y(depth, z)+rounding), 0), s.Height))
}
