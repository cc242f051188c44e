package editor

import (
	"image"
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

// settle chooses from a menu of the legend, and waits for the map to be converted anew.
func (u *user) settle(menu, item string) {
	u.Helper()
	u.choose(menu, "item "+item)
	u.until("the map is converted", u.e.conversions.isIdle)
}

func TestTheLegendReassignsSigns(t *testing.T) {
	atHome(t, "map.txt", "#######\n#..%..#\n#.....#\n#######\n")
	u := launch(t, "map.txt")
	u.settle("sign %", "The exit")
	u.choose("Open")
	want(t, "the sign is an exit", u.level().TileAt(3, 1).Exit, true)

	u.choose("menu File", "item Legend of the import…", "sign %", "item A wall")
	u.until("the map is converted", u.e.conversions.isIdle)
	u.choose("Open")
	want(t, "the sign is a wall", u.level().TileAt(3, 1).Wall != "", true)
}

func TestTheLegendAsksForAWidthThatIsInDoubt(t *testing.T) {
	atHome(t, "map.c", "int map[] = {1,1,0,1,1,1, 1,0,0,0,0,0, 0,0,1,0,0,1, 1,1,1,0,1,1};\n")
	u := launch(t, "map.c")
	u.settle("width", "6 cells")
	u.choose("Open")
	want(t, "size", u.e.workspace.Doc.Bounds().Size(), image.Pt(6, 4))
}

func TestASetOfMapsBecomesAGame(t *testing.T) {
	const layer = `"layerInstances":[{"__identifier":"Walls","__type":"IntGrid","__cWid":4,"__cHei":3,"__gridSize":8,"intGridCsv":[1,1,1,1,1,0,0,1,1,1,1,1]}]`
	atHome(t, "set.ldtk", `{"jsonVersion":"1.5.3","levels":[{"identifier":"One","pxWid":32,"pxHei":24,`+layer+`},{"identifier":"Two","pxWid":32,"pxHei":24,`+layer+`}]}`)
	u := launch(t, "set.ldtk")
	u.choose("Make a game of them all")
	u.sitOut()
	want(t, "levels", len(u.game().Levels), 2)
}

func TestAMapWithSeveralLayersAsksWhichIsTheWalls(t *testing.T) {
	for name, text := range map[string]string{"two.tmx": twoLayers, "two.c": twoGrids} {
		t.Run(name, func(t *testing.T) {
			atHome(t, name, text, "n.png", picture(t))
			u := launch(t, name)
			u.settle("layer", "Front")
			u.choose("Open")
			want(t, "a wall of the front layer", u.level().TileAt(2, 1).Wall != "", true)
			u.Drop(name)
			u.Send()
			u.settle("layer", "Back")
			u.Tap(ui.KeyEnter)
			want(t, "that cell of the back layer", u.level().TileAt(2, 1).Wall, "")
		})
	}
}

func TestRecoveryRemembersTheChosenLayer(t *testing.T) {
	atHome(t, "two.tmx", twoLayers, "n.png", picture(t))
	u := launch(t, "two.tmx")
	u.settle("layer", "Back")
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
	u.settle("layer", "Back")
	u.choose("Open")
	if got := u.e.inTheWay("two.toml"); !slices.Equal(got, []string{"two.toml", "the pictures in two-textures"}) {
		t.Errorf("in the way: %q", got)
	}
	u.saveAs("art")
	want(t, "the pictures alone are asked about", u.shows("Replace"), true)
}
