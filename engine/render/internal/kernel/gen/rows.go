package main

import (
	"github.com/mmcloughlin/avo/operand"
)

// rows steps down the rows of a span, and knows which lanes cover the current one.
type rows struct {
	*machine
	top, left   gp // the first row, and how many remain
	pix, stride gp
	// dead is all ones in the lanes that cover nothing.
	dead vec
	// A lane covers the row while into < length, unsigned.
	into        vec
	length, one op
	// All do, if there is a core, while left - afterCore < coreRows, unsigned. Then into is as it would be below the last.
	hasCore             bool
	afterCore, coreRows mem
	// batch is the room for inTwoPasses.
	batch *mem
}

// measure returns the top and the length of each lane of a span, and which cover nothing. The least word of ends is the
// span's top in the low half of each lane, and in the high half its bottom, inverted: so one search finds both.
func (m *machine) measure(span gp) (top, length, dead, ends vec) {
	top, bottom := m.load(m.ours(field(span, "Span_Top"))), m.load(m.ours(field(span, "Span_Bottom")))
	length = m.and(m.chosen(field(span, "Span_Lanes")), m.of(m.VPMAXSD, m.constant(0), m.of(m.VPSUBD, top, bottom)))
	dead = m.of(m.VPSRAD, imm(31), m.of(m.VPSUBD, m.constant(1), length))
	return top, length, dead, m.or(dead, m.or(top, m.of(m.VPSLLD, imm(16), m.xor(m.constant(0xffff), bottom))))
}

// rowsOf returns the top and the bottom that the least or the greatest of some ends stand for.
func (m *machine) rowsOf(choose func(...op), ends vec) (top, bottom gp) {
	top, bottom = m.GP64(), m.reduce(choose, ends)
	m.MOVWLZX(bottom.As16(), top.As32())
	m.NOTL(bottom.As32())
	m.SHRL(imm(16), bottom.As32())
	return top, bottom
}

func (m *machine) extent() {
	span := m.argument("span")
	_, _, _, ends := m.measure(span)
	if !m.wide() { // This run does the second's work too, and then it is done.
		m.MOVL(imm32(8), m.first.As32())
		_, _, _, others := m.measure(span)
		ends = m.of(m.VPMINUW, others, ends)
	}
	top, bottom := m.rowsOf(m.VPMINUW, ends)
	m.MOVL(top.As32(), address(m.ReturnIndex(0)))
	m.MOVL(bottom.As32(), address(m.ReturnIndex(1)))
}

// startRows goes to a span's first row of the strip, or ends the kernel if the span is empty. If it is likely
// to be solid, the rows that all lanes cover get a shorter path, unless masks are nearly free.
func (m *machine) startRows(strip, span gp, solid bool) *rows {
	m.Comment("Find the lanes that draw, and the rows that they cover.")
	top, length, dead, ends := m.measure(span)
	r := &rows{machine: m, dead: dead, hasCore: solid && !m.wide()}
	r.top, r.left = m.rowsOf(m.VPMINUW, ends)
	m.SUBQ(r.top, r.left)
	m.JLE(operand.LabelRef("done"))

	from := r.top
	if r.hasCore {
		from = m.addressOf(mem{Base: r.top}.Idx(r.left, 1))
		r.findCore(ends, from)
	}
	r.into = m.of(m.VPSUBD, top, m.splat(from))
	if !m.wide() { // AVX2 compares only signed numbers.
		sign := m.constant(1 << 31)
		r.into, length = m.xor(sign, r.into), m.xor(sign, length)
	}
	r.length, r.one = m.park(length), m.park(m.constant(1))

	r.stride, r.pix = m.pointer(field(strip, "Strip_Stride")), m.GP64()
	m.SHLQ(imm(2), r.stride)
	m.MOVQ(r.top, r.pix)
	m.IMULQ(r.stride, r.pix)
	m.ADDQ(field(strip, "Strip_Pix"), r.pix)
	m.LEAQ(m.ours(mem{Base: r.pix}), r.pix)
	return r
}

func (r *rows) findCore(ends vec, bottom gp) {
	room := r.slot()
	r.afterCore, r.coreRows = room, room.Offset(8)
	coreTop, coreBottom := r.rowsOf(r.VPMAXUW, ends)
	after := r.addressOf(mem{Base: bottom, Disp: 1})
	r.SUBQ(coreBottom, after)
	r.MOVQ(after, r.afterCore)
	r.MOVL(imm32(0), after.As32())
	r.SUBQ(coreTop, coreBottom)
	r.CMOVQLT(after, coreBottom)
	r.MOVQ(coreBottom, r.coreRows)
}

// seek moves a pointer to a table by row on to the first row.
func (r *rows) seek(table gp, entryBytes op) {
	offset := r.GP64()
	r.MOVQ(entryBytes, offset)
	r.IMULQ(r.top, offset)
	r.ADDQ(offset, table)
}

// put writes the lanes that cover the current row and goes on to the next. It leaves the zero flag set after the last.
func (r *rows) put(pixels vec) {
	r.PREFETCHT0(mem{Base: r.pix, Disp: lineBytes}) // for the next strip
	r.putInCache(pixels)
}

// putInCache is put for a frame that needs no prefetching.
func (r *rows) putInCache(pixels vec) {
	row := mem{Base: r.pix}
	if r.hasCore {
		at := r.number(r.left.As32())
		r.SUBQ(r.afterCore, at)
		r.CMPQ(at, r.coreRows)
		r.detour(r.JCC, func() { r.putCovered(pixels, r.of(r.VPSUBD, r.splat(r.left), r.into)) }, func() { r.move(pixels, row) })
	} else {
		r.putCovered(pixels, r.into)
		r.VPADDD(r.one, r.into, r.into)
	}
	r.ADDQ(r.stride, r.pix)
	r.DECQ(r.left)
}

func (r *rows) putCovered(pixels, into vec) {
	row := mem{Base: r.pix}
	if r.wide() {
		covered := r.K()
		r.VPCMPUD(imm(1), r.length, into, covered)
		r.VMOVDQU32(pixels, covered, row)
		return
	}
	old := r.load(row) // Masked stores are slow on many AVX2 processors.
	r.VBLENDVPS(r.of(r.VPCMPGTD, into, r.fetch(r.length)), pixels, old, old)
	r.move(old, row)
}

// each writes a loop that draws all the rows and ends the kernel.
func (r *rows) each(pixels func() vec) {
	loop := r.label("row")
	r.mark(loop)
	r.put(pixels())
	r.JNZ(loop)
	r.JMP(operand.LabelRef("done"))
}

// words is a row of pixels with 16 bits to a channel, in two vectors.
type words [2]op

// widen makes each word of a byte of low and one of high.
func (m *machine) widen(low, high op) words {
	return words{m.of(m.VPUNPCKLBW, high, low), m.of(m.VPUNPCKHBW, high, low)}
}

// narrow undoes widen, saturating.
func (m *machine) narrow(w words) vec { return m.of(m.VPACKUSWB, w[1], w[0]) }

// both runs an instruction on both halves of a row.
func (m *machine) both(instruction func(...op), a, b words) words {
	return words{m.of(instruction, a[0], b[0]), m.of(instruction, a[1], b[1])}
}

func twice(o op) words { return words{o, o} }

// amplify multiplies pixels by gains, with 256 for 1.
func (m *machine) amplify(pixels vec, gain words, zero op) vec {
	return m.narrow(m.both(m.VPMULHUW, gain, m.widen(zero, pixels)))
}

// inLight multiplies gains by light levels.
func (m *machine) inLight(gain, levels words) words {
	return m.both(m.VPSRLW, twice(imm(7)), m.both(m.VPMULLW, gain, levels))
}

// levelsAt loads a kernel.Lights.
func (m *machine) levelsAt(lights mem) words { return m.widen(m.load(m.ours(lights)), m.constant(0)) }

// overChannels copies each lane's 16-bit number to all four channels of its pixel.
func (m *machine) overChannels(v vec) words {
	v = m.or(v, m.of(m.VPSLLD, imm(16), v))
	return words{m.of(m.VPUNPCKLDQ, v, v), m.of(m.VPUNPCKHDQ, v, v)}
}

// shade returns the gain and the fog of lanes that keep so much of their colour, in some light.
func (m *machine) shade(strip gp, keep vec, levels words) (gain words, fog vec) {
	zero, kept := m.constant(0), m.overChannels(keep)
	lost := m.both(m.VPSUBW, kept, twice(m.constant(0x01000100)))
	fog = m.amplify(m.splat(field(strip, "Strip_Fog")), lost, zero)
	return m.inLight(kept, levels), fog
}

// channels splits pixels into blue and red, and green and alpha, with 16 bits to each. Low is 0xff in each word.
func (m *machine) channels(pixels vec, low op) words {
	return words{m.and(low, pixels), m.of(m.VPSRLW, imm(8), pixels)}
}

// merge undoes channels, for channels that are 256 times too large.
func (m *machine) merge(w words, low vec) vec {
	blueAndRed := m.of(m.VPSRLW, imm(8), w[0])
	if m.wide() {
		m.VPTERNLOGD(imm(0xf4), low, w[1], blueAndRed)
		return blueAndRed
	}
	return m.or(blueAndRed, m.without(w[1], low))
}
