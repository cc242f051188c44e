package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/tools/artgen/pack"
)

// sample leaves out the enemies' many facings, which take most of the time and are drawn like their other sheets.
func sample(p pack.Pack) pack.Pack {
	p.Pictures = slices.DeleteFunc(p.Pictures, func(picture pack.Picture) bool { return picture.Facings > 1 })
	return p
}

func TestEveryRunWritesTheSameBytes(t *testing.T) {
	folder, first := t.TempDir(), sample(packs()[0])
	if err := write(first, folder); err != nil {
		t.Fatal(err)
	}
	again, err := sample(packs()[0]).Files()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range again {
		if got, err := os.ReadFile(filepath.Join(folder, name)); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs between two runs (%v)", name, err)
		}
	}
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
		if slices.Sort(got); !slices.Equal(got, want) {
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
