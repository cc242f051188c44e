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
	Do     []Action

	origin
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

// A Condition is the name of a flag that is set or of a key that the player holds, or "not " and such a name.
type Condition string

// Split returns the flag or key that a condition is about, and whether it wants the player to have it.
func (c Condition) Split() (name string, wanted bool) {
	name = strings.TrimSpace(string(c))
	if first, rest, found := strings.Cut(name, " "); found && strings.EqualFold(first, "not") {
		return strings.TrimSpace(rest), false
	}
	return name, true
}

// KeyNamed returns the key with a name. Keys are the same in any letter case.
func KeyNamed(name string) Key { return Key(strings.ToLower(name)) }
