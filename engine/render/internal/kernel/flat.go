package kernel

import (
	"unsafe"

	"github.com/gridcast/gridcast/engine/texture"
)

func fill(s *Strip, span *Span, colors []texture.Color, lights []Lights) {
	top, covering := s.cover(span)
	out := s.rowsFrom(top)
	for n, lanes := range covering {
		switch row, c := out.row(n), colors[top+n]; {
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
	out, rows := s.rowsFrom(top), rows[top:][:len(covering)]
	var f fetcher
	f.aim(s)
	for n := 0; n < len(rows); {
		f.use(t, &t.Mips[rows[n].Detail])
		n = f.fetchRows(out, covering, rows, n)
	}
	for n := 0; n < len(rows); n++ {
		if lights == nil {
			if n = dimRows(out, covering, rows, n, colorMasks()); n == len(rows) {
				return
			}
		}
		sh, row, lanes := rows[n].shade(), out.row(n), covering[n]
		switch {
		case lights != nil:
			sh.applyInLight(row, lanes, &lights[top+n])
		case rows[n].isGrey():
			for d := sh.dimmer(colorMasks()); lanes != 0; lanes &= lanes - 1 {
				row[lanes.First()] = texture.Color(d.on(uint64(row[lanes.First()])))
			}
		default:
			for ; lanes != 0; lanes &= lanes - 1 {
				row[lanes.First()] = sh.on(row[lanes.First()])
			}
		}
	}
}

func (r *FlatRow) shade() shade {
	return shade{uint32(r.Gain[2]), uint32(r.Gain[1]), uint32(r.Gain[0]), r.Fog}
}
func (r *FlatRow) isGrey() bool { return r.Gain[0] == r.Gain[1] && r.Gain[1] == r.Gain[2] }

// dimRows shades rows from n on, and returns the first that is not both whole and grey.
//
//go:noinline
func dimRows(out stripRows, covering []Mask, rows []FlatRow, n int, m masks) int {
	for rows = rows[:len(covering)]; n < len(covering) && covering[n] == AllLanes && rows[n].isGrey(); n++ {
		d, p := rows[n].shade().dimmer(m), (*[Lanes / 2]uint64)(unsafe.Pointer(out.row(n)))
		for i := 0; i < len(p)-1; i += 2 {
			p[i], p[i+1] = d.on(p[i]), d.on(p[i+1])
		}
	}
	return n
}

func (s shade) applyInLight(row *pixels, lanes Mask, levels *Lights) {
	for ; lanes != 0; lanes &= lanes - 1 {
		i := lanes.First()
		row[i] = s.inLight(levels[i]).on(row[i])
	}
}
