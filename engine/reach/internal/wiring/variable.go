package wiring

import (
	"math"
	"slices"
)

// A Sort says what a variable is about.
type Sort uint8

// The sorts.
const (
	Flag Sort = iota
	Key
	// Door is whether the doors or secret walls of one tile let the player through.
	Door
	// Floor and Ceiling are the heights of one tile's, and Damage what its floor does.
	Floor
	Ceiling
	Damage
	Shown
	// Gone is whether one thing has been taken or killed, and Spent whether one trigger has been used up.
	Gone
	Spent
)

// A Value is one of those below or, for a floor, a ceiling or damage, stands for a [Variable.Amount].
type Value uint16

// The values.
const (
	No Value = iota
	Yes
	// ByKey is a door that opens for whoever has its key.
	ByKey
)

func valueOf(b bool) Value {
	if b {
		return Yes
	}
	return No
}

// A name tells variables apart.
type name struct {
	sort   Sort
	text   string
	number int
}

// A Variable is something that may change in play.
type Variable struct {
	name
	// Index is its place in [Wiring.Variables].
	Index int

	// first is its value at the start, and last the one that a gain changes to.
	first, last Value
	// changes is whether it can leave its first value, and returns whether it can come back.
	changes, returns bool
	// canHarm says, of No and Yes, whether the player could ever be the worse for it.
	canHarm [2]bool
	matters bool
	isGain  bool
	// slot is a gain's bit, or a setting's place, in a state.
	slot    int
	amounts []float64
	writers []*Trigger
}

func (w *Wiring) variable(n name) *Variable {
	v := w.named[n]
	if v == nil {
		v = &Variable{name: n}
		v.canHarm[No] = n.sort != Shown
		w.named[n] = v
		w.created = append(w.created, v)
	}
	return v
}

// Sort returns what the variable is about.
func (v *Variable) Sort() Sort { return v.sort }

// Name returns its flag, key or tag, or the kind of the thing that may be gone.
func (v *Variable) Name() string { return v.text }

// Number returns the index of its tile, thing or trigger.
func (v *Variable) Number() int { return v.number }

// Varies reports whether it is one of [Wiring.Variables]. It may be nil.
func (v *Variable) Varies() bool { return v != nil && v.changes && v.matters }

// IsGain reports whether it changes at most once, and only for the better.
func (v *Variable) IsGain() bool { return v.isGain }

// Writers returns the triggers that change it.
func (v *Variable) Writers() []*Trigger { return v.writers }

// Amount returns what a value stands for: a height in tiles, or the damage in a second.
func (v *Variable) Amount(value Value) float64 { return v.amounts[value] }

// ValueAt returns the value that stands for an amount.
func (v *Variable) ValueAt(amount float64) Value {
	at := slices.Index(v.amounts, amount)
	if at < 0 && len(v.amounts) <= math.MaxUint16 {
		at = len(v.amounts)
		v.amounts = append(v.amounts, amount)
	}
	return Value(max(at, 0))
}

// mayBecome notes a value that something gives the variable.
func (v *Variable) mayBecome(value Value) {
	switch {
	case value == v.first:
		v.returns = true
	case !v.changes:
		v.changes, v.last = true, value
		v.isGain = v.amounts == nil && v.sort != Spent
	case value != v.last:
		v.isGain = false
	}
}
