package grid

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// A table is rows of symbols that were found in a file. It may be the map, or something else of the same shape.
type table struct {
	// name is the variable or the heading that it came under, if any.
	name string
	rows []row
	// notes are the warnings to give if it is imported, and fault the reason why it cannot be.
	notes []note
	fault string
}

type row struct {
	line  int
	cells []symbol
}

type note struct {
	line    int
	message string
}

// add appends a row, unless there are already enough to know that there are too many.
func (t *table) add(line int, cells []symbol) {
	if len(t.rows) <= level.MaxSide+1 {
		t.rows = append(t.rows, row{line, cells})
	}
}

func (t *table) notef(line int, format string, args ...any) {
	t.notes = append(t.notes, note{line, fmt.Sprintf(format, args...)})
}

func (t *table) line() int { return t.rows[0].line }

func (t *table) width() (width int) {
	for _, r := range t.rows {
		width = max(width, len(r.cells))
	}
	return width
}

// hasBlanks reports whether empty cells are used. If they are, a row may well end early.
func (t *table) hasBlanks() bool {
	return slices.ContainsFunc(t.rows, func(r row) bool { return slices.Contains(r.cells, blank) })
}

func (t *table) String() string {
	if t.fault != "" {
		return fmt.Sprintf("%s (line %d)", draft.Quote(t.name), t.line())
	}
	return fmt.Sprintf("%s (line %d, %d x %d)", draft.Quote(t.name), t.line(), t.width(), len(t.rows))
}

// A tally counts a symbol's cells in a table, and remembers the first.
type tally struct {
	symbol        symbol
	cells, border int
	x, y          int
}

// tallies returns the table's symbols in the order in which they first come.
func (t *table) tallies() []tally {
	var found []tally
	place := make([]int32, 512) // By symbol: its index in found, plus 1.
	for y, r := range t.rows {
		outer := y == 0 || y == len(t.rows)-1
		for x, s := range r.cells {
			if int(s) >= len(place) {
				place = append(place, make([]int32, int(s)+1-len(place))...)
			}
			if place[s] == 0 {
				found = append(found, tally{symbol: s, x: x, y: y})
				place[s] = int32(len(found))
			}
			count := &found[place[s]-1]
			count.cells++
			if outer || x == 0 || x == len(r.cells)-1 {
				count.border++
			}
		}
	}
	return found
}

// isEmptyCell reports whether a symbol usually means an open cell.
func (s *symbols) isEmptyCell(of symbol) bool {
	switch name := s.names[of]; len(name) {
	case 0:
		return true
	case 1:
		return name == "0" || name == "." || name == "_"
	default:
		return slices.Contains([]string{"-1", "__", "..", "·", "none", "null", "nil", "empty", "floor", "air"}, strings.ToLower(name))
	}
}

// isWalled reports whether cells hold no open cell.
func (s *symbols) isWalled(cells []symbol) bool { return !slices.ContainsFunc(cells, s.isEmptyCell) }

// fold makes rows of a list of cells that was not typed in rows. The width is the one that gives a walled map or,
// failing that, a square.
func (s *symbols) fold(t *table, line int, cells []symbol) {
	var walled, square []int
	for width := 3; width <= min(len(cells)/3, level.MaxSide); width++ {
		if len(cells)%width != 0 {
			continue
		}
		if width*width == len(cells) {
			square = append(square, width)
		}
		isWalled := s.isWalled(cells[:width]) && s.isWalled(cells[len(cells)-width:])
		for i := width; isWalled && i < len(cells); i += width {
			isWalled = s.isWalled(cells[i-1 : i+1])
		}
		if isWalled {
			walled = append(walled, width)
		}
	}
	// A walled map also looks walled at twice its width if its first two rows are solid; the narrowest is the true one.
	widths, why := walled, "which puts walls all round it"
	if len(walled) == 0 || slices.ContainsFunc(walled, func(width int) bool { return width%walled[0] != 0 }) {
		widths, why = square, "which makes it square"
	}
	if len(widths) == 0 {
		t.add(line, cells)
		t.fault = fmt.Sprintf("the %d cells are not typed in rows, and nothing tells the map's width; "+
			"put each row, up to the limit of %d cells, on a line of its own", len(cells), level.MaxSide)
		return
	}
	for cells := range slices.Chunk(cells, widths[0]) {
		t.add(line, cells)
	}
	t.notef(line, "the cells are not typed in rows; the map is taken to be %d wide, %s", widths[0], why)
}
