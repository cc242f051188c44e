// Package texture turns pictures into textures, and finds them by name in texture packs.
package texture

import (
	"image"
	"image/draw"
	"math/bits"

	xdraw "golang.org/x/image/draw"
)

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
}

// A Mip is one level of detail of a texture.
type Mip struct {
	Offset, Stride      uint32
	LogWidth, LogHeight uint32
}

// New makes a texture of a picture of any size.
func New(picture image.Image) *Texture {
	size := picture.Bounds().Size()
	pixels := resample(picture)
	t := &Texture{Aspect: float64(max(size.X, 1)) / float64(max(size.Y, 1)), Opaque: pixels.Opaque()}

	total := uint32(0)
	logWidth, logHeight := log2(pixels.Rect.Dx()), log2(pixels.Rect.Dy())
	top := max(logWidth, logHeight)
	for detail := range uint32(len(t.Mips)) {
		if detail > top {
			t.Mips[detail] = t.Mips[top]
			continue
		}
		m := Mip{Offset: total, LogWidth: min(logWidth, detail), LogHeight: min(logHeight, detail)}
		m.Stride = 1<<m.LogHeight + WrapRows
		total += (1<<m.LogWidth + WrapColumns) * m.Stride
		t.Mips[detail] = m
	}

	t.Texels = make([]Color, total)
	t.fill(t.Mips[top], func(x, y int) Color {
		p := pixels.Pix[y*pixels.Stride+4*x:][:4]
		return Color(p[3])<<24 | Color(p[0])<<16 | Color(p[1])<<8 | Color(p[2])
	})
	for detail := top; detail > 0; detail-- {
		t.halve(t.Mips[detail], t.Mips[detail-1])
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

// fill writes a mip and its repeated edges.
func (t *Texture) fill(m Mip, texel func(x, y int) Color) {
	width, height, stride := 1<<m.LogWidth, 1<<m.LogHeight, int(m.Stride)
	texels := t.Texels[m.Offset:][:(width+WrapColumns)*stride]
	for x := range width {
		column := texels[x*stride:][:stride]
		for y := range height {
			column[y] = texel(x, y)
		}
		repeat(column, height)
	}
	repeat(texels, width*stride)
}

// repeat fills all of s with copies of its first n elements.
func repeat(s []Color, n int) {
	for n < len(s) {
		n += copy(s[n:], s[:n])
	}
}

// halve fills the smaller mip with the means of the larger one's texels.
func (t *Texture) halve(large, small Mip) {
	dx, dy := int(large.LogWidth-small.LogWidth), int(large.LogHeight-small.LogHeight)
	t.fill(small, func(x, y int) Color {
		x, y = x<<dx, y<<dy
		return mean(t.Texel(large, x, y), t.Texel(large, x+dx, y), t.Texel(large, x, y+dy), t.Texel(large, x+dx, y+dy))
	})
}

// mean averages four colours, two channels at a time.
func mean(a, b, c, d Color) Color {
	const pair, half = 0x00ff00ff, 0x00020002
	low := a&pair + b&pair + c&pair + d&pair + half
	high := a>>8&pair + b>>8&pair + c>>8&pair + d>>8&pair + half
	return low>>2&pair | high>>2&pair<<8
}

// resample returns the picture with sides that are powers of two.
func resample(picture image.Image) *image.RGBA {
	from := picture.Bounds()
	pixels := image.NewRGBA(image.Rect(0, 0, sideFor(from.Dx()), sideFor(from.Dy())))
	switch to := pixels.Rect; {
	case to.Size() == from.Size():
		draw.Draw(pixels, to, picture, from.Min, draw.Src)
	case max(from.Dx(), from.Dy()) > largestPixelArt:
		xdraw.ApproxBiLinear.Scale(pixels, to, picture, from, draw.Src, nil)
	default:
		xdraw.NearestNeighbor.Scale(pixels, to, picture, from, draw.Src, nil)
	}
	return pixels
}

// largestPixelArt is the longest side of a picture whose pixels are kept as crisp squares when it is resampled.
const largestPixelArt = 256

// sideFor returns the texels along a side of so many pixels.
func sideFor(pixels int) int {
	side := 1 << log2(pixels)
	if side != pixels && pixels < largestPixelArt/2 {
		side *= 4 // Room for each pixel to come out nearly the same width.
	}
	return min(side, 1<<MaxDetail)
}

// log2 returns the base-2 logarithm of n, rounded up.
func log2(n int) uint32 {
	return uint32(bits.Len(uint(max(n, 1) - 1)))
}

// wrap returns the texel, of 2^logSize, in which a repeating coordinate falls.
func wrap(coordinate float64, logSize uint32) int {
	return int(uint64(uint32(int64(coordinate*(1<<32)))) >> (32 - logSize))
}
