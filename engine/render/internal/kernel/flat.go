package kernel

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
)

func fill(s *Strip, span *Span, colors []texture.Color, lights []Lights) {
	top, covering := s.cover(span)
	for n, lanes := range covering {
		switch row, c := s.row(top+n), colors[top+n]; {
		case lights != nil:
			for levels := &lights[top+n]; lanes != 0; lanes &= lanes - 1 {
				row[lanes.First()] = levels[lanes.First()].On(c & rgb)
			}
		case lanes == AllLanes:
			row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7] = c, c, c, c, c, c, c, c
			row[8], row[9], row[10], row[11], row[12], row[13], row[14], row[15] = c, c, c, c, c, c, c, c
		default:
			for ; lanes != 0; lanes &= lanes - 1 {
				row[lanes.First()] = c
			}
		}
	}
}

// texelAt returns the texel of a mip that is u across it and v down it, out of 1<<32.
func texelAt(texels []texture.Color, m *texture.Mip, u, v uint32) texture.Color {
	return texels[uint64(m.Offset)+uint64(u)<<(m.LogWidth&31)>>32*uint64(m.Stride)+uint64(v)<<(m.LogHeight&31)>>32]
}

// flat fetches all its texels and then shades them, since either step alone takes all the registers there are.
func flat(s *Strip, span *Span, t *texture.Texture, rows []FlatRow, lights []Lights) {
	top, covering := s.cover(span)
	rows = rows[top:][:len(covering)]
	s.fetch(top, covering, t, rows)
	for n, lanes := range covering {
		r := &rows[n]
		sh, row := shade{uint32(r.Gain[2]), uint32(r.Gain[1]), uint32(r.Gain[0]), r.Fog}, s.row(top+n)
		switch {
		case lights != nil:
			sh.applyInLight(row, lanes, &lights[top+n])
		case !sh.isGrey():
			for ; lanes != 0; lanes &= lanes - 1 {
				row[lanes.First()] = sh.on(row[lanes.First()])
			}
		case lanes == AllLanes:
			sh.dimmer().applyToRow(row)
		default:
			for d := sh.dimmer(); lanes != 0; lanes &= lanes - 1 {
				row[lanes.First()] = texture.Color(d.on(uint64(row[lanes.First()])))
			}
		}
	}
}

func (s shade) applyInLight(row *pixels, lanes Mask, levels *Lights) {
	for ; lanes != 0; lanes &= lanes - 1 {
		i := lanes.First()
		row[i] = s.inLight(levels[i]).on(row[i])
	}
}

func (s *Strip) fetch(top int, covering []Mask, t *texture.Texture, rows []FlatRow) {
	var f fetcher
	least, spread := slices.Min(s.DirY[:]), uint64(slices.Max(s.DirY[:])-slices.Min(s.DirY[:]))
	for i := range Lanes {
		f.dirs[i] = uint64(s.DirX[i])<<32 + uint64(s.DirY[i]-least)
	}
	var m *texture.Mip
	for n, lanes := range covering {
		row, depth := s.row(top+n), rows[n].Depth
		if next := &t.Mips[rows[n].Detail]; next != m {
			m = next
			f.use(t, m)
		}
		if uint64(depth)*spread >= 1<<32 || m.LogWidth > m.LogHeight {
			for ; lanes != 0; lanes &= lanes - 1 {
				i := lanes.First()
				row[i] = texelAt(t.Texels, m, s.U+depth*uint32(s.DirX[i]), s.V+depth*uint32(s.DirY[i]))
			}
			continue
		}
		f.fetch(row, lanes, uint64(s.U)<<32|uint64(s.V+depth*uint32(least)), uint64(depth))
	}
}

// A fetcher does what texelAt does for a row of a flat, in half the steps, by keeping u and v in the high and the low half
// of one number. If the row is less than a tile long, v carries at most 1 into u, and as u is even that changes no texel.
type fetcher struct {
	dirs   [Lanes]uint64
	texels []texture.Color
	// whole has the bits of u and v that choose a texel. Multiplying those by toIndex adds up its column's start and its
	// row just above bit 64, and leaves the other products out of the way, unless the mip is wider than high.
	whole, toIndex uint64
}

func (f *fetcher) use(t *texture.Texture, m *texture.Mip) {
	f.texels = t.Texels[m.Offset:]
	f.whole = ^(math.MaxUint64 >> m.LogWidth) | 1<<32 - 1<<(32-m.LogHeight)
	f.toIndex = uint64(m.Stride)<<m.LogWidth + 1<<(32+m.LogHeight)
}

func (f *fetcher) fetch(row *pixels, lanes Mask, start, depth uint64) {
	texels, whole, toIndex := f.texels, f.whole, f.toIndex
	at := func(i int) texture.Color {
		index, _ := bits.Mul64((start+depth*f.dirs[i])&whole, toIndex)
		return texels[uint32(index)]
	}
	if lanes != AllLanes {
		for ; lanes != 0; lanes &= lanes - 1 {
			row[lanes.First()] = at(lanes.First())
		}
		return
	}
	for i := 0; i < Lanes-3; i += 4 {
		row[i] = at(i)
		row[i+1] = at(i + 1)
		row[i+2] = at(i + 2)
		row[i+3] = at(i + 3)
	}
}
