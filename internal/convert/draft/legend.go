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

// Lamp is the Kind of a sign that stands for a light.
const Lamp = "lamp"

// A Meaning is what a sign is taken for.
type Meaning struct {
	Role Role
	// Kind is that of a Thing, or [Lamp]. Without one it is a decoration.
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
	// Picture is its texture, if it has one of its own.
	Picture string
}

// Choose gives a sign the meaning that the user chose for it, and reports whether there is one.
func (d *Draft) Choose(s *Sign) bool {
	for name, chosen := range d.Options.Choices {
		if s.IsCalled(name) {
			s.Meaning, s.Guess, s.Chosen = chosen, "", true
		}
	}
	return s.Chosen
}

// AddToLegend gives a sign the meaning that the user chose, or else names the guess, and lists it.
func (d *Draft) AddToLegend(s *Sign) {
	d.Choose(s)
	if s.Guess != "" {
		d.Warnf(s.Line, "%s is read as %v, since %s (%s, the first at %d,%d)",
			Quote(s.Name), s.Meaning, s.Guess, Count(s.Cells, "cell"), s.First.X, s.First.Y)
	}
	d.Legend = append(d.Legend, *s)
}

// IsCalled reports whether the user means the sign by a name. It forgives the letter case of a word, and a colour's #,
// which a shell takes for the start of a comment.
func (s *Sign) IsCalled(name string) bool {
	return name == s.Name || len(name) > 1 && (strings.EqualFold(name, s.Name) || len(name) == len("rrggbb") && strings.EqualFold("#"+name, s.Name))
}

// SignList names the signs of the legend, for a message.
func (d *Draft) SignList() string {
	return cmp.Or(List(Quoted(d.Legend, func(s Sign) string { return s.Name })), "none")
}

// checkChoices refuses a choice that can have had no effect, since it is probably mistyped.
func (d *Draft) checkChoices() error {
	kinds := d.Catalog()
	for _, name := range slices.Sorted(maps.Keys(d.Options.Choices)) {
		kind := d.Options.Choices[name].Kind
		if _, known := kinds.Find(kind); !known && kind != "" && kind != Lamp {
			return d.Errorf(0, "there is no kind of thing called %s, only %s and %q", Quote(kind),
				strings.Join(Quoted(kinds.Kinds, func(k level.Kind) string { return k.Name }), ", "), Lamp)
		}
		if !slices.ContainsFunc(d.Legend, func(s Sign) bool { return s.IsCalled(name) }) {
			return d.Errorf(0, "the map has no sign %s; it has %s", Quote(name), d.SignList())
		}
	}
	return nil
}
