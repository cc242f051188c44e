package widget

import (
	"image"
	"math"
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// hsv is a colour as the picker holds it, each part from 0 to 1. It remembers the hue of a colour dragged to grey.
type hsv struct{ hue, saturation, value float64 }

func (h hsv) color() texture.Color {
	channel := func(n float64) uint8 {
		k := math.Mod(n+h.hue*6, 6)
		return uint8(math.Round(255 * h.value * (1 - h.saturation*max(min(k, 4-k, 1), 0))))
	}
	return texture.RGB(channel(5), channel(3), channel(1))
}

func hsvOf(color texture.Color) hsv {
	r8, g8, b8, _ := color.Channels()
	r, g, b := float64(r8), float64(g8), float64(b8)
	high := max(r, g, b)
	spread := high - min(r, g, b)
	if spread == 0 {
		return hsv{value: high / 255}
	}
	sixths := (r-g)/spread + 4
	switch high {
	case r:
		sixths = math.Mod((g-b)/spread+6, 6)
	case g:
		sixths = (b-r)/spread + 2
	}
	return hsv{sixths / 6, spread / high, high / 255}
}

// ColorField shows a colour, and a picker when it is clicked. It reports whether the colour changed.
func (c *Context) ColorField(id string, r image.Rectangle, color *texture.Color) (changed bool) {
	inside := c.Opener(id, r)
	chip := c.Pad(CutLeft(&inside, c.Px(16)), 0, 4)
	c.Box(chip, *color)
	c.Border(chip, Faint)
	CutLeft(&inside, c.Px(6))
	c.Label(inside, Ink, color.String())
	c.Popup(id, r, image.Pt(c.Px(240), c.Px(236)), func(card image.Rectangle) {
		changed = c.ColorPicker(id, c.Pad(card, Margin, Margin), color)
	})
	return changed
}

// ColorPicker fills a rectangle with a square of shades, a strip of hues and a field for the colour's code, which have
// the ids "ID/shade", "ID/hue" and "ID/code". It reports whether the colour changed.
func (c *Context) ColorPicker(id string, r image.Rectangle, color *texture.Color) bool {
	before := *color
	if c.hsv.color() != *color {
		c.hsv = hsvOf(*color)
	}
	bottom := CutBottom(&r, c.Px(RowHeight))
	CutBottom(&r, c.Px(8))
	hues := CutBottom(&r, c.Px(14))
	CutBottom(&r, c.Px(8))

	if c.Touch(id+"/shade", r).Held && !c.drawing {
		c.hsv.saturation, c.hsv.value = along(c.Pointer.X, r.Min.X, r.Max.X), 1-along(c.Pointer.Y, r.Min.Y, r.Max.Y)
		*color = c.hsv.color()
	}
	if c.Touch(id+"/hue", hues).Held && !c.drawing {
		c.hsv.hue = along(c.Pointer.X, hues.Min.X, hues.Max.X)
		*color = c.hsv.color()
	}
	if c.drawing {
		c.drawPicker(r, hues)
	}

	c.Box(Column(bottom, 0, 2, c.Px(8)), *color)
	c.Border(Column(bottom, 0, 2, c.Px(8)), Faint)
	if code := color.String(); c.TextField(id+"/code", Column(bottom, 1, 2, c.Px(8)), &code, "#rrggbb") {
		if typed, err := texture.ParseColor("#" + strings.Trim(code, "# ")); err == nil {
			*color = typed
		}
	}
	return *color != before
}

func (c *Context) drawPicker(shades, hues image.Rectangle) {
	for x := shades.Min.X; x < shades.Max.X; x++ {
		t := along(x, shades.Min.X, shades.Max.X)
		c.Gradient(image.Rect(x, shades.Min.Y, x+1, shades.Max.Y), hsv{c.hsv.hue, t, 1}.color(), texture.Black)
		c.Fill(image.Rect(x, hues.Min.Y, x+1, hues.Max.Y), hsv{t, 1, 1}.color())
	}
	marker := func(r image.Rectangle, x, y float64) {
		at := ui.PointOf(r.Min).Add(ui.Pt(x*float64(r.Dx()), y*float64(r.Dy())))
		c.Ring(at, 7*c.Input.Scale, 4*c.Input.Scale, ui.Fade(texture.Black, 0.6))
		c.Ring(at, 6*c.Input.Scale, 2*c.Input.Scale, texture.White)
	}
	marker(shades, c.hsv.saturation, 1-c.hsv.value)
	marker(hues, c.hsv.hue, 0.5)
}

// along returns how far a pixel is through a run of them, from 0 to 1.
func along(at, from, to int) float64 {
	return min(max(float64(at-from)/float64(max(to-from-1, 1)), 0), 1)
}
