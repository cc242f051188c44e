package grid

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridcast/gridcast/internal/convert/draft"
)

// These match the words of a table's name, run together.
var (
	mapName   = regexp.MustCompile(`^(game|tile|mini|text|test|default|[a-z])?(map|level|world|maze|grid|stage|room|board|layout|dungeon|wall)+(s|w|data|tiles)?$`)
	wallsName = regexp.MustCompile(`wall|^mapw$|^worldmap$`)
	otherName = regexp.MustCompile(`floor|ceil|roof|sprite|tex(ture|$|[^t])|bitmap|pixel|colou?r|palette|font|light|height|icon|^map[fc]$`)
)

func (t *table) isCalled(name *regexp.Regexp) bool {
	return name.MatchString(strings.Join(draft.Words(t.name), ""))
}

// looks are how much like a map a table is. Either needs it to repeat a few signs, and not to be a mere strip.
type looks struct {
	// isOpen says that a usual sign for the floor fills a fair part of it, and isRoom that it is walls around a floor.
	isOpen, isRoom bool
}

func (f *gridFile) looksOf(t *table) (l looks) {
	type tally struct{ inside, border int }
	var all tally
	tallies := make([]tally, 512)
	for y, r := range t.rows {
		cells, outer := trimBlanks(r.cells), y == 0 || y == len(t.rows)-1
		for x, s := range cells {
			if int(s) >= len(tallies) {
				tallies = append(tallies, make([]tally, int(s)+1-len(tallies))...)
			}
			if !outer && x > 0 && x < len(cells)-1 {
				tallies[s].inside, all.inside = tallies[s].inside+1, all.inside+1
			} else {
				tallies[s].border, all.border = tallies[s].border+1, all.border+1
			}
		}
	}
	kinds, wall, cells := 0, 0, all.inside+all.border
	for s, n := range tallies {
		if n == (tally{}) {
			continue
		}
		kinds, wall = kinds+1, max(wall, n.border)
		sign := draft.Sign{Name: f.nameOf(symbol(s))}
		if isFloor := f.Choose(&sign) && sign.Role == draft.Floor || !sign.Chosen && isOpenName(sign.Name); !isFloor {
			l.isRoom = l.isRoom || n.border == 0 && 2*n.inside > all.inside && utf8.RuneCountInString(sign.Name) <= 2 &&
				(f.isPlain || t.mayBeRagged || t.isCalled(mapName))
		} else if sign.Name != draft.Blank || !t.mayBeRagged || t.isCalled(mapName) && !f.isPlain { // Any text has spaces.
			l.isOpen, l.isRoom = l.isOpen || 4*(n.inside+n.border) >= cells, l.isRoom || 8*n.border <= all.border && 5*n.inside > all.inside
		}
	}
	// Around spaces, any text is a border. That of a room is unbroken, and even or else alike at the top and the bottom.
	if bottom := trimBlanks(t.rows[len(t.rows)-1].cells); !t.mayBeRagged || t.isEven() || len(bottom) > 1 && slices.Contains(t.rows[0].cells, bottom[1]) {
		l.isRoom = l.isRoom || 10*tallies[blank].border <= all.border && 5*tallies[blank].inside > all.inside && 4*wall > all.border
	}
	width, height := t.width(), len(t.rows)
	repeats := kinds > 1 && (kinds <= 3+cells/5 || l.isRoom && 2*kinds <= cells)
	isStrip := min(width, height) < minSide || max(width, height) > 20*min(width, height) && !l.isRoom
	isScrap := t.mayBeRagged && 2*wall < all.border && !t.isEven() // Uneven lines with no one sign along their ends.
	if !repeats || isStrip || isScrap || t.widthUnknown {
		return looks{}
	}
	return l
}

// judgeTables gives each table its rows and a name of its own, drops those that cannot be maps, and marks those that may be
// taken for the map without asking.
func (f *gridFile) judgeTables() {
	const titles, prose = 2, 20 // Lines.
	others := len(f.otherLines(prose))
	isOnly := len(f.tables) == 1
	// Several of one name and shape may be rows of tuples, or storeys. No one of them stands for all.
	type shape struct {
		name          string
		width, height int
	}
	alike := map[shape]int{}
	for _, t := range f.tables {
		alike[shape{t.name, t.width(), len(t.rows)}]++
	}
	var names []string
	f.tables = slices.DeleteFunc(f.tables, func(t *table) bool {
		isOneOfSeveral := t.name != "" && alike[shape{t.name, t.width(), len(t.rows)}] > 1
		if t.isList {
			f.fold(t)
		}
		t.looks = f.looksOf(t)
		isNamed, side := t.isCalled(mapName) && !f.isPlain, min(len(t.rows), t.width())
		isWhole := isOnly && others == 0 && t.isEven() && (!t.mayBeRagged || t.isRoom || t.isOpen) && (t.name == "" || isNamed)
		switch {
		case isOneOfSeveral || t.isCalled(otherName) && !f.isPlain:
		case t.isTooLarge() && (!t.isList || others == 0) && (isOnly && (t.name == "" || t.isEven()) || isNamed), // So that the refusal names the limit.
			isWhole || isNamed && (t.isOpen || t.fault.Text != "" || t.widthUnknown && slices.ContainsFunc(t.cells(), f.isOpenCell)):
			t.isLikely = true
		case t.isRoom: // A small one among much else is as likely a box around a comment, or a filter.
			t.isLikely = isNamed || (f.isPlain || t.isEven() || !t.mayBeRagged) && (others < prose || side > 4 && (t.isOpen || !f.isPlain))
		default:
			isBare := others <= titles || others < prose && f.isPlain && f.isWalled(t.rows[0].cells)
			t.isLikely = t.isOpen && isOnly && isBare && (t.isEven() || others == 0 || t.hasBlanks() && !t.mayBeRagged)
		}
		if !t.isLikely && !t.isRoom && !t.isOpen {
			return true
		}
		names = append(names, t.name)
		return false
	})
	f.Layers = draft.Distinct(names, "grid")
	for i, t := range f.tables {
		t.name = f.Layers[i]
	}
}

// choose returns the table that is the map: the one that the user names, or the only one that looks the part.
func (f *gridFile) choose() (*table, error) {
	if len(f.tables) == 0 {
		return nil, f.Errorf(0, "there is no map in the file: no array or rows of cells, at least %d x %[1]d, with a floor and a few other signs", minSide)
	}
	candidates := f.tables
	narrow := func(fits func(*table) bool) bool {
		fitting := slices.DeleteFunc(slices.Clone(candidates), func(t *table) bool { return !fits(t) })
		if len(fitting) > 0 {
			candidates = fitting
		}
		return len(fitting) > 0
	}
	layer := f.Options.Layer
	switch {
	case layer != "" && !narrow(func(t *table) bool { return strings.EqualFold(t.name, layer) }):
		return nil, f.Errorf(0, "the file has no grid called %s, only %s", draft.Quote(layer), describe(f.tables))
	case layer == "" && !narrow(func(t *table) bool { return t.isLikely }):
		return nil, f.Doubtf(0, "no grid in the file is plainly the whole map, by its name or by walls around a floor; "+
			"leveltool import --layer NAME takes one of %s", describe(f.tables))
	}
	narrow(func(t *table) bool { return t.isRoom || t.fault.Text != "" })
	if narrow(func(t *table) bool { return t.isCalled(wallsName) }); len(candidates) > 1 {
		return nil, f.Doubtf(0, "the file has several maps: %s; choose one with leveltool import --layer NAME", describe(candidates))
	}
	t := candidates[0]
	if others := slices.DeleteFunc(slices.Clone(f.tables), func(other *table) bool { return other == t }); len(others) > 0 {
		t.notes = append(t.notes, remark(0, "%v is taken as the map; left out: %s; --layer NAME chooses another", t, describe(others)))
	}
	if f.Layer = t.name; layer == "" && !t.isRoom && !t.isCalled(wallsName) {
		t.notes = append(t.notes, remark(t.line(), "%v is taken as the map, though it is not walls around a floor", t))
	}
	return t, nil
}

func describe(tables []*table) string {
	descriptions := make([]string, len(tables))
	for i, t := range tables {
		descriptions[i] = t.String()
	}
	return draft.List(descriptions)
}
