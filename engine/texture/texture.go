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

	// filled is by the logarithm of a mip's longer side, and then by column. It is empty if the texture is opaque.
	filled [MaxDetail + 1][]Rows
}

// Rows are those of a mip from Top up to Bottom.
type Rows struct{ Top, Bottom uint16 }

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

	total := uint32(0)
	logWidth, logHeight := log2(size.X), log2(size.Y)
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
	t.fill(t.Mips[top], resample(rowsOf(picture, part), part.Size(), size))
	for detail := top; detail > 0; detail-- {
		t.halve(t.Mips[detail], t.Mips[detail-1])
	}
	for detail := uint32(0); detail <= top && !t.Opaque; detail++ {
		t.filled[detail] = t.measureFilled(t.Mips[detail])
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

// Filled returns, for each column of a mip, the rows outside which it is wholly clear. It is nil for an opaque texture.
func (t *Texture) Filled(m Mip) []Rows { return t.filled[max(m.LogWidth, m.LogHeight)] }

func (t *Texture) measureFilled(m Mip) []Rows {
	filled := make([]Rows, 1<<m.LogWidth)
	for x := range filled {
		column := t.column(m, x)
		top, bottom := 0, len(column)
		for top < bottom && column[top] == 0 {
			top++
		}
		for top < bottom && column[bottom-1] == 0 {
			bottom--
		}
		filled[x] = Rows{uint16(top), uint16(bottom)}
	}
	return filled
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

// fill turns rows into the columns of a mip, and notes whether they are opaque.
func (t *Texture) fill(m Mip, read rowReader) {
	const cacheLine = 16 // Texels. Turning so many rows at once writes each line of a column once.
	width, height := 1<<m.LogWidth, 1<<m.LogHeight
	band := min(cacheLine, height)
	rows := make([]Color, band*width)
	common := White
	for top := 0; top < height; top += band {
		for y := range band {
			read(top+y, rows[y*width:][:width])
		}
		for x := range width {
			run := t.column(m, x)[top:][:band]
			for y := range run {
				run[y] = rows[y*width+x]
				common &= run[y]
			}
		}
	}
	t.Opaque = common&Black == Black
	t.wrapEdges(m)
}

// wrapEdges repeats a mip below and to the right of itself.
func (t *Texture) wrapEdges(m Mip) {
	width, stride := 1<<m.LogWidth, int(m.Stride)
	texels := t.Texels[m.Offset:][:(width+WrapColumns)*stride]
	for x := range width {
		repeat(texels[x*stride:][:stride], 1<<m.LogHeight)
	}
	repeat(texels, width*stride)
}

// repeat fills all of s with copies of its first n elements.
func repeat(s []Color, n int) {
	for n < len(s) {
		n += copy(s[n:], s[:n])
	}
}

// halve fills the smaller mip with the means of the larger one's texels. Alpha is averaged like the colours, so from
// afar a grille lets through as much of what is behind it as its holes do from near by.
func (t *Texture) halve(large, small Mip) {
	dx, dy := int(large.LogWidth-small.LogWidth)&1, int(large.LogHeight-small.LogHeight)&1
	for x := range 1 << small.LogWidth {
		left, right, column := t.column(large, x<<dx), t.column(large, x<<dx+dx), t.column(small, x)
		for y := range column {
			upper, lower := y<<dy, y<<dy+dy
			column[y] = mean(left[upper], left[lower], right[upper], right[lower])
		}
	}
	t.wrapEdges(small)
}

// mean averages four colours, two channels at a time.
func mean(a, b, c, d Color) Color {
	const pair, half = 0x00ff00ff, 0x00020002
	low := a&pair + b&pair + c&pair + d&pair + half
	high := a>>8&pair + b>>8&pair + c>>8&pair + d>>8&pair + half
	return low>>2&pair | high>>2&pair<<8
}

// log2 returns the base-2 logarithm of n, rounded up.
func log2(n int) uint32 {
	return uint32(bits.Len(uint(max(n, 1) - 1)))
}

// wrap returns the texel, of 2^logSize, in which a repeating coordinate falls.
func wrap(coordinate float64, logSize uint32) int {
	return int(uint64(uint32(int64(coordinate*(1<<32)))) >> (32 - logSize))
}
