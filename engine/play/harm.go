package play

import (
	"cmp"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// Wound takes hit points from an enemy, or from a decoration that breaks. It does nothing to any other entity.
func (g *Game) Wound(id ID, damage int) {
	e := g.entity(id)
	if !e.isMortal() {
		return
	}
	e.HitPoints = max(e.HitPoints-max(damage, 0), 0)
	if e.HitPoints == 0 {
		g.settle()
		g.destroy(e, damage)
		return
	}
	event := Event{Kind: EnemyHurt, At: e.Center, Amount: damage, Name: e.Kind, Sound: e.spec.PainSound}
	if e.spec.Breaks {
		event.Kind = ThingHit
		g.emitAbout(e.id, event)
		return
	}
	g.emitAbout(e.id, event)
	// The tougher it is, the less a hit puts it off.
	if g.Dice.Chance(2 * float64(damage) / float64(e.spec.HitPoints)) {
		g.enter(e, Flinching)
	} else if e.Doing == Asleep {
		g.enter(e, Startled)
	}
}

// destroy is the end of what has lost its last hit point.
func (g *Game) destroy(e entity, damage int) {
	was, at, z := e.spec, e.Center, e.Z
	next, becomes := g.Catalog.Find(was.Becomes)
	event := Event{Kind: EnemyDied, At: at, Amount: damage, Name: e.Kind, Sound: was.DieSound}
	if was.Breaks {
		event.Kind = ThingBroke
	}
	if was.isHostile() && next.IsEnemy() && !next.Harmless { // Its next phase is the same enemy.
		event.Kind, event.Sound = EnemyHurt, cmp.Or(was.DieSound, was.PainSound)
		g.Tally.Enemies.Of--
	} else if was.isHostile() {
		g.Tally.Enemies.Got++
	}
	g.emitAbout(e.id, event)
	if was.Blast > 0 {
		middle := min(e.chest(), g.World.Room(e.Body).Ceiling-1)
		g.scheduleBlast(Blast{At: at, Z: middle, Radius: was.Blast * dda.TileSize, Damage: was.Damage, Spares: e.id})
	}

	switch {
	case becomes:
		g.turnInto(e, next.Name)
	case was.Breaks:
		g.Remove(e.id)
	default:
		g.enter(e, Dead)
		g.place(e.id)
	}
	g.raiseIfLast(level.OnKilled, e.id, func(other entity) bool { return other.HitPoints > 0 })
	g.drop(was.leaves, at, z)
}

func (g *Game) turnInto(e entity, kind string) {
	*e.Entity = Entity{Kind: kind, Walker: e.Walker, Angle: e.Angle}
	g.solids.Remove(e.id.member())
	g.initEntity(e.id)
	e = g.entity(e.id)
	if e.spec.IsEnemy() && e.Radius > 0 && e.tallness() >= e.Height && !e.spec.Flies {
		e.Rise = 0 // It keeps the body that it has, which is known to fit.
	} else {
		g.stand(e.id)
	}
	g.refresh(e.id)
	if e.spec.IsEnemy() {
		g.enter(e, Startled)
	}
}

// drop puts down what something has left, a little towards the player, so that a body does not hide it.
func (g *Game) drop(kinds []level.Kind, at dda.Vec, z float64) {
	back := dda.Heading(g.Player.Angle).Scale(-PlayerRadius / 2)
	for i := range kinds {
		left, spot := Entity{Kind: kinds[i].Name, Angle: g.Player.Angle + 180}, at.Add(back)
		if left.Kind == "" {
			left.Key = kinds[i].Key
		}
		// Never over the edge of what it stood on.
		if !CanTouch(g.World, at, z+crouchedEye, spot, z) || floorOver(g.World, spot, z) < floorOver(g.World, at, z)-StepHeight {
			spot = at
		}
		g.spawn(left, spot, z)
		back = back.Right()
	}
}

// hurtPlayer reports a blow from somewhere, with a sound if it has one of its own.
func (g *Game) hurtPlayer(damage int, from dda.Vec, sound string) {
	p := &g.Player
	if g.Outcome != Playing {
		return
	}
	p.Health, g.Hurtful = max(p.Health-damage, 0), true
	g.emit(Event{Kind: PlayerHurt, At: from, Amount: damage, Sound: sound})
	if p.Health == 0 {
		g.Outcome = Died
		g.report(PlayerDied, p.Center)
	}
}
