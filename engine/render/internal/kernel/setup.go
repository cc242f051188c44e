package kernel

func aim(s *Strip, bearings *Rays) {
	forwardX, forwardY := s.ForwardX, s.ForwardY
	for i := range Lanes {
		x := float32(bearings.X[i]*forwardX) - float32(bearings.Y[i]*forwardY)
		y := float32(bearings.X[i]*forwardY) + float32(bearings.Y[i]*forwardX)
		s.Rays.X[i], s.Rays.Y[i], s.DirX[i], s.DirY[i] = x, y, int32(x*(1<<16)), int32(y*(1<<16))
	}
}

// glancing keeps a ray that runs along a line from dividing by zero.
const glancing = 1.0 / (1 << 30)

func meet(s *Strip, m *Meeting) {
	for i, last := m.Lanes.First(), m.Lanes.Last(); i <= last; i++ {
		x, y := s.Rays.X[i], s.Rays.Y[i]
		closing := float32(x*m.TangentY) - float32(y*m.TangentX)
		if closing < 0 {
			closing = -closing
		}
		depth := m.Gap / (closing + glancing)
		if depth > Farthest {
			depth = Farthest
		}
		m.Depth[i], m.Scale[i], m.Along[i] = depth, closing*m.PerGap, depth*(float32(x*m.TangentX)+float32(y*m.TangentY))
	}
}

func cut(m *Meeting, top, bottom, rows *Rows, lanes Mask, drop, rise float32) (above, below Mask) {
	above, below = lanes, lanes
	for ; lanes != 0; lanes &= lanes - 1 {
		i := lanes.First()
		row := int64(m.Horizon + float32((drop-float32(rise*m.Along[i]))*m.Scale[i]))
		switch {
		case row <= int64(top[i]):
			rows[i], above = top[i], above&^(lanes&-lanes)
		case row >= int64(bottom[i]):
			rows[i], below = bottom[i], below&^(lanes&-lanes)
		default:
			rows[i] = int32(row)
		}
	}
	return above, below
}

func extent(span *Span) (top, bottom int32) {
	top = 1<<16 - 1
	for m := span.Lanes; m != 0; m &= m - 1 {
		if i := m.First(); span.Top[i] < span.Bottom[i] {
			top, bottom = min(top, span.Top[i]), max(bottom, span.Bottom[i])
		}
	}
	return top, bottom
}

func paste(s *Strip, m *Meeting, p *Pasting, top, bottom *Rows, w *Wall) {
	w.Lanes |= p.Lanes
	wrap, width := uint32(1)<<p.Mip.LogHeight-1, uint64(1)<<p.Mip.LogWidth
	for lanes := p.Lanes; lanes != 0; lanes &= lanes - 1 {
		i := lanes.First()
		u := p.U + uint32(int64(m.Along[i]*p.Across))<<16
		exact := float32(m.Depth[i] * p.Down)
		if !(exact < MaxStep) {
			exact = MaxStep
		}
		// The step is rounded down, so the column is made to be exact in the middle of the frame.
		step := int32(exact)
		rest := float32(exact*s.Half) + float32((exact-float32(step))*s.Pitched)
		w.V[i], w.Step[i] = p.V+uint32(step*s.Row+int32(rest)), uint32(step)
		w.Column[i], w.Wrap[i] = p.Mip.Offset+uint32(uint64(u)*width>>32)*p.Mip.Stride, wrap
		w.Top[i], w.Bottom[i], w.Light[i], w.Keep[i] = top[i], bottom[i], p.Light, p.Falloff.Keep(m.Depth[i])
	}
}
