// Package play is the rules of the game: moving, doors, items, the gun and the enemies, and which places can be reached.
//
// A [Game] goes forward one fixed [Game.Step] at a time. It reads no clock and does no I/O, so the same inputs always
// give the same game. What happens comes out as [Event] values, for its caller to turn into sounds and prompts.
// Between two steps, [Game.Show] poses the world for drawing.
//
// Lengths are in world units, and speeds in world units a second.
package play

import (
	"math/rand/v2"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// StepsPerSecond is how often the rules are applied.
const StepsPerSecond = 60

const stepSeconds = 1.0 / StepsPerSecond

// steps returns the number of steps that last so many seconds.
func steps(seconds float64) int { return int(seconds*StepsPerSecond + 0.5) }

// Input is what the player does during one step.
type Input struct {
	// Forward and Strafe (to the right) run from -1 to 1.
	Forward, Strafe float64
	// Turn (to the right) and Look (up) are in degrees.
	Turn, Look float64
	// Use acts once each time that it becomes true. The others act for as long as they are.
	Run, Jump, Crouch, Use, Fire bool
}

// An Outcome is how a game stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Died
	Finished
)

// A Count is how many of something the player has got, and how many the level has.
type Count struct{ Got, Of int }

// A Tally is the player's record in one level.
type Tally struct {
	Enemies, Treasures, Secrets Count
	Time                        time.Duration
}

// Options change how a game begins. The zero value begins at the level's start, with [FreshInventory].
type Options struct {
	// Start replaces the level's. Either way, the player begins at the nearest place with room to stand or crouch.
	Start *level.Pose
	// Inventory is what the player brings along.
	Inventory *Inventory
}

// A Game is one attempt at one level.
type Game struct {
	World   *world.World
	Player  Player
	Tally   Tally
	Outcome Outcome
	// Difficulty may be changed between any two steps.
	Difficulty Difficulty
	// Events is what happened in the last step. The next step overwrites it.
	Events []Event

	step   int
	random rand.PCG
	seen   cellSet

	// solids has the things that block the way, and pickups the items, both by sprite. The player is the last solid.
	solids, pickups *world.Crowd
	items           map[world.SpriteID]item
	enemies         []enemy
	movers          []mover
	sparks          sparks
	passes          [stopsSight + 1]func(world.Sheet) bool

	trail, noise flood
	// cluttered is the cells that enemies plan their way around.
	cluttered cellSet
}

// New begins a level. It never changes the level, which must not be changed while the game lasts.
func New(l *level.Level, options Options) *Game {
	g := &Game{World: world.New(l), Events: make([]Event, 0, 256), movers: make([]mover, 0, 64), items: map[world.SpriteID]item{}}
	g.seen, g.passes = newCellSet(g.World.Grid.Size()), passesBelow(g.World)
	kinds := kindsOf(l)
	g.solids = obstacles(l, kinds)
	g.pickups = world.NewCrowd(2 * len(l.Things)) // Each enemy may drop one.

	g.Player = newPlayer(g.World, g.solids, options)
	for i, kind := range kinds {
		switch id := world.SpriteID(i); {
		case !g.World.Grid.Contains(g.World.Sprites()[id].Position.Cell()):
		case kind.IsItem():
			g.addItem(id, kind)
		case kind.IsEnemy():
			g.addEnemy(id, &kinds[i])
		}
	}
	// Only now, so that nobody has been moved aside for another.
	g.solids.Place(g.Player.id, g.Player.Body)
	for i := range g.enemies {
		g.solids.Place(g.enemies[i].id, g.enemies[i].Body)
	}
	if g.Armed() {
		g.sparks, g.cluttered = newSparks(g.World), clutteredCells(g.World, kinds)
		g.trail, g.noise = newFlood(trailLength), newFlood(earshot)
	}
	g.Tally.Secrets.Of = countSecrets(l)
	return g
}

// TakeOver brings the player in from a game of another version of the level: to the same place, or the nearest with
// room, and with what they have got and seen. It is quick whatever the level's size, unlike [New].
func (g *Game) TakeOver(old *Game) {
	g.solids.Remove(g.Player.id)
	g.Player = newPlayer(g.World, g.solids, Options{Start: new(old.Player.Pose()), Inventory: &old.Player.Inventory})
	g.solids.Place(g.Player.id, g.Player.Body)
	g.Player.Pitch, g.Player.before.Pitch = old.Player.Pitch, old.Player.Pitch
	g.step, g.Tally.Time = old.step, old.Tally.Time
	if g.World.Bounds() == old.World.Bounds() {
		copy(g.seen.bits, old.seen.bits)
	}
}

// Armed reports whether the level has enemies. One without is a maze to walk, with no gun and no health.
func (g *Game) Armed() bool { return len(g.enemies) > 0 }

// Step applies the rules once. When the player has died or left, the world goes on and in is ignored.
func (g *Game) Step(in Input) {
	g.step++
	g.Events = g.Events[:0]
	g.stepMovers()
	if g.Outcome == Playing {
		g.Tally.Time = time.Duration(g.step) * time.Second / StepsPerSecond
	} else {
		in = Input{}
	}
	g.stepPlayer(in)
	g.lookAround()
	g.stepEnemies()
}

// Show poses the world a fraction, from 0 to 1, of the way from the step before last to the last, and returns the
// player's camera at that moment. It has no effect on the game.
func (g *Game) Show(fraction float64) dda.Camera {
	g.World.Time = g.now() - (1-fraction)*stepSeconds
	for i := range g.movers {
		m := &g.movers[i]
		m.show(g.World, mix(m.before, m.progress, fraction))
	}
	for i := range g.enemies {
		g.enemies[i].show(g.World, fraction)
	}
	g.sparks.show(g.World)
	return g.Player.camera(fraction)
}

func (g *Game) now() float64 { return float64(g.step) * stepSeconds }

// chance returns true with some probability.
func (g *Game) chance(probability float64) bool {
	return float64(g.random.Uint64()>>11)/(1<<53) < probability
}

func mix(from, to, fraction float64) float64 { return from + (to-from)*fraction }

func mixVec(from, to dda.Vec, fraction float64) dda.Vec {
	return from.Add(to.Sub(from).Scale(fraction))
}

// kindsOf returns the kind of each of a level's things.
func kindsOf(l *level.Level) []level.Kind {
	catalog, kinds := l.Catalog(), make([]level.Kind, len(l.Things))
	for i, thing := range l.Things {
		kinds[i] = catalog.Resolve(thing)
	}
	return kinds
}

// obstacles returns the solid things that never move, by their index, with room for the player after them.
func obstacles(l *level.Level, kinds []level.Kind) *world.Crowd {
	crowd := world.NewCrowd(len(l.Things) + 1)
	for i, thing := range l.Things {
		if isObstacle(kinds[i]) {
			crowd.Place(i, world.Body{Disc: world.Disc{Center: dda.Tiles(thing.X, thing.Y), Radius: ThingRadius}, Z: -1e6, Height: 2e6})
		}
	}
	return crowd
}

func isObstacle(kind level.Kind) bool { return kind.Solid && !kind.IsEnemy() && !kind.IsItem() }
