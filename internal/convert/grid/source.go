package grid

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/file"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/textline"
)

// maxDepth is how many open brackets are remembered.
const maxDepth = 64

var (
	typeName = regexp.MustCompile(`^([iu](int)?\d+|u?int\d*|byte|rune|bool|string|PROGMEM|Vec|Array|List)$`)
	// listMaker matches the functions whose arguments are a list, such as List.of and intArrayOf.
	listMaker  = regexp.MustCompile(`(?i)(of|array|list)$`)
	widthName  = regexp.MustCompile(`(?i)width|col|size$|(^|_|map)[wx]$`)
	heightName = regexp.MustCompile(`(?i)height|row|size$|(^|_|map)[hy]$`)
	thingsName = regexp.MustCompile(`(?i)start|player|spawn|door|exit|sprite|enem|item|entit|thing|object|light`)
)

// A bracket is what has been found so far between a pair of them, or in the file as a whole. Without knowing the language,
// three things can be told:
//
//   - A bracket with nothing in it but cells is a list.
//   - Lists that follow each other are the rows of a table. One on its own is a table that has yet to be cut into rows.
//   - Strings that follow each other, or that hold several lines, are plain text.
type bracket struct {
	// name is what is being assigned to, and subject the name that would be if = came next.
	name, subject string
	isCall        bool
	// own is its cells, by the lines that they are on, unless it holds anything else.
	own     table
	hasMore bool

	// lists and strings are the runs so far, and runName what they are assigned to.
	lists   []*table
	strings []textline.Line
	runName string
	// interrupted says that a statement has ended since the last of a run.
	interrupted bool
	// computed is the line of something among the lists that is not one, such as [1]*8. Such a row cannot be read, and must
	// not go missing in silence.
	computed int
}

// A sourceScan finds the tables in a program, in one pass.
type sourceScan struct {
	*gridFile
	*bracket
	outer []*bracket
	// lastWidth is that of the last list, which the next row is likely to have too.
	lastWidth int
}

func (f *gridFile) findInSource() {
	s := &sourceScan{gridFile: f, bracket: &bracket{hasMore: true}}
	tokens := &tokenizer{rest: f.text, line: 1, define: f.define}
	var previous token
	for t := tokens.next(); t.kind != endToken && f.tried <= maxTables; t = tokens.next() {
		switch t.kind {
		case wordToken:
			s.word(t, previous)
		case stringToken:
			s.quote(t)
		default:
			s.sign(t, previous)
		}
		previous = t
	}
	whole, isOpen := len(f.tables), len(s.outer) > 0 && !s.interrupted
	for len(s.outer) > 0 {
		s.close(tokens.line)
	}
	s.flush()
	if isOpen && len(f.tables) > whole {
		f.tables[whole].fault = remark(tokens.line, "the file ends before the array does")
	}
}

// define notes a constant. A name that is given two values is a variable, and means nothing.
func (f *gridFile) define(name, value string) {
	n, ok := parseNumber(value)
	if !ok || name == "" || len(f.constants) > maxTables {
		return
	}
	if minSide <= n && n <= level.MaxSide {
		f.widths[int(n)] = f.widths[int(n)] || widthName.MatchString(name)
		f.heights[int(n)] = f.heights[int(n)] || heightName.MatchString(name)
	}
	if old, ok := f.constants[name]; !ok {
		f.constants[name] = f.names[f.of(value)]
	} else if old != f.names[f.of(value)] {
		f.constants[name] = name
	}
}

func (s *sourceScan) word(t, previous token) {
	isNumber := t.text[0] == '-' || isDigit(t.text[0])
	if previous.kind == signToken && (previous.text == "=" || previous.text == ":") {
		s.define(s.name, t.text)
	}
	switch rows := s.own.rows; {
	case s.hasMore:
	case previous.kind == signToken && previous.text == "." && len(rows) > 0:
		cells := rows[len(rows)-1].cells
		cells[len(cells)-1] = s.of(t.text) // Tile.Wall and Tile::Wall are Wall.
	case previous.kind != signToken && !isNumber:
		s.hasMore = true // Only numbers go without commas.
	default:
		s.addCell(t)
	}
	// The subject is map in "int[][] map =", "map: Grid =" and "var map [8][8]int =".
	if isType := previous.text == ":" && previous.line == t.line; !isNumber && !isType && !typeName.MatchString(t.text) {
		s.subject = t.text
	}
}

func (s *sourceScan) addCell(t token) {
	if len(s.own.rows) == 0 || s.own.lastLine != t.line {
		s.own.add(t.line, make([]symbol, 0, s.lastWidth))
		s.lastWidth = 0
	}
	last := &s.own.rows[len(s.own.rows)-1]
	last.cells = append(last.cells, s.of(t.text))
}

// quote takes a short string or a word for a cell, and any other for lines of text.
func (s *sourceScan) quote(t token) {
	isShort := len(t.text) <= 8 && utf8.RuneCountInString(t.text) < minSide
	s.subject = t.text
	if !isShort && (len(t.text) > 16 || !hasWord(t.text)) {
		s.hasMore = true
	} else if !s.hasMore {
		s.addCell(t)
	}
	if isShort || strings.Contains(t.text, `\u`) || strings.Contains(t.text, `\x`) { // Those are codes of characters.
		return
	}
	if n := len(s.strings); n > 0 && (s.name != s.runName || s.interrupted && t.line != s.strings[n-1].Number+1) || len(s.lists) > 0 {
		s.flush()
		s.computed = t.line
	}
	s.runName, s.interrupted = s.name, false
	for l := range textline.All(t.text, t.line) {
		if len(s.strings) <= 2*level.MaxSide {
			s.strings = append(s.strings, l)
		}
	}
}

func (s *sourceScan) sign(t, previous token) {
	switch t.text {
	case ",", ".", `\`:
		return
	case "{", "[", "(":
		s.outer = append(s.outer, s.bracket)
		if len(s.outer) > maxDepth {
			s.outer = slices.Delete(s.outer, 0, 1)
		}
		s.hasMore = true
		s.bracket = &bracket{name: s.name, isCall: t.text == "(" && previous.kind == wordToken && !listMaker.MatchString(previous.text)}
		return
	case "}", "]", ")":
		s.close(t.line)
	case "+", "*", "#":
		if !s.interrupted || len(s.lists) == 0 {
			s.computed = cmp.Or(s.computed, t.line)
		}
	case ":":
		if _, isIndex := parseNumber(previous.text); !isIndex && previous.kind != signToken {
			s.begin(previous.text)
		}
		if n := len(s.strings) - 1; previous.kind == stringToken && n >= 0 && s.strings[n].Text == previous.text {
			s.strings = s.strings[:n] // It was a key.
		}
		if previous.kind == stringToken && file.HasExtension(s.Source, ".json") && len(s.keys) < maxTables && thingsName.MatchString(previous.text) {
			s.keys = append(s.keys, previous.text)
		}
	case "=":
		s.begin(s.subject)
	case ";":
		s.begin("")
	}
	s.hasMore = true
}

// begin starts a statement. Rows may be statements of their own, as in "map.push([1, 0, 1]);", so the run may yet go on.
func (s *sourceScan) begin(name string) { s.name, s.interrupted = name, true }

// close ends the innermost bracket, and hands its parent the list that it is, or that is its only argument.
func (s *sourceScan) close(line int) {
	if len(s.outer) == 0 {
		return
	}
	inner := s.bracket
	var list *table
	switch {
	case !inner.hasMore && !inner.isCall:
		list = &inner.own
	case inner.isCall && len(inner.lists) == 1 && inner.runName == inner.name:
		list = inner.lists[0]
	default:
		s.flush()
	}
	s.bracket, s.outer = s.outer[len(s.outer)-1], s.outer[:len(s.outer)-1]
	switch {
	case list == nil && (!s.interrupted || len(s.lists) == 0):
		s.computed = cmp.Or(s.computed, line)
	case list != nil && (len(list.rows) > 1 || list.width() > 1): // Otherwise it is an index.
		s.addList(list)
	}
}

func (s *sourceScan) addList(list *table) {
	if n := len(s.lists); n > 0 && s.interrupted {
		last := s.lists[n-1]
		if s.name != s.runName || list.line() != last.lastLine+1 || list.width() != last.width() || list.width() <= minSide {
			s.flush()
		}
	}
	if len(s.lists) == 0 && s.interrupted {
		s.computed = 0 // It was in an earlier statement.
	}
	s.runName, s.interrupted, s.lastWidth = s.name, false, list.width()
	if len(s.lists) <= level.MaxSide+1 {
		s.lists = append(s.lists, list)
	}
}

// flush makes tables of the runs so far.
func (s *sourceScan) flush() {
	if len(s.strings) >= minSide || len(s.strings) == 1 && !hasWord(s.strings[0].Text) && len(s.strings[0].Text) >= minSide*minSide {
		s.tried++
		s.findInPlainText(slices.Values(s.strings), s.runName)
	}
	// Lists that are each typed in several lines are several maps, unless they are rows that were too long for a line.
	isMap := func(l *table) bool {
		return len(l.rows) >= minSide && l.width() > 1 && l.isEven() && 2*len(s.lists) < len(l.rows)*l.width()
	}
	if len(s.lists) == 1 && s.computed == 0 || !slices.ContainsFunc(s.lists, func(l *table) bool { return !isMap(l) }) {
		for _, l := range s.lists {
			l.name, l.isList = s.runName, true
			s.keep(l)
		}
	} else {
		t := &table{name: s.runName}
		for _, l := range s.lists {
			t.add(l.line(), l.cells())
			t.lastLine = l.lastLine
		}
		t.isList = len(t.rows) == 1
		if s.computed != 0 && !t.isList {
			t.fault = remark(s.computed, "the row on line %d is not a plain list of cells; write each cell out", s.computed)
		}
		s.keep(t)
	}
	s.lists, s.strings, s.computed = nil, nil, 0
}
