//go:build go1.28 && goexperiment.simdstable && (amd64 || arm64 || wasm) && !purego

package kernel

import (
	"math"
	"unsafe"

	"github.com/gridcast/gridcast/engine/texture"
)

// A quadBlend is from<<8 + (to-from)*share in each half, which wraps around but comes out right.
type quadBlend struct{ evenStart, evenChange, oddStart, oddChange words }

func blendOf(from, to quad, low words) quadBlend {
	return quadBlend{from.ReshapeToUint16s().ShiftAllLeft(8), even(to, low).Sub(even(from, low)), from.ReshapeToUint16s().AndNot(low), odd(to).Sub(odd(from))}
}

func (b quadBlend) at(share, low words) quad {
	return merge(b.evenStart.Add(b.evenChange.Mul(share)), b.oddStart.Add(b.oddChange.Mul(share)), low)
}

func smoothQuads(s *Strip, span *Span, p *Smooth) {
	top, bottom := s.Memory.stencil.layAcross(s, span)
	p.enlargeQuads(s.rowsFrom(top), top, bottom-top)
	s.Memory.stencil.lift()
}

// lightsOfBatch enlarges the light for a batch of rows.
func (s *Strip) lightsOfBatch(top, count int, light *Smooth) []Lights {
	lights := s.Memory.lights[:count]
	light.enlargeQuads(stripRows{(*pixels)(unsafe.Pointer(&lights[0])), unsafe.Sizeof(lights[0])}, top, count)
	return lights
}

func (p *Smooth) enlargeQuads(out stripRows, top, count int) {
	var down [Lanes / 4]quadBlend
	var upper, lower pixels
	low, last := lowBytes(), uint32(math.MaxInt32)
	for n, r := range p.Rows[top:][:count] {
		if r.Upper != last {
			if upper = lower; r.Upper != last+1 {
				p.blendQuadsAcross(&upper, r.Upper)
			}
			p.blendQuadsAcross(&lower, r.Upper+1)
			for q := range down {
				down[q] = blendOf(load(&upper[4*q]), load(&lower[4*q]), low)
			}
			last = r.Upper
		}
		to, share := out.row(n), secondShares(all(uint32(r.Down)))
		store(&to[0], down[0].at(share, low))
		store(&to[4], down[1].at(share, low))
		store(&to[8], down[2].at(share, low))
		store(&to[12], down[3].at(share, low))
	}
}

// secondShares returns the second of some Shares in each word, out of 256.
func secondShares(shares quad) words { return odd(shares).ShiftAllLeft(8 - logShares) }

// blendQuadsAcross finds each lane's colour on one row of the picture.
func (p *Smooth) blendQuadsAcross(colors *pixels, row uint32) {
	texels, low := (*[SmoothPadding]texture.Color)(p.Texels[int(row)*p.Stride:]), lowBytes()
	for i := 0; i < Lanes; i += 4 {
		first := p.Column[i] & (Lanes - 1)
		bytes := load(&p.Column[i]).Sub(all(first)).Mul(all(0x04040404)).Add(all(0x03020100)).ReshapeToUint8s()
		left, right := load(&texels[first]).ReshapeToUint8s().LookupOrZero(bytes), load(&texels[first+1]).ReshapeToUint8s().LookupOrZero(bytes)
		store(&colors[i], blendOf(left.ReshapeToUint32s(), right.ReshapeToUint32s(), low).at(secondShares(load(&p.Across[i])), low))
	}
}
