// Package history undoes and redoes the changes to a struct, such as a level or a game.
//
// The struct is changed directly, followed by [History.Touch]. [History.Commit] then finds which of its exported fields
// differ and makes one step of that, so a new property or a new list needs no undo code of its own. What is too large
// to compare, such as a map's cells, is left out of that and logged as a [Change].
package history

import (
	"reflect"
	"slices"
)

// A History is the steps that have led to a value, and those that have been undone.
type History struct {
	value reflect.Value
	// fields are those that are compared, and committed has them as of the last step.
	fields    []int
	committed reflect.Value

	// pending is the gesture under way.
	pending      step
	done, undone []step
	steps        State
	revision     uint64
}

// A State stands for the value's content after some step. Undo and redo return to the same State.
type State uint64

// A step is all that one gesture changed. Its size follows the change, not the value.
type step struct {
	name    string
	state   State
	changes []Change
}

// A Side is one end of a change.
type Side int

// The sides.
const (
	Before Side = iota
	After
)

// A Change can put the value as it was on either side of it, given that it is now on the other.
type Change interface{ Apply(to Side) }

// A Toggle is a change that undoes itself when it is made again, such as a swap.
type Toggle func()

// Apply implements [Change].
func (t Toggle) Apply(Side) { t() }

// New starts the history of the struct that a pointer leads to. The fields that are named are not compared.
func New(pointer any, except ...string) *History {
	h := &History{value: reflect.ValueOf(pointer).Elem()}
	for i := range h.value.NumField() {
		if field := h.value.Type().Field(i); field.IsExported() && !slices.Contains(except, field.Name) {
			h.fields = append(h.fields, i)
		}
	}
	h.remember()
	return h
}

func (h *History) remember() {
	h.committed = reflect.New(h.value.Type()).Elem()
	for _, i := range h.fields {
		h.committed.Field(i).Set(clone(h.value.Field(i)))
	}
}

// Touch says that the value is being changed, and gives the gesture a name unless it has one.
func (h *History) Touch(name string) {
	if h.pending.name == "" {
		h.pending.name = name
	}
	h.revision++
}

// Refresh says that something has changed that the value depends on, and that is no part of its history.
func (h *History) Refresh() { h.revision++ }

// Do makes a change as part of the gesture.
func (h *History) Do(c Change) {
	c.Apply(After)
	h.pending.changes = append(h.pending.changes, c)
}

// Last returns the gesture's last change, which may be added to, or nil.
func (h *History) Last() Change {
	if n := len(h.pending.changes); n > 0 {
		return h.pending.changes[n-1]
	}
	return nil
}

// Revision returns a number that grows whenever the value may have changed.
func (h *History) Revision() uint64 { return h.revision }

// Pending reports whether a gesture has been begun and not committed.
func (h *History) Pending() bool { return h.pending.name != "" }

// State returns the state as of the last step.
func (h *History) State() State { return last(h.done).state }

// Commit ends the gesture and, unless it changed nothing, makes it a step.
func (h *History) Commit() {
	if s := h.close(); len(s.changes) > 0 {
		h.steps++
		s.state = h.steps
		h.done = append(h.done, s)
		h.undone = nil
	}
}

// Revert takes back the gesture. A tool that previews a shape reverts and paints it anew on each move.
func (h *History) Revert() {
	if h.Pending() {
		h.rewind(h.close())
	}
}

// close ends the gesture and returns all that it changed.
func (h *History) close() step {
	s := h.pending
	if h.Pending() {
		h.pending = step{}
		for _, field := range h.fields {
			s.changes = append(s.changes, h.diff(field)...)
		}
	}
	return s
}

// Undo takes back the last step, and returns its name, or "" if there is none.
func (h *History) Undo() string {
	h.Commit()
	return shift(&h.done, &h.undone, h.rewind)
}

// Redo does again the last step that was undone, and returns its name, or "" if there is none.
func (h *History) Redo() string {
	h.Commit()
	return shift(&h.undone, &h.done, h.replay)
}

// NextUndo returns the name of what [History.Undo] would take back, or "".
func (h *History) NextUndo() string { return last(h.done).name }

// NextRedo returns the name of what [History.Redo] would do, or "".
func (h *History) NextRedo() string { return last(h.undone).name }

func last(steps []step) step {
	if len(steps) == 0 {
		return step{}
	}
	return steps[len(steps)-1]
}

func shift(from, to *[]step, apply func(step)) string {
	if len(*from) == 0 {
		return ""
	}
	s := last(*from)
	*from, *to = (*from)[:len(*from)-1], append(*to, s)
	apply(s)
	return s.name
}

func (h *History) rewind(s step) {
	for _, c := range slices.Backward(s.changes) {
		c.Apply(Before)
	}
	h.revision++
}

func (h *History) replay(s step) {
	for _, c := range s.changes {
		c.Apply(After)
	}
	h.revision++
}

// Exchange swaps the whole value with another of its type, as one step. Then is called after each swap, in either
// direction.
func (h *History) Exchange(name string, pointer any, then func()) {
	h.Commit()
	h.Touch(name)
	h.Do(&exchange{h, reflect.ValueOf(pointer).Elem(), then})
	h.Commit()
}

// Rewrite changes a field of text, now and all through the history. It is not a step.
func (h *History) Rewrite(name string, rewrite func(string) string) {
	h.Commit()
	field, _ := h.value.Type().FieldByName(name)
	texts := []reflect.Value{h.value.FieldByName(name), h.committed.FieldByName(name)}
	for _, s := range slices.Concat(h.done, h.undone) {
		for _, c := range s.changes {
			switch c := c.(type) {
			case *assignment:
				if c.field == field.Index[0] {
					texts = append(texts, c.values[:]...)
				}
			case *exchange:
				texts = append(texts, c.other.FieldByName(name))
			}
		}
	}
	for _, text := range texts {
		text.SetString(rewrite(text.String()))
	}
	h.revision++
}
