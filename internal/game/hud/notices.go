package hud

import (
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// Notices are the lines that show for a while in the top left corner. The zero value has none.
type Notices struct {
	// Standing stays until it is cleared, such as the error in a level that is being edited.
	Standing string

	shown [4]notice
}

type notice struct {
	text      string
	color     texture.Color
	age, life float64
	subject   Subject
}

// A Subject is something of which only the latest news matters.
type Subject uint8

// The subjects.
const (
	noSubject Subject = iota
	AboutFiles
	AboutResolution
	AboutSaves
)

// Say shows a line, unless it is empty.
func (n *Notices) Say(color texture.Color, text string) { n.Replace(noSubject, color, text) }

// Replace is Say, and takes down what has been on show about the same subject.
func (n *Notices) Replace(about Subject, color texture.Color, text string) {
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

// Age lets time pass.
func (n *Notices) Age(seconds float64) {
	for i := range n.shown {
		if old := &n.shown[i]; old.age > old.life {
			*old = notice{}
		} else {
			old.age += seconds
		}
	}
}

// IsStill reports whether none is yet to fade.
func (n *Notices) IsStill() bool {
	return !slices.ContainsFunc(n.shown[:], func(s notice) bool { return s.text != "" })
}

// String returns all that is on show, a line for each.
func (n *Notices) String() string {
	text := n.Standing
	for _, s := range n.shown {
		text += "\n" + s.text
	}
	return strings.TrimSpace(text)
}

// Draw keeps to the right of some x.
func (n *Notices) Draw(p pen.Pen, left int) {
	p.Area.Min.X = max(p.Area.Min.X, left)
	y := drawNotice(p, p.Area.Min.Y+p.Px(pen.Margin), n.Standing, pen.Danger, 1)
	for _, s := range n.shown {
		y = drawNotice(p, y, s.text, s.color, pen.Fading(s.age, s.life))
	}
}

// drawNotice returns the y of the next.
func drawNotice(p pen.Pen, y int, text string, color texture.Color, opacity float64) int {
	if text == "" {
		return y
	}
	font, pad := p.Regular(18), p.Px(8)
	width := min(p.TextWidth(font, text)+1, p.Area.Dx()-p.Px(minimapSide+3*pen.Margin)-4*pad)
	r := pen.Box(p.Area.Min.X+p.Px(pen.Margin), y, width+4*pad, p.ParagraphHeight(font, text, width)+2*pad)
	p.Panel(r, 0.8*opacity)
	p.Paragraph(pen.Box(r.Min.X+2*pad, y+pad, width, r.Dy()), ui.AlignLeft, font, ui.Fade(color, opacity), text)
	return r.Max.Y + p.Px(6)
}
