package play

import (
	"cmp"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// thinkEvery is the steps from one of an enemy's decisions to the next.
	thinkEvery = 8

	sightRange = 16 * dda.TileSize
	// senseRange is how near the player can come behind an enemy's back.
	senseRange = 1.5 * dda.TileSize
	// standOff is how near an enemy that shoots cares to come.
	standOff = 3 * dda.TileSize
	// safeRange is how far a harmless one runs from the player.
	safeRange = 8 * dda.TileSize
	// patrolPace is the share of its speed at which one patrols.
	patrolPace = 0.6
)

func (g *Game) think(e entity) {
	switch {
	case e.Doing == Chasing && e.spec.Harmless:
		g.flee(e)
	case e.Doing == Chasing:
		g.chase(e)
	case e.Doing != Asleep:
	case g.Outcome == Playing && !e.spec.Harmless && g.notices(e):
		g.wake(e)
	case e.spec.Patrols:
		g.patrol(e)
	}
}

func (g *Game) wake(e entity) {
	e.Angle = g.Player.Center.Sub(e.Center).Angle()
	g.enter(e, Startled)
}

// notices reports whether the player is in front of an enemy, or very near, and in plain view.
func (g *Game) notices(e entity) bool {
	to := g.Player.Center.Sub(e.Center)
	if to.Dot(to) > sightRange*sightRange {
		return false
	}
	return (to.Length() < senseRange || dda.Heading(e.Angle).Dot(to) >= 0) && g.hasLine(e, g.passesSight)
}

// hasLine reports whether a straight line joins an enemy's head to the player's, through the sheets that passes picks.
func (g *Game) hasLine(e entity, passes func(world.Sheet) bool) bool {
	return IsClear(g.World, e.Center, e.head(), g.Player.Center, g.Player.eyeZ(), passes)
}

// canHit reports whether the player is within an enemy's reach, with nothing between them.
func (g *Game) canHit(e entity) bool {
	apart := dda.Vec{X: g.Player.Center.Sub(e.Center).Length(), Y: g.Player.Z - e.Z}
	reach := max(e.spec.Reach*dda.TileSize, e.Radius+PlayerRadius+thinkEvery)
	return g.Outcome == Playing && apart.Dot(apart) <= reach*reach && g.hasLine(e, g.passesShots)
}

// chase attacks, holds its ground or heads for the player.
func (g *Game) chase(e entity) {
	to := g.Player.Center.Sub(e.Center)
	loaded := g.Steps >= e.Reloaded
	closeEnough := to.Length() < min(standOff, e.spec.Reach*dda.TileSize*0.8)
	canHit := (loaded || closeEnough) && g.canHit(e)
	switch {
	case canHit && loaded:
		e.Angle, e.Reloaded = to.Angle(), g.Steps+steps(e.spec.Reload)
		if g.Dice.Chance(0.5) { // Keeps a squad from firing in time.
			e.Reloaded += thinkEvery
		}
		g.enter(e, Aiming)
	case canHit:
		e.Angle = to.Angle()
		g.setCourse(e, dda.Vec{})
	case g.Outcome != Playing:
		g.setCourse(e, dda.Vec{})
	default:
		g.setCourse(e, g.sidestep(e, g.wayToPlayer(e)))
	}
}

// sidestep returns a direction, or one across it for an enemy that is blocked: most likely by another.
func (g *Game) sidestep(e entity, way dda.Vec) dda.Vec {
	switch {
	case !e.Blocked:
		return way
	case g.Dice.Chance(0.5):
		return way.Right().Scale(-1)
	}
	return way.Right()
}

func (g *Game) flee(e entity) {
	if away := e.Center.Sub(g.Player.Center); away.Length() < safeRange {
		g.setCourse(e, g.sidestep(e, away))
	} else {
		g.enter(e, Asleep)
	}
}

// patrol walks on. It turns back when it is blocked, and the way that a marker faces when it has passed one.
func (g *Game) patrol(e entity) {
	way := dda.Heading(e.Angle)
	var few [16]int
	for _, id := range g.things.Touching(few[:0], world.Disc{Center: e.Center, Radius: dda.TileSize / 2}) {
		marker := g.entity(ID(id))
		if marker.spec.Unseen && !marker.Hidden && marker.Center.Sub(e.Center).Dot(way) <= 0 &&
			CanTouch(g.World, e.Center, e.chest(), marker.Center, marker.Z) {
			way = dda.Heading(marker.Angle)
			break
		}
	}
	if e.Blocked {
		way = dda.Heading(e.Angle + 180)
	}
	g.setCourse(e, way)
	e.Velocity = e.Velocity.Scale(patrolPace)
}

// setCourse sets it moving in a direction of any length, or standing if that is zero.
func (g *Game) setCourse(e entity, way dda.Vec) {
	e.Velocity, e.Blocked = dda.Vec{}, false
	if length := way.Length(); length > 0 && e.spec.Speed > 0 {
		e.Velocity, e.Angle = way.Scale(e.spec.Speed*dda.TileSize/length), way.Angle()
	}
	g.redraw(e.id)
}

// strike is the moment of an attack. The player may have got away since the enemy took aim.
func (g *Game) strike(e entity) {
	p, weapon, odds := &g.Player, &e.spec.attack, 1.0
	to := p.Center.Sub(e.Center)
	event := Event{Kind: EnemyStruck, At: e.Center, Z: e.chest(), Name: weapon.Name, Sound: cmp.Or(e.spec.AttackSound, weapon.Sound)}
	if !weapon.Melee {
		// A far or moving target is harder to hit.
		event.Kind = EnemyFired
		odds = 0.95 - 0.45*to.Length()/(e.spec.Reach*dda.TileSize) - 0.3*p.Velocity.Length()/RunSpeed
	}
	g.emitAbout(e.id, event)
	slope := (p.Z + float64(p.Height*0.6) - e.chest()) / max(to.Length(), 1)
	for pellet := range weapon.Pellets {
		switch {
		case weapon.Projectile != "":
			g.launch(weapon, e.id, e.Center, e.chest(), dda.Heading(to.Angle()+g.stray(weapon, pellet)), slope)
		case g.canHit(e) && g.Dice.Chance(odds):
			g.hurtPlayer(g.Difficulty.scale(weapon.Damage), e.Center, "")
			if weapon.Blast > 0 {
				g.land(weapon, e.id, ThePlayer, p.Center, p.eyeZ())
			}
		}
	}
}
