package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

func explore(tb testing.TB, l *level.Level) *Reach {
	tb.Helper()
	r, err := Explore(tb.Context(), l)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func TestWhatCanBeReached(t *testing.T) {
	gold := func(x, y float64) string { return thing("key-gold", x, y) }
	for name, c := range map[string]struct {
		rows, more string
		problems   int
	}{
		"an open way":               {"...X", "", 0},
		"a wall":                    {"..#X", "", 1},
		"diagonal walls":            {".# #X", "", 1},
		"a wide exit, walled off":   {".#XX .#XX", "", 1},
		"a deep exit":               {".XX", "", 0},
		"an item beyond the exit":   {".X..", thing("ammo", 4.5, 1.5), 1},
		"a door":                    {".D.X", "", 0},
		"a secret wall":             {".P.X", "", 0},
		"an item in a secret wall":  {".P#", thing("ammo", 2.5, 1.5), 0},
		"no key":                    {".G.X", "", 1},
		"the key":                   {"..GX", gold(2.5, 1.5), 0},
		"the other key":             {"..SX", gold(2.5, 1.5), 1},
		"the key behind its door":   {".G..X", gold(4.5, 1.5), 2},
		"one key after another":     {"..S.GX", thing("key-silver", 2.5, 1.5) + gold(4.5, 1.5), 0},
		"the key down a pit":        {"..GX _### _###", gold(1.5, 3.5), 1},
		"a jump":                    {",b,X", "", 0},
		"too high a jump":           {",f,X", "", 1},
		"stairs":                    {",abc,X", "", 0},
		"a crouched jump":           {".t.X", "", 0},
		"a crawlway":                {".v.X", "", 0},
		"too low a crawlway":        {".w.X", "", 1},
		"no room between two cells": {".vbX", "", 1},
		"a gap of two":              {",__,X", "", 0},
		"a gap of three":            {",___,X", "", 1},
		"a gap with bars":           {",__,X", segment("bars", 3, 1, 3, 2), 1},
		"a gap on the diagonal":     {",__ ___ __X", "", 0},
		"a segment across":          {"...X", segment("bars", 2.5, 1, 2.5, 2), 1},
		"a segment on a grid line":  {"...X", segment("bars", 3, 1, 3, 2), 1},
		"a diagonal segment":        {"... ... ..X", segment("bars", 1, 4, 4, 1), 1},
		"a way round a segment":     {"...X", segment("bars", 2.5, 1, 2.5, 1.3), 0},
		"a gap too narrow":          {"...X", segment("bars", 2.5, 1, 2.5, 1.55), 1},
		"an item behind bars":       {"....", segment("bars", 3.3, 1, 3.3, 2) + thing("ammo", 3.5, 1.5), 1},
		"a barrel in a passage":     {"...X", thing("barrel", 2.5, 1.5), 1},
		"a barrel in a room":        {"...X ....", thing("barrel", 2.5, 1.5), 0},
		"a row of barrels":          {"...X ....", thing("barrel", 3.5, 1.5) + thing("barrel", 3.5, 2.5), 1},
		"a barrel in a trench":      {",____", thing("barrel", 3.5, 1.5) + thing("ammo", 5.5, 1.5), 1},
		"a drop beside a barrel":    {",___ #___", thing("barrel", 3.1, 2.1) + thing("ammo", 4.5, 2.5), 0},
		"an enemy in a passage":     {"...X", thing("brute", 3.5, 1.5), 0},
		"an item on a table":        {"... ...", thing("table", 2.5, 2.5) + thing("ammo", 2.5, 2.5, "z = 0.5"), 0},
		"an item on a high ledge":   {",,c", thing("ammo", 3.5, 1.5), 1},
		"an item far overhead":      {",,,", thing("ammo", 2.5, 1.5, "z = 1.5"), 1},
		"an item in a wall":         {"..#", thing("ammo", 3.5, 1.5), 1},
	} {
		if r := explore(t, parse(t, c.rows, c.more)); len(r.Problems) != c.problems {
			t.Errorf("%s: want %d problems, got %d: %v", name, c.problems, len(r.Problems), r.Problems)
		}
	}
}

func TestAWarningNamesTheThingItsCellAndItsLine(t *testing.T) {
	l := parse(t, ".#.X", thing("key-gold", 3.5, 1.5))
	got := explore(t, l).Problems
	want := file.Problems{
		l.Warnf(3, nil, "the exit at cell 4, 1 cannot be reached"),
		l.Warnf(l.Things[0].Line(), nil, "the key-gold at cell 3, 1 cannot be reached"),
	}
	if got.String() != want.String() || *got[0].Cell != (level.Cell{X: 4, Y: 1}) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Whatever random play gets to, the explorer must have found.
func TestPlayStaysWithinWhatIsExplored(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		l := randomLevel(t, random, "......,,##DGPabtuvw", 0, "key-gold")
		reach, g, in := explore(t, l), New(l, Options{}), Input{}
		for range 3000 {
			in = changeInput(random, in)
			if g.Step(in); !reach.Contains(g.Player.Center.Cell()) {
				t.Fatalf("seed %d: the player got to %v", seed, g.Player.Pose())
			}
		}
	}
}

// cellsReached floods a fine lattice with a body of some radius, by collision alone. The level must be flat.
func cellsReached(l *level.Level, radius float64) map[dda.Cell]bool {
	const spacing = 4
	g := New(l, Options{})
	g.solids.Remove(ThePlayer.member())
	cells, seen, queue := map[dda.Cell]bool{}, map[dda.Vec]bool{}, []dda.Vec{g.Player.Center}
	for i := 0; i < len(queue); i++ {
		cells[queue[i].Cell()] = true
		for f := range dda.Faces {
			if p := queue[i].Add(f.Normal().Scale(spacing)); !seen[p] {
				if seen[p] = true; fits(g.World, world.Disc{Center: p, Radius: radius}, CrouchedHeight, g.solids) {
					queue = append(queue, p)
				}
			}
		}
	}
	return cells
}

// Among segments and things the explorer finds every way that a slightly wider player has, and none that a slightly
// thinner one lacks.
func TestExploringAgreesWithAFloodByCollision(t *testing.T) {
	for seed := range uint64(15) {
		l := randomLevel(t, rand.New(rand.NewPCG(seed, 6)), ".......#vw", 3, slices.Repeat([]string{"barrel"}, 12)...)
		reach, thin, wide := explore(t, l), cellsReached(l, PlayerRadius-4), cellsReached(l, PlayerRadius+6)
		for i := range l.Map.Cells {
			c := dda.Cell{X: i % l.Map.Width, Y: i / l.Map.Width}
			if reach.Contains(c) && !thin[c] || wide[c] && !reach.Contains(c) {
				t.Fatalf("seed %d: cell %v is reached: %v", seed, c, reach.Contains(c))
			}
		}
	}
}

func TestExploringCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Explore(ctx, parse(t, "..X")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestExploringALevelWithErrors(t *testing.T) {
	for _, text := range []string{"map = '###'", "map = '#.#'\nstart = {x = 90, y = -4}", "map = '.?.'\n" + thing("key-gold", -5, 900)} {
		l, _ := level.Parse("test.toml", []byte(text))
		if r := explore(t, l); r.Contains(dda.Cell{X: -1}) {
			t.Errorf("%q: reached beyond the map", text)
		}
	}
}

func BenchmarkExplore(b *testing.B) {
	const side = 1024
	for _, c := range []struct {
		name, tiles string
		clutter     int
	}{{"open", ".", 0}, {"rooms", strings.Repeat("......##", 50) + "DDDDGSP", 0}, {"heights", ",,aabbc_#", 0}, {"cluttered", ".......#", 10_000}} {
		b.Run(c.name, func(b *testing.B) {
			l, random := parse(b, "...", thing("key-gold", 2.5, 1.5), thing("key-silver", 1.5, 2.5)), rand.New(rand.NewPCG(1, 1))
			l.Map = level.Map{Width: side, Height: side, Cells: make([]level.TileID, side*side)}
			for i := range l.Map.Cells {
				char := rune(c.tiles[random.IntN(len(c.tiles))])
				if i%side < 8 && i/side < 8 {
					char = '.'
				}
				l.Map.Cells[i] = level.TileID(slices.IndexFunc(l.Tiles, func(t level.Tile) bool { return t.Char == char }))
			}
			for range c.clutter {
				x, y := 10+random.Float64()*(side-20), 10+random.Float64()*(side-20)
				l.Segments = append(l.Segments, level.Segment{From: level.Point{X: x, Y: y}, To: level.Point{X: x + 2, Y: y + random.Float64()}})
				l.Things = append(l.Things, level.Thing{Kind: "barrel", X: y, Y: x}, level.Thing{Kind: "ammo", X: y + 1, Y: x})
			}
			for b.Loop() {
				explore(b, l)
			}
		})
	}
}

func fits(w *world.World, d world.Disc, height float64, crowd *world.Crowd) bool {
	_, ok := w.Fit(world.Body{Disc: d, Z: w.FloorOn(d.Center, 0), Height: height}, crowd)
	return ok
}
