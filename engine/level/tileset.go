package level

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Two of the stock tiles, in every level made by [New], [Load] or [Parse]. A level may define them otherwise.
const (
	OpenTile TileID = 0 // .
	WallTile TileID = 1 // #
)

func unknownTile(char rune) Tile { return Tile{Char: char, Unknown: true, CeilingHeight: 1} }

const stockChars = ".#1234567890"

// StockTiles returns the tiles that a map may use without defining them: '.', '#', '1' to '9', and '0'.
func StockTiles() []Tile {
	walls := []string{"", "brick", "stone", "wood", "metal", "moss", "rock", "plaster", "marble", "panel", "carving", ""}
	tiles := make([]Tile, len(walls))
	for i, char := range stockChars {
		tiles[i] = PlainTile()
		tiles[i].Char, tiles[i].Wall = char, walls[i]
	}
	return tiles
}

// TileFor returns the level's tile that is like the given one. If there is none it adds one, marked Auto, under the
// given tile's character if that is free and otherwise under one of its own choice. TileIDs stay valid for good.
// The given tile should come from [PlainTile] or from a level, since a CeilingHeight of 0 leaves no room.
func (l *Level) TileFor(tile Tile) (TileID, error) { return l.TileForStorey(0, tile) }

// TileForStorey is [Level.TileFor] for any storey. Above the ground it never returns [OpenTile], which adds nothing there.
func (l *Level) TileForStorey(storey int, tile Tile) (TileID, error) {
	tile.Unknown = false
	for id := min(storey, 1); id < len(l.Tiles); id++ {
		// Comparing one field first spares copying most of the tiles.
		if known := &l.Tiles[id]; known.Wall == tile.Wall && known.Like(tile) {
			return TileID(id), nil
		}
	}
	// Rare characters share a place with others, which at worst makes a free one seem taken.
	var taken [1 << 16]bool
	for _, char := range stockChars {
		taken[char] = true
	}
	own := 0
	for i := range l.Tiles {
		char := l.Tiles[i].Char
		taken[uint16(char)] = true
		if char > '9' || !strings.ContainsRune(stockChars, char) {
			own++
		}
	}
	if own >= MaxTiles {
		return 0, fmt.Errorf("the level has reached the limit of %d kinds of tile", MaxTiles)
	}
	for char := range candidateChars(tile) {
		if !taken[uint16(char)] && definable(char) {
			tile.Char = char
			break
		}
	}
	tile.Auto = true
	l.Tiles = append(l.Tiles, tile)
	return TileID(len(l.Tiles) - 1), nil
}

// IsFree reports whether a character could stand for one more of the level's tiles.
func (l *Level) IsFree(char rune) bool {
	return definable(char) && !strings.ContainsRune(stockChars, char) && !slices.ContainsFunc(l.Tiles, func(t Tile) bool { return t.Char == char })
}

// definable reports whether [tiles] may define a character.
func definable(char rune) bool {
	return char != '\'' && utf8.ValidRune(char) && !unicode.IsSpace(char) && !unicode.IsControl(char)
}

// candidateChars yields characters for a new tile, the best first. There are more of them than a level has tiles.
func candidateChars(tile Tile) iter.Seq[rune] {
	// Latin, Greek and Cyrillic letters are one column wide in an editor; the ideographs take two.
	letters := [][2]rune{{'a', 'z'}, {'A', 'Z'}, {'À', 'Ö'}, {'Ø', 'ö'}, {'ø', 'ž'}, {'α', 'ω'}, {'Б', 'я'}, {'一', '龥'}}
	return func(yield func(rune) bool) {
		for _, char := range string(tile.Char) + mnemonics(tile) {
			if !yield(char) {
				return
			}
		}
		for _, run := range letters {
			for char := run[0]; char <= run[1]; char++ {
				if !yield(char) {
					return
				}
			}
		}
	}
}

// mnemonics returns characters that suggest a tile: signs for what it does, capitals for walls, small letters for floors.
func mnemonics(tile Tile) string {
	initial := func(name string, toCase func(rune) rune) string {
		if first, _ := utf8.DecodeRuneInString(name); first < utf8.RuneSelf && unicode.IsLetter(first) {
			return string(toCase(first))
		}
		return ""
	}
	switch {
	case tile.Exit:
		return "Xx"
	case tile.Push:
		return "P%"
	case tile.Wall != "":
		return initial(tile.Wall, unicode.ToUpper) + "@&"
	case tile.Door != "":
		return initial(string(tile.Key), unicode.ToUpper) + "D+|"
	case tile.FloorHeight > 0:
		return "=^"
	case tile.FloorHeight < 0:
		return "_v"
	}
	return initial(cmp.Or(tile.Floor, tile.Sky, tile.Ceiling), unicode.ToLower) + ",:;~"
}

// tilesOn says for each tile whether a storey has it.
func (l *Level) tilesOn(storey int) []bool {
	used := make([]bool, len(l.Tiles))
	for _, id := range l.MapOf(storey).Cells {
		used[id] = true
	}
	used[OpenTile] = used[OpenTile] && storey == 0
	return used
}

// usedTiles says for each tile whether any storey has it.
func (l *Level) usedTiles() []bool {
	used := l.tilesOn(0)
	for storey := 1; storey <= len(l.Storeys); storey++ {
		for id, here := range l.tilesOn(storey) {
			used[id] = used[id] || here
		}
	}
	return used
}
