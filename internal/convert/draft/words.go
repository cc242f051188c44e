package draft

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
)

var wordBreak = regexp.MustCompile(`(\p{Ll})(\p{Lu})|(\pL)(\d)`)

// Words returns the words of a name in lower case, however they are joined, and without its numbers.
// "PlayerStart2" is player and start.
func Words(name string) []string {
	name = wordBreak.ReplaceAllString(name[:min(len(name), 100)], "$1$3-$2$4")
	return slices.DeleteFunc(strings.Split(Slug(name), "-"), func(word string) bool { return strings.Trim(word, "0123456789") == "" })
}

// HasWord reports whether one of the words, or its singular, is among some that have spaces between them.
func HasWord(words []string, among string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return strings.Contains(" "+among+" ", " "+word+" ") || strings.Contains(" "+among+" ", " "+strings.TrimSuffix(word, "s")+" ")
	})
}

var startName = regexp.MustCompile(`^(info-)?(player-?|hero-?)?(start|spawn|player|hero)(-?(point|pos|position))?$`)

// MeaningOf returns what the name of an object or of a kind of cell says that it is, if it says.
func MeaningOf(name string, kinds *level.Catalog) (Meaning, bool) {
	words := Words(name)
	joined := strings.Join(words, "-")
	if _, ok := kinds.Find(joined); ok {
		return Meaning{Role: Thing, Kind: joined}, true
	}
	var key level.Key
	for _, stock := range []level.Key{level.GoldKey, level.SilverKey} {
		if slices.Contains(words, string(stock)) {
			key = stock
		}
	}
	// In "wall torch" and "door switch" it is the last word that says what it is.
	last := slices.DeleteFunc(words, func(word string) bool { return word == string(key) || word == "tile" })
	last = last[max(len(last)-1, 0):]
	switch {
	case startName.MatchString(joined):
		return Meaning{Role: Start}, true
	case HasWord(last, "wall solid collision collider"):
		return Meaning{Role: Wall}, true
	case HasWord(last, "floor empty air none null nil open walkable ladder"):
		return Meaning{Role: Floor}, true
	case HasWord(last, "door"):
		return Meaning{Role: Door, Key: key}, true
	case HasWord(last, "exit goal finish"):
		return Meaning{Role: Exit}, true
	case HasWord(last, "light lamp"):
		return Meaning{Role: Thing, Kind: Lamp}, true
	case HasWord(last, "key") && key == level.SilverKey:
		return Meaning{Role: Thing, Kind: "key-silver"}, true
	case HasWord(last, "key"):
		return Meaning{Role: Thing, Kind: "key-gold"}, true
	case HasWord(last, "enemy monster mob"):
		return Meaning{Role: Thing, Kind: "guard"}, true
	case HasWord(last, "coin gem"):
		return Meaning{Role: Thing, Kind: "treasure"}, true
	}
	return Meaning{}, false
}
