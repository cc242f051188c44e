package grid

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridcast/gridcast/internal/convert/textline"
)

// A layout is how the cells of a plain text are typed.
type layout struct {
	// separator lies between cells, or is 0 if each character is a cell. A space stands for any run of white space.
	separator byte
	// usual are the characters that the rows are mostly made of, when each is a cell.
	usual string
}

// So much of a text, and of each line, is enough to judge it by.
const sampleLines, sampleWidth = 200, 400

// sampleOf returns the start of a line, without its indentation.
func sampleOf(text string) string {
	text = strings.TrimSpace(text)
	if len(text) > sampleWidth {
		text = text[:sampleWidth]
	}
	return text
}

// guessLayout returns the layout under which the most lines are rows.
func guessLayout(lines iter.Seq[textline.Line]) layout {
	var sample []string
	for l := range lines {
		if l.Text != "" {
			sample = append(sample, sampleOf(l.Text))
		}
		if len(sample) == sampleLines {
			break
		}
	}
	rowsUnder := func(l layout) (rows int) {
		for _, text := range sample {
			if l.isRow(text, nil) {
				rows++
			}
		}
		return rows
	}
	best := layout{usual: "#.\t" + commonest(sample, 2)}
	characterRows, most := rowsUnder(best), 0
	for _, separator := range []byte(";,\t ") {
		l := layout{separator: separator}
		rows := rowsUnder(l)
		if rows > most && 2*rows > characterRows && (separator != ' ' && separator != '\t' || l.isEven(sample)) {
			best, most = l, rows
		}
	}
	return best
}

// commonest returns the characters other than a space that come most often.
func commonest(sample []string, n int) string {
	var chars []rune
	counts := map[rune]int{}
	for _, text := range sample {
		for _, char := range text {
			if counts[char]++; counts[char] == 1 && char != ' ' {
				chars = append(chars, char)
			}
		}
	}
	slices.SortStableFunc(chars, func(a, b rune) int { return counts[b] - counts[a] })
	return string(chars[:min(n, len(chars))])
}

// isEven reports whether white space separates the cells, as in "1 0 0 1", rather than being cells, as in "1  1".
// In the second case a wall is one field as long as the next row, or the rows have very different numbers of fields.
func (l layout) isEven(sample []string) bool {
	rows, widest := 0, 0
	rowsWith := map[int]int{}
	for i, text := range sample {
		asLong := func(other string) bool {
			return strings.Contains(other, " ") && utf8.RuneCountInString(other) == utf8.RuneCountInString(text)
		}
		isWall := len(text) > 2 && !strings.ContainsAny(text, " \t[") && !hasWord(text) && strings.Trim(text, "-=") != ""
		if isWall && slices.ContainsFunc(sample[max(i-1, 0):min(i+2, len(sample))], asLong) {
			return false
		}
		if l.isRow(text, nil) {
			n := len(slices.Collect(l.fields(text)))
			if len(text) == sampleWidth {
				n = sampleWidth // It was cut short.
			}
			rows, widest = rows+1, max(widest, n)
			rowsWith[n]++
		}
	}
	for n, alike := range rowsWith {
		if 2*alike > rows && 4*n >= 3*widest {
			return true
		}
	}
	return l.separator == '\t'
}

// fields yields the cells of a row that has separators, without their quotes, up to any remark.
func (l layout) fields(text string) iter.Seq[string] {
	text, _, _ = strings.Cut(text, "//")
	if l.separator == ' ' {
		return strings.FieldsSeq(text)
	}
	return func(yield func(string) bool) {
		start, quoted := 0, false
		for i := 0; i <= len(text); i++ {
			if i < len(text) && (text[i] != l.separator || quoted) {
				quoted = quoted != (text[i] == '"')
				continue
			}
			field := text[start:i]
			if len(field) != 1 {
				field = strings.TrimFunc(field, func(r rune) bool { return r == '"' || r == '\'' || unicode.IsSpace(r) })
			}
			if start = i + 1; !yield(field) {
				return
			}
		}
	}
}

// isGap reports whether a line is a spreadsheet's empty row.
func (l layout) isGap(text string) bool {
	return l.separator != 0 && strings.Trim(text, " \""+string(l.separator)) == ""
}

// isRow tells a row of cells from a line of text. The rows above it help where it is made of unusual cells.
func (l layout) isRow(text string, above []textline.Line) bool {
	sample := sampleOf(text)
	if l.separator == 0 {
		fits := len(above) > 0 && utf8.RuneCountInString(text) == utf8.RuneCountInString(above[len(above)-1].Text)
		return l.isRowOfCharacters(sample, fits)
	}
	if l.separator == '\t' {
		sample = text[:min(len(text), sampleWidth)] // Tabs at the start are empty cells.
	}
	fields, cells, others := 0, 0, 0
	for field := range l.fields(sample) {
		if fields++; isCell(field) {
			cells++
		} else if field != "" {
			others++
		}
	}
	return fields >= 2 && cells > 2*others
}

// isRowOfCharacters is isRow where each character is a cell. A line fits if it is as long as the row above.
func (l layout) isRowOfCharacters(text string, fits bool) bool {
	likely, all := 0, 0
	for _, char := range strings.ReplaceAll(text, " ", "") {
		if all++; unicode.IsDigit(char) || unicode.IsSymbol(char) || strings.ContainsRune(l.usual, char) {
			likely++
		}
	}
	switch {
	case hasWord(text):
		return 5*likely >= 4*all || fits && text[0] == text[len(text)-1]
	case strings.ContainsFunc(text, unicode.IsLower) || strings.ContainsAny(text, " []"):
		return fits || 2*likely > all
	}
	return fits || 3*likely >= all
}

// hasWord reports whether a line has three small letters in a row that differ, as words do and walls do not.
func hasWord(text string) bool {
	var run []rune
	for _, char := range text {
		if !unicode.IsLetter(char) || len(run) > 0 && !unicode.IsLower(char) {
			run = run[:0]
		} else if !slices.Contains(run, char) {
			if run = append(run, char); len(run) == 3 {
				return true
			}
		}
	}
	return false
}

// isCell reports whether a field is a number, a short sign or the name of a kind of cell.
func isCell(field string) bool {
	if n := utf8.RuneCountInString(field); n <= 2 {
		return n > 0
	}
	_, isNumber := parseNumber(field)
	return isNumber || isCellName(field)
}

func isCellName(text string) bool {
	return slices.ContainsFunc([]string{"wall", "door", "exit", "floor", "empty"}, func(name string) bool { return strings.EqualFold(name, text) })
}
