package wiring

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// classify works out which variables and triggers matter, and then which of those variables are gains.
func (w *Wiring) classify() {
	for i := range w.Triggers {
		if t := &w.Triggers[i]; slices.ContainsFunc(t.Effects, Effect.matters) {
			w.markRelevant(t)
		}
	}
	for _, v := range w.created {
		if v.isGain && (!v.matters || v.returns || v.last == ByKey || v.canHarm[v.last]) {
			v.isGain = false
		}
	}
	for i := range w.Triggers {
		t := &w.Triggers[i]
		t.Effects = slices.DeleteFunc(t.Effects, func(e Effect) bool { return e.Kind != Wait && !e.matters() })
		for len(t.Effects) > 0 && t.Effects[len(t.Effects)-1].Kind == Wait && !t.mayLoop() {
			t.Effects = t.Effects[:len(t.Effects)-1]
		}
	}
	for i := range w.Triggers {
		if t := &w.Triggers[i]; t.matters && (slices.ContainsFunc(t.Effects, Effect.isOrderSensitive) || t.canBeMissed()) {
			w.markOrderSensitive(t)
		}
	}
	w.number()
}

func (e Effect) matters() bool { return e.Kind >= Teleport || e.Variable.Varies() }

func (e Effect) isOrderSensitive() bool {
	return e.Kind >= Teleport || e.Variable != nil && !e.Variable.isGain
}

// canBeMissed reports whether the trigger's event may come and go for good while its conditions fail.
func (t *Trigger) canBeMissed() bool {
	return t.conditions != nil && (t.endsThings() || t.Spec.On == level.OnFlag)
}

// causes returns the flags and keys that decide whether a trigger fires.
func (w *Wiring) causes(t *Trigger) (causes []*Variable) {
	for _, c := range t.conditions {
		causes = append(causes, c.flag, c.key)
	}
	if t.Spec.On == level.OnFlag {
		causes = append(causes, w.flag(t.Spec.Tag))
	}
	return causes
}

// markRelevant marks a trigger as one that matters, and so everything that leads to it.
func (w *Wiring) markRelevant(t *Trigger) {
	if t.matters {
		return
	}
	t.matters = true
	for _, c := range t.conditions {
		if !c.wanted {
			c.flag.canHarm[Yes], c.key.canHarm[Yes] = true, true
		}
	}
	for _, v := range w.causes(t) {
		if !v.matters {
			v.matters = true
			for _, writer := range v.writers {
				w.markRelevant(writer)
			}
		}
	}
}

// markOrderSensitive notes that a trigger may do harm. What sets it off is then no pure gain, unless the player can have that
// and still leave the trigger alone.
func (w *Wiring) markOrderSensitive(t *Trigger) {
	if t.orderSensitive {
		return
	}
	t.orderSensitive = true
	w.timed = w.timed || t.Has(Wait) || t.Has(Move)
	if !t.Spec.Repeat && t.Spec.On != level.OnStart || t.endsThings() {
		t.spent = w.variable(name{sort: Spent, number: t.Index})
		t.spent.matters = true
		t.spent.mayBecome(Yes)
	}
	if on := t.Spec.On; (on == level.OnUse || on == level.OnShot) && len(w.listeners[t.Event()]) == 1 {
		return
	}
	for _, v := range w.causes(t) {
		if v.isGain {
			v.isGain = false
			for _, writer := range v.writers {
				w.markOrderSensitive(writer)
			}
		}
	}
}

// number gives the variables their places. The gains come first.
func (w *Wiring) number() {
	for _, v := range w.created {
		switch {
		case !v.Varies():
		case v.isGain:
			v.slot, w.Variables = len(w.Variables), append(w.Variables, v)
		default:
			v.slot, w.settings = len(w.settings), append(w.settings, v)
		}
	}
	w.gains = len(w.Variables)
	w.Variables = append(w.Variables, w.settings...)
	for i, v := range w.Variables {
		v.Index = i
	}
}
