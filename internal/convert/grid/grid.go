// Package grid reads maps that are rows of numbers or characters: alone, in a spreadsheet or inside source code.
//
// A grid is read in three steps. The tables in the file are found, by source.go or plaintext.go. Then grid.go chooses the
// one that is the map, and legend.go works out what its symbols mean.
package grid

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/textline"
)

// maxTables bounds the work on a file that is full of small arrays, or of blocks of text.
const maxTables = 100_000

var (
	wallsName = regexp.MustCompile(`(?i)wall|^map_?w$|^world_?map$`)
	mapName   = regexp.MustCompile(`(?i)map|level|world|maze|grid|stage|room|board|layout`)
	otherName = regexp.MustCompile(`(?i)floor|ceil|roof|sprite|tex(ture|$|[^t])|bitmap|pixel|colou?r|font|light|height|^map_?[fc]$`)
)

// A gridFile is a file that is being searched for tables.
type gridFile struct {
	*symbols
	tables []*table
	// tried counts the places that have been read as tables. Past maxTables the search ends.
	tried int
	// constants are the names that the file defines as numbers.
	constants map[string]string
	// isCSV says that a spreadsheet or Tiled wrote the file.
	isCSV bool
}

func (f *gridFile) keep(t *table) {
	if t.fault != "" || len(t.rows) >= 2 && t.width() >= 2 {
		f.tried++
		f.tables = append(f.tables, t)
	}
}

// IsProgram reports whether a path has the name of source code.
func IsProgram(path string) bool {
	return draft.HasExtension(path, ".json .c .h .cc .cpp .cxx .hpp .ino .cs .go .rs .zig .java .kt .pde .swift "+
		".js .mjs .jsx .ts .htm .html .py .rb .lua .gd .php")
}

// Read fills a draft from the grid in a text.
func Read(d *draft.Draft, text string) error {
	f := &gridFile{symbols: newSymbols(), constants: map[string]string{}, isCSV: draft.HasExtension(d.Source, ".csv .tsv")}
	mayBeSource := !f.isCSV && strings.ContainsAny(text, "{[(\"'`")
	if mayBeSource {
		f.findInSource(text)
		f.tables = slices.DeleteFunc(f.tables, func(t *table) bool { return !f.couldBeMap(t) })
	}
	doubtful := len(f.tables) > 0 && !slices.ContainsFunc(f.tables, func(t *table) bool { return t.isNamedAsMap() || f.isRoom(t) })
	// A program's own lines, such as the box around a comment, are never a map.
	isSource := IsProgram(d.Source) && (mayBeSource || strings.Contains(text, "/*"))
	if len(f.tables) == 0 && !isSource {
		f.findInPlainText(textline.All(text, 1), "", true)
	}
	if f.tried > maxTables {
		return d.Errorf(0, "the file has more than the limit of %d arrays and blocks of text; put the map in a file of its own", maxTables)
	}
	t, err := f.choose(d)
	if err != nil {
		return err
	}
	if d.Options.Width > 0 {
		var cells []symbol
		for _, r := range t.rows {
			cells = append(cells, r.cells...)
		}
		line := t.line()
		*t = table{name: t.name}
		for row := range slices.Chunk(cells, d.Options.Width) {
			t.add(line, row)
		}
	}
	if t.fault != "" {
		for width, n := 2, t.width(); len(t.rows) == 1 && width <= min(n/2, level.MaxSide); width++ {
			if n%width == 0 {
				d.Widths = append(d.Widths, width)
			}
		}
		return d.Doubtf(t.line(), "%s", t.fault)
	}
	if err := d.Begin(t.line(), t.width(), len(t.rows)); err != nil {
		return err
	}
	for _, n := range t.notes {
		d.Warnf(n.line, "%s", n.message)
	}
	if doubtful && d.Options.Layer == "" {
		d.Warnf(t.line(), "%v may not be a map: it is not named as one, and is not walls around open cells", t)
	}
	warnOfRaggedRows(d, t)
	return f.paint(d, t)
}

// couldBeMap tells a grid from the other lists in a program. A map repeats a few symbols, and unless its name speaks
// for it, it is walled or mostly open.
func (f *gridFile) couldBeMap(t *table) bool {
	tallies := t.tallies()
	var cells, numbers, plain, empty, commonest int // A plain cell is a number or one character.
	for _, count := range tallies {
		cells, commonest = cells+count.cells, max(commonest, count.cells)
		if _, ok := f.number(f.resolve(count.symbol)); ok {
			numbers, plain = numbers+count.cells, plain+count.cells
		} else if len(f.names[count.symbol]) <= 1 {
			plain += count.cells
		}
		if f.isEmptyCell(f.resolve(count.symbol)) {
			empty += count.cells
		}
	}
	repeats := len(tallies) > 1 && (4*commonest >= cells && 2*len(tallies) <= cells || numbers == cells && empty > 0)
	mostlyPlain, ofFewSigns := 2*plain > cells && empty > 0, len(tallies) <= 4
	switch side := min(len(t.rows), t.width()); {
	case side > 1 && max(len(t.rows), t.width()) > level.MaxSide:
		return true // Only part of it was read.
	case !repeats:
		return false
	case t.isNamedAsMap():
		return (side >= 3 || t.fault != "") && (plain == cells || mostlyPlain || ofFewSigns && f.isEnclosed(t))
	case t.name == "" && plain == cells && empty > 0:
		return side >= 3 || t.fault != "" && 4*empty >= cells
	case side >= 3 && f.isEnclosed(t):
		return empty > 0 || ofFewSigns
	default:
		return side >= 5 && mostlyPlain && 4*empty >= cells
	}
}

// isEnclosed reports whether a table has open cells, and mostly walls around them.
func (f *gridFile) isEnclosed(t *table) bool {
	border, openBorder, openInside := 0, 0, 0
	for _, count := range t.tallies() {
		border += count.border
		if f.isEmptyCell(f.resolve(count.symbol)) {
			openBorder, openInside = openBorder+count.border, openInside+count.cells-count.border
		} else if count.border == 0 {
			openInside++ // It may be this map's own sign for an open cell.
		}
	}
	return len(t.rows) > 1 && openInside > 0 && 3*openBorder < border
}

// isRoom reports whether a table is enclosed, and a fair part of its inside is plainly open.
func (f *gridFile) isRoom(t *table) bool {
	inside, open := 0, 0
	for _, count := range t.tallies() {
		inside += count.cells - count.border
		if f.isEmptyCell(f.resolve(count.symbol)) {
			open += count.cells - count.border
		}
	}
	return f.isEnclosed(t) && 4*open >= inside
}

func (t *table) isNamedAsMap() bool {
	return mapName.MatchString(t.name) || wallsName.MatchString(t.name)
}

// choose returns the table that is the map: the one that the user names, or the only one that looks the part.
func (f *gridFile) choose(d *draft.Draft) (*table, error) {
	if len(f.tables) == 0 {
		return nil, d.Errorf(0, "there is no map in the file: no array of numbers, and no rows of cells")
	}
	f.nameTables()
	for _, t := range f.tables {
		d.Layers = append(d.Layers, t.name)
	}
	candidates := f.tables
	narrow := func(fits func(*table) bool) bool {
		fitting := slices.DeleteFunc(slices.Clone(candidates), func(t *table) bool { return !fits(t) })
		if len(fitting) > 0 {
			candidates = fitting
		}
		return len(fitting) > 0
	}
	if layer := d.Options.Layer; layer != "" {
		if !narrow(func(t *table) bool { return strings.EqualFold(t.name, layer) }) {
			return nil, d.Errorf(0, "the file has no grid called %s, only %s", draft.Quote(layer), describe(f.tables))
		}
	} else if len(candidates) > 1 {
		narrow(func(t *table) bool { return !otherName.MatchString(t.name) })
		narrow(func(t *table) bool { return t.isNamedAsMap() || f.isEnclosed(t) })
		narrow(f.isEnclosed)
		narrow(func(t *table) bool { return wallsName.MatchString(t.name) })
	}
	if len(candidates) > 1 {
		return nil, d.Doubtf(0, "the file has several maps: %s; choose one with leveltool import --layer NAME", describe(candidates))
	}
	if others := slices.DeleteFunc(slices.Clone(f.tables), func(t *table) bool { return t == candidates[0] }); len(others) > 0 {
		d.Warnf(0, "%v is taken as the map; left out: %s; --layer NAME chooses another", candidates[0], describe(others))
	}
	d.Layer = candidates[0].name
	return candidates[0], nil
}

// nameTables gives each table a name of its own, for --layer.
func (f *gridFile) nameTables() {
	uses, seen := map[string]int{}, map[string]int{}
	for _, t := range f.tables {
		t.name = cmp.Or(t.name, "grid")
		uses[strings.ToLower(t.name)]++
	}
	for _, t := range f.tables {
		if name := strings.ToLower(t.name); uses[name] > 1 {
			seen[name]++
			t.name = fmt.Sprintf("%s-%d", t.name, seen[name])
		}
	}
}

func describe(tables []*table) string {
	descriptions := make([]string, len(tables))
	for i, t := range tables {
		descriptions[i] = t.String()
	}
	return draft.List(descriptions)
}

func warnOfRaggedRows(d *draft.Draft, t *table) {
	short := slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return len(r.cells) == d.Map.Width })
	if len(short) > 0 && !t.hasBlanks() {
		d.Warnf(short[0].line, "this row has %s and the longest has %d; open cells fill out %s",
			draft.Count(len(short[0].cells), "cell"), d.Map.Width, draft.Count(len(short), "short row"))
	}
}
