//go:build !(go1.28 && goexperiment.simdstable)

package platform

// swapRedAndBlue turns a frame's pixels into a canvas's. Loops are dear in WebAssembly, so each turn does 16.
func swapRedAndBlue(to, from []uint64) {
	swap := func(pair uint64) uint64 {
		const low, green, opaque = 0x000000ff_000000ff, 0x0000ff00_0000ff00, 0xff000000_ff000000
		return pair&low<<16 | pair>>16&low | pair&green | opaque
	}
	for ; len(from) >= 8 && len(to) >= 8; from, to = from[8:], to[8:] {
		to[0], to[1], to[2], to[3] = swap(from[0]), swap(from[1]), swap(from[2]), swap(from[3])
		to[4], to[5], to[6], to[7] = swap(from[4]), swap(from[5]), swap(from[6]), swap(from[7])
	}
}
