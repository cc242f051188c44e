package level

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

var fileLimits = tomlfile.Limits{BulkKey: "map", WithBulk: MaxFileBytes}

// Load reads and checks a level file; see [Parse].
func Load(path string) (*Level, file.Problems) {
	data, err := file.Read(path, MaxFileBytes)
	if err != nil {
		return nil, file.ProblemsOf(path, err)
	}
	return Parse(path, data)
}

// Parse reads and checks the text of the level file at a path. The level may be played if the problems' Err is nil.
//
// The level is nil only if the text is not TOML or exceeds a limit. Despite any other error it can be drawn, edited
// and saved: a default, or the nearest number in range, stands in for each value that could not be read.
func Parse(path string, data []byte) (*Level, file.Problems) {
	l, problems := parse(path, data)
	if l != nil {
		l.source.level = l.Clone()
	}
	return l, problems
}

// A source is the file that a level was read from. It never changes, and clones share it.
type source struct {
	doc *tomlfile.Document
	// level is what the file gave, against which saving finds what has changed.
	level  *Level
	layout mapLayout
	// unknown are the keys that the format does not have, and unreadable the values that it does not allow.
	unknown, unreadable map[*tomlfile.Node]bool
}

// A reader turns a document into a level.
type reader struct {
	*source
	level    *Level
	problems file.Problems
	counts   map[file.Severity]int
}

func parse(path string, data []byte) (*Level, file.Problems) {
	doc, err := tomlfile.Parse(path, data, fileLimits)
	if err != nil {
		return nil, file.ProblemsOf(path, err)
	}
	l := New(1, 1)
	l.Path = path
	l.source = &source{doc: doc, unknown: map[*tomlfile.Node]bool{}, unreadable: map[*tomlfile.Node]bool{}}
	r := &reader{source: l.source, level: l, counts: map[file.Severity]int{}}
	if refusal := r.read(); refusal != nil {
		return nil, refusal
	}
	if format := tomlfile.Format(data); format > Format {
		// Whatever else seems wrong may be right in that format.
		return l, file.Errorf(path, doc.Line("format"), "%v", newerFormat(format))
	}
	r.check()
	return l, r.problems.Sorted()
}

func newerFormat(format int64) error {
	return fmt.Errorf("format %d is newer than this program, which reads format %d; get a newer Gridcast", format, Format)
}

// read fills the level in, and returns only the problem of a limit that is exceeded.
func (r *reader) read() file.Problems {
	root, l := r.doc.Root, r.level
	others := []string{"format", "map", "start", "look", "tiles", "meta"}
	for _, ls := range lists {
		others = append(others, ls.key())
		ls.read(r)
	}
	levelKeys.read(r, root, l, others...)
	if n := root.Child("format"); n != nil {
		if v, err := parseNumber(n, 1, 1<<63); err != nil || v < Format+1 && v != Format {
			r.reject(n, wrongValue(n, fmt.Sprint(Format)))
		}
	}
	if n := root.Child("meta"); r.isTable(n, "a table") {
		l.Meta = readMeta(n)
	}
	if n := root.Child("look"); r.isTable(n, "a table") {
		lookKeys.read(r, n, &l.Look)
	}
	if refusal := r.readTiles(root.Child("tiles")); refusal != nil {
		return refusal
	}
	if refusal := r.readMap(root.Child("map")); refusal != nil {
		return refusal
	}
	if n := root.Child("start"); r.isTable(n, "a table with x, y and angle") {
		l.Start = new(l.defaultStart())
		startKeys.read(r, n, l.Start)
	}
	return l.CheckCover()
}

func (r *reader) readTiles(table *tomlfile.Node) file.Problems {
	if !r.isTable(table, "a table") {
		return nil
	}
	if len(table.Children) > MaxTiles {
		return file.Errorf(r.doc.Name, table.Line, "[tiles] has %d kinds of tile; the limit is %d", len(table.Children), MaxTiles)
	}
	stock := StockTiles()
	for _, n := range table.Children {
		tile := PlainTile()
		tile.Char, _ = utf8.DecodeRuneInString(n.Key)
		if n.Key != string(tile.Char) || !definable(tile.Char) {
			r.unknown[n] = true
			r.report(file.Error, n.Line, nil, "%s: a tile's name is one character, and neither ' nor white space", describe(n))
			continue
		}
		if r.isTable(n, `a table, such as { wall = "brick" }`) {
			tileKeys.read(r, n, &tile)
		}
		if id := slices.IndexFunc(stock, func(t Tile) bool { return t.Char == tile.Char }); id >= 0 {
			r.level.Tiles[id] = tile
		} else {
			r.level.Tiles = append(r.level.Tiles, tile)
		}
	}
	return nil
}

// isTable reports whether a node is there and is a table, and rejects it if it is something else.
func (r *reader) isTable(n *tomlfile.Node, want string) bool {
	if n != nil && !n.IsTable() {
		r.reject(n, wrongValue(n, want))
	}
	return n != nil && n.IsTable()
}

func (r *reader) reject(n *tomlfile.Node, err error) {
	r.unreadable[n] = true
	if !r.full(file.Error) {
		r.report(file.Error, n.Line, nil, "%s %v", describe(n), err)
	}
}

func (r *reader) rejectKey(n *tomlfile.Node, known []string) {
	r.unknown[n] = true
	if r.full(file.Error) {
		return
	}
	hint := suggest(n.Key, known)
	if n.Key == "map" || n.Key == "format" || levelKeys.find(n.Key) != nil {
		hint = "; it belongs at the top of the file, above the first [table]"
	}
	r.report(file.Error, n.Line, nil, "unknown key %s%s", describe(n), hint)
}

// full reports whether more problems of a severity would only be cut from the list.
func (r *reader) full(severity file.Severity) bool { return r.counts[severity] >= file.MaxProblems }

func (r *reader) report(severity file.Severity, line int, cell *Cell, format string, args ...any) {
	if !r.full(severity) {
		problem := r.level.Warnf(line, cell, format, args...)
		problem.Severity = severity
		r.problems = append(r.problems, problem)
		r.counts[severity]++
	}
}
