package main

import "github.com/mmcloughlin/avo/operand"

// The layout of a light.Table.
const (
	logSample, logCell, logPage = 8, 11, 15
	patchSide                   = 9
)

// channels splits pixels into blue and red, and green and alpha, with 16 bits to each.
func (m *machine) channels(pixels vec) words {
	return words{m.and(m.constant(0xff00ff), pixels), m.of(m.VPSRLW, imm(8), pixels)}
}

// merge undoes channels, for channels that are 256 times too large.
func (m *machine) merge(w words) vec {
	return m.or(m.of(m.VPSRLW, imm(8), w[0]), m.and(m.constant(0xff00ff00), w[1]))
}

func (m *machine) probe() {
	m.kernel("probe", []string{"s", "span", "p", "y", "out"}, func() {
		strip, span, probe := m.argument("s"), m.argument("span"), m.argument("p")
		row := m.of(m.VPMAXSD, m.ours(field(span, "Span_Top")), m.splat(m.argument("y")))
		row = m.of(m.VPMINSD, m.of(m.VPADDD, m.ours(field(span, "Span_Bottom")), m.constant(0xffffffff)), row)
		fromHorizon := m.of(m.VSUBPS, m.splat(field(probe, "Probe_Horizon")), m.of(m.VCVTDQ2PS, row))
		reach := m.of(m.VDIVPS, fromHorizon, m.splat(field(probe, "Probe_Reach")))
		position := func(axis string) vec {
			offset := m.of(m.VMULPS, m.of(m.VCVTDQ2PS, m.ours(field(strip, "Strip_Dir"+axis))), reach)
			offset = m.of(m.VADDPS, m.splat(field(probe, "Probe_Fraction"+axis)), offset)
			const down = imm(9)
			whole := m.of(m.VCVTTPS2DQ, m.of(m.either(m.VROUNDPS, m.VRNDSCALEPS), down, offset))
			whole = m.of(m.VPMAXSD, m.constant(0), m.of(m.VPADDD, m.splat(field(probe, "Probe_"+axis)), whole))
			return m.of(m.VPMINSD, m.splat(field(probe, "const_probeLast"+axis)), whole)
		}
		x, y := position("X"), position("Y")

		m.Comment("Go from the directory to the page, the patch and the sample.")
		index := func(shift imm, mask uint32, across vec) vec {
			part := func(v vec) vec { return m.and(m.constant(mask), m.of(m.VPSRLD, shift, v)) }
			return m.of(m.VPADDD, part(x), m.of(m.VPMULLD, across, part(y)))
		}
		const pageSide = 1 << (logPage - logCell)
		data := mem{Base: m.pointer(field(probe, "const_probeData"))}
		page := m.gather(data, index(logPage, 0xffffffff, m.splat(field(probe, "const_probePagesAcross"))))
		patch := m.gather(data, m.of(m.VPADDD, page, index(logCell, pageSide-1, m.constant(pageSide))))
		sample := m.of(m.VPADDD, patch, index(logSample, patchSide-2, m.constant(patchSide)))

		m.Comment("Weigh the four samples around each position.")
		between := func(v vec) vec {
			v = m.and(m.constant(1<<logSample-1), v)
			return m.or(v, m.of(m.VPSLLD, imm(16), v))
		}
		east, south := between(x), between(y)
		southEast := m.of(m.VPSRLW, imm(logSample), m.of(m.VPMULLW, east, south))
		east = m.of(m.VPSUBW, southEast, east)
		neither := m.of(m.VPSUBW, south, m.of(m.VPSUBW, east, m.constant(0x01000100)))
		south = m.of(m.VPSUBW, southEast, south)
		sum := twice(m.constant(0))
		for corner, weight := range []vec{neither, east, south, southEast} {
			levels := m.gather(data.Offset(4*(corner/2*patchSide+corner%2)), sample)
			sum = m.both(m.VPADDW, sum, m.both(m.VPMULLW, twice(weight), m.channels(levels)))
		}
		m.move(m.merge(sum), m.ours(mem{Base: m.argument("out")}))
	})
}

func (m *machine) ramp() {
	m.kernel("ramp", []string{"rows", "count", "from", "to", "share"}, func() {
		from := m.channels(m.load(m.ours(mem{Base: m.argument("from")})))
		to := m.channels(m.load(m.ours(mem{Base: m.argument("to")})))
		share := m.splat(m.argument("share"))
		step := m.both(m.VPMULLW, twice(m.or(share, m.of(m.VPSLLD, imm(16), share))), m.both(m.VPSUBW, from, to))
		level := m.both(m.VPSLLW, twice(imm(8)), from)

		row, count := m.argument("rows"), m.argument("count")
		m.Label("row")
		m.move(m.merge(level), m.ours(mem{Base: row}))
		for half := range level {
			m.VPADDW(step[half], level[half], level[half])
		}
		m.ADDQ(imm(lineBytes), row)
		m.DECQ(count)
		m.JNZ(operand.LabelRef("row"))
	})
}
