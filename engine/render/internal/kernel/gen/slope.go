package main

// depthOn returns the depth at which some rows see the kernel.Plane that is at an address, or in a field there.
func (m *machine) depthOn(base gp, prefix string, rows vec) vec {
	fromHorizon := m.of(m.VSUBPS, m.ours(field(base, prefix+"Plane_Horizon")), m.of(m.VCVTDQ2PS, rows))
	depth := m.of(m.VDIVPS, fromHorizon, m.splat(field(base, prefix+"Plane_Reach")))
	return m.of(m.VMINPS, m.float(farthest), m.of(m.VMAXPS, m.constant(0), depth))
}

// slope writes a kernel for planes on which each pixel has a depth of its own.
func (m *machine) slope(painter painter) {
	strip, slope := m.argument("s"), m.argument("p")
	r := m.startRows(strip, m.argument("span"))
	mip := func(name string) mem { return within(field(slope, "Slope_Mip"), "const_mip"+name) }
	texels := m.pointer(field(slope, "Slope_Texels"))
	m.LEAQ(mem{Base: texels}.Idx(m.number(mip("Offset")), 4), texels)

	m.Comment("Without a table of lights, step on the spot over the slope's own.")
	lights, step := m.argument("lights"), m.number(imm32(lineBytes))
	m.TESTQ(lights, lights)
	m.detour(m.JZ, func() {
		m.LEAQ(field(slope, "Slope_Light"), lights)
		m.XORL(step.As32(), step.As32())
	}, func() {})
	r.seek(lights, step)

	y := m.splat(r.top)
	r.each(func() vec {
		depth := m.depthOn(slope, "Slope_Plane+", y)
		m.VPADDD(r.one, y, y)
		at := func(axis, start, logSize string) vec {
			return m.texelAt(m.splat(field(slope, "Slope_"+start)), m.of(m.VMULPS, m.ray(slope, "Slope_Rays", axis), depth), mip(logSize))
		}
		index := m.of(m.VPADDD, at("Y", "V", "LogHeight"), m.of(m.VPMADDWD, m.splat(mip("Stride")), at("X", "U", "LogWidth")))
		picked := m.gather(mem{Base: texels}, index)
		gain, fog := m.shade(strip, m.keep(field(slope, "Slope_Falloff"), depth), m.load(m.ours(mem{Base: lights})))
		m.ADDQ(step, lights)
		return painter(r, gain, fog)(picked)
	})
}
