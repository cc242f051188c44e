package main

import "github.com/mmcloughlin/avo/operand"

const texelShift = 20

// A painter returns a function that turns a row of texels into pixels, with some gain and fog.
type painter func(r *rows, gain words, fog vec) func(texels vec) vec

// wall writes a kernel for upright surfaces. Down one lane the texels lie side by side, so a register's worth of its
// rows is two loads and a permutation. A square of those is then transposed, in registers, into rows of the strip.
func (m *machine) wall(painter painter) {
	strip, wall, span := m.argument("s"), m.argument("w"), m.GP64()
	starts, fractions := m.slot(), m.slot()
	m.LEAQ(field(wall, "Wall_Span"), span)
	r := m.startRows(strip, span)
	lanesOf := func(name string) mem { return m.ours(field(wall, "Wall_"+name)) }

	column, wrap := m.spill(m.without(lanesOf("Column"), r.dead)), m.spill(m.without(lanesOf("Wrap"), r.dead))
	v := m.of(m.VPADDD, lanesOf("V"), m.of(m.VPMULLD, lanesOf("Step"), m.splat(r.top)))
	texels := m.pointer(field(wall, "Wall_Texels"))

	m.Comment("Work out each lane's gain and fog.")
	gain, fog := m.shade(strip, m.load(lanesOf("Keep")), m.load(lanesOf("Light")))
	paint := painter(r, words{m.park(gain[0]), m.park(gain[1])}, fog)
	counting := m.park(m.load(m.tables.counting))

	// A square's starts are worked out one square ahead, so that its loads need not wait for them.
	advance := m.spill(m.of(m.VPMULLD, lanesOf("Step"), m.constant(uint32(m.lanes))))
	prepare := func() {
		m.move(m.of(m.VPADDD, column, m.and(wrap, m.of(m.VPSRLD, imm(texelShift), v))), starts)
		m.move(m.and(m.constant(1<<texelShift-1), v), fractions)
		m.VPADDD(advance, v, v)
	}
	squares := func(pick func(run mem, index vec) vec) {
		square := m.label("square")
		m.mark(square)
		columns := make([]vec, m.lanes)
		for lane := range columns {
			positions := m.withSplat(m.VPMULLD, m.VPMULLD_BCST, lanesOf("Step").Offset(4*lane), m.fetch(counting))
			positions = m.withSplat(m.VPADDD, m.VPADDD_BCST, fractions.Offset(4*lane), positions)
			columns[lane] = pick(mem{Base: texels}.Idx(m.number(starts.Offset(4*lane)), 4), m.of(m.VPSRLD, imm(texelShift), positions))
		}
		prepare()
		for _, row := range m.transpose(columns) {
			r.put(paint(row))
			m.JZ(operand.LabelRef("done"))
		}
		m.JMP(square)
	}
	prepare()
	// Unless some lane steps a whole texel a row, one load holds a square's worth of its texels.
	reduced := m.label("reduced")
	m.test(m.without(lanesOf("Step"), r.dead), m.constant(1<<32-1<<texelShift))
	m.JNZ(reduced)
	squares(func(run mem, index vec) vec { return m.of(m.VPERMD, run, index) })
	m.mark(reduced)
	squares(m.pickFromTwo)
}

// pickFromTwo returns run[index] in each lane, for indexes within two vectors.
func (m *machine) pickFromTwo(run mem, index vec) vec {
	second := run.Offset(4 * m.lanes)
	if m.wide() {
		m.VPERMI2D(second, m.load(run), index)
		return index
	}
	picked := m.of(m.VPERMD, run, index)
	m.VBLENDVPS(m.of(m.VPSLLD, imm(28), index), m.of(m.VPERMD, second, index), picked, picked)
	return picked
}

// transpose swaps the rows and columns of a square: first within each 128 bits, and then those blocks.
func (m *machine) transpose(in []vec) []vec {
	var blocks []vec
	for i := 0; i < m.lanes; i += 4 {
		low01, high01 := m.of(m.VPUNPCKLDQ, in[i+1], in[i]), m.of(m.VPUNPCKHDQ, in[i+1], in[i])
		low23, high23 := m.of(m.VPUNPCKLDQ, in[i+3], in[i+2]), m.of(m.VPUNPCKHDQ, in[i+3], in[i+2])
		blocks = append(blocks, m.of(m.VPUNPCKLQDQ, low23, low01), m.of(m.VPUNPCKHQDQ, low23, low01),
			m.of(m.VPUNPCKLQDQ, high23, high01), m.of(m.VPUNPCKHQDQ, high23, high01))
	}
	// deal returns the even blocks of a and b, and the odd ones.
	deal := func(a, b vec) (even, odd vec) {
		if m.wide() {
			return m.of(m.VSHUFI32X4, imm(0x88), b, a), m.of(m.VSHUFI32X4, imm(0xdd), b, a)
		}
		even, odd = m.vector(), m.vector()
		m.VPERM2I128(imm(0x20), b, a, even)
		m.VPERM2I128(imm(0x31), b, a, odd)
		return even, odd
	}
	for apart := 4; apart < m.lanes; apart *= 2 {
		for i := range blocks {
			if i&apart == 0 {
				blocks[i], blocks[i+apart] = deal(blocks[i], blocks[i+apart])
			}
		}
	}
	return blocks
}

func (m *machine) opaque(_ *rows, gain words, fog vec) func(vec) vec {
	parkedFog, zero := m.park(fog), m.constant(0)
	return func(texels vec) vec { return m.of(m.VPADDUSB, parkedFog, m.amplify(texels, gain, zero)) }
}

// ramped is opaque with a gain that moves, from row to row, towards that of the ramp's light.
func (m *machine) ramped(r *rows, gain words, fog vec) func(vec) vec {
	ramp, zero := m.argument("ramp"), m.constant(0)
	top := m.inLight(m.overChannels(m.load(m.ours(field(m.argument("w"), "Wall_Keep")))), m.load(m.ours(field(ramp, "Ramp_TopLight"))), zero)
	rise := m.both(m.VPSLLW, twice(imm(1)), m.both(m.VPSUBW, gain, top))
	rise = words{m.park(rise[0]), m.park(rise[1])}
	step := m.ours(field(ramp, "Ramp_Step"))
	share := m.park(m.of(m.VPADDD, m.ours(field(ramp, "Ramp_Share")), m.of(m.VPMULLD, step, m.splat(r.top))))
	parkedFog, most := m.park(fog), m.park(m.constant(1<<15-1))
	return func(texels vec) vec {
		now := m.overChannels(m.of(m.VPMINSD, most, m.of(m.VPMAXSD, zero, m.of(m.VPSRAD, imm(5), m.fetch(share)))))
		m.move(m.of(m.VPADDD, step, m.fetch(share)), share)
		return m.of(m.VPADDUSB, parkedFog, m.amplify(texels, m.both(m.VPADDW, gain, m.both(m.VPMULHW, rise, now)), zero))
	}
}

// blended adds the lit texels to a mix, by their alpha, of the fog and what is already there.
func (m *machine) blended(r *rows, gain words, fog vec) func(vec) vec {
	wide := m.widen(fog, fog)
	fogs, zero := words{m.park(wide[0]), m.park(wide[1])}, m.park(m.constant(0))
	alphas := words{m.spill(m.load(m.tables.alphaLow)), m.spill(m.load(m.tables.alphaHigh))}
	colorsOnly := m.park(m.widen(m.constant(0xffffff), m.constant(0xffffff))[0])
	return func(texels vec) vec {
		var behind words
		for half, unpack := range []func(...op){m.VPUNPCKLBW, m.VPUNPCKHBW} {
			old := m.load(mem{Base: r.pix})
			old = m.of(unpack, old, old)
			alpha := m.of(m.VPSHUFB, alphas[half], texels)
			old = m.of(m.VPMULHUW, m.without(colorsOnly, alpha), old)
			behind[half] = m.of(m.VPSRLW, imm(8), m.of(m.VPADDW, m.of(m.VPMULHUW, fogs[half], alpha), old))
		}
		mixed := m.narrow(behind)
		return m.of(m.VPADDUSB, mixed, m.amplify(texels, gain, m.fetch(zero)))
	}
}
