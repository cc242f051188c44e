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
	// texels has either those or their indexes.
	texels, keeps [batchRows]pixels
	// spare stands in for a row that some lanes do not cover.
	spare pixels
}

type (
	quad       = archsimd.Uint32x4
	signedQuad = archsimd.Int32x4
	floatQuad  = archsimd.Float32x4
	// words is two channels of each of four pixels.
	words = archsimd.Uint16x8
)

// load returns the four lanes that start at an address, and store writes them.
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

// A rowWriter is for kernels that paint every lane of a row, whichever cover it.
type rowWriter struct {
	stripRows
	spare *pixels
}

func (s *Strip) writerFrom(top int) rowWriter { return rowWriter{s.rowsFrom(top), &s.Memory.spare} }

// begin returns where to paint row n. Call end after.
func (w rowWriter) begin(n int, lanes Mask) *pixels {
	if lanes == AllLanes {
		return w.row(n)
	}
	return w.spare
}

func (w rowWriter) end(n int, lanes Mask) {
	if lanes != AllLanes {
		w.take(n, lanes)
	}
}

func (w rowWriter) take(n int, lanes Mask) {
	row, from, chosen := w.row(n), w.spare, all(uint32(lanes))
	take := func(i int) { store(&row[i], load(&from[i]).IfElse(among(chosen, i), load(&row[i]))) }
	take(0)
	take(4)
	take(8)
	take(12)
}

// gather returns the texels whose indexes are in four lanes of a row.
func (indexes *pixels) gather(first int, texels *texture.Color) (q quad) {
	q = q.SetElem(0, uint32(*nth(texels, uintptr(indexes[first])))).SetElem(1, uint32(*nth(texels, uintptr(indexes[first+1]))))
	return q.SetElem(2, uint32(*nth(texels, uintptr(indexes[first+2])))).SetElem(3, uint32(*nth(texels, uintptr(indexes[first+3]))))
}

// set is store for some of the four lanes.
func set[T ~uint32 | ~int32](first *T, lanes archsimd.Mask32x4, q quad) {
	store(first, q.IfElse(lanes, load(first)))
}
