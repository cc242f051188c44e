package level

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// maxIndent is the longest indentation that saving repeats on every row.
const maxIndent = 256

// A mapLayout is how a file sets its map out, which saving follows.
type mapLayout struct {
	// head and tail are the white space around the rows.
	head, indent, tail string
	// firstLine is the line of row 0. The rest follow it, unless the file writes its line breaks as \n.
	firstLine int
	escaped   bool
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

// readMap sets the level's map, and returns only the problem of a limit that is exceeded.
func (r *reader) readMap(n *tomlfile.Node) file.Problems {
	const want = "rows of characters between ''' and '''"
	if n == nil {
		r.report(file.Error, 1, nil, "the key map is missing: it holds %s", want)
		return nil
	}
	text := mapText(n)
	if strings.TrimSpace(text) == "" {
		r.reject(n, wrongValue(n, want))
		return nil
	}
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
	r.layout = layout

	if len(rows) > MaxSide {
		return file.Errorf(r.doc.Name, layout.line(MaxSide), "the map has more rows than the limit of %d", MaxSide)
	}
	width := 0
	for y, row := range rows {
		if width = max(width, utf8.RuneCountInString(row)); width > MaxSide {
			return file.Errorf(r.doc.Name, layout.line(y), "the map is %d cells wide; the limit is %d", width, MaxSide)
		}
	}
	return r.readCells(rows, width)
}

func (r *reader) readCells(rows []string, width int) file.Problems {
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
	for id, tile := range l.Tiles {
		define(tile.Char, TileID(id))
	}
	define(' ', OpenTile)
	padding := OpenTile
	if !l.Tiles[padding].IsOpen() && l.Tiles[ids['0']].IsOpen() {
		padding = ids['0']
	}

	l.Map = Map{Width: width, Height: len(rows), Cells: make([]TileID, width*len(rows))}
	known := TileID(len(l.Tiles))
	for y, row := range rows {
		cells, x, reported := l.Map.Cells[y*width:][:width], 0, none
		for _, char := range row {
			if int(char) >= len(ids) || ids[char] == none {
				if len(l.Tiles)-int(known) >= MaxTiles {
					return file.Errorf(r.doc.Name, r.layout.line(y), "the map has more kinds of tile than the limit of %d", MaxTiles)
				}
				define(char, TileID(len(l.Tiles)))
				l.Tiles = append(l.Tiles, unknownTile(char))
			}
			id := ids[char]
			if id >= known && id != reported {
				r.reportUnknownChar(char, Cell{X: x, Y: y})
				reported = id
			}
			cells[x] = id
			x++
		}
		for ; x < width; x++ {
			cells[x] = padding
		}
	}
	return nil
}

func (r *reader) reportUnknownChar(char rune, cell Cell) {
	if r.full(file.Error) {
		return
	}
	advice := "define it under [tiles]"
	if !definable(char) {
		advice = "it cannot be a tile; write . for an open cell"
	}
	r.report(file.Error, r.layout.line(cell.Y), &cell, "unknown map character %q at cell %d, %d: %s", char, cell.X, cell.Y, advice)
}

// checkMap returns an error if the map and the tiles cannot be written so that they read back the same.
func (l *Level) checkMap() error {
	m := &l.Map
	if m.Width > MaxSide || m.Height > MaxSide {
		return fmt.Errorf("the map is %d x %d cells; the limit is %d x %d", m.Width, m.Height, MaxSide, MaxSide)
	}
	if m.Width < 1 || m.Height < 1 || len(m.Cells) != m.Width*m.Height {
		return fmt.Errorf("a map of %d x %d cannot have %d cells", m.Width, m.Height, len(m.Cells))
	}
	for _, id := range m.Cells {
		if int(id) >= len(l.Tiles) {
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
	n, layout, old := w.source.doc.Root.Child("map"), w.source.layout, w.source.level
	if layout.firstLine == 0 {
		if w.Level.source != nil && !w.Mend && len(w.Map.Cells) == 1 && w.TileAt(0, 0).Char == old.TileAt(0, 0).Char {
			return nil // still the one cell that stands in for a missing or unreadable map
		}
		layout.tail = "\n"
	}
	text := w.rows(layout)
	if n != nil && text == mapText(n) {
		return nil
	}
	if layout.tail == "" {
		text += "\n" // so that the last row does not run into the quotes
	}

	quotes := "'''"
	if n != nil && bytes.HasPrefix(w.source.doc.Source(n), []byte(`"""`)) {
		quotes = `"""`
	}
	needsEscapes := false
	for id, tile := range w.Tiles {
		if char := tile.Char; w.used[id] && (char == '"' || char == '\\') {
			quotes = "'''"
		} else if w.used[id] && char != '\t' && (char == '\'' || unicode.IsControl(char)) {
			needsEscapes = true
		}
	}
	if needsEscapes || strings.ContainsAny(layout.head+layout.indent+layout.tail, "\v\f") {
		quotes, text = `"""`, escapeRows(text)
	}
	text = strings.ReplaceAll(quotes+"\n"+text+quotes, "\n", w.source.doc.Newline())
	return tomlfile.Table{{Key: "map", Value: tomlfile.Verbatim(text)}}
}

// rows returns the text of the map, with every row at its full width.
func (l *Level) rows(layout mapLayout) string {
	chars := make([]rune, len(l.Tiles))
	for id := range chars {
		chars[id] = l.Tiles[id].Char
	}
	var text strings.Builder
	text.Grow(len(layout.head) + (len(layout.indent)+l.Map.Width+1)*l.Map.Height + len(layout.tail))
	text.WriteString(layout.head)
	var row []byte
	for y := range l.Map.Height {
		if y > 0 {
			text.WriteByte('\n')
		}
		row = append(row[:0], layout.indent...)
		for _, id := range l.Map.Cells[y*l.Map.Width:][:l.Map.Width] {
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
