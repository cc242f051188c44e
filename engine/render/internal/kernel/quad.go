//go:build go1.28 && goexperiment.simdstable && (amd64 || arm64 || wasm) && !purego

package kernel

import (
	"runtime"
	"simd/archsimd"
	"unsafe"

	"github.com/gridcast/gridcast/engine/texture"
)

// The files named quad are the kernels on vectors of 128 bits, which hold four lanes. They use only what NEON, WebAssembly
// and AVX have in common.

func quadSets() []Set {
	if runtime.GOARCH == "amd64" && !archsimd.X86.AVX() {
		return nil
	}
	return []Set{{
		Name: "128-bit", Aim: aimQuads, Meet: meetQuads, Cut: cutQuads, Paste: pasteQuads, Extent: extentQuads, Probe: probe,
		Wall: wallQuads, Blend: blendQuads, RampedWall: rampedWallQuads,
		Fill: fillQuads, Flat: flatQuads, Slope: slopeQuads, Stain: stainQuads, Smooth: smoothQuads,
	}}
}

// batchRows is the most rows that a kernel takes through one step before the next.
const batchRows = 64

// QuadMemory is what the 128-bit kernels work in.
type QuadMemory struct {
	indexes, keeps [batchRows]pixels
	lights         [batchRows]Lights
	stencil        stencil
	wall           quadWall
	// aside has a wall's texels between being stretched and being drawn.
	aside [][4]texture.Color
}

type (
	quad       = archsimd.Uint32x4
	signedQuad = archsimd.Int32x4
	floatQuad  = archsimd.Float32x4
	// words is two channels of each of four pixels.
	words = archsimd.Uint16x8
)

// four returns the lanes that start at an address. The hottest loops pass that to StoreArray themselves, since the compiler
// leaves an idle instruction wherever a line does nothing but call store.
func four[T ~uint32 | ~int32 | ~float32](first *T) *[4]uint32 {
	return (*[4]uint32)(unsafe.Pointer(first))
}

func load[T ~uint32 | ~int32 | ~float32](first *T) quad {
	return archsimd.LoadUint32x4Array((*[4]uint32)(unsafe.Pointer(first)))
}

func store[T ~uint32 | ~int32 | ~float32](first *T, q quad) {
	q.StoreArray((*[4]uint32)(unsafe.Pointer(first)))
}

func all(n uint32) quad            { return archsimd.BroadcastUint32x4(n) }
func allSigned(n int32) signedQuad { return archsimd.BroadcastInt32x4(n) }
func allFloat(f float32) floatQuad { return archsimd.BroadcastFloat32x4(f) }

func loadFloats(first *float32) floatQuad { return load(first).BitsToFloat32() }
func loadSigned(first *int32) signedQuad  { return load(first).BitsToInt32() }

// laneBits has each lane's bit of a Mask.
var laneBits = [Lanes]uint32{1, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15}

// among returns which of the four lanes from first on a mask has.
func among(lanes quad, first int) archsimd.Mask32x4 {
	bits := load(&laneBits[first&12])
	return lanes.And(bits).Equal(bits)
}

// quads returns the lanes that start the first and the last quad of a mask.
func (m Mask) quads() (first, last int) { return m.First() & 12, m.Last() & 12 }

// transpose swaps the rows and the columns of four quads.
func transpose(a, b, c, d quad) (_, _, _, _ quad) {
	a, b, c, d = a.InterleaveLo(c), a.InterleaveHi(c), b.InterleaveLo(d), b.InterleaveHi(d)
	return a.InterleaveLo(c), a.InterleaveHi(c), b.InterleaveLo(d), b.InterleaveHi(d)
}

// gather returns the texels whose indexes are in four lanes of a row.
func (indexes *pixels) gather(first int, texels *texture.Color) (q quad) {
	at := func(i int) uint32 { return *(*uint32)(unsafe.Add(unsafe.Pointer(texels), 4*uintptr(indexes[first+i]))) }
	return q.SetElem(0, at(0)).SetElem(1, at(1)).SetElem(2, at(2)).SetElem(3, at(3))
}

// set is store for some of the four lanes.
func set[T ~uint32 | ~int32](first *T, lanes archsimd.Mask32x4, q quad) {
	store(first, q.IfElse(lanes, load(first)))
}
