package draft

import (
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// StandIns deals out stock textures for tiles that have no picture of their own, a different one each time.
// When those run out it deals plain colours.
type StandIns struct {
	taken  []string
	colors int
}

// Reserve keeps a texture from being dealt.
func (s *StandIns) Reserve(name string) { s.taken = append(s.taken, name) }

// Wall deals a texture for a wall.
func (s *StandIns) Wall() string {
	return s.deal("brick stone wood metal moss rock plaster marble panel carving pillar banner shelf pipes cracked crate " +
		"cobble planks tiles slab vault beams grate carpet dirt grass")
}

// Flat deals a texture for a floor or a ceiling.
func (s *StandIns) Flat() string {
	return s.deal("slab cobble planks tiles dirt grass carpet grate vault beams")
}

func (s *StandIns) deal(names string) string {
	for name := range strings.FieldsSeq(names) {
		if !slices.Contains(s.taken, name) {
			s.Reserve(name)
			return name
		}
	}
	// An odd multiplier visits every 21-bit number once, and this one sends neighbours far apart in all three channels.
	s.colors++
	bits := s.colors * 0x13a6d5
	channel := func(shift int) uint8 { return uint8(0x50 + bits>>shift&0x7f) }
	return texture.RGB(channel(14), channel(7), channel(0)).String()
}

// StockDecoration is the sprite of a thing that has neither a kind nor a picture.
const StockDecoration = "barrel"

// StockDoor returns the texture of a door that needs a key, or none.
func StockDoor(key level.Key) string {
	if key == level.GoldKey || key == level.SilverKey {
		return "door-" + string(key)
	}
	return "door"
}
