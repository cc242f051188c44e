package main

// smoothRowBytes is the size of a kernel.SmoothRow.
const smoothRowBytes = 8

func (m *machine) smooth() {
	picture := m.argument("p")
	r, row := m.startRows(m.argument("s"), m.argument("span"), true), m.argument("rows")
	r.seek(row, imm32(smoothRowBytes))
	of := func(name string) mem { return field(picture, "Smooth_"+name) }
	texels, column := m.pointer(of("Texels")), m.number(m.ours(of("Column")))
	m.LEAQ(mem{Base: texels}.Idx(column, 4), texels)
	index, low := m.of(m.VPSUBD, m.splat(column), m.load(m.ours(of("Column")))), m.constant(0xff00ff)
	across := m.load(m.ours(of("Across")))
	across = m.or(across, m.of(m.VPSLLD, imm(16), across))

	// A blend is from<<8 + (to-from)*share, which wraps around but comes out right.
	blend := func(start, change words, share vec) words {
		return m.both(m.VPADDW, start, m.both(m.VPMULLW, change, twice(share)))
	}
	blendAcross := func(name string) words {
		at := m.GP64()
		m.MOVWLZX(field(row, "SmoothRow_"+name), at.As32())
		m.IMULQ(of("Stride"), at)
		left := m.channels(m.of(m.VPERMD, mem{Base: texels}.Idx(at, 4), index), low)
		right := m.channels(m.of(m.VPERMD, mem{Base: texels, Disp: 4}.Idx(at, 4), index), low)
		return m.both(m.VPSRLW, twice(imm(8)), blend(m.both(m.VPSLLW, twice(imm(8)), left), m.both(m.VPSUBW, left, right), across))
	}

	// Upper and Lower are compared as one number. Mostly the new upper row is the old lower one.
	zeros := func() words { return words{m.constant(0), m.constant(0)} }
	current, start, change, lower := m.number(imm32(1<<32-1)), zeros(), zeros(), zeros()
	set := func(to, from words) { m.move(from[0], to[0]); m.move(from[1], to[1]) }
	r.each(func() vec {
		same, known := m.label("same"), m.label("known")
		m.CMPL(field(row, "SmoothRow_Upper"), current.As32())
		m.JEQ(same)
		m.SHRL(imm(16), current.As32())
		m.CMPW(field(row, "SmoothRow_Upper"), current.As16())
		m.JEQ(known)
		set(lower, blendAcross("Upper"))
		m.mark(known)
		m.MOVL(field(row, "SmoothRow_Upper"), current.As32())
		next := blendAcross("Lower")
		set(start, m.both(m.VPSLLW, twice(imm(8)), lower))
		set(change, m.both(m.VPSUBW, lower, next))
		set(lower, next)
		m.mark(same)
		pixels := m.merge(blend(start, change, m.splat(field(row, "SmoothRow_Down"))), low)
		m.ADDQ(imm(smoothRowBytes), row)
		return pixels
	})
}
