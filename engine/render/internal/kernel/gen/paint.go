package main

// A paint turns texels into pixels in two steps. Shade depends only on the lane, and finish on the row too.
type paint struct {
	shade, finish func(vec) vec
	// cutOut, unless nil, is a quicker finish for texels that are each wholly clear or wholly opaque.
	cutOut func(vec) vec
}

// A painter returns the paint for some gain and fog.
type painter func(r *rows, gain words, fog vec) paint

func unchanged(v vec) vec { return v }

func (m *machine) opaque(_ *rows, gain words, fog vec) paint {
	parkedFog, zero := m.park(fog), m.constant(0)
	return paint{shade: func(texels vec) vec { return m.of(m.VPADDUSB, parkedFog, m.amplify(texels, gain, zero)) }, finish: unchanged}
}

// ramped is opaque with a gain that moves, from row to row, towards that of the ramp's light.
func (m *machine) ramped(r *rows, gain words, fog vec) paint {
	ramp, zero := m.argument("ramp"), m.constant(0)
	top := m.inLight(m.overChannels(m.load(m.ours(field(m.argument("w"), "Wall_Keep")))), m.levelsAt(field(ramp, "Ramp_TopLight")))
	// The high half of a product is wanted, so each factor is scaled up as far as it has room.
	rise := m.both(m.VPSLLW, twice(imm(2)), m.both(m.VPSUBW, gain, top))
	rise = words{m.park(rise[0]), m.park(rise[1])}
	step := m.ours(field(ramp, "Ramp_Step"))
	share := m.park(m.of(m.VPADDD, m.ours(field(ramp, "Ramp_Share")), m.of(m.VPMULLD, step, m.splat(r.top))))
	parkedFog, most, scale := m.park(fog), m.park(m.constant(1<<logRampSteps)), m.spill(m.constant(0x10001<<(14-logRampSteps)))
	return paint{shade: unchanged, finish: func(texels vec) vec {
		steps := m.of(m.VPMINSD, most, m.of(m.VPMAXSD, zero, m.of(m.VPSRAD, imm(20-logRampSteps), m.fetch(share))))
		steps = m.of(m.VPMULLD, scale, steps)
		now := words{m.of(m.VPUNPCKLDQ, steps, steps), m.of(m.VPUNPCKHDQ, steps, steps)}
		m.move(m.of(m.VPADDD, step, m.fetch(share)), share)
		return m.of(m.VPADDUSB, parkedFog, m.amplify(texels, m.both(m.VPADDW, gain, m.both(m.VPMULHW, rise, now)), zero))
	}}
}

// blended shades a texel with as much fog as its alpha, which it keeps. It then adds what that lets through.
func (m *machine) blended(r *rows, gain words, fog vec) paint {
	strip, parkedFog, zero, low := m.argument("s"), m.spill(fog), m.park(m.constant(0)), m.constant(0xff00ff)
	wholeAlpha := m.of(m.VPSLLQ, imm(56), m.constant(1))
	gain = words{m.park(m.or(gain[0], wholeAlpha)), m.park(m.or(gain[1], wholeAlpha))}
	alphas, whole, colors := m.park(m.load(m.tables.alphas)), m.park(m.constant(0x01000100)), m.spill(m.constant(0xffffff))
	through := func(texels, pixels vec) vec {
		kept := m.of(m.VPSUBW, m.of(m.VPSHUFB, alphas, texels), m.fetch(whole))
		return m.merge(m.both(m.VPMULLW, twice(kept), m.channels(pixels, low)), low)
	}
	return paint{
		func(texels vec) vec {
			shaded := m.amplify(texels, gain, m.fetch(zero))
			m.CMPL(field(strip, "Strip_Fog"), imm(0))
			m.detour(m.JNE, func() {
				fog := m.load(parkedFog)
				m.VPADDUSB(m.of(m.VPSUBB, through(texels, fog), fog), shaded, shaded)
			}, func() {})
			return shaded
		},
		func(shaded vec) vec {
			return m.and(colors, m.of(m.VPADDUSB, shaded, through(shaded, m.load(mem{Base: r.pix}))))
		},
		func(shaded vec) vec {
			return m.choose(m.of(m.VPSRAD, imm(31), shaded), m.and(colors, shaded), mem{Base: r.pix})
		},
	}
}

// testCutOut sets the zero flag if every texel is wholly clear or wholly opaque: if one more than its alpha is 0 or 1.
func (m *machine) testCutOut(texels []vec) {
	one := m.constant(1 << 24)
	all := m.of(m.VPADDD, one, texels[0])
	for _, v := range texels[1:] {
		all = m.or(all, m.of(m.VPADDD, one, v))
	}
	if m.wide() {
		partly := m.K()
		m.VPTESTMD(m.constant(0xfe<<24), all, partly)
		m.KORTESTW(partly, partly)
	} else {
		m.VPTEST(m.constant(0xfe<<24), all)
	}
}
