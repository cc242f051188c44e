package cub_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

func expectCubLook(t *testing.T, im *convert.Import) {
	t.Helper()
	wall := im.Level.TileAt(0, 0)
	maptest.ExpectColor(t, im, cmp.Or(wall.North, wall.Wall), maptest.Red)
	maptest.ExpectColor(t, im, wall.South, maptest.Green)
	maptest.ExpectColor(t, im, wall.West, maptest.Blue)
	maptest.ExpectColor(t, im, cmp.Or(wall.East, wall.Wall), maptest.Red)
	if look := im.Level.Look; look.Floor[0] != texture.RGB(1, 2, 3) || look.Ceiling[1] != texture.RGB(4, 5, 6) {
		t.Errorf("the look is %+v", look)
	}
}

func TestCubTexturesAreFoundFromTheProjectsRoot(t *testing.T) {
	for _, name := range []string{"a.cub", "maps/a.cub", "assets/maps/good/a.cub"} {
		im := maptest.CubProject(name, maptest.CubHead+maptest.CubRoom).Open(t, name)
		expectCubLook(t, im)
		if named := strings.Count(im.Warnings.String(), "outside the map's folder"); named != len(im.Warnings) || (named == 3) == (name == "a.cub") {
			t.Errorf("%s has the warnings:\n%v", name, im.Warnings)
		}
	}
}

func TestCubSettingsAsPeopleTypeThem(t *testing.T) {
	for name, text := range map[string]string{
		"spaced":  "\n  C  4, 5 ,6 \n\n\tEA\t./art/red.png\nWE   art/blue.png\nF 1 2 3\nSO ./art/green.png\nNO ./art/red.png\n" + maptest.CubRoom,
		"tight":   strings.ReplaceAll(maptest.CubHead, " ", "") + maptest.CubRoom,
		"windows": strings.NewReplacer("./art/", `ART\`, ".png", ".PNG").Replace(maptest.CubHead) + maptest.CubRoom,
		"remarks": "# A room\n//1111\n" + strings.Replace(maptest.CubHead, "png\n", "png // north\n", 1) + maptest.CubRoom + "\n#end",
		"hex":     strings.Replace(maptest.CubHead, "1,2,3", "#010203", 1) + maptest.CubRoom,
		"last":    maptest.CubRoom + "\n" + maptest.CubHead,
		"twice":   maptest.CubHead + "F 1,2,3\n" + maptest.CubRoom,
	} {
		t.Run(name, func(t *testing.T) {
			im := maptest.OpenCub(t, text)
			maptest.ExpectMap(t, im, maptest.Room)
			expectCubLook(t, im)
			maptest.ExpectWarnings(t, im)
		})
	}
}

func TestACubsStartKeepsItsCellAndHeading(t *testing.T) {
	for letter, angle := range map[string]float64{"E": 0, "S": 90, "W": 180, "N": 270} {
		im := maptest.OpenCub(t, maptest.CubHead+"    111\n  111"+letter+"1\n  10001\n  11111")
		maptest.ExpectMap(t, im, "#######/#####.#/###...#/#######")
		maptest.ExpectStart(t, im, level.Pose{X: 5.5, Y: 1.5, Angle: angle})
	}
}

func TestCubDoorsFloorsAndSprites(t *testing.T) {
	head := strings.Replace(maptest.CubHead, "1,2,3", "./art/green.png", 1) + "CE art/blue.png\nDO art/red.png\nS art/blue.png\n"
	im := maptest.OpenCub(t, head+"111111\n1ND021\n111111")
	maptest.ExpectMap(t, im, "######/#.D..#/######")
	maptest.ExpectWarnings(t, im)
	maptest.ExpectColor(t, im, im.Level.TileAt(1, 1).Floor, maptest.Green)
	maptest.ExpectColor(t, im, im.Level.TileAt(2, 1).Ceiling, maptest.Blue)
	maptest.ExpectColor(t, im, im.Level.TileAt(2, 1).Door, maptest.Red)
	if things := im.Level.Things; len(things) != 1 || things[0].X != 4.5 || things[0].Sprite != "blue" {
		t.Errorf("the things are %+v", things)
	}
}

func TestWhatIsOddInACubIsSaid(t *testing.T) {
	for name, c := range map[string]struct{ text, want, warning string }{
		"key":        {"R 1920 1080\n" + maptest.CubHead + maptest.CubRoom, maptest.Room, `a.cub:1: warning: the setting "R"`},
		"word":       {maptest.CubHead + "DARK 1\n" + maptest.CubRoom, maptest.Room, `"DARK"`},
		"list":       {maptest.CubHead + "S 1 1 ./art/red.png\nS 2 1 ./art/red.png\n" + maptest.CubRoom, maptest.Room, "on 1 more line"},
		"number":     {maptest.CubHead + "3\n\n" + maptest.CubRoom, maptest.Room, `"3" is neither`},
		"again":      {maptest.CubHead + "NO art/blue.png\n" + maptest.CubRoom, maptest.Room, "line 1 is used"},
		"absent":     {maptest.CubRoom, maptest.Room, "no NO line"},
		"missing":    {strings.Replace(maptest.CubHead, "blue", "gone", 1) + maptest.CubRoom, maptest.Room, `a.cub:3: warning: the picture "./art/gone.png"`},
		"no picture": {strings.Replace(maptest.CubHead, "./art/blue.png", "./a.cub", 1) + maptest.CubRoom, maptest.Room, `"./a.cub" is replaced`},
		"folder":     {strings.Replace(maptest.CubHead, "/blue.png", "/", 1) + maptest.CubRoom, maptest.Room, `"./art/" is replaced`},
		"frames":     {strings.Replace(maptest.CubHead, "blue.png", "blue.png art/red.png", 1) + maptest.CubRoom, maptest.Room, "what follows"},
		"inner cell": {maptest.CubHead + "11111\n1N0X1\n10101\n11111", maptest.Room, `"X" is read as open floor, since it is not a standard cell`},
		"outer cell": {maptest.CubHead + "11211\nXN001\n10201\n11111", maptest.Room, `"2" is read as a wall`},
		"own sprite": {maptest.CubHead + "3 art/red.png\n11111\n1N031\n10101\n11111", maptest.Room, "read as a thing (decoration)"},
		"two starts": {maptest.CubHead + "11111\n1N0E1\n10101\n11111", maptest.Room, `"E" is read as open floor, since another letter is the start`},
		"enemies":    {maptest.CubHead + "11111\n1EE01\n101N1\n11111", maptest.Room, `"E" is read as open floor`},
		"no start":   {maptest.CubHead + strings.Replace(maptest.CubRoom, "N", "0", 1), maptest.Room, "starts in cell 1,1"},
		"tabs":       {maptest.CubHead + "\t111\n11111N1\n1111111", "#######/#####.#/#######", "four spaces"},
		"spread":     {maptest.CubHead + "1 1 1 1 1\n1 N 0 0 1\n1 0 1 0 1\n1 1 1 1 1", maptest.Room, "every other column"},
		"spaces":     {maptest.CubHead + "11111\n1N  1\n1 1 1\n11111", maptest.Room, "read as open floor"},
		"slip":       {maptest.CubHead + "11111\n1N001\n\n10101\n11111", maptest.Room, "joined"},
		"island":     {maptest.CubHead + maptest.CubRoom + "\n111\n111", maptest.Room + "/#####/#####/#####", "the gap is kept"},
	} {
		t.Run(name, func(t *testing.T) {
			im := maptest.OpenCub(t, c.text)
			maptest.ExpectMap(t, im, c.want)
			maptest.ExpectWarnings(t, im, c.warning)
		})
	}
}

func TestABrokenCubIsRefused(t *testing.T) {
	maptest.ExpectRefusal(t, "a.cub", maptest.CubHead, "no map")
	for _, color := range []string{"1,2,256", "1,2,-3", "1,2", "1,2,3,4", "1,b,3", ""} {
		maptest.ExpectRefusal(t, "a.cub", strings.Replace(maptest.CubHead, "1,2,3", color, 1)+maptest.CubRoom, "a.cub:5", "0 to 255")
	}
}

func TestPicturesKeepApartFromEachOtherAndFromStockNames(t *testing.T) {
	im := maptest.Files{
		"a.cub":      "NO a/wall.png\nSO b/Wall.png\nWE ./gun.png\nEA ./gun.png\n" + maptest.CubRoom,
		"a/wall.png": maptest.PlainPNG(maptest.Red), "b/Wall.png": maptest.PlainPNG(maptest.Green), "gun.png": maptest.PlainPNG(maptest.Blue),
	}.Open(t, "a.cub")
	wall := im.Level.TileAt(0, 0)
	maptest.ExpectColor(t, im, wall.Wall, maptest.Red)
	maptest.ExpectColor(t, im, wall.South, maptest.Green)
	if wall.West == "gun" || wall.East != wall.West {
		t.Errorf("the wall is %+v", wall)
	}
}

func FuzzCub(f *testing.F) {
	maptest.Fuzz(f, "a.cub", maptest.CubHead+maptest.CubRoom, "R 1 1\nS art/red.png\nD art/blue.png\nF art/red.png\n3 a/b.xpm\n\t111111\n 1111N2D31\n\n 1X1111111")
}
