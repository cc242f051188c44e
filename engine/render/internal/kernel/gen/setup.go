package main

// ray loads one axis of a kernel.Rays.
func (m *machine) ray(base gp, name, axis string) vec {
	return m.load(m.ours(within(field(base, name), "Rays_"+axis)))
}

func (m *machine) aim() {
	strip, bearings := m.argument("s"), m.argument("bearings")
	ahead, right := m.load(m.ours(field(bearings, "Rays_X"))), m.load(m.ours(field(bearings, "Rays_Y")))
	forwardX, forwardY := m.splat(field(strip, "Strip_ForwardX")), m.splat(field(strip, "Strip_ForwardY"))
	store := func(axis string, ray vec) {
		m.move(ray, m.ours(within(field(strip, "Strip_Rays"), "Rays_"+axis)))
		m.move(m.of(m.VCVTTPS2DQ, m.of(m.VMULPS, m.float(1<<16), ray)), m.ours(field(strip, "Strip_Dir"+axis)))
	}
	store("X", m.of(m.VSUBPS, m.of(m.VMULPS, forwardY, right), m.of(m.VMULPS, forwardX, ahead)))
	store("Y", m.of(m.VADDPS, m.of(m.VMULPS, forwardX, right), m.of(m.VMULPS, forwardY, ahead)))
}

// These are as in package kernel.
const farthest, glancing, maxStep = 1 << 19, 1.0 / (1 << 30), 2 << texelShift

func (m *machine) meet() {
	strip, meeting := m.argument("s"), m.argument("m")
	of := func(name string) mem { return field(meeting, "Meeting_"+name) }
	x, y := m.ray(strip, "Strip_Rays", "X"), m.ray(strip, "Strip_Rays", "Y")
	tangentX, tangentY := m.splat(of("TangentX")), m.splat(of("TangentY"))
	closing := m.and(m.constant(1<<31-1), m.of(m.VSUBPS, m.of(m.VMULPS, tangentX, y), m.of(m.VMULPS, tangentY, x)))
	depth := m.of(m.VMINPS, m.float(farthest), m.of(m.VDIVPS, m.of(m.VADDPS, m.float(glancing), closing), m.splat(of("Gap"))))
	m.move(m.of(m.VMULPS, m.splat(of("PerGap")), closing), m.ours(of("Scale")))
	m.move(depth, m.ours(of("Depth")))
	m.move(m.of(m.VMULPS, depth, m.of(m.VADDPS, m.of(m.VMULPS, tangentY, y), m.of(m.VMULPS, tangentX, x))), m.ours(of("Along")))
}

func (m *machine) cut() {
	meeting := m.argument("m")
	rowsOf := func(name string) mem { return m.ours(mem{Base: m.argument(name)}) }
	scalar := func(name string) vec { return m.of(m.VBROADCASTSS, address(m.Param(name))) }
	drop, rise := scalar("drop"), scalar("rise")
	// A level edge need not wait for the division that Along comes from.
	sloped := m.word("rise")
	m.TESTL(sloped.As32(), sloped.As32())
	m.detour(m.JNZ, func() { m.VSUBPS(m.of(m.VMULPS, m.ours(field(meeting, "Meeting_Along")), rise), drop, drop) }, func() {})

	exact := m.of(m.VADDPS, m.splat(field(meeting, "Meeting_Horizon")), m.of(m.VMULPS, m.ours(field(meeting, "Meeting_Scale")), drop))
	top, bottom := m.load(rowsOf("top")), m.load(rowsOf("bottom"))
	row := m.of(m.VCVTTPS2DQ, m.of(m.VMINPS, m.float(1<<20), exact))
	m.move(m.of(m.VPMINSD, bottom, m.of(m.VPMAXSD, top, row)), rowsOf("rows"))
	lanes := m.word("lanes")
	for i, found := range []gp{m.less(top, row), m.less(row, bottom)} {
		result := address(m.ReturnIndex(i))
		m.ANDL(lanes.As32(), found.As32())
		if !m.wide() { // The second run adds to the first.
			before := m.number(result)
			m.TESTL(m.first.As32(), m.first.As32())
			m.CMOVLEQ(m.first.As32(), before.As32())
			m.ORL(before.As32(), found.As32())
		}
		m.MOVL(found.As32(), result)
	}
}

// keep is kernel.Falloff.Keep.
func (m *machine) keep(falloff mem, depth vec) vec {
	one, times := m.float(1), func(name string) vec { return m.of(m.VMULPS, m.splat(within(falloff, "Falloff_"+name)), depth) }
	kept := m.of(m.VDIVPS, m.of(m.VADDPS, one, m.of(m.VMULPS, depth, times("Square"))), m.of(m.VSUBPS, times("Linear"), one))
	return m.of(m.VCVTTPS2DQ, m.of(m.VADDPS, m.float(0.5), m.of(m.VMULPS, m.float(256), m.of(m.VMAXPS, m.constant(0), kept))))
}

// texelAt returns the column or the row of a mip that is start + offset<<16 of the way along it, out of 1<<32.
func (m *machine) texelAt(start, offset vec, logSize mem) vec {
	at := m.of(m.VPADDD, start, m.of(m.VPSLLD, imm(16), m.of(m.VCVTTPS2DQ, offset)))
	return m.of(m.VPSRLVD, m.of(m.VPSUBD, m.splat(logSize), m.constant(32)), at)
}

func (m *machine) paste() {
	strip, meeting, pasting, wall := m.argument("s"), m.argument("m"), m.argument("p"), m.argument("w")
	of := func(name string) vec { return m.splat(field(pasting, "Pasting_"+name)) }
	mip := func(name string) mem { return within(field(pasting, "Pasting_Mip"), "const_mip"+name) }
	lanes := m.number(field(pasting, "Pasting_Lanes"))
	m.ORL(lanes.As32(), within(field(wall, "Wall_Span"), "Span_Lanes"))
	chosen := m.chosen(lanes)
	set := func(name string, v vec) {
		array := m.ours(field(wall, "Wall_"+name))
		m.move(m.choose(chosen, v, array), array)
	}

	depth := m.load(m.ours(field(meeting, "Meeting_Depth")))
	set("Keep", m.keep(field(pasting, "Pasting_Falloff"), depth))
	exact := m.of(m.VMINPS, m.float(maxStep), m.of(m.VMULPS, of("Down"), depth))
	step := m.of(m.VCVTTPS2DQ, exact)
	rest := m.of(m.VMULPS, m.splat(field(strip, "Strip_Pitched")), m.of(m.VSUBPS, m.of(m.VCVTDQ2PS, step), exact))
	rest = m.of(m.VCVTTPS2DQ, m.of(m.VADDPS, rest, m.of(m.VMULPS, m.splat(field(strip, "Strip_Half")), exact)))
	set("V", m.of(m.VPADDD, rest, m.of(m.VPADDD, of("V"), m.of(m.VPMULLD, m.splat(field(strip, "Strip_Row")), step))))
	set("Step", step)

	column := m.texelAt(of("U"), m.of(m.VMULPS, m.ours(field(meeting, "Meeting_Along")), of("Across")), mip("LogWidth"))
	set("Column", m.of(m.VPADDD, m.splat(mip("Offset")), m.of(m.VPMADDWD, m.splat(mip("Stride")), column)))
	one := m.constant(1)
	set("Wrap", m.of(m.VPSUBD, one, m.of(m.VPSLLVD, m.splat(mip("LogHeight")), one)))
	set("Light", of("Light"))
	set("Span+Span_Top", m.load(m.ours(mem{Base: m.argument("top")})))
	set("Span+Span_Bottom", m.load(m.ours(mem{Base: m.argument("bottom")})))
}
