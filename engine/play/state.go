package play

import (
	"maps"
	"reflect"
	"slices"
	"time"
)

// State is all that changes as a level is played. It is plain data, and a save is its fields by their names: so add
// fields, whose zero values must mean "as before", and rename none.
//
// Anything may read it. Change it through the methods of [Game], which keep the world in step, but for Difficulty,
// Numbers and the player's Inventory and Velocity.
type State struct {
	// Steps is how many have been taken. Other times in the State are counted in steps too.
	Steps      int
	Dice       Dice
	Outcome    Outcome
	Difficulty Difficulty
	// Next is the level that an action has made the exit lead to, if any, written as [level.Level.Next] is.
	Next  string `json:",omitempty"`
	Music string `json:",omitempty"`
	// HasWeapon is whether the player's weapons are out, and Hurtful whether their health matters.
	HasWeapon, Hurtful bool
	Player             Player
	Tally              Tally

	// Entities is indexed by ID. It begins with the level's things, and never shrinks.
	Entities    []Entity     `json:",omitempty"`
	Projectiles []Projectile `json:",omitempty"`
	Blasts      []Blast      `json:",omitempty"`
	// Doors are the doors and secret walls that are not as they began, in the order of their places.
	Doors []Door `json:",omitempty"`
	// Lifts are the tiles whose floor or ceiling has been set moving.
	Lifts []Lift `json:",omitempty"`

	// Flags are those that are set, sorted.
	Flags []string `json:",omitempty"`
	// Fired says of each of the level's triggers whether it ever has, and Runs are those that have not yet finished.
	Fired []bool `json:",omitempty"`
	Runs  []Run  `json:",omitempty"`
	// Shown, Pictures and Damages are what actions have done to those that bear a tag.
	Shown    map[string]bool   `json:",omitempty"`
	Pictures map[string]string `json:",omitempty"`
	Damages  map[string]int    `json:",omitempty"`
	// Numbers is for a Go program's own rules to keep theirs in, so that saves hold them. They must be finite.
	Numbers map[string]float64 `json:",omitempty"`

	// Trail and Flight lead those that walk and those that fly to the player.
	Trail, Flight Flood
	// Seen has, for each storey that the player has seen any of, a bit for each cell.
	Seen [][]byte
}

// An Outcome is how a game stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Died
	Finished
)

// String returns "playing", "died" or "finished".
func (o Outcome) String() string { return [...]string{"playing", "died", "finished"}[o] }

// A Count is how many of something the player has got, and how many the level has.
type Count struct{ Got, Of int }

// A Tally is the player's record in one level.
type Tally struct {
	Enemies, Treasures, Secrets Count
	Time                        time.Duration
}

// Clone returns a copy that shares nothing with the state.
func (s *State) Clone() *State {
	c := *s
	c.Player.Inventory = s.Player.Clone()
	c.Entities, c.Projectiles, c.Blasts = cloneList(s.Entities), cloneList(s.Projectiles), cloneList(s.Blasts)
	c.Doors, c.Lifts = cloneList(s.Doors), cloneList(s.Lifts)
	c.Flags, c.Fired, c.Runs = cloneList(s.Flags), cloneList(s.Fired), cloneList(s.Runs)
	c.Shown, c.Pictures = cloneMap(s.Shown), cloneMap(s.Pictures)
	c.Damages, c.Numbers = cloneMap(s.Damages), cloneMap(s.Numbers)
	c.Trail.Counts, c.Flight.Counts = cloneList(s.Trail.Counts), cloneList(s.Flight.Counts)
	c.Seen = cloneList(s.Seen)
	for storey, cells := range s.Seen {
		c.Seen[storey] = cloneList(cells)
	}
	return &c
}

// cloneList returns nil for any empty list, so that all of them are equal.
func cloneList[S ~[]E, E any](list S) S { return append(S(nil), list...) }

// cloneMap never returns nil, so that the copy can be added to.
func cloneMap[V any](m map[string]V) map[string]V {
	c := make(map[string]V, len(m))
	maps.Copy(c, m)
	return c
}

// Equal reports whether two states are the same in every field. An empty list or map equals none.
func (s *State) Equal(other *State) bool { return reflect.DeepEqual(s.Clone(), other.Clone()) }

// Flag reports whether a flag is set.
func (s *State) Flag(name string) bool {
	_, set := slices.BinarySearch(s.Flags, name)
	return set
}
