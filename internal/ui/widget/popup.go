package widget

import (
	"image"
	"time"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// popup is the one card that is open above the window, and has all its input.
type popup struct {
	id    string
	built bool
	// draw is put off until everything under the popup has been drawn.
	draw func()
	// item is the row of a menu that Enter would choose, or -1.
	item int
}

// OpenPopup opens the popup with an id, in place of any other.
func (c *Context) OpenPopup(id string) {
	c.popup = popup{id: id, item: -1}
	c.Blur()
}

// ClosePopup closes whichever popup is open.
func (c *Context) ClosePopup() { c.popup = popup{} }

// PopupID returns the id of the popup that is open, if one is.
func (c *Context) PopupID() string { return c.popup.id }

// HasPopup reports whether a popup or a menu is open.
func (c *Context) HasPopup() bool { return c.popup.id != "" }

// Popup builds a card of some size beside the widget that it belongs to, if it is open. Escape or a click outside
// closes it.
func (c *Context) Popup(id string, owner image.Rectangle, size image.Point, build func(image.Rectangle)) {
	if c.popup.id != id {
		return
	}
	c.popup.built = true
	r := c.beside(owner, size)
	run := func() {
		canvas, reach, inert := c.Canvas, c.reach, c.inert
		c.reach, c.inert = r, false
		c.card(r)
		c.Within(r, func() { build(r) })
		if e := c.event; e.Kind == ui.Press && (e.Key == ui.KeyEscape || e.Key.IsMouse() && !e.Pos.In(r)) {
			c.ClosePopup()
			c.Take()
		}
		c.Canvas, c.reach, c.inert = canvas, reach, inert
	}
	if c.drawing {
		c.popup.draw = run
	} else {
		run()
	}
}

// beside places a card below a rectangle, or above it if there is no room, and inside the window.
func (c *Context) beside(owner image.Rectangle, size image.Point) image.Rectangle {
	window, gap := c.Window().Inset(c.Px(Gap)), c.Px(2)
	size = image.Pt(min(size.X, window.Dx()), min(size.Y, window.Dy()))
	at := image.Pt(owner.Min.X, owner.Max.Y+gap)
	if above := owner.Min.Y - gap - size.Y; at.Y+size.Y > window.Max.Y && above >= window.Min.Y {
		at.Y = above
	}
	at = image.Pt(max(min(at.X, window.Max.X-size.X), window.Min.X), min(at.Y, window.Max.Y-size.Y))
	return image.Rectangle{Min: at, Max: at.Add(size)}
}

// Dialog dims the window and builds a card of some size in its middle, passing on the space below its title.
// Build the rest of the window with [Context.Behind].
func (c *Context) Dialog(title string, size image.Point, build func(image.Rectangle)) {
	c.Fill(c.Window(), ui.Fade(texture.Black, 0.5))
	room := c.Window().Inset(c.Px(Margin))
	size = size.Add(image.Pt(c.Px(40), c.Px(68)))
	r := Centered(room, image.Pt(min(size.X, room.Dx()), min(size.Y, room.Dy())))
	c.card(r)
	c.Within(r, func() {
		body := c.Pad(r, 20, 16)
		c.TextIn(CutTop(&body, c.Px(24)), ui.AlignLeft, ui.Bold(15*c.Input.Scale), Ink, title)
		CutTop(&body, c.Px(12))
		build(body)
	})
}

// DialogButtonsHeight is the points that [Context.DialogButtons] takes.
const DialogButtonsHeight = 42

// DialogButtons cuts a row of buttons off the bottom of a dialog, and returns the label of the one that was clicked.
// Enter clicks the primary one.
func (c *Context) DialogButtons(body *image.Rectangle, buttons ...Button) (clicked string) {
	strip := CutBottom(body, c.Px(DialogButtonsHeight))
	row := CutBottom(&strip, c.Px(28))
	for i := range buttons {
		b := buttons[len(buttons)-1-i]
		if c.Button(CutRight(&row, max(c.ButtonWidth(b), c.Px(80))), b) ||
			b.Primary && !b.Disabled && c.TakeKey(ui.KeyEnter, ui.KeyNumEnter) {
			clicked = b.Label
		}
		CutRight(&row, c.Px(8))
	}
	return clicked
}

// tip is the explanation of the widget under the pointer.
type tip struct {
	text, keys string
	// shown is the text that the pointer has rested on, and since is when it came there.
	shown     string
	since     time.Duration
	at        image.Point
	dismissed bool
}

// Tip explains a widget, and names its shortcut, once the pointer has rested on it.
func (c *Context) Tip(t Touch, text, keys string) {
	if t.Hovered && !t.Held {
		c.tip.text, c.tip.keys = text, keys
	}
}

func (c *Context) drawOverlays() {
	if c.popup.draw != nil {
		c.popup.draw()
	}
	const delay = 450 * time.Millisecond
	t := &c.tip
	if t.text != t.shown {
		t.shown, t.since, t.dismissed = t.text, c.Input.Time, false
	}
	if t.text == "" || t.dismissed {
		return
	}
	if wait := t.since + delay - c.Input.Time; wait > 0 {
		t.at = c.Pointer
		c.WakeIn(wait)
		return
	}
	font := c.Body()
	width := min(c.TextWidth(font, t.text), c.Px(300))
	keys := pick(t.keys == "", 0, c.TextWidth(font, t.keys)+c.Px(12))
	size := image.Pt(width+keys+2*c.Px(9), c.ParagraphHeight(font, t.text, width)+2*c.Px(5))
	r := c.beside(image.Rectangle{Min: t.at, Max: t.at}.Inset(-c.Px(16)), size)
	c.card(r)
	inside := c.Pad(r, 9, 5)
	c.Paragraph(CutRight(&inside, keys), ui.AlignRight, font, Muted, t.keys)
	c.Paragraph(inside, ui.AlignLeft, font, Ink, t.text)
}
