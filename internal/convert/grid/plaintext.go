package grid

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/textline"
)

// maxLeftOut is how many lines of text around a table are named in warnings. One more warning stands for the rest.
const maxLeftOut = 3

// A plainText is lines that are being sorted into tables, with titles, headings and remarks between them.
type plainText struct {
	*gridFile
	layout layout
	// name is that of the next table, and rows are its lines so far.
	name string
	rows []textline.Line
	// gaps are the lines among the rows that are nothing but separators.
	gaps    []textline.Line
	leftOut []textline.Line
}

// findInPlainText finds the tables in lines of cells. With headings, a line of text names the table below it.
func (f *gridFile) findInPlainText(lines iter.Seq[textline.Line], name string, headings bool) {
	p := &plainText{gridFile: f, layout: guessLayout(lines), name: name}
	first, afterBlank := len(f.tables), false
	for l := range lines {
		switch {
		case f.tried > maxTables:
			return
		case l.Text == "":
			afterBlank = true
			continue
		case p.layout.isGap(l.Text):
			if len(p.rows) > 0 && len(p.gaps) <= level.MaxSide {
				p.gaps = append(p.gaps, l)
			}
			afterBlank = true
			continue
		case p.layout.isRow(l.Text, p.rows):
			if afterBlank && p.endsBefore(l) {
				p.flush()
			}
			if len(p.rows) > level.MaxSide+1 {
				p.flush()
				return // It is too large, and will be refused.
			}
			p.rows = append(p.rows, l)
		case len(p.rows) > 0 && !p.isComplete() && isRemark(l.Text):
			p.leaveOut(l)
		default:
			p.flush()
			if !strings.HasSuffix(l.Text, "]") && !strings.HasSuffix(l.Text, ":") { // Those are only headings.
				p.leaveOut(l)
			}
			if headings {
				p.name = draft.Slug(l.Text[:min(len(l.Text), 40)])
			}
		}
		afterBlank = false
	}
	p.flush()
	for _, t := range f.tables[first:] {
		for i, l := range p.leftOut {
			if i < maxLeftOut {
				t.notef(l.Number, "%s is not a row of the map, and is left out", draft.Quote(l.Text))
			} else {
				t.notef(l.Number, "this and any other lines of text are left out too")
			}
		}
	}
}

func (p *plainText) leaveOut(l textline.Line) {
	if len(p.leftOut) <= maxLeftOut {
		p.leftOut = append(p.leftOut, l)
	}
}

func isRemark(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "#") || strings.HasPrefix(text, ";")
}

// isComplete reports whether the rows so far end in a wall, as a whole map does.
func (p *plainText) isComplete() bool {
	return len(p.rows) >= 3 && p.isWalled(p.cells(strings.TrimSpace(p.rows[len(p.rows)-1].Text)))
}

// endsBefore reports whether the blank lines before a row part two tables. Otherwise they are a slip in one.
func (p *plainText) endsBefore(next textline.Line) bool {
	if len(p.rows) == 0 {
		return false
	}
	last := p.rows[len(p.rows)-1]
	doubleSpaced := len(p.rows) > 1 && p.rows[len(p.rows)-2].Number < last.Number-1
	if doubleSpaced {
		return false
	}
	above, below := p.cells(last.Text), p.cells(next.Text)
	widthChanges := p.layout.separator != 0 && len(above) != len(below) && !slices.Contains(slices.Concat(above, below), blank)
	wallsBegin := len(p.rows) >= 3 && p.isWalled(below) && !p.isWalled(p.cells(p.rows[0].Text))
	return p.isComplete() || widthChanges || wallsBegin
}

// cells splits a row. Empty cells at its end are dropped.
func (p *plainText) cells(text string) []symbol {
	cells := make([]symbol, 0, min(len(text), level.MaxSide))
	if p.layout.separator == 0 {
		for _, char := range text {
			cells = append(cells, p.ofChar(char))
		}
	} else {
		for field := range p.layout.fields(text) {
			cells = append(cells, p.of(field))
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == blank {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// flush turns the rows so far into a table.
func (p *plainText) flush() {
	rows, gaps := p.rows, p.gaps
	p.rows, p.gaps = nil, nil
	if len(rows) == 0 {
		return
	}
	t := &table{name: p.name}
	if len(rows) > 4 && p.isSizeOf(rows[0].Text+" "+rows[1].Text, rows[2:]) {
		rows = rows[2:]
	} else if len(rows) > 3 && p.isSizeOf(rows[0].Text, rows[1:]) {
		rows = rows[1:]
	}
	if p.layout.separator == 0 {
		dedent(rows)
		if line := textline.ExpandTabs(rows); line != 0 {
			t.notef(line, "the map has tabs; each is read as four spaces")
		}
		textline.CloseUp(rows)
	}
	for _, l := range rows {
		t.add(l.Number, p.cells(l.Text))
	}
	if len(t.rows) == 1 && len(t.rows[0].cells) >= 9 {
		only := t.rows[0]
		t.rows = nil
		if p.fold(t, only.line, only.cells); t.fault != "" && len(only.cells) <= level.MaxSide {
			return
		}
	} else if p.layout.separator != 0 {
		p.tidySheet(t, gaps)
	}
	p.keep(t)
}

// isSizeOf reports whether a text just gives the width and height of the rows below it, as many map files begin.
func (p *plainText) isSizeOf(text string, rows []textline.Line) bool {
	numbers := strings.FieldsFunc(text[:min(len(text), 32)], func(r rune) bool { return strings.ContainsRune(" \t,;x", r) })
	width, height := strconv.Itoa(len(p.cells(rows[0].Text))), strconv.Itoa(len(rows))
	return slices.Equal(numbers, []string{width, height}) || slices.Equal(numbers, []string{height, width}) ||
		slices.Equal(numbers, []string{width}) && width == height
}

// tidySheet drops the margins, headings and empty rows that a spreadsheet adds around and among the cells.
func (p *plainText) tidySheet(t *table, gaps []textline.Line) {
	if len(t.rows) > 3 && p.isSequence(t.rows[0].cells) && p.isWalled(trimBlanks(t.rows[1].cells[min(1, len(t.rows[1].cells)):])) {
		t.notef(t.line(), "this row numbers the columns, and is left out")
		t.rows = t.rows[1:]
	}
	column := func(x int) (cells []symbol) {
		for _, r := range t.rows {
			if x < len(r.cells) {
				cells = append(cells, r.cells[x])
			}
		}
		return cells
	}
	margin := 0
	for len(column(margin)) > 0 && len(trimBlanks(column(margin))) == 0 {
		margin++
	}
	if p.isSequence(column(margin)) && len(t.rows) > 2 && p.isWalled(column(margin+1)) {
		t.notef(t.line(), "the first column numbers the rows, and is left out")
		margin++
	}
	for i, r := range t.rows {
		t.rows[i].cells = r.cells[min(margin, len(r.cells)):]
	}

	// Where empty cells are the open ones, an empty row is a row like any other.
	gaps = slices.DeleteFunc(gaps, func(gap textline.Line) bool { return gap.Number < t.line() || gap.Number > t.rows[len(t.rows)-1].line })
	if len(gaps) > 0 && t.hasBlanks() {
		for _, gap := range gaps {
			t.add(gap.Number, nil)
		}
		slices.SortFunc(t.rows, func(a, b row) int { return cmp.Compare(a.line, b.line) })
	} else if len(gaps) > 0 {
		t.notef(gaps[0].Number, "left out: %s inside the map", draft.Count(len(gaps), "empty row"))
	}
}

// isSequence reports whether cells count up, as in 0, 1, 2 or A, B, C.
func (p *plainText) isSequence(cells []symbol) bool {
	cells = trimBlanks(cells)
	for i := 1; i < len(cells); i++ {
		previous, isNumber := p.number(cells[i-1])
		want := strconv.FormatInt(previous+1, 10)
		if char, size := utf8.DecodeRuneInString(p.names[cells[i-1]]); !isNumber && size > 0 {
			if char == 'Z' {
				break // A spreadsheet goes on with AA.
			}
			want = string(char + 1)
		}
		if p.names[cells[i]] != want {
			return false
		}
	}
	return len(cells) >= 3
}

// trimBlanks drops the empty cells at the start.
func trimBlanks(cells []symbol) []symbol {
	for len(cells) > 0 && cells[0] == blank {
		cells = cells[1:]
	}
	return cells
}

// dedent drops the indentation that all rows share.
func dedent(rows []textline.Line) {
	indent := rows[0].Text[:len(rows[0].Text)-len(strings.TrimLeftFunc(rows[0].Text, unicode.IsSpace))]
	for _, r := range rows {
		for !strings.HasPrefix(r.Text, indent) {
			_, size := utf8.DecodeLastRuneInString(indent)
			indent = indent[:len(indent)-size]
		}
	}
	for i := range rows {
		rows[i].Text = rows[i].Text[len(indent):]
	}
}
