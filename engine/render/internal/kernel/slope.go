package kernel

import (
	"github.com/gridcast/gridcast/engine/texture"
)

// depth returns how far away a lane sees the plane on row y.
func (p *Plane) depth(lane int, y int32) float32 {
	switch depth := p.Reach / (float32(y) - p.Horizon[lane]); {
	case depth > Farthest:
		return Farthest
	case depth > 0:
		return depth
	}
	return 0
}

func slope(s *Strip, span *Span, p *Slope, lights []Lights) { p.draw(s, span, lights, false) }
func stain(s *Strip, span *Span, p *Slope, lights []Lights) { p.draw(s, span, lights, true) }

func (p *Slope) draw(s *Strip, span *Span, lights []Lights, blended bool) {
	width, height := uint64(1)<<p.Mip.LogWidth, uint64(1)<<p.Mip.LogHeight
	texels, stride := p.Texels[p.Mip.Offset:], uint64(p.Mip.Stride)
	s.rows(span, func(y int32, row *[Lanes]texture.Color) {
		levels := &p.Light
		if lights != nil {
			levels = &lights[y]
		}
		for m := span.Lanes; m != 0; m &= m - 1 {
			i := m.First()
			depth := p.depth(i, y)
			u, v := p.U+uint32(int64(depth*p.Rays.X[i]))<<16, p.V+uint32(int64(depth*p.Rays.Y[i]))<<16
			texel, sh := texels[uint64(u)*width>>32*stride+uint64(v)*height>>32], s.shadeOf(p.Falloff.Keep(depth), levels[i])
			if blended {
				row[i] = sh.over(row[i], texel)
			} else {
				row[i] = sh.on(texel)
			}
		}
	})
}
