package level

import (
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// A table says how a T is read from a table of the file, and written to one.
type table[T any] interface {
	// blank returns what a table without keys means.
	blank() T
	// read fills a T from a table, which may also have the other keys that are named.
	read(r *reader, table *tomlfile.Node, into *T, others ...string)
	// changes returns what turns the table that old was read from into now. For a new table, which has no node, old is
	// the blank.
	changes(w *writer, table *tomlfile.Node, old, now *T) tomlfile.Table
	equal(a, b *T) bool
	// detach makes a shallow copy share nothing with its original.
	detach(*T)
	fields(*T) []Field
	fieldsWithin(part any) []Field
	walk(table *tomlfile.Node, t *T, visit visitor)
}

// keys are all the keys of one kind of table.
type keys[T any] []key[T]

func (ks keys[T]) find(name string) *key[T] {
	for i := range ks {
		if ks[i].Key == name {
			return &ks[i]
		}
	}
	return nil
}

func (ks keys[T]) names() []string {
	names := make([]string, len(ks))
	for i := range ks {
		names[i] = ks[i].Key
	}
	return names
}

func (ks keys[T]) blank() (t T) {
	for i := range ks {
		if k := &ks[i]; k.Default != nil {
			k.set(&t, k.Default)
		}
	}
	return t
}

func (ks keys[T]) read(r *reader, table *tomlfile.Node, into *T, others ...string) {
	for _, n := range table.Children {
		if k := ks.find(n.Key); k != nil {
			k.read(r, n, into)
		} else if !slices.Contains(others, n.Key) {
			r.rejectKey(n, append(ks.names(), others...))
		}
	}
	for i := range ks {
		if k := &ks[i]; k.Required && table.Child(k.Key) == nil {
			r.report(file.Error, max(table.Line, 1), nil, "%s lacks the key %s", describe(table), k.Key)
		}
	}
}

func (ks keys[T]) changes(w *writer, table *tomlfile.Node, old, now *T) tomlfile.Table {
	var changes tomlfile.Table
	for i := range ks {
		changes = append(changes, ks[i].change(w, table, old, now)...)
	}
	if w.mend && table != nil && table.IsTable() {
		for _, n := range table.Children {
			if w.unknown[n] {
				changes = append(changes, tomlfile.Change{Key: n.Key})
			}
		}
	}
	return changes
}

func (ks keys[T]) equal(a, b *T) bool {
	for i := range ks {
		if !ks[i].equal(a, b) {
			return false
		}
	}
	return true
}

func (ks keys[T]) detach(t *T) {
	for i := range ks {
		if detach := ks[i].detach; detach != nil {
			detach(t)
		}
	}
}

func (ks keys[T]) fields(t *T) []Field {
	fields := make([]Field, 0, len(ks))
	for i := range ks {
		if k := &ks[i]; k.get != nil {
			fields = append(fields, Field{
				Spec:    *k.specFor(t),
				Applies: (k.Needs == "" || !isZero(ks.find(k.Needs).get(t))) && (k.applies == nil || k.applies(t)),
				Get:     func() any { return k.get(t) },
				Set:     func(value any) { k.set(t, value) },
			})
		}
	}
	return fields
}

// fieldsWithin returns the fields of a part if it is of a type that lies within a T, at any depth.
func (ks keys[T]) fieldsWithin(part any) []Field {
	for i := range ks {
		if inner := ks[i].inner; inner != nil {
			if fields := inner.fieldsOf(part); fields != nil {
				return fields
			}
		}
	}
	return nil
}

// A nestedValue is more than one field of a form: a table, a list of tables, or a map. Its node is nil if
// the file lacks it.
type nestedValue[Outer any] interface {
	read(r *reader, n *tomlfile.Node, into *Outer)
	change(w *writer, n *tomlfile.Node, old, now *Outer) tomlfile.Table
	fieldsOf(part any) []Field
	walk(n *tomlfile.Node, outer *Outer, visit visitor)
}

// A section is a table within a table.
type section[Outer, T any] struct {
	name  string
	at    func(*Outer) *T
	table table[T]
}

func subtable[Outer, T any](name string, at func(*Outer) *T, ks keys[T]) key[Outer] {
	return key[Outer]{
		Spec:   Spec{Key: name, Type: nested},
		equal:  func(a, b *Outer) bool { return ks.equal(at(a), at(b)) },
		detach: func(o *Outer) { ks.detach(at(o)) },
		inner:  section[Outer, T]{name, at, ks},
	}
}

func (s section[Outer, T]) read(r *reader, n *tomlfile.Node, into *Outer) {
	if r.isTable(n, "a table") {
		s.table.read(r, n, s.at(into))
	}
}

func (s section[Outer, T]) change(w *writer, n *tomlfile.Node, old, now *Outer) tomlfile.Table {
	return w.within(n, s.name, s.table.changes(w, n, s.at(old), s.at(now)))
}

func (s section[Outer, T]) fieldsOf(part any) []Field {
	if t, ok := part.(*T); ok {
		return s.table.fields(t)
	}
	return s.table.fieldsWithin(part)
}

func (s section[Outer, T]) walk(n *tomlfile.Node, outer *Outer, visit visitor) {
	s.table.walk(n, s.at(outer), visit)
}
