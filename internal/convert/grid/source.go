package grid

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/textline"
)

var (
	typeName = regexp.MustCompile(`^(u?int\d*|byte|rune|bool|string|PROGMEM)$`)
	// listMaker matches the functions whose arguments are a list, such as List.of and intArrayOf.
	listMaker = regexp.MustCompile(`(?i)(of|array|list)$`)
)

// A sourceScan finds the tables in a program, in one pass and without parsing it. It looks for two things:
//
//   - Lists: brackets with nothing in them but cells. Lists that follow each other are the rows of a table, and a list
//     on its own is a table typed in lines.
//   - Strings that follow each other, or that hold several lines. These are read as plain text.
type sourceScan struct {
	*gridFile
	depth int
	// name is what is being assigned to, and subject the name that would be if = came next.
	name, subject string

	// open is the list whose closing bracket has not come yet, if inList.
	open   cellList
	inList bool
	// lists and strings are the runs so far, and listsName and stringsName what they are assigned to.
	lists                  []cellList
	strings                []textline.Line
	listsName, stringsName string
	listsDepth             int
	// listsBroken and stringsBroken say that more than punctuation has come since the last of the run.
	listsBroken, stringsBroken bool
	// worked is the last bracket of this statement that held more than cells, such as [1, 1+1] or [1]*8, and workedRow
	// the line of one among the run of lists, or 0. Such a row cannot be read, and must not go missing in silence.
	worked    struct{ depth, line int }
	workedRow int
}

// A cellList is the cells between two brackets.
type cellList struct {
	cells []symbol
	// lines has the number of each line that has cells, and starts the index of its first.
	lines, starts []int
}

func (f *gridFile) findInSource(text string) {
	s := &sourceScan{gridFile: f}
	tokens := &tokenizer{rest: text, line: 1, define: s.define}
	var previous token
	for t := tokens.next(); t.kind != endToken && f.tried <= maxTables; previous, t = t, tokens.next() {
		switch t.kind {
		case wordToken:
			s.word(t, previous)
		case stringToken:
			s.text(t)
		default:
			s.sign(t, previous)
		}
	}
	if s.inList && len(s.open.cells) >= 2 {
		s.addList()
	}
	unfinished := len(f.tables)
	if s.flushLists(); len(f.tables) > unfinished && s.depth >= s.listsDepth-1 && s.depth > 0 && !s.listsBroken {
		f.tables[unfinished].notef(tokens.line, "the file ends before the array does; rows may be missing")
	}
	s.flushStrings()
}

// define notes a constant. A name that is given two values is a variable, and means nothing.
func (s *sourceScan) define(name, value string) {
	if _, ok := parseNumber(value); !ok || name == "" || len(s.constants) > maxTables {
		return
	}
	if old, ok := s.constants[name]; ok && old != value {
		value = name
	}
	s.constants[name] = value
}

func (s *sourceScan) word(t, previous token) {
	isNumber := t.text[0] == '-' || isDigit(t.text[0])
	if previous.kind == signToken && previous.text == "=" {
		s.define(s.name, t.text)
	}
	switch {
	case !s.inList:
	case previous.kind == signToken && previous.text == "." && len(s.open.cells) > 0:
		s.open.cells[len(s.open.cells)-1] = s.of(t.text) // Tile.Wall and Tile::Wall are Wall.
	case previous.kind != signToken && !isNumber:
		s.inList = false // Only numbers go without commas.
	default:
		s.addCell(t)
	}
	// The subject is map in "int map[ROWS][COLUMNS] =", "int[][] map =", "map: Grid =" and "var map [8][8]int =".
	isDetail := previous.line == t.line && (previous.text == "[" || previous.text == ":" || s.inList && len(s.open.cells) > 1)
	if !isNumber && !isDetail && (previous.text != "]" || !typeName.MatchString(t.text)) {
		s.subject = t.text
	}
}

func (s *sourceScan) addCell(t token) {
	l := &s.open
	if len(l.lines) == 0 || l.lines[len(l.lines)-1] != t.line && len(l.lines) <= level.MaxSide+1 {
		l.lines, l.starts = append(l.lines, t.line), append(l.starts, len(l.cells))
	}
	l.cells = append(l.cells, s.of(t.text))
}

func (s *sourceScan) text(t token) {
	if s.subject = t.text; utf8.RuneCountInString(t.text[:min(len(t.text), 12)]) <= 2 || isCellName(t.text) {
		if s.inList {
			s.addCell(t)
		}
		return
	}
	s.inList = false
	if len(s.strings) > 0 {
		follows := !s.stringsBroken || t.line == s.strings[len(s.strings)-1].Number+1
		if !follows || s.name != s.stringsName {
			s.flushStrings()
		}
	}
	s.stringsName, s.stringsBroken = s.name, false
	for l := range textline.All(t.text, t.line) {
		if len(s.strings) <= 2*level.MaxSide {
			s.strings = append(s.strings, l)
		}
	}
}

func (s *sourceScan) sign(t, previous token) {
	switch t.text[0] {
	case ',':
	case '{', '[', '(':
		s.depth++
		isCall := t.text == "(" && previous.kind == wordToken && !listMaker.MatchString(previous.text)
		s.open, s.inList = cellList{s.open.cells[:0], s.open.lines[:0], s.open.starts[:0]}, !isCall
	case '}', ']', ')':
		if s.inList && len(s.open.cells) >= 2 {
			s.addList()
		} else if !s.inList {
			s.noteWorked(s.depth, t.line)
		}
		if s.depth--; s.depth < s.worked.depth-1 {
			s.worked.line = 0
		}
		s.listsBroken = s.listsBroken || s.depth < s.listsDepth-1
		s.inList, s.stringsBroken = false, true
	case '.', '\\':
	case '+', '*':
		if s.inList = false; previous.text == "]" {
			s.noteWorked(s.depth+1, t.line)
		}
	case ':':
		switch _, isIndex := parseNumber(previous.text); {
		case isIndex || previous.kind == signToken:
			s.inList = false
		default:
			s.beginStatement(previous.text)
		}
	case '=':
		s.beginStatement(s.subject)
	case ';':
		s.beginStatement("")
	default:
		s.inList = false
	}
}

func (s *sourceScan) beginStatement(name string) {
	s.name, s.inList, s.listsBroken, s.stringsBroken, s.worked.line = name, false, true, true, 0
}

func (s *sourceScan) noteWorked(depth, line int) {
	s.worked.depth, s.worked.line = depth, line
	if len(s.lists) > 0 && depth == s.listsDepth && !s.listsBroken {
		s.workedRow = cmp.Or(s.workedRow, line)
	}
}

// addList adds the list that has just closed to the run, or begins another. Rows may also be statements of their own,
// as in "map.push([1, 0, 1]);", if they are alike and on consecutive lines.
func (s *sourceScan) addList() {
	if len(s.lists) > 0 {
		last := s.lists[len(s.lists)-1]
		alike := len(last.cells) == len(s.open.cells) && len(last.cells) > 3 && s.open.lines[0] == last.lines[0]+1
		if s.depth != s.listsDepth || s.name != s.listsName && s.listsBroken || s.listsBroken && !alike {
			s.flushLists()
		}
	}
	if len(s.lists) == 0 {
		s.listsName, s.listsDepth, s.workedRow = s.name, s.depth, 0
		if s.worked.depth == s.depth && s.depth > 1 {
			s.workedRow = s.worked.line
		}
	}
	if s.listsBroken = false; len(s.lists) <= level.MaxSide+1 {
		s.lists = append(s.lists, cellList{slices.Clone(s.open.cells), slices.Clone(s.open.lines), slices.Clone(s.open.starts)})
	}
}

func (s *sourceScan) flushLists() {
	lists := s.lists
	s.lists = nil
	// Several lists that are each typed as a map are several maps, and not rows that were too long for a line.
	isMap := func(l cellList) bool { return l.isTypedInRows() && len(l.lines) >= 3 && 2*len(lists) < len(l.cells) }
	if len(lists) == 1 || !slices.ContainsFunc(lists, func(l cellList) bool { return !isMap(l) }) {
		for _, l := range lists {
			s.keepList(l)
		}
		return
	}
	t := &table{name: s.listsName}
	for _, l := range lists {
		t.add(l.lines[0], l.cells)
	}
	if s.workedRow != 0 {
		t.fault = fmt.Sprintf("the row on line %d is not a plain list of cells; write each cell out", s.workedRow)
	}
	s.keep(t)
}

// keepList makes a table of a list that holds a whole map.
func (s *sourceScan) keepList(l cellList) {
	t := &table{name: s.listsName}
	if l.isTypedInRows() {
		for i, number := range l.lines {
			t.add(number, l.row(i))
		}
	} else if len(l.cells) >= 9 {
		s.fold(t, l.lines[0], l.cells)
	}
	if t.fault != "" && len(l.lines) >= 3 && len(l.row(0)) > 1 && !l.isWrapped() {
		t.rows, t.fault = nil, "" // They are rows after all, and some are the wrong length.
		for i, number := range l.lines {
			t.add(number, l.row(i))
		}
	}
	s.keep(t)
}

// row returns the cells on one of the list's lines.
func (l cellList) row(i int) []symbol {
	if i+1 < len(l.starts) {
		return l.cells[l.starts[i]:l.starts[i+1]]
	}
	return l.cells[l.starts[i]:]
}

// isTypedInRows reports whether the list has several lines of several cells, all of one length.
func (l cellList) isTypedInRows() bool {
	return len(l.lines) > 1 && l.hasEqualLines(len(l.lines)) && len(l.row(0)) > 1
}

// isWrapped reports whether a formatter has filled the list's lines, leaving the last one short.
func (l cellList) isWrapped() bool {
	last := len(l.lines) - 1
	return l.hasEqualLines(last) && len(l.row(last)) < len(l.row(0))
}

// hasEqualLines reports whether the first n lines are as long as each other.
func (l cellList) hasEqualLines(n int) bool {
	for i := range n {
		if len(l.row(i)) != len(l.row(0)) {
			return false
		}
	}
	return true
}

func (s *sourceScan) flushStrings() {
	if len(s.strings) >= 3 || len(s.strings) == 1 && mapName.MatchString(s.stringsName) {
		s.tried++
		s.findInPlainText(slices.Values(s.strings), s.stringsName, false)
	}
	s.strings = nil
}
