package play

import (
	"iter"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// A state is what an enemy is doing. All kinds of enemy share the states, and differ in the numbers of their level.Kind.
type state uint8

const (
	asleep state = iota
	startled
	chasing
	aiming
	striking
	flinching
	dead
	states
)

// A stateRow says how a state looks, how long it lasts and what follows it.
type stateRow struct {
	// suffix follows the kind's sprite in the name of the picture.
	suffix string
	// seconds is 0 for a state that lasts until something ends it.
	seconds float64
	next    state
}

var stateTable = [states]stateRow{
	asleep:    {suffix: ""},
	startled:  {suffix: "", seconds: 0.4, next: chasing},
	chasing:   {suffix: "-walk"},
	aiming:    {suffix: "-attack", seconds: 0.3, next: striking},
	striking:  {suffix: "-attack", seconds: 0.25, next: chasing},
	flinching: {suffix: "-pain", seconds: 0.22, next: chasing},
	dead:      {suffix: "-die"},
}

// An enemy is a thing that fights. Its id is that of its sprite too.
type enemy struct {
	walker
	kind      *level.Kind
	hitPoints int
	// pictures has its picture for each state.
	pictures [states]world.Picture
	// drop is the hidden sprite of what it leaves behind, or 0 for nothing.
	drop world.SpriteID

	state state
	// until is the step at which the state ends, and reloaded the one from which it can attack again.
	until, reloaded int
	velocity        dda.Vec
	// blocked is whether its last move got it almost nowhere.
	blocked bool

	sprite world.Sprite
	// before and beforeZ are where it was a step ago.
	before  dda.Vec
	beforeZ float64
}

func (g *Game) addEnemy(id world.SpriteID, kind *level.Kind) {
	w := g.World
	e := enemy{kind: kind, hitPoints: kind.HitPoints, sprite: w.Sprites()[id]}
	height := min(max(e.sprite.Height, CrouchedHeight), StandingHeight)
	e.walker = walker{NewWalker(w, g.solids, e.sprite.Position, 0, height, 2), int(id)}
	e.before, e.beforeZ = e.Center, e.Z
	for s, row := range stateTable {
		e.pictures[s] = w.Picture(kind.Sprite + row.suffix)
	}
	if e.shoots() {
		const dropped, size = 4, 0.22 * dda.TileSize
		e.drop = w.AddSprite(world.Sprite{Picture: w.Picture("ammo"), Height: size, Hidden: true})
		g.items[e.drop] = item{ammo: dropped}
	}
	g.enemies = append(g.enemies, e)
	g.Tally.Enemies.Of++
}

// A Foe is a living enemy as others may know it.
type Foe struct {
	Position dda.Vec
	// Awake is whether it is after the player.
	Awake bool
}

// Foes yields the living enemies.
func (g *Game) Foes() iter.Seq[Foe] {
	return func(yield func(Foe) bool) {
		for i := range g.enemies {
			if e := &g.enemies[i]; e.state != dead && !yield(Foe{e.Center, e.state != asleep}) {
				return
			}
		}
	}
}

// shoots reports whether it attacks from afar, rather than by biting or hitting.
func (e *enemy) shoots() bool { return e.kind.Reach > 2 }

func (e *enemy) chest() float64 { return e.Z + e.Height*0.6 }

func (e *enemy) head() float64 { return e.Z + e.Height*0.95 }

func (g *Game) stepEnemies() {
	for i := range g.enemies {
		e := &g.enemies[i]
		e.before, e.beforeZ = e.Center, e.Z
		if g.step == e.until {
			g.enter(e, stateTable[e.state].next)
		}
		// They take turns to think, which spreads the cost of their rays over the steps.
		if (g.step+i)%thinkEvery == 0 {
			g.think(e)
		}
		if e.velocity != (dda.Vec{}) || e.InAir {
			g.moveEnemy(e)
		}
	}
}

func (g *Game) enter(e *enemy, s state) {
	if e.pictures[s] != e.sprite.Picture {
		e.sprite.Picture, e.sprite.Since = e.pictures[s], g.now()
	}
	e.state, e.until, e.velocity = s, g.step+steps(stateTable[s].seconds), dda.Vec{}
	if stateTable[s].seconds == 0 {
		e.until = 0
	}
	e.sprite.Bright = s == striking && e.shoots()
	switch s {
	case startled:
		g.report(EnemyAlerted, e.Center)
	case chasing:
		g.chase(e)
	case striking:
		g.strike(e)
	}
}

func (g *Game) moveEnemy(e *enemy) {
	e.walk(g.World, g.solids, e.velocity)
	e.blocked = e.Center.Sub(e.before).Dot(e.velocity) < e.velocity.Dot(e.velocity)*stepSeconds/8
	if e.state != dead {
		g.solids.Place(e.id, e.Body)
	}
}

func (g *Game) hurtEnemy(e *enemy, damage int) {
	if e.hitPoints -= damage; e.hitPoints > 0 {
		g.reportAmount(EnemyHurt, e.Center, damage)
		// The tougher it is, the less a hit puts it off.
		if g.chance(2 * float64(damage) / float64(e.kind.HitPoints)) {
			g.enter(e, flinching)
		} else if e.state == asleep {
			g.enter(e, startled)
		}
		return
	}
	g.enter(e, dead)
	g.solids.Remove(e.id)
	g.Tally.Enemies.Got++
	g.reportAmount(EnemyDied, e.Center, damage)
	if e.drop != 0 {
		drop := g.World.Sprites()[e.drop]
		// A little towards the player, so that the body does not hide it.
		drop.Position, drop.Hidden = e.Center.Sub(dda.Heading(g.Player.Angle).Scale(e.Radius/2)), false
		drop.Z = g.World.TileAt(world.Place{Cell: drop.Position.Cell()}).Floor
		g.World.SetSprite(e.drop, drop)
		g.pickups.Place(int(e.drop), world.Body{Disc: world.Disc{Center: drop.Position}})
	}
}

func (e *enemy) show(w *world.World, fraction float64) {
	s := e.sprite
	s.Position, s.Z = mixVec(e.before, e.Center, fraction), mix(e.beforeZ, e.Z, fraction)+e.kind.Z*dda.TileSize
	if id := world.SpriteID(e.id); s != w.Sprites()[id] {
		w.SetSprite(id, s)
	}
}
