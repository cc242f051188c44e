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
	// Shown and Pictures are what actions have done to those that bear a tag.
	Shown    map[string]bool   `json:",omitempty"`
	Pictures map[string]string `json:",omitempty"`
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
	c := new(State)
	c.set(s)
	return c
}

// set makes s a copy of another state, in the memory that it has.
func (s *State) set(from *State) {
	was := *s
	*s = *from
	s.Player.Inventory = from.Player.Inventory.Clone()
	s.Entities, s.Projectiles = append(was.Entities[:0], from.Entities...), append(was.Projectiles[:0], from.Projectiles...)
	s.Blasts, s.Doors = append(was.Blasts[:0], from.Blasts...), append(was.Doors[:0], from.Doors...)
	s.Lifts, s.Flags = append(was.Lifts[:0], from.Lifts...), append(was.Flags[:0], from.Flags...)
	s.Fired, s.Runs = append(was.Fired[:0], from.Fired...), append(was.Runs[:0], from.Runs...)
	s.Shown, s.Pictures, s.Numbers = cloneMap(was.Shown, from.Shown), cloneMap(was.Pictures, from.Pictures), cloneMap(was.Numbers, from.Numbers)
	s.Trail.Counts, s.Flight.Counts = append(was.Trail.Counts[:0], from.Trail.Counts...), append(was.Flight.Counts[:0], from.Flight.Counts...)
	s.Seen = cloneRows(was.Seen, from.Seen)
}

// cloneMap reuses a map, unless it is nil. It never returns nil.
func cloneMap[V any](reused, from map[string]V) map[string]V {
	if reused == nil {
		reused = make(map[string]V, len(from))
	}
	clear(reused)
	maps.Copy(reused, from)
	return reused
}

func cloneRows(reused, from [][]byte) [][]byte {
	reused = slices.Grow(reused[:0], len(from))[:len(from)]
	for i, row := range from {
		reused[i] = append(reused[i][:0], row...)
		if len(row) == 0 {
			reused[i] = nil
		}
	}
	return reused
}

// Equal reports whether two states are the same in every field. An empty list or map equals none.
func (s *State) Equal(other *State) bool { return reflect.DeepEqual(s.Clone(), other.Clone()) }

// Flag reports whether a flag is set.
func (s *State) Flag(name string) bool {
	_, set := slices.BinarySearch(s.Flags, name)
	return set
}
