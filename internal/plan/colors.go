package plan

import (
	"hash/crc32"
	"strings"
	"unicode"

	"golang.org/x/image/colornames"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// The colours of a plan, for whatever is drawn beside it or on it to match.
const (
	Backdrop    texture.Color = 0xff101218
	CameraColor texture.Color = 0xffffd166
	StartColor  texture.Color = 0xff5ec8ff
	DoorColor   texture.Color = 0xff58b6c4
	GoldColor   texture.Color = 0xffffc83c
	SilverColor texture.Color = 0xffdce6f5
	ExitColor   texture.Color = 0xff4ade80
	SecretColor texture.Color = 0xffd08cff
	GateColor   texture.Color = 0xffff9a52
	EnemyColor  texture.Color = 0xffff5d5d
	ItemColor   texture.Color = 0xff8fe3b0

	ink texture.Color = 0xff08090d
)

// DoorColorOf returns the colour of a tile's door: its key's, or [GateColor] if only an action opens it.
func DoorColorOf(spec *level.Tile) texture.Color {
	if spec.Locked {
		return GateColor
	}
	return KeyColor(spec.Key)
}

// KeyColor returns the colour of a key and of its doors, or [DoorColor] for a door without a lock. A key that has the
// name of a colour in its own has that colour, and any other has one that follows from its name.
func KeyColor(key level.Key) texture.Color {
	switch key {
	case level.NoKey:
		return DoorColor
	case level.GoldKey:
		return GoldColor
	case level.SilverKey:
		return SilverColor
	}
	for word := range strings.FieldsFuncSeq(string(key), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if c, named := colornames.Map[word]; named {
			return texture.ColorOf(c).Mix(texture.White, 0.25)
		}
	}
	others := [...]texture.Color{0xffff7ab8, 0xff7aa8ff, 0xffb6f05a, 0xffff8a5c, 0xff5ce8d0, 0xffc9a0ff, 0xfff0e68c, 0xffd9a070}
	return others[crc32.ChecksumIEEE([]byte(key))%uint32(len(others))]
}
