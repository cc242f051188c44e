package level

import (
	"slices"
	"sync"
)

// An Action is one step of a trigger, such as { floor = "lift", to = 1.25 }.
type Action struct {
	// Verb is its row in the table of actions, or nil if the file names none that is known.
	Verb *Verb
	// Values are those of the verb's keys that are given, each in the Go type that goes with its [Type].
	Values map[string]any

	origin
}

// A Verb is one row of the table of actions: all that the file, the rules, the checker and the editor know of it.
type Verb struct {
	// Keys are those of an action's table. The first is the verb's name, and holds what it acts on.
	Keys []Spec
	// Do has the action's effect. The checker calls it too, on a stage of its own, so it must act on nothing else.
	Do func(Stage, Action)
	// Hurts marks one that can take health, so that a level with it shows the player theirs from the start.
	Hurts bool

	// table is made from Keys when it is first needed, so they must not change after that.
	table     keys[Action]
	tableOnce sync.Once
}

// Name returns the key by which a file asks for such an action.
func (v *Verb) Name() string { return v.Keys[0].Key }

// NewAction returns a stock action, given the values of its first keys in order, as in NewAction("floor", "lift", 1.25).
func NewAction(verb string, values ...any) Action {
	return verbs[slices.IndexFunc(verbs, func(v *Verb) bool { return v.Name() == verb })].New(values...)
}

// New returns such an action, given the values of its first keys in order.
func (v *Verb) New(values ...any) Action {
	a := Action{Verb: v, Values: map[string]any{}}
	for i, value := range values {
		if whole, isWhole := value.(int); isWhole && v.Keys[i].Type == Number {
			value = float64(whole)
		}
		a.Values[v.Keys[i].Key] = value
	}
	return a
}

// Do has the action's effect on a stage. An action that is not known has none.
func (a Action) Do(stage Stage) {
	if a.Verb != nil {
		a.Verb.Do(stage, a)
	}
}

// Value returns the value of a key, or else its default, which may be nil.
func (a Action) Value(key string) any {
	if value, given := a.Values[key]; given || a.Verb == nil {
		return value
	}
	for i := range a.Verb.Keys {
		if spec := &a.Verb.Keys[i]; spec.Key == key {
			return spec.Default
		}
	}
	return nil
}

// Text returns the value of a key that is a Text, a Picture or a Choice.
func (a Action) Text(key string) string { return as[string](a.Value(key)) }

// Number returns the value of a key that is a Number.
func (a Action) Number(key string) float64 { return as[float64](a.Value(key)) }

// Whole returns the value of a key that is a Whole.
func (a Action) Whole(key string) int { return as[int](a.Value(key)) }

// named returns the names of one sort that an action gives.
func (a Action) named(what Referent) (names []string) {
	if a.Verb != nil {
		for i := range a.Verb.Keys {
			if spec := &a.Verb.Keys[i]; spec.Refers == what && spec.Type == Text {
				names = append(names, a.Text(spec.Key))
			}
		}
	}
	return names
}
