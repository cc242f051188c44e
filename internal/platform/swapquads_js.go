//go:build go1.28 && goexperiment.simdstable

package platform

import (
	"simd/archsimd"
	"unsafe"
)

// swapRedAndBlue turns a frame's pixels into a canvas's, four to a vector. Loops are dear in WebAssembly, so each turn does 16.
func swapRedAndBlue(to, from []uint64) {
	type quads = [4][16]uint8
	order := archsimd.LoadUint8x16Array(&[16]uint8{2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15})
	opaque := archsimd.BroadcastUint32x4(0xff000000).ReshapeToUint8s()
	for i := 0; i+8 <= len(from); i += 8 {
		in, out := (*quads)(unsafe.Pointer(&from[i])), (*quads)(unsafe.Pointer(&to[i]))
		archsimd.LoadUint8x16Array(&in[0]).LookupOrZero(order).Or(opaque).StoreArray(&out[0])
		archsimd.LoadUint8x16Array(&in[1]).LookupOrZero(order).Or(opaque).StoreArray(&out[1])
		archsimd.LoadUint8x16Array(&in[2]).LookupOrZero(order).Or(opaque).StoreArray(&out[2])
		archsimd.LoadUint8x16Array(&in[3]).LookupOrZero(order).Or(opaque).StoreArray(&out[3])
	}
}
