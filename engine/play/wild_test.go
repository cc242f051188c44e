package play

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
)

// wildTables are kinds and weapons with every key between them. They owe nothing to the stock game, which can be tuned
// without changing what a wild level does.
const wildTables = `
weapons = [
  { name = "gun", damage = 12, ammo = "nails", rounds = 40, empty = "fist" },
  { name = "fist", damage = 9, melee = true },
  { name = "scatter", damage = 5, pellets = 5, spread = 20, reload = 0.5 },
  { name = "mortar", damage = 30, projectile = "rocket", speed = 7, blast = 1.7, spread = 4, ammo = "bombs", rounds = 9 },
  { name = "fan", damage = 3, projectile = "fireball", speed = 3.3, pellets = 3, spread = 50, reach = 9 },
]
kinds = [
  { name = "biter", scale = 0.6, hit_points = 25, damage = 2, speed = 2.7, drops = "kit" },
  { name = "sentry", scale = 0.8, hit_points = 40, damage = 2, speed = 1.3, reach = 7, patrols = true, drops = "nails", key = "red" },
  { name = "bat", scale = 0.5, z = 0.3, hit_points = 20, damage = 1, speed = 2.1, flies = true, blast = 1.1 },
  { name = "hen", scale = 0.3, hit_points = 30, speed = 1.9, harmless = true, patrols = true, becomes = "bat" },
  { name = "king", scale = 1.7, hit_points = 60, speed = 0.9, weapon = "mortar", reload = 3, boss = "K", becomes = "ghost" },
  { name = "ghost", hit_points = 50, speed = 1.6, weapon = "fan", flies = true, boss = "K", becomes = "keg", drops = "biter" },
  { name = "keg", scale = 0.5, solid = true, hit_points = 8, breaks = true, blast = 2.3, damage = 35 },
  { name = "post", solid = true },
  { name = "spot", unseen = true },
  { name = "kit", scale = 0.3, health = 10, treasure = 1 },
  { name = "nails", scale = 0.3, ammo = 10, ammo_kind = "nails" },
  { name = "scatter", scale = 0.3, weapon = "scatter" },
  { name = "mortar", scale = 0.3, weapon = "mortar" },
  { name = "key-gold", scale = 0.3, key = "gold" },
]
`

// A picker makes a wild level's choices. It keeps to whole numbers, which are the same on every processor.
type picker struct{ *rand.Rand }

func (p picker) of(words string) string {
	list := strings.Fields(words)
	return list[p.IntN(len(list))]
}

func (p picker) between(low, high int) float64 { return float64(16*low+p.IntN(16*(high-low))) / 16 }

// rows returns a map for parse or storey, whose first two cells of the first two rows are corner.
func (p picker) rows(side int, tiles string, corner byte) string {
	var rows []byte
	for i := range side * side {
		if rows = append(rows, tiles[p.IntN(len(tiles))]); i%side < 2 && i/side < 2 {
			rows[len(rows)-1] = corner
		}
		if i%side == side-1 {
			rows = append(rows, ' ')
		}
	}
	return string(rows)
}

const wildTags = "p q W B O H L M x y z"

func (p picker) action() string {
	tag := p.of(wildTags)
	actions := []string{
		fmt.Sprintf("%s = %q", p.of("open close"), p.of("B O H")),
		fmt.Sprintf("floor = %q, to = %v, speed = %v", p.of("L M p"), p.between(-1, 2), 0.3+p.between(0, 3)),
		fmt.Sprintf("ceiling = %q, to = %v, speed = %s", p.of("L M q"), p.between(0, 4), p.of("0.7 90")),
		fmt.Sprintf("%s = %q", p.of("show show hide"), p.of("x y z")),
		fmt.Sprintf("picture = %q, to = %q", tag, p.of("moss wood")),
		fmt.Sprintf("%s = %q", p.of("set clear"), p.of("f g")),
		fmt.Sprintf("give = %q", p.of("scatter mortar nails key-gold")),
		fmt.Sprintf("damage = %q, to = %s", p.of("p q L"), p.of("0 7")),
		fmt.Sprintf("wait = %v", p.between(0, 3)),
		p.of("teleport='home' hurt=1 say='s' sound='s' music='m'"),
	}
	return "{" + actions[p.IntN(len(actions))] + "}"
}

// wildLevel scatters all that a level can hold over three storeys: slopes, lifts, sky, lava, railings, every sort of
// kind, and triggers of every event and action but exit.
func wildLevel(tb testing.TB, seed uint64) *level.Level {
	tb.Helper()
	const side = 10
	p := picker{rand.New(rand.NewPCG(seed, 1))}
	more := []string{
		tall, wired, "y = { sky = 'sky', ceiling_height = 2 }\nM = { ceiling_height = 4, floor_slope = [0, 0.25], tag = 'M' }\n",
		storey(p.rows(side, "..........ddddd#DPLBWq", '.')), storey(p.rows(side, "..............ddL#", '.')),
		thing("spot", 1.5, 1.5, "tag = 'home'"), on("start", "{set = 'g'}, {wait = 9}, {clear = 'g'}"),
	}
	place := func() float64 { return p.between(1, side+1) }
	standing := func() string {
		return fmt.Sprintf("storey = %s\ntag = %q\nhidden = %s\n", p.of("0 0 0 1 2"), p.of("x y z"), p.of("false false false true"))
	}
	for _, kind := range strings.Fields("biter biter biter sentry sentry bat bat hen king keg keg keg post spot kit nails scatter mortar key-gold") {
		more = append(more, thing(kind, place(), place(), fmt.Sprint("angle = ", p.IntN(360)), standing()))
	}
	for range 3 {
		x, y := 2+float64(p.IntN(side)), place()
		more = append(more, segment(p.of("bars glass brick"), x, y, p.between(-1, 1)*float64(p.IntN(2))+x, y+2)+p.of("#none height=0.2 height=0.5")+"\n"+standing(),
			fmt.Sprintf("[[decals]]\ntext = 'Hi'\nx = %v\ny = %v\n%s\n%s", place(), place(), p.of("#wall on='floor'"), standing()),
			fmt.Sprintf("[[lights]]\nx = %v\ny = %v\n%s", place(), place(), standing()))
	}
	for range 24 {
		event := p.of("start enter enter enter leave use use shot shot killed taken flag")
		if event == "flag" {
			event += " " + p.of("f g")
		} else if event != "start" {
			event += " " + p.of(wildTags)
		}
		more = append(more, on(event, p.action()+", "+p.action()+", "+p.action(), p.of("#none #none if=['f'] if=['red']"), p.of("#once repeat=true repeat=true")))
	}
	text := levelText(p.rows(side, "::::::::::::::::::yyy.,#DGPab_rshkppqqWBOHLLMM~", ':'), more...)
	return parseText(tb, wildTables+text)
}

// A wildPlayer keeps to an input for a while, as a player does, and then picks another. It never dies. Now and then it
// is put somewhere else, so that it meets all of a level.
type wildPlayer struct {
	picker
	in Input
	// onFoot keeps it from being put anywhere.
	onFoot bool
}

func newWildPlayer(seed uint64) *wildPlayer {
	return &wildPlayer{picker: picker{rand.New(rand.NewPCG(seed, 2))}}
}

// step plays one step, the same in each of some games.
func (p *wildPlayer) step(games ...*Game) {
	oneIn := func(n int) bool { return p.IntN(n) == 0 }
	if oneIn(15) {
		p.in = Input{
			Forward: min(p.between(-1, 3), 1), Strafe: float64(p.IntN(3) - 1), Turn: p.between(-5, 5), Look: p.between(-1, 1),
			Run: oneIn(2), Jump: oneIn(3), Crouch: oneIn(4), Use: oneIn(2), Fire: oneIn(4), Weapon: [...]string{"", "gun", "scatter", "mortar"}[p.IntN(4)],
		}
	}
	moves, pose := oneIn(400), level.Pose{X: p.between(1, 11), Y: p.between(1, 11), Storey: p.IntN(3)}
	for _, g := range games {
		if moves && !p.onFoot {
			g.PutPlayer(pose)
		}
		g.Player.Health = 1000
		g.Step(p.in)
	}
}
