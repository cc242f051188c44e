package widget

import (
	"image"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// The surfaces, from the deepest to the highest.
const (
	Backdrop texture.Color = 0xff131519
	Well     texture.Color = 0xff181b20
	Panel    texture.Color = 0xff20232a
	Sheet    texture.Color = 0xff282c34
	Raised   texture.Color = 0xff323742
	Hover    texture.Color = 0xff3d4350
)

// The lines and the inks.
const (
	Seam    texture.Color = 0xff0f1114
	Outline texture.Color = 0xff383d48
	Ink     texture.Color = 0xffdde1e8
	Muted   texture.Color = 0xff969eac
	Faint   texture.Color = 0xff626a78
)

// The colours that mean something.
const (
	Accent   texture.Color = 0xff6aa6f8
	Selected texture.Color = 0xff2d4669
	Primary  texture.Color = 0xff3672c9
	Good     texture.Color = 0xff6fc48c
	Caution  texture.Color = 0xffe8b45a
	Danger   texture.Color = 0xfff07a72
)

// Lengths, in points.
const (
	// RowHeight is the height of a button or a field.
	RowHeight = 24
	// Margin is the space inside a panel's edge, and Gap that between two widgets.
	Margin = 10
	Gap    = 4

	corner = 4
)

// Body returns the font of most text.
func (c *Context) Body() ui.Font { return ui.Regular(13 * c.Input.Scale) }

// Small returns the font of captions and hints.
func (c *Context) Small() ui.Font { return ui.Regular(11.5 * c.Input.Scale) }

// Strong returns the font of headings.
func (c *Context) Strong() ui.Font { return ui.Bold(12.5 * c.Input.Scale) }

// Hairline returns the width of the thinnest line, in pixels.
func (c *Context) Hairline() int { return max(int(c.Input.Scale), 1) }

// Box paints a rectangle with the theme's round corners.
func (c *Context) Box(r image.Rectangle, color texture.Color) { c.FillRound(r, c.Px(corner), color) }

// Border outlines a rectangle with the theme's round corners.
func (c *Context) Border(r image.Rectangle, color texture.Color) {
	c.StrokeRound(r, c.Px(corner), c.Hairline(), color)
}

// Label draws a line of ordinary text at the left of a box.
func (c *Context) Label(r image.Rectangle, color texture.Color, text string) {
	c.TextIn(r, ui.AlignLeft, c.Body(), color, text)
}

// card paints the ground of something that floats above the window.
func (c *Context) card(r image.Rectangle) {
	for spread := 1.0; spread <= 7; spread += 2 {
		shadow := r.Inset(-c.Px(spread)).Add(image.Pt(0, c.Px(2)))
		c.StrokeRound(shadow, c.Px(6+spread), c.Px(spread+3), ui.Fade(texture.Black, 0.09))
	}
	c.FillRound(r, c.Px(6), Sheet)
	c.StrokeRound(r, c.Px(6), c.Hairline(), Hover)
}
