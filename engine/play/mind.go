package play

import (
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
)

func (g *Game) think(e *enemy) {
	switch {
	case e.state == chasing:
		g.chase(e)
	case e.state == asleep && g.Outcome == Playing && g.notices(e):
		g.wake(e)
	}
}

func (g *Game) wake(e *enemy) {
	e.sprite.Angle = g.Player.Center.Sub(e.Center).Angle()
	g.enter(e, startled)
}

// notices reports whether the player is in front of an enemy, or very near, and in plain view.
func (g *Game) notices(e *enemy) bool {
	to := g.Player.Center.Sub(e.Center)
	if to.Dot(to) > sightRange*sightRange {
		return false
	}
	return (to.Length() < senseRange || dda.Heading(e.sprite.Angle).Dot(to) >= 0) && g.hasLine(e, stopsSight)
}

// hasLine reports whether nothing that is so much of a barrier lies between an enemy's head and the player's.
func (g *Game) hasLine(e *enemy, least barrier) bool {
	p := &g.Player
	line := world.Line{Ray: dda.Ray{Origin: e.Center, Dir: p.Center.Sub(e.Center)}, Z: e.head(), Slope: p.Z + p.eye - e.head(), Range: 1}
	return g.trace(line, least).Surface == world.Nothing
}

// canHit reports whether the player is within an enemy's reach, with nothing between them.
func (g *Game) canHit(e *enemy) bool {
	to, rise := g.Player.Center.Sub(e.Center), g.Player.Z-e.Z
	reach := max(e.kind.Reach*dda.TileSize, e.Radius+PlayerRadius+thinkEvery)
	return g.Outcome == Playing && to.Dot(to)+rise*rise <= reach*reach && g.hasLine(e, stopsShots)
}

// chase attacks, holds its ground or heads for the player.
func (g *Game) chase(e *enemy) {
	to := g.Player.Center.Sub(e.Center)
	loaded := g.step >= e.reloaded
	closeEnough := to.Length() < min(standOff, e.kind.Reach*dda.TileSize*0.8)
	canHit := (loaded || closeEnough) && g.canHit(e)
	switch {
	case canHit && loaded:
		e.sprite.Angle, e.reloaded = to.Angle(), g.step+steps(e.kind.Reload)
		if g.chance(0.5) { // Keeps a squad from firing in time.
			e.reloaded += thinkEvery
		}
		g.enter(e, aiming)
	case canHit:
		e.sprite.Angle = to.Angle()
		e.setCourse(dda.Vec{})
	case g.Outcome != Playing:
		e.setCourse(dda.Vec{})
	default:
		way := g.wayToPlayer(e)
		if e.blocked { // Most likely by another enemy, so it tries to go round.
			if way = way.Right(); g.chance(0.5) {
				way = way.Scale(-1)
			}
		}
		e.setCourse(way)
	}
}

// setCourse sets it walking in a direction of any length, or standing if that is zero.
func (e *enemy) setCourse(way dda.Vec) {
	e.velocity, e.blocked, e.sprite.Picture = dda.Vec{}, false, e.pictures[asleep]
	if length := way.Length(); length > 0 && e.kind.Speed > 0 {
		e.velocity = way.Scale(e.kind.Speed * dda.TileSize / length)
		e.sprite.Angle, e.sprite.Picture = way.Angle(), e.pictures[chasing]
	}
}

// strike is the moment of an attack. The player may have got away since the enemy took aim.
func (g *Game) strike(e *enemy) {
	p, event, odds := &g.Player, EnemyStruck, 1.0
	if e.shoots() {
		// A far or moving target is harder to hit.
		event = EnemyFired
		odds = 0.95 - 0.45*p.Center.Sub(e.Center).Length()/(e.kind.Reach*dda.TileSize) - 0.3*p.Velocity.Length()/RunSpeed
	}
	g.report(event, e.Center)
	if g.canHit(e) && g.chance(odds) {
		g.hurtPlayer(g.Difficulty.scale(e.kind.Damage), e.Center)
	}
}
