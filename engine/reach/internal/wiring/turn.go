package wiring

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

// A Turn applies what happens in one instant to a state.
type Turn struct {
	State
	Outcome play.Outcome
	// Teleport is the thing that the player is sent to, or nil. Once they have Arrived there, no trigger sends them on.
	Teleport *level.Thing
	Arrived  bool
	// Change is the last that was made to the setup, if any was.
	Change Change
	// Fired is the triggers that began. None does so twice in a turn, so triggers that feed each other come to rest.
	Fired []*Trigger
	// Raised is the events that some trigger waits for, whether or not it began.
	Raised []Event

	w *Wiring
	// ran is how many of those have had their go.
	ran int
	// ownsTimers is whether the timers have been changed in a copy that the setup has yet to catch up with.
	ownsTimers bool
}

// A Change is how far a trigger has got with changing the setup. Changes can be compared with ==.
type Change struct {
	Trigger *Trigger
	effect  int
	value   Value
}

// Begin starts a turn.
func (w *Wiring) Begin(s State) Turn { return Turn{State: s, w: w} }

// Fire sets off the triggers that wait for some events. As in play, all test their conditions before any acts.
func (t *Turn) Fire(events ...Event) {
	for _, e := range events {
		t.raise(e)
	}
	for ; t.ran < len(t.Fired); t.ran++ {
		t.run(t.Fired[t.ran], 0)
	}
	t.shareTimers()
}

func (t *Turn) raise(e Event) {
	listeners := t.w.listeners[e]
	if listeners != nil {
		t.Raised = append(t.Raised, e)
	}
	for _, trigger := range listeners {
		ready := t.isReady(trigger)
		if ready {
			t.Fired = append(t.Fired, trigger)
		}
		if (ready || trigger.endsThings()) && trigger.spent != nil && t.Value(trigger.spent) == No {
			t.Set(trigger.spent, Yes)
			t.Change = Change{Trigger: trigger}
		}
	}
}

func (t *Turn) isReady(trigger *Trigger) bool {
	waits := func(tm timer) bool { return tm.trigger == trigger && trigger.Effects[tm.effect].Kind == Wait }
	fails := func(c condition) bool {
		return c.wanted != (t.w.Value(&t.State, c.flag) == Yes || t.w.Value(&t.State, c.key) == Yes)
	}
	return trigger.matters && (trigger.spent == nil || t.Value(trigger.spent) == No) && !slices.Contains(t.Fired, trigger) &&
		!slices.ContainsFunc(t.timers, waits) && !slices.ContainsFunc(trigger.conditions, fails)
}

// Remove takes an item or kills an enemy.
func (t *Turn) Remove(thing int) {
	it := &t.w.Things[thing]
	if it.Kind.IsItem() {
		t.TakeKeys(thing)
	}
	if it.Gone == nil {
		return
	}
	t.Set(it.Gone, Yes)
	// Things tend to go in their order, so the last is the likeliest to be left.
	for _, other := range slices.Backward(t.w.groups[it.End]) {
		if t.w.Value(&t.State, other) == No {
			return
		}
	}
	t.Fire(it.End)
}

// TakeKeys gives the player the keys that a thing is, or has left.
func (t *Turn) TakeKeys(thing int) {
	for _, key := range t.w.Things[thing].Keys {
		t.change(key, Yes)
	}
}

// Grant gives the player a gain for nothing.
func (t *Turn) Grant(gain *Variable) {
	t.change(gain, gain.last)
	t.Fire()
}

// Force makes at once the changes that a trigger would, and leaves out those that put things back as they began.
func (t *Turn) Force(trigger *Trigger) {
	for _, e := range trigger.Effects {
		if e.Variable != nil && e.Value != e.Variable.first {
			t.change(e.Variable, e.Value)
		}
	}
	t.Fire()
}

// AtOnce returns the state before the turn, with those of its changes that take no time. Objects come and go at once,
// but a door that is opening is still in the way.
func (t *Turn) AtOnce(before State) State {
	for _, v := range t.w.Variables {
		if v.sort == Shown {
			before.Set(v, t.Value(v))
		}
	}
	return before
}

// Wait lets time pass until the next thing happens.
func (t *Turn) Wait() {
	at := t.soonest()
	due := t.timers[at]
	t.Pass(due.left)
	t.timers = slices.Delete(t.ownTimers(), at, at+1)
	t.Change = Change{Trigger: due.trigger, effect: due.effect}
	if e := &due.trigger.Effects[due.effect]; e.Kind == Wait {
		t.run(due.trigger, due.effect+1)
	} else {
		t.Change.value = t.nextStop(e)
		t.change(e.Variable, t.Change.value)
		t.move(due.trigger, due.effect)
	}
	t.Fire()
}

// run does a trigger's effects from one on, as far as a wait.
func (t *Turn) run(trigger *Trigger, from int) {
	if trigger.orderSensitive {
		t.Change = Change{Trigger: trigger, effect: from}
	}
	for i := from; i < len(trigger.Effects) && t.Outcome == play.Playing; i++ {
		switch e := &trigger.Effects[i]; e.Kind {
		case Assign:
			t.change(e.Variable, e.Value)
		case Move:
			t.move(trigger, i)
		case Wait:
			if trigger.orderSensitive { // The player can always wait for a mere gain.
				t.addTimer(trigger, i, e.amount)
				return
			}
		case Teleport:
			if !t.Arrived {
				t.Teleport = &t.w.level.Things[e.Thing]
			}
		case Kill:
			t.Outcome = play.Died
		case Exit:
			t.Outcome = play.Finished
		}
	}
}

func (t *Turn) change(v *Variable, value Value) {
	if !v.Varies() || t.Value(v) == value {
		return
	}
	t.Set(v, value)
	if v.sort == Flag && value == Yes {
		t.raise(Event{level.OnFlag, v.text})
	}
}

// move sends a floor or a ceiling on its way, in place of wherever it was going.
func (t *Turn) move(trigger *Trigger, effect int) {
	e := &trigger.Effects[effect]
	v := e.Variable
	drift := t.Drift(v, 0)
	t.timers = slices.DeleteFunc(t.ownTimers(), func(tm timer) bool { return tm.moves(v) })
	if now := t.Value(v); now != e.Value {
		t.addTimer(trigger, effect, math.Abs(v.Amount(t.nextStop(e))-v.Amount(now)-drift)/e.amount)
	}
}

func (tm timer) moves(v *Variable) bool {
	return v != nil && tm.trigger.Effects[tm.effect].Variable == v
}

// Drift returns how many tiles above its last stop a floor or a ceiling, which may be nil, will be in some seconds.
func (s *State) Drift(v *Variable, seconds float64) float64 {
	at := slices.IndexFunc(s.timers, func(tm timer) bool { return tm.moves(v) })
	if at < 0 {
		return 0
	}
	tm, last := s.timers[at], v.Amount(s.Value(v))
	e := &tm.trigger.Effects[tm.effect]
	toGoal, gone := v.Amount(e.Value)-last, math.Abs(v.Amount(s.nextStop(e))-last)+(seconds-tm.left)*e.amount
	return math.Copysign(min(max(gone, 0), math.Abs(toGoal)), toGoal)
}

// nextStop returns the next height at which a motion is looked at. Stops are a jump apart, so that no ledge goes by
// unnoticed, unless the way is very long.
func (s *State) nextStop(e *Effect) Value {
	const mostStops, hair = 16, 1e-9
	v := e.Variable
	first, now, goal := v.Amount(v.first), v.Amount(s.Value(v)), v.Amount(e.Value)
	stride := math.Copysign(max(play.JumpHeight/dda.TileSize, (slices.Max(v.amounts)-slices.Min(v.amounts))/mostStops), goal-now)
	next := first + (math.Floor((now-first)/stride+hair)+1)*stride
	if (goal-next)/stride < hair {
		return e.Value
	}
	return v.ValueAt(next)
}

func (t *Turn) addTimer(trigger *Trigger, effect int, seconds float64) {
	added := timer{trigger, effect, seconds}
	at, _ := slices.BinarySearchFunc(t.timers, added, func(a, b timer) int { return cmp.Or(a.trigger.Index-b.trigger.Index, a.effect-b.effect) })
	t.timers = slices.Insert(t.ownTimers(), at, added)
}

// ownTimers returns the timers for changing. They are copied once, however many triggers begin together.
func (t *Turn) ownTimers() []timer {
	if !t.ownsTimers {
		t.timers, t.ownsTimers = slices.Clone(t.timers), true
	}
	return t.timers
}

// shareTimers brings the setup up to date with the timers, after which the state may be copied.
func (t *Turn) shareTimers() {
	if !t.ownsTimers {
		return
	}
	var underWay []byte
	for _, tm := range t.timers {
		underWay = binary.AppendUvarint(binary.AppendUvarint(underWay, uint64(tm.trigger.Index)), uint64(tm.effect))
	}
	t.Setup.underWay, t.ownsTimers = string(underWay), false
}
