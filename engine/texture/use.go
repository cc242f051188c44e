package texture

import (
	"cmp"
	"slices"
	"strings"
)

// A Role is what a texture is for.
type Role uint8

// The roles. The zero Role is none of them.
const (
	Wall       Role = iota + 1
	Flat            // A floor or a ceiling.
	Sheet           // A door, or a thin wall that may be seen through.
	Panorama        // Once round the compass, with the horizon at its bottom edge.
	Decal           // Laid on a wall or a floor.
	Page            // Shown flat on the screen, with a story or a title.
	Decoration      // This and the rest are sprites.
	Item
	Enemy
	Effect // A projectile, or what is seen where a shot lands.
	Weapon // In the player's hand.
)

// String returns a heading for the textures that have the role.
func (r Role) String() string {
	return [...]string{
		"", "Walls", "Floors and ceilings", "Doors and sheets", "Skies", "Decals", "Pages",
		"Decorations", "Items", "Enemies", "Effects", "Weapons",
	}[r]
}

// IsSprite reports whether such a texture is drawn facing the viewer.
func (r Role) IsSprite() bool { return r >= Decoration }

// isSurface reports whether a whole pack replaces such a texture by likeness.
func (r Role) isSurface() bool { return r == Wall || r == Flat }

// An enemy's sprite shows it standing, and a weapon's at rest. These endings of that name show it doing something else.
const (
	Walk   = "-walk"
	Attack = "-attack"
	Pain   = "-pain"
	Die    = "-die"
	Fire   = "-fire"
)

// poses returns the endings that the name of such a texture may have.
func (r Role) poses() []string {
	switch r {
	case Enemy:
		return []string{Walk, Attack, Pain, Die}
	case Weapon:
		return []string{Fire}
	}
	return nil
}

// A Use is the name of a texture, and what it is wanted for.
type Use struct {
	Name string
	Role Role
}

// A want is a name, and what its use asks of the picture whatever pack.toml says.
type want struct {
	name string
	// sprite cuts out a backdrop, and once stops on the last frame.
	sprite, once bool
}

func (u Use) want() want {
	isAmong := func(names string) bool { return slices.Contains(strings.Fields(names), u.Name) }
	return want{
		name:   u.Name,
		sprite: u.Role.IsSprite() || u.Role == Decal || isAmong("bars glass lattice railing logo"),
		once: isAmong("spark explosion") || slices.ContainsFunc(u.Role.poses(), func(pose string) bool {
			return pose != Walk && strings.HasSuffix(u.Name, pose)
		}),
	}
}

// wantsOf returns what uses ask for, and the sprites that come with them.
func wantsOf(uses []Use) []want {
	var wants []want
	for _, use := range uses {
		wants = append(wants, use.want())
		for _, pose := range use.Role.poses() {
			wants = append(wants, want{name: use.Name + pose, sprite: true, once: pose != Walk})
		}
	}
	for _, use := range Stock() {
		if use.Role.IsSprite() {
			wants = append(wants, use.want())
		}
	}
	return wants
}

// unplaced returns the stock sprites that are never shown unless a level asks for them, and that uses do not ask for.
func unplaced(uses []Use) map[string]bool {
	names := map[string]bool{}
	for _, use := range Stock() {
		if use.Role == Enemy || use.Role == Weapon || use.Role == Decoration && use.Name != debris {
			names[use.Name] = true
		}
	}
	for _, use := range uses {
		delete(names, use.Name)
		for _, pose := range use.Role.poses() {
			delete(names, use.Name+pose)
		}
	}
	return names
}

// normalize returns the uses that name pictures, once each, in an order that does not depend on the one given.
// A stock name keeps its stock role, whatever a level does with it.
func normalize(uses []Use) []Use {
	stock := stockRoles()
	var normal []Use
	for _, use := range uses {
		if use.Name == "" || isColor(use.Name) {
			continue
		}
		if role, ok := stock[key(use.Name)]; ok && use.Role != Enemy && use.Role != Weapon {
			use.Role = role
		}
		normal = append(normal, Use{strings.ToLower(use.Name), use.Role})
	}
	slices.SortFunc(normal, func(a, b Use) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Role, b.Role)) })
	return slices.Compact(normal)
}
