package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// A numbering has, for each of a level's tiles, the ID that it had when a save was made. IDs follow the order of [tiles],
// which an export changes, and so may the editor or a maker. So a save lists the tiles' characters.
type numbering []int

// ownNumbering is that of a level whose tiles are in the order that they were in.
func ownNumbering(l *level.Level) numbering {
	n := make(numbering, len(l.Tiles))
	for id := range n {
		n[id] = id
	}
	return n
}

// tileChars returns the characters of a level's tiles, in order.
func tileChars(l *level.Level) string {
	chars := make([]rune, len(l.Tiles))
	for id := range chars {
		chars[id] = l.Tiles[id].Char
	}
	return string(chars)
}

// numberingBy goes by what tileChars once returned. Tiles that are new since then come last.
func numberingBy(l *level.Level, chars string) numbering {
	old := []rune(chars)
	old = old[:min(len(old), 2*level.MaxTiles)] // Only a damaged save has more.
	n := make(numbering, len(l.Tiles))
	for id := range n {
		n[id] = slices.Index(old, l.Tiles[id].Char)
		if n[id] < 0 {
			n[id] = len(old) + id
		}
	}
	return n
}

// renumber gives a saved state's lifts the IDs that their tiles have now. One whose tile has gone gets none that is valid.
func (n numbering) renumber(s *State) {
	for i := range s.Lifts {
		s.Lifts[i].Tile = level.TileID(slices.Index(n, int(s.Lifts[i].Tile)))
	}
}
