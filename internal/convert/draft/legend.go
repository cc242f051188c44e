package draft

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// A Role is what a sign of a foreign map stands for.
type Role string

// The roles. The start, the exit and things stand on floor.
const (
	Wall  Role = "wall"
	Floor Role = "floor"
	Door  Role = "door"
	Start Role = "start"
	Exit  Role = "exit"
	Thing Role = "thing"
)

// Roles returns the roles, in the order in which to offer them.
func Roles() []Role { return []Role{Wall, Floor, Door, Start, Exit, Thing} }

// A Meaning is what a sign is taken for.
type Meaning struct {
	Role Role
	// Kind is that of a Thing. Without one it is a decoration.
	Kind string
	// Key is the one that a Door needs, if any.
	Key level.Key
}

// String returns words such as "a wall" or "the start".
func (m Meaning) String() string {
	switch {
	case m.Role == Floor:
		return "open floor"
	case m.Role == Start || m.Role == Exit:
		return "the " + string(m.Role)
	case m.Role == Thing:
		return "a thing (" + cmp.Or(m.Kind, "decoration") + ")"
	case m.Role == Door && m.Key != level.NoKey:
		return "a door for the " + string(m.Key) + " key"
	}
	return "a " + string(m.Role)
}

// Blank is the name of the sign that is a space, or an empty cell of a spreadsheet.
const Blank = "blank"

// A Sign is one entry of a map's legend: a character, number, word or colour that some of its cells have.
type Sign struct {
	// Name is what the file has, as in "#", "12", "#ff0000" or [Blank]. It is the sign's key in [Options].Choices.
	Name string
	// Color is the sign's own colour, if it has one.
	Color texture.Color
	// Cells counts those that have it. The first of them is First, on Line of the file if that is not 0.
	Cells int
	First level.Cell
	Line  int

	Meaning
	// Guess is the reason for a meaning that was guessed, as in "it lies on the border". It is empty if the format defines
	// the meaning, or the user has Chosen it.
	Guess  string
	Chosen bool
	// Picture is the texture of a wall, a door or a decoration. Without one it gets a stock texture.
	Picture string
}

// Settle puts a sign in the legend. It gives the sign the meaning that the user chose, or else names the guess.
func (d *Draft) Settle(s *Sign) {
	for name, chosen := range d.Options.Choices {
		if !s.isCalled(name) {
			continue
		}
		if chosen.Role != s.Role {
			s.Picture = ""
		}
		s.Meaning, s.Guess, s.Chosen = chosen, "", true
	}
	if s.Guess != "" {
		d.Warnf(s.Line, "%s is read as %v, since %s (%s, the first at %d,%d)",
			Quote(s.Name), s.Meaning, s.Guess, Count(s.Cells, "cell"), s.First.X, s.First.Y)
	}
	d.Legend = append(d.Legend, *s)
}

// isCalled forgives the letter case of a word, and a colour's #, which a shell takes for the start of a comment.
func (s *Sign) isCalled(name string) bool {
	return name == s.Name || len(name) > 1 && (strings.EqualFold(name, s.Name) || len(name) == len("rrggbb") && strings.EqualFold("#"+name, s.Name))
}

// checkChoices refuses a choice that can have had no effect, since it is probably mistyped.
func (d *Draft) checkChoices() error {
	kinds := d.Catalog()
	for _, name := range slices.Sorted(maps.Keys(d.Options.Choices)) {
		chosen := d.Options.Choices[name]
		if _, known := kinds.Find(chosen.Kind); chosen.Kind != "" && !known {
			return d.Errorf(0, "there is no kind of thing called %s, only %s", Quote(chosen.Kind),
				strings.Join(Quoted(kinds.Kinds, func(k level.Kind) string { return k.Name }), ", "))
		}
		if !d.IsPart && !slices.ContainsFunc(d.Legend, func(s Sign) bool { return s.isCalled(name) }) {
			return d.Errorf(0, "the map has no sign %s; it has %s", Quote(name), List(Quoted(d.Legend, func(s Sign) string { return s.Name })))
		}
	}
	return nil
}
