package render

import (
	"testing"
	"unsafe"
)

func TestWhatVectorsLoadIsOnWholeCacheLines(t *testing.T) {
	if unsafe.Sizeof(uintptr(0)) != 8 {
		t.Skip("there are no vector kernels for this processor")
	}
	s := newStrip(new(job))
	flats, walls := s.flats.batches[:2], s.walls.batches[:2]
	s.meetings.next()
	s.layers.store.next()
	for name, address := range map[string]unsafe.Pointer{
		"the target": unsafe.Pointer(&s.target), "a wall": unsafe.Pointer(&walls[1].wall), "its ramp": unsafe.Pointer(&walls[1].ramp),
		"a flat": unsafe.Pointer(&flats[1].span), "a meeting": unsafe.Pointer(s.meetings.next()), "a layer": unsafe.Pointer(s.layers.store.next()),
	} {
		if offset := uintptr(address) % 64; offset != 0 {
			t.Errorf("%s starts %d bytes into a line", name, offset)
		}
	}
}
