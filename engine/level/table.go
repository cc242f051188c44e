package level

import (
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// keys are all the keys of one kind of table.
type keys[T any] []key[T]

func (ks keys[T]) find(name string) *key[T] {
	for i := range ks {
		if ks[i].name == name {
			return &ks[i]
		}
	}
	return nil
}

func (ks keys[T]) names() []string {
	names := make([]string, len(ks))
	for i, k := range ks {
		names[i] = k.name
	}
	return names
}

// read fills a T from a table, which may also have the other keys that are named.
func (ks keys[T]) read(r *reader, table *tomlfile.Node, into *T, others ...string) {
	for _, n := range table.Children {
		if k := ks.find(n.Key); k != nil {
			if err := k.read(n, into); err != nil {
				r.reject(n, err)
			}
		} else if !slices.Contains(others, n.Key) {
			r.rejectKey(n, append(ks.names(), others...))
		}
	}
	for _, k := range ks {
		if k.required && table.Child(k.name) == nil {
			r.report(file.Error, table.Line, nil, "%s lacks the key %s", describe(table), k.name)
		}
	}
}

// changes returns what turns the table that old was read from into now. For a new table, which has no node, old is
// what an empty one would give.
func (ks keys[T]) changes(w *writer, table *tomlfile.Node, old, now *T) tomlfile.Table {
	var changes tomlfile.Table
	for _, k := range ks {
		n, value := table.Child(k.name), k.value(now)
		if value != k.value(old) || w.mends(n) || k.required && n == nil && (table == nil || w.Mend) {
			changes = append(changes, tomlfile.Change{Key: k.name, Value: value})
		}
	}
	if w.Mend && table != nil && table.IsTable() {
		for _, n := range table.Children {
			if w.source.unknown[n] {
				changes = append(changes, tomlfile.Change{Key: n.Key})
			}
		}
	}
	return changes
}

func (ks keys[T]) equal(a, b *T) bool {
	return !slices.ContainsFunc(ks, func(k key[T]) bool { return k.value(a) != k.value(b) })
}

// An origin is the entry of the file that a segment, thing, light or kind was read from. It travels with the value,
// so the entry's comments follow it through any edits.
type origin struct{ node *tomlfile.Node }

// Line returns the line of the file that this was read from, or 0 if it was not.
func (o origin) Line() int {
	if o.node == nil {
		return 0
	}
	return o.node.Line
}

// A list ties an array of tables to a slice of the level.
type list[T any] struct {
	name    string
	entries func(*Level) *[]T
	origin  func(*T) *origin
	// blank is what an entry without keys means.
	blank T
	keys  keys[T]
}

// anyList is a list of any type of entry.
type anyList interface {
	key() string
	read(*reader)
	change(*writer) tomlfile.Table
	equal(a, b *Level) bool
}

func (ls list[T]) key() string { return ls.name }

func (ls list[T]) read(r *reader) {
	array := r.doc.Root.Child(ls.name)
	if array == nil {
		return
	}
	if !array.IsArray() {
		r.reject(array, wrongValue(array, "a list of tables, each under [["+ls.name+"]]"))
		return
	}
	entries := make([]T, 0, len(array.Children))
	for _, n := range array.Children {
		if r.isTable(n, "a table") {
			entries = append(entries, ls.blank)
			entry := &entries[len(entries)-1]
			ls.origin(entry).node = n
			ls.keys.read(r, n, entry)
		}
	}
	*ls.entries(r.level) = entries
}

func (ls list[T]) change(w *writer) tomlfile.Table {
	old, now := *ls.entries(w.source.level), *ls.entries(w.Level)
	array := w.source.doc.Root.Child(ls.name)
	entries := make(tomlfile.List, len(now))
	changed := len(old) != len(now) || w.Mend && array != nil
	for i, from := range ls.match(old, now) {
		was := &ls.blank
		if from >= 0 {
			was = &old[from]
		}
		node := ls.origin(was).node
		entries[i] = tomlfile.Entry{From: node, Changes: ls.keys.changes(w, node, was, &now[i])}
		changed = changed || from != i || len(entries[i].Changes) > 0
	}
	if !changed {
		return nil
	}
	if array != nil && array.IsArray() && !w.Mend {
		for _, n := range array.Children {
			if !n.IsTable() { // not understood, so kept
				entries = append(entries, tomlfile.Entry{From: n})
			}
		}
	}
	return tomlfile.Table{{Key: ls.name, Value: entries}}
}

// match returns the index in old that each entry of now came from, or -1. Of the copies of one entry, an unchanged
// one is taken for the original, or else the first.
func (ls list[T]) match(old, now []T) []int {
	unclaimed := make(map[origin]int, len(old))
	for i := range old {
		unclaimed[*ls.origin(&old[i])] = i
	}
	matches := slices.Repeat([]int{-1}, len(now))
	for _, anyCopy := range []bool{false, true} {
		for i := range now {
			id := *ls.origin(&now[i])
			if from, ok := unclaimed[id]; ok && (anyCopy || ls.keys.equal(&old[from], &now[i])) {
				matches[i] = from
				delete(unclaimed, id)
			}
		}
	}
	return matches
}

func (ls list[T]) equal(a, b *Level) bool {
	return slices.EqualFunc(*ls.entries(a), *ls.entries(b), func(x, y T) bool { return ls.keys.equal(&x, &y) })
}

// Equal reports whether two levels say the same, apart from their paths, their comments, the order of their tiles
// and tiles that no cell uses.
func (l *Level) Equal(other *Level) bool {
	return levelKeys.equal(l, other) && l.StartPose() == other.StartPose() && lookKeys.equal(&l.Look, &other.Look) &&
		!slices.ContainsFunc(lists, func(ls anyList) bool { return !ls.equal(l, other) }) &&
		l.Map.Width == other.Map.Width &&
		slices.EqualFunc(l.Map.Cells, other.Map.Cells, func(a, b TileID) bool { return l.Tiles[a] == other.Tiles[b] })
}
