package texture

import (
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

// A Use is the name of a texture, and what it is wanted for.
type Use struct {
	Name string
	Role Role
}

// stockNames lists the names of each role. Levels depend on them for good: add to them, but never take one away.
func stockNames() [Weapon + 1]string {
	return [...]string{
		Wall:       "brick stone wood metal moss rock plaster marble panel carving pillar banner shelf pipes cracked crate exit switch-off switch-on",
		Flat:       "slab cobble planks tiles dirt grass carpet grate water lava pad beams vault lift teleporter",
		Sheet:      "door door-gold door-silver bars glass lattice railing",
		Panorama:   "sky",
		Decal:      "sign arrow crack stain emblem",
		Page:       "logo title story-start story-deep story-gate story-end",
		Decoration: "barrel barrel-explosive column statue table plant brazier pendant debris portal marker",
		Item:       "key-gold key-silver health ammo shells rockets treasure gun-item shotgun-item repeater-item launcher-item",
		Enemy:      "guard hound brute flyer mage boss boss-enraged",
		Effect:     "spark explosion rocket fireball",
		Weapon:     "gun shotgun repeater launcher",
	}
}

// debris is what an enemy with no picture of its death leaves.
const debris = "debris"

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

// Stock returns the names that every built-in pack has, role by role.
func Stock() []Use {
	var stock []Use
	for role, names := range stockNames() {
		for name := range strings.FieldsSeq(names) {
			for _, pose := range append([]string{""}, Role(role).poses()...) {
				stock = append(stock, Use{name + pose, Role(role)})
			}
		}
	}
	return stock
}

// StockSounds returns the names of the sounds that the game plays.
func StockSounds() []string {
	return strings.Fields("shot empty door locked push pickup key treasure hurt die step jump land alert attack " +
		"enemy-hurt enemy-die exit menu " +
		"shotgun repeater launcher fireball explosion break weapon switch gate lift lift-stop teleport appear vanish message secret save burn " +
		"flyer-alert flyer-die mage-alert mage-die boss-alert boss-rage boss-die")
}

// StockTunes returns the names of the music in the default pack. A tune is a sound like any other, but longer.
func StockTunes() []string {
	return strings.Fields("tune-title tune-cellar tune-garden tune-ring tune-forge tune-crater tune-boss")
}

// stockRoles returns the role of each stock name.
func stockRoles() map[string]Role {
	roles := map[string]Role{}
	for _, use := range Stock() {
		roles[use.Name] = use.Role
	}
	return roles
}
