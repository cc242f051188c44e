package widget

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/gridcast/gridcast/internal/ui"
)

// A textRow is the bytes of a text that are on one row of an area.
type textRow struct{ from, to int }

// wrap cuts text into rows at line breaks, and at the last space that fits. There is always one.
func (c *Context) wrap(text string, width int) (rows []textRow) {
	for from := 0; from <= len(text); {
		line, _, _ := strings.Cut(text[from:], "\n")
		length, gap := c.TextFit(c.Body(), line, width), 1
		if length < len(line) {
			_, first := utf8.DecodeRuneInString(line)
			if space := strings.LastIndexByte(line[:length+1], ' '); space > 0 {
				length = space
			} else if length = max(length, first); length < len(line) {
				gap = 0
			}
		}
		rows, from = append(rows, textRow{from, from + length}), from+length+gap
	}
	return rows
}

func rowWith(rows []textRow, offset int) (i int) {
	for i+1 < len(rows) && rows[i+1].from <= offset {
		i++
	}
	return i
}

// TextArea is a [Context.TextField] for several lines, in which Enter starts a new one.
func (c *Context) TextArea(id string, r image.Rectangle, text *string, placeholder string) (changed bool) {
	c.well(id, r)
	t, l, inside := c.Touch(id, r), &c.editor, c.Pad(r, 7, 4)
	c.Point(t, ui.CursorText)
	if c.offerField(id); t.Pressed && l.id != id {
		c.Focus(id)
	}
	if l.id != id {
		c.Clip(inside).Paragraph(inside, ui.AlignLeft, c.Body(), pick(*text == "", Faint, Ink), pick(*text == "", placeholder, *text))
		return false
	}
	if !l.loaded {
		l.load(*text)
		l.anchor, l.lines = l.cursor, true // Long text is seldom replaced whole.
	}
	before := l.text
	c.steer(l, t, inside)
	done := c.typeInto(l)
	if changed = l.text != before; changed {
		*text = l.text
	}
	if c.drawArea(inside); done {
		c.Blur()
	}
	return changed
}

// steer deals with what differs from a single line: the mouse, Enter, and the keys that go by rows.
func (c *Context) steer(l *lineEditor, t Touch, inside image.Rectangle) {
	rows, selecting := c.wrap(l.text, inside.Dx()), c.Mods&ui.Shift != 0
	offset := func(row, x int) int {
		r := rows[min(max(row, 0), len(rows)-1)]
		return r.from + c.offsetAt(l.text[r.from:r.to], x)
	}
	row := rowWith(rows, l.cursor)
	x := c.TextWidth(c.Body(), l.text[rows[row].from:l.cursor])
	switch at := c.Pointer.Sub(inside.Min); {
	case t.Pressed || t.Moved:
		l.moveTo(offset((at.Y+l.shift)/c.Body().Height(), at.X), selecting || t.Moved)
		if t.DoubleClicked {
			l.selectWord()
		}
	case c.TakeKey(ui.KeyEnter, ui.KeyNumEnter):
		l.insert("\n")
	case c.TakeKey(ui.KeyUp):
		l.moveTo(offset(row-1, x), selecting)
	case c.TakeKey(ui.KeyDown):
		l.moveTo(offset(row+1, x), selecting)
	case c.TakeKey(ui.KeyHome):
		l.moveTo(rows[row].from, selecting)
	case c.TakeKey(ui.KeyEnd):
		l.moveTo(rows[row].to, selecting)
	}
}

// drawArea scrolls down by the editor's shift, so that the cursor shows.
func (c *Context) drawArea(inside image.Rectangle) {
	l, font, canvas := &c.editor, c.Body(), c.Clip(c.padOut(inside, 2))
	text, from, to, cursor := l.shown(c.Input.Composing)
	rows, height := c.wrap(text, inside.Dx()), font.Height()
	current := rowWith(rows, cursor)
	l.shift = min(max(l.shift, (current+1)*height-inside.Dy()), current*height)
	for i, row := range rows {
		top := inside.Min.Y + i*height - l.shift
		x := func(offset int) int {
			return inside.Min.X + c.TextWidth(font, text[row.from:min(max(offset, row.from), row.to)])
		}
		c.mark(canvas, image.Rect(x(from), top, x(to), top+height))
		canvas.Text(image.Pt(inside.Min.X, top), font, Ink, text[row.from:row.to])
		if i == current {
			c.Output.TextCursor = image.Rect(x(cursor), top, x(cursor)+c.Hairline(), top+height)
			canvas.Fill(c.Output.TextCursor, Ink)
		}
	}
}
