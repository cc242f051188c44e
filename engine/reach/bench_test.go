package reach

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/engine/level"
)

func tileOf(l *level.Level, char rune) level.TileID {
	return level.TileID(slices.IndexFunc(l.Tiles, func(t level.Tile) bool { return t.Char == char }))
}

// noise returns a level of some tiles at random, with both keys in a clearing at the start. Each piece of clutter is a
// segment, a barrel and an item.
func noise(tb testing.TB, side int, tiles string, clutter int) *level.Level {
	l, random := parse(tb, "...", thing("key-gold", 2.5, 1.5), thing("key-silver", 1.5, 2.5)), rand.New(rand.NewPCG(1, 1))
	var ids []level.TileID
	for _, char := range tiles {
		ids = append(ids, tileOf(l, char))
	}
	l.Map = level.Map{Width: side, Height: side, Cells: make([]level.TileID, side*side)}
	for i := range l.Map.Cells {
		if id := ids[random.IntN(len(ids))]; i%side >= 8 || i/side >= 8 {
			l.Map.Cells[i] = id
		}
	}
	for range clutter {
		x, y := 10+random.Float64()*float64(side-20), 10+random.Float64()*float64(side-20)
		l.Segments = append(l.Segments, level.Segment{From: level.Point{X: x, Y: y}, To: level.Point{X: x + 2, Y: y + random.Float64()}})
		l.Things = append(l.Things, level.Thing{Kind: "barrel", X: y, Y: x}, level.Thing{Kind: "ammo", X: y + 1, Y: x})
	}
	return l
}

// unburied takes away the walls that a level's items are in. Enough of those fill the report, and spare the checker the rest.
func unburied(l *level.Level) *level.Level {
	for _, thing := range l.Things {
		if thing.Kind == "ammo" {
			l.Map.Cells[int(thing.Y)*l.Map.Width+int(thing.X)] = level.OpenTile
		}
	}
	return l
}

func BenchmarkExplore(b *testing.B) {
	generated := func(kind generate.Kind) func() *level.Level {
		return func() *level.Level {
			l, _ := generate.New(generate.Options{Kind: kind, Width: 1024, Height: 1024})
			return l
		}
	}
	for _, c := range []struct {
		name string
		make func() *level.Level
	}{
		{"levers", func() *level.Level { return wired(256, 10, leverAndGate) }},
		{"triggers", func() *level.Level {
			return wired(256, 10, leverAndGate, lift, bossDoor, timedGate, leverAndGate, slab, teleporter)
		}},
		{"lifts", func() *level.Level { return wired(256, 10, lift) }},
		{"toys", func() *level.Level { return wired(256, 10, toy) }},
		{"maze", generated(generate.Maze)},
		{"dungeon", generated(generate.Dungeon)},
		{"segments", generated(generate.Segments)},
		{"rooms", func() *level.Level { return noise(b, 1024, strings.Repeat("......##", 50)+"DDDDGSP", 0) }},
		{"heights", func() *level.Level { return noise(b, 1024, ",,aabbc_#", 0) }},
		{"cluttered", func() *level.Level { return noise(b, 1024, ".......#", 10_000) }},
		{"unburied", func() *level.Level { return unburied(noise(b, 1024, ".......#", 10_000)) }},
		{"locked-doors", func() *level.Level { return noise(b, level.MaxSide, "G", 0) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			l := c.make()
			b.ReportAllocs()
			var r *Report
			for b.Loop() {
				r = explore(b, l)
			}
			b.ReportMetric(float64(len(r.Problems)), "warnings")
		})
	}
}
