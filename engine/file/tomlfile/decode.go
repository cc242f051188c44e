package tomlfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/gridcast/gridcast/engine/file"
)

// Decode fills the struct that v points to from a small file, as BurntSushi/toml does, but strictly: a key that v
// lacks is an error too. Values that the file leaves out stay as they are. The document, which is nil if the file
// does not parse, gives the lines for the caller's own checks.
func Decode(name string, data []byte, v any) (*Document, file.Problems) {
	doc, err := Parse(name, data, Limits{})
	if err != nil {
		return nil, file.ProblemsOf(name, err)
	}
	meta, err := toml.Decode(string(doc.text), v)
	if err != nil {
		return doc, decodeProblem(name, err)
	}
	var problems file.Problems
	var reported toml.Key
	for _, key := range meta.Undecoded() {
		if reported != nil && len(key) > len(reported) && slices.Equal(key[:len(reported)], reported) {
			continue
		}
		reported = key
		problems = append(problems, file.Errorf(name, doc.Line(key...), "unknown key %s", key)...)
	}
	return doc, problems.Sorted()
}

// The decoder gives the place of a wrong type only in the text of its error.
var decodeError = regexp.MustCompile(`(?s)^toml: (?:line (\d+) )?\(last key (".*?")\): (.*)$`)

func decodeProblem(name string, err error) file.Problems {
	parts := decodeError.FindStringSubmatch(err.Error())
	if parts == nil {
		return file.ProblemsOf(name, err)
	}
	line, _ := strconv.Atoi(parts[1])
	key, _ := strconv.Unquote(parts[2])
	plain := strings.NewReplacer("incompatible types: TOML value has type", "wrong type: found",
		"; destination has type", ", expected", "int64", "integer", "float64", "float",
		"map[string]any", "table", "[]any", "list", "slice", "list")
	return file.Errorf(name, line, "%s: %s", key, plain.Replace(parts[3]))
}
