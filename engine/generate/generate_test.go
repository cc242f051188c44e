package generate_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach"
	"github.com/gridcast/gridcast/engine/texture"
)

// forRandomLevels makes levels of a kind: the usual size, the smallest, and then odd shapes.
func forRandomLevels(t *testing.T, kind generate.Kind, test func(t *testing.T, l *level.Level)) {
	dice := rand.New(rand.NewPCG(1, 2))
	smallest := map[generate.Kind]int{generate.Maze: 5, generate.Dungeon: 10, generate.Segments: 5}[kind]
	for i := range 60 {
		o := generate.Options{Kind: kind, Seed: dice.Uint64()}
		if spread := []int{0, 1, 12, 60}[i%4]; spread > 0 {
			o.Width, o.Height = smallest+dice.IntN(spread), smallest+dice.IntN(spread)
		}
		t.Run(fmt.Sprintf("%s,%dx%d,%d", kind, o.Width, o.Height, o.Seed), func(t *testing.T) {
			l := mustMake(t, o)
			if o.Width != 0 && (l.Map.Width != o.Width || l.Map.Height != o.Height) {
				t.Errorf("the map is %d x %d", l.Map.Width, l.Map.Height)
			}
			test(t, l)
		})
	}
}

func mustMake(t testing.TB, o generate.Options) *level.Level {
	t.Helper()
	l, err := generate.New(o)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func mustEncode(t testing.TB, l *level.Level) []byte {
	t.Helper()
	data, err := l.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func explore(t *testing.T, l *level.Level) *reach.Report {
	t.Helper()
	report, err := reach.Explore(t.Context(), l)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// cellsWith returns the cells whose tile passes a test.
func cellsWith(l *level.Level, test func(level.Tile) bool) (cells []dda.Cell) {
	for i, id := range l.Map.Cells {
		if test(l.Tiles[id]) {
			cells = append(cells, dda.Cell{X: i % l.Map.Width, Y: i / l.Map.Width})
		}
	}
	return cells
}

func isExit(tile level.Tile) bool { return tile.Exit }

func TestEveryLevelPassesTheCheckWithoutAWarning(t *testing.T) {
	stock := texture.Stock()
	for _, kind := range generate.Kinds() {
		forRandomLevels(t, kind, func(t *testing.T, made *level.Level) {
			l, problems := level.Parse("made.toml", mustEncode(t, made))
			if len(problems) > 0 {
				t.Fatal(problems)
			}
			if problems := explore(t, l).Problems; len(problems) > 0 {
				t.Error(problems)
			}
			if l.Start == nil {
				t.Error("there is no start")
			}
			if exits := cellsWith(l, isExit); len(exits) != 1 {
				t.Errorf("the exits are %v", exits)
			}
			for _, use := range l.Textures() {
				if !slices.ContainsFunc(stock, func(s texture.Use) bool { return s.Name == use.Name }) {
					t.Errorf("%q is not a stock texture", use.Name)
				}
			}
		})
	}
}

func TestAMazeHasOneWayBetweenAnyTwoCells(t *testing.T) {
	forRandomLevels(t, generate.Maze, func(t *testing.T, l *level.Level) {
		open, report, joins := cellsWith(l, func(tile level.Tile) bool { return tile.IsOpen() }), explore(t, l), 0
		for _, c := range open {
			if !report.Contains(c) {
				t.Fatalf("%v cannot be reached", c)
			}
			for _, next := range []*level.Tile{l.TileAt(c.X+1, c.Y), l.TileAt(c.X, c.Y+1)} {
				if next.IsOpen() {
					joins++
				}
			}
		}
		if joins != len(open)-1 {
			t.Errorf("%d cells have %d joins, so there is a loop", len(open), joins)
		}
	})
}

func TestADungeonsExitNeedsEveryKey(t *testing.T) {
	forRandomLevels(t, generate.Dungeon, func(t *testing.T, l *level.Level) {
		keys := 0
		for i, thing := range l.Things {
			if strings.HasPrefix(thing.Kind, "key-") {
				keys++
				without := l.Clone()
				without.Things = slices.Delete(without.Things, i, i+1)
				if explore(t, without).Contains(cellsWith(l, isExit)[0]) {
					t.Errorf("the exit can be reached without %s", thing.Kind)
				}
			}
		}
		if keys == 0 {
			t.Error("there is no key")
		}
	})
}

func TestADungeonsSecretIsNotNeeded(t *testing.T) {
	forRandomLevels(t, generate.Dungeon, func(t *testing.T, l *level.Level) {
		secrets := cellsWith(l, func(tile level.Tile) bool { return tile.Push })
		if len(secrets) != 1 {
			t.Fatalf("the secrets are %v", secrets)
		}
		l.Map.Set(secrets[0].X, secrets[0].Y, level.WallTile)
		report := explore(t, l)
		if !report.Contains(cellsWith(l, isExit)[0]) {
			t.Error("the exit is behind the secret")
		}
		if len(report.Problems) == 0 {
			t.Error("nothing is behind the secret")
		}

		// Two rounds for each that must hit, from outside the secret.
		const damage = 15
		rounds, needed, kinds := 0, 0, l.Catalog()
		for _, thing := range l.Things {
			kind := kinds.Resolve(thing)
			needed += (kind.HitPoints + damage - 1) / damage
			if report.Contains(dda.Cell{X: int(thing.X), Y: int(thing.Y)}) {
				rounds += kind.Ammo
			}
		}
		if rounds < 2*needed || needed == 0 && l.Map.Width > 20 {
			t.Errorf("there are %d rounds for enemies that take %d", rounds, needed)
		}
	})
}

func TestDungeonsHaveStoreysAndSlopes(t *testing.T) {
	storeyed, sloped := 0, 0
	for seed := range uint64(40) {
		l := mustMake(t, generate.Options{Seed: seed})
		if slices.ContainsFunc(l.Things, func(thing level.Thing) bool { return thing.Storey > 0 }) {
			storeyed++
		}
		if cellsWith(l, func(tile level.Tile) bool { return tile.FloorSlope != level.Point{} }) != nil {
			sloped++
		}
	}
	if min(storeyed, sloped) < 36 {
		t.Errorf("of 40 dungeons, %d have something upstairs and %d have a ramp", storeyed, sloped)
	}
}

func TestASeedGivesOneLevel(t *testing.T) {
	for _, kind := range generate.Kinds() {
		first, again := mustMake(t, generate.Options{Kind: kind, Seed: 7}), mustMake(t, generate.Options{Kind: kind, Seed: 7})
		if !bytes.Equal(mustEncode(t, first), mustEncode(t, again)) {
			t.Errorf("seed 7 gave two levels of kind %s", kind)
		}
		other := mustMake(t, generate.Options{Kind: kind, Seed: 8})
		if other.Name = first.Name; other.Equal(first) {
			t.Errorf("seeds 7 and 8 gave the same level of kind %s", kind)
		}
	}
}

func TestLongThinLevelsCanBeFinished(t *testing.T) {
	for _, kind := range generate.Kinds() {
		l := mustMake(t, generate.Options{Kind: kind, Width: level.MaxSide, Height: 11})
		if problems := slices.Concat(l.Check(), explore(t, l).Problems); len(problems) > 0 {
			t.Errorf("%s: %v", kind, problems)
		}
	}
}

func TestTheLargestLevelsAreWithinTheLimits(t *testing.T) {
	for _, kind := range []generate.Kind{generate.Dungeon, generate.Segments} { // A maze has one lamp, and no segments.
		if problems := mustMake(t, generate.Options{Kind: kind, Width: level.MaxSide, Height: level.MaxSide}).CheckCover(); problems != nil {
			t.Errorf("%s: %v", kind, problems)
		}
	}
}

func TestImpossibleOptionsAreRefused(t *testing.T) {
	for want, o := range map[string]generate.Options{
		`"cave"`:      {Kind: "cave"},
		"5 and 4096":  {Kind: generate.Maze, Width: 4097, Height: 9},
		"10 and 4096": {Width: 9, Height: 40},
		"-3 x 26":     {Kind: generate.Segments, Width: -3},
	} {
		if _, err := generate.New(o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: the error is %v, and should hold %s", o, err, want)
		}
	}
}

func Benchmark1001x1001(b *testing.B) {
	for _, kind := range generate.Kinds() {
		b.Run(string(kind), func(b *testing.B) {
			for b.Loop() {
				mustMake(b, generate.Options{Kind: kind, Width: 1001, Height: 1001})
			}
		})
	}
}

func ExampleNew() {
	maze, err := generate.New(generate.Options{Kind: generate.Maze, Width: 15, Height: 7, Seed: 3})
	if err != nil {
		fmt.Println(err)
		return
	}
	for y := range maze.Map.Height {
		for x := range maze.Map.Width {
			if maze.TileAt(x, y).IsOpen() {
				fmt.Print(".")
			} else {
				fmt.Print("#")
			}
		}
		fmt.Println()
	}
	// Output:
	// ###############
	// #.....#.......#
	// #####.#.#####.#
	// #...#.#.#...#.#
	// #.#.#.###.#.#.#
	// #.#.......#...#
	// ###############
}
