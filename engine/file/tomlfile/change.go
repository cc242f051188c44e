package tomlfile

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
)

// A Table is changes to the members of a table. Members that it does not name stay as they are.
type Table []Change

// A Change gives a key a new value.
type Change struct {
	Key string
	// Value is nil to remove the key, a [Table] to change or make a table, a [List], [Values], a [Verbatim],
	// [Paragraphs], or a string, a number or a bool.
	Value any
}

// A List is all the entries that an array of tables is to have, in order.
type List []Entry

// An Entry is one table of a [List].
type Entry struct {
	// From is the element of the old array that the entry takes its text and comments from, or nil for a new one.
	// No two entries may share one.
	From    *Node
	Changes Table
}

// Values are all the strings, numbers or bools that an array is to have. Comments in the old array stay.
type Values []any

// Paragraphs is a string that is written on as many lines as it has.
type Paragraphs string

// Verbatim is a value that is already TOML.
type Verbatim string

// A speller writes keys and values as TOML 1.0.
type speller struct {
	encoder *toml.Encoder
	encoded strings.Builder
	newline string
}

func newSpeller(newline string) *speller {
	s := &speller{newline: newline}
	s.encoder = toml.NewEncoder(&s.encoded)
	return s
}

// Quote returns text as a TOML string on one line.
func Quote(text string) string { return newSpeller("\n").value(text) }

// value spells a value: on one line, unless it is verbatim, paragraphs or a long list.
func (s *speller) value(value any) string {
	switch v := value.(type) {
	case Verbatim:
		return string(v)
	case Table:
		return enclose("{ ", s.statements(nil, v), " }")
	case List:
		entries := make([]string, len(v))
		for i, entry := range v {
			entries[i] = s.value(entry.Changes)
		}
		return s.array(entries)
	case Values:
		elements := make([]string, len(v))
		for i, element := range v {
			elements[i] = s.value(element)
		}
		return s.array(elements)
	case Paragraphs:
		if !strings.Contains(string(v), "\n") {
			return s.value(string(v))
		}
		return s.multiline(string(v))
	case float64:
		if v == math.Trunc(v) && math.Abs(v) < 1e15 {
			value = int64(v) // people write 5, not 5.0
		}
	case string:
		value = strings.ToValidUTF8(v, string(utf8.RuneError))
	}
	s.encoded.Reset()
	if err := s.encoder.Encode(value); err != nil {
		panic(err) // a type that Change does not allow
	}
	return s.encoded.String()
}

func (s *speller) array(elements []string) string {
	const longestLine = 100
	if line := enclose("[", elements, "]"); len(line) <= longestLine || len(elements) < 2 {
		return line
	}
	return "[" + s.newline + "  " + strings.Join(elements, ","+s.newline+"  ") + "," + s.newline + "]"
}

// multiline spells text between """ and """.
func (s *speller) multiline(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		quoted := s.value(line)
		lines[i] = quoted[1 : len(quoted)-1]
	}
	return `"""` + s.newline + strings.Join(lines, s.newline) + `"""`
}

// enclose joins items with commas between two brackets, whose padding it drops when there are no items.
func enclose(opening string, items []string, closing string) string {
	if len(items) == 0 {
		return strings.TrimSpace(opening) + strings.TrimSpace(closing)
	}
	return opening + strings.Join(items, ", ") + closing
}

// statements spells `prefix.key = value` for each change that has a value.
func (s *speller) statements(prefix []string, changes Table) []string {
	statements := make([]string, 0, len(changes))
	for _, change := range changes {
		if change.Value == nil {
			continue
		}
		key := toml.Key{change.Key}.String()
		if _, isTable := change.Value.(Table); isTable && len(key) == 1 {
			key = s.value(key) // a column of characters lines up when all are quoted, not only the signs
		}
		if len(prefix) > 0 {
			key = toml.Key(prefix).String() + "." + key
		}
		statements = append(statements, key+" = "+s.value(change.Value))
	}
	return statements
}

func header(path ...string) string { return "[" + toml.Key(path).String() + "]" }

// section spells a blank line, a header and its statements.
func (s *speller) section(header string, changes Table) string {
	return strings.Join(append([]string{"", header}, s.statements(nil, changes)...), s.newline) + s.newline
}

// sections writes a table or a list in the table at a path as sections, and reports whether the change was one.
func (s *speller) sections(out *strings.Builder, path []string, change Change) bool {
	name := header(append(path, change.Key)...)
	switch value := change.Value.(type) {
	case Table:
		out.WriteString(s.section(name, value))
	case List:
		for _, entry := range value {
			out.WriteString(s.section("["+name+"]", entry.Changes))
		}
	default:
		return false
	}
	return true
}
