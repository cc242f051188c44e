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
	// ammoItems has the first item that gives each ammunition, and maxAmmo the most that any of its weapons allows.
	ammoItems, maxAmmo map[string]int
}

// StockKinds returns the kinds that every level has.
func StockKinds() []Kind { return new(Level).Catalog().Kinds }

// Catalog returns the level's kinds of thing and weapons.
func (l *Level) Catalog() *Catalog {
	stock, game := StockGame(), cmp.Or(l.Game, &Game{Player: StockGame().Player})
	kinds, weapons := slices.Concat(stock.Kinds, game.Kinds, l.Kinds), slices.Concat(stock.Weapons, game.Weapons, l.Weapons)
	c := &Catalog{
		Kinds: kinds[:0], Weapons: weapons[:0], Player: game.Player, // The rows are filled in where they are.
		kinds: make(map[string]int, len(kinds)), weapons: make(map[string]int, len(weapons)),
	}
	for _, weapon := range weapons {
		replaced, _ := c.Weapon(weapon.Name)
		weapon.Sprite = cmp.Or(weapon.Sprite, replaced.Sprite)
		c.Weapons = define(c.Weapons, c.weapons, weapon.Name, weapon.withDefaults())
	}
	for _, kind := range kinds {
		weapon, _ := c.Weapon(kind.Weapon)
		c.Kinds = define(c.Kinds, c.kinds, kind.Name, kind.withDefaults(weapon))
	}
	c.indexSupplies()
	return c
}

func (c *Catalog) indexSupplies() {
	c.keys, c.ammoItems, c.maxAmmo = map[Key]int{}, map[string]int{}, map[string]int{}
	for _, weapon := range c.Weapons {
		c.maxAmmo[weapon.Ammo] = max(c.maxAmmo[weapon.Ammo], weapon.MaxAmmo)
	}
	for i, kind := range slices.Backward(c.Kinds) {
		if !kind.IsItem() {
			continue
		}
		if kind.Ammo > 0 {
			c.ammoItems[kind.AmmoKind] = i
		}
		key := kind.Key
		if kind.Key = NoKey; !kind.IsItem() {
			c.keys[key] = i
		}
	}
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

// CompareWeapons orders the names of weapons as the player holds them: those that the game starts with, and then the rest
// as they are defined.
func (c *Catalog) CompareWeapons(a, b string) int {
	rank := func(name string) int {
		if first := slices.Index(c.Player.Weapons, name); first >= 0 {
			return first - len(c.Player.Weapons)
		}
		return c.weapons[name]
	}
	return rank(a) - rank(b)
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
func (c *Catalog) MaxAmmo(ammo string) int { return cmp.Or(c.maxAmmo[ammo], DefaultMaxAmmo) }

// AmmoItem returns the first item that gives an ammunition, for its picture.
func (c *Catalog) AmmoItem(ammo string) (Kind, bool) {
	if i, known := c.ammoItems[ammo]; known {
		return c.Kinds[i], true
	}
	return Kind{}, false
}
