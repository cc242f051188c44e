package wiring

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
)

// A State is the value of every variable, and what is under way. Copies share nothing that is ever written to.
type State struct {
	Gains Gains
	Setup Setup
	// timers are in the order of their triggers and effects.
	timers []timer
}

// A Setup is all of a state but its gains and the time left on its timers. Setups can be compared with ==.
type Setup struct {
	// settings has two bytes for each, and underWay says which timers there are.
	settings, underWay string
}

// A timer is a trigger that waits, or a floor or a ceiling on its way to its next stop.
type timer struct {
	trigger *Trigger
	// effect is the index of the wait or the motion.
	effect int
	left   float64
}

// Start returns the state before anything has happened.
func (w *Wiring) Start() State {
	var settings []byte
	for _, v := range w.settings {
		settings = append(settings, byte(v.first), byte(v.first>>8))
	}
	return State{Gains: Gains(strings.Repeat("\x00", (w.gains+7)/8)), Setup: Setup{settings: string(settings)}}
}

// Value returns a variable's value.
func (s *State) Value(v *Variable) Value {
	switch {
	case !v.Varies():
		return v.first
	case !v.isGain:
		return Value(s.Setup.settings[2*v.slot]) | Value(s.Setup.settings[2*v.slot+1])<<8
	case s.Gains.Has(v):
		return v.last
	}
	return v.first
}

// Value is [State.Value], but notes a gain that is lacking in Awaited.
func (w *Wiring) Value(s *State, v *Variable) Value {
	value := s.Value(v)
	if v.isGain && value == v.first {
		w.Awaited = append(w.Awaited, v)
	}
	return value
}

// Set changes a variable, if it is one that can.
func (s *State) Set(v *Variable, value Value) {
	switch {
	case !v.Varies() || s.Value(v) == value:
	case v.isGain:
		s.Gains = s.Gains.With(v)
	default:
		settings := []byte(s.Setup.settings)
		settings[2*v.slot], settings[2*v.slot+1] = byte(value), byte(value>>8)
		s.Setup.settings = string(settings)
	}
}

// Soonest returns the seconds until something happens by itself, or false if nothing will.
func (s *State) Soonest() (seconds float64, ok bool) {
	if len(s.timers) == 0 {
		return 0, false
	}
	return s.timers[s.soonest()].left, true
}

func (s *State) soonest() (first int) {
	for i := range s.timers {
		if s.timers[i].left < s.timers[first].left {
			first = i
		}
	}
	return first
}

// UnderWay returns how many things will happen by themselves.
func (s *State) UnderWay() int { return len(s.timers) }

// PutOff delays the next thing to happen if that is a floor or a ceiling moving, and reports whether it is.
func (s *State) PutOff() bool {
	const secondsToStepAside = 2
	at := s.soonest()
	if due := s.timers[at]; due.trigger.Effects[due.effect].Kind != Move {
		return false
	}
	s.timers = slices.Clone(s.timers)
	s.timers[at].left += secondsToStepAside
	return true
}

// IsPassing reports whether something is under way that will come to an end, unlike a lift that runs for ever.
func (s *State) IsPassing() bool {
	return slices.ContainsFunc(s.timers, func(t timer) bool { return !t.trigger.mayLoop() })
}

// IsRacing reports whether several triggers are under way at once.
func (s *State) IsRacing() bool {
	var first *Trigger
	for _, t := range s.timers {
		if !t.trigger.mayLoop() {
			first = cmp.Or(first, t.trigger)
			if t.trigger != first {
				return true
			}
		}
	}
	return false
}

// Pass lets some seconds go by, which are no more than [State.Soonest] gives.
func (s *State) Pass(seconds float64) {
	if seconds > 0 && len(s.timers) > 0 {
		s.timers = slices.Clone(s.timers)
		for i := range s.timers {
			s.timers[i].left -= seconds
		}
	}
}

// Gains is a set of gains, a bit for each. Sets of one wiring can be compared with ==.
type Gains string

// Has reports whether a gain is in the set.
func (g Gains) Has(v *Variable) bool { return g[v.slot/8]>>(v.slot%8)&1 != 0 }

// With returns the set with one more.
func (g Gains) With(v *Variable) Gains {
	set := []byte(g)
	set[v.slot/8] |= 1 << (v.slot % 8)
	return Gains(set)
}

// Includes reports whether the set has all that another has.
func (g Gains) Includes(other Gains) bool {
	for i := range len(g) {
		if other[i]&^g[i] != 0 {
			return false
		}
	}
	return true
}

// Count returns how many gains the set has.
func (g Gains) Count() (n int) {
	for i := range len(g) {
		n += bits.OnesCount8(g[i])
	}
	return n
}
