package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// batchRows is the most rows whose texels are looked up together.
const batchRows = 64

// inTwoPasses draws a batch of rows. The first pass works out some vectors for each row, starting with the indexes of its
// texels, or jumps to enough to end the batch before that row. The second loads the texels and draws.
//
// In one pass, each texel's load would wait for a long chain of arithmetic, and the processor's queues would fill.
func (r *rows) inTwoPasses(first func(enough operand.LabelRef) []vec, texels func() gp, second func(texels vec, saved []mem) vec) {
	const most = 2
	if r.batch == nil {
		room := r.reserve(batchRows * most * 4 * r.lanes)
		r.batch = &room
	}
	at, count, firstPass, enough, secondPass := r.addressOf(*r.batch), r.number(imm32(batchRows)), r.label("first"), r.label("enough"), r.label("second")
	r.CMPQ(r.left, count)
	r.CMOVQLT(r.left, count)

	r.mark(firstPass)
	var saved []mem
	for i, v := range first(enough) {
		saved = append(saved, mem{Base: at, Disp: 4 * r.lanes * i})
		r.move(v, saved[i])
	}
	rowBytes := imm32(4 * r.lanes * len(saved))
	r.ADDQ(rowBytes, at)
	r.DECQ(count)
	r.JNZ(firstPass)

	r.mark(enough)
	end, base := r.GP64(), texels()
	r.MOVQ(at, end)
	r.LEAQ(*r.batch, at)
	r.mark(secondPass)
	r.put(second(r.gather(base, saved[0]), saved[1:]))
	r.JZ(operand.LabelRef("done"))
	r.ADDQ(rowBytes, at)
	r.CMPQ(at, end)
	r.JNE(secondPass)
}

// gather returns texels[index] in each lane, for indexes that are in memory. It loads them one by one. The gather
// instruction is slower on AMD's processors, and far slower on those of Intel's whose microcode guards against Downfall.
func (m *machine) gather(texels gp, indexes mem) vec {
	// VPBLENDD reaches only the first 16 registers, which avo does not know.
	halves, next := []reg.VecPhysical{reg.Y13, reg.Y14}, reg.Y15
	for lane := 0; lane < m.lanes; lane += 2 {
		half, odd := halves[lane/8], m.pointer(indexes.Offset(4*lane))
		even := m.number(odd.As32())
		m.SHRQ(imm(32), odd)
		for i, index := range []gp{even, odd} {
			from, place := mem{Base: texels}.Idx(index, 4), (lane+i)%8
			if place == 0 {
				m.VPBROADCASTD(from, half)
			} else {
				m.VPBROADCASTD(from, next)
				m.VPBLENDD(imm(1<<place), next, half, half)
			}
		}
	}
	if m.wide() {
		return m.of(m.VINSERTI64X4, imm(1), halves[1], halves[0].AsZ())
	}
	return m.load(halves[0])
}
