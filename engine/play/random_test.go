package play

import (
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

const everyTile = ".......,,,##DGPabcetuvw_"

// randomLevel scatters tiles, segments and things over a small map.
func randomLevel(tb testing.TB, random *rand.Rand, tiles string, segments int, kinds ...string) *level.Level {
	tb.Helper()
	const side = 10
	var rows strings.Builder
	for i := range side * side {
		if i%side < 2 && i/side < 2 {
			rows.WriteByte('.')
		} else {
			rows.WriteByte(tiles[random.IntN(len(tiles))])
		}
		if i%side == side-1 {
			rows.WriteByte(' ')
		}
	}
	place := func() float64 { return 1 + random.Float64()*side }
	var more []string
	for range segments {
		more = append(more, segment("bars", place(), place(), place(), place()))
	}
	for _, kind := range kinds {
		more = append(more, thing(kind, place(), place()))
	}
	return parse(tb, rows.String(), more...)
}

// changeInput keeps to an input for a while, as a player does, and then picks another.
func changeInput(random *rand.Rand, in Input) Input {
	if random.IntN(15) > 0 {
		return in
	}
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	return Input{
		Forward: min(random.Float64()*4-1, 1), Strafe: float64(random.IntN(3) - 1), Turn: random.NormFloat64() * 3, Look: random.NormFloat64(),
		Run: oneIn(2), Jump: oneIn(3), Crouch: oneIn(4), Use: oneIn(2), Fire: oneIn(4),
	}
}

// checkClear fails if a body overlaps anything. It shares no code with collision.
func checkClear(t *testing.T, w *world.World, b world.Body, was dda.Vec) {
	t.Helper()
	const slack = 1e-3
	home := b.Center.Cell()
	for i := range 9 {
		c := dda.Cell{X: home.X + i%3 - 1, Y: home.Y + i/3 - 1}
		dx, dy := max(math.Abs(b.Center.X-c.Center().X)-32, 0), max(math.Abs(b.Center.Y-c.Center().Y)-32, 0)
		if math.Hypot(dx, dy) >= b.Radius-slack {
			continue
		}
		if tile := w.TileAt(world.Place{Cell: c}); w.IsSolid(c) || tile.Floor > b.Z+slack || tile.Ceiling < b.Z+b.Height-slack {
			t.Fatalf("%+v is inside cell %v", b, c)
		}
		for _, s := range w.Sheets(nil, c) {
			distance, _, crosses := s.Intersect(dda.Ray{Origin: was, Dir: b.Center.Sub(was)})
			if crosses && distance <= 1 || s.Nearest(b.Center).Sub(b.Center).Length() < b.Radius-slack {
				t.Fatalf("%+v is in or through %+v", b, s)
			}
		}
	}
}

func TestNobodyIsEverInsideAnything(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 2))
		g := New(randomLevel(t, random, everyTile, 3, "key-gold", "barrel", "barrel", "guard", "hound", "hound", "brute"), Options{})
		var in Input
		for range 2000 {
			in, g.Player.Health = changeInput(random, in), 100
			g.Step(in)
			checkClear(t, g.World, g.Player.Body, g.cameraWas.Position)
			for id, e := range g.Entities {
				if g.entity(ID(id)).isAlive() && g.caches[id].movedAt == g.Steps {
					checkClear(t, g.World, e.Body, g.caches[id].was)
				}
			}
			ceiling := g.World.Room(g.Player.Body).Ceiling
			if eye := g.Show(1).Z; eye <= g.Player.Z || eye >= ceiling {
				t.Fatalf("seed %d: the eye is at %v, between %v and %v", seed, eye, g.Player.Z, ceiling)
			}
		}
	}
}

func TestTheSameInputsGiveTheSameGameHoweverOftenItIsShown(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 3))
		l := randomLevel(t, random, "........#DDPa", 1, "guard", "guard", "hound", "brute", "ammo", "health")
		unseen, shown, in := New(l, Options{}), New(l, Options{}), Input{}
		for range 2000 {
			in = changeInput(random, in)
			unseen.Step(in)
			shown.Step(in)
			for range random.IntN(5) {
				shown.Show(random.Float64())
			}
		}
		if !unseen.Equal(&shown.State) {
			t.Errorf("seed %d: %+v became %+v", seed, unseen.Player, shown.Player)
		}
	}
}

func TestAnHourOfRandomPlayStaysOnTheMapAndDoesNotGrow(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 4))
	l := randomLevel(t, random, "........,,#DDPab", 2, "guard", "guard", "hound", "brute", "barrel", "treasure")
	for x := range l.Map.Width { // Nothing but the edge of the map keeps the player in.
		l.Map.Set(x, 0, l.Map.At(1, 1))
	}
	g, in := New(l, Options{}), Input{}
	heapAfter := func(minutes int) uint64 {
		for range minutes * 60 * StepsPerSecond {
			in, g.Player.Health = changeInput(random, in), 100
			if g.Step(in); !g.World.Grid.Contains(g.Show(0.5).Position.Cell()) {
				t.Fatalf("the player is at %v", g.Player.Pose())
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	if early, late := heapAfter(5), heapAfter(55); late > early+32<<10 {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
	runtime.KeepAlive(g)
}
