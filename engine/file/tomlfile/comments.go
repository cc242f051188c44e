package tomlfile

import (
	"bytes"
	"strings"
)

// commentLines returns the comments in a span of whole statements or values, each on a line of its own.
func (p *patch) commentLines(s span, indent string) string {
	var lines strings.Builder
	for at := s.start; at < s.end; at++ {
		switch rest := p.text[at:s.end]; rest[0] {
		case '#':
			lines.WriteString(indent + string(p.text[at:p.lineEnd(at)]))
			at = p.lineEnd(at) - 1
		case '"', '\'': // A string or a key, in which # is no comment.
			at += int32(quotedLength(rest)) - 1
		}
	}
	return lines.String()
}

// quotedLength returns the length of the string that some valid TOML starts with.
func quotedLength(text []byte) int {
	quotes := text[:1]
	if bytes.HasPrefix(text, bytes.Repeat(quotes, 3)) {
		quotes = text[:3]
	}
	at := len(quotes)
	for ; !bytes.HasPrefix(text[at:], quotes); at++ {
		if quotes[0] == '"' && text[at] == '\\' {
			at++
		}
	}
	for len(quotes) > 1 && bytes.HasPrefix(text[at+1:], quotes) { // Up to two more may come before the closing three.
		at++
	}
	return at + len(quotes)
}
