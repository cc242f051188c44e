package render

import (
	"fmt"
	"image"
	"image/color"
	"unsafe"

	"github.com/gridcast/gridcast/engine/texture"
)

// MaxFrameSide is the most pixels along a side of a frame.
const MaxFrameSide = 8192

// A Frame is a row-major picture of 32-bit pixels, as a window takes it. Pixel (x, y) is Pix[y*Stride+x].
// Its top byte means nothing: a frame is opaque. Frame implements [image.Image] and [image/draw.Image].
type Frame struct {
	Pix           []texture.Color
	Stride        int
	Width, Height int
}

// linePixels is the number of pixels in a 64-byte cache line.
const linePixels = 16

// NewFrame returns a black frame laid out as the renderer needs it. Each row starts on a cache line, and takes an odd
// number of them, so that the pixels of one column spread over the whole cache.
func NewFrame(width, height int) *Frame {
	stride := ((width+linePixels-1)/linePixels | 1) * linePixels
	pix := make([]texture.Color, stride*height+linePixels)
	preferHugePages(pix)
	skip := -uintptr(unsafe.Pointer(&pix[0])) / 4 % linePixels
	return &Frame{Pix: pix[skip:][:stride*height], Stride: stride, Width: width, Height: height}
}

// mustHoldItsPixels panics unless all that the kernels may write is within Pix. They check no bounds, and take each row
// in whole cache lines.
func (f *Frame) mustHoldItsPixels() {
	row := (f.Width + linePixels - 1) / linePixels * linePixels
	fault := ""
	switch {
	case min(f.Width, f.Height) < 0 || max(f.Width, f.Height) > MaxFrameSide:
		fault = fmt.Sprintf("must have sides from 0 to %d", MaxFrameSide)
	case f.Stride < row:
		fault = fmt.Sprintf("needs a Stride of at least %d, not %d", row, f.Stride)
	case len(f.Pix) < row || (len(f.Pix)-row)/f.Stride < f.Height-1:
		fault = fmt.Sprintf("with a Stride of %d pixels (not bytes) does not fit in a Pix of %d", f.Stride, len(f.Pix))
	default:
		return
	}
	panic(fmt.Sprintf("render: a frame of %dx%d %s; make one of each size with NewFrame", f.Width, f.Height, fault))
}

// Row returns the pixels of row y.
func (f *Frame) Row(y int) []texture.Color {
	return f.Pix[y*f.Stride:][:f.Width]
}

// ColorModel implements [image.Image].
func (f *Frame) ColorModel() color.Model { return color.RGBAModel }

// Bounds implements [image.Image].
func (f *Frame) Bounds() image.Rectangle { return image.Rect(0, 0, f.Width, f.Height) }

// At implements [image.Image].
func (f *Frame) At(x, y int) color.Color {
	if !image.Pt(x, y).In(f.Bounds()) {
		return texture.Black
	}
	return f.Row(y)[x] | texture.Black
}

// Set implements [image/draw.Image].
func (f *Frame) Set(x, y int, c color.Color) {
	if image.Pt(x, y).In(f.Bounds()) {
		f.Row(y)[x] = texture.ColorOf(c)
	}
}

// RGBA returns a copy in the form that the standard encoders are fastest with.
func (f *Frame) RGBA() *image.RGBA {
	picture := image.NewRGBA(f.Bounds())
	for y := range f.Height {
		out := picture.Pix[y*picture.Stride:]
		for x, c := range f.Row(y) {
			out[4*x], out[4*x+1], out[4*x+2], out[4*x+3] = (c | texture.Black).Channels()
		}
	}
	return picture
}
