package texture

import "strings"

// stockNames lists the names of each role. Levels depend on them for good: add to them, but never take one away.
func stockNames() [Weapon + 1]string {
	return [...]string{
		Wall:       "brick stone wood metal moss rock plaster marble panel carving pillar banner shelf pipes cracked crate exit switch-off switch-on",
		Flat:       "slab cobble planks tiles dirt grass carpet grate water lava pad beams vault lift teleporter",
		Sheet:      "door door-gold door-silver bars glass lattice railing",
		Panorama:   "sky",
		Decal:      "sign noticeboard arrow crack stain emblem",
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
