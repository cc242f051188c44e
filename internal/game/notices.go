package game

import (
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// notices are the lines that show for a while in the top left corner.
type notices struct {
	shown [4]notice
	// standing stays until it is cleared, such as the error in a level that is being edited.
	standing string
}

type notice struct {
	text      string
	color     texture.Color
	age, life float64
	subject   subject
}

// A subject is something of which only the latest news matters.
type subject uint8

const (
	noSubject subject = iota
	aboutFiles
	aboutResolution
)

func (n *notices) say(color texture.Color, text string) { n.update(noSubject, color, text) }

// update is say, and takes down what has been on show about the same subject.
func (n *notices) update(about subject, color texture.Color, text string) {
	if text == "" {
		return
	}
	const readingSpeed = 20 // characters a second
	kept := slices.DeleteFunc(n.shown[:], func(old notice) bool {
		return old.text == "" || old.text == text || about != noSubject && old.subject == about && old.age > 0
	})
	if len(kept) == len(n.shown) {
		kept = slices.Delete(kept, 0, 1)
	}
	n.shown[len(kept)] = notice{text: text, color: color, life: 1.8 + float64(len(text))/readingSpeed, subject: about}
}

func (n *notices) age(elapsed time.Duration) {
	for i := range n.shown {
		if old := &n.shown[i]; old.age > old.life {
			*old = notice{}
		} else {
			old.age += min(elapsed, longestFrame).Seconds()
		}
	}
}

// changing reports whether any is yet to fade.
func (n *notices) changing() bool {
	return slices.ContainsFunc(n.shown[:], func(s notice) bool { return s.text != "" })
}

// draw keeps to the right of some x.
func (n *notices) draw(p pen, left int) {
	p.area.Min.X = max(p.area.Min.X, left)
	y := p.area.Min.Y + p.px(hudMargin)
	y = drawNotice(p, y, n.standing, danger, 1)
	for _, s := range n.shown {
		y = drawNotice(p, y, s.text, s.color, fading(s.age, s.life))
	}
}

// drawNotice returns the y of the next.
func drawNotice(p pen, y int, text string, color texture.Color, opacity float64) int {
	if text == "" {
		return y
	}
	font, pad := p.regular(18), p.px(8)
	width := min(p.TextWidth(font, text)+1, p.area.Dx()-p.px(minimapSide+3*hudMargin)-4*pad)
	r := box(p.area.Min.X+p.px(hudMargin), y, width+4*pad, p.ParagraphHeight(font, text, width)+2*pad)
	p.panel(r, 0.8*opacity)
	p.Paragraph(box(r.Min.X+2*pad, y+pad, width, r.Dy()), ui.AlignLeft, font, ui.Fade(color, opacity), text)
	return r.Max.Y + p.px(6)
}
