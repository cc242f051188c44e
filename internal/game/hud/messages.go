package hud

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// messages are what a level says to the player. Each waits its turn, and then stays for as long as a slow reader needs.
type messages struct {
	// queue begins with those on show.
	queue []message
}

type message struct {
	text string
	age  float64
}

const (
	messagesOnShow = 3
	// A message is cut into pieces of at most so many characters and lines, each of which fits over the level.
	longestMessage, mostMessageLines = 280, 6
	// longestQueue keeps a trigger that repeats from talking for ever.
	longestQueue = 200
)

func (m *message) life() float64 {
	const glance, readingSpeed = 2.5, 14 // seconds, and characters a second
	return glance + float64(utf8.RuneCountInString(m.text))/readingSpeed
}

func (m *messages) add(text string) {
	for _, piece := range pen.Pieces(text, longestMessage, mostMessageLines) {
		if len(m.queue) < longestQueue && !slices.ContainsFunc(m.queue, func(old message) bool { return old.text == piece }) {
			m.queue = append(m.queue, message{text: piece})
		}
	}
}

// onShow returns the first few, which together are no longer than one may be.
func (m *messages) onShow() []message {
	length := 0
	for i := range m.queue {
		length += len(m.queue[i].text) + 40*strings.Count(m.queue[i].text, "\n")
		if i == messagesOnShow || i > 0 && length > longestMessage {
			return m.queue[:i]
		}
	}
	return m.queue
}

// age lets time pass for the first message alone, since the player reads one at a time.
func (m *messages) age(seconds float64) {
	if len(m.queue) == 0 {
		return
	}
	m.queue[0].age += seconds
	if m.queue[0].age > m.queue[0].life() {
		m.queue = slices.Delete(m.queue, 0, 1)
	}
}

// draw returns the y at which they end.
func (m *messages) draw(p pen.Pen, y int) int {
	font, pad := p.Regular(23), p.Px(12)
	for _, shown := range m.onShow() {
		opacity, width := pen.Fading(shown.age, shown.life()), 0
		for line := range strings.Lines(shown.text) {
			width = min(max(width, p.TextWidth(font, line)+1), p.Px(720), p.Area.Dx()-6*pad)
		}
		r := p.Centered(y, width+4*pad, p.ParagraphHeight(font, shown.text, width)+2*pad)
		p.Panel(r, 0.8*opacity)
		p.Paragraph(pen.Box(r.Min.X+2*pad, y+pad, width, r.Dy()), ui.AlignCenter, font, ui.Fade(pen.Paper, opacity), shown.text)
		y = r.Max.Y + p.Px(6)
	}
	return y
}
