package level

import (
	"cmp"
	"slices"
)

// A Catalog is the kinds of thing and the weapons that one level can use, with their defaults filled in. They are the
// stock game's, then its own game's and then its own, each replacing any earlier one of the same name.
type Catalog struct {
	Kinds   []Kind
	Weapons []Weapon
	// Player is what the player sets out with.
	Player Player

	kinds, weapons map[string]int
	// keys has the first item that is nothing but each key.
	keys map[Key]int
}

// StockKinds returns the kinds that every level has.
func StockKinds() []Kind { return new(Level).Catalog().Kinds }

// Catalog returns the level's kinds of thing and weapons.
func (l *Level) Catalog() *Catalog {
	stock, game := StockGame(), cmp.Or(l.Game, &Game{Player: StockGame().Player})
	c := &Catalog{Player: game.Player, kinds: map[string]int{}, weapons: map[string]int{}, keys: map[Key]int{}}
	for _, weapon := range slices.Concat(stock.Weapons, game.Weapons, l.Weapons) {
		replaced, _ := c.Weapon(weapon.Name)
		weapon.Sprite = cmp.Or(weapon.Sprite, replaced.Sprite)
		c.Weapons = define(c.Weapons, c.weapons, weapon.Name, weapon.withDefaults())
	}
	for _, kind := range slices.Concat(stock.Kinds, game.Kinds, l.Kinds) {
		weapon, _ := c.Weapon(kind.Weapon)
		c.Kinds = define(c.Kinds, c.kinds, kind.Name, kind.withDefaults(weapon))
	}
	for i, kind := range slices.Backward(c.Kinds) {
		if key := kind.Key; key != NoKey && kind.IsItem() {
			kind.Key = NoKey
			if !kind.IsItem() {
				c.keys[key] = i
			}
		}
	}
	return c
}

// Catalog returns the kinds of thing and the weapons that all the game's levels have.
func (g *Game) Catalog() *Catalog { return (&Level{Game: g}).Catalog() }

// define adds a row to a table, or replaces the one of the same name.
func define[T any](rows []T, index map[string]int, name string, row T) []T {
	if i, known := index[name]; known {
		rows[i] = row
		return rows
	}
	index[name] = len(rows)
	return append(rows, row)
}

// Find returns the kind with a name.
func (c *Catalog) Find(name string) (Kind, bool) {
	if i, known := c.kinds[name]; known {
		return c.Kinds[i], true
	}
	return Kind{}, false
}

// Weapon returns the weapon with a name.
func (c *Catalog) Weapon(name string) (Weapon, bool) {
	if i, known := c.weapons[name]; known {
		return c.Weapons[i], true
	}
	return Weapon{}, false
}

// Resolve returns a thing's kind with the thing's own values in place.
func (c *Catalog) Resolve(thing Thing) Kind {
	kind, ok := c.Find(thing.Kind)
	if !ok {
		kind = Kind{Name: thing.Kind, Scale: 1}
	}
	if thing.Sprite != "" {
		kind.Sprite = thing.Sprite
	}
	if thing.Scale != 0 {
		kind.Scale = thing.Scale
	}
	if thing.Solid != nil {
		kind.Solid = *thing.Solid
	}
	kind.Z += thing.Z
	return kind
}

// KeyItem returns the item that is a key and nothing more. If the catalog has none, it makes one up that has no name.
func (c *Catalog) KeyItem(key Key) Kind {
	if i, known := c.keys[key]; known {
		return c.Kinds[i]
	}
	return Kind{Sprite: "key-gold", Scale: 0.35, Z: 0.15, Key: key}
}

// Leaves returns what a thing with hit points leaves behind at its end: what it drops, and its key.
func (c *Catalog) Leaves(kind Kind) (left []Kind) {
	if drop, known := c.Find(kind.Drops); known {
		left = append(left, drop)
	}
	if kind.Key != NoKey && (left == nil || !left[0].IsItem() || left[0].Key != kind.Key) {
		left = append(left, c.KeyItem(kind.Key))
	}
	return left
}

// Attack returns the weapon that an enemy attacks with: the one that it names, or one that has no name and its numbers.
func (c *Catalog) Attack(kind Kind) Weapon {
	if weapon, known := c.Weapon(kind.Weapon); known {
		return weapon
	}
	return Weapon{Damage: kind.Damage, Reach: kind.Reach, Melee: kind.Shoots == nil || !*kind.Shoots}.withDefaults()
}

// MaxAmmo returns how much of an ammunition the player can carry: the most that any of its weapons allows.
func (c *Catalog) MaxAmmo(ammo string) (most int) {
	for i := range c.Weapons {
		if c.Weapons[i].Ammo == ammo {
			most = max(most, c.Weapons[i].MaxAmmo)
		}
	}
	return cmp.Or(most, DefaultMaxAmmo)
}

// AmmoItem returns the first item that gives an ammunition, for its picture.
func (c *Catalog) AmmoItem(ammo string) (Kind, bool) {
	for _, kind := range c.Kinds {
		if kind.IsItem() && kind.Ammo > 0 && kind.AmmoKind == ammo {
			return kind, true
		}
	}
	return Kind{}, false
}
