package ui

import (
	"image"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
)

// A Canvas draws on part of a frame. All lengths are in the frame's pixels, and all colours may be translucent
// (see [Fade]).
//
// It is a small value. Its copies share a glyph cache and scratch memory, so they allocate nothing once warm, and
// belong to one goroutine. The zero Canvas is ready for [Canvas.On] or [Canvas.Resized].
type Canvas struct {
	frame *render.Frame
	clip  image.Rectangle
	*scratch
}

// scratch is the memory that a canvas keeps between frames.
type scratch struct {
	fonts   fontCache
	polygon polygonMask
	columns []int
	line    textureLine
}

// NewCanvas returns a canvas on the whole of a frame.
func NewCanvas(frame *render.Frame) Canvas { return Canvas{}.On(frame) }

// On returns a canvas on the whole of another frame, with the caches of c.
func (c Canvas) On(frame *render.Frame) Canvas {
	if c.scratch == nil {
		c.scratch = new(scratch)
	}
	c.frame, c.clip = frame, frame.Bounds()
	return c
}

// Resized returns a canvas on a whole frame of the given size: the frame of c if it has that size, or a new one.
func (c Canvas) Resized(size image.Point) Canvas {
	width, height := min(max(size.X, 1), render.MaxFrameSide), min(max(size.Y, 1), render.MaxFrameSide)
	if c.frame != nil && c.frame.Width == width && c.frame.Height == height {
		return c.On(c.frame)
	}
	return c.On(render.NewFrame(width, height))
}

// Frame returns the frame that c draws on.
func (c Canvas) Frame() *render.Frame { return c.frame }

// Bounds returns the part of the frame that c may change.
func (c Canvas) Bounds() image.Rectangle { return c.clip }

// Clip returns a canvas that changes nothing outside r. Coordinates stay those of the frame.
func (c Canvas) Clip(r image.Rectangle) Canvas {
	c.clip = c.clip.Intersect(r)
	return c
}

// Fill paints a rectangle.
func (c Canvas) Fill(r image.Rectangle, color texture.Color) {
	r = r.Intersect(c.clip)
	if r.Empty() || color == 0 {
		return
	}
	first := c.span(r.Min.Y, r.Min.X, r.Max.X)
	paint(first, color)
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		if row := c.span(y, r.Min.X, r.Max.X); color >= texture.Black {
			copy(row, first)
		} else {
			paint(row, color)
		}
	}
}

// Stroke paints a border of some width just inside a rectangle.
func (c Canvas) Stroke(r image.Rectangle, width int, color texture.Color) {
	c.StrokeRound(r, 0, width, color)
}

// Gradient paints a rectangle whose colour runs from top to bottom.
func (c Canvas) Gradient(r image.Rectangle, top, bottom texture.Color) {
	visible := r.Intersect(c.clip)
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		paint(c.span(y, visible.Min.X, visible.Max.X), top.Mix(bottom, (float64(y-r.Min.Y)+0.5)/float64(r.Dy())))
	}
}

// span returns the pixels of row y from x0 up to x1, which must be inside the frame.
func (c Canvas) span(y, x0, x1 int) []texture.Color {
	return c.frame.Pix[y*c.frame.Stride+x0 : y*c.frame.Stride+x1]
}

// paint lays one colour over a run of pixels.
func paint(pixels []texture.Color, color texture.Color) {
	if color >= texture.Black {
		for i := range pixels {
			pixels[i] = color
		}
		return
	}
	// This is [Over] on two pixels at once.
	const alternate = 0x00ff00ff00ff00ff
	top, kept := uint64(color)<<32|uint64(color), 256-uint64(color>>24)
	for ; len(pixels) >= 2; pixels = pixels[2:] {
		both := uint64(pixels[0]) | uint64(pixels[1])<<32
		both = top + ((both&alternate*kept)>>8&alternate | (both>>8&alternate*kept)&^alternate)
		pixels[0], pixels[1] = texture.Color(both), texture.Color(both>>32)
	}
	if len(pixels) == 1 {
		pixels[0] = Over(color, pixels[0])
	}
}

// Fade returns a colour made translucent: an opacity of 0 is clear and 1 leaves it as it is.
func Fade(color texture.Color, opacity float64) texture.Color {
	return Scale(color, fraction(opacity))
}

// Over returns a translucent colour laid over another.
func Over(top, under texture.Color) texture.Color {
	return top + Scale(under, 256-uint32(top>>24))
}

// Scale multiplies all four channels by a number of 256ths, at most 256.
func Scale(color texture.Color, by uint32) texture.Color {
	const pair = 0x00ff00ff
	return (color&pair*texture.Color(by))>>8&pair | (color>>8&pair*texture.Color(by))&^pair
}

// fraction turns 0 to 1 into 0 to 256. Anything else, NaN too, goes to an end.
func fraction(f float64) uint32 {
	switch {
	case f >= 1:
		return 256
	case f > 0:
		return uint32(f*256 + 0.5)
	}
	return 0
}

// paintMask lays a colour over a run of pixels, each as far as its byte of the mask says.
func paintMask(pixels []texture.Color, mask []uint8, color texture.Color) {
	for i, cover := range mask[:len(pixels)] {
		if cover != 0 {
			pixels[i] = Over(Scale(color, uint32(cover)+1), pixels[i])
		}
	}
}
