package texture

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

// photograph is as hard to compress as a photograph of a wall.
func photograph(side int) image.Image {
	random := rand.New(rand.NewPCG(9, 10))
	return paint(side, side, func(x, y int) color.Color {
		return RGB(uint8(x/8+random.IntN(16)), uint8(y/8+random.IntN(16)), uint8(100+random.IntN(16)))
	})
}

func BenchmarkNew(b *testing.B) {
	for _, side := range []int{64, 1000, 1024, 4096} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			picture := photograph(side)
			for b.Loop() {
				New(picture)
			}
		})
	}
}

// BenchmarkLargePack opens 500 pictures of 1024 x 1024 for a level that names 16 of them, and for one that names none,
// so that its walls must be matched.
func BenchmarkLargePack(b *testing.B) {
	folder := tree{"t0.png": encode(photograph(1024))}.folder(b)
	var named []Use
	for i := 1; i < 500; i++ {
		must(0, os.Link(filepath.Join(folder, "t0.png"), filepath.Join(folder, fmt.Sprintf("t%d.png", i))))
		if i <= 16 {
			named = append(named, Use{fmt.Sprint("t", i), Wall})
		}
	}
	for name, uses := range map[string][]Use{"named": named, "matched": walls("brick", "stone", "wood")} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, warnings, err := Load(uses, folder); err != nil || len(warnings) > 0 {
					b.Fatal(err, warnings)
				}
			}
		})
	}
}

// BenchmarkBuiltInPack decodes all of a built-in pack, as a program does when it starts.
func BenchmarkBuiltInPack(b *testing.B) {
	for b.Loop() {
		load(b, Chain{must(BuiltIn(DefaultPack))}, Stock())
	}
}
