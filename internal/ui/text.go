package ui

import (
	"image"
	"strings"

	"golang.org/x/image/math/fixed"

	"github.com/gridcast/gridcast/engine/texture"
)

// An Align says where text goes across a box.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCenter
	AlignRight
)

const ellipsis = "…"

// Text draws one line, [Font.Height] tall, from its top left corner, and returns the x at which it ends.
func (c Canvas) Text(at image.Point, f Font, color texture.Color, text string) int {
	return c.write(image.Pt(at.X, at.Y+f.baseline(f.Height())), f, color, text)
}

// TextIn draws one line half way down a box. Text too wide for the box is cut short with an ellipsis.
func (c Canvas) TextIn(box image.Rectangle, align Align, f Font, color texture.Color, text string) {
	pen := image.Pt(box.Min.X, box.Min.Y+f.baseline(box.Dy()))
	if spare := box.Dx() - c.TextWidth(f, text); spare >= 0 {
		pen.X += spare * int(align) / 2
		c.write(pen, f, color, text)
		return
	}
	c = c.Clip(image.Rect(box.Min.X, c.clip.Min.Y, box.Max.X, c.clip.Max.Y))
	pen.X = c.write(pen, f, color, text[:c.TextFit(f, text, box.Dx()-c.TextWidth(f, ellipsis))])
	c.write(pen, f, color, ellipsis)
}

// Paragraph draws text wrapped to the width of a box, from its top, and returns the y at which it ends.
func (c Canvas) Paragraph(box image.Rectangle, align Align, f Font, color texture.Color, text string) int {
	y := box.Min.Y
	for line := ""; text != ""; y += f.Height() {
		line, text = c.wrapLine(f, text, box.Dx())
		c.TextIn(image.Rect(box.Min.X, y, box.Max.X, y+f.Height()), align, f, color, line)
	}
	return y
}

// ParagraphHeight returns the height of text wrapped to a width.
func (c Canvas) ParagraphHeight(f Font, text string, width int) (height int) {
	for ; text != ""; height += f.Height() {
		_, text = c.wrapLine(f, text, width)
	}
	return height
}

// wrapLine splits off the first line of text wrapped to a width. It breaks at a newline, else at the last space that
// fits, else within the word. The rest is always shorter than text, unless that is empty.
func (c Canvas) wrapLine(f Font, text string, width int) (line, rest string) {
	end := c.TextFit(f, text, width)
	reach := text[:min(end+1, len(text))]
	if newline := strings.IndexByte(reach, '\n'); newline >= 0 {
		return text[:newline], text[newline+1:]
	}
	if end == len(text) {
		return text, ""
	}
	if space := strings.LastIndexByte(reach, ' '); space > 0 {
		return text[:space], strings.TrimLeft(text[space:], " ")
	}
	for i := range text {
		if i >= max(end, 1) {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// TextWidth returns the width of one line.
func (c Canvas) TextWidth(f Font, text string) int {
	face, width := c.fonts.face(f), 0
	for _, r := range text {
		width += int(face.glyph(r).advance)
	}
	return (width + 63) / 64
}

// TextFit returns the length in bytes of the longest start of text that fits in a width.
func (c Canvas) TextFit(f Font, text string, width int) int {
	face, used := c.fonts.face(f), 0
	for i, r := range text {
		if used += int(face.glyph(r).advance); used > width*64 {
			return i
		}
	}
	return len(text)
}

// ElideStart returns text, or if it is too wide its end after an ellipsis, as suits a path.
func (c Canvas) ElideStart(f Font, text string, width int) string {
	excess := c.TextWidth(f, text) - width
	if excess <= 0 {
		return text
	}
	face, dropped := c.fonts.face(f), 0
	excess += c.TextWidth(f, ellipsis)
	for i, r := range text {
		if dropped >= excess*64 {
			return ellipsis + text[i:]
		}
		dropped += int(face.glyph(r).advance)
	}
	return ellipsis
}

// write draws text from a point on its baseline, and returns the x at which it ends.
func (c Canvas) write(pen image.Point, f Font, color texture.Color, text string) int {
	face, x := c.fonts.face(f), fixed.I(pen.X)
	for _, r := range text {
		g := face.glyph(r)
		if pen.X = x.Floor(); pen.X < c.clip.Max.X {
			c.stamp(face.mask(r, g, int(x&63)*phases/64), pen, color)
		}
		x += g.advance
	}
	return x.Ceil()
}

func (c Canvas) stamp(mask *image.Alpha, at image.Point, color texture.Color) {
	r := mask.Rect.Add(at).Intersect(c.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		paintMask(c.span(y, r.Min.X, r.Max.X), mask.Pix[mask.PixOffset(r.Min.X-at.X, y-at.Y):], color)
	}
}
