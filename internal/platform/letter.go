package platform

import (
	"unicode"

	"github.com/gridcast/gridcast/internal/ui"
)

// letterOf returns the [ui.Event.Letter] of a key that bears a symbol. A keyboard for another alphabet, such as Cyrillic,
// has the US characters printed beside its own, and shortcuts go by those.
func letterOf(key ui.Key, symbol rune, layoutHas func(rune) bool) rune {
	us := key.USLetter()
	switch {
	case !unicode.IsPrint(symbol):
		return 0
	case us != 0 && unicode.IsLetter(symbol) && !unicode.Is(unicode.Latin, symbol):
		return us
	case unicode.IsLetter(us) && !unicode.IsLetter(symbol) && !layoutHas(us): // Greek has a sign in the place of Q.
		return us
	}
	return unicode.ToLower(symbol)
}
