package level

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

const mapWanted = "rows of characters between ''' and '''"

// maxIndent is the longest indentation that saving repeats on every row.
const maxIndent = MaxSide

// A mapLayout is how a file sets its map out, which saving follows.
type mapLayout struct {
	// head and tail are the white space around the rows.
	head, indent, tail string
	// firstLine is the line of row 0. The rest follow it, unless the file writes its line breaks as \n.
	firstLine int
	escaped   bool
	// cropped says that a storey has tiles beyond the ground's map.
	cropped bool
}

func (m mapLayout) line(y int) int {
	if m.escaped || m.firstLine == 0 {
		return m.firstLine
	}
	return m.firstLine + y
}

// splitRows cuts a map's text, which is not blank, into rows without indentation or trailing white space.
// Beyond the limit, the last row holds all the rest.
func splitRows(text string) (rows []string, layout mapLayout) {
	end := len(strings.TrimRightFunc(text, unicode.IsSpace))
	start := strings.LastIndexByte(text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsSpace))], '\n') + 1
	layout.head = text[:start]
	if i := strings.IndexByte(text[end:], '\n'); i >= 0 {
		layout.tail = text[end+i:]
	}

	rows = strings.SplitN(text[start:end], "\n", MaxSide+1)
	indent := rows[0][:len(rows[0])-len(strings.TrimLeftFunc(rows[0], unicode.IsSpace))]
	for y, row := range rows {
		rows[y] = strings.TrimRightFunc(row, unicode.IsSpace)
		if rows[y] != "" {
			shared := 0
			for shared < min(len(indent), len(row)) && indent[shared] == row[shared] {
				shared++
			}
			indent = strings.ToValidUTF8(indent[:shared], "")
		}
	}
	for y, row := range rows {
		rows[y] = strings.TrimPrefix(row, indent)
	}
	if len(indent) <= maxIndent {
		layout.indent = indent
	}
	return rows, layout
}

// mapText returns the text of the map without carriage returns.
func mapText(n *tomlfile.Node) string {
	text, _ := n.Value.(string)
	return strings.ReplaceAll(text, "\r", "")
}

// readMap sets the ground's map.
func (r *reader) readMap(n *tomlfile.Node) {
	if n == nil {
		r.report(file.Error, 1, nil, "the key map is missing: it holds %s", mapWanted)
		return
	}
	if strings.TrimSpace(mapText(n)) == "" {
		r.reject(n, wrongValue(n, mapWanted))
		return
	}
	rows, layout := r.splitMap(n)
	if r.refusal != nil {
		return
	}
	l, width, padding := r.level, 0, OpenTile
	for _, row := range rows {
		width = max(width, utf8.RuneCountInString(row))
	}
	if zero := TileID(strings.IndexByte(stockChars, '0')); !l.Tiles[padding].IsOpen() && l.Tiles[zero].IsOpen() {
		padding = zero
	}
	r.layouts[r.doc.Root], r.cells = layout, width*len(rows)
	l.Map = r.readCells(rows, width, layout, padding)
}

// splitMap returns the rows of a map that is not blank, or refuses one that is too large.
func (r *reader) splitMap(n *tomlfile.Node) ([]string, mapLayout) {
	text := mapText(n)
	rows, layout := splitRows(text)
	layout.firstLine = n.Line
	switch bytes.Count(r.doc.Source(n), []byte{'\n'}) - strings.Count(text, "\n") {
	case 1: // TOML drops a line break that follows the opening quotes
		layout.firstLine += 1 + strings.Count(layout.head, "\n")
	case 0:
		layout.firstLine += strings.Count(layout.head, "\n")
	default:
		layout.escaped = true
	}
	if len(rows) > MaxSide {
		r.refuse(layout.line(MaxSide), "the map has more rows than the limit of %d", MaxSide)
	}
	for y, row := range rows {
		if len(row) > MaxSide && utf8.RuneCountInString(row) > MaxSide {
			r.refuse(layout.line(y), "the map is %d cells wide; the limit is %d", utf8.RuneCountInString(row), MaxSide)
		}
	}
	return rows, layout
}

// readCells pads or crops the rows to a width. It gives the level a tile for each character that has none.
func (r *reader) readCells(rows []string, width int, layout mapLayout, padding TileID) Map {
	l := r.level
	// A table by character is several times faster than a map, and grows only as far as the characters in use.
	const none = ^TileID(0)
	var ids []TileID
	define := func(char rune, id TileID) {
		for int(char) >= len(ids) {
			ids = append(ids, none)
		}
		ids[char] = id
	}
	known := TileID(0)
	for id, tile := range l.Tiles {
		define(tile.Char, TileID(id))
		if !tile.Unknown {
			known++
		}
	}
	define(' ', OpenTile)

	m := Map{Width: width, Height: len(rows), Cells: make([]TileID, width*len(rows))}
	for y, row := range rows {
		cells, x, reported := m.row(y), 0, none
		for _, char := range row {
			if x == width {
				break
			}
			if int(char) >= len(ids) || ids[char] == none {
				if len(l.Tiles)-int(known) >= MaxTiles {
					r.refuse(layout.line(y), "the map has more kinds of tile than the limit of %d", MaxTiles)
					return m
				}
				define(char, TileID(len(l.Tiles)))
				l.Tiles = append(l.Tiles, unknownTile(char))
			}
			id := ids[char]
			if id >= known && id != reported {
				r.reportUnknownChar(char, layout.line(y), Cell{X: x, Y: y})
				reported = id
			}
			cells[x] = id
			x++
		}
		for ; x < width; x++ {
			cells[x] = padding
		}
	}
	return m
}

func (r *reader) reportUnknownChar(char rune, line int, cell Cell) {
	if r.full(file.Error) {
		return
	}
	advice := "define it under [tiles]"
	if !definable(char) {
		advice = "it cannot be a tile; write . for an open cell"
	}
	r.report(file.Error, line, &cell, "unknown map character %q at cell %d, %d: %s", char, cell.X, cell.Y, advice)
}

// checkMap returns an error if the map and the tiles cannot be written so that they read back the same.
func (l *Level) checkMap() error {
	m := &l.Map
	if m.Width > MaxSide || m.Height > MaxSide {
		return fmt.Errorf("the map is %d x %d cells; the limit is %d x %d", m.Width, m.Height, MaxSide, MaxSide)
	}
	for storey := range len(l.Storeys) + 1 {
		m := l.MapOf(storey)
		if storey == 0 && len(m.Cells) == 0 || m.Width < 0 || len(m.Cells) != m.Width*m.Height {
			return fmt.Errorf("a map of %d x %d cannot have %d cells", m.Width, m.Height, len(m.Cells))
		}
		if len(m.Cells) > 0 && int(slices.Max(m.Cells)) >= len(l.Tiles) {
			return errors.New("the map has a tile that the level lacks")
		}
	}
	seen := make(map[rune]bool, len(l.Tiles))
	for _, tile := range l.Tiles {
		if seen[tile.Char] || !definable(tile.Char) && !tile.Unknown {
			return fmt.Errorf("%q cannot stand for a tile, or stands for two", tile.Char)
		}
		seen[tile.Char] = true
	}
	return nil
}

// mapChange returns the change to the key map, if any.
func (w *writer) mapChange() tomlfile.Table {
	l, n, layout := w.level, w.doc.Root.Child("map"), w.layouts[w.doc.Root]
	if layout.firstLine == 0 {
		if l.source != nil && !w.mend && len(l.Map.Cells) == 1 && l.TileAt(0, 0).Char == w.was.TileAt(0, 0).Char {
			return nil // still the one cell that stands in for a missing or unreadable map
		}
		layout.tail = "\n"
	}
	return w.spellMap(n, l.rows(&l.Map, layout), layout)
}

// spellMap returns the change that gives a key map some rows, if it has others.
func (w *writer) spellMap(n *tomlfile.Node, text string, layout mapLayout) tomlfile.Table {
	if n != nil && text == mapText(n) {
		return nil
	}
	if layout.tail == "" {
		text += "\n" // so that the last row does not run into the quotes
	}

	quotes := "'''"
	if n != nil && bytes.HasPrefix(w.doc.Source(n), []byte(`"""`)) {
		quotes = `"""`
	}
	needsEscapes := false
	for id, tile := range w.level.Tiles {
		if char := tile.Char; w.used[id] && (char == '"' || char == '\\') {
			quotes = "'''"
		} else if w.used[id] && char != '\t' && (char == '\'' || unicode.IsControl(char)) {
			needsEscapes = true
		}
	}
	if needsEscapes || strings.ContainsAny(layout.head+layout.indent+layout.tail, "\v\f") {
		quotes, text = `"""`, escapeRows(text)
	}
	text = strings.ReplaceAll(quotes+"\n"+text+quotes, "\n", w.doc.Newline())
	return tomlfile.Table{{Key: "map", Value: tomlfile.Verbatim(text)}}
}

// rows returns the text of a map, with every row at its full width.
func (l *Level) rows(m *Map, layout mapLayout) string {
	chars := make([]rune, len(l.Tiles))
	for id := range chars {
		chars[id] = l.Tiles[id].Char
	}
	var text strings.Builder
	text.Grow(len(layout.head) + (len(layout.indent)+m.Width+1)*m.Height + len(layout.tail))
	text.WriteString(layout.head)
	var row []byte
	for y := range m.Height {
		if y > 0 {
			text.WriteByte('\n')
		}
		row = append(row[:0], layout.indent...)
		for _, id := range m.row(y) {
			row = utf8.AppendRune(row, chars[id])
		}
		text.Write(row)
	}
	text.WriteString(layout.tail)
	return text.String()
}

// escapeRows makes text fit between """ and """.
func escapeRows(text string) string {
	rows := strings.Split(text, "\n")
	for y, row := range rows {
		quoted := tomlfile.Quote(row)
		rows[y] = quoted[1 : len(quoted)-1]
	}
	return strings.Join(rows, "\n")
}
