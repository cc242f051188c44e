package level

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// Warnf returns a warning about the level. The line may be 0 and the cell nil.
func (l *Level) Warnf(line int, cell *Cell, format string, args ...any) file.Problem {
	return file.Problem{File: l.Path, Line: line, Severity: file.Warning, Message: fmt.Sprintf(format, args...), Cell: cell}
}

// describe names a node for a message, as in `start.x`, `tiles."#".wall` or `[[things]] x`.
func describe(n *tomlfile.Node) string {
	path := n.Path()
	for i, name := range path {
		if i == 1 && path[0] == "tiles" || name == "" || quote(name) != `"`+name+`"` || strings.ContainsAny(name, " .") {
			path[i] = quote(name)
		}
	}
	if len(path) == 0 {
		return "the file"
	}
	top := n
	for top.Parent().Parent() != nil {
		top = top.Parent()
	}
	if top.IsArray() && n != top {
		return strings.TrimSpace("[[" + path[0] + "]] " + strings.Join(path[1:], "."))
	}
	return strings.Join(path, ".")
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

// oneOf lists words as in `"a", "b" or "c"`.
func oneOf(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return joinWithOr(quoted)
}

// joinWithOr lists words as in "a, b or c".
func joinWithOr(words []string) string {
	last := len(words) - 1
	if last <= 0 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// pathFault says why a path in a game, or in one of its levels, leads to nothing.
func pathFault(key, typed string, err error) string {
	cause := file.Cause(err).Error()
	switch {
	case errors.Is(err, file.ErrOutside):
		cause = "it leads out of the game; put the file in the game's folder"
	case errors.Is(err, fs.ErrNotExist):
		cause = "the game has no such file"
	}
	return key + ": " + quote(typed) + ": " + cause
}

// suggest returns "; did you mean NAME?" for the name that is nearest to a mistyped word, or "" if none is near.
func suggest(word string, names []string) string {
	best, least := "", min(len(word)/4+1, 3)+1
	const mostNames = 500 // a hint is not worth a long search
	for _, name := range names[:min(len(names), mostNames)] {
		if max(len(word)-len(name), len(name)-len(word)) >= least || len(name) > 60 {
			continue
		}
		if d := editDistance(strings.ToLower(word), strings.ToLower(name)); d < least && d < len(name) {
			best, least = name, d
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + quote(best) + "?"
}

// editDistance counts the bytes to add, drop, replace or swap with a neighbour to turn a into b.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
