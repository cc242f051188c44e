package grid

import (
	"regexp"
	"slices"
	"strings"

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

// A file with no more than titleLines besides its table is that table with a title. One with proseLines is about something else.
const titleLines, proseLines = 2, 20

// judgeTables gives each table its rows and a name of its own, drops those that cannot be maps, and marks those that may be
// taken for the map without asking.
func (f *gridFile) judgeTables() {
	otherLines := len(f.otherLines(proseLines))
	// Several of one name and shape may be rows of tuples, or storeys. No one of them stands for all.
	type shape struct {
		name          string
		width, height int
	}
	alike := map[shape]int{}
	for _, t := range f.tables {
		alike[shape{t.name, t.width(), len(t.rows)}]++
	}
	var kept []*table
	var names []string
	for _, t := range f.tables {
		isOneOfSeveral := t.name != "" && alike[shape{t.name, t.width(), len(t.rows)}] > 1
		if t.isList {
			f.fold(t)
		}
		t.looks = f.looksOf(t)
		t.isLikely = !isOneOfSeveral && f.isLikelyMap(t, otherLines)
		if t.isLikely || t.isRoom || t.isOpen {
			kept = append(kept, t)
			names = append(names, t.name)
		}
	}
	f.tables = kept
	f.Layers = draft.UniqueNames(names, "grid")
	for i, t := range f.tables {
		t.name = f.Layers[i]
	}
}

// isLikelyMap weighs a table's name and looks against how many other lines the file has. Each case is one sort of evidence.
func (f *gridFile) isLikelyMap(t *table, otherLines int) bool {
	var (
		isOnly = len(f.tables) == 1
		// In plain text a name is only the line above, and says little.
		isNamedForMap   = !f.isPlain && t.isCalled(mapName)
		isNamedForOther = !f.isPlain && t.isCalled(otherName)
		isWholeFile     = isOnly && otherLines == 0 && t.isEven() && (t.name == "" || isNamedForMap)
	)
	switch {
	case isNamedForOther:
		return false
	case t.isTooLarge() && (!t.isList || otherLines == 0) && (isNamedForMap || isOnly && (t.name == "" || t.isEven())):
		return true // So that the refusal names the limit.
	case isWholeFile && (!t.mayBeRagged || t.isOpen):
		return true
	case isNamedForMap && (t.isRoom || t.isOpen || t.fault.Text != ""):
		return true
	case isNamedForMap && t.widthUnknown && slices.ContainsFunc(t.cells(), f.isOpenCell):
		return true // So that the refusal asks for the width.
	case t.isRoom: // A small one among much else is as likely a box around a comment, or a filter.
		isTidy := f.isPlain || t.isEven() || !t.mayBeRagged
		standsOut := min(len(t.rows), t.width()) > 4 && (t.isOpen || !f.isPlain)
		return isTidy && (otherLines < proseLines || standsOut)
	}
	isBare := otherLines <= titleLines || otherLines < proseLines && f.isPlain && f.isWalled(t.rows[0].cells)
	isTidy := t.isEven() || otherLines == 0 || t.hasBlanks() && !t.mayBeRagged
	return t.isOpen && isOnly && isBare && isTidy
}

// choose returns the table that is the map: the one that the user names, or the only one that looks the part.
func (f *gridFile) choose() (*table, error) {
	if len(f.tables) == 0 {
		return nil, f.Errorf(0, "there is no map in the file: no array or rows of cells, at least %d x %[1]d, with a floor and a few other signs", minSide)
	}
	candidates := f.tables
	narrow := func(fits func(*table) bool) bool {
		fitting := draft.Where(candidates, fits)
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
	narrow(func(t *table) bool { return t.isCalled(wallsName) })
	if len(candidates) > 1 {
		return nil, f.Doubtf(0, "the file has several maps: %s; choose one with leveltool import --layer NAME", describe(candidates))
	}
	t := candidates[0]
	if others := draft.Where(f.tables, func(other *table) bool { return other != t }); len(others) > 0 {
		t.notes = append(t.notes, remark(0, "%v is taken as the map; left out: %s; --layer NAME chooses another", t, describe(others)))
	}
	f.Layer = t.name
	if layer == "" && !t.isRoom && !t.isCalled(wallsName) {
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
