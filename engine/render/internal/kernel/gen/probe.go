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
	data, indexes := m.pointer(field(table, "const_tableData")), m.slot()
	index := func(shift imm, mask uint32, across vec) vec {
		part := func(v vec) vec { return m.and(m.constant(mask), m.of(m.VPSRLD, shift, v)) }
		return m.of(m.VPADDD, part(x), m.of(m.VPMADDWD, across, part(y)))
	}
	m.move(index(logPage, 0xffff, m.splat(field(table, "const_tablePagesAcross"))), indexes)
	m.move(m.of(m.VPADDD, index(logCell, pageSide-1, m.constant(pageSide)), m.gather(data, indexes)), indexes)
	m.move(m.of(m.VPADDD, index(logSample, patchSide-2, m.constant(patchSide)), m.gather(data, indexes)), indexes)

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
		samples := m.gather(m.addressOf(mem{Base: data, Disp: 4 * (corner/2*patchSide + corner%2)}), indexes)
		sum = m.both(m.VPADDW, sum, m.both(m.VPMULLW, twice(weight), m.channels(samples, low)))
	}
	return m.merge(sum, low)
}
