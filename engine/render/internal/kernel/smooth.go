package kernel

import "github.com/gridcast/gridcast/engine/texture"

// spread gives each channel of a pixel 16 bits of its own, so that one multiplication serves all three.
func spread(c texture.Color) uint64 { return (uint64(c) | uint64(c)<<24) & 0xff_00ff00ff }

// A blend is from<<8 + (to-from)*share. A channel's difference may borrow from the next, but the sum gives that back.
func smooth(s *Strip, span *Span, p *Smooth, rows []SmoothRow) {
	var start, change [Lanes]uint64
	top, covering := s.cover(span)
	for n, lanes := range covering {
		r, row := rows[top+n], s.rowsFrom(top).row(n)
		if n == 0 || r.Upper != rows[top+n-1].Upper || r.Lower != rows[top+n-1].Lower {
			for i := range Lanes {
				upper := p.blendAcross(i, r.Upper)
				start[i], change[i] = upper<<8, p.blendAcross(i, r.Lower)-upper
			}
		}
		for ; lanes != 0; lanes &= lanes - 1 {
			i := lanes.First()
			sum := start[i] + change[i]*uint64(r.Down[0])
			row[i] = texture.Color(sum>>8&0xff00ff | sum>>32&0xff00)
		}
	}
}

// blendAcross returns a lane's colour on one row of the picture, spread.
func (p *Smooth) blendAcross(lane int, row uint16) uint64 {
	two := p.Texels[int(row)*p.Stride+int(p.Column[lane]):][:2]
	left := spread(two[0])
	return (left<<8 + (spread(two[1])-left)*uint64(p.Across[lane])) >> 8 & everyOther
}
