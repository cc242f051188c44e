package kernel

// Depth returns how far away a lane sees the plane on row y.
func (p *Plane) Depth(lane int, y int32) float32 {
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
	top, covering := s.cover(span)
	for n, lanes := range covering {
		row, levels := s.rowsFrom(top).row(n), &p.Light
		if lights != nil {
			levels = &lights[top+n]
		}
		for ; lanes != 0; lanes &= lanes - 1 {
			i := lanes.First()
			depth := p.Depth(i, int32(top+n))
			texel := texelAt(p.Texels, &p.Mip, p.U+uint32(int64(depth*p.Rays.X[i]))<<16, p.V+uint32(int64(depth*p.Rays.Y[i]))<<16)
			if sh := s.shadeOf(p.Falloff.Keep(depth), levels[i]); blended {
				row[i] = over(row[i], sh.keepingAlpha(texel))
			} else {
				row[i] = sh.on(texel)
			}
		}
	}
}
