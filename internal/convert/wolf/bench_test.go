package wolf_test

import (
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/gridcast/gridcast/internal/convert"
)

// BenchmarkGame times the import of as many maps and pictures as the whole game has, from files to files.
func BenchmarkGame(b *testing.B) {
	dice := rand.New(rand.NewPCG(1, 1))
	maps := make([]testMap, 60)
	for i := range maps {
		maps[i] = testMap{side: 64, walls: cells{}, objects: cells{{1, 1}: 19}}
		for range 300 {
			maps[i].walls[[2]int{2 + dice.IntN(60), 2 + dice.IntN(30)}] = uint16(1 + dice.IntN(2))
			maps[i].objects[[2]int{2 + dice.IntN(60), 32 + dice.IntN(30)}] = uint16(23 + dice.IntN(200))
		}
	}
	files := filesOf(maps...)
	files["VSWAP.WL6"] = vswapFile(436)
	path := files.Write(b, "GAMEMAPS.WL6")
	b.ReportAllocs()
	for b.Loop() {
		game, err := convert.OpenGame(path, convert.Options{})
		if err == nil {
			err = game.Save(filepath.Join(filepath.Dir(path), "game"), true)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
