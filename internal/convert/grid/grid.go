// Package grid reads maps that are rows of numbers or characters: alone, in a spreadsheet or inside source code.
//
// No document defines these, so this is where the importer guesses. It goes in four steps, and at each it refuses rather
// than risk a wrong level:
//
//  1. source.go or plaintext.go finds the tables in the file.
//  2. shape.go cuts those that are one long list into rows.
//  3. looks.go says how like a map each is, and choose.go takes the one that is the map.
//  4. legend.go works out what its signs mean.
package grid

import (
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"

	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/textline"
)

// maxTables bounds the work on a file that is full of small arrays, or of blocks of text.
const maxTables = 100_000

// A gridFile is a file that is being searched for tables.
type gridFile struct {
	*draft.Draft
	*symbols
	text   string
	tables []*table
	// tried counts the places that have been read as tables. Past maxTables the search ends.
	tried int
	// constants are the names that the file defines as numbers, and widths and heights those numbers that are named as sizes.
	constants       map[string]string
	widths, heights map[int]bool
	// keys are those of JSON that may say where things are.
	keys []string
	// isPlain says that the tables are lines of text, and not part of a program.
	isPlain bool
}

// IsProgram reports whether a path has the name of source code.
func IsProgram(path string) bool {
	const extensions = ".json .c .h .cc .cpp .cxx .hpp .ino .cs .go .rs .zig .java .kt .pde .swift " +
		".js .mjs .jsx .ts .htm .html .py .rb .lua .gd .php"
	return file.HasExtension(path, strings.Fields(extensions)...)
}

// Read fills a draft from the grid in a text.
func Read(d *draft.Draft, text string) error {
	if strings.Count(text, "“")+strings.Count(text, "‘") >= 3 {
		text = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'").Replace(text)
		d.Warnf(0, "the file has curly quotes, as a word processor types them; they are read as straight ones")
	}
	f := &gridFile{Draft: d, symbols: newSymbols(), text: text, constants: map[string]string{}, widths: map[int]bool{}, heights: map[int]bool{}}
	mayBeSource := !f.isSheet() && strings.ContainsAny(text, "{[(\"'`")
	if mayBeSource {
		f.findInSource()
		f.judgeTables()
	}
	// A program's own lines, such as the box around a comment, are never a map.
	if isSource := IsProgram(d.Source) && (mayBeSource || strings.Contains(text, "/*")); len(f.tables) == 0 && !isSource {
		f.isPlain = true
		f.findInPlainText(textline.All(text, 1), "")
		f.judgeTables()
	}
	if f.tried > maxTables {
		return d.Errorf(0, "the file has more than the limit of %d arrays and blocks of text; put the map in a file of its own", maxTables)
	}
	t, err := f.choose()
	if err == nil {
		err = f.checkShape(t)
	}
	if err != nil {
		return err
	}
	f.warnOfTheRest(t)
	return f.paint(t)
}

// isSheet reports whether a spreadsheet or Tiled wrote the file.
func (f *gridFile) isSheet() bool { return file.HasExtension(f.Source, ".csv", ".tsv") }

// warnOfTheRest names what the file has besides its tables.
func (f *gridFile) warnOfTheRest(t *table) {
	for _, n := range t.notes {
		f.Warnf(n.Number, "%s", n.Text)
	}
	slices.Sort(f.keys)
	if len(f.keys) > 0 {
		f.Warnf(0, "only the grid is read; left out: %s", draft.QuotedList(slices.Compact(f.keys)))
	}
	if !f.isPlain {
		return
	}
	const most = 3
	lines := f.otherLines(most + 1)
	for _, l := range lines[:min(len(lines), most)] {
		f.Warnf(l.Number, "%s is not a row of the map, and is left out", draft.Quote(l.Text))
	}
	if len(lines) > most {
		f.Warnf(lines[most].Number, "this and any other lines of text are left out too")
	}
}

// otherLines returns the first few lines that have something in them, and are not within a table.
func (f *gridFile) otherLines(most int) (lines []textline.Line) {
	tables := f.tables
	for l := range textline.All(f.text, 1) {
		for len(tables) > 0 && tables[0].lastLine < l.Number {
			tables = tables[1:]
		}
		if (len(tables) == 0 || l.Number < tables[0].line()) && strings.Trim(l.Text, " \t,;\"[]{}()") != "" {
			lines = append(lines, l)
			if len(lines) == most {
				break
			}
		}
	}
	return lines
}
