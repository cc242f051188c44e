package widget

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridcast/gridcast/internal/ui"
)

// maxLine is the most bytes in a text field.
const maxLine = 4096

// A lineEditor is the state of the one text field that has the keyboard.
type lineEditor struct {
	id string
	// loaded is false from when a field is given the keyboard until it is next built.
	loaded         bool
	text, original string
	// The selection runs from anchor to cursor, which are offsets in bytes.
	anchor, cursor int
	// shift is how many pixels of the text are scrolled out to the left.
	shift int
	// lines is whether it takes line breaks.
	lines bool
}

func (l *lineEditor) load(text string) {
	*l = lineEditor{id: l.id, loaded: true, text: text, original: text, cursor: len(text)}
}

func (l *lineEditor) selection() (from, to int) {
	return min(l.anchor, l.cursor), max(l.anchor, l.cursor)
}

func (l *lineEditor) selected() string {
	from, to := l.selection()
	return l.text[from:to]
}

// shown returns the text to show, the stretch of it to mark and the cursor. What an input method is composing takes the
// selection's place until it is typed.
func (l *lineEditor) shown(composing string) (text string, from, to, cursor int) {
	if from, to = l.selection(); composing == "" {
		return l.text, from, to, l.cursor
	}
	return l.text[:from] + composing + l.text[to:], from, from + len(composing), from + len(composing)
}

// insert replaces the selection, keeping the text to one line unless it may have more.
func (l *lineEditor) insert(text string) {
	text = pick(l.lines, strings.ReplaceAll(text, "\r\n", "\n"), strings.Trim(text, "\r\n"))
	text = strings.Map(func(r rune) rune { return pick(unicode.IsControl(r) && (r != '\n' || !l.lines), ' ', r) }, text)
	from, to := l.selection()
	if text != "" && len(l.text)-(to-from)+len(text) > pick(l.lines, 16*maxLine, maxLine) {
		return
	}
	l.text = l.text[:from] + text + l.text[to:]
	l.moveTo(from+len(text), false)
}

func (l *lineEditor) moveTo(offset int, selecting bool) {
	l.cursor = offset
	if !selecting {
		l.anchor = offset
	}
}

func isWordly(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
func isBreak(r rune) bool  { return !isWordly(r) }

// before returns the offset one character, or one word, to the left of the cursor.
func (l *lineEditor) before(word bool) int {
	head := l.text[:l.cursor]
	if word {
		return len(strings.TrimRightFunc(strings.TrimRightFunc(head, isBreak), isWordly))
	}
	_, size := utf8.DecodeLastRuneInString(head)
	return l.cursor - size
}

// after is the mirror of before.
func (l *lineEditor) after(word bool) int {
	tail := l.text[l.cursor:]
	if word {
		return len(l.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(tail, isBreak), isWordly))
	}
	_, size := utf8.DecodeRuneInString(tail)
	return l.cursor + size
}

func (l *lineEditor) selectWord() {
	l.anchor = len(strings.TrimRightFunc(l.text[:l.cursor], isWordly))
	l.cursor = len(l.text) - len(strings.TrimLeftFunc(l.text[l.cursor:], isWordly))
}

// navigate reports whether a key is one that moves the cursor or deletes, and does that.
func (l *lineEditor) navigate(e ui.Event) bool {
	selecting, word := e.Mods&ui.Shift != 0, e.Mods&(ui.Ctrl|ui.Alt) != 0
	from, to := l.selection()
	collapse := from != to && !selecting
	switch e.Key {
	case ui.KeyLeft:
		l.moveTo(pick(collapse, from, l.before(word)), selecting)
	case ui.KeyRight:
		l.moveTo(pick(collapse, to, l.after(word)), selecting)
	case ui.KeyHome:
		l.moveTo(0, selecting)
	case ui.KeyEnd:
		l.moveTo(len(l.text), selecting)
	case ui.KeyBackspace, ui.KeyDelete:
		if from == to {
			l.moveTo(pick(e.Key == ui.KeyDelete, l.after(word), l.before(word)), true)
		}
		l.insert("")
	default:
		return false
	}
	return true
}
