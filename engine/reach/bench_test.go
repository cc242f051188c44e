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

// noise returns a level of some tiles at random, with both keys in a clearing at the start.
func noise(tb testing.TB, side int, tiles string) *level.Level {
	l, random := parse(tb, "...", thing("key-gold", 2.5, 1.5), thing("key-silver", 1.5, 2.5)), rand.New(rand.NewPCG(1, 1))
	var ids []level.TileID
	for _, char := range tiles {
		ids = append(ids, tileOf(l, char))
	}
	l.Map = level.Map{Width: side, Height: side, Cells: make([]level.TileID, side*side)}
	for i := range l.Map.Cells {
		if i%side >= 8 || i/side >= 8 {
			l.Map.Cells[i] = ids[random.IntN(len(ids))]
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
		{"rooms", func() *level.Level { return noise(b, 1024, strings.Repeat("......##", 50)+"DDDDGSP") }},
		{"heights", func() *level.Level { return noise(b, 1024, ",,aabbc_#") }},
		{"locked-doors", func() *level.Level { return noise(b, level.MaxSide, "G") }},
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
