package level

import (
	"fmt"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// A source is the file that a level or a game was read from. It never changes, and clones share it.
type source struct {
	doc *tomlfile.Document
	// layouts are those of a level's maps, by the table that has the map.
	layouts map[*tomlfile.Node]mapLayout
	// unknown are the keys that the format does not have, and unreadable the values that it does not allow.
	unknown, unreadable map[*tomlfile.Node]bool
}

// A reader turns a document into a level or a game.
type reader struct {
	*source
	// topKeys are the keys that belong above the first table.
	topKeys  []string
	problems file.Problems
	counts   map[file.Severity]int
	// refusal is the problem of the first limit that is exceeded.
	refusal file.Problems

	// These are for a level. Cells counts those of the maps read so far.
	level *Level
	verbs []*Verb
	cells int
}

func newReader(doc *tomlfile.Document, topKeys ...string) *reader {
	return &reader{
		source: &source{
			doc: doc, layouts: map[*tomlfile.Node]mapLayout{}, unknown: map[*tomlfile.Node]bool{}, unreadable: map[*tomlfile.Node]bool{},
		},
		topKeys: append(topKeys, "format"),
		counts:  map[file.Severity]int{},
	}
}

func (r *reader) readFormat() {
	if n := r.doc.Root.Child("format"); n != nil {
		if v, err := parseNumber(n, 1, 1<<63); err != nil || v < Format+1 && v != Format {
			r.reject(n, wrongValue(n, fmt.Sprint(Format)))
		}
	}
}

// checkFormat returns the one problem of a file that is too new. Whatever else seems wrong may be right in its format.
func checkFormat(doc *tomlfile.Document, data []byte) file.Problems {
	if format := tomlfile.Format(data); format > Format {
		return file.Errorf(doc.Name, doc.Line("format"), "%v", newerFormat(format))
	}
	return nil
}

func newerFormat(format int64) error {
	return fmt.Errorf("format %d is newer than this program, which reads format %d; get a newer Gridcast", format, Format)
}

func (r *reader) refuse(line int, format string, args ...any) {
	if r.refusal == nil {
		r.refusal = file.Errorf(r.doc.Name, line, format, args...)
	}
}

// wasRead reports whether a table has these keys, with values that were understood.
func (r *reader) wasRead(table *tomlfile.Node, names ...string) bool {
	for _, name := range names {
		if n := table.Child(name); n == nil || r.unreadable[n] {
			return false
		}
	}
	return true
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
	if n.Parent() != r.doc.Root && slices.Contains(r.topKeys, n.Key) {
		hint = "; it belongs at the top of the file, above the first [table]"
	}
	r.report(file.Error, n.Line, nil, "unknown key %s%s", describe(n), hint)
}

// full reports whether more problems of a severity would only be cut from the list.
func (r *reader) full(severity file.Severity) bool { return r.counts[severity] >= file.MaxProblems }

func (r *reader) report(severity file.Severity, line int, cell *Cell, format string, args ...any) {
	if !r.full(severity) {
		problem := file.Problem{File: r.doc.Name, Line: line, Severity: severity, Message: fmt.Sprintf(format, args...), Cell: cell}
		r.problems = append(r.problems, problem)
		r.counts[severity]++
	}
}
