package game

import (
	"slices"
	"strings"
	"unicode/utf8"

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
	for _, piece := range pieces(text, longestMessage, mostMessageLines) {
		if len(m.queue) < longestQueue && !slices.ContainsFunc(m.queue, func(old message) bool { return old.text == piece }) {
			m.queue = append(m.queue, message{text: piece})
		}
	}
}

// pieces cuts a text into parts of at most so many characters and lines: between paragraphs or sentences where it can,
// and else between words.
func pieces(text string, characters, lines int) (parts []string) {
	for text = strings.TrimSpace(strings.ReplaceAll(text, "\r", "")); text != ""; {
		end, seen, breaks := len(text), 0, 0
		for i, r := range text {
			if r == '\n' {
				breaks++
			}
			if seen++; seen > characters || breaks == lines {
				end = lastBreak(text[:i])
				break
			}
		}
		parts, text = append(parts, strings.TrimSpace(text[:end])), strings.TrimSpace(text[end:])
	}
	return parts
}

// lastBreak returns the best place to end a text in its second half.
func lastBreak(text string) int {
	for _, mark := range [...]string{"\n\n", "\n", ". ", " "} {
		if i := strings.LastIndex(text, mark); i > len(text)/2 {
			return i + len(mark)
		}
	}
	return len(text)
}

// onShow returns the first few, which together are no longer than one may be.
func (m *messages) onShow() []message {
	length := 0
	for i := range m.queue {
		if length += len(m.queue[i].text) + 40*strings.Count(m.queue[i].text, "\n"); i == messagesOnShow || i > 0 && length > longestMessage {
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
	if m.queue[0].age += seconds; m.queue[0].age > m.queue[0].life() {
		m.queue = slices.Delete(m.queue, 0, 1)
	}
}

func (m *messages) draw(p pen, y int) {
	font, pad := p.regular(23), p.px(12)
	for _, shown := range m.onShow() {
		opacity, width := fading(shown.age, shown.life()), 0
		for line := range strings.Lines(shown.text) {
			width = min(max(width, p.TextWidth(font, line)+1), p.px(720), p.area.Dx()-6*pad)
		}
		r := p.centered(y, width+4*pad, p.ParagraphHeight(font, shown.text, width)+2*pad)
		p.panel(r, 0.8*opacity)
		p.Paragraph(box(r.Min.X+2*pad, y+pad, width, r.Dy()), ui.AlignCenter, font, ui.Fade(paper, opacity), shown.text)
		y = r.Max.Y + p.px(6)
	}
}
