package project

import (
	"cmp"
	"path"
	"regexp"
	"strings"
	"unicode"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
)

// Slug returns a title as the name of a file: in small letters, and with nothing that any system refuses.
func Slug(title string) string {
	isBreak := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && r != '_'
	}
	slug := cmp.Or(strings.Join(strings.FieldsFunc(strings.ToLower(title), isBreak), "-"), "untitled")
	return windowsDevice.ReplaceAllString(slug, "${0}_")
}

var windowsDevice = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// Unused returns the first of name, name-2, name-3 and so on that is not taken.
func Unused(name string, isTaken func(string) bool) string {
	var taken []string
	for isTaken(document.Fresh(name, taken...)) {
		taken = append(taken, document.Fresh(name, taken...))
	}
	return document.Fresh(name, taken...)
}

// unusedIn returns a path in a game at which there is nothing yet.
func unusedIn(g *level.Game, folder, stem, extension string) string {
	return path.Join(folder, Unused(stem, func(stem string) bool {
		name := path.Join(folder, stem+extension)
		_, err := g.Files.Find(name)
		return err == nil || g.Index(name) >= 0 || name == level.GameFile
	})+extension)
}
