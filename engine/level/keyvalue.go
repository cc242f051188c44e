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

// parse returns a value in the Go type that goes with the key's Type. With an error, it returns the nearest number that
// is in range, or else nil.
func (s *Spec) parse(n *tomlfile.Node) (any, error) {
	number := func(n *tomlfile.Node) (float64, error) { return parseNumber(n, s.Min, s.Max) }
	switch s.Type {
	case Picture:
		return usable(parsePicture(n))
	case Choice:
		return usable(parseChoice(n, s.Choices))
	case Toggle:
		return usable(parseFlag(n))
	case OptionalToggle:
		on, err := parseFlag(n)
		return usable(&on, err)
	case Number:
		return usable(number(n))
	case Whole:
		v, err := number(n)
		if err == nil && v != math.Trunc(v) {
			err = wrongValue(n, "a whole number")
		}
		return usable(int(v), err)
	case Color:
		return usable(parseColor(n))
	case Gradient:
		return usable(parsePair(n, `two colours, such as ["#303848", "#000000"]`, parseColor))
	case Pair:
		p, err := parsePair(n, "two numbers, [x, y]", number)
		return usable(Point{p[0], p[1]}, err)
	case Texts:
		return usable(parseTexts(n))
	}
	switch text, err := parseText(n); {
	case s.Lines:
		return usable(strings.ReplaceAll(text, "\r\n", "\n"), err)
	case !s.OrTrue || err == nil:
		return usable(text, err)
	case n.Value == true:
		return "", nil
	}
	return nil, wrongValue(n, "true, or a name in quotes")
}

func usable[V any](value V, err error) (any, error) {
	if _, clamped := errors.AsType[rangeError](err); err != nil && !clamped {
		return nil, err
	}
	return value, err
}

// write returns a value as [tomlfile.Change] takes it, or nil to leave the key out.
func (s *Spec) write(value any) any {
	switch v := value.(type) {
	case string:
		switch {
		case v == "" && s.OrTrue:
			return true
		case v == "" && !s.Required && (s.Default == nil || s.Type != Text):
			return nil
		case s.Lines:
			return tomlfile.Paragraphs(v)
		}
	case float64, int:
		if s.Optional && isZero(v) {
			return nil
		}
	case *bool:
		if v == nil {
			return nil
		}
		return *v
	case texture.Color:
		return v.String()
	case [2]texture.Color:
		return tomlfile.Values{v[0].String(), v[1].String()}
	case Point:
		return tomlfile.Values{v.X, v.Y}
	case []string:
		if len(v) == 0 && !s.Required && s.Default == nil {
			return nil
		}
		values := make(tomlfile.Values, len(v))
		for i, text := range v {
			values[i] = text
		}
		return values
	}
	return value
}

func isZero(value any) bool { return value == "" || value == false || value == 0 || value == 0.0 }

// parseTexts also takes one text for a list of one.
func parseTexts(n *tomlfile.Node) ([]string, error) {
	elements := []*tomlfile.Node{n}
	if n.IsArray() {
		elements = n.Children
	}
	texts := make([]string, len(elements))
	for i, element := range elements {
		var ok bool
		if texts[i], ok = element.Value.(string); !ok {
			return nil, wrongValue(element, `a list of names in quotes, such as ["one", "two"]`)
		}
	}
	return texts, nil
}

func parseChoice(n *tomlfile.Node, choices []string) (string, error) {
	word, _ := n.Value.(string)
	if lower := strings.ToLower(word); slices.Contains(choices, lower) {
		return lower, nil
	}
	return "", fmt.Errorf("%w%s", wrongValue(n, oneOf(choices)), suggest(word, choices))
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

// zeroOf returns the zero value of the Go type that goes with a Type.
func zeroOf(t Type) any {
	return [...]any{
		Text: "", Picture: "", Choice: "", Toggle: false, OptionalToggle: (*bool)(nil), Number: 0.0, Whole: 0,
		Color: texture.Black, Gradient: [2]texture.Color{}, Pair: Point{}, Texts: []string(nil),
	}[t]
}
