package kernel

import "github.com/gridcast/gridcast/engine/texture"

func fill(s *Strip, span *Span, colors []texture.Color, light *Smooth) {
	top, covering := s.cover(span)
	out, lamps := s.rowsFrom(top), s.enlarge(light)
	for n, lanes := range covering {
		switch row, c := out.row(n), colors[top+n]; {
		case lamps != nil:
			for lamps.goTo(top + n); lanes != 0; lanes &= lanes - 1 {
				row[lanes.First()] = lamps.lightAt(lanes.First()).On(c & rgb)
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

func flat(s *Strip, span *Span, t *texture.Texture, rows []FlatRow, light *Smooth) {
	top, covering := s.cover(span)
	out, rows, lamps, f := s.rowsFrom(top), rows[top:][:len(covering)], s.enlarge(light), &s.fetcher
	f.aim(s)
	for n, lanes := range covering {
		r, row := &rows[n], out.row(n)
		if n == 0 || r.Detail != f.detail {
			f.use(t, r.Detail)
		}
		if lamps != nil {
			lamps.goTo(top + n)
		}
		switch {
		case !r.isGrey() || r.Depth >= f.servesBelow:
			s.shadeLanes(row, lanes, t, r, lamps)
		case lamps != nil:
			f.lightLanes(row, lanes, r, lamps)
		case lanes == AllLanes:
			f.dimRow(row, r)
		default:
			f.dimLanes(row, lanes, r)
		}
	}
}

// shadeLanes draws some lanes of any row of a flat. The fetcher's ways give the same more quickly, for most rows.
func (s *Strip) shadeLanes(row *pixels, lanes Mask, t *texture.Texture, r *FlatRow, lamps *enlarger) {
	for mip := &t.Mips[r.Detail]; lanes != 0; lanes &= lanes - 1 {
		i, sh := lanes.First(), r.shade()
		if lamps != nil {
			sh = sh.inLight(lamps.lightAt(i))
		}
		row[i] = sh.on(texelAt(t.Texels, mip, s.U+r.Depth*uint32(s.DirX[i]), s.V+r.Depth*uint32(s.DirY[i])))
	}
}

func (r *FlatRow) shade() shade {
	return shade{uint32(r.Gain[2]), uint32(r.Gain[1]), uint32(r.Gain[0]), r.Fog}
}
func (r *FlatRow) isGrey() bool { return r.Gain[0] == r.Gain[1] && r.Gain[1] == r.Gain[2] }
