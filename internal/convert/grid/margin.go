package grid

import "slices"

// dropMargins drops what lies around the cells of a plain text: rows outside its walls that are headings or give its size,
// its colours or its things; blank columns; and a column that numbers the rows.
func (s *symbols) dropMargins(t *table, isCharacters bool) {
	for range 2 { // The top, and then the bottom.
		for i := min(8, len(t.rows)-minSide); i > 0; i-- {
			if s.areApart(t.rows[:i], t.rows[i].cells) {
				t.rows = t.rows[i:]
				break
			}
		}
		slices.Reverse(t.rows)
	}
	t.lastLine = t.rows[len(t.rows)-1].line
	margin := t.width()
	var first []symbol
	for _, r := range t.rows {
		if x := slices.IndexFunc(r.cells, func(cell symbol) bool { return cell != blank }); x >= 0 {
			margin, first = min(margin, x), append(first, r.cells[x])
		}
	}
	if len(first) > minSide && areDistinct(first) && !isCharacters {
		t.notes = append(t.notes, remark(t.line(), "the first column numbers the rows, and is left out"))
		margin++
	}
	spread := isCharacters // As in "# # #".
	for i, r := range t.rows {
		t.rows[i].cells = r.cells[min(margin, len(r.cells)):]
		for x := margin + 1; x < len(r.cells) && spread; x += 2 {
			spread = r.cells[x] == blank
		}
	}
	for i := 0; spread && i < len(t.rows); i++ {
		cells := t.rows[i].cells
		for x := 0; x < len(cells); x += 2 {
			cells[x/2] = cells[x]
		}
		t.rows[i].cells = cells[:(len(cells)+1)/2]
	}
}

// areApart reports whether some rows are no part of a map whose edge comes next. That must be a wall, and they must be far shorter
// than it, or of other signs and either of another length or all different.
func (s *symbols) areApart(rows []row, edge []symbol) bool {
	if wall := trimBlanks(edge); len(wall) < minSide || !s.isWalled(wall[1:]) || areDistinct(wall) { // The first may be a row's number.
		return false
	}
	signs := slices.Compact(slices.Sorted(slices.Values(append(edge[:len(edge):len(edge)], blank))))
	return !slices.ContainsFunc(rows, func(r row) bool {
		isForeign := slices.ContainsFunc(r.cells, func(cell symbol) bool { _, found := slices.BinarySearch(signs, cell); return !found })
		isApart := 2*len(r.cells) < len(edge) || isForeign && (len(r.cells) != len(edge) || areDistinct(trimBlanks(r.cells)))
		return !isApart
	})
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
