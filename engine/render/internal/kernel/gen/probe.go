package main

import "github.com/mmcloughlin/avo/operand"

// The layout of a light.Table.
const (
	logSample, logCell, logPage = 8, 11, 15
	patchSide                   = 9
	probePerDepth               = 0.999 * (1 << logCell) / 64
)

// probe takes a vector of pixels at a time. Here a lane of the vector is no lane of the strip.
func (m *machine) probe() {
	strip, probe, plane, pixels, levels := m.argument("s"), m.argument("p"), m.argument("plane"), m.argument("pixels"), m.argument("levels")
	left, table := m.pointer(address(m.Param("pixels").Len())), m.pointer(field(probe, "Probe_Table"))
	m.Label("next")
	pixel := m.load(m.ours(mem{Base: pixels}))
	ofLane := func(array mem) vec { return m.pickFromStrip(array, pixel) }
	depth := m.depthOn(field(plane, "Plane_Reach"), ofLane(field(plane, "Plane_Horizon")), m.of(m.VPSRAD, imm(16), pixel))
	reach := m.of(m.VMULPS, m.float(probePerDepth), depth)
	position := func(axis string) vec {
		offset := m.of(m.VCVTTPS2DQ, m.of(m.VMULPS, ofLane(within(field(strip, "Strip_Rays"), "Rays_"+axis)), reach))
		at := m.of(m.VPADDD, m.splat(field(probe, "Probe_"+axis)), offset)
		return m.of(m.VPMINSD, m.splat(field(table, "const_tableLast"+axis)), m.of(m.VPMAXSD, m.constant(0), at))
	}
	m.move(m.lightAt(table, position("X"), position("Y")), m.ours(mem{Base: levels}))
	m.ADDQ(imm(lineBytes), pixels)
	m.ADDQ(imm(lineBytes), levels)
	m.SUBQ(imm(lineBytes/4), left)
	m.JGT(operand.LabelRef("next"))
}

// pickFromStrip returns array[index%16] in each lane.
func (m *machine) pickFromStrip(array mem, index vec) vec {
	if m.wide() {
		return m.of(m.VPERMD, array, index)
	}
	return m.pickFromTwo(array, index)
}

// lightAt is light.Table.At.
func (m *machine) lightAt(table gp, x, y vec) vec {
	const pageSide = 1 << (logPage - logCell)
	index := func(shift imm, mask uint32, across vec) mem {
		part := func(v vec) vec { return m.and(m.constant(mask), m.of(m.VPSRLD, shift, v)) }
		return m.spill(m.of(m.VPADDD, part(x), m.of(m.VPMADDWD, across, part(y))))
	}
	page, cell := index(logPage, 0xffff, m.splat(field(table, "const_tablePagesAcross"))), index(logCell, pageSide-1, m.constant(pageSide))
	samples := m.samplesAt(m.pointer(field(table, "const_tableData")), page, cell, index(logSample, patchSide-2, m.constant(patchSide)))

	m.Comment("Weigh the four samples around each position.")
	between := func(v vec) vec {
		v = m.and(m.constant(1<<logSample-1), v)
		return m.or(v, m.of(m.VPSLLD, imm(16), v))
	}
	east, south, low := between(x), between(y), m.constant(0xff00ff)
	both := m.of(m.VPSRLW, imm(logSample), m.of(m.VPMULLW, east, south))
	east = m.of(m.VPSUBW, both, east)
	neither := m.of(m.VPSUBW, south, m.of(m.VPSUBW, east, m.constant(0x01000100)))
	sum := twice(m.constant(0))
	for corner, weight := range []vec{neither, east, m.of(m.VPSUBW, both, south), both} {
		sum = m.both(m.VPADDW, sum, m.both(m.VPMULLW, twice(weight), m.channels(samples[corner], low)))
	}
	return m.merge(sum, low)
}

// samplesAt follows each lane's three indexes through a table, and returns the four samples from there on: north-west,
// north-east, south-west and south-east. Those that lie side by side are loaded together.
func (m *machine) samplesAt(data gp, page, cell, sample mem) (corners [4]vec) {
	// pairs[row][half] has, in each 128 bits, that row's samples for two of the four lanes there.
	var pairs [2][2]vec
	for lane := 0; lane < m.lanes; lane += 2 {
		var at [2]mem
		for i := range at {
			index := m.number(page.Offset(4 * (lane + i)))
			at[i] = mem{Base: data}.Idx(index, 4)
			for _, within := range []mem{cell, sample} {
				m.MOVL(at[i], index.As32())
				m.ADDL(within.Offset(4*(lane+i)), index.As32())
			}
		}
		for row := range pairs {
			whole, two := &pairs[row][lane/2%2], m.vector()
			m.VMOVQ(at[0].Offset(4*patchSide*row), two.AsX())
			m.VPINSRQ(imm(1), at[1].Offset(4*patchSide*row), two.AsX(), two.AsX())
			if lane < 4 {
				*whole = two
			} else {
				m.insertQuad(lane/4, two.AsX(), *whole)
			}
		}
	}
	for corner := range corners {
		row := pairs[corner/2]
		corners[corner] = m.of(m.VSHUFPS, []imm{0x88, 0xdd}[corner%2], row[1], row[0])
	}
	return corners
}
