package editor

import (
	"slices"
	"testing"

	"github.com/gridcast/gridcast/internal/ui"
)

const (
	twoLayers = `<map orientation="orthogonal" width="4" height="3" tilewidth="4" tileheight="4">
<tileset firstgid="1" name="set" tilewidth="4" tileheight="4" tilecount="1" columns="1"><image source="n.png" width="4" height="4"/></tileset>
<layer name="Back" width="4" height="3"><data encoding="csv">1,1,1,1,1,0,0,1,1,1,1,1</data></layer>
<layer name="Front" width="4" height="3"><data encoding="csv">1,1,1,1,1,0,1,1,1,1,1,1</data></layer>
</map>`
	twoGrids = "int Back[3][4] = {{1,1,1,1},{1,0,0,1},{1,1,1,1}};\nint Front[3][4] = {{1,1,1,1},{1,0,1,1},{1,1,1,1}};\n"
)

func TestAMapWithSeveralLayersAsksWhichIsTheWalls(t *testing.T) {
	for name, text := range map[string]string{"two.tmx": twoLayers, "two.c": twoGrids} {
		t.Run(name, func(t *testing.T) {
			atHome(t, name, text, "n.png", picture(t))
			u := launch(t, name)
			u.choose("layer Front", "Open")
			want(t, "a wall of the front layer", u.level().TileAt(2, 1).Wall != "", true)
			u.Drop(name)
			u.Send()
			u.Tap(ui.KeyEnter)
			want(t, "that cell of the back layer", u.level().TileAt(2, 1).Wall, "")
		})
	}
}

func TestRecoveryRemembersTheChosenLayer(t *testing.T) {
	atHome(t, "two.tmx", twoLayers, "n.png", picture(t))
	u := launch(t, "two.tmx")
	u.choose("Open")
	u.Click(u.cell(2, 1))
	u = u.crash()
	u.choose("Recover")
	u.saveAs("two")
	want(t, "the pack of its pictures", u.level().Pack, "two-textures")
}

func TestReplacingAnImportNamesItsPicturesToo(t *testing.T) {
	atHome(t, "two.tmx", twoLayers, "n.png", picture(t), "two.toml", hall, "two-textures/mine.png", "", "art-textures/mine.png", "")
	u := launch(t, "two.tmx")
	u.choose("Open")
	if got := u.e.inTheWay("two.toml"); !slices.Equal(got, []string{"two.toml", "the pictures in two-textures"}) {
		t.Errorf("in the way: %q", got)
	}
	u.saveAs("art")
	want(t, "the pictures alone are asked about", u.shows("Replace"), true)
}
