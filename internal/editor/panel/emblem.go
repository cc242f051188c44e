package panel

import (
	"image"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// An emblem is drawn on a swatch's picture, or stands for what has none.
type emblem func(c *widget.Context, box image.Rectangle)

func gradient(colors [2]texture.Color, overhead bool) emblem {
	if !overhead {
		colors[0], colors[1] = colors[1], colors[0]
	}
	return func(c *widget.Context, box image.Rectangle) { c.Gradient(box, colors[0], colors[1]) }
}

func badge(text string, color texture.Color) emblem {
	return func(c *widget.Context, box image.Rectangle) {
		r := widget.Centered(box, image.Pt(min(c.TextWidth(c.Strong(), text)+c.Px(12), box.Dx()), c.Px(18)))
		c.Box(r, ui.Fade(widget.Backdrop, 0.85))
		c.TextIn(r, ui.AlignCenter, c.Strong(), color, text)
	}
}

// profile draws a floor or a ceiling at some height, beside one at the usual height, as seen from the side.
func profile(height float64, overhead bool) emblem {
	return func(c *widget.Context, box image.Rectangle) {
		for i, color := range []texture.Color{widget.Hover, widget.Accent.Mix(widget.Panel, 0.35)} {
			half := widget.Column(box, i, 2, 0)
			if overhead {
				c.Fill(widget.CutTop(&half, int(float64(box.Dy())*(0.9-0.2*[]float64{1, height}[i]))), color)
			} else {
				c.Fill(widget.CutBottom(&half, int(float64(box.Dy())*(0.42+0.34*[]float64{0, height}[i]))), color)
			}
		}
	}
}

func nothing(c *widget.Context, box image.Rectangle) { c.Icon(box, widget.IconCross, widget.Faint) }
