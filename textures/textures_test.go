package textures_test

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/texture"
)

// eachPicture visits every frame and facing of every stock name in every built-in pack, as the renderer gets it.
func eachPicture(t *testing.T, visit func(where string, use texture.Use, picture picture)) {
	t.Helper()
	for _, pack := range texture.BuiltInNames() {
		set, warnings, err := texture.Load(texture.Stock(), pack)
		if err != nil || len(warnings) > 0 {
			t.Fatalf("%s: %v %v", pack, err, warnings)
		}
		for _, use := range texture.Stock() {
			for _, frames := range set.Get(use.Name).Frames {
				for _, frame := range frames {
					mip := frame.Mips[texture.MaxDetail]
					visit(pack+"/"+use.Name, use, picture{frame, mip, image.Pt(1<<mip.LogWidth, 1<<mip.LogHeight)})
				}
			}
		}
	}
}

type picture struct {
	*texture.Texture
	mip  texture.Mip
	size image.Point
}

func (p picture) at(x, y int) texture.Color { return p.Texel(p.mip, x%p.size.X, y%p.size.Y) }

func (p picture) rowIsClear(y int) bool {
	for x := range p.size.X {
		if p.at(x, y) != 0 {
			return false
		}
	}
	return true
}

// jump is how much a column differs from the next, or with down, a row.
func (p picture) jump(line int, down bool) (sum int) {
	for i := range p.size.Y {
		a, b := p.at(line, i), p.at(line+1, i)
		if down {
			a, b = p.at(i, line), p.at(i, line+1)
		}
		_, greenA, _, _ := a.Channels()
		_, greenB, _, _ := b.Channels()
		sum += int(max(greenA, greenB) - min(greenA, greenB))
	}
	return sum
}

func TestOnlySheetsAndSpritesHaveHoles(t *testing.T) {
	seeThrough := map[string]bool{"bars": true, "glass": true, "lattice": true, "railing": true, "logo": true}
	eachPicture(t, func(where string, use texture.Use, p picture) {
		if want := !use.Role.IsSprite() && use.Role != texture.Decal && !seeThrough[use.Name]; p.Opaque != want {
			t.Errorf("%s: opaque is %v", where, p.Opaque)
		}
	})
}

func TestSpritesStandOnTheFloorAndKeepTheirHeads(t *testing.T) {
	eachPicture(t, func(where string, use texture.Use, p picture) {
		if !use.Role.IsSprite() || use.Name == "pendant" || use.Role == texture.Effect {
			return
		}
		if p.rowIsClear(p.size.Y-1) && !strings.HasPrefix(use.Name, "flyer") {
			t.Errorf("%s floats above its bottom edge", where)
		}
		if !p.rowIsClear(0) && use.Name != "column" {
			t.Errorf("%s runs into its top edge", where)
		}
	})
}

// Built things may have a joint at their edge. Natural ones must change no more there than they do elsewhere.
func TestNaturalSurfacesHaveNoSeam(t *testing.T) {
	natural := map[string]bool{"rock": true, "dirt": true, "water": true, "lava": true, "sky": true}
	eachPicture(t, func(where string, use texture.Use, p picture) {
		for _, down := range []bool{false, true} {
			if !natural[use.Name] || down && use.Role == texture.Panorama {
				continue
			}
			sharpest := 0
			for line := range p.size.X - 1 {
				sharpest = max(sharpest, p.jump(line, down))
			}
			if edge := p.jump(p.size.X-1, down); edge > sharpest*5/4 {
				t.Errorf("%s changes by %d across its edge, and by at most %d within", where, edge, sharpest)
			}
		}
	})
}

func TestTheManualListsEveryStockName(t *testing.T) {
	manual, err := os.ReadFile("../docs/texture-packs.md")
	if err != nil {
		t.Fatal(err)
	}
	names := slices.Concat(texture.StockSounds(), texture.StockTunes())
	for _, use := range texture.Stock() {
		name := use.Name
		for _, pose := range []string{texture.Walk, texture.Attack, texture.Pain, texture.Die, texture.Fire} {
			name = strings.TrimSuffix(name, pose)
		}
		names = append(names, name)
	}
	for _, name := range names {
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("it lacks %s", name)
		}
	}
}

func TestEveryStockSoundAndTuneCanBePlayed(t *testing.T) {
	chain, err := texture.NewChain()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.Concat(texture.StockSounds(), texture.StockTunes()) {
		if err := chain.CheckSound(name); err != nil {
			t.Error(err)
		}
	}
}
