package main

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/texture"
)

// Drawing everything takes minutes, so this draws a file of each kind.
func TestEveryRunWritesTheSameBytes(t *testing.T) {
	some := []string{"dungeon/walls/moss", "station/floors/lava", "ruin/enemies/hound-pain", "dungeon/sounds/shot", "ruin/pack.toml"}
	var runs [2]map[string]string
	for i := range runs {
		folder := t.TempDir()
		if err := write(packs(), folder, some); err != nil {
			t.Fatal(err)
		}
		runs[i] = readFolder(t, folder)
	}
	if len(runs[0]) < len(some) || !maps.Equal(runs[0], runs[1]) {
		t.Errorf("two runs differ, or wrote only %v", slices.Sorted(maps.Keys(runs[0])))
	}
}

func readFolder(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(folder, name))
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestEveryPackHasOneRecipeForEachStockName(t *testing.T) {
	var want []string
	for _, use := range texture.Stock() {
		want = append(want, use.Name)
	}
	slices.Sort(want)
	for _, p := range packs() {
		var got []string
		for _, picture := range p.Pictures {
			got = append(got, picture.Name)
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("%s has\n%v, want\n%v", p.Name, got, want)
		}
	}
}

func TestSoundsAreStockAndEndInSilence(t *testing.T) {
	for _, p := range packs() {
		if p.Name == texture.DefaultPack && len(p.Sounds) != len(texture.StockSounds()) {
			t.Errorf("the default pack has %d sounds, want all %d", len(p.Sounds), len(texture.StockSounds()))
		}
		for name, sound := range p.Sounds {
			if !slices.Contains(texture.StockSounds(), name) {
				t.Errorf("%s: the game never plays %q", p.Name, name)
			}
			if last := sound[len(sound)-1]; !(-0.01 < last && last < 0.01) {
				t.Errorf("%s: %s ends at %v, which clicks", p.Name, name, last)
			}
		}
	}
}
