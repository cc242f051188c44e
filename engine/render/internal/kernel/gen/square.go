package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// squareSide is the side of the square of texels that four AVX-512 registers hold.
const squareSide = 8

// A square is a shortcut for flats. The lanes of one row seldom span more than a few texels, and loading the whole square
// around them and picking from that is twice as fast as a gather.
type square struct {
	*machine
	// For x and y: the camera's coordinate, the least of the rays' directions, and the mip's size.
	origin, least, size [2]mem
	// Up to a depth of fits, all lanes are within a square. tileFits is that depth for a texture of one texel.
	fits, tileFits mem
	// last is the mip's last texel, steps is (squareSide, 1), and east is the place where a square's second half starts.
	last, steps, east vec
}

// newSquare works out how fast the rays part. The least x and y are each in the first lane or the last, unless the rays
// turn back, and then the spread comes out so large that no row fits.
func (m *machine) newSquare(strip gp, dirs ...op) *square {
	room := m.slot()
	s := &square{machine: m, fits: room.Offset(48), tileFits: room.Offset(56), last: m.vector()}
	s.steps, s.east = m.constant(squareSide<<16|1), m.constant(squareSide*squareSide/2)
	var spreads [2]vec
	for axis, names := range [][2]string{{"Strip_U", "Strip_DirX"}, {"Strip_V", "Strip_DirY"}} {
		s.origin[axis], s.least[axis], s.size[axis] = room.Offset(24*axis), room.Offset(24*axis+8), room.Offset(24*axis+16)
		m.MOVQ(m.number(field(strip, names[0])), s.origin[axis])
		least, other := m.number(field(strip, names[1])), m.number(field(strip, names[1]).Offset(lineBytes-4))
		m.CMPL(other.As32(), least.As32())
		m.CMOVLLT(other.As32(), least.As32())
		m.MOVQ(least, s.least[axis])
		spreads[axis] = m.of(m.VPSUBD, m.splat(least), dirs[axis])
	}
	spread := m.reduce(m.VPMAXUD, m.of(m.VPMAXUD, spreads[0], spreads[1]))
	m.ADDQ(imm(squareSide), spread) // which keeps the quotient within 32 bits
	m.MOVQ(operand.U64((squareSide-1)<<32), reg.RAX)
	m.XORL(reg.EDX, reg.EDX)
	m.DIVQ(spread)
	m.MOVQ(reg.RAX, s.tileFits)
	return s
}

// fit follows a change of mip.
func (s *square) fit(current *mip, at gp) {
	s.VPSUBW(s.constant(0x00010001), current.sizes, s.last)
	for axis, name := range []string{"const_mipLogWidth", "const_mipLogHeight"} {
		size := s.number(operand.U32(1))
		s.SHLXQ(s.number(field(at, name)), size, size)
		s.MOVQ(size, s.size[axis])
	}
	logSide := s.number(field(at, "const_mipLogWidth"))
	s.CMPL(logSide.As32(), field(at, "const_mipLogHeight"))
	s.CMOVLLT(field(at, "const_mipLogHeight"), logSide.As32())
	s.SHRXQ(logSide, s.tileFits, logSide)
	s.MOVQ(logSide, s.fits)
}

// pick replaces a row's coordinates with their texels, or has otherwise do it if they do not fit.
func (s *square) pick(current *mip, row gp, at vec, otherwise func()) {
	depth := field(row, "FlatRow_Depth")
	s.CMPQ(s.number(depth), s.fits)
	s.detour(s.JHI, otherwise, func() {
		// The corner is worked out apart from the lanes, so that the loads need not wait for those.
		var corner [2]gp
		for axis := range corner {
			corner[axis] = s.number(depth)
			s.IMULL(s.least[axis], corner[axis].As32())
			s.ADDL(s.origin[axis], corner[axis].As32())
			s.IMULQ(s.size[axis], corner[axis])
			s.SHRQ(imm(32), corner[axis])
		}
		x, y, column := corner[0], corner[1], s.GP64()
		s.MOVQ(x, column)
		s.IMULQ(current.stride, column)
		s.ADDQ(current.start, column)
		s.LEAQ(mem{Base: column}.Idx(y, 4), column)
		s.SHLQ(imm(16), x)
		s.ORQ(y, x)
		place := s.of(s.VPMADDWD, s.steps, s.and(s.last, s.of(s.VPSUBW, s.splat(x), at)))

		var pairs [squareSide / 2]vec
		for i := range pairs {
			if i > 0 {
				s.LEAQ(mem{Base: column}.Idx(current.stride, 2), column)
			}
			pairs[i] = s.vector()
			s.VBROADCASTI64X4(mem{Base: column}, pairs[i])
			s.VINSERTI64X4(imm(1), mem{Base: column}.Idx(current.stride, 1), pairs[i], pairs[i])
		}
		east := s.K()
		s.VPTESTMD(s.east, place, east)
		s.VPERMT2D(pairs[1], place, pairs[0])
		s.VPERMT2D(pairs[3], place, pairs[2])
		s.VPBLENDMD(pairs[2], pairs[0], east, at)
	})
}
