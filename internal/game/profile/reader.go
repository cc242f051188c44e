package profile

import (
	"encoding"
	"fmt"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// A reader takes values out of a prefsFile. One that will not do is noted, and leaves the default as it is.
type reader struct {
	where    string
	problems file.Problems
}

func keyOf(n *tomlfile.Node) string { return strings.ToLower(n.Key) }

func (r *reader) refuse(n *tomlfile.Node, format string, args ...any) {
	r.problems = append(r.problems, file.Errorf(r.where, n.Line, "%s: %s", strings.Join(n.Path(), "."), fmt.Sprintf(format, args...))...)
}

// members returns those of a table.
func (r *reader) members(n *tomlfile.Node) []*tomlfile.Node {
	if !n.IsTable() {
		r.refuse(n, "expected a table, not %s", n.Type())
		return nil
	}
	return n.Children
}

// number reads one that lies in a range, and reports whether it did.
func (r *reader) number(n *tomlfile.Node, into *float64, low, high float64) bool {
	value, isNumber := n.Value.(float64)
	if whole, isWhole := n.Value.(int64); isWhole {
		value, isNumber = float64(whole), true
	}
	if fits := isNumber && low <= value && value <= high; !fits {
		r.refuse(n, "expected a number from %v to %v", low, high)
		return false
	}
	*into = value
	return true
}

func (r *reader) count(n *tomlfile.Node, into *int) {
	const most = 1_000_000_000
	value := float64(*into)
	r.number(n, &value, -most, most)
	*into = int(value)
}

func (r *reader) flag(n *tomlfile.Node, into *bool) {
	if value, ok := n.Value.(bool); ok {
		*into = value
	} else {
		r.refuse(n, "expected true or false, not %s", n.Type())
	}
}

func (r *reader) text(n *tomlfile.Node, into *string) bool {
	value, ok := n.Value.(string)
	if ok {
		*into = value
	} else {
		r.refuse(n, "expected text in quotes, not %s", n.Type())
	}
	return ok
}

// parsed reads a value that is written as text, and reports whether it did.
func parsed[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](r *reader, n *tomlfile.Node, into P) bool {
	var text string
	var value T
	if !r.text(n, &text) {
		return false
	}
	if err := P(&value).UnmarshalText([]byte(text)); err != nil {
		r.refuse(n, "%v", err)
		return false
	}
	*into = value
	return true
}
