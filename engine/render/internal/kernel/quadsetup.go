//go:build go1.28 && goexperiment.simdstable && (amd64 || arm64 || wasm) && !purego

package kernel

func aimQuads(s *Strip, bearings *Rays) {
	forwardX, forwardY, one := allFloat(s.ForwardX), allFloat(s.ForwardY), allFloat(1<<16)
	for i := 0; i < Lanes; i += 4 {
		ahead, right := loadFloats(&bearings.X[i]), loadFloats(&bearings.Y[i])
		x, y := ahead.Mul(forwardX).Sub(right.Mul(forwardY)), ahead.Mul(forwardY).Add(right.Mul(forwardX))
		store(&s.Rays.X[i], x.ToBits())
		store(&s.Rays.Y[i], y.ToBits())
		store(&s.DirX[i], x.Mul(one).ConvertToInt32().ToBits())
		store(&s.DirY[i], y.Mul(one).ConvertToInt32().ToBits())
	}
}

// atMost is Min for numbers that are not negative, whose bits are in the same order. It is far quicker in WebAssembly.
func atMost(f floatQuad, most float32) floatQuad {
	return f.ToBits().Min(allFloat(most).ToBits()).BitsToFloat32()
}

// positive returns 0 in place of a negative number.
func positive(f floatQuad) floatQuad {
	return f.ToBits().BitsToInt32().Max(signedQuad{}).ToBits().BitsToFloat32()
}

func meetQuads(s *Strip, m *Meeting) {
	tangentX, tangentY, gap, perGap := allFloat(m.TangentX), allFloat(m.TangentY), allFloat(m.Gap), allFloat(m.PerGap)
	for i, last := m.Lanes.quads(); i <= last; i += 4 {
		x, y := loadFloats(&s.Rays.X[i]), loadFloats(&s.Rays.Y[i])
		closing := x.Mul(tangentY).Sub(y.Mul(tangentX)).Abs()
		depth := atMost(gap.Div(closing.Add(allFloat(glancing))), Farthest)
		store(&m.Depth[i], depth.ToBits())
		store(&m.Scale[i], closing.Mul(perGap).ToBits())
		store(&m.Along[i], depth.Mul(x.Mul(tangentX).Add(y.Mul(tangentY))).ToBits())
	}
}

func cutQuads(m *Meeting, top, bottom, rows *Rows, lanes Mask, drop, rise float32) (above, below Mask) {
	drops, rises, horizon := allFloat(drop), allFloat(rise), allFloat(m.Horizon)
	var found quad // with the lanes below in the high half
	for i, last := lanes.quads(); i <= last; i += 4 {
		exact := horizon.Add(drops.Sub(rises.Mul(loadFloats(&m.Along[i]))).Mul(loadFloats(&m.Scale[i])))
		row, first, end, bits := atMost(positive(exact), 1<<20).ConvertToInt32(), loadSigned(&top[i]), loadSigned(&bottom[i]), load(&laneBits[i])
		store(&rows[i], row.Max(first).Min(end).ToBits())
		found = found.Or(bits.Masked(row.Greater(first))).Or(bits.ShiftAllLeft(Lanes).Masked(end.Greater(row)))
	}
	both := Mask(found.ReduceSum())
	return both & lanes, both >> Lanes & lanes
}

// keepQuad is Falloff.Keep.
func (f Falloff) keepQuad(depth floatQuad) quad {
	one := allFloat(1)
	kept := one.Sub(allFloat(f.Linear).Mul(depth)).Div(one.Add(allFloat(f.Square).Mul(depth).Mul(depth)))
	return positive(kept).Mul(allFloat(Clear)).Add(allFloat(0.5)).ConvertToInt32().ToBits()
}

// texelAlong returns the column or the row of a mip that is start + offset<<16 of the way along it, out of 1<<32.
func texelAlong(start uint32, offset floatQuad, logSize uint32) quad {
	return all(start).Add(offset.ConvertToInt32().ToBits().ShiftAllLeft(16)).ShiftAllRight(uint64(32 - logSize))
}

func pasteQuads(s *Strip, m *Meeting, p *Pasting, top, bottom *Rows, w *Wall) {
	w.Lanes |= p.Lanes
	lanes, down, half, pitched := all(uint32(p.Lanes)), allFloat(p.Down), allFloat(s.Half), allFloat(s.Pitched)
	for i, last := p.Lanes.quads(); i <= last; i += 4 {
		i := i & 12
		chosen, depth := among(lanes, i), loadFloats(&m.Depth[i])
		exact := atMost(depth.Mul(down), MaxStep)
		step := exact.ConvertToInt32()
		rest := exact.Mul(half).Add(exact.Sub(step.ConvertToFloat32()).Mul(pitched))
		column := texelAlong(p.U, loadFloats(&m.Along[i]).Mul(allFloat(p.Across)), p.Mip.LogWidth)
		set(&w.V[i], chosen, all(p.V).Add(step.Mul(allSigned(s.Row)).Add(rest.ConvertToInt32()).ToBits()))
		set(&w.Step[i], chosen, step.ToBits())
		set(&w.Column[i], chosen, all(p.Mip.Offset).Add(column.Mul(all(p.Mip.Stride))))
		set(&w.Wrap[i], chosen, all(1<<(p.Mip.LogHeight&31)-1))
		set(&w.Top[i], chosen, load(&top[i]))
		set(&w.Bottom[i], chosen, load(&bottom[i]))
		set(&w.Light[i], chosen, all(uint32(p.Light)))
		set(&w.Keep[i], chosen, p.Falloff.keepQuad(depth))
	}
}
