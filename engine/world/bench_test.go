package world_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// scattered returns a large level with one cell in so many a wall, and the rest open with some tiles.
func scattered(tiles ...level.Tile) *level.Level {
	const side = 1024
	l, rng := level.New(side, side), rand.New(rand.NewPCG(1, 1))
	first := len(l.Tiles)
	l.Tiles = append(l.Tiles, tiles...)
	for i := range l.Map.Cells {
		if l.Map.Cells[i] = level.TileID(first + rng.IntN(len(tiles))); rng.IntN(5) == 0 {
			l.Map.Cells[i] = level.WallTile
		}
	}
	return l
}

func BenchmarkReadLevel(b *testing.B) {
	yard := level.Tile{Sky: "sky", CeilingHeight: 1.5}
	for name, l := range map[string]*level.Level{
		"indoors":   scattered(level.PlainTile()),
		"outdoors":  scattered(yard, level.PlainTile()),
		"two-skies": scattered(yard, level.Tile{Sky: "sky", CeilingHeight: 2}, level.Tile{CeilingHeight: 3}),
	} {
		b.Run(name+"/new", func(b *testing.B) {
			for b.Loop() {
				world.New(l)
			}
		})
		b.Run(name+"/stroke", func(b *testing.B) {
			for w := world.New(l); b.Loop(); {
				w.Update(image.Rect(500, 500, 502, 502))
			}
		})
	}
}
