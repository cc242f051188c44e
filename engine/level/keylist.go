package level

import (
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// An entry is a pointer to a type that embeds an origin.
type entry[T any] interface {
	*T
	entry() *origin
}

// A list ties an array of tables to a slice.
type list[Outer, T any, P entry[T]] struct {
	name  string
	at    func(*Outer) *[]T
	table table[T]
}

// entries makes the key of a list of tables.
func entries[Outer, T any, P entry[T]](name string, at func(*Outer) *[]T, ks keys[T]) key[Outer] {
	return list[Outer, T, P]{name, at, ks}.key()
}

func (ls list[Outer, T, P]) key() key[Outer] {
	return key[Outer]{Spec: Spec{Key: ls.name, Type: nested}, equal: ls.equal, detach: ls.detach, inner: ls}
}

func (ls list[Outer, T, P]) equal(a, b *Outer) bool {
	these, those := *ls.at(a), *ls.at(b)
	for i := range min(len(these), len(those)) {
		if !ls.table.equal(&these[i], &those[i]) {
			return false
		}
	}
	return len(these) == len(those)
}

func (ls list[Outer, T, P]) detach(outer *Outer) {
	entries := slices.Clone(*ls.at(outer))
	for i := range entries {
		ls.table.detach(&entries[i])
	}
	*ls.at(outer) = entries
}

func (ls list[Outer, T, P]) fieldsOf(part any) []Field {
	if t, ok := part.(*T); ok {
		return ls.table.fields(t)
	}
	return ls.table.fieldsWithin(part)
}

func (ls list[Outer, T, P]) walk(_ *tomlfile.Node, outer *Outer, visit visitor) {
	entries := *ls.at(outer)
	for i := range entries {
		ls.table.walk(P(&entries[i]).entry().node, &entries[i], visit)
	}
}

func (ls list[Outer, T, P]) read(r *reader, array *tomlfile.Node, into *Outer) {
	if !array.IsArray() {
		want := "a list of tables, each under [[" + ls.name + "]]"
		if path := array.Path(); len(path) > 1 {
			want = "a list of tables, as in " + ls.name + " = [{ … }, { … }], or each under [[" + strings.Join(path, ".") + "]]"
		}
		r.reject(array, wrongValue(array, want))
		return
	}
	entries, blank := make([]T, 0, len(array.Children)), ls.table.blank()
	for _, n := range array.Children {
		if r.refusal == nil && r.isTable(n, "a table") {
			entries = append(entries, blank)
			entry := &entries[len(entries)-1]
			P(entry).entry().node = n
			ls.table.read(r, n, entry)
		}
	}
	*ls.at(into) = entries
}

func (ls list[Outer, T, P]) change(w *writer, array *tomlfile.Node, before, after *Outer) tomlfile.Table {
	old, now, blank := *ls.at(before), *ls.at(after), ls.table.blank()
	entries := make(tomlfile.List, len(now))
	changed := len(old) != len(now) || w.mend && array != nil
	for i, from := range ls.match(old, now) {
		was := &blank
		if from >= 0 {
			was = &old[from]
		}
		node := P(was).entry().node
		entries[i] = tomlfile.Entry{From: node, Changes: ls.table.changes(w, node, was, &now[i])}
		changed = changed || from != i || len(entries[i].Changes) > 0
	}
	if !changed {
		return nil
	}
	if array != nil && array.IsArray() && !w.mend {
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
func (ls list[Outer, T, P]) match(old, now []T) []int {
	unclaimed := make(map[origin]int, len(old))
	for i := range old {
		unclaimed[*P(&old[i]).entry()] = i
	}
	matches := slices.Repeat([]int{-1}, len(now))
	for _, anyCopy := range []bool{false, true} {
		for i := range now {
			id := *P(&now[i]).entry()
			if from, ok := unclaimed[id]; ok && (anyCopy || ls.table.equal(&old[from], &now[i])) {
				matches[i] = from
				delete(unclaimed, id)
			}
		}
	}
	return matches
}
