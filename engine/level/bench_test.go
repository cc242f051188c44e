package level

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/gridcast/gridcast/engine/file/filetest"
)

// scattered returns a walled level with random walls and things in it.
func scattered(side, things int) *Level {
	dice, l := rand.New(rand.NewPCG(1, 2)), New(side, side)
	for i := range l.Map.Cells {
		if x, y := i%side, i/side; x%(side-1) == 0 || y%(side-1) == 0 || dice.IntN(3) == 0 {
			l.Map.Cells[i] = TileID(1 + dice.IntN(10))
		}
	}
	for range things {
		l.Things = append(l.Things, Thing{Kind: "barrel", X: float64(dice.IntN(side)) + 0.5, Y: float64(dice.IntN(side)) + 0.5})
	}
	return l
}

// BenchmarkFile times loading, and checking and saving after an edit. Each size is ten times the one before, or the limit.
func BenchmarkFile(b *testing.B) {
	for _, size := range [][2]int{{324, 0}, {1024, 0}, {3238, 0}, {MaxSide, 0}, {256, 5_000}, {256, 50_000}} {
		b.Run(fmt.Sprintf("%[1]dx%[1]d,things=%d", size[0], size[1]), func(b *testing.B) {
			path := filetest.Write(b, filepath.Join(b.TempDir(), "a.toml"), encode(b, scattered(size[0], size[1])))
			l, _ := Load(path)
			l.Map.Set(1, 1, l.Map.At(1, 1)^1)
			l.Things = l.Things[min(1, len(l.Things)):]
			for _, job := range []struct {
				name string
				run  func() error
			}{
				{"load", func() error { _, problems := Load(path); return problems.Err() }},
				{"check", func() error { return l.Check().Err() }},
				{"save", func() error { return l.Save(path) }},
			} {
				b.Run(job.name, func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						if err := job.run(); err != nil {
							b.Fatal(err)
						}
					}
				})
			}
		})
	}
}

// BenchmarkTextures lists those of a level in which each thing has a kind, a weapon, an ammunition and a trigger of its own.
func BenchmarkTextures(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		l := New(8, 8)
		for i := range count {
			name := fmt.Sprint(i)
			l.Weapons = append(l.Weapons, Weapon{Name: name, Ammo: name})
			l.Kinds = append(l.Kinds, Kind{Name: name, Weapon: name})
			l.Things = append(l.Things, Thing{Kind: name})
			l.Triggers = append(l.Triggers, Trigger{On: OnStart, Do: []Action{NewAction("give", name)}})
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				l.Textures()
			}
		})
	}
}
