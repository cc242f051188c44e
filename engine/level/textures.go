package level

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
)

// A TextureUse is the first use that a level makes of a texture.
type TextureUse struct {
	// Use has the name as the level spells it. A segment counts as a wall.
	texture.Use
	// Line is where the file asks for it, or 0.
	Line int
}

// LoadTextures returns what the level is drawn with. Names are looked up in the given packs, each a built-in one or the
// path of a folder or zip, then in the level's own and then in the default one. The problems are warnings, unless a
// pack cannot be opened; then the set is nil.
func (l *Level) LoadTextures(packs ...string) (*texture.Set, file.Problems) {
	own := l.Pack
	if own != "" && !texture.IsBuiltIn(own) {
		own, _ = filepath.Abs(texture.Locate(own, filepath.Dir(l.Path))) // Or "./dungeon" would mean the built-in pack.
	}
	uses := l.Textures()
	set, warnings, err := texture.Load(Uses(uses), append(slices.Clip(packs), own)...)
	if err != nil {
		return nil, file.ProblemsOf(l.Path, err)
	}
	return set, l.TextureProblems(uses, warnings)
}

// Uses leaves out the lines.
func Uses(uses []TextureUse) []texture.Use {
	plain := make([]texture.Use, len(uses))
	for i, use := range uses {
		plain[i] = use.Use
	}
	return plain
}

// TextureProblems turns the warnings from loading the level's textures into problems. One that is about no file of a
// pack gets the line of the level that asks for the texture.
func (l *Level) TextureProblems(uses []TextureUse, warnings []texture.Warning) file.Problems {
	lines := map[string]int{}
	for _, use := range uses {
		lines[strings.ToLower(use.Name)] = use.Line
	}
	var problems file.Problems
	for _, w := range warnings {
		problem := l.Warnf(lines[w.Texture], nil, "%s", w.Message)
		if w.File != "" {
			problem.File, problem.Line = w.File, w.Line
		}
		problems = append(problems, problem)
	}
	return problems
}

// Textures returns the textures that the level's cells, segments and things show, each once whatever its letter case,
// in the order of the tiles and then of the lists. Plain colours are left out. An enemy is listed by its sprite's name
// alone, without those of its other poses.
func (l *Level) Textures() []TextureUse {
	var uses []TextureUse
	seen := map[string]bool{"": true}
	use := func(name string, role texture.Role, line int) {
		if lower := strings.ToLower(name); !seen[lower] && !strings.HasPrefix(name, "#") {
			seen[lower] = true
			uses = append(uses, TextureUse{texture.Use{Name: name, Role: role}, line})
		}
	}

	used := l.usedTiles()
	l.walk(used, func(m Mention) string {
		switch m.Owner.(type) {
		case *Tile:
			if m.Type == Picture {
				use(m.Name, m.Role, cmp.Or(m.Line(), l.KeyLine("map")))
			}
		case *Decal, *Action:
			if m.Type == Picture {
				use(m.Name, m.Role, m.Line())
			}
		}
		return m.Name
	})
	if !seen[DefaultSide] {
		if y, ok := l.findBareStep(used); ok {
			use(DefaultSide, texture.Wall, l.RowLine(y))
		}
	}
	for _, segment := range l.Segments {
		use(cmp.Or(segment.Texture, DefaultSide), texture.Wall, segment.KeyLine("texture"))
	}
	catalog := l.Catalog()
	for _, role := range []texture.Role{texture.Enemy, texture.Decoration} { // A sprite that is both needs an enemy's poses.
		for _, thing := range l.Things {
			if kind := catalog.Resolve(thing); kind.IsEnemy() == (role == texture.Enemy) {
				use(kind.Sprite, role, thing.KeyLine("sprite"))
			}
		}
	}
	return uses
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
