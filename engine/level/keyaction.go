package level

import (
	"maps"
	"reflect"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// keys returns those of an action with this verb, which may be nil.
func (v *Verb) keys() keys[Action] {
	if v == nil {
		return nil
	}
	v.tableOnce.Do(func() { v.table = actionKeys(v.Keys) })
	return v.table
}

func actionKeys(specs []Spec) keys[Action] {
	ks := make(keys[Action], len(specs))
	for i, spec := range specs {
		spec.Required = spec.Required || i == 0
		name, zero := spec.Key, zeroOf(spec.Type)
		get := func(a *Action) any {
			if value := a.Value(name); value != nil {
				return value
			}
			return zero
		}
		set := func(a *Action, value any) {
			values := map[string]any{} // A copy of the action may share the old one.
			maps.Copy(values, a.Values)
			values[name], a.Values = value, values
		}
		ks[i] = key[Action]{Spec: spec, get: get, set: set, equal: func(a, b *Action) bool { return reflect.DeepEqual(get(a), get(b)) }}
	}
	return ks
}

// actionTable reads and writes each action by the keys of its own verb.
type actionTable struct{}

func (actionTable) blank() Action            { return Action{} }
func (actionTable) detach(a *Action)         { a.Values = maps.Clone(a.Values) }
func (actionTable) fields(a *Action) []Field { return a.Verb.keys().fields(a) }
func (actionTable) fieldsWithin(any) []Field { return nil }

func (actionTable) equal(a, b *Action) bool { return a.Verb == b.Verb && a.Verb.keys().equal(a, b) }

func (actionTable) walk(table *tomlfile.Node, a *Action, visit visitor) {
	a.Verb.keys().walk(table, a, visit)
}

func (actionTable) read(r *reader, table *tomlfile.Node, into *Action, _ ...string) {
	var found []*Verb
	for _, n := range table.Children {
		if i := slices.IndexFunc(r.verbs, func(v *Verb) bool { return v.Name() == n.Key }); i >= 0 {
			found = append(found, r.verbs[i])
		}
	}
	if len(found) == 0 {
		r.rejectAction(table)
		return
	}
	// One verb's name may be a further key of another.
	into.Verb = slices.MaxFunc(found, func(a, b *Verb) int { return len(a.Keys) - len(b.Keys) })
	ks := into.Verb.keys()
	var others []string
	for _, verb := range found {
		if name := verb.Name(); ks.find(name) == nil {
			others = append(others, name)
			r.report(file.Error, table.Child(name).Line, nil, "one { } holds both %s and %s; give each action its own", into.Verb.Name(), name)
		}
	}
	ks.read(r, table, into, others...)
}

func (r *reader) rejectAction(table *tomlfile.Node) {
	if r.full(file.Error) {
		return
	}
	if len(table.Children) == 0 {
		r.report(file.Error, table.Line, nil, `an action is empty; write one such as { open = "gate" }`)
		return
	}
	names := make([]string, len(r.verbs))
	for i, verb := range r.verbs {
		names[i] = verb.Name()
	}
	word, hint := table.Children[0], "; it must be "+oneOf(names)
	for _, n := range slices.Backward(table.Children) {
		if near := suggest(n.Key, names); near != "" {
			word, hint = n, near
		}
	}
	r.report(file.Error, word.Line, nil, "unknown action %s%s", quote(word.Key), hint)
}

func (actionTable) changes(w *writer, table *tomlfile.Node, old, now *Action) tomlfile.Table {
	ks := now.Verb.keys()
	if old.Verb == now.Verb {
		return ks.changes(w, table, old, now)
	}
	changes := ks.changes(w, nil, &Action{Verb: now.Verb}, now)
	if table != nil {
		for _, n := range table.Children {
			if !slices.ContainsFunc(changes, func(c tomlfile.Change) bool { return c.Key == n.Key }) {
				changes = append(changes, tomlfile.Change{Key: n.Key})
			}
		}
	}
	return changes
}
