package game

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// The game's colours.
const (
	night   texture.Color = 0xff0c0d12
	paper   texture.Color = 0xfff4efe4
	muted   texture.Color = 0xffa9a8b3
	amber   texture.Color = 0xffffc04d
	ember   texture.Color = 0xffe8632b
	danger  texture.Color = 0xffff5d52
	healthy texture.Color = 0xff6fdc8c
)

// A pen draws the HUD and the menus. Its lengths are in dots: pixels of a 1280x800 window, which grow with the window
// and shrink less than it does.
type pen struct {
	ui.Canvas
	area image.Rectangle
	dot  float64
}

// newPen returns a pen for an area of a window that has so many pixels to a point.
func newPen(c ui.Canvas, area image.Rectangle, scale float64) pen {
	dot := min(float64(max(area.Dx(), area.Dy()))/1280, float64(min(area.Dx(), area.Dy()))/800) / scale
	if dot < 1 {
		dot = math.Pow(dot, 0.6)
	}
	return pen{c, area, dot * scale}
}

func (p pen) px(dots float64) int { return max(int(dots*p.dot+0.5), 1) }

func (p pen) regular(dots float64) ui.Font { return ui.Regular(dots * p.dot) }

func (p pen) bold(dots float64) ui.Font { return ui.Bold(dots * p.dot) }

// box returns a rectangle of some size in pixels.
func box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// centered returns a rectangle of some size in pixels, in the middle of the area's width.
func (p pen) centered(y, width, height int) image.Rectangle {
	return box(p.area.Min.X+(p.area.Dx()-width)/2, y, width, height)
}

// panel paints the dark glass that text stands on.
func (p pen) panel(r image.Rectangle, opacity float64) {
	p.FillRound(r, p.px(10), ui.Fade(night, opacity))
}

// shadowed draws text that can be read straight on the world.
func (p pen) shadowed(r image.Rectangle, f ui.Font, color texture.Color, text string) {
	drop := max(int(f.Size()/16), 1)
	p.TextIn(r.Add(image.Pt(drop, drop)), ui.AlignLeft, f, ui.Scale(texture.Black, uint32(color>>24)*3/4), text)
	p.TextIn(r, ui.AlignLeft, f, color, text)
}

func (p pen) meter(r image.Rectangle, fraction float64, color texture.Color) {
	p.FillRound(r, r.Dy()/2, ui.Fade(paper, 0.16))
	r.Max.X = r.Min.X + int(float64(r.Dx())*min(max(fraction, 0), 1))
	p.FillRound(r, r.Dy()/2, color)
}

// A hint is a key, if there is one, and what it does.
type hint struct{ key, text string }

// hints draws a row of hints on a panel, in the middle of the area's width.
func (p pen) hints(y int, size, opacity float64, color texture.Color, hints ...hint) {
	gap := p.px(size * 0.45)
	width := gap
	for i, h := range hints {
		more := p.hintWidth(h, size) + 3*gap
		if i > 0 && width+more > p.area.Dx() {
			hints = hints[:i]
			break
		}
		width += more
	}
	r := p.centered(y, width, p.px(size*2.3))
	p.panel(r, 0.8*opacity)
	r.Min.X += 2 * gap
	for _, h := range hints {
		p.hint(r, h, size, opacity, color)
		r.Min.X += p.hintWidth(h, size) + 3*gap
	}
}

// hintColumn draws hints one under another on a panel, up from its bottom left corner.
func (p pen) hintColumn(corner image.Point, size, opacity float64, hints ...hint) {
	gap, height, keys, texts := p.px(size*0.45), p.px(size*2), 0, 0
	for _, h := range hints {
		keys, texts = max(keys, p.keyWidth(h.key, size)), max(texts, p.TextWidth(p.regular(size), h.text))
	}
	width := keys + texts
	r := box(corner.X, corner.Y-len(hints)*height-2*gap, width+4*gap, len(hints)*height+2*gap)
	p.panel(r, 0.72*opacity)
	for i, h := range hints {
		p.hint(box(r.Min.X+2*gap+keys-p.keyWidth(h.key, size), r.Min.Y+gap+i*height, width, height), h, size, opacity, paper)
	}
}

// keyWidth returns the width of a key's cap, and of the gap after it.
func (p pen) keyWidth(key string, size float64) int {
	if key == "" {
		return 0
	}
	return max(p.TextWidth(p.bold(size*0.85), key)+p.px(size*0.9), p.px(size*1.4)) + p.px(size*0.45)
}

func (p pen) hintWidth(h hint, size float64) int {
	return p.keyWidth(h.key, size) + p.TextWidth(p.regular(size), h.text)
}

// hint draws one half way down a box, from its left.
func (p pen) hint(r image.Rectangle, h hint, size, opacity float64, color texture.Color) {
	if height := p.px(size * 1.4); h.key != "" {
		key := box(r.Min.X, r.Min.Y+(r.Dy()-height)/2, p.keyWidth(h.key, size)-p.px(size*0.45), height)
		p.FillRound(key, p.px(5), ui.Fade(paper, 0.92*opacity))
		p.TextIn(key, ui.AlignCenter, p.bold(size*0.85), ui.Fade(night, opacity), h.key)
	}
	r.Min.X += p.keyWidth(h.key, size)
	p.TextIn(r, ui.AlignLeft, p.regular(size), ui.Fade(color, opacity), h.text)
}

// fading returns the opacity of something that is so old, and fades out in the last half second of its life.
func fading(age, life float64) float64 { return min(max(2*(life-age), 0), 1) }
