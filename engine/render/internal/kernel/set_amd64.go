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
	case !cpu.X86.HasAVX2 || !cpu.X86.HasBMI2:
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

// Light fills lights[y] for each row of a flat.
func (k Set) Light(s *Strip, span *Span, p *Probe, rows []FlatRow, lights []Lights) {
	switch k {
	case AVX512:
		lightAVX512(s, span, p, &rows[0], &lights[0], 0)
	case AVX2:
		lightAVX2(s, span, p, &rows[0], &lights[0], 0)
		lightAVX2(s, span, p, &rows[0], &lights[0], half)
	default:
		lightPortable(s, span, p, rows, lights)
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
func lightAVX2(s *Strip, span *Span, p *Probe, rows *FlatRow, lights *Lights, first int)

//go:noescape
func lightAVX512(s *Strip, span *Span, p *Probe, rows *FlatRow, lights *Lights, first int)
