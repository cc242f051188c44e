package convert

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A line is a line of a file, and its number from 1.
type line struct {
	number int
	text   string
}

// linesOf yields the lines of a text that begins on the given line, without their trailing white space.
func linesOf(text string, first int) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := first
		for text := range strings.Lines(text) {
			if !yield(line{number, strings.TrimRightFunc(text, unicode.IsSpace)}) {
				return
			}
			number++
		}
	}
}

// widest returns the most characters in any of the lines.
func widest(rows []line) (width int) {
	for _, row := range rows {
		width = max(width, utf8.RuneCountInString(row.text))
	}
	return width
}

// closeUp takes the spaces out of rows typed as "1 0 0 1", and reports whether they were typed so.
func closeUp(rows []line) bool {
	if widest(rows) < len("1 0 1") {
		return false
	}
	for _, row := range rows {
		odd := false
		for _, char := range row.text {
			if odd && char != ' ' {
				return false
			}
			odd = !odd
		}
	}
	for i, row := range rows {
		var cells []rune
		for x, char := range []rune(row.text) {
			if x%2 == 0 {
				cells = append(cells, char)
			}
		}
		rows[i].text = string(cells)
	}
	return true
}

// expandTabs makes each tab four spaces, and returns the number of the first line that had one, or 0.
func expandTabs(rows []line) (first int) {
	for i := len(rows) - 1; i >= 0; i-- {
		if strings.Contains(rows[i].text, "\t") {
			rows[i].text, first = strings.ReplaceAll(rows[i].text, "\t", "    "), rows[i].number
		}
	}
	return first
}
