package widget

import (
	"image"
	"math"
	"strings"
	"time"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// A Button describes something to click. Its label is also its id.
type Button struct {
	Label string
	Icon  Icon
	// Tip and Keys are shown when it is pointed at.
	Tip, Keys string
	// Bare shows the icon alone, with the label as its tip, and no ground until it is pointed at.
	Bare bool
	// On shows it as chosen, and Primary as the usual thing to do.
	On, Primary, Disabled bool
}

// Button reports whether a button was clicked.
func (c *Context) Button(r image.Rectangle, b Button) bool {
	t := c.Touch(b.Label, r)
	if b.Bare && b.Tip == "" {
		b.Tip = b.Label
	}
	c.Tip(t, b.Tip, b.Keys)

	ground, ink := b.colors(t)
	c.Box(r, ground)
	switch {
	case b.Bare:
		c.Icon(r, b.Icon, ink)
	case b.Icon != nil:
		inside := Centered(r, image.Pt(min(c.ButtonWidth(b)-c.Px(22), r.Dx()), r.Dy()))
		c.Icon(CutLeft(&inside, c.Px(iconSize)), b.Icon, ink)
		c.TextIn(inside, ui.AlignRight, c.Body(), ink, b.Label)
	default:
		c.TextIn(c.Pad(r, Gap, 0), ui.AlignCenter, c.Body(), ink, b.Label)
	}
	return t.Clicked && !b.Disabled
}

func (b Button) colors(t Touch) (ground, ink texture.Color) {
	ground, ink = pick(b.Bare, 0, Raised), Ink
	switch {
	case b.Disabled:
		return ground, Faint
	case b.On:
		return Selected, texture.White
	case b.Primary:
		return Primary.Mix(Accent, pick(t.Hovered && !t.Held, 0.3, 0)), texture.White
	case t.Hovered:
		return pick(t.Held, Raised, Hover), ink
	}
	return ground, pick(b.Bare, Ink.Mix(Muted, 0.4), ink)
}

// ButtonWidth returns the width that suits a button.
func (c *Context) ButtonWidth(b Button) int {
	if b.Bare {
		return c.Px(30)
	}
	return c.TextWidth(c.Body(), b.Label) + c.Px(pick(b.Icon != nil, 44.0, 24))
}

// Checkbox shows a switch with a label beside it, and reports whether it was changed.
func (c *Context) Checkbox(id string, r image.Rectangle, label string, on *bool) bool {
	t := c.Touch(id, r)
	if t.Clicked {
		*on = !*on
	}
	wraps, column := r.Dy() > c.Px(RowHeight), CutLeft(&r, c.Px(iconSize))
	box := Centered(CutTop(&column, c.Px(RowHeight)), image.Pt(c.Px(iconSize), c.Px(iconSize)))
	if *on {
		c.Box(box, Primary)
		c.Icon(box, IconCheck, texture.White)
	} else {
		c.Box(box, Well)
		c.Border(box, pick(t.Hovered, Muted, Faint))
	}
	if CutLeft(&r, c.Px(7)); wraps {
		CutTop(&r, (c.Px(RowHeight)-c.Body().Height())/2)
		c.Paragraph(r, ui.AlignLeft, c.Body(), Ink, label)
	} else {
		c.Label(r, Ink, label)
	}
	return t.Clicked
}

// CheckboxHeight returns the height in which a checkbox of some width shows all of its label.
func (c *Context) CheckboxHeight(label string, width int) int {
	return c.ParagraphHeight(c.Body(), label, width-c.Px(iconSize)-c.Px(7)) - c.ParagraphHeight(c.Body(), "x", width) + c.Px(RowHeight)
}

// Choice shows a few labels side by side, one of them chosen, and reports whether another was clicked.
// Each has the id "ID/LABEL".
func (c *Context) Choice(id string, r image.Rectangle, labels []string, chosen *int) bool {
	before := *chosen
	c.Box(r, Well)
	c.labelRow(id, r.Inset(c.Px(2)), labels, chosen, func(part image.Rectangle) { c.Box(part, Hover) })
	return *chosen != before
}

// Tabs is like [Context.Choice], for the pages of a panel. A click on the chosen tab counts too.
func (c *Context) Tabs(id string, r image.Rectangle, labels []string, chosen *int) (clicked bool) {
	line := r
	c.Fill(CutBottom(&line, c.Hairline()), Outline)
	return c.labelRow(id, c.Pad(r, Gap, 0), labels, chosen, func(part image.Rectangle) {
		c.Fill(c.Pad(CutBottom(&part, c.Px(2)), 2, 0), Accent)
	})
}

// labelRow shares a row among labels, so that each has the same room to spare, and marks the chosen one.
func (c *Context) labelRow(id string, r image.Rectangle, labels []string, chosen *int, mark func(image.Rectangle)) (clicked bool) {
	font, all := c.Body(), strings.Join(labels, "")
	if c.TextWidth(font, all)+len(labels)*c.Px(8) > r.Dx() {
		font = c.Small()
	}
	spare := r.Dx() - c.TextWidth(font, all)
	for i, label := range labels {
		share := spare / (len(labels) - i)
		spare -= share
		part := CutLeft(&r, c.TextWidth(font, label)+share)
		t := c.Touch(id+"/"+label, part)
		if t.Clicked {
			*chosen, clicked = i, true
		}
		if i == *chosen {
			mark(part)
		}
		c.TextIn(part, ui.AlignCenter, font, pick(i == *chosen || t.Hovered, Ink, Muted), label)
	}
	return clicked
}

// ListRow paints the ground of a row of a list, for the caller to write on.
func (c *Context) ListRow(id string, r image.Rectangle, chosen bool) Touch {
	t := c.Touch(id, r)
	if chosen || t.Hovered {
		c.Box(r, pick(chosen, Selected, Raised))
	}
	return t
}

// Progress shows a bar that is some fraction full or, if that is negative, a piece that moves to and fro.
func (c *Context) Progress(r image.Rectangle, fraction float64) {
	c.Box(r, Well)
	if fraction < 0 {
		CutLeft(&r, int(float64(r.Dx())*0.375*(1-math.Cos(3*c.Input.Time.Seconds()))))
		c.Box(CutLeft(&r, c.Px(100)), Primary)
		c.WakeIn(time.Second / 30)
		return
	}
	c.Box(CutLeft(&r, int(float64(r.Dx())*fraction)), Primary)
}
