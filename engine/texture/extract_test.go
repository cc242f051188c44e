package texture

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAnExtractLooksAndSoundsLikeItsChain(t *testing.T) {
	own := manifestFiles(fullManifest)
	own["orc.png"], own["shot.wav"], own["door.wav"], own["unused.png"] = figureOn(Black), beep, "damaged", plainPNG(red)
	c := chainOf(own.folder(t), download(8).zip(t))
	uses := append(walls("brick", "walker", "water", "wood", "rock", "door"), Use{"orc", Enemy}, Use{"gun", Weapon})
	x := must(c.Extract(t.Context(), uses, []string{"shot", "door", "absent"}))

	fsys := fstest.MapFS{}
	for name, data := range x.Files {
		fsys[name] = (&fstest.MapFile{Data: data})
		if strings.Contains(name, "unused") || strings.Contains(name, "marble") || strings.Contains(name, "hound") {
			t.Errorf("%s is not in use", name)
		}
	}
	alone := Chain{must(OpenFS(fsys, "extract"))}
	want, _ := load(t, c, uses)
	got, warnings := load(t, alone, uses)
	for name, animation := range want.byName {
		if unplaced(uses)[name] {
			continue
		}
		if !reflect.DeepEqual(got.byName[name], animation) {
			t.Errorf("%s differs; %v", name, warnings)
		}
	}
	if string(must(alone.Sound("shot"))) != beep || !slices.Equal(must(alone.Sound("door")), must(Chain{stockPack}.Sound("door"))) {
		t.Error("the sounds differ")
	}
	wantWarning(t, x.Warnings, "door.wav")
	if !slices.Equal(x.Packs, c) {
		t.Errorf("%d packs gave something", len(x.Packs))
	}
}
