package panel

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// Describe says in a few words what a tile is.
func Describe(tile level.Tile) string {
	if tile == document.Void() {
		return "nothing on this storey"
	}
	var parts []string
	add := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	open := tile.Wall == ""
	add(tile.Unknown, "undefined tile %c", tile.Char)
	add(tile.Push && !open, "secret")
	add(!open, "%s wall", tile.Wall)
	add(tile.Locked, "locked")
	add(open && tile.Door != "", "%s", strings.TrimSpace(string(tile.Key)+" door"))
	add(open && tile.Exit, "exit")
	add(open && tile.Floor != "", "%s floor", tile.Floor)
	add(open && tile.FloorHeight != 0, "floor at %s", widget.FormatNumber(tile.FloorHeight))
	add(open && tile.Sky != "", "sky")
	add(open && tile.Ceiling != "" && tile.Sky == "", "%s ceiling", tile.Ceiling)
	add(open && tile.CeilingHeight != 1, "ceiling at %s", widget.FormatNumber(tile.CeilingHeight))
	add(open && tile.FloorSlope != level.Point{}, "sloped")
	add(tile.Damage > 0, "damage %d", tile.Damage)
	add(tile.Tag != "", "tag %s", tile.Tag)
	return cmp.Or(strings.Join(parts, ", "), "open")
}

// Sentence gives a message a capital, unless it starts with a key or a file name.
func Sentence(message string) string {
	for _, r := range message {
		if r == ' ' {
			return Capital(message)
		}
		if !unicode.IsLetter(r) {
			break
		}
	}
	return message
}

// Capital gives some text a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Tally lists some numbers of objects, as in "the start, 2 things and 1 lamp". It is empty for none.
func Tally(counts map[document.Class]int) string {
	var parts []string
	if counts[document.Start] > 0 {
		parts = append(parts, "the start")
	}
	for _, class := range level.Classes() {
		if n := counts[document.Class(class.Name)]; n > 0 {
			parts = append(parts, count(n, class.Name))
		}
	}
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return strings.Join(parts, "")
}

// Contents is the [Tally] of a level's objects.
func Contents(l *level.Level) string {
	counts := map[document.Class]int{}
	for _, class := range level.Classes() {
		counts[document.Class(class.Name)] = class.Len(l)
	}
	return Tally(counts)
}

// Name returns what an object is, in a word or two.
func Name(l *level.Level, o document.Object) string {
	switch o.Class {
	case document.Thing:
		return cmp.Or(l.Things[o.Index].Kind, l.Things[o.Index].Sprite)
	case document.Segment:
		return strings.TrimSpace(l.Segments[o.Index].Texture + " segment")
	}
	return string(o.Class)
}
