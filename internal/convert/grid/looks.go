package grid

import (
	"slices"
	"unicode/utf8"

	"github.com/gridcast/gridcast/internal/convert/draft"
)

// looks are how much like a map a table is. Either needs it to repeat a few signs, and not to be a mere strip.
type looks struct {
	// isOpen says that a usual sign for the floor fills a fair part of it, and isRoom that it is walls around a floor.
	isOpen, isRoom bool
}

// A tally counts cells inside a table, and on its border.
type tally struct{ inside, border int }

func (n tally) total() int { return n.inside + n.border }

// count returns the tally of each symbol, and of them all.
func (t *table) count() (bySymbol []tally, all tally) {
	bySymbol = make([]tally, 512)
	for y, r := range t.rows {
		cells, isOuterRow := trimBlanks(r.cells), y == 0 || y == len(t.rows)-1
		for x, s := range cells {
			if int(s) >= len(bySymbol) {
				bySymbol = append(bySymbol, make([]tally, int(s)+1-len(bySymbol))...)
			}
			if isOuterRow || x == 0 || x == len(cells)-1 {
				bySymbol[s].border++
				all.border++
			} else {
				bySymbol[s].inside++
				all.inside++
			}
		}
	}
	return bySymbol, all
}

func (f *gridFile) looksOf(t *table) (l looks) {
	if t.widthUnknown {
		return looks{}
	}
	tallies, all := t.count()
	isNamed := t.isCalled(mapName)
	// kinds counts the different signs, and wall the border cells of the one that has most of them.
	kinds, wall := 0, 0
	for s, n := range tallies {
		if n.total() == 0 {
			continue
		}
		kinds++
		wall = max(wall, n.border)
		switch name := f.nameOf(symbol(s)); {
		case !f.isFloor(name):
			fillsTheInside := n.border == 0 && 2*n.inside > all.inside && utf8.RuneCountInString(name) <= 2
			l.isRoom = l.isRoom || fillsTheInside && (f.isPlain || t.mayBeRagged || isNamed)
		case name != draft.Blank || !t.mayBeRagged || isNamed && !f.isPlain: // Any text has spaces.
			l.isOpen = l.isOpen || 4*n.total() >= all.total()
			l.isRoom = l.isRoom || 8*n.border <= all.border && 5*n.inside > all.inside
		}
	}
	// Around spaces, any text is a border. That of a room is unbroken, and much of it is one sign.
	spaces := tallies[blank]
	enclosesSpaces := 10*spaces.border <= all.border && 5*spaces.inside > all.inside && 4*wall > all.border
	l.isRoom = l.isRoom || enclosesSpaces && (!t.mayBeRagged || t.isEven() || t.endsAsItBegins())

	short, long := min(t.width(), len(t.rows)), max(t.width(), len(t.rows))
	repeats := kinds > 1 && (kinds <= 3+all.total()/5 || l.isRoom && 2*kinds <= all.total())
	isStrip := short < minSide || long > 20*short && !l.isRoom
	isScrap := t.mayBeRagged && 2*wall < all.border && !t.isEven() // Uneven lines with no one sign along their ends.
	if !repeats || isStrip || isScrap {
		return looks{}
	}
	return l
}

// isFloor goes by the user's choice, or else by what a sign usually means.
func (f *gridFile) isFloor(name string) bool {
	sign := draft.Sign{Name: name}
	if f.Choose(&sign) {
		return sign.Role == draft.Floor
	}
	return isOpenName(name)
}

// endsAsItBegins reports whether the top row has the sign that follows the bottom row's corner.
func (t *table) endsAsItBegins() bool {
	bottom := trimBlanks(t.rows[len(t.rows)-1].cells)
	return len(bottom) > 1 && slices.Contains(t.rows[0].cells, bottom[1])
}
