// Package textline holds what the readers of maps that are typed in rows have in common.
package textline

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Line is a line of a file, and its number from 1.
type Line struct {
	Number int
	Text   string
}

// All yields the lines of a text that begins on the given line, without their trailing white space.
func All(text string, first int) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		number := first
		for text := range strings.Lines(text) {
			if !yield(Line{number, strings.TrimRightFunc(text, unicode.IsSpace)}) {
				return
			}
			number++
		}
	}
}

// Widest returns the most characters in any of the lines.
func Widest(rows []Line) (width int) {
	for _, row := range rows {
		width = max(width, utf8.RuneCountInString(row.Text))
	}
	return width
}

// CloseUp takes the spaces out of rows typed as "1 0 0 1", and reports whether they were typed so.
func CloseUp(rows []Line) bool {
	if Widest(rows) < len("1 0 1") {
		return false
	}
	for _, row := range rows {
		odd := false
		for _, char := range row.Text {
			if odd && char != ' ' {
				return false
			}
			odd = !odd
		}
	}
	for i, row := range rows {
		var cells []rune
		for x, char := range []rune(row.Text) {
			if x%2 == 0 {
				cells = append(cells, char)
			}
		}
		rows[i].Text = string(cells)
	}
	return true
}

// ExpandTabs makes each tab four spaces, and returns the number of the first line that had one, or 0.
func ExpandTabs(rows []Line) (first int) {
	for i := len(rows) - 1; i >= 0; i-- {
		if strings.Contains(rows[i].Text, "\t") {
			rows[i].Text, first = strings.ReplaceAll(rows[i].Text, "\t", "    "), rows[i].Number
		}
	}
	return first
}
