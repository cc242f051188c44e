package main

func (m *machine) sky() {
	sky := m.argument("p")
	r := m.startRows(m.argument("s"), m.argument("span"))
	of := func(name string) mem { return field(sky, "Sky_"+name) }
	column := m.number(m.ours(of("Column")))
	index := m.of(m.VPSUBD, m.splat(column), m.load(m.ours(of("Column"))))
	across := m.load(m.ours(of("Across")))
	across = m.or(across, m.of(m.VPSLLD, imm(16), across))

	// A blend is from<<8 + (to-from)*share, which wraps around but comes out right.
	blend := func(start, change words, share vec) words {
		return m.both(m.VPADDW, start, m.both(m.VPMULLW, change, twice(share)))
	}
	blendAcross := func(at gp) words {
		left := m.channels(m.of(m.VPERMD, mem{Base: at}, index))
		right := m.channels(m.of(m.VPERMD, mem{Base: at, Disp: 4}, index))
		return m.both(m.VPSRLW, twice(imm(8)), blend(m.both(m.VPSLLW, twice(imm(8)), left), m.both(m.VPSUBW, left, right), across))
	}

	v, current, zero := m.pointer(of("Step")), m.GP64(), m.number(imm32(0))
	m.IMULQ(r.top, v)
	m.ADDQ(of("V"), v)
	m.LEAQ(mem{Base: zero, Disp: -1}, current)
	start, change, high := words{m.constant(0), m.constant(0)}, words{m.constant(0), m.constant(0)}, m.constant(0xff00ff00)
	r.each(func() vec {
		at, row := m.pointer(of("LastV")), m.GP64()
		m.CMPQ(v, at)
		m.CMOVQLT(v, at)
		m.TESTQ(at, at)
		m.CMOVQLT(zero, at)
		m.ADDQ(of("Step"), v)
		m.RORXQ(imm(16), at, row)
		m.CMPL(row.As32(), current.As32())
		m.detour(m.JNE, func() {
			m.MOVL(row.As32(), current.As32())
			texels, stride := m.GP64(), m.pointer(of("Stride"))
			m.MOVQ(current, texels)
			m.IMULQ(stride, texels)
			m.ADDQ(column, texels)
			m.SHLQ(imm(2), texels)
			m.ADDQ(of("Texels"), texels)
			upper := blendAcross(texels)
			m.LEAQ(mem{Base: texels}.Idx(stride, 4), texels)
			lower := blendAcross(texels)
			for half := range upper {
				m.VPSLLW(imm(8), upper[half], start[half])
				m.VPSUBW(upper[half], lower[half], change[half])
			}
		}, func() {})
		m.SHRQ(imm(56), row)
		m.IMUL3Q(imm32(0x10001), row, row)
		return m.merge(blend(start, change, m.splat(row)), high)
	})
}
