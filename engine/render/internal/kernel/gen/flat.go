package main

import "github.com/mmcloughlin/avo/operand"

// withAndWithoutLight writes the rest of a kernel twice, and picks one by whether there is a light.
func (r *rows) withAndWithoutLight(rest func(light *enlarger)) {
	lit := r.label("lit")
	r.reserve(0) // Both must know where the room on the stack is.
	r.CMPQ(r.argument("light"), imm(0))
	r.JNE(lit)
	rest(nil)

	r.mark(lit)
	rest(r.newEnlarger("light"))
}

func (m *machine) fill() {
	r, colors := m.startRows(m.argument("s"), m.argument("span"), true), m.argument("colors")
	r.seek(colors, operand.U32(4))
	zero := m.constant(0)
	r.withAndWithoutLight(func(light *enlarger) {
		r.each(func() vec {
			color := m.splat(mem{Base: colors})
			m.ADDQ(imm(4), colors)
			if light == nil {
				return color
			}
			return m.narrow(m.inLight(twice(m.of(m.VPUNPCKLBW, zero, color)), light.next()))
		})
	})
}

// The sizes of a kernel.FlatRow and a texture.Mip.
const flatRowBytes, logMipBytes = 20, 4

// A floor is the state of the kernel for level flats. Texel coordinates are pairs of words: x in the high one and y in the low.
type floor struct {
	*rows
	row          gp
	origin, dirs [2]op
	pair         func(x, y vec) vec
	shortcut     *square

	// These are of the mip in use. sizes is the pair (width, height), and steps (stride, 1).
	detail       gp
	offset       mem
	sizes, steps vec
}

func (m *machine) flat() {
	strip := m.argument("s")
	f := &floor{rows: m.startRows(strip, m.argument("span"), true), row: m.argument("rows"), pair: m.pairer(), sizes: m.vector(), steps: m.vector()}
	f.detail, f.offset = m.GP64(), m.slot()
	f.seek(f.row, imm32(flatRowBytes))
	f.dirs = [2]op{m.load(m.ours(field(strip, "Strip_DirX"))), m.load(m.ours(field(strip, "Strip_DirY")))}
	f.origin = [2]op{m.splat(field(strip, "Strip_U")), m.splat(field(strip, "Strip_V"))}
	if m.wide() {
		f.shortcut = newSquare(f, strip)
	}
	f.loadMip(f.row)

	zero := m.constant(0)
	f.withAndWithoutLight(func(light *enlarger) {
		paint := func(texels vec) vec {
			gain := twice(m.of(m.VPBROADCASTQ, field(f.row, "FlatRow_Gain")))
			if light != nil {
				gain = m.inLight(gain, light.next())
			}
			pixels := m.of(m.VPADDUSB, m.splat(field(f.row, "FlatRow_Fog")), m.amplify(texels, gain, zero))
			m.ADDQ(imm(flatRowBytes), f.row)
			return pixels
		}
		again := m.label("again")
		m.mark(again)
		if f.shortcut != nil {
			f.followMip(f.row)
			f.shortcut.drawWhileItFits(paint, again)
		}
		f.drawBatch(paint)
		m.JMP(again)
	})
}

// coordinates returns where on the tile each lane of a row is.
func (f *floor) coordinates(depthAt mem) vec {
	depth := f.splat(depthAt)
	along := func(axis int) vec { return f.of(f.VPADDD, f.origin[axis], f.of(f.VPMULLD, f.dirs[axis], depth)) }
	return f.pair(along(0), along(1))
}

// drawBatch draws some rows by loading each lane's texel, up to one that the shortcut can draw.
func (f *floor) drawBatch(paint func(texels vec) vec) {
	ahead := f.addressOf(mem{Base: f.row})
	f.inTwoPasses(func(enough operand.LabelRef) []vec {
		if f.followMip(ahead); f.shortcut != nil {
			f.shortcut.measure(f.number(field(ahead, "FlatRow_Depth")))
			f.JLS(enough)
		}
		index := f.of(f.VPADDD, f.offset, f.of(f.VPMADDWD, f.steps, f.of(f.VPMULHUW, f.sizes, f.coordinates(field(ahead, "FlatRow_Depth")))))
		f.ADDQ(imm(flatRowBytes), ahead)
		return []vec{index}
	}, func() gp {
		return f.pointer(field(f.argument("t"), "const_textureTexels"))
	}, func(texels vec, _ []mem) vec { return paint(texels) })
}

func (f *floor) followMip(row gp) {
	f.CMPL(field(row, "FlatRow_Detail"), f.detail.As32())
	f.detour(f.JNE, func() { f.loadMip(row) }, func() {})
}

// loadMip loads the mip that a row asks for.
func (f *floor) loadMip(row gp) {
	f.MOVL(field(row, "FlatRow_Detail"), f.detail.As32())
	mip := f.number(f.detail.As32())
	f.SHLQ(imm(logMipBytes), mip)
	f.ADDQ(f.argument("t"), mip)
	f.LEAQ(field(mip, "const_textureMips"), mip)
	of := func(name string) vec { return f.splat(field(mip, "const_mip"+name)) }
	one := f.constant(1)
	f.move(of("Offset"), f.offset)
	f.move(f.or(one, f.of(f.VPSLLD, imm(16), of("Stride"))), f.steps)
	f.move(f.or(f.of(f.VPSLLVD, of("LogWidth"), f.constant(1<<16)), f.of(f.VPSLLVD, of("LogHeight"), one)), f.sizes)
	if f.shortcut != nil {
		f.shortcut.fit(mip)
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
