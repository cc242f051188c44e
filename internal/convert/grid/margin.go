package grid

import "slices"

// dropMargins drops what lies around the cells of a plain text.
func (s *symbols) dropMargins(t *table, isCharacters bool) {
	s.dropOuterRows(t)
	t.dropLeftMargin(isCharacters)
	if isCharacters {
		t.dropSpacing()
	}
}

// dropOuterRows drops those outside a map's walls: headings, or rows that give its size, its colours or its things.
func (s *symbols) dropOuterRows(t *table) {
	const most = 8
	for range 2 { // The top, and then the bottom.
		for i := min(most, len(t.rows)-minSide); i > 0; i-- {
			if s.areApart(t.rows[:i], t.rows[i].cells) {
				t.rows = t.rows[i:]
				break
			}
		}
		slices.Reverse(t.rows)
	}
	t.lastLine = t.rows[len(t.rows)-1].line
}

// dropLeftMargin drops blank columns, and one that numbers the rows.
func (t *table) dropLeftMargin(isCharacters bool) {
	margin := t.width()
	var firstCells []symbol
	for _, r := range t.rows {
		if cells := trimBlanks(r.cells); len(cells) > 0 {
			margin = min(margin, len(r.cells)-len(cells))
			firstCells = append(firstCells, cells[0])
		}
	}
	if len(firstCells) > minSide && areDistinct(firstCells) && !isCharacters {
		t.notes = append(t.notes, remark(t.line(), "the first column numbers the rows, and is left out"))
		margin++
	}
	for i, r := range t.rows {
		t.rows[i].cells = r.cells[min(margin, len(r.cells)):]
	}
}

// dropSpacing drops every other column if all of those are blank, as in "# # #".
func (t *table) dropSpacing() {
	for _, r := range t.rows {
		for x := 1; x < len(r.cells); x += 2 {
			if r.cells[x] != blank {
				return
			}
		}
	}
	for i, r := range t.rows {
		for x := 0; x < len(r.cells); x += 2 {
			r.cells[x/2] = r.cells[x]
		}
		t.rows[i].cells = r.cells[:(len(r.cells)+1)/2]
	}
}

// areApart reports whether some rows are no part of a map whose edge comes next. That must be a wall, and they must be far shorter
// than it, or of other signs and either of another length or all different.
func (s *symbols) areApart(rows []row, edge []symbol) bool {
	if wall := trimBlanks(edge); len(wall) < minSide || !s.isWalled(wall[1:]) || areDistinct(wall) { // The first may be a row's number.
		return false
	}
	signs := slices.Compact(slices.Sorted(slices.Values(append(slices.Clip(edge), blank))))
	isOtherSign := func(cell symbol) bool {
		_, found := slices.BinarySearch(signs, cell)
		return !found
	}
	for _, r := range rows {
		isShort := 2*len(r.cells) < len(edge)
		isUnlike := slices.ContainsFunc(r.cells, isOtherSign) && (len(r.cells) != len(edge) || areDistinct(trimBlanks(r.cells)))
		if !isShort && !isUnlike {
			return false
		}
	}
	return true
}

func areDistinct(cells []symbol) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(cells)))) == len(cells)
}

// trimBlanks drops the empty cells at the start.
func trimBlanks(cells []symbol) []symbol {
	for len(cells) > 0 && cells[0] == blank {
		cells = cells[1:]
	}
	return cells
}
