package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

func (g *Game) pickUp() {
	p := &g.Player
	g.nearby = g.things.Touching(g.nearby[:0], world.Disc{Center: p.Center, Radius: PickupReach})
	for _, id := range g.nearby {
		e := g.entity(ID(id))
		if !e.spec.IsItem() || e.Hidden || !CanTake(g.World, p.Center, p.Z, p.Z+StandingHeight, e.Center, e.foot(), e.tallness()) {
			continue
		}
		// One that is of no use is left where it lies, unless the level could not go on without its being taken.
		if !g.take(e.id, &e.spec.Kind, e.Center) && !g.awaits(level.OnTaken, g.TagOf(e.id)) {
			continue
		}
		if e.spec.Treasure > 0 {
			g.Tally.Treasures.Got++
		}
		g.Remove(e.id)
		g.raiseIfLast(level.OnTaken, e.id, func(other entity) bool { return other.spec.IsItem() })
	}
}

// take gives the player what an item holds, and reports whether that was of any use.
func (g *Game) take(id ID, item *level.Kind, at dda.Vec) bool {
	p, events := &g.Player, len(g.pending)
	got := func(kind EventKind, name string, amount int) {
		if amount > 0 {
			g.emitAbout(id, Event{Kind: kind, At: at, Name: name, Amount: amount, Sound: item.Sound})
		}
	}
	if item.Key != level.NoKey {
		p.Keys = p.Keys.With(item.Key)
		g.emitAbout(id, Event{Kind: GotKey, At: at, Key: item.Key, Name: item.Name, Sound: item.Sound})
	}
	if weapon := g.weapons[item.Weapon]; weapon != nil {
		g.HasWeapon = true
		if p.addWeapon(g.Catalog, weapon.Name) {
			p.Weapon = weapon.Name
			got(GotWeapon, weapon.Name, 1)
		}
		got(GotAmmo, weapon.Ammo, p.addAmmo(g.Catalog, weapon.Ammo, weapon.Rounds))
	}
	healed := max(min(item.Health, g.Catalog.Player.Health-p.Health), 0)
	p.Health, p.Treasure = p.Health+healed, p.Treasure+item.Treasure
	got(GotHealth, item.Name, healed)
	got(GotAmmo, item.AmmoKind, p.addAmmo(g.Catalog, item.AmmoKind, item.Ammo))
	got(GotTreasure, item.Name, item.Treasure)

	// One item makes one sound.
	for i := events + 1; i < len(g.pending); i++ {
		g.pending[i].Sound = ""
	}
	return len(g.pending) > events
}
