package grid

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/textline"
)

// A plainText is lines that are being sorted into tables, with titles, headings and remarks between them.
type plainText struct {
	*gridFile
	// separator lies between cells, or is 0 if each character is a cell. A space stands for any run of white space.
	separator byte
	// rows are the lines of the next table so far. A blank line among them has no text.
	rows []textline.Line
	next table
}

// findInPlainText tries each way of typing cells, until one gives a table with a floor or one that accounts for nearly every line.
func (f *gridFile) findInPlainText(lines iter.Seq[textline.Line], name string) {
	before := len(f.tables)
	for _, separator := range []byte{';', ',', '\t', ' ', 0} {
		f.tables = f.tables[:before]
		if separator == ' ' && spacesAreCells(lines) {
			continue
		}
		others := (&plainText{gridFile: f, separator: separator, next: table{name: name}}).read(lines)
		if slices.ContainsFunc(f.tables[before:], func(t *table) bool {
			l := f.looksOf(t)
			return l.isRoom || l.isOpen || others < 5 && (t.isEven() || t.isTooLarge())
		}) {
			return
		}
	}
}

// spacesAreCells reports whether an unbroken wall lies beside a line of the same length that has spaces, as 1111 does beside "1  1".
func spacesAreCells(lines iter.Seq[textline.Line]) bool {
	var above string
	for l := range lines {
		text := strings.TrimSpace(l.Text)
		isPair := strings.Contains(text, "  ") && !strings.Contains(above, " ") || strings.Contains(above, "  ") && !strings.Contains(text, " ")
		if isPair && utf8.RuneCountInString(text) == utf8.RuneCountInString(above) {
			return true
		}
		above = text
	}
	return false
}

// read returns how many lines are not rows. In a file of plain text, such a line names the table below it.
func (p *plainText) read(lines iter.Seq[textline.Line]) (others int) {
	var gap []textline.Line
	lastRemark := -1
	for l := range lines {
		switch trimmed := strings.Trim(l.Text, " \t\""+string(p.separator)); {
		case p.tried > maxTables || len(p.rows) > 2*level.MaxSide+2: // It will be refused.
			p.flush(false)
			return others
		case trimmed == "":
			gap = append(gap[:0], textline.Line{Number: l.Number})
			continue
		case len(p.rows) > 0 && commentLine.MatchString(trimmed) && (lastRemark > p.rows[len(p.rows)-1].Number || !p.isClosed()):
			lastRemark = l.Number
			p.next.notes = append(p.next.notes[:min(len(p.next.notes), 2)], remark(l.Number, "%s is left out", draft.Quote(l.Text)))
		case !p.isRow(l.Text):
			p.flush(false)
			if p.isPlain {
				p.next.name = draft.Slug(l.Text[:min(len(l.Text), 40)])
			}
			others++
		case gap == nil || p.goesOnTo(l):
			p.rows = append(append(p.rows, gap...), l)
		default:
			p.flush(false)
			p.rows = append(p.rows, l)
		}
		gap = nil
	}
	p.flush(others == 0)
	return others
}

var commentLine = regexp.MustCompile(`^(//|[#;] *\pL\p{Ll}+( \pL|$))`)

func (p *plainText) isRow(text string) bool {
	if p.separator != 0 {
		fields := 0
		for range p.fields(text) {
			fields++
			if fields == minSide {
				return true
			}
		}
		return false
	}
	fits := len(p.rows) > 0 && len(text) == len(p.rows[len(p.rows)-1].Text) && !strings.Contains(text, " ")
	return fits || !hasWord(text)
}

// hasWord reports whether a text has three letters in a row that differ, the last two small, as words do and walls do not.
func hasWord(text string) bool {
	var a, b rune
	for _, c := range text[:min(len(text), 400)] {
		if unicode.IsLetter(a) && unicode.IsLower(b) && unicode.IsLower(c) && a != b && b != c && a != c {
			return true
		}
		a, b = b, c
	}
	return false
}

// fields yields the cells of a row that has separators, without their quotes, up to any remark.
func (p *plainText) fields(text string) iter.Seq[string] {
	text, _, _ = strings.Cut(text, "//")
	if p.separator == ' ' {
		return strings.FieldsSeq(text)
	}
	return func(yield func(string) bool) {
		start, quoted := 0, false
		for i := 0; i <= len(text); i++ {
			if i < len(text) && (text[i] != p.separator || quoted) {
				quoted = quoted != (text[i] == '"')
				continue
			}
			field := text[start:i]
			if len(field) > 1 && (mayBeTrimmed(field[0]) || mayBeTrimmed(field[len(field)-1])) {
				field = strings.TrimFunc(field, func(r rune) bool { return r == '"' || r == '\'' || unicode.IsSpace(r) })
			}
			start = i + 1
			if !yield(field) {
				return
			}
		}
	}
}

// mayBeTrimmed reports whether a byte could belong to a quote or to white space.
func mayBeTrimmed(c byte) bool { return c <= '\'' || c >= utf8.RuneSelf }

// cells splits a row. Empty cells at its end are dropped.
func (p *plainText) cells(text string) []symbol {
	cells := make([]symbol, 0, min(len(text), level.MaxSide))
	if p.separator == 0 {
		for _, char := range text {
			cells = append(cells, p.ofChar(char))
		}
	} else {
		for field := range p.fields(text) {
			cells = append(cells, p.of(field))
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == blank {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// isWall goes by the start of a long line.
func (p *plainText) isWall(l textline.Line) bool {
	return p.isWalled(trimBlanks(p.cells(l.Text[:min(len(l.Text), level.MaxSide)])))
}

// isClosed reports whether the rows so far end in a wall, as a whole map does.
func (p *plainText) isClosed() bool { return len(p.rows) >= minSide && p.isWall(p.rows[len(p.rows)-1]) }

// goesOnTo reports whether the blank line before a row lies inside a table: one that has begun with a wall and has not ended
// with one, or one that has such a line after every row.
func (p *plainText) goesOnTo(next textline.Line) bool {
	n := len(p.rows)
	return n > 0 && len(p.cells(p.rows[n-1].Text)) == len(p.cells(next.Text)) &&
		(n == 1 || p.rows[n-2].Text == "" && p.rows[1].Text == "" || p.isWall(p.rows[0]) && !p.isClosed())
}

// flush turns the rows so far into a table. One row is a list, if it is the whole text.
func (p *plainText) flush(isAll bool) {
	t, lines := new(p.next), p.rows
	p.rows, p.next.notes = nil, nil
	if len(lines) < minSide && !isAll {
		return
	}
	t.isList, t.mayBeRagged = len(lines) == 1, p.separator == 0
	if p.separator == 0 {
		isInner := func(l textline.Line) bool { return strings.Contains(strings.TrimLeft(l.Text, "\t"), "\t") }
		hasInnerTabs := slices.ContainsFunc(lines, isInner)
		if line := textline.ExpandTabs(lines); hasInnerTabs {
			t.notes = append(t.notes, remark(line, "the map has tabs; each is read as four spaces"))
		}
	}
	var gaps []row
	for _, l := range lines {
		if l.Text == "" {
			gaps = append(gaps, row{line: l.Number})
		} else {
			t.add(l.Number, p.cells(l.Text))
		}
	}
	if len(t.rows) == 0 {
		return
	}
	p.dropMargins(t, p.separator == 0)
	// Where blank cells are the open ones, a blank line is a row like any other, unless there is one after every row.
	gaps = slices.DeleteFunc(gaps, func(gap row) bool { return gap.line < t.line() || gap.line > t.lastLine })
	if len(gaps) > 0 && len(gaps) < len(t.rows)-1 {
		fate := "left out"
		if t.hasBlanks() {
			fate = "read as open cells"
			t.rows = append(t.rows, gaps...)
			slices.SortStableFunc(t.rows, func(a, b row) int { return a.line - b.line })
		}
		t.notes = append(t.notes, remark(gaps[0].line, "%s: %s inside the map", fate, draft.Count(len(gaps), "empty row")))
	}
	p.keep(t)
}
