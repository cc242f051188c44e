package grid

import (
	"fmt"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/textline"
)

// A table is rows of symbols that were found in a file. It may be the map, or something else of the same shape.
type table struct {
	// name is the variable or the heading that it came under, if any.
	name     string
	rows     []row
	lastLine int
	// isList says that it is one list, whose rows so far are only the lines that it was typed in.
	// widthUnknown says that nothing tells where its true rows end.
	isList, widthUnknown bool
	// mayBeRagged says that its rows have plain ends, and need not be equally long.
	mayBeRagged bool
	// notes are the warnings to give if it is imported, and fault the reason why it cannot be.
	notes []textline.Line
	fault textline.Line
	// isLikely says that it may be taken for the map without asking.
	isLikely bool
	looks
}

type row struct {
	line  int
	cells []symbol
}

// add appends a row, unless there are already enough to know that there are too many.
func (t *table) add(line int, cells []symbol) {
	t.lastLine = max(t.lastLine, line)
	if len(t.rows) <= level.MaxSide+1 {
		t.rows = append(t.rows, row{line, cells})
	}
}

func remark(line int, format string, args ...any) textline.Line {
	return textline.Line{Number: line, Text: fmt.Sprintf(format, args...)}
}

func (t *table) line() int { return t.rows[0].line }

func (t *table) width() (width int) {
	for _, r := range t.rows {
		width = max(width, len(r.cells))
	}
	return width
}

// size returns the number of its cells.
func (t *table) size() (cells int) {
	for _, r := range t.rows {
		cells += len(r.cells)
	}
	return cells
}

// firstShortRow returns the first that is shorter than another, or -1.
func (t *table) firstShortRow() int {
	width := t.width()
	return slices.IndexFunc(t.rows, func(r row) bool { return len(r.cells) != width })
}

func (t *table) isEven() bool { return t.firstShortRow() < 0 }

// isTooLarge reports whether it is beyond the limit, so that only a part of it may have been read.
func (t *table) isTooLarge() bool { return max(len(t.rows), t.width()) > level.MaxSide }

func (t *table) hasBlanks() bool {
	return slices.ContainsFunc(t.rows, func(r row) bool { return slices.Contains(r.cells, blank) })
}

func (t *table) String() string {
	if t.fault.Text != "" {
		return fmt.Sprintf("%s (line %d)", draft.Quote(t.name), t.line())
	}
	return fmt.Sprintf("%s (line %d, %d x %d)", draft.Quote(t.name), t.line(), t.width(), len(t.rows))
}

// keep notes a table that is large enough to be a map.
func (f *gridFile) keep(t *table) {
	if t.size() >= minSide*minSide && (t.isList || t.width() >= minSide && (len(t.rows) >= minSide || t.fault.Text != "")) {
		f.tried++
		f.tables = append(f.tables, t)
	}
}

func (s *symbols) isOpenCell(cell symbol) bool { return s.open[cell] }

// isWalled reports whether cells hold no open cell.
func (s *symbols) isWalled(cells []symbol) bool { return !slices.ContainsFunc(cells, s.isOpenCell) }
