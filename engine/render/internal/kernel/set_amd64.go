//go:build !purego

package kernel

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

func assemblySets() []Set {
	switch {
	case !cpu.X86.HasAVX2 || !cpu.X86.HasBMI2:
		return nil
	case cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL:
		return []Set{setAVX2(), setAVX512()}
	}
	return []Set{setAVX2()}
}

// The assembly reads these through go_asm.h, which lists only this package's own constants and fields.
//
//nolint:unused // The linter does not read assembly.
const (
	textureTexels = unsafe.Offsetof(texture.Texture{}.Texels)
	textureMips   = unsafe.Offsetof(texture.Texture{}.Mips)

	mipOffset    = unsafe.Offsetof(texture.Mip{}.Offset)
	mipStride    = unsafe.Offsetof(texture.Mip{}.Stride)
	mipLogWidth  = unsafe.Offsetof(texture.Mip{}.LogWidth)
	mipLogHeight = unsafe.Offsetof(texture.Mip{}.LogHeight)

	tableData        = unsafe.Offsetof(light.Table{}.Data)
	tablePagesAcross = unsafe.Offsetof(light.Table{}.PagesAcross)
	tableLastX       = unsafe.Offsetof(light.Table{}.LastX)
	tableLastY       = unsafe.Offsetof(light.Table{}.LastY)
)
