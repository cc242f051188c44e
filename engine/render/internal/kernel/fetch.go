package kernel

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
)

// This file is only a quicker way to do what shadeLanes does, so read that first.

// A fetcher does what texelAt does for the rows of a flat, in half the steps, by keeping u and v in the high and the low
// half of one number. If a row is less than a tile long, v carries at most 1 into u, and as u is even that changes no texel.
type fetcher struct {
	// dirs has each lane's DirX, and how much its DirY exceeds the least. A row is shorter than a tile if its depth
	// is less than shortBelow.
	dirs                    [Lanes]uint64
	u, v, least, shortBelow uint32

	// These are of the mip in use, which serves for the depths below servesBelow.
	detail, servesBelow uint32
	texels              *texture.Color
	// whole has the bits of u and v that choose a texel. Multiplying those by toIndex adds up its column's start and its
	// row just above bit 64, and leaves the other products out of the way, unless the mip is wider than high.
	whole, toIndex uint64

	dimmer dimmer
}

func (f *fetcher) aim(s *Strip) {
	least, most := uint32(slices.Min(s.DirY[:])), uint32(1)
	for i := range Lanes {
		more := uint32(s.DirY[i]) - least
		f.dirs[i], most = uint64(s.DirX[i])<<32|uint64(more), max(most, more)
	}
	f.u, f.v, f.least, f.shortBelow, f.dimmer = s.U, s.V, least, math.MaxUint32/most, newDimmer()
}

func (f *fetcher) use(t *texture.Texture, detail uint32) {
	m := &t.Mips[detail]
	if f.detail, f.texels, f.servesBelow = detail, &t.Texels[m.Offset], f.shortBelow; m.LogWidth > m.LogHeight {
		f.servesBelow = 0
	}
	f.whole = ^(math.MaxUint64 >> m.LogWidth) | (1<<32 - 1<<(32-m.LogHeight))
	f.toIndex = uint64(m.Stride)<<m.LogWidth + 1<<(32+m.LogHeight)
}

// A rowFinder is what a fetcher needs for one row, and is small enough to stay in registers.
type rowFinder struct{ start, depth, whole, toIndex uint64 }

func (f *fetcher) row(depth uint32) rowFinder {
	return rowFinder{uint64(f.u)<<32 | uint64(f.v+depth*f.least), uint64(depth), f.whole, f.toIndex}
}

// index returns which of the mip's texels the lane with some direction is over.
func (r rowFinder) index(dir uint64) uintptr {
	index, _ := bits.Mul64((r.start+r.depth*dir)&r.whole, r.toIndex)
	return uintptr(uint32(index))
}

// dimRow draws all the lanes of a grey row.
func (f *fetcher) dimRow(to *pixels, row *FlatRow) {
	f.dimmer.become(row.shade())
	r, texels := f.row(row.Depth), f.texels
	two := func(i int) {
		to[i], to[i+1] = f.dimmer.on(*nth(texels, r.index(f.dirs[i])), *nth(texels, r.index(f.dirs[i+1])))
	}
	two(0)
	two(2)
	two(4)
	two(6)
	two(8)
	two(10)
	two(12)
	two(14)
}

// dimLanes draws some lanes of a grey row.
func (f *fetcher) dimLanes(to *pixels, lanes Mask, row *FlatRow) {
	f.dimmer.become(row.shade())
	for r := f.row(row.Depth); lanes != 0; lanes &= lanes - 1 {
		to[lanes.First()], _ = f.dimmer.on(*nth(f.texels, r.index(f.dirs[lanes.First()])), 0)
	}
}

// lightLanes draws some lanes of a grey row by lamplight. It fetches and then shades, as both at once run out of registers.
func (f *fetcher) lightLanes(to *pixels, lanes Mask, row *FlatRow, lamps *enlarger) {
	var texels pixels
	for i, r := 0, f.row(row.Depth); i < Lanes; i++ {
		texels[i] = *nth(f.texels, r.index(f.dirs[i]))
	}
	keep, fog := spread(row.Gain[0]), spreadOf(row.Fog)
	for i := range Lanes {
		if lanes>>i&1 != 0 {
			t, gains := spread(texels[i]), lamps.at(i)*keep>>7
			blue, red, green := t&0xff*(gains&0x1ff)>>8, t>>16&0xff*(gains&0x1ff0000)>>8&0x1ff0000, t&0xff00*(gains>>32)>>16<<32
			to[i] = (blue + red + green + fog).saturated()
		}
	}
}
