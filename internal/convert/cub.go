package convert

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
)

// A .cub file is settings, one a line, and a map. Every school's project adds keys and cells of its own, so the two
// are told apart by their shape and not by a list.

// maxCubSettings is far more than any project has.
const maxCubSettings = 10_000

var (
	// pathOrColor matches what no row of a map holds.
	pathOrColor = regexp.MustCompile(`\./|\w/\w.*\w/\w|\w\.[A-Za-z]{3}|\d\s*,\s*-?\d+\s*,|\d,\d+$`)
	// leadingWord matches a key or a remark, but also the rare row that begins with a letter.
	leadingWord = regexp.MustCompile(`^(\pL[\pL_-]*\d?([\s:=,.]|$)|[FC]\d+,|//|/\*|#+\s*\pL\pL|#\s|#$)`)
)

func readCub(d *draft, text string) error {
	if d.options.Layer != "" {
		return d.errorf(0, "a .cub file has no layers to choose from")
	}
	settingLines, rows, err := d.splitCub(text)
	if err != nil {
		return err
	}
	if line := expandTabs(rows); line != 0 {
		d.warnf(line, "the map has tabs; each is read as four spaces")
	}
	if closeUp(rows) {
		d.warnf(rows[0].number, "every other column of the map is blank; those spaces are read as lying between the cells")
	}
	if err := d.begin(rows[0].number, widest(rows), len(rows)); err != nil {
		return err
	}
	settings := d.readCubSettings(settingLines)
	if err := d.readCubMap(rows, settings); err != nil {
		return err
	}
	settings.warnOfUnused()
	return nil
}

// splitCub returns the lines that are settings and the rows of the map.
func (d *draft) splitCub(text string) (settings, rows []line, err error) {
	var blocks [][]line // Runs of rows.
	previous, total := -1, 0
	for l := range linesOf(text, 1) {
		switch trimmed := strings.TrimSpace(l.text); {
		case trimmed == "" || isCubComment(trimmed):
			continue
		case isCubSetting(trimmed):
			if settings = append(settings, line{l.number, trimmed}); len(settings) > maxCubSettings {
				return nil, nil, d.errorf(l.number, "the file has more than the limit of %d settings", maxCubSettings)
			}
			continue
		case l.number != previous+1:
			blocks = append(blocks, nil)
		}
		if total++; total > level.MaxSide {
			return nil, nil, d.checkSize(l.number, 1, total)
		}
		blocks[len(blocks)-1], previous = append(blocks[len(blocks)-1], l), l.number
	}

	// A stray line, such as a lone number, is not part of the map unless it lies inside it.
	isMap := func(block []line) bool { return len(block) > 1 || strings.Contains(block[0].text, "11") }
	first := slices.IndexFunc(blocks, isMap)
	if first < 0 {
		return nil, nil, d.errorf(0, "the file has no map: rows of 1 and 0 should follow the settings")
	}
	last := len(blocks) - 1
	for !isMap(blocks[last]) {
		last--
	}
	for _, stray := range slices.Concat(blocks[:first], blocks[last+1:]) {
		d.warnf(stray[0].number, "%s is neither a setting nor part of the map, and is left out", quote(stray[0].text))
	}
	return settings, d.joinCubBlocks(blocks[first : last+1]), nil
}

// joinCubBlocks makes one map of runs of rows. A blank line between two closed parts is a row of its own; one that
// would cut a room open is a slip.
func (d *draft) joinCubBlocks(blocks [][]line) []line {
	isClosed := func(row line) bool { return strings.Trim(row.text, "1 \t") == "" }
	rows := blocks[0]
	for _, block := range blocks[1:] {
		above, below := rows[len(rows)-1], block[0]
		if isClosed(above) && isClosed(below) {
			d.warnf(above.number+1, "the map is broken in two here; the gap is kept")
			for number := above.number + 1; number < below.number && len(rows) <= level.MaxSide; number++ {
				rows = append(rows, line{number: number})
			}
		} else {
			d.warnf(above.number+1, "the map is broken in two here; the rows on either side are joined")
		}
		rows = append(rows, block...)
	}
	return rows
}

func isCubComment(text string) bool {
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "#") && leadingWord.MatchString(text)
}

func isCubSetting(text string) bool {
	if text[0] == '1' && !strings.ContainsAny(text, ".,/") {
		return false // Nearly every row, and quickly.
	}
	head := text[:min(len(text), 256)]
	if pathOrColor.MatchString(head) {
		return true
	}
	// A row that begins with a letter is still mostly walls and floor. So may a size or a colour be, as in "R 1000 1000".
	cells, all := strings.Count(head, "1")+strings.Count(head, "0"), len(strings.ReplaceAll(head, " ", ""))
	return leadingWord.MatchString(head) && (2*cells < all || strings.ContainsAny(head[:1], "RFC"))
}
