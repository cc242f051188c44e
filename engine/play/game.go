// Package play is the rules of the game: moving, doors and lifts, items, weapons, enemies and triggers.
//
// A [Game] goes forward one fixed [Game.Step] at a time. It reads no clock and does no I/O, so the same inputs always
// give the same game, on every processor. All that changes is in one plain [State], which can be copied, compared and
// saved. What happens comes out as [Event] values, for the caller to turn into sounds and messages. Between two steps,
// [Game.Show] poses the world for drawing.
//
// To find your way: Step, in game.go, names the parts. walker.go moves everyone, and player.go, use.go and weapon.go are
// what the player does. enemy.go is an enemy's states, think.go its choices and trail.go its way to the player. trigger.go
// runs the level's actions on the methods in stage.go. save.go writes a State, and validate.go checks one that is read.
//
// Some processors fuse a*b + c into one operation, which rounds differently. So the rules write float64(a*b) + c, and take
// their sines from package dda.
//
// Lengths are in world units, and speeds in world units a second.
package play

import (
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// StepsPerSecond is how often the rules are applied.
const StepsPerSecond = 60

const stepSeconds = 1.0 / StepsPerSecond

// steps returns the number of steps that last so many seconds.
func steps(seconds float64) int { return int(float64(seconds*StepsPerSecond) + 0.5) }

// Options change how a game begins. The zero value begins at the level's start, with [FreshInventory].
type Options struct {
	// Start replaces the level's. Either way, the player begins at the nearest place with room to stand or crouch.
	Start *level.Pose
	// Inventory is what the player brings along.
	Inventory *Inventory
	// Seed decides all that is left to chance.
	Seed uint64
	// Unmapped leaves [State.Seen] empty. That is most of the work of a quiet step, so searches and bots go much faster.
	Unmapped bool
}

// A Game is one attempt at one level. Everything in it follows from the level and the State.
type Game struct {
	State
	World   *world.World
	Catalog *level.Catalog
	// Events is what happened in the last step, and between that and the one before. The next step overwrites it.
	Events []Event

	// pending is the events of the step to come.
	pending []Event
	weapons map[string]*level.Weapon
	// passesShots and passesSight are the sheets that those go through.
	passesShots, passesSight func(world.Sheet) bool
	// hasHazard is whether any floor does damage at the start.
	hasHazard bool
	// unmapped is [Options.Unmapped].
	unmapped bool
	// fingerprint is the level's, once a save has needed it.
	fingerprint string

	entityIndex
	wiring
	// noise and queue are for spreading floods, riders for moving lifts, nearby for searching a crowd, and going, by
	// cellNumber, for finding a crush. They keep nothing from one use to the next.
	noise  Flood
	queue  []node
	riders []rider
	nearby []int
	going  map[int]int

	effects
}

// New begins a level. It never changes the level, which must not be changed while the game lasts.
func New(l *level.Level, options Options) *Game {
	g := &Game{World: world.New(l), Catalog: l.Catalog(), Events: make([]Event, 0, 256), pending: make([]Event, 0, 256)}
	g.unmapped = options.Unmapped
	g.Dice.Seed(options.Seed, 0)
	g.Music, g.Seen, g.Doors = l.Music, make([][]byte, 1+len(l.Storeys)), make([]Door, 0, 64)
	g.Shown, g.Pictures, g.Numbers = map[string]bool{}, map[string]string{}, map[string]float64{}
	g.Damages, g.going = map[string]int{}, map[int]int{}
	g.readWeapons()
	g.readWiring()
	g.passesShots, g.passesSight = Passes(l, level.StopsShots), Passes(l, level.StopsSight)
	roster := l.Roster(g.Catalog)
	g.HasWeapon, g.Hurtful = roster.Armed, roster.Hurtful

	g.addThings()
	g.addPlayer(options)
	g.standEnemies()
	g.raise(level.OnStart, "")
	g.Show(1)
	return g
}

// TakeOver brings the player in from a game of another version of the level: to the same place, or the nearest with
// room, and with what they have got and seen. It is quick whatever the level's size, unlike [New].
func (g *Game) TakeOver(old *Game) {
	p := &g.Player
	p.Inventory, p.Pitch = old.Player.within(g.Catalog), old.Player.Pitch
	g.putPlayer(old.Player.Center, old.Player.Z, old.Player.Angle)
	g.Steps, g.Tally.Time = old.Steps, old.Tally.Time
	if g.World.Bounds() == old.World.Bounds() {
		for storey := range min(len(g.Seen), len(old.Seen)) {
			g.Seen[storey] = cloneList(old.Seen[storey])
		}
	}
}

// Armed reports whether the player has a weapon in hand. A level with nothing to shoot is a maze to walk, without one.
func (g *Game) Armed() bool { return g.HasWeapon && g.Player.Weapon != "" }

// CanBeHurt reports whether the player's health matters in this level.
func (g *Game) CanBeHurt() bool { return g.Hurtful }

// Step applies the rules once. When the player has died or left, the world goes on and in is ignored.
func (g *Game) Step(in Input) {
	g.settle()
	g.Steps++
	g.cameraWas = g.Player.view()
	playing := g.Outcome == Playing
	if playing {
		g.Tally.Time = time.Duration(g.Steps) * time.Second / StepsPerSecond
	} else {
		in = Input{}
	}
	g.stepDoors()
	g.stepLifts()
	g.stepPlayer(in.sanitized())
	if !g.unmapped {
		g.lookAround()
	}
	g.stepEnemies()
	g.stepProjectiles()
	g.stepBlasts()
	if playing {
		g.stepTriggers()
	}
	g.Events, g.pending = g.pending, g.Events[:0]
}

func (g *Game) now() float64 { return float64(g.Steps) * stepSeconds }

func mix(from, to, fraction float64) float64 { return from + float64((to-from)*fraction) }

func mixVec(from, to dda.Vec, fraction float64) dda.Vec {
	return from.Add(to.Sub(from).Scale(fraction))
}

// approach returns a value moved towards a goal by no more than some amount.
func approach(value, goal, most float64) float64 {
	return min(max(goal, value-float64(most)), value+float64(most))
}
