package convert

import (
	"cmp"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

const (
	cubHead = "NO ./art/red.png\nSO ./art/green.png\nWE ./art/blue.png\nEA ./art/red.png\nF 1,2,3\nC 4,5,6\n\n"
	cubRoom = "11111\n1N001\n10101\n11111\n"
)

func cubProject(name, text string) files {
	return files{name: text, "art/red.png": plainPNG(red), "art/green.png": plainPNG(green), "art/blue.png": plainPNG(blue)}
}

func openCub(t *testing.T, text string) *Import {
	t.Helper()
	return cubProject("a.cub", text).open(t, "a.cub")
}

func expectCubLook(t *testing.T, im *Import) {
	t.Helper()
	wall := im.Level.TileAt(0, 0)
	expectColor(t, im, cmp.Or(wall.North, wall.Wall), red)
	expectColor(t, im, wall.South, green)
	expectColor(t, im, wall.West, blue)
	expectColor(t, im, cmp.Or(wall.East, wall.Wall), red)
	if look := im.Level.Look; look.Floor[0] != texture.RGB(1, 2, 3) || look.Ceiling[1] != texture.RGB(4, 5, 6) {
		t.Errorf("the look is %+v", look)
	}
}

func TestCubTexturesAreFoundFromTheProjectsRoot(t *testing.T) {
	for _, name := range []string{"a.cub", "maps/a.cub", "assets/maps/good/a.cub"} {
		im := cubProject(name, cubHead+cubRoom).open(t, name)
		expectCubLook(t, im)
		expectWarnings(t, im)
	}
}

func TestCubSettingsAsPeopleTypeThem(t *testing.T) {
	for name, text := range map[string]string{
		"spaced":  "\n  C  4, 5 ,6 \n\n\tEA\t./art/red.png\nWE   art/blue.png\nF 1 2 3\nSO ./art/green.png\nNO ./art/red.png\n" + cubRoom,
		"tight":   strings.ReplaceAll(cubHead, " ", "") + cubRoom,
		"windows": strings.NewReplacer("./art/", `ART\`, ".png", ".PNG").Replace(cubHead) + cubRoom,
		"remarks": "# A room\n//1111\n" + strings.Replace(cubHead, "png\n", "png // north\n", 1) + cubRoom + "\n#end",
		"hex":     strings.Replace(cubHead, "1,2,3", "#010203", 1) + cubRoom,
		"last":    cubRoom + "\n" + cubHead,
		"twice":   cubHead + "F 1,2,3\n" + cubRoom,
	} {
		t.Run(name, func(t *testing.T) {
			im := openCub(t, text)
			expectMap(t, im, room)
			expectCubLook(t, im)
			expectWarnings(t, im)
		})
	}
}

func TestACubsStartKeepsItsCellAndHeading(t *testing.T) {
	for letter, angle := range map[string]float64{"E": 0, "S": 90, "W": 180, "N": 270} {
		im := openCub(t, cubHead+"    111\n  111"+letter+"1\n  10001\n  11111")
		expectMap(t, im, "#######/#####.#/###...#/#######")
		expectStart(t, im, level.Pose{X: 5.5, Y: 1.5, Angle: angle})
	}
}

func TestCubDoorsFloorsAndSprites(t *testing.T) {
	head := strings.Replace(cubHead, "1,2,3", "./art/green.png", 1) + "CE art/blue.png\nDO art/red.png\nS art/blue.png\n"
	im := openCub(t, head+"111111\n1ND021\n111111")
	expectMap(t, im, "######/#.D..#/######")
	expectWarnings(t, im)
	expectColor(t, im, im.Level.TileAt(1, 1).Floor, green)
	expectColor(t, im, im.Level.TileAt(2, 1).Ceiling, blue)
	expectColor(t, im, im.Level.TileAt(2, 1).Door, red)
	if things := im.Level.Things; len(things) != 1 || things[0].X != 4.5 || things[0].Sprite != "blue" {
		t.Errorf("the things are %+v", things)
	}
}

func TestWhatIsOddInACubIsSaid(t *testing.T) {
	for name, c := range map[string]struct{ text, want, warning string }{
		"key":        {"R 1920 1080\n" + cubHead + cubRoom, room, `a.cub:1: warning: the setting "R"`},
		"word":       {cubHead + "DARK 1\n" + cubRoom, room, `"DARK"`},
		"list":       {cubHead + "S 1 1 ./art/red.png\nS 2 1 ./art/red.png\n" + cubRoom, room, "on 1 more line"},
		"number":     {cubHead + "3\n\n" + cubRoom, room, `"3" is neither`},
		"again":      {cubHead + "NO art/blue.png\n" + cubRoom, room, "line 1 is used"},
		"absent":     {cubRoom, room, "no NO line"},
		"missing":    {strings.Replace(cubHead, "blue", "gone", 1) + cubRoom, room, `a.cub:3: warning: the picture "./art/gone.png"`},
		"no picture": {strings.Replace(cubHead, "./art/blue.png", "./a.cub", 1) + cubRoom, room, `"./a.cub" is replaced`},
		"folder":     {strings.Replace(cubHead, "/blue.png", "/", 1) + cubRoom, room, `"./art/" is replaced`},
		"frames":     {strings.Replace(cubHead, "blue.png", "blue.png art/red.png", 1) + cubRoom, room, "what follows"},
		"inner cell": {cubHead + "11111\n1N0X1\n10101\n11111", room, `"X" is not a standard cell, and is read as open floor`},
		"outer cell": {cubHead + "11211\nXN001\n10201\n11111", room, `"2" is not a standard cell, and is read as a wall`},
		"own sprite": {cubHead + "3 art/red.png\n11111\n1N031\n10101\n11111", room, "read as a decoration"},
		"two starts": {cubHead + "11111\n1N0E1\n10101\n11111", room, "starts in cell 1,1, so E is read as open floor"},
		"enemies":    {cubHead + "11111\n1EE01\n101N1\n11111", room, "starts in cell 3,2"},
		"no start":   {cubHead + strings.Replace(cubRoom, "N", "0", 1), room, "starts in cell 1,1"},
		"tabs":       {cubHead + "\t111\n11111N1\n1111111", "#######/#####.#/#######", "four spaces"},
		"spread":     {cubHead + "1 1 1 1 1\n1 N 0 0 1\n1 0 1 0 1\n1 1 1 1 1", room, "every other column"},
		"spaces":     {cubHead + "11111\n1N  1\n1 1 1\n11111", room, "read as open floor"},
		"slip":       {cubHead + "11111\n1N001\n\n10101\n11111", room, "joined"},
		"island":     {cubHead + cubRoom + "\n111\n111", room + "/#####/#####/#####", "the gap is kept"},
	} {
		t.Run(name, func(t *testing.T) {
			im := openCub(t, c.text)
			expectMap(t, im, c.want)
			expectWarnings(t, im, c.warning)
		})
	}
}

func TestABrokenCubIsRefused(t *testing.T) {
	expectRefusal(t, "a.cub", cubHead, "no map")
	for _, color := range []string{"1,2,256", "1,2,-3", "1,2", "1,2,3,4", "1,b,3", ""} {
		expectRefusal(t, "a.cub", strings.Replace(cubHead, "1,2,3", color, 1)+cubRoom, "a.cub:5", "0 to 255")
	}
}

func TestPicturesKeepApartFromEachOtherAndFromStockNames(t *testing.T) {
	im := files{
		"a.cub":      "NO a/wall.png\nSO b/Wall.png\nWE ./gun.png\nEA ./gun.png\n" + cubRoom,
		"a/wall.png": plainPNG(red), "b/Wall.png": plainPNG(green), "gun.png": plainPNG(blue),
	}.open(t, "a.cub")
	wall := im.Level.TileAt(0, 0)
	expectColor(t, im, wall.Wall, red)
	expectColor(t, im, wall.South, green)
	if wall.West == "gun" || wall.East != wall.West {
		t.Errorf("the wall is %+v", wall)
	}
}
