package explain

import (
	"math"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

func sampler(t testing.TB) *world.World {
	l, problems := level.Load("testdata/sampler.toml")
	if l == nil {
		t.Fatal(problems)
	}
	return world.New(l)
}

func worldOf(t testing.TB, text string) *world.World {
	l, problems := level.Parse("level.toml", []byte(text))
	if l == nil {
		t.Fatal(problems)
	}
	return world.New(l)
}

func start(w *world.World) dda.Camera { return w.CameraAt(w.Level.StartPose()) }

func TestNoiseIsSmoothAndUsesItsRange(t *testing.T) {
	low, high := 0.0, 0.0
	for x := -50.0; x < 50; x += 0.01 {
		value := noise(7, x)
		if math.Abs(value) > 1 || math.Abs(noise(7, x+0.01)-value) > 0.03 {
			t.Fatalf("noise goes from %v to %v at %v", value, noise(7, x+0.01), x)
		}
		low, high = min(low, value), max(high, value)
	}
	if low > -0.6 || high < 0.6 || noise(7, 0.5) == noise(8, 0.5) {
		t.Errorf("noise runs from %v to %v", low, high)
	}
}

func TestAWandererExploresAndKeepsOffWalls(t *testing.T) {
	const maze = "map = '''\n#########\n#...#...#\n#.#.#.#.#\n#.#...#.#\n#.#####.#\n#...#...#\n#########\n'''"
	for name, c := range map[string]struct {
		world *world.World
		cells int
	}{"sampler": {sampler(t), 60}, "maze": {worldOf(t, maze), 23}} {
		for seed := range uint64(3) {
			k, visited := NewWanderer(c.world, start(c.world), seed), map[dda.Cell]bool{}
			for range 150 * 30 {
				before := k.Camera()
				k.Step(1.0 / 30)
				now := k.Camera()
				visited[now.Position.Cell()] = true
				if turn := math.Remainder(now.Angle-before.Angle, 360); math.Abs(turn) > 3 || now.Position.Sub(before.Position).Length() > 5 {
					t.Fatalf("%s, seed %d: it jerked from %+v to %+v", name, seed, before, now)
				}
				for f := range dda.Faces {
					if _, hit := c.world.Grid.Cast(dda.Ray{Origin: now.Position, Dir: f.Normal()}, 15); hit {
						t.Fatalf("%s, seed %d: it is in a wall at %v", name, seed, now.Position)
					}
				}
			}
			k.leave()
			if len(visited) < c.cells {
				t.Errorf("%s, seed %d: it saw only %d cells", name, seed, len(visited))
			}
		}
	}
}

func TestAWandererStaysOutOfPits(t *testing.T) {
	w := worldOf(t, "map = '''\n.....\n.ooo.\n.....\n'''\n[tiles]\no = { floor_height = -2 }")
	k := NewWanderer(w, start(w), 1)
	for range 1000 {
		k.Step(0.1)
		if k.Camera().Z < 0 || !w.Grid.Contains(k.Camera().Position.Cell()) {
			t.Fatalf("it is at %+v", k.Camera())
		}
	}
}

func BenchmarkWanderer(b *testing.B) {
	w := sampler(b)
	k := NewWanderer(w, start(w), 1)
	b.ReportAllocs()
	for b.Loop() {
		k.Step(1.0 / 60)
	}
}
