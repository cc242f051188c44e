package level

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
)

// A TextureUse is the first use that a level makes of a texture.
type TextureUse struct {
	// Use has the name as the level spells it. A segment counts as a wall.
	texture.Use
	// Line is where the file asks for it, or 0. That is the game's file if OfGame is set.
	Line   int
	OfGame bool
}

// Uses leaves out the lines.
func Uses(uses []TextureUse) []texture.Use {
	plain := make([]texture.Use, len(uses))
	for i, use := range uses {
		plain[i] = use.Use
	}
	return plain
}

// Textures returns the textures that the level can show, each once whatever its letter case: those of its cells,
// segments, decals and actions, and then those of its [Roster]. Plain colours are left out. An enemy or a weapon is listed
// by its sprite's name alone, without those of its other poses.
func (l *Level) Textures() []TextureUse {
	list := newTextureList()
	used := l.usedTiles()
	l.walk(used, func(m Mention) string {
		if m.Type != Picture {
			return m.Name
		}
		switch m.Owner.(type) {
		case *Tile:
			list.add(texture.Use{Name: m.Name, Role: m.Role}, cmp.Or(m.Line(), l.KeyLine("map")))
		case *Decal, *Action:
			list.add(texture.Use{Name: m.Name, Role: m.Role}, m.Line())
		default:
			list.note(m.Name, m.Line(), false)
		}
		return m.Name
	})
	if !list.seen[DefaultSide] {
		if y, ok := l.findBareStep(used); ok || len(l.Storeys) > 0 {
			list.add(texture.Use{Name: DefaultSide, Role: texture.Wall}, l.RowLine(y))
		}
	}
	for _, segment := range l.Segments {
		list.add(texture.Use{Name: cmp.Or(segment.Texture, DefaultSide), Role: texture.Wall}, segment.KeyLine("texture"))
	}
	for _, kind := range l.Kinds {
		list.note(cmp.Or(kind.Sprite, kind.Name), kind.Line(), false)
	}
	list.noteGame(l.Game)
	catalog := l.Catalog()
	for i := range l.Things {
		if kind, known := catalog.kinds[l.Things[i].Kind]; known {
			list.note(catalog.Kinds[kind].Sprite, l.Things[i].Line(), false)
		}
	}
	list.addRoster(l.Roster(catalog))
	return list.uses
}

// Textures returns the textures of all the game's own kinds and weapons, whether or not a level has them.
func (g *Game) Textures() []TextureUse {
	list := newTextureList()
	list.noteGame(g)
	var roster Roster
	catalog := g.Catalog()
	for _, own := range g.Kinds {
		kind, _ := catalog.Find(own.Name)
		roster.Kinds = append(roster.Kinds, kind)
	}
	for _, own := range g.Weapons {
		weapon, _ := catalog.Weapon(own.Name)
		roster.Weapons = append(roster.Weapons, weapon)
	}
	list.addRoster(roster)
	return list.uses
}

// A textureList gathers uses. Its maps go by names in small letters.
type textureList struct {
	uses []TextureUse
	seen map[string]bool
	// spelled has the best line to blame for each sprite.
	spelled map[string]TextureUse
}

func newTextureList() *textureList {
	return &textureList{seen: map[string]bool{}, spelled: map[string]TextureUse{}}
}

func (t *textureList) add(use texture.Use, line int) { t.addUse(TextureUse{Use: use, Line: line}) }

func (t *textureList) addUse(use TextureUse) {
	if lower := strings.ToLower(use.Name); !t.seen[lower] && lower != "" && !strings.HasPrefix(lower, "#") {
		t.seen[lower] = true
		t.uses = append(t.uses, use)
	}
}

func (t *textureList) note(name string, line int, ofGame bool) {
	if _, noted := t.spelled[strings.ToLower(name)]; !noted {
		t.spelled[strings.ToLower(name)] = TextureUse{Line: line, OfGame: ofGame}
	}
}

func (t *textureList) noteGame(g *Game) {
	if g == nil {
		return
	}
	cast := &Game{Weapons: g.Weapons, Kinds: g.Kinds} // Nothing else of a game has a texture, and it may have many levels and pages.
	for m := range cast.Mentions() {
		if m.Type == Picture {
			t.note(m.Name, m.Line(), true)
		}
	}
	for _, kind := range g.Kinds {
		t.note(cmp.Or(kind.Sprite, kind.Name), kind.Line(), true)
	}
}

func (t *textureList) addRoster(roster Roster) {
	var uses []texture.Use
	for _, kind := range roster.Kinds {
		uses = append(uses, kind.Pictures()...)
	}
	for _, weapon := range roster.Weapons {
		uses = append(uses, weapon.Pictures()...)
	}
	for _, name := range roster.Icons {
		uses = append(uses, texture.Use{Name: name, Role: texture.Decoration})
	}
	for _, enemies := range []bool{true, false} { // A sprite that is also an enemy's needs an enemy's poses.
		for _, use := range uses {
			if (use.Role == texture.Enemy) == enemies {
				blamed := t.spelled[strings.ToLower(use.Name)]
				t.addUse(TextureUse{use, blamed.Line, blamed.OfGame})
			}
		}
	}
}

// Sounds returns the names of the sounds and tunes that the level, its actions and its [Roster] ask for, beside those that
// every level plays.
func (l *Level) Sounds() []string {
	var names []string
	for m := range l.Mentions() {
		if _, isAction := m.Owner.(*Action); m.Refers == ToMusic || m.Refers == ToSound && isAction {
			names = append(names, m.Name)
		}
	}
	roster := l.Roster(l.Catalog())
	for _, kind := range roster.Kinds {
		names = append(names, kind.Sounds()...)
	}
	for _, weapon := range roster.Weapons {
		names = append(names, weapon.Sounds()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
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
