package history

import "reflect"

// diff returns what turns the committed version of a field into the present one, and commits that.
func (h *History) diff(field int) []Change {
	old, now := h.committed.Field(field), h.value.Field(field)
	if now.Kind() != reflect.Slice {
		if same(old, now) {
			return nil
		}
		change := &assignment{h, field, [2]reflect.Value{clone(old), clone(now)}}
		old.Set(clone(now))
		return []Change{change}
	}

	from, oldEnd, end := 0, old.Len(), now.Len()
	for from < min(oldEnd, end) && same(old.Index(from), now.Index(from)) {
		from++
	}
	for from < min(oldEnd, end) && same(old.Index(oldEnd-1), now.Index(end-1)) {
		oldEnd, end = oldEnd-1, end-1
	}
	if from == max(oldEnd, end) {
		return nil
	}
	change := &splice{h, field, from, [2]reflect.Value{clone(old.Slice(from, oldEnd)), clone(now.Slice(from, end))}}
	change.applyTo(old, After)
	return []Change{change}
}

// An assignment gave a field another value.
type assignment struct {
	*History
	field  int
	values [2]reflect.Value
}

func (a *assignment) Apply(to Side) {
	a.value.Field(a.field).Set(clone(a.values[to]))
	a.committed.Field(a.field).Set(clone(a.values[to]))
}

// A splice replaced a stretch of a list.
type splice struct {
	*History
	field, at int
	entries   [2]reflect.Value
}

func (s *splice) Apply(to Side) {
	s.applyTo(s.value.Field(s.field), to)
	s.applyTo(s.committed.Field(s.field), to)
}

func (s *splice) applyTo(list reflect.Value, to Side) {
	entries, gone := clone(s.entries[to]), s.entries[1-to].Len()
	if entries.Len() == gone {
		reflect.Copy(list.Slice(s.at, s.at+gone), entries)
		return
	}
	entries = reflect.AppendSlice(entries, list.Slice(s.at+gone, list.Len()))
	list.Set(reflect.AppendSlice(list.Slice(0, s.at), entries))
}

// An exchange swaps the whole value with the one that it keeps.
type exchange struct {
	*History
	other reflect.Value
	then  func()
}

func (e *exchange) Apply(Side) {
	held := reflect.New(e.value.Type()).Elem()
	held.Set(e.value)
	e.value.Set(e.other)
	e.other.Set(held)
	e.then()
	e.remember()
}

// same compares two values deeply. The quick comparison settles it for most entries of a long list.
func same(a, b reflect.Value) bool {
	return a.Type().Comparable() && a.Equal(b) || reflect.DeepEqual(a.Addr().Interface(), b.Addr().Interface())
}

// clone returns a copy of a value, with lists and maps of its own. What a pointer leads to is shared, so an edit must
// replace the pointer.
func clone(v reflect.Value) reflect.Value {
	c := reflect.New(v.Type()).Elem()
	c.Set(v)
	detach(c)
	return c
}

// detach gives a value copies of its own of the lists and maps in its exported fields.
func detach(v reflect.Value) {
	switch kind := v.Kind(); {
	case !v.CanSet():
	case kind == reflect.Struct:
		for i := range v.NumField() {
			detach(v.Field(i))
		}
	case kind == reflect.Map && !v.IsNil():
		own := reflect.MakeMap(v.Type())
		for key, value := range v.Seq2() {
			own.SetMapIndex(key, value)
		}
		v.Set(own)
	case kind == reflect.Slice && !v.IsNil():
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			detach(v.Index(i))
		}
	}
}
