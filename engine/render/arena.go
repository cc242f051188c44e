package render

import (
	"slices"
	"unsafe"
)

// aligned returns at least so many values, starting on a cache line: a vector that straddles two is slow to load. Go starts
// only what is larger than 32 KB on a page.
func aligned[T any](count int) []T {
	var one T
	return make([]T, max(count, 32<<10/int(unsafe.Sizeof(one))+1))
}

// An arena hands out values that stay where they are until used is set to 0. It does not clear them.
type arena[T any] struct {
	values []T
	used   int
}

func (a *arena[T]) next() *T {
	if a.used == len(a.values) {
		a.values = aligned[T](2 * a.used) // The old ones live on for those who point to them.
	}
	a.used++
	return &a.values[a.used-1]
}

// extend adds an element to a slice without clearing what an earlier strip left there.
func extend[E any](s []E) []E {
	if len(s) == cap(s) {
		s = slices.Grow(s, 1)
	}
	return s[:len(s)+1]
}
