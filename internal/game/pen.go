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

func newPen(c ui.Canvas, area image.Rectangle) pen {
	dot := min(float64(area.Dx())/1280, float64(area.Dy())/800)
	if dot < 1 {
		dot = math.Pow(dot, 0.6)
	}
	return pen{c, area, dot}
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
	font, keyFont := p.regular(size), p.bold(size*0.85)
	gap, height := p.px(size*0.45), p.px(size*2.3)
	keyWidth := func(key string) int { return max(p.TextWidth(keyFont, key)+2*gap, height-2*gap) }
	width := gap
	for i, h := range hints {
		more := p.TextWidth(font, h.text) + 3*gap
		if h.key != "" {
			more += keyWidth(h.key) + gap
		}
		if i > 0 && width+more > p.area.Dx() {
			hints = hints[:i]
			break
		}
		width += more
	}
	r := p.centered(y, width, height)
	p.panel(r, 0.8*opacity)
	x := r.Min.X + 2*gap
	for _, h := range hints {
		if h.key != "" {
			key := box(x, y+gap, keyWidth(h.key), height-2*gap)
			p.FillRound(key, p.px(5), ui.Fade(paper, 0.92*opacity))
			p.TextIn(key, ui.AlignCenter, keyFont, ui.Fade(night, opacity), h.key)
			x = key.Max.X + gap
		}
		text := box(x, y, p.TextWidth(font, h.text), height)
		p.TextIn(text, ui.AlignLeft, font, ui.Fade(color, opacity), h.text)
		x = text.Max.X + 3*gap
	}
}

// fading returns the opacity of something that is so old, and fades out in the last half second of its life.
func fading(age, life float64) float64 { return min(max(2*(life-age), 0), 1) }
