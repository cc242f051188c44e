package main

import "github.com/mmcloughlin/avo/operand"

// A lighting applies the current row's light to some gains. It is nil where there are no lamps.
type lighting func(gain words) words

// withAndWithoutLights writes the rest of a kernel twice, and picks one by whether there are lights.
func (r *rows) withAndWithoutLights(zero vec, rest func(lighting)) {
	lights, lit := r.argument("lights"), r.label("lit")
	r.TESTQ(lights, lights)
	r.JNZ(lit)
	rest(nil)

	r.mark(lit)
	r.seek(lights, operand.U32(lineBytes))
	rest(func(gain words) words {
		levels := r.load(r.ours(mem{Base: lights}))
		r.ADDQ(imm(lineBytes), lights)
		return r.inLight(gain, levels, zero)
	})
}

func (m *machine) fill() {
	r, colors := m.startRows(m.argument("s"), m.argument("span")), m.argument("colors")
	r.seek(colors, operand.U32(4))
	zero := m.constant(0)
	r.withAndWithoutLights(zero, func(lit lighting) {
		r.each(func() vec {
			color := m.splat(mem{Base: colors})
			m.ADDQ(imm(4), colors)
			if lit == nil {
				return color
			}
			return m.narrow(lit(twice(m.of(m.VPUNPCKLBW, zero, color))))
		})
	})
}

// The sizes of a kernel.FlatRow and a texture.Mip.
const flatRowBytes, logMipBytes = 24, 4

// A mip is the one in use. Texel coordinates are pairs of words: x in the high one and y in the low.
type mip struct {
	detail, start, stride gp
	// sizes is the pair (width, height), and steps (stride, 1).
	sizes, steps vec
}

func (m *machine) flat() {
	strip := m.argument("s")
	r, row := m.startRows(strip, m.argument("span")), m.argument("rows")
	r.seek(row, operand.U32(flatRowBytes))
	dirX, dirY := m.park(m.load(m.ours(field(strip, "Strip_DirX")))), m.park(m.load(m.ours(field(strip, "Strip_DirY"))))
	u, v, zero := m.splat(field(strip, "Strip_U")), m.splat(field(strip, "Strip_V")), m.constant(0)
	current, pair := &mip{m.GP64(), m.GP64(), m.GP64(), m.vector(), m.vector()}, m.pairer()
	var shortcut *square
	if m.wide() {
		shortcut = m.newSquare(strip, dirX, dirY)
	}
	m.loadMip(current, shortcut, row)

	r.withAndWithoutLights(zero, func(lit lighting) {
		r.each(func() vec {
			m.CMPL(field(row, "FlatRow_Detail"), current.detail.As32())
			m.detour(m.JNE, func() { m.loadMip(current, shortcut, row) }, func() {})
			depth := m.splat(field(row, "FlatRow_Depth"))
			at := pair(m.of(m.VPADDD, u, m.of(m.VPMULLD, dirX, depth)), m.of(m.VPADDD, v, m.of(m.VPMULLD, dirY, depth)))
			m.VPMULHUW(current.sizes, at, at)
			gather := func() { m.move(m.gather(mem{Base: current.start}, m.of(m.VPMADDWD, current.steps, at)), at) }
			if shortcut == nil {
				gather()
			} else {
				shortcut.pick(current, row, at, gather)
			}

			gain := twice(m.of(m.VPBROADCASTQ, field(row, "FlatRow_Gain")))
			if lit != nil {
				gain = lit(gain)
			}
			pixels := m.of(m.VPADDUSB, m.splat(field(row, "FlatRow_Fog")), m.amplify(at, gain, zero))
			m.ADDQ(imm(flatRowBytes), row)
			return pixels
		})
	})
}

// loadMip loads the mip that a row asks for.
func (m *machine) loadMip(current *mip, shortcut *square, row gp) {
	detail := field(row, "FlatRow_Detail")
	m.MOVL(detail, current.detail.As32())
	at := m.number(detail)
	m.SHLQ(imm(logMipBytes), at)
	t := m.argument("t")
	m.LEAQ(field(t, "const_textureMips").Idx(at, 1), at)
	m.LEAQ(mem{Base: m.pointer(field(t, "const_textureTexels"))}.Idx(m.number(field(at, "const_mipOffset")), 4), current.start)
	m.MOVL(field(at, "const_mipStride"), current.stride.As32())
	one := m.constant(1)
	m.move(m.or(one, m.of(m.VPSLLD, imm(16), m.splat(field(at, "const_mipStride")))), current.steps)
	m.SHLQ(imm(2), current.stride)
	width := m.of(m.VPSLLVD, m.splat(field(at, "const_mipLogWidth")), m.constant(1<<16))
	m.move(m.or(width, m.of(m.VPSLLVD, m.splat(field(at, "const_mipLogHeight")), one)), current.sizes)
	if shortcut != nil {
		shortcut.fit(current, at)
	}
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
