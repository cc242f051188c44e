package tomlfile

import (
	"bytes"

	"github.com/BurntSushi/toml"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/gridcast/gridcast/engine/file"
)

const byteOrderMark = "\ufeff"

// Parse reads a file's text. Its error holds [file.Problems]: bad TOML or UTF-8, or a limit that the file exceeds.
func Parse(name string, data []byte, limits Limits) (*Document, error) {
	doc := &Document{Name: name, Root: &Node{form: section}}
	data, doc.hasMark = bytes.CutPrefix(data, []byte(byteOrderMark))
	if err := limits.checkSize(data); err != nil {
		return nil, file.ProblemsOf(name, err).Err()
	}
	if err := checkEncoding(name, data); err != nil {
		return nil, err
	}
	doc.text = append(make([]byte, 0, len(data)+2), data...)
	doc.lacksLastNewline = len(data) > 0 && data[len(data)-1] != '\n' && data[len(data)-1] != '\r'
	if doc.lacksLastNewline {
		doc.text = append(doc.text, doc.Newline()...)
	}

	b := builder{Document: doc, line: 1}
	if err := b.build(); err != nil {
		return nil, err
	}
	rest := len(data)
	for _, n := range b.scalars {
		if limits.BulkKey != "" && n.Key == limits.BulkKey {
			rest -= len(doc.Source(n))
		}
	}
	if rest > MaxBytes {
		return nil, file.ProblemsOf(name, limits.restTooLarge()).Err()
	}
	if err := b.decodeScalars(); err != nil {
		return nil, err
	}
	return doc, nil
}

// Format returns a file's top-level `format` number, or 0. It reads no further than it must, so it also works on a
// file that [Parse] would refuse.
func Format(data []byte) int64 {
	var parser unstable.Parser
	parser.Reset(bytes.TrimPrefix(data, []byte(byteOrderMark)))
	for parser.NextExpression() && parser.Expression().Kind == unstable.KeyValue {
		if key := parser.Expression().Key(); key.Next() && key.IsLast() && string(key.Node().Data) == "format" {
			var file map[string]any
			_ = toml.Unmarshal(parser.Raw(parser.Expression().Raw), &file) // a bad value is no format
			if number, ok := file["format"].(float64); ok && number >= 1 {
				return int64(min(number, 1<<53))
			}
			format, _ := file["format"].(int64)
			return format
		}
	}
	return 0
}
