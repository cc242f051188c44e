package grid

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/tiled"
)

// A legend works out what each symbol of a table means, and says so wherever that is a guess.
type legend struct {
	*gridFile
	d       *draft.Draft
	t       *table
	tallies []tally
	// zeroIsWall holds where something else marks the open cells.
	zeroIsWall bool
	// floor is the symbol that is taken to be open when none of the usual ones is there, or blank.
	floor   symbol
	guesses map[symbol]string
}

// resolve returns the number that a name stands for, if the file defines it as one.
func (f *gridFile) resolve(s symbol) symbol {
	if value, ok := f.constants[f.names[s]]; ok {
		return f.of(value)
	}
	return s
}

// paint fills the draft's map from a table.
func (f *gridFile) paint(d *draft.Draft, t *table) error {
	l := &legend{gridFile: f, d: d, t: t, tallies: t.tallies(), guesses: map[symbol]string{}}
	if len(l.tallies) > level.MaxTiles || slices.ContainsFunc(l.tallies, func(c tally) bool { return c.symbol == overflow }) {
		return d.Errorf(t.line(), "the map has more than the limit of %d kinds of tile", level.MaxTiles)
	}
	l.findOpenCells()
	start := l.findStart()
	byName := map[symbol]tally{}
	for _, count := range l.tallies {
		byName[count.symbol] = count
	}
	plan, err := draft.NewPlan(d, t.line(), t.width(), len(t.rows), func(x, y int) symbol {
		if x < len(t.rows[y].cells) {
			return t.rows[y].cells[x]
		}
		return blank
	}, func(s symbol) draft.Sign {
		c := byName[s]
		sign := draft.Sign{Name: cmp.Or(l.name(c), draft.Blank), Line: t.rows[c.y].line, Guess: l.guesses[s]}
		switch {
		case s == start && s != blank:
			sign.Role = draft.Start
		case l.isOpen(c):
			sign.Role = draft.Floor
		default:
			sign.Role, sign.Guess = l.roleOf(c)
			sign.Guess = cmp.Or(sign.Guess, l.guesses[s])
		}
		return sign
	})
	if err != nil {
		return err
	}
	if angle, ok := l.heading(start); ok && start != blank {
		plan.Find(l.names[start]).Heading = &angle
	}
	return d.Paint(plan)
}

// name returns what a symbol says, with constants resolved and without the bits in which Tiled notes a flip.
func (l *legend) name(count tally) string {
	s := l.resolve(count.symbol)
	if n, ok := l.number(s); ok && l.isCSV && (n < -1<<28 || n >= 1<<28) {
		return strconv.Itoa(int(uint32(n) &^ tiled.FlipBits))
	}
	return l.names[s]
}

func (l *legend) isOpen(count tally) bool {
	if l.name(count) == "0" {
		return !l.zeroIsWall
	}
	return count.symbol == l.floor || l.isEmptyCell(l.resolve(count.symbol))
}

func (l *legend) guess(count tally, what string) {
	l.guesses[count.symbol] = what
}

// findOpenCells settles whether 0 is open, and what is if nothing usual is there.
func (l *legend) findOpenCells() {
	var zero, other, inner tally
	for _, count := range l.tallies {
		switch inside := count.cells - count.border; {
		case l.name(count) == "0":
			zero = count
		case l.isEmptyCell(l.resolve(count.symbol)):
			if count.cells > other.cells || l.name(count) == "-1" && l.isCSV {
				other = count
			}
		case inside > inner.cells-inner.border && 4*count.border < inside+1:
			inner = count
		}
	}
	switch {
	case zero.cells > 0 && other.cells > 0 && l.name(other) == "-1" && (l.isCSV || other.cells > zero.cells || zero.border > other.border):
		l.zeroIsWall = true
		l.guess(zero, "-1 is open, as in Tiled's CSV export")
	case zero.border > 0 && other.cells > 0 && other.border == 0 && 2*zero.border > zero.cells:
		l.zeroIsWall = true
		l.guess(zero, "it lies on the border and other cells are blank")
	case zero.cells > 0 && other.cells > 0 && l.name(other) == "-1":
		l.guess(other, "it often means outside")
	case zero.cells == 0 && other.cells == other.border && inner.cells > 0:
		l.floor = inner.symbol
		l.guess(inner, "it fills the inside and no cell there is 0, . or blank")
	}
}

// findStart looks for a usual sign for the player that is in one cell only. It returns that symbol, or blank.
func (l *legend) findStart() symbol {
	for _, sign := range strings.Fields("P p @ N S s ^ > v < W E") {
		for _, count := range l.tallies {
			isWallOrExit := count.border > 0 && (sign == "W" || sign == "E")
			if l.names[count.symbol] != sign || count.cells != 1 || count.symbol == l.floor || isWallOrExit {
				continue
			}
			l.guess(count, "it is a usual sign for the player")
			return count.symbol
		}
	}
	return blank
}

// heading returns the way that a sign for the player points. Among numbers, letters are points of the compass as in
// a .cub file; elsewhere S is just "start".
func (l *legend) heading(s symbol) (float64, bool) {
	sign, _ := utf8.DecodeRuneInString(l.names[s])
	if i := strings.IndexRune(">v<^", sign); i >= 0 {
		return float64(90 * i), true
	}
	amongNumbers := slices.ContainsFunc(l.tallies, func(c tally) bool { return l.name(c) == "1" })
	angle, ok := draft.CompassAngle(sign)
	return angle, ok && amongNumbers
}

// roleOf returns the role of a symbol that is not plainly open.
func (l *legend) roleOf(c tally) (role draft.Role, guess string) {
	name := l.name(c)
	_, isNumber := parseNumber(name)
	switch word := strings.ToLower(name); {
	case isNumber || name == "#" || looksLikeWall(name):
		return draft.Wall, ""
	case name == "D" || word == "door":
		return draft.Door, "it is a usual sign for one"
	case word == "exit" || name == "E" && c.cells == 1:
		return draft.Exit, "it is a usual sign for one"
	case c.border == 0:
		return draft.Floor, "its meaning is not known"
	}
	return draft.Wall, "it lies on the border"
}

func looksLikeWall(name string) bool {
	return slices.Contains(strings.Fields("W X x B * + - | = % █ ▓ ▒ ■ ─ │"), name) || strings.Contains(strings.ToLower(name), "wall")
}
