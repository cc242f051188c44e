package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
)

// horde returns a game in which so many enemies are after the player, in a hall with pillars and doors.
func horde(tb testing.TB, enemies int) *Game {
	tb.Helper()
	l := parse(tb, strings.Repeat(strings.Repeat(strings.Repeat(".", 60)+" ", 5)+strings.Repeat("....#D#...", 6)+" ", 10))
	random := rand.New(rand.NewPCG(5, 5))
	for i := range enemies {
		l.Things = append(l.Things, level.Thing{Kind: []string{"guard", "hound", "brute"}[i%3], X: 1 + 60*random.Float64(), Y: 1 + 60*random.Float64()})
	}
	return allAwake(New(l, Options{Start: &level.Pose{X: 30.5, Y: 28.5}}))
}

// pile is horde for enemies that all begin on one spot.
func pile(tb testing.TB, kind string, enemies int) *Game {
	tb.Helper()
	l := hall(tb, 30)
	l.Things = slices.Repeat([]level.Thing{{Kind: kind, X: 20.5, Y: 15.5}}, enemies)
	return allAwake(New(l, Options{Start: &level.Pose{X: 10.5, Y: 15.5}}))
}

// allAwake wakes the enemies of a game, and keeps them from dying.
func allAwake(g *Game) *Game {
	for i := range g.Entities {
		g.Entities[i].HitPoints = 1 << 30
		g.wake(g.entity(ID(i)))
	}
	return g
}

func fight(g *Game) {
	g.Player.Health, g.Player.Ammo[level.DefaultAmmo] = 1<<20, 99
	g.Step(Input{Forward: 1, Turn: 1, Fire: true})
	g.Show(0.5)
}

// hall returns a level that is one open room of a side, with the player in a corner.
func hall(tb testing.TB, side int, more ...string) *level.Level {
	tb.Helper()
	return parse(tb, strings.Repeat(strings.Repeat(",", side)+" ", side), more...)
}

// withIdleTriggers returns a game with so many triggers, of every event, each on a tag of its own.
func withIdleTriggers(tb testing.TB, count int) *Game {
	tb.Helper()
	l := hall(tb, 110)
	for i := range count {
		tag, events := fmt.Sprint(i), level.Events()[1:]
		l.Things = append(l.Things, level.Thing{Kind: "debris", X: float64(5 + i%100), Y: float64(5 + i/100), Tag: tag})
		l.Triggers = append(l.Triggers, level.Trigger{On: events[i%len(events)], Tag: tag, Do: []level.Action{level.NewAction("hide", tag)}})
	}
	return New(l, Options{Start: &level.Pose{X: 30.5, Y: 30.5}})
}

// withLifts returns a game with so many lifts of four cells, which go up and down for ever with an item or an enemy on each.
// Each fourth carries a lamp, and all are lit.
func withLifts(tb testing.TB, count int) *Game {
	tb.Helper()
	l := hall(tb, 50)
	for i := range count {
		tile, x, y := l.Tiles[l.Map.At(1, 1)], 5+i%10*4, 5+i/10*4
		tile.Tag = fmt.Sprint(i)
		l.Tiles = append(l.Tiles, tile)
		for cell := range 4 {
			l.Map.Set(x+cell%2, y+cell/2, level.TileID(len(l.Tiles)-1))
		}
		l.Things = append(l.Things, level.Thing{Kind: []string{"health", "guard"}[i%2], X: float64(x + 1), Y: float64(y + 1)})
		if i%2+i/10%2 == 0 {
			l.Lights = append(l.Lights, level.Light{X: float64(x + 1), Y: float64(y + 1), Z: 0.7, Color: 0xffffb060, Radius: 7})
		}
		l.Triggers = append(l.Triggers, level.Trigger{On: level.OnFlag, Tag: "go", Repeat: true, Do: []level.Action{
			level.NewAction("floor", tile.Tag, 0.75, 0.5), level.NewAction("wait", 1),
			level.NewAction("floor", tile.Tag, 0.25, 0.5), level.NewAction("wait", 59.0/60),
		}})
	}
	return New(l, Options{})
}

func stroll(g *Game) {
	g.Step(Input{Forward: 1, Turn: 1})
	g.Show(0.5)
}

func ride(g *Game) {
	if len(g.Runs) == 0 {
		g.SetFlag("go", false)
		g.SetFlag("go", true)
	}
	stand(g)
}

func stand(g *Game) {
	g.Step(Input{})
	g.Show(0.5)
}

// volley returns a step that keeps so many fireballs flying through a game's level, and bursting on its walls.
func volley(count int) func(*Game) {
	return func(g *Game) {
		for len(g.Projectiles) < count {
			at := dda.Tiles(1+60*g.Dice.Roll(), 1+60*g.Dice.Roll())
			g.launch(g.weapons["firebomb"], 0, at, dda.EyeHeight, dda.Heading(360*g.Dice.Roll()), 0)
		}
		g.Player.Health = 1 << 20
		g.Step(Input{})
		g.Show(0.5)
	}
}

// A workload is a game, and what is done to it for each frame.
type workload struct {
	game *Game
	step func(*Game)
}

// warmUp runs it until its lists have grown to what they need.
func (w workload) warmUp() {
	for range steps(10) {
		w.step(w.game)
	}
}

func (w workload) benchmark(b *testing.B) {
	w.warmUp()
	b.ReportAllocs()
	for b.Loop() {
		w.step(w.game)
	}
}

func TestAStepDoesNotAllocate(t *testing.T) {
	for name, w := range map[string]workload{
		"enemies": {horde(t, 100), fight}, "triggers": {withIdleTriggers(t, 100), stroll},
		"lifts": {withLifts(t, 10), ride}, "projectiles": {horde(t, 1), volley(50)},
	} {
		// A list may still grow now and then, as more doors are open at once than ever before.
		if allocs := testing.AllocsPerRun(1, w.warmUp); allocs > 4 {
			t.Errorf("%s: %v allocations in %d steps", name, allocs, steps(10))
		}
	}
}

func BenchmarkStepWith1000AwakeEnemies(b *testing.B) { workload{horde(b, 1000), fight}.benchmark(b) }

func BenchmarkStepWith10000IdleTriggers(b *testing.B) {
	workload{withIdleTriggers(b, 10000), stroll}.benchmark(b)
}

func BenchmarkStepWith100MovingFloors(b *testing.B) { workload{withLifts(b, 100), ride}.benchmark(b) }

// A whole frame at 1080p on one thread: a step, posing, relighting on the game's budget, and drawing. The floors that are
// still have stopped half way, and the eye is above them all, so that there is as much to draw.
func BenchmarkFrameWith100Floors(b *testing.B) {
	run := func(b *testing.B, g *Game, step func(*Game)) {
		b.Helper()
		textures, _ := g.World.Level.LoadTextures()
		scene, frame, renderer := render.NewScene(g.World, textures), render.NewFrame(1920, 1080), render.New(1)
		defer renderer.Close()
		scene.LightBudget = 3 * time.Millisecond
		camera := dda.Camera{Position: dda.Tiles(1.5, 1.5), Z: 1.75 * dda.TileSize, Angle: 45, Pitch: -10}
		workload{g, func(g *Game) {
			step(g)
			renderer.Draw(frame, scene, camera)
		}}.benchmark(b)
	}
	b.Run("moving", func(b *testing.B) { run(b, withLifts(b, 100), ride) })
	b.Run("still", func(b *testing.B) {
		g := withLifts(b, 100)
		for i := range 100 {
			g.MoveFloor(fmt.Sprint(i), 0.5, 1)
		}
		run(b, g, stand)
	})
}

func BenchmarkStepWith500Projectiles(b *testing.B) { workload{horde(b, 1), volley(500)}.benchmark(b) }

func BenchmarkWith1000Enemies(b *testing.B) {
	g := horde(b, 1000)
	workload{g, fight}.warmUp()
	data := mustSave(b, g)
	b.Run("save", func(b *testing.B) {
		for b.Loop() {
			g.fingerprint = "" // as for a level's first save
			mustSave(b, g)
		}
	})
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			mustLoad(b, g.World.Level, data)
		}
	})
}

func BenchmarkStepWith2000EnemiesOnOneSpot(b *testing.B) {
	for _, kind := range []string{"guard", "hound", "flyer"} {
		b.Run(kind, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				g := pile(b, kind, 2000)
				b.StartTimer()
				for range steps(5) {
					fight(g)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*steps(5)), "ms/step")
		})
	}
}

func BenchmarkHideAndShow5000Things(b *testing.B) {
	l := hall(b, 100)
	for i := range 5000 {
		thing := level.Thing{Kind: "treasure", X: float64(i%100) + 0.5, Y: float64(i/100) + 10.5}
		thing.Tag = "hoard"
		l.Things = append(l.Things, thing)
	}
	workload{New(l, Options{}), func(g *Game) {
		g.SetShown("hoard", false)
		g.SetShown("hoard", true)
		g.Step(Input{})
	}}.benchmark(b)
}
