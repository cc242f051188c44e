package game

import (
	"image"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// A field is a short name that is being typed.
type field struct {
	text string
	// offered is whether the text is only a suggestion, which the first key replaces.
	offered bool
}

// takes reports whether an event was typing, and acts on it if so.
func (f *field) takes(e *ui.Event) bool {
	const longest = 40
	switch {
	case e.Kind == ui.Type:
		if f.offered {
			f.text = ""
		}
		letters := []rune(f.text + e.Text)
		f.text = string(letters[:min(len(letters), longest)])
	case e.Kind == ui.Press && (e.Key == ui.KeyBackspace || e.Key == ui.KeyDelete):
		_, last := utf8.DecodeLastRuneInString(f.text)
		if f.text = f.text[:len(f.text)-last]; f.offered {
			f.text = ""
		}
	default: // These would work the menu.
		return e.Kind == ui.Press && (ui.KeyA <= e.Key && e.Key <= ui.KeyZ || e.Key == ui.KeySpace)
	}
	f.offered = false
	return true
}

func (f *field) draw(p pen, r image.Rectangle, font ui.Font, focused bool) {
	p.FillRound(r, p.px(6), ui.Fade(texture.Black, 0.6))
	r = r.Inset(p.px(5))
	r.Min.X += p.px(6)
	text := p.ElideStart(font, f.text, r.Dx()-p.px(4))
	mark := box(r.Min.X, r.Min.Y, p.TextWidth(font, text), r.Dy())
	if focused && f.offered {
		p.Fill(mark, ui.Fade(amber, 0.35))
	} else if focused {
		p.Fill(box(mark.Max.X+p.px(1), r.Min.Y, p.px(2), r.Dy()), amber)
	}
	p.TextIn(r, ui.AlignLeft, font, paper, text)
}
