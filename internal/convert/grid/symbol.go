package grid

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/gridcast/gridcast/internal/convert/draft"
)

// A symbol is what is written in a cell of a grid: a number, a character or a word. It indexes a file's [symbols].
type symbol uint16

const (
	// blank is a space, or an empty cell of a spreadsheet.
	blank symbol = iota
	// overflow stands for every symbol that came after the list was full.
	overflow
)

// symbols lists the different things that a file's cells hold. All spellings of a number are one symbol.
type symbols struct {
	names []string
	// open says of each whether it usually means an open cell.
	open    []bool
	byText  map[string]symbol
	byASCII [utf8.RuneSelf]symbol
	// byPair remembers the texts of two bytes, as most other cells are. It has blank for those that are yet to be seen.
	byPair [1 << 16]symbol
}

func newSymbols() *symbols {
	s := &symbols{names: []string{blank: "", overflow: "..."}, open: []bool{blank: true, overflow: false}, byText: map[string]symbol{"": blank}}
	// What maps are made of comes first, in case a picture in the same file fills the list.
	for n := -1; n < 256; n++ {
		s.intern(strconv.Itoa(n))
	}
	for char := '!'; char <= '~'; char++ {
		s.byASCII[char] = s.intern(string(char))
	}
	return s
}

func (s *symbols) ofChar(char rune) symbol {
	if char < utf8.RuneSelf {
		return s.byASCII[char]
	}
	return s.of(string(char))
}

func (s *symbols) of(text string) symbol {
	if len(text) == 1 && text[0] < utf8.RuneSelf {
		return s.byASCII[text[0]]
	}
	if len(text) != 2 {
		return s.lookUp(text)
	}
	known := &s.byPair[int(text[0])<<8|int(text[1])]
	if *known == blank {
		*known = s.lookUp(text)
	}
	return *known
}

func (s *symbols) lookUp(text string) symbol {
	if known, ok := s.byText[text]; ok {
		return known
	}
	name := strings.TrimSpace(width.Fold.String(text)) // East Asian keyboards type wide digits.
	if n, ok := parseNumber(name); ok {
		name = strconv.FormatInt(n, 10)
	}
	found := s.intern(name)
	if len(s.byText) < 2*math.MaxUint16 {
		s.byText[text] = found
	}
	return found
}

func (s *symbols) intern(name string) symbol {
	if known, ok := s.byText[name]; ok {
		return known
	}
	if len(s.names) > math.MaxUint16 {
		return overflow
	}
	s.byText[name] = symbol(len(s.names))
	s.names = append(s.names, name)
	s.open = append(s.open, isOpenName(name))
	return symbol(len(s.names) - 1)
}

// isOpenName reports whether a sign usually means an open cell.
func isOpenName(name string) bool {
	return slices.Contains([]string{draft.Blank, "0", ".", "_", "-1", "__", "..", "·", "none", "null", "nil", "empty", "floor", "air"}, strings.ToLower(name))
}

// parseNumber reads a whole number as programs and spreadsheets spell one: 7, 07, +7, 0x07, 7u, 7.0, 7,00, 7E+00
// or true.
func parseNumber(text string) (int64, bool) {
	if len(text) > 32 {
		return 0, false
	}
	text = strings.ReplaceAll(strings.ToLower(text), "−", "-")
	switch {
	case text == "true":
		return 1, true
	case text == "false":
		return 0, true
	case strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0b"):
		n, err := strconv.ParseInt(strings.TrimRight(text, "ul"), 0, 64)
		return n, err == nil
	}
	if len(text) > 4 && strings.IndexByte(text, ',') == len(text)-4 {
		return 0, false // 1,000 may be a thousand.
	}
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimRight(text, "ulf"), ",", ".", 1), 64)
	return int64(n), err == nil && n == math.Trunc(n) && math.Abs(n) < 1<<53
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
