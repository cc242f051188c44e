package texture

import "strings"

// A Role is what a texture is for.
type Role uint8

// The roles. The zero Role is none of them.
const (
	Wall       Role = iota + 1
	Flat            // A floor or a ceiling.
	Sheet           // A door, or a thin wall that may be seen through.
	Panorama        // Once round the compass, with the horizon at its bottom edge.
	Decoration      // This and the rest are sprites.
	Item
	Enemy
	Weapon
)

// String returns a heading for the textures that have the role.
func (r Role) String() string {
	return [...]string{"", "Walls", "Floors and ceilings", "Doors and sheets", "Skies", "Decorations", "Items", "Enemies", "Weapon"}[r]
}

// IsSprite reports whether such a texture is drawn facing the viewer.
func (r Role) IsSprite() bool { return r >= Decoration }

// isSurface reports whether a whole pack replaces such a texture by likeness.
func (r Role) isSurface() bool { return r == Wall || r == Flat }

// A Use is the name of a texture, and what it is wanted for.
type Use struct {
	Name string
	Role Role
}

// stockNames lists the names of each role. Levels depend on them for good: add to them, but never take one away.
func stockNames() [Weapon + 1]string {
	return [...]string{
		Wall:       "brick stone wood metal moss rock plaster marble panel carving pillar banner shelf pipes cracked crate exit",
		Flat:       "slab cobble planks tiles dirt grass carpet grate water lava pad beams vault",
		Sheet:      "door door-gold door-silver bars glass lattice",
		Panorama:   "sky",
		Decoration: "barrel column statue table plant brazier pendant debris portal",
		Item:       "key-gold key-silver health ammo treasure",
		Enemy:      "guard hound brute",
		Weapon:     "gun gun-fire spark",
	}
}

// An enemy's sprite shows it standing. These endings of that name show it doing something else.
const (
	Walk   = "-walk"
	Attack = "-attack"
	Pain   = "-pain"
	Die    = "-die"
)

// actions returns the endings of an enemy's sprite.
func actions() []string { return []string{Walk, Attack, Pain, Die} }

// Stock returns the names that every built-in pack has, role by role.
func Stock() []Use {
	var stock []Use
	for role, names := range stockNames() {
		for name := range strings.FieldsSeq(names) {
			stock = append(stock, Use{name, Role(role)})
			if Role(role) == Enemy {
				for _, action := range actions() {
					stock = append(stock, Use{name + action, Enemy})
				}
			}
		}
	}
	return stock
}

// StockSounds returns the names of the sounds that the game plays.
func StockSounds() []string {
	return strings.Fields("shot empty door locked push pickup key treasure hurt die step jump land alert attack " +
		"enemy-hurt enemy-die exit menu")
}

// stockRoles returns the role of each stock name.
func stockRoles() map[string]Role {
	roles := map[string]Role{}
	for _, use := range Stock() {
		roles[use.Name] = use.Role
	}
	return roles
}
