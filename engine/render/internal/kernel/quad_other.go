//go:build !go1.28 || !goexperiment.simdstable || !(amd64 || arm64 || wasm) || purego

package kernel

// QuadMemory is what the 128-bit kernels work in, where there are any.
type QuadMemory struct{}

func quadSets() []Set { return nil }
