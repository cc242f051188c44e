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
//
// Its corner is worked out apart from the lanes, so that the loads need not wait for those. The corner's two coordinates
// share one number, with x in the high half.
type square struct {
	*floor
	// The corner is at camera + depth*least. backward is least without the axes along which it goes forward.
	camera, least, backward mem
	// The lanes part by spread for each unit of depth, and none moves by more than pace. A square has so much room.
	spread, pace, room mem
	// whole has the bits of both coordinates that choose a texel, and highWords those that the lanes keep.
	whole, highWords mem
	// The mip starts at mipStart, and its columns are mipStride bytes apart.
	mipStart, mipStride mem
	// places is (squareSide, 1), and east is the place where a square's second half starts.
	places, east vec
}

// newSquare works out how fast the rays part. The least x and y are each in the first lane or the last, unless the rays
// turn back, and then the spread comes out so large that no row fits.
func newSquare(f *floor, strip gp) *square {
	words, used := f.reserve(2*lineBytes), 0
	word := func(value gp) mem {
		if used += 8; value != nil {
			f.MOVQ(value, words.Offset(used-8))
		}
		return words.Offset(used - 8)
	}
	s := &square{floor: f, room: word(nil), whole: word(nil), mipStart: word(nil), mipStride: word(nil)}
	s.places, s.east = f.constant(squareSide<<16|1), f.constant(squareSide*squareSide/2)
	spread, pace := f.constant(0), f.constant(0)
	var camera, least, backward [2]gp
	for axis, names := range [][2]string{{"Strip_U", "Strip_DirX"}, {"Strip_V", "Strip_DirY"}} {
		camera[axis], least[axis], backward[axis] = f.number(field(strip, names[0])), f.GP64(), f.GP64()
		f.MOVLQSX(field(strip, names[1]), least[axis])
		f.MOVLQSX(field(strip, names[1]).Offset(lineBytes-4), backward[axis])
		f.CMPQ(backward[axis], least[axis])
		f.CMOVQLT(backward[axis], least[axis])
		f.DECQ(least[axis]) // which makes up for what y carries into x
		f.MOVL(imm32(0), backward[axis].As32())
		f.CMOVQMI(least[axis], backward[axis])
		f.VPMAXUD(f.of(f.VPSUBD, f.splat(least[axis]), f.dirs[axis]), spread, spread)
		f.VPMAXUD(f.of(f.VPABSD, f.dirs[axis]), pace, pace)
	}
	s.camera, s.least, s.backward = word(f.join(camera)), word(f.join(least)), word(f.join(backward))
	s.highWords = word(f.join([2]gp{f.number(imm32(0xffff0000)), f.number(imm32(0xffff0000))}))
	widest, fastest := f.reduce(f.VPMAXUD, f.of(f.VPMINUD, f.constant(1<<31), spread)), f.reduce(f.VPMAXUD, pace)
	f.ADDQ(imm(2), widest) // likewise
	f.ADDQ(widest, fastest)
	s.spread, s.pace = word(widest), word(fastest)
	return s
}

// join returns x<<32 + y, in x's register.
func (m *machine) join(axes [2]gp) gp {
	m.SHLQ(imm(32), axes[0])
	m.ADDQ(axes[1], axes[0])
	return axes[0]
}

// fit follows a change to the mip at an address.
func (s *square) fit(mip gp) {
	s.MOVQ(s.addressOf(mem{Base: s.pointer(field(s.argument("t"), "const_textureTexels"))}.Idx(s.number(field(mip, "const_mipOffset")), 4)), s.mipStart)
	stride := s.number(field(mip, "const_mipStride"))
	s.SHLQ(imm(2), stride)
	s.MOVQ(stride, s.mipStride)
	var whole [2]gp
	for axis, name := range []string{"const_mipLogWidth", "const_mipLogHeight"} {
		whole[axis] = s.number(imm32(1<<32 - 1))
		s.SHRXL(s.number(field(mip, name)).As32(), whole[axis].As32(), whole[axis].As32())
		s.NOTL(whole[axis].As32())
	}
	s.MOVQ(s.join(whole), s.whole)
	logSide, room := s.number(field(mip, "const_mipLogWidth")), s.GP64()
	s.CMPL(logSide.As32(), field(mip, "const_mipLogHeight"))
	s.CMOVLLT(field(mip, "const_mipLogHeight"), logSide.As32())
	s.MOVQ(operand.U64((squareSide-1)<<32), room)
	s.SHRXQ(logSide, room, room)
	s.MOVQ(room, s.room)
}

// measure compares how far apart the lanes are at some depth with the room that there is, and returns the first.
func (s *square) measure(depth gp) gp {
	extent := s.GP64()
	s.MOVQ(depth, extent)
	s.IMULQ(s.spread, extent)
	s.CMPQ(extent, s.room)
	return extent
}

// drawWhileItFits draws rows until one does not fit a square. At one with another mip, it jumps to newMip.
func (s *square) drawWhileItFits(paint func(texels vec) vec, newMip operand.LabelRef) {
	large, small, alone, tooWide := s.label("large"), s.label("small"), s.label("alone"), s.label("wide")
	// The loop waits on its loads, so what it uses most is kept in registers.
	least, stride, wholeX := s.pointer(s.least), s.pointer(s.mipStride), s.pointer(s.whole)
	wholeY := s.number(wholeX.As32())
	s.XORQ(wholeY, wholeX)

	begin := func(loop operand.LabelRef) (depth, extent gp) {
		s.mark(loop)
		s.CMPL(field(s.row, "FlatRow_Detail"), s.detail.As32())
		s.JNE(newMip)
		depth = s.number(s.depthAt(0))
		extent = s.measure(depth)
		s.JHI(tooWide)
		return depth, extent
	}
	// draw takes the corner as seen from the camera.
	draw := func(count int, corner gp, put func(vec), next operand.LabelRef) {
		at := s.GP64()
		s.ADDQ(s.camera, corner)
		s.ANDQ(s.whole, corner)
		s.PEXTQ(s.highWords, corner, at)
		pair := s.splat(at)
		s.PEXTQ(wholeX, corner, at)
		s.PEXTQ(wholeY, corner, corner)
		s.IMULQ(stride, at)
		s.ADDQ(s.mipStart, at)
		s.LEAQ(mem{Base: at}.Idx(corner, 4), at)
		for _, row := range s.pick(s.loadColumns(at, stride), pair, count) {
			put(paint(row))
		}
		s.JNZ(next)
		s.JMP(operand.LabelRef("done"))
	}
	s.CMPQ(s.stride, imm32(smallStride))
	s.JHI(large)
	depth, _ := begin(small)
	s.IMULQ(least, depth)
	draw(1, depth, s.putInCache, small)

	depth, extent := begin(large)
	s.TESTB(imm(squareRows-1), s.left.As8())
	s.JNZ(alone)
	s.CMPL(field(s.row, "FlatRow_Detail").Offset((squareRows-1)*flatRowBytes), s.detail.As32())
	s.JNE(alone)
	s.Comment("The rows go from depth on by onward.")
	onward := s.number(depth.As32())
	s.CMPL(depth.As32(), s.depthAt(squareRows-1))
	s.CMOVLCS(s.depthAt(squareRows-1), onward.As32())
	s.CMOVLHI(s.depthAt(squareRows-1), depth.As32())
	s.SUBQ(depth, onward)
	moved := s.pointer(s.pace)
	s.IMULQ(onward, moved)
	s.ADDQ(moved, extent)
	s.CMPQ(extent, s.room)
	s.JHI(alone)
	s.IMULQ(least, depth)
	s.IMULQ(s.backward, onward)
	s.ADDQ(onward, depth)
	draw(squareRows, depth, s.put, large)

	s.mark(alone)
	depth = s.number(s.depthAt(0))
	s.IMULQ(least, depth)
	draw(1, depth, s.put, large)
	s.mark(tooWide)
}

func (s *square) depthAt(row int) mem {
	return field(s.row, "FlatRow_Depth").Offset(row * flatRowBytes)
}

// loadColumns loads the square that starts at an address, two columns to a vector.
func (s *square) loadColumns(column, stride gp) (pairs [squareSide / 2]vec) {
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

// pick returns the texels of some rows, from the square with a corner.
func (s *square) pick(pairs [squareSide / 2]vec, corner vec, count int) []vec {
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
	return texels
}
