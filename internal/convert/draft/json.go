package draft

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// DecodeJSON reads the JSON of some editor. With an error it returns the line, or 0.
func DecodeJSON(text, editor string, into any) (line int, err error) {
	err = json.Unmarshal([]byte(text), into)
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return lineAt(syntax.Offset), fmt.Errorf("the JSON is damaged: %w", err)
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return lineAt(wrong.Offset), fmt.Errorf("in a file of %s's, %s cannot be this %s", editor, Quote(wrong.Field), wrong.Value)
	}
	return 0, err
}

// HasKey reports whether JSON has a key somewhere in it.
func HasKey(text, key string) bool { return strings.Contains(text, `"`+key+`"`) }
