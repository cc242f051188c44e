package layered

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/gridcast/gridcast/internal/convert/draft"
)

// MaxRecords bounds the JSON objects in a file. Each takes far more memory than text.
const MaxRecords = 2_000_000

// Decode is [draft.DecodeJSON] within the limit.
func Decode(text, editor string, into any) (line int, err error) {
	if strings.Count(text, "{") > MaxRecords {
		return 0, fmt.Errorf("the file has more than the limit of %d tiles, entities and other records", MaxRecords)
	}
	return draft.DecodeJSON(text, editor, into)
}

// AddProperty keeps a JSON value among an entity's properties, unless it is empty.
func AddProperty(properties map[string]string, name string, value json.RawMessage) {
	if text := strings.Trim(string(value), `"`); text != "" && text != "null" && text != "[]" {
		properties[strings.ToLower(name)] = text
	}
}
