//go:build go1.28 && goexperiment.simdstable && (amd64 || arm64 || wasm) && !purego

package kernel

import "github.com/gridcast/gridcast/engine/texture"

// Here the four quads of a row are written out, since a loop over them would cost as much as they do.

func fillQuads(s *Strip, span *Span, colors []texture.Color, lights []Lights) {
	top, covering := s.cover(span)
	out, low := s.writerFrom(top), lowBytes()
	for n, lanes := range covering {
		color := all(uint32(colors[top+n]))
		to := out.begin(n, lanes)
		if lights == nil {
			store(&to[0], color)
			store(&to[4], color)
			store(&to[8], color)
			store(&to[12], color)
		} else {
			levels, blueAndRed, green := &lights[top+n], even(color, low), odd(color)
			lit := func(i int) {
				level := load(&levels[i])
				b, g := inLight(blueAndRed, even(level, low)).Min(low), inLight(green, odd(level)).Min(low)
				store(&to[i], b.Or(g.ShiftAllLeft(8)).ReshapeToUint32s())
			}
			lit(0)
			lit(4)
			lit(8)
			lit(12)
		}
		out.end(n, lanes)
	}
}

func flatQuads(s *Strip, span *Span, t *texture.Texture, rows []FlatRow, lights []Lights) {
	for y, covering := s.cover(span); len(covering) > 0; {
		count := 1
		for count < min(len(covering), batchRows) && rows[y+count].Detail == rows[y].Detail {
			count++
		}
		indexes, mip := s.Memory.texels[:count], &t.Mips[rows[y].Detail]
		s.findIndexes(indexes, rows[y:], mip)
		if lights == nil {
			s.shadeRows(y, covering[:count], indexes, &t.Texels[mip.Offset], rows[y:])
		} else {
			s.lightRows(y, covering[:count], indexes, &t.Texels[mip.Offset], rows[y:], lights[y:])
		}
		y, covering = y+count, covering[count:]
	}
}

// findIndexes works out which texel of a mip each lane of some rows is over.
func (s *Strip) findIndexes(indexes []pixels, rows []FlatRow, mip *texture.Mip) {
	u, v, stride := all(s.U), all(s.V), all(mip.Stride).ReshapeToUint16s().BitsToInt16()
	across, down := uint64(32-mip.LogWidth), uint64(32-mip.LogHeight)
	rows = rows[:len(indexes)]
	for n := range indexes {
		to, depth := &indexes[n], all(rows[n].Depth)
		find := func(i int) {
			x, y := u.Add(depth.Mul(load(&s.DirX[i]))).ShiftAllRight(across), v.Add(depth.Mul(load(&s.DirY[i]))).ShiftAllRight(down)
			store(&to[i], x.ReshapeToUint16s().BitsToInt16().DotProductPairs(stride).ToBits().Add(y))
		}
		find(0)
		find(4)
		find(8)
		find(12)
	}
}

// gains returns a row's gains for the even channels and the odd ones.
func (r *FlatRow) gains() (even, odd words) {
	return all(uint32(r.Gain[0]) | uint32(r.Gain[2])<<16).ReshapeToUint16s(), all(uint32(r.Gain[1])).ReshapeToUint16s()
}

func (s *Strip) shadeRows(top int, covering []Mask, indexes []pixels, texels *texture.Color, rows []FlatRow) {
	out, low, indexes, rows := s.writerFrom(top), lowBytes(), indexes[:len(covering)], rows[:len(covering)]
	for n, lanes := range covering {
		from, fog := &indexes[n], all(uint32(rows[n].Fog))
		to := out.begin(n, lanes)
		evenGain, oddGain := rows[n].gains()
		shade := func(i int) { store(&to[i], plus(dim(from.gather(i, texels), evenGain, oddGain, low), fog)) }
		shade(0)
		shade(4)
		shade(8)
		shade(12)
		out.end(n, lanes)
	}
}

func (s *Strip) lightRows(top int, covering []Mask, indexes []pixels, texels *texture.Color, rows []FlatRow, lights []Lights) {
	out, low := s.writerFrom(top), lowBytes()
	for n, lanes := range covering {
		from, levels, fog := &indexes[n], &lights[n], all(uint32(rows[n].Fog))
		to := out.begin(n, lanes)
		evenGain, oddGain := rows[n].gains()
		shade := func(i int) {
			level := load(&levels[i])
			sh := shadeOfGains(inLight(evenGain, even(level, low)), inLight(oddGain, odd(level)), fog, low)
			store(&to[i], sh.on(from.gather(i, texels), low))
		}
		shade(0)
		shade(4)
		shade(8)
		shade(12)
		out.end(n, lanes)
	}
}

func slopeQuads(s *Strip, span *Span, p *Slope, lights []Lights) { p.drawQuads(s, span, lights, false) }
func stainQuads(s *Strip, span *Span, p *Slope, lights []Lights) { p.drawQuads(s, span, lights, true) }

func (p *Slope) drawQuads(s *Strip, span *Span, lights []Lights, blended bool) {
	low := lowBytes()
	for top, covering := s.cover(span); len(covering) > 0; {
		count := min(len(covering), batchRows)
		out, indexes, keeps := s.writerFrom(top), s.Memory.texels[:count], s.Memory.keeps[:count]
		p.findIndexes(indexes, keeps, top)
		for n, lanes := range covering[:count] {
			row, levels := out.row(n), &p.Light
			if lights != nil {
				levels = &lights[top+n]
			}
			to := out.begin(n, lanes)
			for i := 0; i < Lanes; i += 4 {
				keep, level := twice(load(&keeps[n][i])), load(&levels[i])
				sh := shadeOfGains(inLight(keep, even(level, low)), inLight(keep, odd(level)), s.fogOf(keep, low), low)
				if texels := indexes[n].gather(i, &p.Texels[p.Mip.Offset]); blended {
					store(&to[i], overQuad(load(&row[i]), sh.keepingAlpha(texels, low), low))
				} else {
					store(&to[i], sh.on(texels, low))
				}
			}
			out.end(n, lanes)
		}
		top, covering = top+count, covering[count:]
	}
}

// findIndexes works out which texel each lane of some rows is over, and how much of its colour it keeps.
func (p *Slope) findIndexes(indexes, keeps []pixels, top int) {
	for i := 0; i < Lanes; i += 4 {
		reach, horizon, across, down := allFloat(p.Reach), loadFloats(&p.Horizon[i]), loadFloats(&p.Rays.X[i]), loadFloats(&p.Rays.Y[i])
		for n := range indexes {
			depth := atMost(positive(reach.Div(allFloat(float32(top+n)).Sub(horizon))), Farthest)
			x, y := texelAlong(p.U, depth.Mul(across), p.Mip.LogWidth), texelAlong(p.V, depth.Mul(down), p.Mip.LogHeight)
			store(&indexes[n][i], x.Mul(all(p.Mip.Stride)).Add(y))
			store(&keeps[n][i], p.Falloff.keepQuad(depth))
		}
	}
}

// A quadBlend is from<<8 + (to-from)*share in each half, which wraps around but comes out right.
type quadBlend struct{ evenStart, evenChange, oddStart, oddChange words }

func blendOf(from, to quad, low words) quadBlend {
	return quadBlend{from.ReshapeToUint16s().ShiftAllLeft(8), even(to, low).Sub(even(from, low)), from.ReshapeToUint16s().AndNot(low), odd(to).Sub(odd(from))}
}

func (b quadBlend) at(share, low words) quad {
	return merge(b.evenStart.Add(b.evenChange.Mul(share)), b.oddStart.Add(b.oddChange.Mul(share)), low)
}

func smoothQuads(s *Strip, span *Span, p *Smooth, rows []SmoothRow) {
	var down [Lanes / 4]quadBlend
	var upper, lower pixels
	top, covering := s.cover(span)
	out, low, last := s.writerFrom(top), lowBytes(), SmoothRow{Upper: 1<<16 - 1, Lower: 1<<16 - 1}
	for n, lanes := range covering {
		r := &rows[top+n]
		if r.Upper != last.Upper || r.Lower != last.Lower {
			if upper = lower; r.Upper != last.Lower {
				p.blendQuadsAcross(&upper, r.Upper)
			}
			p.blendQuadsAcross(&lower, r.Lower)
			for q := range down {
				down[q] = blendOf(load(&upper[4*q]), load(&lower[4*q]), low)
			}
			last = *r
		}
		to, share := out.begin(n, lanes), all(uint32(r.Down[0])|uint32(r.Down[1])<<16).ReshapeToUint16s()
		store(&to[0], down[0].at(share, low))
		store(&to[4], down[1].at(share, low))
		store(&to[8], down[2].at(share, low))
		store(&to[12], down[3].at(share, low))
		out.end(n, lanes)
	}
}

// blendQuadsAcross finds each lane's colour on one row of the picture.
func (p *Smooth) blendQuadsAcross(colors *pixels, row uint16) {
	texels, low := (*[SmoothPadding]texture.Color)(p.Texels[int(row)*p.Stride:]), lowBytes()
	for i := 0; i < Lanes; i += 4 {
		first := p.Column[i] & (Lanes - 1)
		bytes := load(&p.Column[i]).Sub(all(first)).Mul(all(0x04040404)).Add(all(0x03020100)).ReshapeToUint8s()
		left, right := load(&texels[first]).ReshapeToUint8s().LookupOrZero(bytes), load(&texels[first+1]).ReshapeToUint8s().LookupOrZero(bytes)
		store(&colors[i], blendOf(left.ReshapeToUint32s(), right.ReshapeToUint32s(), low).at(twice(load(&p.Across[i])), low))
	}
}
