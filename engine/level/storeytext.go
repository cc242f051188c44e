package level

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// storeyZ is the key z, whose default follows the storey before.
func storeyZ() key[Storey] {
	k := length("z", -MaxHeight, MaxHeight, func(s *Storey) *float64 { return &s.Z }).about("Height", "From which its tiles' heights count")
	k.implied = func(l *Level, s *Storey) any {
		for i := range l.Storeys {
			if &l.Storeys[i] == s {
				return l.StoreyZ(i) + StoreyHeight
			}
		}
		return nil
	}
	return k
}

// readStoreys must follow the ground's map.
func (r *reader) readStoreys(array *tomlfile.Node) {
	if array.IsArray() && len(array.Children) > MaxStoreys {
		r.refuse(array.Children[MaxStoreys].Line, tooManyStoreys, MaxStoreys)
		return
	}
	l := r.level
	levelLists.find("storeys").read(r, array, l)
	for i := range l.Storeys {
		switch s, below := &l.Storeys[i], l.StoreyZ(i); {
		case !r.wasRead(s.node, "z"):
			s.Z = below + StoreyHeight
		case s.Z < below:
			r.report(file.Error, s.KeyLine("z"), nil, "storey %d is at z = %v, below the one before it at %v; list storeys from the lowest up", i+1, s.Z, below)
		}
	}
}

// storeyMap reads and writes the key map of a storey.
type storeyMap struct{}

func (m storeyMap) key() key[Storey] {
	return key[Storey]{
		Spec:   Spec{Key: "map", Type: nested},
		equal:  func(_, _ *Storey) bool { return true }, // Only the level knows what the TileIDs stand for.
		detach: func(s *Storey) { s.Map.Cells = slices.Clone(s.Map.Cells) },
		inner:  m,
	}
}

func (storeyMap) fieldsOf(any) []Field                  { return nil }
func (storeyMap) walk(*tomlfile.Node, *Storey, visitor) {}

func (storeyMap) read(r *reader, n *tomlfile.Node, into *Storey) {
	if _, isText := n.Value.(string); !isText {
		r.reject(n, wrongValue(n, mapWanted))
		return
	}
	if strings.TrimSpace(mapText(n)) == "" {
		return
	}
	rows, layout := r.splitMap(n)
	if r.refusal != nil {
		return
	}
	if !hasDottedMargin(rows) {
		rows, layout = lineUp(rows, layout, r.layouts[r.doc.Root])
	}

	// Only the rows and columns that add something take memory.
	ground, width, height := &r.level.Map, 0, 0
	for y, row := range rows {
		row = strings.TrimRight(row, ". ")
		cells := utf8.RuneCountInString(row)
		if cells > 0 && (y >= ground.Height || cells > ground.Width) {
			if !layout.cropped {
				r.report(file.Warning, layout.line(y), nil, "this storey reaches beyond the ground's map of %d x %d, where it adds nothing", ground.Width, ground.Height)
			}
			layout.cropped = true
		}
		rows[y] = row
		if cells > 0 && y < ground.Height {
			width, height = max(width, min(cells, ground.Width)), y+1
		}
	}
	r.layouts[n.Parent()] = layout
	r.cells += width * height
	if r.cells > MaxCells {
		r.refuse(n.Line, tooManyCells, MaxCells)
		return
	}
	into.Map = r.readCells(rows[:height], width, layout, OpenTile)
}

// hasDottedMargin reports whether a storey is drawn with dots where it adds nothing. If so, the white space around it
// is only layout, as it is around the ground's map.
func hasDottedMargin(rows []string) bool {
	return slices.ContainsFunc(rows, func(row string) bool { return strings.HasPrefix(row, ".") })
}

// lineUp gives a storey back the spaces and blank lines that put it in its place: those beyond what the ground has.
func lineUp(rows []string, own, ground mapLayout) ([]string, mapLayout) {
	if spaces, ok := strings.CutPrefix(own.indent, ground.indent); ok && strings.Trim(spaces, " ") == "" {
		for y := range rows {
			rows[y] = spaces + rows[y]
		}
		own.indent = ground.indent
	}
	if blank := strings.Count(own.head, "\n") - strings.Count(ground.head, "\n"); blank > 0 {
		blank = min(blank, MaxSide)
		rows = append(make([]string, blank), rows...)
		own.head = ground.head
		if !own.escaped {
			own.firstLine -= blank
		}
	}
	return rows, own
}

func (storeyMap) change(w *writer, n *tomlfile.Node, old, now *Storey) tomlfile.Table {
	l, was, layout := w.level, w.was, w.layouts[old.node]
	sameChar := func(a, b TileID) bool { return was.Tiles[a].Char == l.Tiles[b].Char }
	uncrops := layout.cropped && (l.Map.Width > was.Map.Width || l.Map.Height > was.Map.Height)
	if addTheSame(&old.Map, &now.Map, sameChar) && !uncrops && !w.mends(n) {
		return nil
	}
	// A storey is easier to read at the ground's size, but that would swell a large file.
	const mostPadded = 256 * 256
	m := now.Map
	if len(l.Map.Cells) <= mostPadded {
		m = m.resized(l.Map.Width, min(rowsToWrite(&m, n), l.Map.Height))
	}
	dotted := false
	for y := range m.Height {
		dotted = dotted || m.Width > 0 && m.At(0, y) == OpenTile
	}
	if !dotted || layout.firstLine == 0 {
		layout = mapLayout{tail: "\n"}
	}
	return w.spellMap(n, l.rows(&m, layout), layout)
}

// rowsToWrite returns the rows that a storey has in its file, or more if it now reaches further. A new one has no limit.
func rowsToWrite(m *Map, n *tomlfile.Node) int {
	if n == nil || strings.TrimSpace(mapText(n)) == "" {
		return MaxSide
	}
	written, _ := splitRows(mapText(n))
	needed := m.Height
	for needed > 0 && !slices.ContainsFunc(m.row(needed-1), func(id TileID) bool { return id != OpenTile }) {
		needed--
	}
	return max(len(written), needed)
}
