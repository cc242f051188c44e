package level

import "github.com/gridcast/gridcast/engine/texture"

// A Spec describes one key of a file. Loading, checking, saving and the editor's forms all go by it.
type Spec struct {
	Key  string
	Type Type
	// Label, Help and Group are for a form: a short name, a sentence, and a heading, which is empty for the main keys.
	Label, Help, Group string

	// Min and Max bound a Number, a Whole and both numbers of a Pair. Step is a handy change to one.
	Min, Max, Step float64
	Unit           string
	// Choices are the words that a Choice may be.
	Choices []string
	// Role is what a Picture is for.
	Role texture.Role
	// Refers is what a Text, or each of Texts, is the name of.
	Refers Referent
	// Defines marks a key that brings the name into being: a thing's tag, or the flag that an action sets.
	Defines bool
	// Bearers is what a tag must be borne by, for this key to have an effect.
	Bearers Bearers
	// Lines marks a Text that may have several lines, and OrTrue one that is written true when it is empty.
	Lines, OrTrue bool

	Required bool
	// Optional marks a number whose zero means "not given", whatever Min is.
	Optional bool
	// Default is the value of a key that is left out, or nil for the zero one.
	Default any
	// Unset says what an empty or Optional value means, as in "Gradient".
	Unset string
	// Needs is another key of the table, without which this one does nothing.
	Needs string
}

// A Type is the form of a key's value.
type Type uint8

// The types, each with the Go type that holds such a value.
const (
	Text           Type = iota // string
	Picture                    // string: a texture's name, or a colour
	Choice                     // string
	Toggle                     // bool
	OptionalToggle             // *bool
	Number                     // float64
	Whole                      // int
	Color                      // texture.Color
	Gradient                   // [2]texture.Color
	Pair                       // Point
	Texts                      // []string
	nested                     // a table, a list of tables or a map, which has a form of its own
)

// A Referent is a sort of thing that has a name.
type Referent uint8

// The referents. The zero one is for text that names nothing.
const (
	ToTag Referent = iota + 1
	ToFlag
	ToCondition // a [Condition]
	ToKey
	ToKind
	ToWeapon
	ToAmmo
	ToSound
	ToMusic
	ToLevel
	ToPack
	ToArtwork // a whole picture, such as a logo: a file of the game, or a name in its pack
)

// isPath reports whether such a name may be the path of a file.
func (r Referent) isPath() bool {
	return r == ToSound || r == ToMusic || r == ToLevel || r == ToPack || r == ToArtwork
}

// A Field is one key of one value, for a form to show and change.
type Field struct {
	Spec
	// Applies is false while the key would do nothing, as a lock does where there is no door.
	Applies bool
	// Get and Set pass the Go type that goes with the [Type].
	Get func() any
	Set func(any)
}

// Fields returns the keys of a part of a level or a game, given a pointer to it, in the order of the manual.
// The lists and tables within it are left out: ask for their entries' fields.
func Fields(part any) []Field {
	switch part := part.(type) {
	case *Pose:
		return startKeys.fields(part)
	case *Look:
		return lookKeys.fields(part)
	case *Tile:
		return tileKeys.fields(part)
	case *Level:
		return levelKeys.fields(part)
	case *Game:
		return gameKeys.fields(part)
	}
	if fields := levelLists.fieldsWithin(part); fields != nil {
		return fields
	}
	return gameKeys.fieldsWithin(part)
}
