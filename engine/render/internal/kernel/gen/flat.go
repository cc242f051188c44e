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
const flatRowBytes, logMipBytes = 20, 4

func (m *machine) flat() {
	m.kernel("flat", []string{"s", "span", "texels", "mips", "rows", "lights"}, func() {
		strip := m.argument("s")
		r, row := m.startRows(strip, m.argument("span")), m.argument("rows")
		r.seek(row, operand.U32(flatRowBytes))
		texels, mips := m.argument("texels"), m.argument("mips")
		dirX, dirY := m.load(m.ours(field(strip, "Strip_DirX"))), m.load(m.ours(field(strip, "Strip_DirY")))
		u, v := m.splat(field(strip, "Strip_U")), m.splat(field(strip, "Strip_V"))
		zero, wordBits := m.constant(0), m.constant(32)

		r.eachLit(func(lit func(words) words) vec {
			mip := m.number(field(row, "FlatRow_Detail"))
			m.SHLQ(imm(logMipBytes), mip)
			m.ADDQ(mips, mip)
			depth := m.splat(field(row, "FlatRow_Depth"))
			texel := func(origin, dir vec, logSize string) vec {
				shift := m.of(m.VPSUBD, m.splat(field(mip, logSize)), wordBits)
				return m.of(m.VPSRLVD, shift, m.of(m.VPADDD, origin, m.of(m.VPMULLD, dir, depth)))
			}
			x, y := texel(u, dirX, "const_mipLogWidth"), texel(v, dirY, "const_mipLogHeight")
			start := m.number(field(mip, "const_mipOffset"))
			m.LEAQ(mem{Base: texels}.Idx(start, 4), start)
			pixels := m.gather(mem{Base: start}, m.of(m.VPADDD, y, m.of(m.VPMULLD, m.splat(field(mip, "const_mipStride")), x)))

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
