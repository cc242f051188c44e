package render

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// addSprites queues a layer for each sprite that shows in the strip. It goes from near to far, so that it can leave out
// what those before hide.
func (s *strip) addSprites() {
	if len(s.sprites.legs) == 0 {
		return
	}
	far, queued := s.searchSprites(), len(s.layers.waiting)
	for i := range s.sprites.billboards {
		b := &s.sprites.billboards[i]
		if float32(b.depth) >= far {
			break
		}
		if b.first < s.left+lanes && b.end > s.left {
			s.addSprite(b)
		}
	}
	slices.Reverse(s.layers.waiting[queued:])
	s.sprites.legs = s.sprites.legs[:0]
}

// A spriteSlice is the part of a billboard that is in one strip.
type spriteSlice struct {
	beam
	// Its first lane is u of the way across the picture, out of 1<<32, and each is a step further.
	u, step uint64
	// Nothing of it shows outside filled, and in the mip's solid rows it hides what is behind.
	filled rowRange
	solid  texture.Rows
}

func (sl *spriteSlice) column(lane int, m *texture.Mip) uint32 {
	return uint32(min(sl.u+uint64(lane-sl.first)*sl.step, math.MaxUint32) << (m.LogWidth & 31) >> 32)
}

// sliceOf returns a billboard's slice, less the rows that are hidden.
func (s *strip) sliceOf(b *billboard) (sl spriteSlice) {
	sl.beam = beam{max(b.first-s.left, 0), min(b.end-s.left, lanes)}
	share := func(columns float64) uint64 { return uint64(int64(min(max(columns*b.perColumn, 0), 1) * (1 << 32))) }
	sl.u, sl.step = share(float64(s.left+sl.first)+0.5-b.left)+256, share(1) // The little extra settles ties.
	outline := b.texture.Outline(b.mip, sl.column(sl.first, &b.mip), sl.column(sl.end-1, &b.mip))
	sl.filled, sl.solid = s.hidden.trim(b.rowsOf(outline.Filled)), outline.Solid
	return sl
}

func (s *strip) addSprite(b *billboard) {
	sl, depth := s.sliceOf(b), float32(b.depth)
	if sl.filled.isEmpty() {
		return
	}
	if b.layer != nil {
		b.layer.Lanes = 0
	}
	for i := range s.sprites.legs {
		leg := &s.sprites.legs[i]
		if depth < leg.near || depth >= leg.far {
			continue
		}
		seen := leg.lanesAt(depth, sl.mask())
		if seen == 0 {
			continue
		}
		if b.layer == nil {
			b.layer = s.pasteSprite(b)
		}
		if b.layer.Lanes&seen != 0 { // It shows both over a slab and under it.
			*s.layers.add(), b.layer.Lanes = *b.layer, 0
		}
		if common := s.clipSprite(b, &sl, &leg.window, seen); seen == kernel.AllLanes && sl.solid.Top < sl.solid.Bottom {
			s.hidden.add(common.within(b.rowsOf(sl.solid)))
		}
	}
	if b.layer != nil && b.layer.Lanes != 0 {
		s.layers.waiting = append(s.layers.waiting, b.layer)
	}
}

// clipSprite adds some lanes to a billboard's layer, within a window's rows and between its floor and ceiling. It returns
// the rows that all those lanes have.
func (s *strip) clipSprite(b *billboard, sl *spriteSlice, w *window, seen kernel.Mask) (common rowRange) {
	l, floor, ceiling := b.layer, &w.space.Floor, &w.space.Ceiling
	rowsAt := func(p dda.Vec) rowRange {
		rows := sl.filled
		if z := ceiling.At(w.cell, p); z < b.sprite.Z+b.sprite.Height {
			rows.top = max(rows.top, s.rowOf(b.depth, z))
		}
		if z := floor.At(w.cell, p); z > b.sprite.Z {
			rows.bottom = min(rows.bottom, s.rowOf(b.depth, z))
		}
		return rows
	}
	rows, sloped := rowsAt(b.sprite.Position), !floor.IsLevel() || !ceiling.IsLevel()
	for common = sl.filled; seen != 0; seen &= seen - 1 {
		i := seen.First()
		if sloped {
			rows = rowsAt(s.ray(i).At(b.depth))
		}
		lane := rows.within(rowRange{w.top[i], w.bottom[i]})
		if common = common.within(lane); !lane.isEmpty() {
			l.Column[i], l.Top[i], l.Bottom[i] = b.mip.Offset+sl.column(i, &b.mip)*b.mip.Stride, lane.top, lane.bottom
			l.Lanes |= seen & -seen
		}
	}
	return common
}

// pasteSprite makes a billboard's layer. Every lane is stretched and lit alike, so it serves all the billboard's strips,
// and only the picture's columns and the clipping change.
func (s *strip) pasteSprite(b *billboard) *layer {
	l, sprite, shading := s.sprites.layers.next(), b.sprite, s.air.shadingOf(b.texture)
	level := shading.light
	if sprite.Bright {
		level = light.Full
	} else if shading.takesLamps {
		level = s.scene.light.At(sprite.Position, sprite.Z+sprite.Height/2)
	}
	l.Texels, l.Lanes, l.near, l.far = b.texture.Texels, 0, float32(b.depth), float32(b.depth)
	wrap, v, keep := uint32(1)<<b.mip.LogHeight-1, uint32(b.v)-uint32(b.rows.top)*b.step, shading.falloff.Keep(l.near)
	for i := range lanes {
		l.Wrap[i], l.V[i], l.Step[i], l.Light[i], l.Keep[i], l.depth[i] = wrap, v, b.step, level, keep, l.near
	}
	return l
}
