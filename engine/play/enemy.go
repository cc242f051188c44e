package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// An Activity is what an enemy is doing. All kinds of enemy share them, and differ in the numbers of their level.Kind.
type Activity uint8

// The activities. Saves hold their numbers.
const (
	// Asleep is any that has not noticed the player, whether it stands or patrols.
	Asleep Activity = iota
	Startled
	// Chasing is running away, for one that is harmless.
	Chasing
	Aiming
	Striking
	Flinching
	Dead
	activities
)

// An activityRow says how an activity looks, how long it lasts and what follows it.
type activityRow struct {
	// suffix follows the kind's sprite in the name of the picture.
	suffix string
	// seconds is 0 for one that lasts until something ends it.
	seconds float64
	next    Activity
}

var activityTable = [activities]activityRow{
	Asleep:    {},
	Startled:  {seconds: 0.4, next: Chasing},
	Chasing:   {suffix: texture.Walk},
	Aiming:    {suffix: texture.Attack, seconds: 0.3, next: Striking},
	Striking:  {suffix: texture.Attack, seconds: 0.25, next: Chasing},
	Flinching: {suffix: texture.Pain, seconds: 0.22, next: Chasing},
	Dead:      {suffix: texture.Die},
}

// looks returns the activity whose picture it shows: it walks or stands by whether it is moving.
func (e *Entity) looks() Activity {
	switch {
	case e.Doing != Asleep && e.Doing != Chasing:
		return e.Doing
	case !e.isGoing():
		return Asleep
	}
	return Chasing
}

func (g *Game) stepEnemies() {
	g.countGoing()
	for i, id := range g.actives() {
		e := g.entity(id)
		if !e.IsPresent() || !e.spec.IsEnemy() {
			continue
		}
		if e.Until != 0 && g.Steps >= e.Until {
			g.enter(e, activityTable[e.Doing].next)
			e = g.entity(id)
		}
		// They take turns to think, which spreads the cost of their rays over the steps.
		if (g.Steps+i)%thinkEvery == 0 {
			g.think(e)
		}
		if every := g.stepsPerMove(e); every > 0 && (g.Steps+i)%every == 0 {
			g.moveEnemy(e)
		}
		if g.isHazardous() && e.isAlive() {
			g.burnEnemy(e)
		}
	}
}

func (g *Game) enter(e entity, doing Activity) {
	if e.spec.pictures[doing] != e.spec.pictures[e.looks()] {
		e.Since = g.Steps
	}
	e.Doing, e.Until, e.Velocity = doing, 0, dda.Vec{}
	if seconds := activityTable[doing].seconds; seconds > 0 {
		e.Until = g.Steps + steps(seconds)
	}
	g.redraw(e.id)
	switch doing {
	case Startled:
		g.emitAbout(e.id, Event{Kind: EnemyAlerted, At: e.Center, Name: e.Kind, Sound: e.spec.AlertSound})
	case Chasing:
		g.think(e)
	case Striking:
		g.strike(e)
	}
}

func (e entity) isFlying() bool { return e.spec.Flies && e.HitPoints > 0 }

func (g *Game) moveEnemy(e entity) {
	g.willMove(e.id)
	from := e.Walker
	if e.isFlying() {
		e.fly(g.World, g.solids, e.id.member(), e.Velocity, e.Altitude, max(e.spec.Speed, 1)*dda.TileSize)
	} else if e.Walk(g.World, g.solids, e.id.member(), e.Velocity); g.refusesStep(e, &from) {
		e.Walker = from
	}
	e.Blocked = e.Center.Sub(from.Center).Dot(e.Velocity) < e.Velocity.Dot(e.Velocity)*stepSeconds/8
	g.place(e.id)
}

// refusesStep reports whether a walker has just stepped where it will not go: onto a floor that hurts or, unless it is
// after the player, off a ledge.
func (g *Game) refusesStep(e entity, from *Walker) bool {
	if from.InAir || e.Doing == Dead {
		return false
	}
	if g.isHazardous() && g.hazardUnder(e.Center, e.Z) > 0 && g.hazardUnder(from.Center, from.Z) == 0 {
		return true
	}
	return (e.Doing == Asleep || e.spec.Harmless) && floorOver(g.World, e.Center, e.Z) < floorOver(g.World, from.Center, from.Z)-StepHeight-world.Slack
}
