package main

import (
	"slices"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const texelShift, logRampSteps = 20, 7

// An upright is the state of a kernel for upright surfaces. Down one lane their texels lie side by side, so a run of them
// is one load. The lanes' runs are then transposed, in registers, into rows of the strip.
type upright struct {
	*rows
	paint        paint
	texels       gp
	step         mem
	column, wrap op
	// v is each lane's position down its column. Each run starts at one of starts, and fractions is the rest of v.
	v                 vec
	starts, fractions mem
}

func (m *machine) wall(painter painter, solid bool) {
	strip, wall, span := m.argument("s"), m.argument("w"), m.GP64()
	m.LEAQ(field(wall, "Wall_Span"), span)
	lanesOf := func(name string) mem { return m.ours(field(wall, "Wall_"+name)) }
	u := &upright{rows: m.startRows(strip, span, solid), step: lanesOf("Step"), starts: m.slot(), fractions: m.slot()}
	u.column, u.wrap = m.spill(m.without(lanesOf("Column"), u.dead)), m.spill(m.without(lanesOf("Wrap"), u.dead))
	u.v = m.of(m.VPADDD, lanesOf("V"), m.of(m.VPMULLD, u.step, m.splat(u.top)))
	u.texels = m.pointer(field(wall, "Wall_Texels"))
	longest := m.reduce(m.VPMAXUD, m.without(u.step, u.dead))

	m.Comment("Work out each lane's gain and fog.")
	gain, fog := m.shade(strip, m.load(lanesOf("Keep")), m.levelsAt(field(wall, "Wall_Light")))
	u.paint = painter(u.rows, words{m.park(gain[0]), m.park(gain[1])}, fog)

	near, middling := m.label("near"), m.label("middling")
	m.CMPL(longest.As32(), m.nearStep())
	m.JLS(near)
	m.CMPL(longest.As32(), imm32(1<<texelShift))
	m.JCS(middling)
	u.bySquares(m.pickFromTwo)
	m.mark(middling) // One load holds a square's worth of a lane's texels.
	u.bySquares(func(run mem, index vec) vec { return m.of(m.VPERMD, run, index) })
	m.mark(near)
	u.byFours(longest)
}

// nearStep is the longest step at which byFours is the quicker.
func (m *machine) nearStep() imm32 {
	if m.wide() {
		return 3 << texelShift / 8
	}
	return 3 << texelShift / 4
}

// advance finds where the next runs start, and moves v on past them. It is done one run ahead, so that the loads need
// not wait for it.
func (u *upright) advance(by op) {
	u.move(u.of(u.VPADDD, u.column, u.and(u.wrap, u.of(u.VPSRLD, imm(texelShift), u.v))), u.starts)
	u.move(u.and(u.constant(1<<texelShift-1), u.v), u.fractions)
	u.VPADDD(by, u.v, u.v)
}

func (u *upright) runOf(lane int) mem {
	return mem{Base: u.texels}.Idx(u.number(u.starts.Offset(4*lane)), 4)
}

// bySquares draws as many rows at a time as there are lanes. It stretches each lane's run, and then transposes them.
func (u *upright) bySquares(pick func(run mem, index vec) vec) {
	counting, by := u.park(u.load(u.tables.counting)), u.spill(u.of(u.VPMULLD, u.step, u.constant(uint32(u.lanes))))
	u.advance(by)
	square := u.label("square")
	u.mark(square)
	columns := make([]vec, u.lanes)
	for lane := range columns {
		positions := u.withSplat(u.VPMULLD, u.VPMULLD_BCST, u.step.Offset(4*lane), u.fetch(counting))
		positions = u.withSplat(u.VPADDD, u.VPADDD_BCST, u.fractions.Offset(4*lane), positions)
		columns[lane] = pick(u.runOf(lane), u.of(u.VPSRLD, imm(texelShift), positions))
	}
	u.advance(by)
	for _, row := range u.transpose(columns) {
		u.put(u.paint.finish(u.paint.shade(row)))
		u.JZ(operand.LabelRef("done"))
	}
	u.JMP(square)
}

// byFours draws a wall so near that four texels of each lane last for many rows. It shades those once, and each row
// chooses among them by the top two bits of its position.
func (u *upright) byFours(longestStep gp) {
	const toTop = 30 - texelShift
	count, left := u.GP64(), u.GP64()
	u.INCL(longestStep.As32())
	u.MOVL(imm32(3<<texelShift), reg.EAX)
	u.XORL(reg.EDX, reg.EDX)
	u.DIVL(longestStep.As32())
	u.LEAQ(mem{Base: reg.RAX, Disp: 1}, count)
	by, step := u.spill(u.of(u.VPMULLD, u.step, u.splat(count))), u.park(u.of(u.VPSLLD, imm(toTop), u.load(u.step)))
	var bits [2]op
	if u.wide() {
		bits = [2]op{u.constant(1 << 30), u.constant(1 << 31)}
	}
	u.advance(by)

	block := u.label("block")
	u.mark(block)
	runs := make([]vec, 4)
	for i := range runs {
		runs[i] = u.vector()
		if u.wide() {
			u.VBROADCASTI32X4(u.runOf(i), runs[i])
		} else {
			u.VBROADCASTI128(u.runOf(i), runs[i])
		}
		for quad := 1; quad < u.lanes/4; quad++ {
			u.insertQuad(quad, u.runOf(4*quad+i), runs[i])
		}
	}
	position := u.of(u.VPSLLD, imm(toTop), u.load(u.fractions))
	u.advance(by)
	four := u.transposeQuads(runs)
	for i := range four {
		four[i] = u.paint.shade(four[i])
	}
	u.MOVQ(count, left)

	draw := func(finish func(vec) vec) {
		row := u.label("row")
		u.mark(row)
		odd, late := u.byBit(position, 30, bits[0]), u.byBit(position, 31, bits[1])
		shaded := late(odd(four[3], four[2]), odd(four[1], four[0]))
		u.VPADDD(step, position, position)
		u.put(finish(shaded))
		u.JZ(operand.LabelRef("done"))
		u.DECQ(left)
		u.JNZ(row)
		u.JMP(block)
	}
	if u.paint.cutOut != nil {
		partly := u.label("partly")
		u.testCutOut(four)
		u.JNZ(partly)
		draw(u.paint.cutOut)
		u.mark(partly)
	}
	draw(u.paint.finish)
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

// transposeQuads swaps the rows and columns of four vectors, within each 128 bits.
func (m *machine) transposeQuads(in []vec) []vec {
	low01, high01 := m.of(m.VPUNPCKLDQ, in[1], in[0]), m.of(m.VPUNPCKHDQ, in[1], in[0])
	low23, high23 := m.of(m.VPUNPCKLDQ, in[3], in[2]), m.of(m.VPUNPCKHDQ, in[3], in[2])
	return []vec{
		m.of(m.VPUNPCKLQDQ, low23, low01), m.of(m.VPUNPCKHQDQ, low23, low01),
		m.of(m.VPUNPCKLQDQ, high23, high01), m.of(m.VPUNPCKHQDQ, high23, high01),
	}
}

// transpose swaps the rows and columns of a square: first within each 128 bits, and then those blocks.
func (m *machine) transpose(in []vec) []vec {
	var blocks []vec
	for four := range slices.Chunk(in, 4) {
		blocks = append(blocks, m.transposeQuads(four)...)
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
