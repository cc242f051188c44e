package main

import "github.com/mmcloughlin/avo/operand"

const (
	// squareSide is the side of the square of texels that four AVX-512 registers hold.
	squareSide = 8
	// squareRows is how many rows share one square, if they can.
	squareRows = 4
	// smallStride is the most bytes in a row of a small frame. That stays in the cache, and its rows are too far apart on a
	// flat to share a square.
	smallStride = 2 << 10
)

// A square is a shortcut for flats. The lanes of a row, or of a few, seldom span more than a few texels. Loading the whole
// square around them and picking from that is twice as fast as loading each.
type square struct {
	*floor
	// For x and y: the camera's coordinate, the least of the rays' directions, the mip's size, and the bits of a
	// coordinate that choose a texel.
	origin, least, size, whole [2]mem
	// The lanes part by spread for each unit of depth, and none moves by more than pace. A square has so much room.
	spread, pace, room mem
	// corner is the first texel's pair of coordinates.
	corner mem
	// The mip starts at mipStart, and its columns are mipStride bytes apart.
	mipStart, mipStride mem
	// places is (squareSide, 1), and east is the place where a square's second half starts.
	places, east vec
}

// newSquare works out how fast the rays part. The least x and y are each in the first lane or the last, unless the rays
// turn back, and then the spread comes out so large that no row fits.
func newSquare(f *floor, strip gp) *square {
	words, used := f.reserve(2*lineBytes), 0
	word := func() mem { used += 8; return words.Offset(used - 8) }
	s := &square{floor: f, spread: word(), pace: word(), room: word(), corner: word(), mipStart: word(), mipStride: word()}
	s.places, s.east = f.constant(squareSide<<16|1), f.constant(squareSide*squareSide/2)
	spread, pace := f.constant(0), f.constant(0)
	for axis, names := range [][2]string{{"Strip_U", "Strip_DirX"}, {"Strip_V", "Strip_DirY"}} {
		s.origin[axis], s.least[axis], s.size[axis], s.whole[axis] = word(), word(), word(), word()
		f.MOVQ(f.number(field(strip, names[0])), s.origin[axis])
		least, other := f.GP64(), f.GP64()
		f.MOVLQSX(field(strip, names[1]), least)
		f.MOVLQSX(field(strip, names[1]).Offset(lineBytes-4), other)
		f.CMPQ(other, least)
		f.CMOVQLT(other, least)
		f.MOVQ(least, s.least[axis])
		f.VPMAXUD(f.of(f.VPSUBD, f.splat(s.least[axis]), f.dirs[axis]), spread, spread)
		f.VPMAXUD(f.of(f.VPABSD, f.dirs[axis]), pace, pace)
	}
	widest, fastest := f.reduce(f.VPMAXUD, f.of(f.VPMINUD, f.constant(1<<31), spread)), f.reduce(f.VPMAXUD, pace)
	f.ADDQ(widest, fastest)
	f.MOVQ(widest, s.spread)
	f.MOVQ(fastest, s.pace)
	return s
}

// fit follows a change to the mip at an address.
func (s *square) fit(mip gp) {
	s.MOVQ(s.addressOf(mem{Base: s.pointer(field(s.argument("t"), "const_textureTexels"))}.Idx(s.number(field(mip, "const_mipOffset")), 4)), s.mipStart)
	stride := s.number(field(mip, "const_mipStride"))
	s.SHLQ(imm(2), stride)
	s.MOVQ(stride, s.mipStride)
	for axis, name := range []string{"const_mipLogWidth", "const_mipLogHeight"} {
		log, size, whole := s.number(field(mip, name)), s.number(imm32(1)), s.number(imm32(1<<32-1))
		s.SHLXQ(log, size, size)
		s.MOVQ(size, s.size[axis])
		s.SHRXL(log.As32(), whole.As32(), whole.As32())
		s.NOTL(whole.As32())
		s.MOVQ(whole, s.whole[axis])
	}
	logSide, room := s.number(field(mip, "const_mipLogWidth")), s.GP64()
	s.CMPL(logSide.As32(), field(mip, "const_mipLogHeight"))
	s.CMOVLLT(field(mip, "const_mipLogHeight"), logSide.As32())
	s.MOVQ(operand.U64((squareSide-1)<<32), room)
	s.SHRXQ(logSide, room, room)
	s.MOVQ(room, s.room)
}

// measure compares how far apart the lanes of a row are with the room that there is, and returns the first.
func (s *square) measure(row gp) gp {
	extent := s.number(field(row, "FlatRow_Depth"))
	s.IMULQ(s.spread, extent)
	s.CMPQ(extent, s.room)
	return extent
}

// drawWhileItFits draws rows until one does not fit a square.
func (s *square) drawWhileItFits(paint func(texels vec) vec) {
	large, small, alone, tooWide := s.label("large"), s.label("small"), s.label("alone"), s.label("wide")
	begin := func(loop operand.LabelRef) (extent gp) {
		s.mark(loop)
		s.followMip(s.row)
		extent = s.measure(s.row)
		s.JHI(tooWide)
		return extent
	}
	draw := func(count int, put func(vec), next operand.LabelRef) {
		pairs := s.loadAround(count)
		corner := s.splat(s.corner)
		texels := make([]vec, count)
		for i := range texels {
			at := s.coordinates(s.depthAt(i))
			place := s.of(s.VPMADDWD, s.places, s.of(s.VPMULHUW, s.sizes, s.of(s.VPSUBW, corner, at)))
			east, west := s.K(), s.load(place)
			s.VPTESTMD(s.east, place, east)
			s.VPERMI2D(pairs[1], pairs[0], west)
			s.VPERMI2D(pairs[3], pairs[2], place)
			texels[i] = s.of(s.VPBLENDMD, place, west, east)
		}
		for _, row := range texels {
			put(paint(row))
		}
		s.JNZ(next)
		s.JMP(operand.LabelRef("done"))
	}
	s.CMPQ(s.stride, imm32(smallStride))
	s.JHI(large)
	begin(small)
	draw(1, s.putInCache, small)

	extent := begin(large)
	s.TESTB(imm(squareRows-1), s.left.As8())
	s.JNZ(alone)
	s.CMPL(field(s.row, "FlatRow_Detail").Offset((squareRows-1)*flatRowBytes), s.detail.As32())
	s.JNE(alone)
	onward, back := s.depthOf(squareRows-1), s.depthOf(0)
	s.SUBQ(back, onward)
	s.MOVQ(onward, back)
	s.NEGQ(back)
	s.CMOVQPL(back, onward)
	s.IMULQ(s.pace, onward)
	s.ADDQ(onward, extent)
	s.CMPQ(extent, s.room)
	s.JHI(alone)
	draw(squareRows, s.put, large)
	s.mark(alone)
	draw(1, s.put, large)
	s.mark(tooWide)
}

func (s *square) depthAt(row int) mem {
	return field(s.row, "FlatRow_Depth").Offset(row * flatRowBytes)
}
func (s *square) depthOf(row int) gp { return s.number(s.depthAt(row)) }

// loadAround loads the square that some rows are in, two columns to a vector. Its corner is worked out apart from the
// lanes, so that the loads need not wait for those.
func (s *square) loadAround(count int) (pairs [squareSide / 2]vec) {
	var corner [2]gp
	for axis := range corner {
		corner[axis] = s.depthOf(0)
		s.IMULQ(s.least[axis], corner[axis])
		if count > 1 {
			other := s.depthOf(count - 1)
			s.IMULQ(s.least[axis], other)
			s.CMPQ(other, corner[axis])
			s.CMOVQLT(other, corner[axis])
		}
		s.ADDL(s.origin[axis], corner[axis].As32())
		s.ANDL(s.whole[axis], corner[axis].As32())
	}
	pair := s.GP64()
	s.RORXL(imm(16), corner[1].As32(), pair.As32())
	s.ORL(corner[0].As32(), pair.As32())
	s.MOVL(pair.As32(), s.corner)
	for axis := range corner {
		s.IMULQ(s.size[axis], corner[axis])
		s.SHRQ(imm(32), corner[axis])
	}
	column, stride := corner[0], s.pointer(s.mipStride)
	s.IMULQ(stride, column)
	s.ADDQ(s.mipStart, column)
	s.LEAQ(mem{Base: column}.Idx(corner[1], 4), column)
	for i := range pairs {
		if i > 0 {
			s.LEAQ(mem{Base: column}.Idx(stride, 2), column)
		}
		pairs[i] = s.vector()
		s.VBROADCASTI64X4(mem{Base: column}, pairs[i])
		s.VINSERTI64X4(imm(1), mem{Base: column}.Idx(stride, 1), pairs[i], pairs[i])
	}
	return pairs
}
