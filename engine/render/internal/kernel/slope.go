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

func slope(s *Strip, span *Span, p *Slope, light *Smooth) { p.draw(s, span, light, false) }
func stain(s *Strip, span *Span, p *Slope, light *Smooth) { p.draw(s, span, light, true) }

func (p *Slope) draw(s *Strip, span *Span, light *Smooth, blended bool) {
	top, covering := s.cover(span)
	lamps := s.enlarge(light)
	for n, lanes := range covering {
		row := s.rowsFrom(top).row(n)
		if lamps != nil {
			lamps.goTo(top + n)
		}
		for ; lanes != 0; lanes &= lanes - 1 {
			i := lanes.First()
			depth, level := p.Depth(i, int32(top+n)), p.Light[i]
			if lamps != nil {
				level = lamps.lightAt(i)
			}
			texel := texelAt(p.Texels, &p.Mip, p.U+uint32(int64(depth*p.Rays.X[i]))<<16, p.V+uint32(int64(depth*p.Rays.Y[i]))<<16)
			if sh := s.shadeOf(p.Falloff.Keep(depth), level); blended {
				row[i] = over(row[i], sh.keepingAlpha(texel))
			} else {
				row[i] = sh.on(texel)
			}
		}
	}
}
