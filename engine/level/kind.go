package level

import (
	"cmp"
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
)

// A Kind is one row of the table of things: how such a thing looks and what it does in the game.
type Kind struct {
	Name   string
	Sprite string
	// Scale is the sprite's height, and Z how far it is raised above the floor.
	Scale, Z float64
	Solid    bool

	// What picking it up gives.
	Key                    Key
	Health, Ammo, Treasure int

	// HitPoints makes it an enemy, which walks at Speed tiles a second and does Damage from up to Reach tiles away,
	// once in Reload seconds.
	HitPoints, Damage    int
	Speed, Reach, Reload float64

	origin
}

var kindKeys = keys[Kind]{
	required(text("name", func(k *Kind) *string { return &k.Name })),
	picture("sprite", texture.Decoration, func(k *Kind) *string { return &k.Sprite }),
	omitZero(number("scale", MinLength, MaxScale, func(k *Kind) *float64 { return &k.Scale })),
	number("z", -MaxHeight, MaxHeight, func(k *Kind) *float64 { return &k.Z }),
	flag("solid", func(k *Kind) *bool { return &k.Solid }),
	keyName("key", func(k *Kind) *Key { return &k.Key }),
	number("health", 0, MaxAmount, func(k *Kind) *int { return &k.Health }),
	number("ammo", 0, MaxAmount, func(k *Kind) *int { return &k.Ammo }),
	number("treasure", 0, MaxAmount, func(k *Kind) *int { return &k.Treasure }),
	number("hit_points", 0, MaxAmount, func(k *Kind) *int { return &k.HitPoints }),
	number("damage", 0, MaxAmount, func(k *Kind) *int { return &k.Damage }),
	number("speed", 0, MaxSpeed, func(k *Kind) *float64 { return &k.Speed }),
	omitZero(number("reach", MinLength, MaxReach, func(k *Kind) *float64 { return &k.Reach })),
	omitZero(number("reload", MinLength, MaxReload, func(k *Kind) *float64 { return &k.Reload })),
}

// IsItem reports whether the player picks such a thing up.
func (k Kind) IsItem() bool {
	return !k.IsEnemy() && (k.Key != NoKey || k.Health > 0 || k.Ammo > 0 || k.Treasure > 0)
}

// IsEnemy reports whether such a thing fights.
func (k Kind) IsEnemy() bool { return k.HitPoints > 0 }

// withDefaults fills in what a level's own kind leaves out.
func (k Kind) withDefaults() Kind {
	k.Sprite, k.Scale = cmp.Or(k.Sprite, k.Name), cmp.Or(k.Scale, 1)
	if k.IsEnemy() {
		k.Reach, k.Reload = cmp.Or(k.Reach, 1), cmp.Or(k.Reload, 1)
	}
	return k
}

// StockKinds returns the kinds that every level has.
func StockKinds() []Kind {
	return []Kind{
		{Name: "key-gold", Sprite: "key-gold", Scale: 0.35, Z: 0.15, Key: GoldKey},
		{Name: "key-silver", Sprite: "key-silver", Scale: 0.35, Z: 0.15, Key: SilverKey},
		{Name: "health", Sprite: "health", Scale: 0.3, Health: 25},
		{Name: "ammo", Sprite: "ammo", Scale: 0.3, Ammo: 8},
		{Name: "treasure", Sprite: "treasure", Scale: 0.35, Treasure: 100},

		{Name: "guard", Sprite: "guard", Scale: 0.8, Solid: true, HitPoints: 30, Damage: 8, Speed: 1.4, Reach: 8, Reload: 1.5},
		{Name: "hound", Sprite: "hound", Scale: 0.6, Solid: true, HitPoints: 15, Damage: 6, Speed: 2.8, Reach: 0.9, Reload: 0.8},
		{Name: "brute", Sprite: "brute", Scale: 1, Solid: true, HitPoints: 120, Damage: 22, Speed: 1.1, Reach: 1.2, Reload: 1.3},

		{Name: "barrel", Sprite: "barrel", Scale: 0.5, Solid: true},
		{Name: "column", Sprite: "column", Scale: 1, Solid: true},
		{Name: "statue", Sprite: "statue", Scale: 0.9, Solid: true},
		{Name: "table", Sprite: "table", Scale: 0.5, Solid: true},
		{Name: "plant", Sprite: "plant", Scale: 0.7, Solid: true},
		{Name: "brazier", Sprite: "brazier", Scale: 0.7, Solid: true},
		{Name: "pendant", Sprite: "pendant", Scale: 0.28, Z: 0.72},
		{Name: "debris", Sprite: "debris", Scale: 0.2},
		{Name: "portal", Sprite: "portal", Scale: 1},
	}
}

// A Catalog is the kinds of thing that one level can use.
type Catalog struct {
	// Kinds are the stock kinds and then the level's own, which replace stock ones of the same name.
	Kinds  []Kind
	byName map[string]int
}

// Catalog returns the level's kinds of thing.
func (l *Level) Catalog() *Catalog {
	c := &Catalog{byName: map[string]int{}}
	for _, kind := range slices.Concat(StockKinds(), l.Kinds) {
		kind = kind.withDefaults()
		if i, ok := c.byName[kind.Name]; ok {
			c.Kinds[i] = kind
			continue
		}
		c.byName[kind.Name] = len(c.Kinds)
		c.Kinds = append(c.Kinds, kind)
	}
	return c
}

// Find returns the kind with a name.
func (c *Catalog) Find(name string) (Kind, bool) {
	i, ok := c.byName[name]
	if !ok {
		return Kind{}, false
	}
	return c.Kinds[i], true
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
