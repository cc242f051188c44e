//go:build go1.28 && goexperiment.simdstable && (amd64 || arm64 || wasm) && !purego

package kernel

import "github.com/gridcast/gridcast/engine/texture"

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
