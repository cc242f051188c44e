package level

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/texture"
)

// A key ties one key of the file to a field of a T.
type key[T any] struct {
	name string
	// read sets the field. On an error it leaves the field usable: as it was, or at the nearest value in range.
	read func(*tomlfile.Node, *T) error
	// value returns what to write, which can be compared with ==, or nil to leave the key out.
	value    func(*T) any
	required bool
	// role is set if the key names a texture.
	role texture.Role
}

func required[T any](k key[T]) key[T] {
	k.required = true
	return k
}

// omitZero is for a number whose zero means "not given".
func omitZero[T any](k key[T]) key[T] {
	value := k.value
	k.value = func(t *T) any {
		if v := value(t); v != 0.0 {
			return v
		}
		return nil
	}
	return k
}

// field makes a key from a way to parse a value and a way to write one.
func field[T, V any](name string, at func(*T) *V, parse func(*tomlfile.Node) (V, error), write func(V) any) key[T] {
	return key[T]{
		name: name,
		read: func(n *tomlfile.Node, t *T) error {
			v, err := parse(n)
			if _, clamped := errors.AsType[rangeError](err); err == nil || clamped {
				*at(t) = v
			}
			return err
		},
		value: func(t *T) any { return write(*at(t)) },
	}
}

func text[T any](name string, at func(*T) *string) key[T] {
	return field(name, at, parseText, writeText)
}

func picture[T any](name string, role texture.Role, at func(*T) *string) key[T] {
	k := field(name, at, parsePicture, writeText)
	k.role = role
	return k
}

func choice[T any, V ~string](name string, at func(*T) *V, choices ...V) key[T] {
	return field(name, at, func(n *tomlfile.Node) (V, error) {
		word, _ := n.Value.(string)
		if v := V(strings.ToLower(word)); slices.Contains(choices, v) {
			return v, nil
		}
		quoted := make([]string, len(choices))
		for i, c := range choices {
			quoted[i] = strconv.Quote(string(c))
		}
		last := len(quoted) - 1
		return "", wrongValue(n, strings.Join(quoted[:last], ", ")+" or "+quoted[last])
	}, writeText)
}

func keyName[T any](name string, at func(*T) *Key) key[T] {
	return field(name, at, func(n *tomlfile.Node) (Key, error) {
		name, err := parseText(n)
		return KeyNamed(name), err
	}, writeText)
}

func flag[T any](name string, at func(*T) *bool) key[T] {
	return field(name, at, parseFlag, func(v bool) any { return v })
}

func optionalFlag[T any](name string, at func(*T) **bool) key[T] {
	return field(name, at, func(n *tomlfile.Node) (*bool, error) {
		v, err := parseFlag(n)
		return &v, err
	}, func(v *bool) any {
		if v == nil {
			return nil
		}
		return *v
	})
}

func number[T any, V int | float64](name string, low, high V, at func(*T) *V) key[T] {
	return field(name, at, func(n *tomlfile.Node) (V, error) {
		v, err := parseNumber(n, float64(low), float64(high))
		if err == nil && float64(V(v)) != v {
			return 0, wrongValue(n, "a whole number")
		}
		return V(v), err
	}, func(v V) any { return v })
}

func color[T any](name string, at func(*T) *texture.Color) key[T] {
	return field(name, at, parseColor, func(c texture.Color) any { return c.String() })
}

func gradient[T any](name string, at func(*T) *[2]texture.Color) key[T] {
	return field(name, at, func(n *tomlfile.Node) ([2]texture.Color, error) {
		return parsePair(n, `two colours, such as ["#303848", "#000000"]`, parseColor)
	}, func(g [2]texture.Color) any { return [2]string{g[0].String(), g[1].String()} })
}

func point[T any](name string, at func(*T) *Point) key[T] {
	return field(name, at, func(n *tomlfile.Node) (Point, error) {
		p, err := parsePair(n, "two numbers, [x, y]", func(n *tomlfile.Node) (float64, error) {
			return parseNumber(n, MinCoordinate, MaxCoordinate)
		})
		return Point{p[0], p[1]}, err
	}, func(p Point) any { return [2]float64{p.X, p.Y} })
}

func writeText[V ~string](v V) any {
	if v == "" {
		return nil
	}
	return string(v)
}

func parseText(n *tomlfile.Node) (string, error) {
	if v, ok := n.Value.(string); ok {
		return v, nil
	}
	return "", wrongValue(n, "a string in quotes")
}

func parsePicture(n *tomlfile.Node) (string, error) {
	name, _ := n.Value.(string)
	if strings.HasPrefix(name, "#") {
		_, err := parseColor(n)
		return name, err
	}
	if name == "" {
		return "", wrongValue(n, `a texture's name or a colour, such as "brick" or "#c04040"`)
	}
	return name, nil
}

func parseFlag(n *tomlfile.Node) (bool, error) {
	if v, ok := n.Value.(bool); ok {
		return v, nil
	}
	return false, wrongValue(n, "true or false")
}

func parseColor(n *tomlfile.Node) (texture.Color, error) {
	name, _ := n.Value.(string)
	if c, err := texture.ParseColor(name); err == nil {
		return c, nil
	}
	return 0, wrongValue(n, `a colour such as "#c04040"`)
}

// A rangeError comes with the nearest number that is in range.
type rangeError struct{ error }

func parseNumber(n *tomlfile.Node, low, high float64) (float64, error) {
	v, ok := n.Value.(float64)
	if whole, isWhole := n.Value.(int64); isWhole {
		v, ok = float64(whole), true
	}
	switch {
	case !ok:
		return 0, wrongValue(n, "a number")
	case math.IsNaN(v) || math.IsInf(v, 0):
		return 0, wrongValue(n, "a finite number")
	case v < low || v > high:
		plain := func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }
		return min(max(v, low), high), rangeError{wrongValue(n, "from "+plain(low)+" to "+plain(high))}
	}
	return v, nil
}

func parsePair[V any](n *tomlfile.Node, want string, parse func(*tomlfile.Node) (V, error)) ([2]V, error) {
	if !n.IsArray() || len(n.Children) != 2 {
		return [2]V{}, wrongValue(n, want)
	}
	first, firstErr := parse(n.Children[0])
	second, err := parse(n.Children[1])
	if firstErr != nil {
		err = firstErr
	}
	return [2]V{first, second}, err
}

// wrongValue returns the end of a sentence that begins with a key.
func wrongValue(n *tomlfile.Node, want string) error {
	found := n.Type()
	switch v := n.Value.(type) {
	case string:
		found = quote(v)
	case bool, int64, float64:
		found = fmt.Sprint(v)
	case nil:
		if n.IsArray() {
			found = fmt.Sprintf("a list of %d", len(n.Children))
		}
	}
	return fmt.Errorf("must be %s, not %s", want, found)
}

// quote makes a user's text safe and short enough for a message.
func quote(text string) string { return fmt.Sprintf("%.60q", text) }
