package widget

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridcast/gridcast/internal/ui"
)

// Typing reports whether a text field has the keyboard.
func (c *Context) Typing() bool { return c.editor.id != "" }

// Focused returns the id of the text field that has the keyboard, if one has.
func (c *Context) Focused() string { return c.editor.id }

// Focus gives a text field the keyboard, with all its text selected.
func (c *Context) Focus(id string) { c.editor = lineEditor{id: id} }

// Blur takes the keyboard from whichever field has it.
func (c *Context) Blur() { c.editor = lineEditor{} }

func (c *Context) focusNext(backward bool) {
	i, n := slices.Index(c.fields, c.editor.id), len(c.fields)
	if n > 0 {
		c.Focus(c.fields[(i+pick(backward, n-1, 1))%n])
	}
}

// TextField edits a line of text, and reports whether it changed. It changes with each keystroke; Escape takes the
// changes back. Enter and Escape end the typing, and are left for a dialog to take as well.
func (c *Context) TextField(id string, r image.Rectangle, text *string, placeholder string) bool {
	c.well(id, r)
	return c.line(id, r, c.Pad(r, 7, 0), text, placeholder)
}

// SearchField is a text field with a magnifying glass, and a button that empties it.
func (c *Context) SearchField(id string, r image.Rectangle, text *string, placeholder string) (changed bool) {
	c.well(id, r)
	if *text != "" && c.Button(CutRight(&r, r.Dy()).Inset(c.Px(2)), Button{Label: "Clear " + id, Tip: "Clear", Icon: IconCross, Bare: true}) {
		*text, changed = "", true
	}
	inside := c.Pad(r, 5, 0)
	c.Icon(CutLeft(&inside, c.Px(iconSize)), IconSearch, Faint)
	CutLeft(&inside, c.Px(Gap))
	return c.line(id, r, inside, text, placeholder) || changed
}

func (c *Context) well(id string, r image.Rectangle) {
	c.Box(r, Well)
	c.Border(r, pick(c.editor.id == id, Accent, Outline))
}

// line is a text field without its ground: r is what can be clicked, and inside is where the text goes.
func (c *Context) line(id string, r, inside image.Rectangle, text *string, placeholder string) bool {
	t := c.Touch(id, r)
	c.Point(t, ui.CursorText)
	c.offerField(id)
	l := &c.editor
	if t.Pressed && l.id != id {
		c.Focus(id)
		t.Pressed = false // The first click selects it all, since a short value is mostly replaced.
	}
	if l.id != id {
		c.Label(inside, pick(*text == "", Faint, Ink), pick(*text == "", placeholder, *text))
		return false
	}
	if !l.loaded {
		l.load(*text)
	}
	under := func(p image.Point) int { return c.offsetAt(l.text, p.X-inside.Min.X+l.shift) }
	switch {
	case t.DoubleClicked:
		l.moveTo(under(c.Pointer), false)
		l.selectWord()
	case t.Pressed:
		l.moveTo(under(c.Pointer), c.Mods&ui.Shift != 0)
	case t.Moved:
		if c.grip.value == 0 { // The drag has just begun.
			l.anchor, c.grip.value = under(t.From), 1
		}
		l.moveTo(under(c.Pointer), true)
	}
	before := l.text
	done := c.typeInto(l)
	changed := l.text != before
	if changed {
		*text = l.text
	}
	c.drawLine(inside, placeholder)
	if done {
		c.Blur()
	}
	return changed
}

// offerField notes a field that Tab may go to. Those behind a dialog or a popup cannot have the keyboard.
func (c *Context) offerField(id string) {
	if !c.inert {
		c.fields = append(c.fields, id)
	}
}

// offsetAt returns the gap between characters that is nearest to so many pixels into the text.
func (c *Context) offsetAt(text string, x int) int {
	font := c.Body()
	left := c.TextFit(font, text, x)
	_, size := utf8.DecodeRuneInString(text[left:])
	return pick(2*x > c.TextWidth(font, text[:left])+c.TextWidth(font, text[:left+size]), left+size, left)
}

// typeInto applies the event to the field, and reports whether it ends the typing.
func (c *Context) typeInto(l *lineEditor) (done bool) {
	e := c.Event()
	letter := pick(e.Mods&^ui.Shift == ui.Ctrl, e.Letter, 0)
	switch {
	case e.Kind == ui.Type:
		l.insert(e.Text)
	case e.Kind != ui.Press:
		return false
	case e.Key == ui.KeyEscape:
		l.load(l.original)
		return true
	case e.Key == ui.KeyEnter || e.Key == ui.KeyNumEnter:
		return true
	case l.navigate(e):
	case letter == 'a':
		l.anchor, l.cursor = 0, len(l.text)
	case letter == 'c' || letter == 'x':
		c.Output.Copy = l.selected()
		if letter == 'x' {
			l.insert("")
		}
	case letter == 'v' || e.Key == ui.KeyInsert && e.Mods == ui.Shift:
		l.insert(c.Input.Clipboard())
	case e.Letter == 0 || letter != 0:
		return false // Tab, the function keys and shortcuts such as Ctrl+S belong to others.
	}
	c.Take()
	return false
}

func (c *Context) drawLine(inside image.Rectangle, placeholder string) {
	l, font := &c.editor, c.Body()
	text, from, to, cursor := l.shown(c.Input.Composing)
	width, caret := c.TextWidth(font, text), c.TextWidth(font, text[:cursor])
	l.shift = min(max(l.shift, caret-inside.Dx()), caret, max(width-inside.Dx(), 0))

	canvas, left, band := c.Clip(c.padOut(inside, 2)), inside.Min.X-l.shift, c.Pad(inside, 0, 4)
	between := func(from, to int) image.Rectangle { return image.Rect(left+from, band.Min.Y, left+to, band.Max.Y) }
	c.mark(canvas, between(c.TextWidth(font, text[:from]), c.TextWidth(font, text[:to])))
	if text == "" {
		c.Label(inside, Faint, placeholder)
	}
	canvas.TextIn(between(0, width), ui.AlignLeft, font, Ink, text)
	c.Output.TextCursor = between(caret, caret+c.Hairline())
	canvas.Fill(c.Output.TextCursor, Ink)
}

// mark shows a stretch of text as selected, or as being composed.
func (c *Context) mark(canvas ui.Canvas, r image.Rectangle) {
	if c.Input.Composing != "" {
		canvas.Fill(CutBottom(&r, c.Hairline()), Ink)
	} else {
		canvas.Fill(r, Primary)
	}
}

// A Range says which numbers a field takes.
type Range struct {
	Min, Max float64
	// Step is what an arrow key adds, and what dragging rounds to. Typing may be finer.
	Step float64
	// Unit is written after the number.
	Unit string
	// Unset, unless it is empty, is what 0 means. That is then allowed, whatever Min is.
	Unset string
}

// NumberField edits a number, and reports whether it changed. Dragging it sideways changes it, and a click lets it be
// typed. What is typed is held to the range, and ignored while it is not a number.
func (c *Context) NumberField(id string, r image.Rectangle, value *float64, span Range) bool {
	before := *value
	set := func(v float64) {
		*value = pick(span.Unset != "" && (v == 0 || v < 0 && span.Min > 0), 0, min(max(v, span.Min), span.Max))
	}
	c.well(id, r)
	inside, text := c.Pad(r, 7, 0), FormatNumber(*value)
	if c.editor.id == id {
		if up := c.TakeKey(ui.KeyUp); up || c.TakeKey(ui.KeyDown) {
			set(tidy(*value + pick(up, span.Step, -span.Step)))
			c.editor.text = FormatNumber(*value)
			c.editor.anchor, c.editor.cursor = 0, len(c.editor.text)
		}
		if c.line(id, r, inside, &text, "") {
			// Much of the world writes a decimal comma.
			typed, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
			if err == nil && !math.IsNaN(typed) || text == "" && span.Unset != "" {
				set(typed)
			}
		}
		return differs(before, *value)
	}

	const pointsPerStep = 6
	t := c.Touch(id, r)
	c.Point(t, ui.CursorResizeX)
	c.offerField(id)
	switch {
	case t.Pressed:
		c.grip.value = pick(math.IsNaN(*value), span.Min, *value)
	case t.Moved && !c.drawing:
		steps := float64(c.Pointer.X-t.From.X) / float64(c.Px(pointsPerStep))
		set(tidy(math.Round(c.grip.value/span.Step+steps) * span.Step))
	case t.Clicked:
		c.Focus(id)
	}
	ink := Ink
	if *value == 0 && span.Unset != "" {
		text, ink = span.Unset, Muted
	}
	if c.TextWidth(c.Body(), text)+c.TextWidth(c.Small(), span.Unit) < inside.Dx() {
		c.TextIn(inside, ui.AlignRight, c.Small(), Faint, span.Unit)
	}
	c.Label(inside, ink, text)
	return differs(before, *value)
}

// IntField is a [Context.NumberField] for whole numbers.
func (c *Context) IntField(id string, r image.Rectangle, value *int, span Range) bool {
	before, number := *value, float64(*value)
	if c.NumberField(id, r, &number, span) {
		*value = int(math.Round(number))
	}
	return *value != before
}

// FormatNumber writes a number without the noise of binary fractions.
func FormatNumber(v float64) string { return strconv.FormatFloat(tidy(v), 'f', -1, 64) }

func tidy(v float64) float64 { return math.Round(v*1e6)/1e6 + 0 } // Adding zero takes the sign off -0.

// differs is != for numbers from a file, which may be NaN.
func differs(a, b float64) bool { return math.Float64bits(a) != math.Float64bits(b) }
