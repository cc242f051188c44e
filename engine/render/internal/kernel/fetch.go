package kernel

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
)

// A fetcher does what texelAt does for the rows of a flat, in half the steps, by keeping u and v in the high and the low
// half of one number. If a row is less than a tile long, v carries at most 1 into u, and as u is even that changes no texel.
type fetcher struct {
	strip *Strip
	// dirs has each lane's DirX, and how much its DirY exceeds the least. spread is the most that any does.
	dirs          [Lanes]uint64
	least, spread uint32

	texture *texture.Texture
	mip     *texture.Mip
	// whole has the bits of u and v that choose a texel. Multiplying those by toIndex adds up its column's start and its
	// row just above bit 64, and leaves the other products out of the way, unless the mip is wider than high.
	whole, toIndex uint64
}

func (f *fetcher) aim(s *Strip) {
	f.strip, f.least = s, uint32(slices.Min(s.DirY[:]))
	for i := range Lanes {
		more := uint32(s.DirY[i]) - f.least
		f.dirs[i], f.spread = uint64(s.DirX[i])<<32|uint64(more), max(f.spread, more)
	}
}

func (f *fetcher) use(t *texture.Texture, m *texture.Mip) {
	f.texture, f.mip = t, m
	f.whole = ^(math.MaxUint64 >> m.LogWidth) | 1<<32 - 1<<(32-m.LogHeight)
	f.toIndex = uint64(m.Stride)<<m.LogWidth + 1<<(32+m.LogHeight)
}

// fetchRows fetches rows from n on, and returns the first that has another mip.
func (f *fetcher) fetchRows(out stripRows, covering []Mask, rows []FlatRow, n int) int {
	s, texels, detail := f.strip, &f.texture.Texels[f.mip.Offset], rows[n].Detail
	for rows = rows[:len(covering)]; n < len(covering) && rows[n].Detail == detail; n++ {
		row, lanes, depth := out.row(n), covering[n], rows[n].Depth
		if uint64(depth)*uint64(f.spread) < 1<<32 && f.mip.LogWidth <= f.mip.LogHeight {
			f.fetch(row, lanes, texels, uint64(s.U)<<32|uint64(s.V+depth*f.least), uint64(depth))
			continue
		}
		for ; lanes != 0; lanes &= lanes - 1 {
			i := lanes.First()
			row[i] = texelAt(f.texture.Texels, f.mip, s.U+depth*uint32(s.DirX[i]), s.V+depth*uint32(s.DirY[i]))
		}
	}
	return n
}

func (f *fetcher) fetch(row *pixels, lanes Mask, texels *texture.Color, start, depth uint64) {
	whole, toIndex := f.whole, f.toIndex
	at := func(i int) {
		index, _ := bits.Mul64((start+depth*f.dirs[i])&whole, toIndex)
		row[i] = *nth(texels, uintptr(uint32(index)))
	}
	if lanes != AllLanes {
		for ; lanes != 0; lanes &= lanes - 1 {
			at(lanes.First())
		}
		return
	}
	for i := 0; i < Lanes-7; i += 8 {
		at(i)
		at(i + 1)
		at(i + 2)
		at(i + 3)
		at(i + 4)
		at(i + 5)
		at(i + 6)
		at(i + 7)
	}
}
