package main

import "github.com/mmcloughlin/avo/operand"

// eachLit writes two loops over the rows: one for when there are no lights, and one that applies them to the gains.
func (r *rows) eachLit(pixels func(lit func(gain words) words) vec, zero vec) {
	lights, lit := r.argument("lights"), r.label("lit")
	r.TESTQ(lights, lights)
	r.JNZ(lit)
	r.each(func() vec { return pixels(nil) })

	r.mark(lit)
	r.seek(lights, operand.U32(lineBytes))
	r.each(func() vec {
		return pixels(func(gain words) words {
			levels := r.load(r.ours(mem{Base: lights}))
			r.ADDQ(imm(lineBytes), lights)
			return r.inLight(gain, levels, zero)
		})
	})
}

func (m *machine) fill() {
	m.kernel("fill", []string{"s", "span", "colors", "lights"}, func() {
		r, colors := m.startRows(m.argument("s"), m.argument("span")), m.argument("colors")
		r.seek(colors, operand.U32(4))
		zero := m.constant(0)
		r.eachLit(func(lit func(words) words) vec {
			color := m.splat(mem{Base: colors})
			m.ADDQ(imm(4), colors)
			if lit == nil {
				return color
			}
			return m.narrow(lit(twice(m.of(m.VPUNPCKLBW, zero, color))))
		}, zero)
	})
}

// The sizes of a kernel.FlatRow and a texture.Mip.
const flatRowBytes, logMipBytes = 24, 4

// A mip is the one in use. Texel coordinates are pairs of words: x in the high one and y in the low.
type mip struct {
	detail, start, stride gp
	// sizes is the pair (width, height), last that less one, and steps (stride, 1).
	sizes, last, steps vec
}

func (m *machine) flat() {
	m.kernel("flat", []string{"s", "span", "texels", "mips", "rows", "lights"}, func() {
		strip := m.argument("s")
		r, row := m.startRows(strip, m.argument("span")), m.argument("rows")
		r.seek(row, operand.U32(flatRowBytes))
		dirX, dirY := m.park(m.load(m.ours(field(strip, "Strip_DirX")))), m.park(m.load(m.ours(field(strip, "Strip_DirY"))))
		u, v, zero := m.splat(field(strip, "Strip_U")), m.splat(field(strip, "Strip_V")), m.constant(0)
		current := mip{m.GP64(), m.GP64(), m.GP64(), m.vector(), m.vector(), m.vector()}
		m.loadMip(&current, row)
		pair, fetch := m.pairer(), m.fetcher(strip, &current)

		r.eachLit(func(lit func(words) words) vec {
			same := m.label("same")
			m.CMPL(field(row, "FlatRow_Detail"), current.detail.As32())
			m.JEQ(same)
			m.loadMip(&current, row)
			m.mark(same)
			depth := m.splat(field(row, "FlatRow_Depth"))
			within := pair(m.of(m.VPADDD, u, m.of(m.VPMULLD, dirX, depth)), m.of(m.VPADDD, v, m.of(m.VPMULLD, dirY, depth)))
			pixels := fetch(m.of(m.VPMULHUW, current.sizes, within))

			gain := twice(m.of(m.VPBROADCASTQ, field(row, "FlatRow_Gain")))
			if lit != nil {
				gain = lit(gain)
			}
			pixels = m.of(m.VPADDUSB, m.splat(field(row, "FlatRow_Fog")), m.amplify(pixels, gain, zero))
			m.ADDQ(imm(flatRowBytes), row)
			return pixels
		}, zero)
	})
}

// loadMip loads the mip that a row asks for.
func (m *machine) loadMip(current *mip, row gp) {
	detail := field(row, "FlatRow_Detail")
	m.MOVL(detail, current.detail.As32())
	at := m.number(detail)
	m.SHLQ(imm(logMipBytes), at)
	m.ADDQ(m.argument("mips"), at)
	m.LEAQ(mem{Base: m.argument("texels")}.Idx(m.number(field(at, "const_mipOffset")), 4), current.start)
	m.MOVL(field(at, "const_mipStride"), current.stride.As32())
	one := m.constant(1)
	m.move(m.or(one, m.of(m.VPSLLD, imm(16), m.splat(current.stride))), current.steps)
	m.SHLQ(imm(2), current.stride)
	width := m.of(m.VPSLLVD, m.splat(field(at, "const_mipLogWidth")), m.constant(1<<16))
	m.move(m.or(width, m.of(m.VPSLLVD, m.splat(field(at, "const_mipLogHeight")), one)), current.sizes)
	m.VPSUBW(m.constant(0x00010001), current.sizes, current.last)
}

// pairer returns a function that joins the high words of x and y.
func (m *machine) pairer() func(x, y vec) vec {
	if !m.wide() {
		return func(x, y vec) vec {
			m.VPBLENDW(imm(0x55), m.of(m.VPSRLD, imm(16), y), x, x)
			return x
		}
	}
	highWords := m.of(m.VPADDD, m.constant(0x00010021), m.of(m.VPMULLD, m.load(m.tables.counting), m.constant(0x00020002)))
	return func(x, y vec) vec {
		m.VPERMT2W(y, highWords, x)
		return x
	}
}

// windowSide is the side of the square of texels that four AVX-512 registers hold.
const windowSide = 8

// fetcher returns a function that loads the texels at some coordinates.
//
// The lanes of one row seldom span more than a few texels. Loading the whole square around them and picking from that is
// twice as fast as a gather, which remains for the rows that span more.
func (m *machine) fetcher(strip gp, current *mip) func(at vec) vec {
	gather := func(at vec) vec { return m.gather(mem{Base: current.start}, m.of(m.VPMADDWD, current.steps, at)) }
	if !m.wide() {
		return gather
	}
	// corner picks the least x and the least y. Each is in the first lane or the last, as the rays turn.
	ends := func(dir string, lastLane uint32) vec {
		dirs := field(strip, dir)
		return m.and(m.constant(lastLane), m.of(m.VPSRAD, imm(31), m.of(m.VPSUBD, m.splat(dirs), m.splat(dirs.Offset(60)))))
	}
	corner := m.or(m.constant(1<<16), m.or(ends("Strip_DirX", 30<<16), ends("Strip_DirY", 30)))
	outside, windowSteps := m.constant(0xfff8fff8), m.constant(windowSide<<16|1)
	eastHalf := m.constant(windowSide * windowSide / 2)

	return func(at vec) vec {
		pixels, spread, fetched, test := m.vector(), m.label("spread"), m.label("fetched"), m.K()
		origin := m.of(m.VPERMW, at, corner)
		within := m.and(current.last, m.of(m.VPSUBW, origin, at))
		m.VPTESTMD(outside, within, test)
		m.KORTESTW(test, test)
		m.JNZ(spread)

		column := m.firstLane(m.of(m.VPMADDWD, current.steps, origin))
		m.LEAQ(mem{Base: current.start}.Idx(column, 4), column)
		var pairs [windowSide / 2]vec
		for i := range pairs {
			if i > 0 {
				m.LEAQ(mem{Base: column}.Idx(current.stride, 2), column)
			}
			pairs[i] = m.vector()
			m.VBROADCASTI64X4(mem{Base: column}, pairs[i])
			m.VINSERTI64X4(imm(1), mem{Base: column}.Idx(current.stride, 1), pairs[i], pairs[i])
		}
		index := m.of(m.VPMADDWD, windowSteps, within)
		m.VPERMT2D(pairs[1], index, pairs[0])
		m.VPERMT2D(pairs[3], index, pairs[2])
		m.VPTESTMD(eastHalf, index, test)
		m.VPBLENDMD(pairs[2], pairs[0], test, pixels)
		m.JMP(fetched)

		m.mark(spread)
		m.move(gather(at), pixels)
		m.mark(fetched)
		return pixels
	}
}
