package render

import (
	"syscall"
	"unsafe"

	"github.com/gridcast/gridcast/engine/texture"
)

// preferHugePages asks for a large frame to be in pages of 2 MB. In those of 4 KB each row of a strip is on another, and
// the processor must look every one up.
func preferHugePages(pix []texture.Color) {
	const large = 4 << 20 // Up to about so many pixels, the processor remembers all the pages.
	if len(pix) >= large {
		_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&pix[0])), 4*len(pix)), syscall.MADV_HUGEPAGE) // It is only advice.
	}
}
