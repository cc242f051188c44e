//go:build go1.28 && goexperiment.simdstable && (amd64 || arm64 || wasm) && !purego

package kernel

import (
	"unsafe"

	"github.com/gridcast/gridcast/engine/texture"
)

// Here the four quads of a row are written out, since a loop over them would cost as much as they do. The hottest loops
// step their pointers, which is quicker than indexing, and stop before those pass the end.

func fillQuads(s *Strip, span *Span, colors []texture.Color, light *Smooth) {
	y, bottom := s.Memory.stencil.layAcross(s, span)
	if light == nil {
		fillRows(s.rowsFrom(y), colors[y:bottom])
	} else {
		for ; y < bottom; y += batchRows {
			fillInLight(s.rowsFrom(y), colors[y:], s.lightsOfBatch(y, min(bottom-y, batchRows), light))
		}
	}
	s.Memory.stencil.lift()
}

func fillRows(out stripRows, colors []texture.Color) {
	for to, n := out.first, 0; n < len(colors); to = bytesOn(to, out.stride) {
		color := all(uint32(colors[n]))
		color.StoreArray(four(&to[0]))
		color.StoreArray(four(&to[4]))
		color.StoreArray(four(&to[8]))
		color.StoreArray(four(&to[12]))
		if n++; n == len(colors) {
			return
		}
	}
}

func fillInLight(out stripRows, colors []texture.Color, lights []Lights) {
	low := lowBytes()
	for n, c := range colors[:len(lights)] {
		to, levels, blueAndRed, green := out.row(n), &lights[n], even(all(uint32(c)), low), odd(all(uint32(c)))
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
}

func flatQuads(s *Strip, span *Span, t *texture.Texture, rows []FlatRow, light *Smooth) {
	y, bottom := s.Memory.stencil.layAcross(s, span)
	for y < bottom {
		mip := &t.Mips[rows[y].Detail]
		indexes := s.findIndexes(rows[y:min(y+batchRows, bottom)], mip)
		if light == nil {
			shadeRows(s.rowsFrom(y), indexes, &t.Texels[mip.Offset], rows[y:])
		} else {
			lightRows(s.rowsFrom(y), indexes, &t.Texels[mip.Offset], rows[y:], s.lightsOfBatch(y, len(indexes), light))
		}
		y += len(indexes)
	}
	s.Memory.stencil.lift()
}

// findIndexes works out which texel of a mip each lane is over, on as many rows as have that mip.
func (s *Strip) findIndexes(rows []FlatRow, mip *texture.Mip) []pixels {
	u, v, stride := all(s.U), all(s.V), all(mip.Stride).ReshapeToUint16s().BitsToInt16()
	across, down := uint64(32-mip.LogWidth), uint64(32-mip.LogHeight)
	indexes, to, row := s.Memory.indexes[:len(rows)], &s.Memory.indexes[0], &rows[0]
	for n, detail := 1, row.Detail; ; n++ {
		depth := all(row.Depth)
		find := func(i int) quad {
			x, y := u.Add(depth.Mul(load(&s.DirX[i]))).ShiftAllRight(across), v.Add(depth.Mul(load(&s.DirY[i]))).ShiftAllRight(down)
			return x.ReshapeToUint16s().BitsToInt16().DotProductPairs(stride).ToBits().Add(y)
		}
		find(0).StoreArray(four(&to[0]))
		find(4).StoreArray(four(&to[4]))
		find(8).StoreArray(four(&to[8]))
		find(12).StoreArray(four(&to[12]))
		if n == len(rows) {
			return indexes
		}
		if to, row = bytesOn(to, unsafe.Sizeof(*to)), bytesOn(row, unsafe.Sizeof(*row)); row.Detail != detail {
			return indexes[:n]
		}
	}
}

// gains returns a row's gains for the even channels and the odd ones.
func (r *FlatRow) gains() (even, odd words) {
	return all(uint32(r.Gain[0]) | uint32(r.Gain[2])<<16).ReshapeToUint16s(), all(uint32(r.Gain[1])).ReshapeToUint16s()
}

func shadeRows(out stripRows, indexes []pixels, texels *texture.Color, rows []FlatRow) {
	from, to, row, last, low := &indexes[0], out.first, &rows[0], &indexes[len(indexes)-1], lowBytes()
	for ; ; from, to, row = bytesOn(from, unsafe.Sizeof(*from)), bytesOn(to, out.stride), bytesOn(row, unsafe.Sizeof(*row)) {
		even, odd := row.gains()
		fog := all(uint32(row.Fog))
		plus(dim(from.gather(0, texels), even, odd, low), fog).StoreArray(four(&to[0]))
		plus(dim(from.gather(4, texels), even, odd, low), fog).StoreArray(four(&to[4]))
		plus(dim(from.gather(8, texels), even, odd, low), fog).StoreArray(four(&to[8]))
		plus(dim(from.gather(12, texels), even, odd, low), fog).StoreArray(four(&to[12]))
		if from == last {
			return
		}
	}
}

func lightRows(out stripRows, indexes []pixels, texels *texture.Color, rows []FlatRow, lights []Lights) {
	low, rows, lights := lowBytes(), rows[:len(indexes)], lights[:len(indexes)]
	for n := range indexes {
		from, to, levels, fog := &indexes[n], out.row(n), &lights[n], all(uint32(rows[n].Fog))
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
	}
}
