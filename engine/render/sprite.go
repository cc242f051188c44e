package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// A stretch is a window from where it opened to where it next changed. The sprites between show in its rows.
type stretch struct {
	window
	// It ends at beyond times the depths of exit.
	exit   *meeting
	beyond float32
	// All of it is between near and far, and each of its lanes covers the depths from entered to leaving.
	near, entered, leaving, far float32
}

// noteStretch records that some lanes of a window end at a meeting.
func (s *strip) noteStretch(w *window, lanes kernel.Mask, exit *meeting) {
	if s.sprites.wanted && lanes != 0 {
		s.addStretch(w, lanes, exit, 1)
	}
}

// noteSky records the lanes of a window that see nothing solid from its entry on, since they look over a height there.
// A sprite that is taller still may show, as far as where the same line of sight passes over that.
func (s *strip) noteSky(w *window, lanes kernel.Mask, height float64) {
	if tallest := s.world.HighestSprite(); s.sprites.wanted && tallest > height {
		s.addStretch(w, lanes, w.entry, float32(min((tallest-s.view.Z)/(height-s.view.Z), 1e9)))
	}
}

func (s *strip) addStretch(w *window, lanes kernel.Mask, exit *meeting, beyond float32) {
	s.sprites.stretches = extend(s.sprites.stretches)
	st := &s.sprites.stretches[len(s.sprites.stretches)-1]
	st.window, st.exit, st.beyond = *w, exit, beyond
	st.lanes = lanes
	st.near, st.entered = s.depthsOf(w.entry, lanes)
	leaving, far := s.depthsOf(exit, lanes)
	st.leaving, st.far = leaving*beyond, far*beyond
}

// lanesAt returns those of some lanes in which the stretch covers a depth.
func (st *stretch) lanesAt(depth float32, lanes kernel.Mask) (found kernel.Mask) {
	if lanes &= st.lanes; st.entered <= depth && depth < st.leaving {
		return lanes
	}
	for ; lanes != 0; lanes &= lanes - 1 {
		i := lanes.First()
		found |= maskIf(st.entry.Depth[i] <= depth && depth < st.exit.Depth[i]*st.beyond, i)
	}
	return found
}

// A spriteLayer is the layer of a billboard. Every lane is stretched and lit alike, so it serves all the billboard's
// strips, and only the texture's columns and the clipping change.
type spriteLayer struct {
	layer
	mip texture.Mip
	// The sprite covers the rows from head up to foot.
	head, foot int32
	// Texel y of a column starts (top + y*perTexel)>>16 down the frame.
	top, perTexel int64
	_             [24]byte // which makes it whole cache lines
}

// addSprites queues a layer for each sprite that shows in the strip.
func (s *strip) addSprites() {
	if len(s.sprites.stretches) == 0 {
		return
	}
	s.searchFan()
	for i := range s.sprites.billboards {
		if b := &s.sprites.billboards[i]; b.first < s.left+lanes && b.end > s.left {
			s.addSprite(b)
		}
	}
	s.sprites.stretches = s.sprites.stretches[:0]
}

func (s *strip) addSprite(b *billboard) {
	covered, depth := beam{max(b.first-s.left, 0), min(b.end-s.left, lanes)}.mask(), float32(b.depth)
	if b.layer != nil {
		b.layer.Lanes = 0
	}
	for i := range s.sprites.stretches {
		st := &s.sprites.stretches[i]
		if depth < st.near || depth >= st.far {
			continue
		}
		seen := st.lanesAt(depth, covered)
		if seen == 0 {
			continue
		}
		if b.layer == nil {
			b.layer = s.pasteSprite(b)
		}
		if b.layer.Lanes&seen != 0 { // It shows both over a slab and under it.
			*s.layers.add(), b.layer.Lanes = b.layer.layer, 0
		}
		s.clipSprite(b, &st.window, seen)
	}
	if b.layer != nil && b.layer.Lanes != 0 {
		s.layers.waiting = append(s.layers.waiting, &b.layer.layer)
	}
}

// clipSprite adds some lanes to a billboard's layer, within a window's rows and between its floor and ceiling.
func (s *strip) clipSprite(b *billboard, w *window, seen kernel.Mask) {
	l, perColumn, floor, ceiling := b.layer, 1/(b.right-b.left), &w.space.Floor, &w.space.Ceiling
	rowsAt := func(p dda.Vec) (head, foot int32) {
		head, foot = l.head, l.foot
		if z := ceiling.At(w.cell, p); z < b.sprite.Z+b.sprite.Height {
			head = s.rowOf(b.depth, z)
		}
		if z := floor.At(w.cell, p); z > b.sprite.Z {
			foot = s.rowOf(b.depth, z)
		}
		return head, foot
	}
	head, foot := rowsAt(b.sprite.Position)
	sloped, filled := !floor.IsLevel() || !ceiling.IsLevel(), b.texture.Filled(l.mip)
	u, step := fraction(float64((float64(s.left)+0.5-b.left)*perColumn)+1e-7), fraction(perColumn)
	for ; seen != 0; seen &= seen - 1 {
		i := seen.First()
		if sloped {
			head, foot = rowsAt(s.ray(i).At(b.depth))
		}
		column, top, bottom := uint32(uint64(u+uint32(i)*step)<<(l.mip.LogWidth&31)>>32), max(head, w.top[i]), min(foot, w.bottom[i])
		if filled != nil { // Much of a sprite's rectangle is clear, and need not be blended.
			rows := filled[column]
			if rows.Top == rows.Bottom {
				continue
			}
			top = max(top, int32((l.top+int64(rows.Top)*l.perTexel)>>16))
			bottom = min(bottom, int32((l.top+int64(rows.Bottom)*l.perTexel)>>16)+1)
		}
		if top < bottom {
			l.Column[i], l.Top[i], l.Bottom[i] = l.mip.Offset+column*l.mip.Stride, top, bottom
			l.Lanes |= 1 << i
		}
	}
}

// pasteSprite works out what all lanes of a billboard have in common.
func (s *strip) pasteSprite(b *billboard) *spriteLayer {
	l, sprite, t := s.sprites.layers.next(), b.sprite, b.texture
	shading, scale := s.air.shadingOf(t), s.view.Distance/b.depth
	level := shading.light
	if sprite.Bright {
		level = light.Full
	} else if shading.takesLamps {
		level = s.scene.light.At(sprite.Position, sprite.Z+sprite.Height/2)
	}
	l.mip = t.Mips[min(widened(detailWithin(spriteSharpness*sprite.Height*scale), t, t.Aspect), texture.MaxDetail)]
	top, perTexel := s.view.Y(b.depth, sprite.Z+sprite.Height), sprite.Height*scale/float64(int(1)<<l.mip.LogHeight)
	l.top, l.perTexel = int64(top*(1<<16)), int64(math.Round(perTexel*(1<<16)))
	l.head, l.foot = s.rowOf(b.depth, sprite.Z+sprite.Height), s.rowOf(b.depth, sprite.Z)
	l.Texels, l.Lanes, l.near, l.far = t.Texels, 0, float32(b.depth), float32(b.depth)

	exact := 1 << kernel.TexelShift / perTexel
	step := uint32(min(exact, kernel.MaxStep))
	v, keep := uint32(int64(max(float64(l.head)+0.5-top, 0)*exact))-uint32(l.head)*step, shading.falloff.Keep(l.near)
	for i := range lanes {
		l.Wrap[i], l.V[i], l.Step[i], l.Light[i], l.Keep[i], l.depth[i] = 1<<l.mip.LogHeight-1, v, step, level, keep, l.near
	}
	return l
}
