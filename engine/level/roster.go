package level

import "slices"

// A Roster is every kind of thing and every weapon that can turn up while a level is played.
type Roster struct {
	// Kinds are those that are placed or given, and all that they leave or become. A thing with a sprite of its own
	// adds a row.
	Kinds []Kind
	// Weapons are the enemies' and, if the level is Armed, all that the player could bring to it or find there.
	Weapons []Weapon
	// Armed is whether there is anything to shoot, or a weapon to find. Any other level is a maze to walk, with no gun.
	Armed bool
	// Hurtful is whether anything can hurt the player.
	Hurtful bool
	// Icons are the pictures that stand for what the player carries.
	Icons []string
}

// Roster works out what can turn up in the level, given its catalog.
func (l *Level) Roster(c *Catalog) Roster {
	var roster Roster
	type look struct {
		name, sprite string
		key          Key
	}
	seen := map[look]bool{}
	add := func(kinds ...Kind) {
		for _, kind := range kinds {
			if id := (look{kind.Name, kind.Sprite, kind.Key}); !seen[id] {
				seen[id] = true
				roster.Kinds = append(roster.Kinds, kind)
			}
		}
	}
	addNamed := func(name string) {
		if kind, known := c.Find(name); known {
			add(kind)
		}
	}
	for i := range l.Things {
		add(c.Resolve(l.Things[i]))
	}
	for i := range l.Triggers {
		t := &l.Triggers[i]
		roster.Armed = roster.Armed || t.On == OnShot || t.On == OnKilled
		for _, a := range t.Do {
			roster.Hurtful = roster.Hurtful || a.Verb != nil && a.Verb.Hurts
			for _, name := range a.named(ToKind) {
				addNamed(name)
			}
		}
	}

	var weapons []string
	for i := 0; i < len(roster.Kinds); i++ {
		kind := roster.Kinds[i]
		if kind.HitPoints > 0 {
			add(c.Leaves(kind)...)
			addNamed(kind.Becomes)
		}
		weapons = append(weapons, kind.Weapon)
		roster.Armed = roster.Armed || kind.HitPoints > 0 && !kind.Harmless || kind.IsItem() && kind.Weapon != ""
	}
	if roster.Armed {
		weapons = append(weapons, c.playersWeapons()...)
	}
	roster.Weapons = c.weaponsNamed(weapons)
	roster.Hurtful = roster.Hurtful || roster.Armed || l.hasHazard()
	roster.Icons = roster.icons(c)
	return roster
}

// hasHazard reports whether any cell's floor does damage.
func (l *Level) hasHazard() bool {
	if !slices.ContainsFunc(l.Tiles, func(t Tile) bool { return t.Damage > 0 }) {
		return false // without going through the cells
	}
	for id, used := range l.usedTiles() {
		if used && l.Tiles[id].Damage > 0 {
			return true
		}
	}
	return false
}

func (roster *Roster) icons(c *Catalog) (names []string) {
	if roster.Hurtful {
		names = append(names, "health")
	}
	if roster.Armed || slices.ContainsFunc(roster.Kinds, func(k Kind) bool { return k.Treasure > 0 }) {
		names = append(names, "treasure")
	}
	seen := map[string]bool{"": true}
	for _, weapon := range roster.Weapons {
		if !seen[weapon.Ammo] {
			item, _ := c.AmmoItem(weapon.Ammo)
			seen[weapon.Ammo], names = true, append(names, nonEmpty(item.Sprite)...)
		}
	}
	return names
}

// playersWeapons returns those that the player starts with, and those that any item gives.
func (c *Catalog) playersWeapons() []string {
	names := slices.Clone(c.Player.Weapons)
	for _, kind := range c.Kinds {
		if kind.IsItem() {
			names = append(names, kind.Weapon)
		}
	}
	return names
}

// weaponsNamed returns some weapons, once each, and those that stand in for them.
func (c *Catalog) weaponsNamed(names []string) (weapons []Weapon) {
	seen := map[string]bool{}
	for i := 0; i < len(names); i++ {
		if weapon, known := c.Weapon(names[i]); known && !seen[weapon.Name] {
			seen[weapon.Name] = true
			weapons = append(weapons, weapon)
			names = append(names, weapon.Empty)
		}
	}
	return weapons
}
