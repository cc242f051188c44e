package tomlfile

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/gridcast/gridcast/engine/file"
)

func checkEncoding(name string, data []byte) error {
	if file.StartsAsZip(data) {
		return file.Errorf(name, 0, "this is a zip, and not a TOML file").Err()
	}
	if bytes.IndexByte(data[:min(len(data), 4)], 0) >= 0 {
		return file.Errorf(name, 1, "the file is UTF-16 or not text; save it as UTF-8").Err()
	}
	line := 0
	for text := range bytes.Lines(data) {
		line++
		if !utf8.Valid(text) {
			return file.Errorf(name, line, "the text is not UTF-8; save the file as UTF-8").Err()
		}
	}
	return nil
}

func (b *builder) syntaxError(err *unstable.ParserError) error {
	// The highlight is a slice of the text, so their capacities differ by its offset.
	at := min(max(cap(b.text)-cap(err.Highlight), int(b.counted)), len(b.text)-1)
	line := b.lineAt(int32(at))
	message := err.Message
	before := bytes.TrimRight(b.text[:at], " \t")
	follows := func(sign string) bool { return bytes.HasSuffix(before, []byte(sign)) }
	wantsValue := follows("=") || (follows("[") || follows(",")) && b.inValue(at)
	switch char, _ := utf8.DecodeRune(b.text[at:]); {
	case (char == '[' || char == '{') && wantsValue: // the parser has a limit of its own, far beyond ours
		return b.tooDeep(line)
	case char >= utf8.RuneSelf: // the parser would name only its first byte
		message = fmt.Sprintf("%#U may stand only inside plain quotes, ' or \"", char)
	case char == '\r':
		message = "lines must end in LF or CRLF, not in a carriage return alone"
	case wantsValue && !strings.ContainsRune(`"'+-0123456789`, char):
		message = "expected a value: a number, true, false, a list, a table, or text in quotes"
	}
	return file.Errorf(b.Name, line, "bad TOML: %s", message).Err()
}

// inValue reports whether an equals sign comes between the last whole statement and an offset.
func (b *builder) inValue(at int) bool {
	return bytes.IndexByte(b.text[min(int(b.previous), at):at], '=') >= 0
}

func (b *builder) tooDeep(line int) error {
	return file.Errorf(b.Name, line, "keys and lists are nested deeper than the limit of %d", MaxDepth).Err()
}

func (b *builder) checkCount() error {
	if b.values > MaxValues {
		return file.Errorf(b.Name, b.line, "%v", tooManyValues()).Err()
	}
	return nil
}

func (b *builder) definedTwice(line int, first *Node) error {
	return file.Errorf(b.Name, line, "bad TOML: %s is already defined on line %d", toml.Key(first.Path()), first.Line).Err()
}
