// Package pen has the look of the game's screens: colours, panels, hints, block letters and pictures, at a size that
// follows the window's.
package pen

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// The game's colours.
const (
	Night   texture.Color = 0xff0c0d12
	Paper   texture.Color = 0xfff4efe4
	Muted   texture.Color = 0xffa9a8b3
	Amber   texture.Color = 0xffffc04d
	Ember   texture.Color = 0xffe8632b
	Danger  texture.Color = 0xffff5d52
	Healthy texture.Color = 0xff6fdc8c
)

// A Pen draws the HUD and the menus. Its lengths are in dots: pixels of a 1280x800 window, which grow with the window
// and shrink less than it does.
type Pen struct {
	ui.Canvas
	// Area is the part of the window to keep to, and Dot the pixels to a dot.
	Area image.Rectangle
	Dot  float64
}

// New returns a pen for an area of a window that has so many pixels to a point.
func New(c ui.Canvas, area image.Rectangle, scale float64) Pen {
	dot := min(float64(max(area.Dx(), area.Dy()))/1280, float64(min(area.Dx(), area.Dy()))/800) / scale
	if dot < 1 {
		dot = math.Pow(dot, 0.6)
	}
	return Pen{c, area, dot * scale}
}

// Px converts dots to pixels, of which it returns at least one.
func (p Pen) Px(dots float64) int { return max(int(dots*p.Dot+0.5), 1) }

// Regular returns the text font, at a size in dots.
func (p Pen) Regular(dots float64) ui.Font { return ui.Regular(dots * p.Dot) }

// Bold is Regular for headings.
func (p Pen) Bold(dots float64) ui.Font { return ui.Bold(dots * p.Dot) }

// Box returns a rectangle of some size in pixels.
func Box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// Centered returns a rectangle of some size in pixels, in the middle of the area's width.
func (p Pen) Centered(y, width, height int) image.Rectangle {
	return Box(p.Area.Min.X+(p.Area.Dx()-width)/2, y, width, height)
}

// Panel paints the dark glass that text stands on.
func (p Pen) Panel(r image.Rectangle, opacity float64) {
	p.FillRound(r, p.Px(10), ui.Fade(Night, opacity))
}

// Shadowed draws text that can be read straight on the world.
func (p Pen) Shadowed(r image.Rectangle, f ui.Font, color texture.Color, text string) {
	drop := max(int(f.Size()/16), 1)
	p.TextIn(r.Add(image.Pt(drop, drop)), ui.AlignLeft, f, ui.Scale(texture.Black, uint32(color>>24)*3/4), text)
	p.TextIn(r, ui.AlignLeft, f, color, text)
}

// Meter draws a bar that is filled to a fraction.
func (p Pen) Meter(r image.Rectangle, fraction float64, color texture.Color) {
	p.FillRound(r, r.Dy()/2, ui.Fade(Paper, 0.16))
	r.Max.X = r.Min.X + int(float64(r.Dx())*min(max(fraction, 0), 1))
	p.FillRound(r, r.Dy()/2, color)
}

// A Hint is a key, if there is one, and what it does.
type Hint struct{ Key, Text string }

// Hints draws a row of hints on a panel, in the middle of the area's width.
func (p Pen) Hints(y int, size, opacity float64, color texture.Color, hints ...Hint) {
	gap := p.Px(size * 0.45)
	width := gap
	for i, h := range hints {
		more := p.hintWidth(h, size) + 3*gap
		if i > 0 && width+more > p.Area.Dx() {
			hints = hints[:i]
			break
		}
		width += more
	}
	r := p.Centered(y, width, p.Px(size*2.3))
	p.Panel(r, 0.8*opacity)
	r.Min.X += 2 * gap
	for _, h := range hints {
		p.hint(r, h, size, opacity, color)
		r.Min.X += p.hintWidth(h, size) + 3*gap
	}
}

// HintColumn draws hints one under another on a panel, up from its bottom left corner.
func (p Pen) HintColumn(corner image.Point, size, opacity float64, hints ...Hint) {
	if len(hints) == 0 {
		return
	}
	gap, height, keys, texts := p.Px(size*0.45), p.Px(size*2), 0, 0
	for _, h := range hints {
		keys, texts = max(keys, p.keyWidth(h.Key, size)), max(texts, p.TextWidth(p.Regular(size), h.Text))
	}
	width := keys + texts
	r := Box(corner.X, corner.Y-len(hints)*height-2*gap, width+4*gap, len(hints)*height+2*gap)
	p.Panel(r, 0.72*opacity)
	for i, h := range hints {
		p.hint(Box(r.Min.X+2*gap+keys-p.keyWidth(h.Key, size), r.Min.Y+gap+i*height, width, height), h, size, opacity, Paper)
	}
}

// keyWidth returns the width of a key's cap, and of the gap after it.
func (p Pen) keyWidth(key string, size float64) int {
	if key == "" {
		return 0
	}
	return max(p.TextWidth(p.Bold(size*0.85), key)+p.Px(size*0.9), p.Px(size*1.4)) + p.Px(size*0.45)
}

func (p Pen) hintWidth(h Hint, size float64) int {
	return p.keyWidth(h.Key, size) + p.TextWidth(p.Regular(size), h.Text)
}

// hint draws one half way down a box, from its left.
func (p Pen) hint(r image.Rectangle, h Hint, size, opacity float64, color texture.Color) {
	if height := p.Px(size * 1.4); h.Key != "" {
		key := Box(r.Min.X, r.Min.Y+(r.Dy()-height)/2, p.keyWidth(h.Key, size)-p.Px(size*0.45), height)
		p.FillRound(key, p.Px(5), ui.Fade(Paper, 0.92*opacity))
		p.TextIn(key, ui.AlignCenter, p.Bold(size*0.85), ui.Fade(Night, opacity), h.Key)
	}
	r.Min.X += p.keyWidth(h.Key, size)
	p.TextIn(r, ui.AlignLeft, p.Regular(size), ui.Fade(color, opacity), h.Text)
}

// Fading returns the opacity of something that is so old, and fades out in the last half second of its life.
func Fading(age, life float64) float64 { return min(max(2*(life-age), 0), 1) }

// Dim darkens all of a canvas.
func Dim(c ui.Canvas, opacity float64) { c.Fill(c.Bounds(), ui.Fade(Night, opacity)) }

// Margin is the gap, in dots, that everything keeps from the edge of the area.
const Margin = 20
