package grid

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// The tokens here are those that C, Go, Java, JavaScript, Python and their kin have in common. That is enough to find
// arrays and strings and to skip comments, without knowing which language a file is in.

type tokenKind uint8

const (
	endToken    tokenKind = iota
	wordToken             // A number or a name.
	stringToken           // Its text is what lies between the quotes.
	signToken             // Any other character.
)

type token struct {
	kind tokenKind
	text string
	line int
}

type tokenizer struct {
	rest string
	line int
	// define is told of each "#define NAME VALUE".
	define func(name, value string)
}

// privateField matches a member of a JavaScript class, which would otherwise be one of Python's comments.
var privateField = regexp.MustCompile(`^#\w+ *= *\[`)

func (t *tokenizer) next() token {
	for len(t.rest) > 0 {
		switch c := t.rest[0]; {
		case c == ',':
			return t.take(signToken, 1)
		case c == ' ' || c == '\t':
			t.rest = t.rest[1:]
		case c == '\n':
			t.rest, t.line = t.rest[1:], t.line+1
		case isWordByte(c) || c == '-' && len(t.rest) > 1 && isDigit(t.rest[1]):
			if word := t.word(); word.text != "" {
				return word
			}
		case c == '"' || c == '\'' || c == '`':
			if t.skip("```") { // A fence around code that was pasted from a page.
				continue
			}
			return t.quoted()
		case c == '#' && !privateField.MatchString(t.rest[:min(len(t.rest), 64)]):
			if directive := t.directive(); directive.kind != endToken {
				return directive
			}
		case t.skip("//") || t.skip("-- "):
			t.until("\n")
		case t.skip("::"):
			return token{signToken, ".", t.line}
		case t.skip("/*"):
			t.until("*/")
		default:
			return t.take(signToken, 1)
		}
	}
	return token{kind: endToken, line: t.line}
}

// directive reads a line that begins with #, which is a comment or is for C's preprocessor. A condition that cannot be worked
// out comes back as a sign, since the rows around it are not all there.
func (t *tokenizer) directive() token {
	line := t.line
	switch words := append(strings.Fields(t.until("\n")), "", "", ""); {
	case words[0] == "#define":
		t.define(words[1], strings.Trim(words[2], "()"))
	case words[0] == "#if" && words[1] == "0":
		for rest := ""; t.rest != "" && !strings.HasPrefix(rest, "#e"); { // Up to #else or #endif.
			rest = strings.TrimSpace(t.until("\n"))
		}
	case slices.Contains([]string{"#if", "#ifdef", "#ifndef", "#elif", "#else"}, words[0]):
		return token{signToken, "#", line}
	}
	return token{}
}

func (t *tokenizer) take(kind tokenKind, length int) token {
	taken := token{kind, t.rest[:length], t.line}
	t.rest = t.rest[length:]
	return taken
}

func (t *tokenizer) skip(prefix string) (ok bool) {
	t.rest, ok = strings.CutPrefix(t.rest, prefix)
	return ok
}

// until returns the text up to an ending, and moves past both.
func (t *tokenizer) until(ending string) string {
	before, after, found := strings.Cut(t.rest, ending)
	t.line += strings.Count(before, "\n")
	t.rest = after
	if found && ending == "\n" {
		t.line++
	}
	return before
}

func isWordByte(c byte) bool {
	return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '$' || c >= utf8.RuneSelf
}

// word reads a name, or a number with its fraction. Its text is empty
// if it was only the no-break spaces that come with code pasted from a page.
func (t *tokenizer) word() token {
	isNumber := t.rest[0] == '-' || isDigit(t.rest[0])
	n, isASCII := 1, t.rest[0] < utf8.RuneSelf
	for n < len(t.rest) && (isWordByte(t.rest[n]) || isNumber && t.rest[n] == '.') {
		isASCII = isASCII && t.rest[n] < utf8.RuneSelf
		n++
	}
	word := t.take(wordToken, n)
	if !isASCII {
		word.text = strings.TrimSpace(word.text)
	}
	return word
}

// quoted reads a string. One that should end on its line does so even without a closing quote, so that a stray
// apostrophe spoils only that line.
func (t *tokenizer) quoted() token {
	line, mark := t.line, t.rest[:1]
	for _, long := range []string{`"""`, "'''", "`"} {
		if t.skip(long) {
			if t.skip("\\\n") { // Python's way to leave out the first line break.
				t.line, line = t.line+1, line+1
			}
			return token{stringToken, t.until(long), line}
		}
	}
	if t.skip("\"(\n") { // C++ writes R"( and )" around a string of many lines.
		t.line++
		return token{stringToken, t.until(`)"`), line + 1}
	}
	n, escaped := 1, false
	for ; n < len(t.rest) && t.rest[n] != mark[0] && t.rest[n] != '\n'; n++ {
		if t.rest[n] == '\\' && n+1 < len(t.rest) {
			n, escaped = n+1, true
		}
	}
	text := t.rest[1:n]
	t.rest = strings.TrimPrefix(t.rest[n:], mark)
	if escaped {
		t.line += strings.Count(text, "\n")
		text = strings.NewReplacer("\\n\\\n", "\n", `\n`, "\n", "\\\n", "\n", `\r`, "", `\\`, `\`, `\`+mark, mark).Replace(text)
	}
	return token{stringToken, text, line}
}
