package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// An Inventory is what the player carries.
type Inventory struct {
	Health, Treasure int
	// Weapons are in the order for choosing by number: those that the game starts with, and then as it defines them.
	// Weapon is the one in hand.
	Weapons []string `json:",omitempty"`
	Weapon  string
	// Ammo is by the name that weapons give it.
	Ammo map[string]int `json:",omitempty"`
	Keys Keys           `json:",omitempty"`
}

// FreshInventory returns what the player sets out with.
func FreshInventory(c *level.Catalog) Inventory {
	fresh := Inventory{Health: c.Player.Health}.within(c)
	for _, name := range fresh.Weapons {
		weapon, _ := c.Weapon(name)
		fresh.addAmmo(c, weapon.Ammo, weapon.Rounds)
	}
	return fresh
}

// Clone returns a copy that shares nothing with the inventory.
func (inv Inventory) Clone() Inventory {
	inv.Weapons, inv.Keys, inv.Ammo = cloneList(inv.Weapons), cloneList(inv.Keys), cloneMap(inv.Ammo)
	return inv
}

// Onward returns what a level begins with, when the one before it ended with this. The keys are left behind, and the rest
// is topped up, so that a narrow escape never makes the next level hopeless.
func (inv Inventory) Onward(next *level.Catalog) Inventory {
	fresh := FreshInventory(next)
	inv = inv.within(next)
	inv.Health, inv.Keys = max(inv.Health, fresh.Health*3/4), nil
	for name, amount := range fresh.Ammo {
		inv.Ammo[name] = max(inv.Ammo[name], amount)
	}
	return inv
}

// within returns a copy that keeps to what a catalog allows, and has its first weapons.
func (inv Inventory) within(c *level.Catalog) Inventory {
	kept := Inventory{Health: min(max(inv.Health, 1), c.Player.Health), Treasure: max(inv.Treasure, 0), Ammo: map[string]int{}}
	for _, name := range slices.Concat(c.Player.Weapons, inv.Weapons) {
		kept.addWeapon(c, name)
	}
	if slices.Contains(kept.Weapons, inv.Weapon) {
		kept.Weapon = inv.Weapon
	} else if len(kept.Weapons) > 0 {
		kept.Weapon = kept.Weapons[0]
	}
	for name, amount := range inv.Ammo {
		kept.addAmmo(c, name, amount)
	}
	for _, key := range inv.Keys {
		kept.Keys = kept.Keys.With(key)
	}
	return kept
}

// addWeapon reports whether the weapon is a new one.
func (inv *Inventory) addWeapon(c *level.Catalog, name string) bool {
	if _, known := c.Weapon(name); !known || slices.Contains(inv.Weapons, name) {
		return false
	}
	at, _ := slices.BinarySearchFunc(inv.Weapons, name, c.CompareWeapons)
	inv.Weapons = slices.Insert(slices.Clip(inv.Weapons), at, name)
	return true
}

// addAmmo returns how much of it there was room for.
func (inv *Inventory) addAmmo(c *level.Catalog, name string, amount int) int {
	if name == "" || amount <= 0 {
		return 0
	}
	gain := max(min(amount, c.MaxAmmo(name)-inv.Ammo[name]), 0)
	inv.Ammo[name] += gain
	return gain
}

// Keys is a set of keys, sorted.
type Keys []level.Key

// With returns the set with one more key.
func (k Keys) With(key level.Key) Keys {
	if k.Has(key) {
		return k
	}
	at, _ := slices.BinarySearch(k, key)
	return slices.Insert(slices.Clip(k), at, key)
}

// Has reports whether the set has a key. Every set has level.NoKey.
func (k Keys) Has(key level.Key) bool {
	_, has := slices.BinarySearch(k, key)
	return has || key == level.NoKey
}
