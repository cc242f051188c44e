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

// burnEvery is the steps from one cry to the next of someone on a floor that hurts.
const burnEvery = StepsPerSecond / 4

// A Burn gathers the damage that a floor does, until it comes to whole hit points.
type Burn struct {
	// Owed is in 120ths of a hit point.
	Owed int `json:",omitzero"`
	// Alight is whether it has touched the floor that it is over. Hopping along that is no way to escape.
	Alight bool `json:",omitzero"`
	// QuietUntil is the step from which it may be heard again.
	QuietUntil int `json:",omitzero"`
}

// collect returns the whole hit points that are owed, and keeps the rest.
func (b *Burn) collect() int {
	const whole = 2 * StepsPerSecond
	damage := b.Owed / whole
	b.Owed %= whole
	return damage
}

// IsUnderfoot reports whether the floor under someone's middle touches their feet. A toe on a ledge may keep them off it.
func IsUnderfoot(floor *world.Flat, p dda.Vec, z float64) bool {
	return z <= floor.At(p.Cell(), p)+StepHeight/4
}

// gatherBurn adds what a walker's floor does in one step.
func (g *Game) gatherBurn(b *Burn, k *Walker, difficulty Difficulty) {
	floor := &spaceOver(g.World, k.Center, k.Z).Floor
	damage, touches := g.hazardOf(floor), !k.InAir && IsUnderfoot(floor, k.Center, k.Z)
	b.Alight = damage > 0 && (touches || b.Alight && k.InAir)
	if b.Alight {
		b.Owed += difficulty.scale(2 * damage)
	}
}

// burnPlayer takes each point of health as it falls due, and is heard only now and then.
func (g *Game) burnPlayer() {
	p, event := &g.Player, len(g.pending)
	g.gatherBurn(&p.Burn, &p.Walker, g.Difficulty)
	damage := p.Burn.collect()
	if damage == 0 || g.Outcome != Playing {
		return
	}
	g.hurtPlayer(damage, p.Center, "burn")
	if g.Steps < p.Burn.QuietUntil {
		g.pending[event].Sound = ""
	} else {
		p.Burn.QuietUntil = g.Steps + burnEvery
	}
}

// burnEnemy wounds it only now and then, since each wound may make it flinch.
func (g *Game) burnEnemy(e entity) {
	g.gatherBurn(&e.Burn, &e.Walker, Normal)
	if g.Steps%burnEvery != 0 {
		return
	}
	if damage := e.Burn.collect(); damage > 0 {
		g.Wound(e.id, damage)
	}
}
