package grid

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// minSide is that of the smallest room.
const minSide = 3

func (t *table) cells() []symbol {
	if len(t.rows) == 1 {
		return t.rows[0].cells
	}
	all := make([]symbol, 0, t.size())
	for _, r := range t.rows {
		all = append(all, r.cells...)
	}
	return all
}

// cutInto makes rows of a width.
func (t *table) cutInto(width int) {
	line, cells := t.line(), t.cells()
	t.rows = nil
	for row := range slices.Chunk(cells, width) {
		t.add(line, row)
	}
}

// widthsOf returns the widths that a map of so many cells could have.
func widthsOf(cells int) (widths []int) {
	for width := minSide; width <= min(cells/minSide, level.MaxSide); width++ {
		if cells%width == 0 {
			widths = append(widths, width)
		}
	}
	return widths
}

// fold cuts a list into rows, if just one width has evidence for it. The evidence is, from the best: the sizes that the file
// gives, walls all round, and the lines that the list is typed in, which a formatter may have filled.
func (f *gridFile) fold(t *table) {
	cells, typed := t.cells(), 0
	if len(t.rows) >= minSide && t.isEven() {
		typed = len(t.rows[0].cells)
	}
	isWalledAt := func(width int) bool {
		walled := f.isWalled(cells[:width]) && f.isWalled(cells[len(cells)-width:])
		for i := width; walled && i < len(cells); i += width {
			walled = f.isWalled(cells[i-1 : i+1])
		}
		return walled
	}
	for _, evidence := range []struct {
		says string
		fits func(width int) bool
	}{
		{"", func(width int) bool { return width == typed && isWalledAt(width) }},
		{"as the file says", func(width int) bool { return f.widths[width] && f.heights[len(cells)/width] }},
		{"which puts walls all round it", isWalledAt},
		{"", func(width int) bool { return width == typed }},
		{"as the file says", func(width int) bool { return f.widths[width] }},
	} {
		widths := draft.Where(widthsOf(len(cells)), evidence.fits)
		// A map whose first two rows are solid is also walled at twice its width, and that is no rival.
		isRival := func(width int) bool { return width%widths[0] != 0 || !isWalledAt(width) }
		if len(widths) == 0 || slices.ContainsFunc(widths[1:], isRival) {
			continue
		}
		if widths[0] != typed {
			t.notes = append(t.notes, remark(t.line(), "the cells are not typed in rows; the map is taken to be %d wide, %s", widths[0], evidence.says))
			t.cutInto(widths[0])
		}
		return
	}
	t.widthUnknown = true
}

// checkShape gives a table the user's width, and refuses one whose shape is in doubt.
func (f *gridFile) checkShape(t *table) error {
	if t.fault.Text != "" {
		return f.Errorf(t.fault.Number, "%s", t.fault.Text)
	}
	count := t.size()
	if t.isList {
		f.Widths = widthsOf(count)
	}
	width, chosen := t.width(), f.Options.Width
	switch odd := t.firstShortRow(); {
	case chosen != 0 && chosen == width && !t.isList:
	case chosen != 0 && count%chosen == 0 && (t.widthUnknown || len(t.rows) <= level.MaxSide):
		t.cutInto(chosen)
		t.notes, t.widthUnknown = nil, false
		t.looks = f.looksOf(t)
	case chosen != 0 && chosen != width:
		return f.Doubtf(t.line(), "the %d cells do not make rows of %d", count, chosen)
	case t.widthUnknown && chosen == 0:
		return f.Doubtf(t.line(), "the %d cells are not typed in equal rows, and nothing else tells the map's width; "+
			"leveltool import --width CELLS gives it, up to the limit of %d", count, level.MaxSide)
	case odd >= 0 && chosen == 0 && !t.mayBeRagged && !t.hasBlanks() && width <= level.MaxSide:
		f.Widths = []int{width}
		return f.Doubtf(t.rows[odd].line, "this row has %s and the longest has %d; mend it, or else "+
			"leveltool import --width %[2]d fills it out with open cells", draft.Count(len(t.rows[odd].cells), "cell"), width)
	case odd >= 0 && !t.hasBlanks():
		f.Warnf(t.rows[odd].line, "this row has %s and the longest has %d; open cells fill out the short rows",
			draft.Count(len(t.rows[odd].cells), "cell"), width)
	}
	return nil
}
