package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

func (g *Game) readWeapons() {
	g.weapons = make(map[string]*level.Weapon, len(g.Catalog.Weapons))
	for i := range g.Catalog.Weapons {
		g.weapons[g.Catalog.Weapons[i].Name] = &g.Catalog.Weapons[i]
	}
	delete(g.weapons, "")
}

// InHand returns the player's weapon, which is only to be read, or nil if they are not [Game.Armed].
func (g *Game) InHand() *level.Weapon {
	if !g.Armed() {
		return nil
	}
	return g.weapons[g.Player.Weapon]
}

// wield takes a weapon in hand, if the player has it.
func (g *Game) wield(name string) {
	p := &g.Player
	if name == p.Weapon || !slices.Contains(p.Weapons, name) {
		return
	}
	p.Weapon = name
	if g.Armed() {
		g.emit(Event{Kind: WeaponChanged, At: p.Center, Name: name})
	}
}

func (g *Game) isLoaded(weapon *level.Weapon) bool {
	return weapon != nil && (weapon.Ammo == "" || g.Player.Ammo[weapon.Ammo] > 0)
}

func (g *Game) fire() {
	const drawSeconds = 0.3
	p, weapon := &g.Player, g.InHand()
	if weapon != nil && !g.isLoaded(weapon) {
		// The player changes to another that can fire, but never unawares to one with a blast.
		for _, name := range slices.Backward(p.Weapons) {
			if other := g.weapons[name]; g.isLoaded(other) && other.Blast == 0 {
				g.wield(name)
				p.Reloaded = g.Steps + steps(drawSeconds)
				return
			}
		}
		weapon = g.weapons[weapon.Empty]
	}
	if !g.isLoaded(weapon) {
		return
	}
	p.Reloaded = g.Steps + steps(weapon.Reload)
	if weapon.Ammo != "" {
		p.Ammo[weapon.Ammo]--
	}
	event := Event{Kind: Fired, At: p.Center, Z: p.eyeZ(), Name: weapon.Name, Sound: weapon.Sound}
	if weapon.Melee {
		event.Kind = Struck
	}
	g.emit(event)
	if !weapon.Melee {
		g.makeNoise()
	}
	for pellet := range weapon.Pellets {
		g.shoot(weapon, g.stray(weapon, pellet))
	}
}
