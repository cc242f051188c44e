// Package cub reads the .cub files of cub3D projects.
//
// A .cub file is settings, one a line, and a map. Every school's project adds keys and cells of its own, so the two
// are told apart by their shape and not by a list.
package cub

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/textline"
)

// maxSettings is far more than any project has.
const maxSettings = 10_000

var (
	wallSetting = regexp.MustCompile(`(?m)^\s*(NO|SO|WE|EA)\s+\S*[./]`)
	// pathOrColor matches what no row of a map holds.
	pathOrColor = regexp.MustCompile(`\./|\w/\w.*\w/\w|\w\.[A-Za-z]{3}|\d\s*,\s*-?\d+\s*,|\d,\d+$`)
	// leadingWord matches a key or a remark, but also the rare row that begins with a letter.
	leadingWord = regexp.MustCompile(`^(\pL[\pL_-]*\d?([\s:=,.]|$)|[FC]\d+,|//|/\*|#+\s*\pL\pL|#\s|#$)`)
)

// Is reports whether a text that begins so has the settings of a .cub file.
func Is(head string) bool { return wallSetting.MatchString(head) }

// Read fills a draft from a .cub file.
func Read(d *draft.Draft, text string) error {
	if d.Options.Layer != "" {
		return d.Errorf(0, "a .cub file has no layers to choose from")
	}
	settingLines, rows, err := split(d, text)
	if err != nil {
		return err
	}
	if line := textline.ExpandTabs(rows); line != 0 {
		d.Warnf(line, "the map has tabs; each is read as four spaces")
	}
	if textline.CloseUp(rows) {
		d.Warnf(rows[0].Number, "every other column of the map is blank; those spaces are read as lying between the cells")
	}
	settings := readSettings(d, settingLines)
	if err := readMap(d, rows, settings); err != nil {
		return err
	}
	settings.warnOfUnused()
	return nil
}

// split returns the lines that are settings and the rows of the map.
func split(d *draft.Draft, text string) (settings, rows []textline.Line, err error) {
	var blocks [][]textline.Line // Runs of rows.
	previous, total := -1, 0
	for l := range textline.All(text, 1) {
		switch trimmed := strings.TrimSpace(l.Text); {
		case trimmed == "" || isComment(trimmed):
			continue
		case isSetting(trimmed):
			settings = append(settings, textline.Line{Number: l.Number, Text: trimmed})
			if len(settings) > maxSettings {
				return nil, nil, d.Errorf(l.Number, "the file has more than the limit of %d settings", maxSettings)
			}
			continue
		case l.Number != previous+1:
			blocks = append(blocks, nil)
		}
		total++
		if total > level.MaxSide {
			return nil, nil, d.CheckSize(l.Number, 1, total)
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], l)
		previous = l.Number
	}

	// A stray line, such as a lone number, is not part of the map unless it lies inside it.
	isMap := func(block []textline.Line) bool { return len(block) > 1 || strings.Contains(block[0].Text, "11") }
	first := slices.IndexFunc(blocks, isMap)
	if first < 0 {
		return nil, nil, d.Errorf(0, "the file has no map: rows of 1 and 0 should follow the settings")
	}
	last := len(blocks) - 1
	for !isMap(blocks[last]) {
		last--
	}
	for _, stray := range slices.Concat(blocks[:first], blocks[last+1:]) {
		d.Warnf(stray[0].Number, "%s is neither a setting nor part of the map, and is left out", draft.Quote(stray[0].Text))
	}
	return settings, joinBlocks(d, blocks[first:last+1]), nil
}

// joinBlocks makes one map of runs of rows. A blank line between two closed parts is a row of its own; one that
// would cut a room open is a slip.
func joinBlocks(d *draft.Draft, blocks [][]textline.Line) []textline.Line {
	isClosed := func(row textline.Line) bool { return strings.Trim(row.Text, "1 \t") == "" }
	rows := blocks[0]
	for _, block := range blocks[1:] {
		above, below := rows[len(rows)-1], block[0]
		if isClosed(above) && isClosed(below) {
			d.Warnf(above.Number+1, "the map is broken in two here; the gap is kept")
			for number := above.Number + 1; number < below.Number && len(rows) <= level.MaxSide; number++ {
				rows = append(rows, textline.Line{Number: number})
			}
		} else {
			d.Warnf(above.Number+1, "the map is broken in two here; the rows on either side are joined")
		}
		rows = append(rows, block...)
	}
	return rows
}

func isComment(text string) bool {
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "#") && leadingWord.MatchString(text)
}

func isSetting(text string) bool {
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
