package level

import "strings"

// A Trigger does a list of actions when something happens.
type Trigger struct {
	On Event
	// Tag is what the event happens to, or the flag for [OnFlag].
	Tag string
	// If must all hold, or else the trigger does nothing and is not used up.
	If []Condition
	// Repeat lets it fire more than once.
	Repeat bool
	// Prompt is what the player is offered, for [OnUse].
	Prompt string
	Do     []Action

	origin
}

var triggerKeys = keys[Trigger]{
	required(choice("on", func(t *Trigger) *Event { return &t.On }, Events()...)).initially(string(OnUse)).about("When", "What sets it off"),
	reference("tag", ToTag, func(t *Trigger) *string { return &t.Tag }).about("Tag", "What it happens to").
		when(func(t *Trigger) bool { return t.On != OnStart }).
		varying(func(t *Trigger, s *Spec) {
			s.Bearers = t.On.Bearers()
			if t.On == OnFlag {
				s.Refers = ToFlag
				s.Label = "Flag"
				s.Help = "The flag that is set"
			}
		}),
	many("if", ToCondition, func(t *Trigger) *[]Condition { return &t.If }).
		about("Only if", "Flags that are set and keys that the player holds, or \"not\" and one of those"),
	flag("repeat", func(t *Trigger) *bool { return &t.Repeat }).about("Repeat", "Fires each time, and not only once"),
	text("prompt", func(t *Trigger) *string { return &t.Prompt }).orElse("Use").when(func(t *Trigger) bool { return t.On == OnUse }).
		about("Prompt", "What the player is offered, such as \"Pull the lever\""),
	list[Trigger, Action, *Action]{"do", func(t *Trigger) *[]Action { return &t.Do }, actionTable{}}.key(),
}

// Clone returns a copy that shares nothing with the trigger.
func (t Trigger) Clone() Trigger {
	triggerKeys.detach(&t)
	return t
}

// An Event is what sets a trigger off.
type Event string

// The events.
const (
	OnStart  Event = "start"
	OnEnter  Event = "enter"
	OnLeave  Event = "leave"
	OnUse    Event = "use"
	OnShot   Event = "shot"
	OnKilled Event = "killed"
	OnTaken  Event = "taken"
	OnFlag   Event = "flag"
)

// Events returns all the events.
func Events() []Event {
	return []Event{OnStart, OnEnter, OnLeave, OnUse, OnShot, OnKilled, OnTaken, OnFlag}
}

// Bearers returns what such an event can happen to.
func (e Event) Bearers() Bearers {
	switch e {
	case OnEnter, OnLeave:
		return Floors
	case OnUse, OnShot:
		return Cells | Things | Segments | Decals
	case OnKilled:
		return Mortals
	case OnTaken:
		return Items
	}
	return 0
}

// A Condition is the name of a flag that is set or of a key that the player holds, or "not " and such a name.
type Condition string

// ConditionOf returns the condition that the player has a flag or a key, or lacks it.
func ConditionOf(name string, wanted bool) Condition {
	if wanted {
		return Condition(name)
	}
	return Condition("not " + name)
}

// Split returns the flag or key that a condition is about, and whether it wants the player to have it.
func (c Condition) Split() (name string, wanted bool) {
	name = strings.TrimSpace(string(c))
	if first, rest, found := strings.Cut(name, " "); found && strings.EqualFold(first, "not") {
		return strings.TrimSpace(rest), false
	}
	return name, true
}
