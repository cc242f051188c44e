package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// The most that the player can carry. An item that would add nothing is left where it lies.
const (
	MaxHealth = 100
	MaxAmmo   = 99
)

// An Inventory is what the player carries.
type Inventory struct {
	Health, Ammo, Treasure int
	Keys                   Keys
}

// FreshInventory returns what the player sets out with.
func FreshInventory() Inventory { return Inventory{Health: MaxHealth, Ammo: 24} }

// Keys is a set of keys.
type Keys uint8

const (
	goldKey Keys = 1 << iota
	silverKey
	keySets
)

// With returns the set with one more key.
func (k Keys) With(key level.Key) Keys {
	switch key {
	case level.GoldKey:
		return k | goldKey
	case level.SilverKey:
		return k | silverKey
	}
	return k
}

// Has reports whether the set has a key. Every set has level.NoKey.
func (k Keys) Has(key level.Key) bool { return k.With(key) == k }

// An item is what a sprite gives when it is picked up.
type item struct {
	key                    level.Key
	health, ammo, treasure int
}

func (g *Game) addItem(id world.SpriteID, kind level.Kind) {
	g.items[id] = item{kind.Key, kind.Health, kind.Ammo, kind.Treasure}
	if kind.Treasure > 0 {
		g.Tally.Treasures.Of++
	}
	g.pickups.Place(int(id), world.Body{Disc: world.Disc{Center: g.World.Sprites()[id].Position}})
}

func (g *Game) pickUp() {
	p := &g.Player
	var few [16]int
	for _, id := range g.pickups.Touching(few[:0], world.Disc{Center: p.Center, Radius: PickupReach}) {
		sprite := g.World.Sprites()[id]
		if canTake(g.World, p.Center, p.Z, p.Z+StandingHeight, &sprite) && g.take(g.items[world.SpriteID(id)], sprite.Position) {
			sprite.Hidden = true
			g.World.SetSprite(world.SpriteID(id), sprite)
			g.pickups.Remove(id)
		}
	}
}

// take gives the player what an item holds, and reports whether that was of any use.
func (g *Game) take(it item, at dda.Vec) bool {
	p, events := &g.Player, len(g.Events)
	if it.key != level.NoKey {
		p.Keys = p.Keys.With(it.key)
		g.Events = append(g.Events, Event{Kind: GotKey, At: at, Key: it.key})
	}
	if gain := min(it.health, MaxHealth-p.Health); gain > 0 {
		p.Health += gain
		g.reportAmount(GotHealth, at, gain)
	}
	if gain := min(it.ammo, MaxAmmo-p.Ammo); gain > 0 {
		p.Ammo += gain
		g.reportAmount(GotAmmo, at, gain)
	}
	if it.treasure > 0 {
		p.Treasure += it.treasure
		g.Tally.Treasures.Got++
		g.reportAmount(GotTreasure, at, it.treasure)
	}
	return len(g.Events) > events
}

// IsItem reports whether a sprite shows something to pick up.
func (g *Game) IsItem(id world.SpriteID) bool {
	_, ok := g.items[id]
	return ok
}
