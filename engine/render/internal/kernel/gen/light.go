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

// merge undoes channels, for channels that are 256 times too large. High is 0xff00 in each word.
func (m *machine) merge(w words, high vec) vec {
	return m.or(m.of(m.VPSRLW, imm(8), w[0]), m.and(high, w[1]))
}

func (m *machine) shine() {
	lanes := m.word("lanes")
	dead := m.xor(m.constant(0xffffffff), m.chosen(lanes))
	m.move(m.prober(dead)(m.load(m.ours(mem{Base: m.argument("depths")}))), m.ours(mem{Base: m.argument("lights")}))
}

func (m *machine) light() {
	r, top, length := m.measure(m.argument("span"))
	first, last := m.park(top), m.park(m.of(m.VPADDD, m.constant(0xffffffff), m.of(m.VPADDD, top, length)))
	atDepth := m.prober(r.dead)
	probe := func(y gp) vec {
		return atDepth(m.depthOn(m.argument("plane"), "", m.of(m.VPMINSD, last, m.of(m.VPMAXSD, first, m.splat(y)))))
	}
	y, bottom, logRamp := r.top, r.left, m.GP64()
	m.ADDQ(y, bottom)
	readRamp := func() {
		m.IMUL3Q(imm(flatRowBytes), y, logRamp)
		m.ADDQ(m.argument("rows"), logRamp)
		m.MOVL(field(logRamp, "FlatRow_LogRamp"), logRamp.As32())
	}
	readRamp()
	m.SHRXQ(logRamp, y, y)
	m.SHLXQ(logRamp, y, y)
	out, count := m.argument("lights"), m.GP64()
	r.seek(out, operand.U32(lineBytes))
	from := m.channels(probe(y))

	m.Label("ramp")
	m.MOVL(operand.U32(1), count.As32())
	m.SHLXQ(logRamp, count, count)
	m.ADDQ(count, y)
	to, shift := m.channels(probe(y)), m.XMM()
	m.NEGQ(logRamp)
	m.ADDQ(imm(8), logRamp)
	m.VMOVQ(logRamp, shift)
	step := m.both(m.VPSLLW, twice(shift), m.both(m.VPSUBW, from, to))
	level := m.both(m.VPSLLW, twice(imm(8)), from)
	high := m.constant(0xff00ff00)

	m.Label("row")
	m.move(m.merge(level, high), m.ours(mem{Base: out}))
	for half := range level {
		m.VPADDW(step[half], level[half], level[half])
	}
	m.ADDQ(imm(lineBytes), out)
	m.DECQ(count)
	m.JNZ(operand.LabelRef("row"))

	m.CMPQ(y, bottom)
	m.JGE(operand.LabelRef("done"))
	m.move(to[0], from[0])
	m.move(to[1], from[1])
	readRamp()
	m.JMP(operand.LabelRef("ramp"))
}

// prober returns a function that looks up the light at each lane's depth.
func (m *machine) prober(dead vec) func(depth vec) vec {
	strip, probe := m.argument("s"), m.argument("p")
	rays := map[string]op{}
	for _, axis := range []string{"X", "Y"} {
		rays[axis] = m.park(m.ray(strip, "Strip_Rays", axis))
	}
	corners := m.cornerFetcher(m.pointer(field(probe, "Probe_Table")), dead)

	return func(depth vec) vec {
		of := func(name string) vec { return m.splat(field(probe, "Probe_"+name)) }
		reach := m.of(m.VMULPS, of("PerDepth"), depth)
		position := func(axis string) vec {
			const down = imm(9)
			offset := m.of(m.VADDPS, of("Fraction"+axis), m.of(m.VMULPS, rays[axis], reach))
			whole := m.of(m.VPADDD, of(axis), m.of(m.VCVTTPS2DQ, m.of(m.either(m.VROUNDPS, m.VRNDSCALEPS), down, offset)))
			return m.of(m.VPMINSD, of("Max"+axis), m.of(m.VPMAXSD, of("Min"+axis), whole))
		}
		atX, atY := position("X"), position("Y")
		samples := corners(atX, atY)

		m.Comment("Weigh the four samples around each position.")
		between := func(v vec) vec {
			v = m.and(m.constant(1<<logSample-1), v)
			return m.or(v, m.of(m.VPSLLD, imm(16), v))
		}
		east, south := between(atX), between(atY)
		southEast := m.of(m.VPSRLW, imm(logSample), m.of(m.VPMULLW, east, south))
		east = m.of(m.VPSUBW, southEast, east)
		neither := m.of(m.VPSUBW, south, m.of(m.VPSUBW, east, m.constant(0x01000100)))
		sum := m.both(m.VPMULLW, twice(neither), m.channels(samples[0]))
		for i, weight := range []vec{east, m.of(m.VPSUBW, southEast, south), southEast} {
			sum = m.both(m.VPADDW, sum, m.both(m.VPMULLW, twice(weight), m.channels(samples[i+1])))
		}
		return m.merge(sum, m.constant(0xff00ff00))
	}
}

// cornerFetcher returns a function that loads the four samples around each lane's position.
//
// Usually all lanes are within a sample of each other in one cell. Then two loads hold all that six gathers would find.
func (m *machine) cornerFetcher(table gp, dead vec) func(x, y vec) [4]vec {
	const pageSide = 1 << (logPage - logCell)
	offsets := [4]uint32{0, 1, patchSide, patchSide + 1}
	data, across := mem{Base: m.pointer(field(table, "const_tableData"))}, field(table, "const_tablePagesAcross")
	live, anyLive := m.K(), m.vector()
	if m.wide() {
		m.VPTESTNMD(dead, dead, live)
		m.VPCOMPRESSD_Z(m.load(m.tables.counting), live, anyLive)
		m.VPBROADCASTD(anyLive.AsX(), anyLive)
	}

	return func(x, y vec) (samples [4]vec) {
		index := func(shift imm, mask uint32, across vec) vec {
			part := func(v vec) vec { return m.and(m.constant(mask), m.of(m.VPSRLD, shift, v)) }
			return m.of(m.VPADDD, part(x), m.of(m.VPMADDWD, across, part(y)))
		}
		sample, spread, fetched := index(logSample, patchSide-2, m.constant(patchSide)), m.label("spread"), m.label("fetched")
		for i := range samples {
			samples[i] = m.vector()
		}
		if m.wide() {
			const before, most = patchSide + 1, 32 - patchSide - 2
			oneX, oneY, oneSample := m.of(m.VPERMD, x, anyLive), m.of(m.VPERMD, y, anyLive), m.of(m.VPERMD, sample, anyLive)
			within := m.of(m.VPADDD, m.constant(before), m.of(m.VPSUBD, oneSample, sample))
			elsewhere, apart := m.K(), m.K()
			m.VPTESTMD(m.constant(1<<32-1<<logCell), m.or(m.xor(x, oneX), m.xor(y, oneY)), live, elsewhere)
			m.VPCMPUD(imm(6), m.constant(most), within, live, apart)
			m.KORTESTW(elsewhere, apart)
			m.JNZ(spread)

			at := m.patchOf(data, across, m.firstLane(oneX), m.firstLane(oneY))
			m.ADDQ(m.firstLane(oneSample), at)
			low, high := m.load(data.Idx(at, 4).Offset(-4*before)), m.load(data.Idx(at, 4).Offset(lineBytes-4*before))
			for i, offset := range offsets {
				m.VPADDD(m.constant(offset), within, samples[i])
				m.VPERMI2D(high, low, samples[i])
			}
			m.JMP(fetched)
			m.mark(spread)
		}
		page := m.gather(data, index(logPage, 0xffff, m.splat(across)))
		patch := m.gather(data, m.of(m.VPADDD, page, index(logCell, pageSide-1, m.constant(pageSide))))
		sample = m.of(m.VPADDD, patch, sample)
		for i, offset := range offsets {
			m.move(m.gather(data.Offset(4*int(offset)), sample), samples[i])
		}
		m.mark(fetched)
		return samples
	}
}

// patchOf goes from the directory to the page and to the patch of one position.
func (m *machine) patchOf(data, across mem, x, y gp) gp {
	const logSide = logPage - logCell
	shifted := func(r gp, by imm) gp {
		r = m.number(r.As32())
		m.SHRQ(by, r)
		return r
	}
	at := shifted(y, logPage)
	m.IMULL(across, at.As32())
	m.ADDQ(shifted(x, logPage), at)
	at, x, y = m.number(data.Idx(at, 4)), shifted(x, logCell), shifted(y, logCell-logSide)
	m.ANDQ(imm(1<<logSide-1), x)
	m.ANDQ(operand.U32((1<<logSide-1)<<logSide), y)
	m.ADDQ(x, at)
	m.ADDQ(y, at)
	return m.number(data.Idx(at, 4))
}
