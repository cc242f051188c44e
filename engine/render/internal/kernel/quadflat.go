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
