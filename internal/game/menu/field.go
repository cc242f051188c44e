package menu

import (
	"image"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// A Field is a short name that is being typed.
type Field struct {
	text string
	// offered is whether the text is only a suggestion, which the first key replaces.
	offered bool
	// composing is what an input method has yet to type.
	composing string
}

// NewField returns one that offers a text.
func NewField(offer string) *Field { return &Field{text: offer, offered: true} }

// Text returns what has been typed.
func (f *Field) Text() string { return f.text }

// takes reports whether an event was typing, and acts on it if so.
func (f *Field) takes(e *ui.Event) bool {
	const longest = 40
	switch {
	case e.Kind == ui.Compose:
		f.composing = e.Text
		return true
	case e.Kind == ui.Type:
		f.composing = ""
		if f.offered {
			f.text = ""
		}
		letters := []rune(f.text + e.Text)
		f.text = string(letters[:min(len(letters), longest)])
	case e.Kind == ui.Press && (e.Key == ui.KeyBackspace || e.Key == ui.KeyDelete):
		_, last := utf8.DecodeLastRuneInString(f.text)
		f.text = f.text[:len(f.text)-last]
		if f.offered {
			f.text = ""
		}
	default: // These would work the menu.
		return e.Kind == ui.Press && (ui.KeyA <= e.Key && e.Key <= ui.KeyZ || e.Key == ui.KeySpace)
	}
	f.offered = false
	return true
}

func (f *Field) draw(p pen.Pen, r image.Rectangle, font ui.Font, focused bool) {
	p.FillRound(r, p.Px(6), ui.Fade(texture.Black, 0.6))
	r = r.Inset(p.Px(5))
	r.Min.X += p.Px(6)
	text := p.ElideStart(font, f.text+f.composing, r.Dx()-p.Px(4))
	mark := pen.Box(r.Min.X, r.Min.Y, p.TextWidth(font, text), r.Dy())
	if focused && f.offered {
		p.Fill(mark, ui.Fade(pen.Amber, 0.35))
	} else if focused {
		p.Fill(pen.Box(mark.Max.X+p.Px(1), r.Min.Y, p.Px(2), r.Dy()), pen.Amber)
	}
	p.TextIn(r, ui.AlignLeft, font, pen.Paper, text)
}
