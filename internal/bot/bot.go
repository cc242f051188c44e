// Package bot plays levels, for tests. It knows the map, but does only what a player can: it walks, jumps, uses, shoots
// and rides lifts, through the rules' own input.
//
// It does not solve a level. It runs whichever task it has run least, and of those the nearest: taking a key, pulling a
// lever, hunting a boss, leaving. In a level without traps nothing that it does can be fatal to its chances, so sooner
// or later it comes to the exit. It owes nothing to package reach, and so is a check on that.
package bot

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

// A Bot plays one game.
type Bot struct {
	game        *play.Game
	random      *rand.Rand
	graph       *navGraph
	passesShots func(world.Sheet) bool

	tasks tasks
	// luckOf has a random number for each of the tasks that have been tried, to vary their order.
	luckOf map[taskKey]float64
	// searches counts them, and costLimit is the cost beyond which the present one need not go.
	searches  int
	costLimit float64
	frontier  frontier
	// penalties are the added costs of points at which it has got stuck.
	penalties map[point]float64

	// task is the one in hand, if any, and way leads to where it can be done. The first stop is the one last passed.
	task *task
	way  []stop
	// isUrgent is whether the way has only just opened, and may shut again.
	isUrgent bool
	// replanAt is the step at which it next thinks again, and stalled for how many it has got no further.
	replanAt, stalled int
	leap              leaping
	waiting           waiting
	// wasDoable is what could be done just before the task notedFor was.
	wasDoable map[taskKey]bool
	notedFor  *task

	aimer  aimer
	combat combat
}

// New returns a bot for a game. The seed decides its slips and its choices.
func New(g *play.Game, skill Skill, seed uint64) *Bot {
	random := rand.New(rand.NewPCG(seed, 1))
	return &Bot{
		game: g, random: random, graph: newNavGraph(g), passesShots: play.Passes(g.World.Level, level.StopsShots),
		tasks: newTasks(g), luckOf: map[taskKey]float64{}, penalties: map[point]float64{},
		aimer: aimer{Skill: skill, random: random}, combat: combat{ignored: map[play.ID]int{}, side: 1},
	}
}

// Next returns the input for the game's next step.
func (b *Bot) Next() play.Input {
	var m move
	if b.leap.underWay || !b.fight(&m) {
		b.travel(&m)
	}
	return m.input(&b.game.Player)
}

// A move is what the bot wants of one step.
type move struct {
	play.Input
	// wish is the way to go on the map, at top speed if its length is 1 or more.
	wish dda.Vec
	// aiming is whether the view is taken by a fight.
	aiming bool
}

// face turns towards a point and a height, and reports whether the player will then be looking at it.
func (m *move) face(p *play.Player, at dda.Vec, z float64) bool {
	const fastest = 12 // degrees a step
	if m.aiming {
		return false
	}
	turn, look := bearing(p, at, z)
	m.Turn, m.Look = min(max(turn, -fastest), fastest), min(max(look, -fastest), fastest)
	return m.Turn == turn && m.Look == look
}

// bearing returns the degrees to the right and up by which a point is off the middle of the view.
func bearing(p *play.Player, at dda.Vec, z float64) (turn, look float64) {
	to := at.Sub(p.Center)
	pitch := dda.Vec{X: to.Length(), Y: z - p.Z - p.Eye}.Angle()
	return math.Remainder(to.Angle()-p.Angle, 360), min(max(math.Remainder(pitch, 360), -play.MaxPitch), play.MaxPitch) - p.Pitch
}

func (m *move) input(p *play.Player) play.Input {
	ahead, wish := dda.Heading(p.Angle+m.Turn), m.wish.Scale(1/max(m.wish.Length(), 1))
	m.Forward, m.Strafe = wish.Dot(ahead), wish.Dot(ahead.Right())
	return m.Input
}

// A Result is how one attempt at a level went.
type Result struct {
	// Outcome is [play.Playing] if the bot gave up.
	Outcome play.Outcome
	// Damage is all that the player took.
	Damage int
	play.Tally
	// Last says where it was at the end, and what it was trying.
	Last string
}

// Play runs the game until the level ends, or so much of the game's time has passed.
func (b *Bot) Play(limit time.Duration) (r Result) {
	g := b.game
	for g.Outcome == play.Playing && g.Tally.Time < limit && !b.waiting.isHopeless(g) {
		g.Step(b.Next())
		for _, e := range g.Events {
			if e.Kind == play.PlayerHurt {
				r.Damage += e.Amount
			}
		}
	}
	pose := g.Player.Pose()
	r.Outcome, r.Tally = g.Outcome, g.Tally
	r.Last = fmt.Sprintf("at %.1f, %.1f on storey %d with keys %v and flags %v, %v", pose.X, pose.Y, pose.Storey, g.Player.Keys, g.Flags, b.task)
	return r
}
