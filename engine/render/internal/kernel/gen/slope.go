package main

import "github.com/mmcloughlin/avo/operand"

// depthOn is kernel.Plane.Depth.
func (m *machine) depthOn(reach mem, horizon op, rows vec) vec {
	depth := m.of(m.VDIVPS, m.of(m.VSUBPS, horizon, m.of(m.VCVTDQ2PS, rows)), m.splat(reach))
	return m.of(m.VMINPS, m.float(farthest), m.of(m.VMAXPS, m.constant(0), depth))
}

// slope writes a kernel for planes on which each pixel has a depth of its own.
func (m *machine) slope(painter painter) {
	strip, slope := m.argument("s"), m.argument("p")
	r := m.startRows(strip, m.argument("span"), false)
	mip := func(name string) mem { return within(field(slope, "Slope_Mip"), "const_mip"+name) }

	y := m.splat(r.top)
	r.withAndWithoutLight(func(light *enlarger) {
		again := m.label("again")
		m.mark(again)
		r.inTwoPasses(func(operand.LabelRef) []vec {
			depth := m.depthOn(field(slope, "Slope_Plane+Plane_Reach"), m.ours(field(slope, "Slope_Plane+Plane_Horizon")), y)
			m.VPADDD(r.one, y, y)
			at := func(axis, start, logSize string) vec {
				return m.texelAt(m.splat(field(slope, "Slope_"+start)), m.of(m.VMULPS, m.ray(slope, "Slope_Rays", axis), depth), mip(logSize))
			}
			index := m.of(m.VPADDD, at("Y", "V", "LogHeight"), m.of(m.VPMADDWD, m.splat(mip("Stride")), at("X", "U", "LogWidth")))
			return []vec{index, m.keep(field(slope, "Slope_Falloff"), depth)}
		}, func() gp {
			return m.addressOf(mem{Base: m.pointer(field(slope, "Slope_Texels"))}.Idx(m.number(mip("Offset")), 4))
		}, func(texels vec, saved []mem) vec {
			var levels words
			if light != nil {
				levels = light.next()
			} else {
				levels = m.levelsAt(field(slope, "Slope_Light"))
			}
			gain, fog := m.shade(strip, m.load(saved[0]), levels)
			p := painter(r, gain, fog)
			return p.finish(p.shade(texels))
		})
		m.JMP(again)
	})
}
