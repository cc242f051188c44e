package kernel

import (
	"slices"
	"unsafe"

	"github.com/gridcast/gridcast/engine/texture"
)

// pixels is one row of a strip.
type pixels [Lanes]texture.Color

// bytesOn returns the address some bytes on from another. Like the assembly, it checks no bounds.
func bytesOn[T any](first *T, bytes uintptr) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(first), bytes))
}

// nth returns the address n pixels on from another.
func nth(first *texture.Color, n uintptr) *texture.Color {
	return (*texture.Color)(unsafe.Add(unsafe.Pointer(first), 4*n))
}

// stripRows are the rows of a strip, from one on.
type stripRows struct {
	first  *pixels
	stride uintptr // in bytes
}

func (s *Strip) rowsFrom(top int) stripRows {
	return stripRows{(*pixels)(s.Pix[top*s.Stride:]), 4 * uintptr(s.Stride)}
}

func (r stripRows) row(n int) *pixels { return bytesOn(r.first, uintptr(n)*r.stride) }

// cover returns a span's first row, and the lanes that cover each row from there on.
func (s *Strip) cover(span *Span) (top int, covering []Mask) {
	first, end := extent(span)
	if first >= end {
		return 0, nil
	}
	s.covering = slices.Grow(s.covering[:0], int(end-first)+1)
	covering = s.covering[:end-first+1]
	clear(covering)
	// Mark the rows at which each lane starts and ends, and carry those down.
	for m := span.Lanes; m != 0; m &= m - 1 {
		if i := m.First(); span.Top[i] < span.Bottom[i] {
			covering[span.Top[i]-first] ^= m & -m
			covering[span.Bottom[i]-first] ^= m & -m
		}
	}
	var lanes Mask
	for n, change := range covering {
		lanes ^= change
		covering[n] = lanes
	}
	return int(first), covering[:end-first]
}
