package tiled

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/gridcast/gridcast/internal/convert/draft"
)

// maxElements bounds the objects, layers and the like in a file. Each takes far more memory than text.
const maxElements = 500_000

// unmarshal reads XML or JSON. With an error it returns the line, or 0.
func unmarshal(text string, into any) (line int, err error) {
	isXML := strings.HasPrefix(strings.TrimSpace(text), "<")
	if isXML {
		text = tilesToCSV(text)
	}
	if countElements(text, isXML) > maxElements {
		return 0, fmt.Errorf("the file has more than the limit of %d objects, layers and other elements", maxElements)
	}
	if isXML {
		return unmarshalXML(text, into)
	}
	return draft.DecodeJSON(text, "Tiled", into)
}

// countElements estimates how many values a text holds, apart from the tiles of its layers.
func countElements(text string, isXML bool) (n int) {
	if isXML {
		return strings.Count(text, "<") - strings.Count(text, "</")
	}
	for part := range strings.SplitSeq(text, `"data"`) {
		if strings.HasPrefix(strings.TrimLeft(part, ": \t\n"), "[") {
			_, part, _ = strings.Cut(part, "]")
		}
		n += strings.Count(part, ",")
	}
	return n / 2 // The smallest of them, a point, has two commas.
}

func unmarshalXML(text string, into any) (line int, err error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	if err = decoder.Decode(into); err == nil {
		return 0, nil
	}
	line, _ = decoder.InputPos()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return line, fmt.Errorf("the XML is damaged: %s", syntax.Msg)
	} else if number, ok := errors.AsType[*strconv.NumError](err); ok {
		return line, fmt.Errorf("%s is not a number that Tiled allows here", draft.Quote(number.Num))
	}
	return line, fmt.Errorf("the XML is damaged: %w", err)
}
