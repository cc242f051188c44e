package level

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
)

// These functions make the rows of the tables. Each takes the key's name, and a function that points to its field.

func field[T any, V comparable](spec Spec, at func(*T) *V) key[T] {
	spec.Label = labelFor(spec.Key)
	return key[T]{
		Spec:  spec,
		get:   func(t *T) any { return *at(t) },
		set:   func(t *T, v any) { *at(t) = as[V](v) },
		equal: func(a, b *T) bool { return *at(a) == *at(b) },
	}
}

// labelFor turns "hit_points" into "Hit points".
func labelFor(name string) string {
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "_", " ")
}

// word is field for a type that is a string underneath.
func word[T any, V ~string](spec Spec, at func(*T) *V) key[T] {
	k := field(spec, at)
	k.get = func(t *T) any { return string(*at(t)) }
	k.set = func(t *T, v any) { *at(t) = V(as[string](v)) }
	return k
}

func text[T any, V ~string](name string, at func(*T) *V) key[T] { return word(Spec{Key: name}, at) }

func paragraphs[T any](name string, at func(*T) *string) key[T] {
	return word(Spec{Key: name, Lines: true}, at)
}

// reference is for text that is the name of something.
func reference[T any, V ~string](name string, to Referent, at func(*T) *V) key[T] {
	return word(Spec{Key: name, Refers: to, Unset: "None"}, at)
}

func keyName[T any](name string, at func(*T) *Key) key[T] {
	k := reference(name, ToKey, at)
	k.set = func(t *T, v any) { *at(t) = KeyNamed(as[string](v)) }
	return k
}

func kindName[T any](name string, at func(*T) *string) key[T]   { return reference(name, ToKind, at) }
func weaponName[T any](name string, at func(*T) *string) key[T] { return reference(name, ToWeapon, at) }
func sound[T any](name string, at func(*T) *string) key[T]      { return reference(name, ToSound, at) }

func picture[T any](name string, role texture.Role, at func(*T) *string) key[T] {
	return word(Spec{Key: name, Type: Picture, Role: role}, at)
}

func choice[T any, V ~string](name string, at func(*T) *V, choices ...V) key[T] {
	return word(Spec{Key: name, Type: Choice, Choices: retype[string](choices)}, at)
}

func flag[T any](name string, at func(*T) *bool) key[T] {
	return field(Spec{Key: name, Type: Toggle}, at)
}

func optionalFlag[T any](name string, at func(*T) **bool) key[T] {
	k := field(Spec{Key: name, Type: OptionalToggle}, at)
	k.equal = func(a, b *T) bool { return k.write(*at(a)) == k.write(*at(b)) }
	k.detach = func(t *T) { *at(t) = clonePointer(*at(t)) }
	return k
}

func number[T any, V int | float64](name string, low, high V, at func(*T) *V) key[T] {
	spec := Spec{Key: name, Type: Number, Min: float64(low), Max: float64(high), Step: 0.05}
	if _, whole := any(low).(int); whole {
		spec.Type, spec.Step = Whole, 1
	}
	return field(spec, at)
}

func length[T any](name string, low, high float64, at func(*T) *float64) key[T] {
	return number(name, low, high, at).by(0.125, "tiles")
}

func color[T any](name string, at func(*T) *texture.Color) key[T] {
	return field(Spec{Key: name, Type: Color}, at)
}

func gradient[T any](name string, at func(*T) *[2]texture.Color) key[T] {
	return field(Spec{Key: name, Type: Gradient}, at)
}

func pair[T any](name string, low, high float64, at func(*T) *Point) key[T] {
	return field(Spec{Key: name, Type: Pair, Min: low, Max: high, Step: 0.125}, at)
}

// many is for a list of names.
func many[T any, V ~string](name string, to Referent, at func(*T) *[]V) key[T] {
	return key[T]{
		Spec:   Spec{Key: name, Label: labelFor(name), Type: Texts, Refers: to},
		get:    func(t *T) any { return retype[string](*at(t)) },
		set:    func(t *T, v any) { *at(t) = retype[V](as[[]string](v)) },
		equal:  func(a, b *T) bool { return slices.Equal(*at(a), *at(b)) },
		detach: func(t *T) { *at(t) = slices.Clone(*at(t)) },
	}
}

func retype[To, From ~string](words []From) (retyped []To) {
	for _, w := range words {
		retyped = append(retyped, To(w))
	}
	return retyped
}

// The rest add to a row.

func required[T any](k key[T]) key[T] {
	k.Required = true
	return k
}

// omitZero is for a number whose zero means "not given".
func omitZero[T any](k key[T]) key[T] {
	k.Optional = true
	return k
}

// about says what a form calls the key, and explains it.
func (k key[T]) about(label, help string) key[T] {
	k.Label, k.Help = label, help
	return k
}

// in puts the key under a heading.
func (k key[T]) in(group string) key[T] {
	k.Group = group
	return k
}

// by gives a number its step and its unit.
func (k key[T]) by(step float64, unit string) key[T] {
	k.Step, k.Unit = step, unit
	return k
}

// initially gives the value that is read when the key is left out.
func (k key[T]) initially(value any) key[T] {
	k.Default = value
	return k
}

// orElse says what an empty value means.
func (k key[T]) orElse(meaning any) key[T] {
	k.Unset = fmt.Sprint(meaning)
	return k
}

// needs names a key without which this one does nothing.
func (k key[T]) needs(other string) key[T] {
	k.Needs = other
	return k
}

// when says when the key has a use.
func (k key[T]) when(applies func(*T) bool) key[T] {
	k.applies = applies
	return k
}

// defining marks a key that brings a name into being.
func (k key[T]) defining() key[T] {
	k.Defines = true
	return k
}

// varying lets the rest of a T change the key's Spec.
func (k key[T]) varying(vary func(*T, *Spec)) key[T] {
	k.vary = vary
	return k
}
