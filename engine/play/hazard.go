package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// SetDamage changes what the floors with a tag do in a second to whoever stands on them.
func (g *Game) SetDamage(tag string, damage int) {
	if g.bearers[tag] != nil {
		g.Damages[tag] = min(max(damage, 0), level.MaxAmount)
	}
}

// isHazardous reports whether any floor may do damage. In most levels none does, and nobody need look.
func (g *Game) isHazardous() bool { return g.hasHazard || len(g.Damages) > 0 }

// hazardOf returns the damage that a floor does in a second.
func (g *Game) hazardOf(floor *world.Flat) int {
	tile := tileOf(g.World, floor)
	if tile == nil {
		return 0
	}
	if damage, changed := g.Damages[tile.Tag]; changed {
		return damage
	}
	return tile.Damage
}

func (g *Game) hazardUnder(p dda.Vec, z float64) int {
	return g.hazardOf(&spaceOver(g.World, p, z).Floor)
}

// A Burn gathers the damage that a floor does, to be felt a few times a second.
type Burn struct {
	// Owed is in 120ths of a hit point.
	Owed int `json:",omitzero"`
	// Alight is whether it has touched the floor that it is over. Hopping along that is no way to escape.
	Alight bool `json:",omitzero"`
}

// feel gathers one step's damage, and returns how much is now felt.
func (b *Burn) feel(g *Game, k *Walker, difficulty Difficulty) int {
	const every, whole = StepsPerSecond / 4, 2 * StepsPerSecond
	floor := &spaceOver(g.World, k.Center, k.Z).Floor
	damage, touches := g.hazardOf(floor), !k.InAir && k.Z <= floor.At(k.Center.Cell(), k.Center)+StepHeight/4
	b.Alight = damage > 0 && (touches || b.Alight && k.InAir)
	if b.Alight {
		b.Owed += difficulty.scale(2 * damage)
	}
	if g.Steps%every != 0 {
		return 0
	}
	felt := b.Owed / whole
	b.Owed %= whole
	return felt
}
