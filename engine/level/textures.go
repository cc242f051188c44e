package level

import (
	"cmp"
	"slices"
	"strings"
)

// A Role is what a level does with a texture.
type Role string

// The roles.
const (
	WallRole   Role = "wall"  // a wall's face, a step or a ceiling's edge
	FlatRole   Role = "flat"  // a floor or a ceiling
	SheetRole  Role = "sheet" // a door or a segment
	SkyRole    Role = "sky"
	SpriteRole Role = "sprite"
)

// A TextureUse is the first use that a level makes of a texture.
type TextureUse struct {
	// Name is spelled as in the level.
	Name string
	Role Role
	// Line is where the file asks for it, or 0.
	Line int
}

// Textures returns the textures that the level's cells, segments and things show, each once whatever its letter case,
// in the order of the tiles and then of the lists. Plain colours are left out. An enemy is listed by its sprite's name
// alone, without those of its other poses.
func (l *Level) Textures() []TextureUse {
	var uses []TextureUse
	seen := map[string]bool{"": true}
	use := func(name string, role Role, line int) {
		if lower := strings.ToLower(name); !seen[lower] && !strings.HasPrefix(name, "#") {
			seen[lower] = true
			uses = append(uses, TextureUse{name, role, line})
		}
	}

	used := l.usedTiles()
	for id := range l.Tiles {
		for _, k := range tileKeys {
			if k.role != "" && used[id] {
				name, _ := k.value(&l.Tiles[id]).(string)
				use(name, k.role, l.tileLine(&l.Tiles[id], k.name))
			}
		}
	}
	if !seen[DefaultSide] {
		if y, ok := l.findBareStep(used); ok {
			use(DefaultSide, WallRole, l.RowLine(y))
		}
	}
	for _, segment := range l.Segments {
		use(cmp.Or(segment.Texture, DefaultSide), SheetRole, segment.keyLine("texture"))
	}
	catalog := l.Catalog()
	for _, thing := range l.Things {
		use(catalog.Resolve(thing).Sprite, SpriteRole, thing.keyLine("sprite"))
	}
	return uses
}

// keyLine returns the line of one of an entry's keys, or else of the entry.
func (o origin) keyLine(name string) int {
	if n := o.node.Child(name); n != nil {
		return n.Line
	}
	return o.Line()
}

// tileLine returns the line of one of a tile's keys, or that of the map for a stock tile.
func (l *Level) tileLine(tile *Tile, name string) int {
	if l.source != nil && l.source.doc.Root.Child("tiles").Child(string(tile.Char)) != nil {
		return l.KeyLine("tiles", string(tile.Char), name)
	}
	return l.KeyLine("map")
}

// findBareStep returns a row with a step or a ceiling's edge between two tiles that both lack a Side.
func (l *Level) findBareStep(used []bool) (y int, found bool) {
	// Tiles of one class have the same heights. Class 0 never shows the default.
	classes, byHeights := make([]int, len(l.Tiles)), map[[2]float64]int{}
	for id, tile := range l.Tiles {
		if used[id] && tile.Side == "" && (tile.Wall == "" || tile.Push) {
			heights := [2]float64{tile.FloorHeight, tile.CeilingHeight}
			classes[id] = cmp.Or(byHeights[heights], len(byHeights)+1)
			byHeights[heights] = classes[id]
		}
	}
	if slices.Max(classes) < 2 {
		return 0, false
	}
	m := &l.Map
	differ := func(a, b TileID) bool { return classes[a] != classes[b] && classes[a] != 0 && classes[b] != 0 }
	for y := range m.Height {
		for x := range m.Width {
			if x > 0 && differ(m.At(x, y), m.At(x-1, y)) || y > 0 && differ(m.At(x, y), m.At(x, y-1)) {
				return y, true
			}
		}
	}
	return 0, false
}
