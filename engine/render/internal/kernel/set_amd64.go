//go:build !purego

package kernel

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

// Best returns the fastest set that this processor runs. GODEBUG=cpu.avx512f=off or cpu.avx2=off holds it back.
func Best() Set {
	switch {
	case !cpu.X86.HasAVX2:
		return Portable
	case cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL:
		return AVX512
	}
	return AVX2
}

// half is the first lane that a second call of an AVX2 kernel draws.
const half = Lanes / 2

// Wall draws an opaque wall.
func (k Set) Wall(s *Strip, w *Wall) {
	switch k {
	case AVX512:
		wallAVX512(s, w, 0)
	case AVX2:
		wallAVX2(s, w, 0)
		wallAVX2(s, w, half)
	default:
		wallPortable(s, w)
	}
}

// Blend draws a wall over what is there, by its texels' alpha.
func (k Set) Blend(s *Strip, w *Wall) {
	switch k {
	case AVX512:
		blendAVX512(s, w, 0)
	case AVX2:
		blendAVX2(s, w, 0)
		blendAVX2(s, w, half)
	default:
		blendPortable(s, w)
	}
}

// Fill draws colors[y] on row y, in the light of lights[y] unless lights is nil.
func (k Set) Fill(s *Strip, span *Span, colors []texture.Color, lights []Lights) {
	switch k {
	case AVX512:
		fillAVX512(s, span, &colors[0], unsafe.SliceData(lights), 0)
	case AVX2:
		fillAVX2(s, span, &colors[0], unsafe.SliceData(lights), 0)
		fillAVX2(s, span, &colors[0], unsafe.SliceData(lights), half)
	default:
		fillPortable(s, span, colors, lights)
	}
}

// Flat draws a floor or ceiling, with row y as rows[y] says, in the light of lights[y] unless lights is nil.
func (k Set) Flat(s *Strip, span *Span, t *texture.Texture, rows []FlatRow, lights []Lights) {
	switch k {
	case AVX512:
		flatAVX512(s, span, &t.Texels[0], &t.Mips[0], &rows[0], unsafe.SliceData(lights), 0)
	case AVX2:
		flatAVX2(s, span, &t.Texels[0], &t.Mips[0], &rows[0], unsafe.SliceData(lights), 0)
		flatAVX2(s, span, &t.Texels[0], &t.Mips[0], &rows[0], unsafe.SliceData(lights), half)
	default:
		flatPortable(s, span, t, rows, lights)
	}
}

// Probe finds the light on row y of a flat. A lane that does not cover y gives that of its nearest row, so that no
// light is taken from behind a wall.
func (k Set) Probe(s *Strip, span *Span, p *Probe, y int32, out *Lights) {
	switch k {
	case AVX512:
		probeAVX512(s, span, p, int(y), out, 0)
	case AVX2:
		probeAVX2(s, span, p, int(y), out, 0)
		probeAVX2(s, span, p, int(y), out, half)
	default:
		probePortable(s, span, p, y, out)
	}
}

// Ramp fills rows with a blend that starts at from, and with each row goes share/256 of the way to to.
func (k Set) Ramp(rows []Lights, from, to *Lights, share uint32) {
	switch k {
	case AVX512:
		rampAVX512(&rows[0], len(rows), from, to, int(share), 0)
	case AVX2:
		rampAVX2(&rows[0], len(rows), from, to, int(share), 0)
		rampAVX2(&rows[0], len(rows), from, to, int(share), half)
	default:
		rampPortable(rows, from, to, share)
	}
}

// The assembly reads these through go_asm.h, which lists only this package's own constants and fields.
//
//nolint:unused // The linter does not read assembly.
const (
	mipOffset    = unsafe.Offsetof(texture.Mip{}.Offset)
	mipStride    = unsafe.Offsetof(texture.Mip{}.Stride)
	mipLogWidth  = unsafe.Offsetof(texture.Mip{}.LogWidth)
	mipLogHeight = unsafe.Offsetof(texture.Mip{}.LogHeight)

	probeData        = unsafe.Offsetof(Probe{}.Table) + unsafe.Offsetof(light.Table{}.Data)
	probePagesAcross = unsafe.Offsetof(Probe{}.Table) + unsafe.Offsetof(light.Table{}.PagesAcross)
	probeLastX       = unsafe.Offsetof(Probe{}.Table) + unsafe.Offsetof(light.Table{}.LastX)
	probeLastY       = unsafe.Offsetof(Probe{}.Table) + unsafe.Offsetof(light.Table{}.LastY)
)

//go:noescape
func wallAVX2(s *Strip, w *Wall, first int)

//go:noescape
func wallAVX512(s *Strip, w *Wall, first int)

//go:noescape
func blendAVX2(s *Strip, w *Wall, first int)

//go:noescape
func blendAVX512(s *Strip, w *Wall, first int)

//go:noescape
func fillAVX2(s *Strip, span *Span, colors *texture.Color, lights *Lights, first int)

//go:noescape
func fillAVX512(s *Strip, span *Span, colors *texture.Color, lights *Lights, first int)

//go:noescape
func flatAVX2(s *Strip, span *Span, texels *texture.Color, mips *texture.Mip, rows *FlatRow, lights *Lights, first int)

//go:noescape
func flatAVX512(s *Strip, span *Span, texels *texture.Color, mips *texture.Mip, rows *FlatRow, lights *Lights, first int)

//go:noescape
func probeAVX2(s *Strip, span *Span, p *Probe, y int, out *Lights, first int)

//go:noescape
func probeAVX512(s *Strip, span *Span, p *Probe, y int, out *Lights, first int)

//go:noescape
func rampAVX2(rows *Lights, count int, from, to *Lights, share int, first int)

//go:noescape
func rampAVX512(rows *Lights, count int, from, to *Lights, share int, first int)
