package texture

import (
	"image"
	"math/bits"
)

// The layout of a texture.
const (
	// MaxDetail is the base-2 logarithm of the most texels that a texture keeps along a side. Larger pictures are reduced.
	MaxDetail = 11

	// WrapRows and WrapColumns are how far a mip repeats itself below and to the right. They let the renderer load
	// a run of texels from anywhere in one piece, without looking for the edge.
	WrapRows    = 32
	WrapColumns = 8
)

// A Texture is a picture laid out for drawing: in columns, with sides that are powers of two, at every level of detail.
// It never changes once made.
type Texture struct {
	// Texels holds all the mips. Texel (x, y) of mip m is at m.Offset + x*m.Stride + y.
	Texels []Color
	// Mips[d] is the largest version with at most 2^d texels along each side.
	Mips [MaxDetail + 1]Mip
	// Aspect is the picture's width over its height.
	Aspect float64
	// Opaque is whether no pixel is clear, wholly or partly.
	Opaque bool
	// Glow is whether the picture ignores darkness, as lava, flames and screens do.
	Glow bool

	// outlines is by the logarithm of a mip's longer side, and then by column. It is empty if the texture is opaque.
	outlines [MaxDetail + 1][]Outline
}

// A Mip is one level of detail of a texture.
type Mip struct {
	Offset, Stride      uint32
	LogWidth, LogHeight uint32
}

// New makes a texture of a picture of any size.
func New(picture image.Image) *Texture {
	return cut(picture, picture.Bounds(), MaxDetail)
}

// cut makes a texture of part of a picture, with at most 2^maxDetail texels along a side.
func cut(picture image.Image, part image.Rectangle, maxDetail int) *Texture {
	if part.Empty() {
		return Solid(0)
	}
	t := &Texture{Aspect: float64(part.Dx()) / float64(part.Dy())}
	size := texelsFor(part.Size(), maxDetail)

	logWidth, logHeight := log2(size.X), log2(size.Y)
	top := max(logWidth, logHeight)
	t.layOut(top, func(detail uint32) (uint32, uint32) { return min(logWidth, detail), min(logHeight, detail) })
	t.fill(t.Mips[top], resample(rowsOf(picture, part), part.Size(), size))
	t.reduce(top)
	for detail := uint32(0); detail <= top && !t.Opaque; detail++ {
		t.outlines[detail] = t.measureOutlines(t.Mips[detail])
	}
	return t
}

// Solid makes a texture of one colour.
func Solid(c Color) *Texture {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	pixel.Set(0, 0, c)
	return New(pixel)
}

// Texel returns texel (x, y) of a mip.
func (t *Texture) Texel(m Mip, x, y int) Color {
	return t.Texels[int(m.Offset)+x*int(m.Stride)+y]
}

// Sample returns the texel at (u, v), where 0 to 1 spans the picture and it repeats beyond, from Mips[detail].
func (t *Texture) Sample(u, v float64, detail int) Color {
	m := t.Mips[detail]
	return t.Texel(m, wrap(u, m.LogWidth), wrap(v, m.LogHeight))
}

// Average returns the mean colour of the whole picture.
func (t *Texture) Average() Color {
	return t.Texel(t.Mips[0], 0, 0)
}

// DetailFor returns the index in Mips of the smallest mip that has a texel for each of so many pixels.
func DetailFor(pixels int) int {
	return min(int(log2(pixels)), MaxDetail)
}

// column returns column x of a mip, without its repeated end.
func (t *Texture) column(m Mip, x int) []Color {
	return t.Texels[int(m.Offset)+x*int(m.Stride):][:1<<m.LogHeight]
}

// log2 returns the base-2 logarithm of n, rounded up.
func log2(n int) uint32 {
	return uint32(bits.Len(uint(max(n, 1) - 1)))
}

// wrap returns the texel, of 2^logSize, in which a repeating coordinate falls.
func wrap(coordinate float64, logSize uint32) int {
	return int(uint64(uint32(int64(coordinate*(1<<32)))) >> (32 - logSize))
}
