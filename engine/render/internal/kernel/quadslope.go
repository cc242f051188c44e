//go:build go1.28 && goexperiment.simdstable && (amd64 || arm64 || wasm) && !purego

package kernel

func slopeQuads(s *Strip, span *Span, p *Slope, light *Smooth) { p.drawQuads(s, span, light, false) }
func stainQuads(s *Strip, span *Span, p *Slope, light *Smooth) { p.drawQuads(s, span, light, true) }

func (p *Slope) drawQuads(s *Strip, span *Span, light *Smooth, blended bool) {
	top, bottom := s.Memory.stencil.layAcross(s, span)
	for low := lowBytes(); top < bottom; top += batchRows {
		count := min(bottom-top, batchRows)
		out, indexes, keeps := s.rowsFrom(top), s.Memory.indexes[:count], s.Memory.keeps[:count]
		p.findIndexes(indexes, keeps, top)
		var lights []Lights
		if light != nil {
			lights = s.lightsOfBatch(top, count, light)
		}
		for n := range count {
			row, levels := out.row(n), &p.Light
			if light != nil {
				levels = &lights[n]
			}
			for i := 0; i < Lanes; i += 4 {
				keep, level := twice(load(&keeps[n][i])), load(&levels[i])
				sh := shadeOfGains(inLight(keep, even(level, low)), inLight(keep, odd(level)), s.fogOf(keep, low), low)
				if texels := indexes[n].gather(i, &p.Texels[p.Mip.Offset]); blended {
					store(&row[i], overQuad(load(&row[i]), sh.keepingAlpha(texels, low), low))
				} else {
					store(&row[i], sh.on(texels, low))
				}
			}
		}
	}
	s.Memory.stencil.lift()
}

// findIndexes works out which texel each lane of some rows is over, and how much of its colour it keeps.
func (p *Slope) findIndexes(indexes, keeps []pixels, top int) {
	for i := 0; i < Lanes; i += 4 {
		reach, horizon, across, down := allFloat(p.Reach), loadFloats(&p.Horizon[i]), loadFloats(&p.Rays.X[i]), loadFloats(&p.Rays.Y[i])
		for n := range indexes {
			depth := atMost(positive(reach.Div(allFloat(float32(top+n)).Sub(horizon))), Farthest)
			x, y := texelAlong(p.U, depth.Mul(across), p.Mip.LogWidth), texelAlong(p.V, depth.Mul(down), p.Mip.LogHeight)
			store(&indexes[n][i], x.Mul(all(p.Mip.Stride)).Add(y))
			store(&keeps[n][i], p.Falloff.keepQuad(depth))
		}
	}
}
