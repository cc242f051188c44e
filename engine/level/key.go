package level

import "github.com/gridcast/gridcast/engine/file/tomlfile"

// A key ties one key of the file to a field of a T. It is one row of a table, such as lightKeys.
type key[T any] struct {
	Spec
	// get and set pass the Go type that goes with the Spec's Type.
	get   func(*T) any
	set   func(*T, any)
	equal func(a, b *T) bool
	// detach gives a shallow copy of a T its own copy of the field. It is nil where there is nothing to share.
	detach func(*T)
	// applies and vary are nil unless the key's use, or its Spec, depends on the rest of the T.
	applies func(*T) bool
	vary    func(*T, *Spec)
	// implied, unless it is nil, gives a default that depends on the rest of the level.
	implied func(*Level, *T) any
	// inner reads and writes a nested value.
	inner nestedValue[T]
}

// as returns a value as a V, or the zero V for nil.
func as[V any](value any) (v V) {
	if value != nil {
		v = value.(V) //nolint:forcetypeassert // a wrong type is the caller's mistake
	}
	return v
}

func (k *key[T]) specFor(t *T) *Spec {
	if k.vary == nil {
		return &k.Spec
	}
	spec := k.Spec
	k.vary(t, &spec)
	return &spec
}

// read sets the field. After an error it is still usable: as it was, or at the nearest value in range.
func (k *key[T]) read(r *reader, n *tomlfile.Node, into *T) {
	if k.inner != nil {
		k.inner.read(r, n, into)
		return
	}
	value, err := k.parse(n)
	if value != nil {
		k.set(into, value)
	}
	if err != nil {
		r.reject(n, err)
	}
}

// change returns the change, if any, to the key in the table that old was read from. A new table has no node.
func (k *key[T]) change(w *writer, table *tomlfile.Node, old, now *T) tomlfile.Table {
	n := table.Child(k.Key)
	switch {
	case k.inner != nil:
		return k.inner.change(w, n, old, now)
	case k.implied != nil && n == nil && table != nil && k.get(now) == k.implied(w.level, now):
		return nil
	}
	isMissing := n == nil && (k.implied != nil || k.Required && (table == nil || w.mend))
	if isMissing || w.mends(n) || !k.equal(old, now) {
		return tomlfile.Table{{Key: k.Key, Value: k.write(k.get(now))}}
	}
	return nil
}
