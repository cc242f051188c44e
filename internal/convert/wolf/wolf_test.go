package wolf_test

import (
	"fmt"
	"image/color"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

type cells = map[[2]int]uint16

// cellar has a gold door between the start and the lift, and a secret wall.
var cellar = testMap{
	name:    "Cellar",
	walls:   cells{{3, 1}: 2, {3, 2}: 92, {3, 3}: 1, {6, 2}: 21},
	objects: cells{{1, 1}: 21, {1, 3}: 43, {3, 3}: 98, {5, 1}: 110, {5, 3}: 175, {2, 1}: 47},
}

func TestAMapKeepsItsWallsDoorsThingsAndLift(t *testing.T) {
	im := filesOf(cellar).Open(t, "GAMEMAPS.WL6")
	l := im.Level
	maptest.ExpectMap(t, im, "#######/#..#..#/#..D..#/#..#..#/#######")
	maptest.ExpectStart(t, im, level.Pose{X: 1.5, Y: 1.5, Angle: 90})
	maptest.ExpectWarnings(t, im, "no VSWAP.WL6")
	if door := l.TileAt(3, 2); door.Key != level.GoldKey || door.Axis != level.AxisY || !l.TileAt(3, 3).Push || l.TileAt(3, 1).Push || l.Name != "Cellar" {
		t.Errorf("%q has the door %+v and the secret wall %+v", l.Name, door, l.TileAt(3, 3))
	}
	want := []level.Thing{
		{Kind: "food", X: 2.5, Y: 1.5}, {Kind: "guard", X: 5.5, Y: 1.5, Angle: 180},
		{Kind: "key-gold", X: 1.5, Y: 3.5}, {Kind: "hound-patrol", X: 5.5, Y: 3.5, Angle: 270},
	}
	if food, _ := l.Catalog().Find("food"); !slices.Equal(l.Things, want) || food.Health != 10 {
		t.Errorf("the things are %+v, and food is %+v", l.Things, food)
	}
	if len(l.Triggers) != 1 || l.Triggers[0].On != level.OnUse || l.Triggers[0].Tag != l.TileAt(6, 2).Tag {
		t.Errorf("the triggers are %+v", l.Triggers)
	}
	if report, err := reach.Explore(t.Context(), l); err != nil || len(report.Problems) > 0 {
		t.Errorf("it cannot be finished: %v %v", report.Problems, err)
	}
}

func TestAnyPlaneInEitherCompression(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	numbers := []uint16{1, 1, 1, 108, 108, 108, 0xa712, 0xa8ff, runTag}
	for i := range 40 {
		m, want := testMap{walls: cells{{0, 0}: 108}}, "."
		for at := 1; at < width*height; at++ {
			number := numbers[dice.IntN(len(numbers))]
			m.walls[[2]int{at % width, at / width}] = number
			want += map[bool]string{true: "/"}[at%width == 0] + map[bool]string{true: "#", false: "."}[number == 1]
		}
		data, head := mapFiles(map[int]testMap{7: m}, i%2 == 0)
		name := []string{"gamemaps.wl1", "MapTemp.WL1"}[i%2]
		maptest.ExpectMap(t, maptest.Files{name: data, "MapHead.wl1": head}.Open(t, []string{name, "MapHead.wl1"}[i/2%2]), want)
	}
}

func TestEveryNumberOfBothGamesGivesASoundLevel(t *testing.T) {
	for _, extension := range []string{".WL6", ".SOD"} {
		bySlot := map[int]testMap{}
		for number := range 270 {
			slot, at := number/15, [2]int{1 + number%5, 1 + number%15/5}
			if bySlot[slot].objects == nil {
				bySlot[slot] = testMap{objects: cells{}, walls: cells{}}
			}
			bySlot[slot].objects[at], bySlot[slot].walls[[2]int{number % 7, number % 2 * 4}] = uint16(number), uint16(number)
		}
		data, head := mapFiles(bySlot, true)
		files := maptest.Files{"GAMEMAPS" + extension: data, "MAPHEAD" + extension: head}
		for _, pictures := range []string{"", vswapFile(436)} {
			if pictures != "" {
				files["vswap"+extension] = pictures
			}
			g, warnings := files.OpenGame(t, "GAMEMAPS"+extension, convert.Options{})
			if len(g.Levels) != 18 || !strings.Contains(warnings, `"object-100" is read as open floor`) || strings.Contains(warnings, `for "wolf-`) {
				t.Errorf("%s has %d levels, with\n%s", extension, len(g.Levels), warnings)
			}
		}
	}
}

func TestVSWAPBecomesThePack(t *testing.T) {
	ega := func(r, g, b uint8) color.NRGBA { return color.NRGBA{r * 85, g * 85, b * 85, 255} }
	files := filesOf(cellar)
	files["Vswap.wl6"] = vswapFile(99)
	im := files.Open(t, "GAMEMAPS.WL6")
	wall, kinds := im.Level.TileAt(3, 1), im.Level.Catalog()
	guard, _ := kinds.Find("guard")
	key, _ := kinds.Find("key-gold")
	for name, want := range map[string]color.NRGBA{
		wall.Wall: ega(0, 2, 0), wall.East: ega(0, 2, 2), wall.South: ega(2, 1, 0), im.Level.TileAt(3, 2).Door: ega(1, 3, 3),
		key.Sprite: ega(2, 1, 0), guard.Sprite + "-pain": ega(1, 3, 1),
	} {
		maptest.ExpectColor(t, im, name, want)
	}
	// The file ends before the hound's sprites, and has only two walls.
	maptest.ExpectWarnings(t, im, `stands in for "wolf-hound"`, `stands in for "wall-21"`)
}

func TestTheWholeSetIsAGameWithItsSecretMap(t *testing.T) {
	named := func(name string, floor uint16) testMap {
		return testMap{name: name, walls: cells{{6, 2}: 21, {0, 2}: 21, {1, 2}: floor}, objects: cells{{3, 2}: 19, {3, 1}: 116}}
	}
	data, head := mapFiles(map[int]testMap{0: named("One", 107), 1: named("Two", 108), 2: named("Two", 108), 9: named("Hidden", 108)}, true)
	files := maptest.Files{"GAMEMAPS.WL1": data, "MAPHEAD.WL1": head}
	g, _ := files.OpenGame(t, "GAMEMAPS.WL1", convert.Options{})
	if want := []string{"maps/01-one.toml", "maps/04-hidden.toml", "maps/02-two-1.toml", "maps/03-two-2.toml"}; !slices.Equal(g.Levels, want) {
		t.Fatalf("the levels are %v", g.Levels)
	}
	first, _ := g.Level(g.Levels[0])
	for _, trigger := range first.Triggers {
		want := g.Levels[map[string]int{"secret-lift": 1, "lift": 2}[trigger.Tag]]
		if next, err := first.NextInGame(trigger.Do[0].Text("exit")); next != want || len(first.Triggers) != 2 {
			t.Errorf("%s leads to %q: %v", trigger.Tag, next, err)
		}
	}
	if doubt := files.Doubt(t, "GAMEMAPS.WL1", convert.Options{}); !doubt.AreLevels || fmt.Sprint(doubt.Layers) != "[One Two-1 Two-2 Hidden]" {
		t.Errorf("the doubt is %+v", doubt)
	}
	for _, layer := range []string{"hidden", "4"} {
		if name := files.Open(t, "GAMEMAPS.WL1", layer).Level.Name; name != "Hidden" {
			t.Errorf("%s is %s", layer, name)
		}
	}
}

func TestTheEnemiesOfASkillCanBeLeftOut(t *testing.T) {
	im := filesOf(cellar).OpenWith(t, "GAMEMAPS.WL6", convert.Options{Choices: map[string]convert.Meaning{"hound-patrol-medium": {Role: draft.Floor}}})
	if len(im.Level.Things) != 3 {
		t.Errorf("the things are %+v", im.Level.Things)
	}
}

func TestFilesThatAreMissingOrCutShortAreRefused(t *testing.T) {
	whole := filesOf(cellar)
	whole["VSWAP.WL6"] = vswapFile(2)
	for name, step := range map[string]int{"GAMEMAPS.WL6": 3, "MAPHEAD.WL6": 100, "VSWAP.WL6": 7001} {
		for length := 1; length < len(whole[name]) && (name != "MAPHEAD.WL6" || length < 6); length += step {
			files := maps.Clone(whole)
			files[name] = whole[name][:length]
			files.ExpectRefusal(t, "GAMEMAPS.WL6", "cut short")
		}
	}
	maptest.Files{"GAMEMAPS.WL6": whole["GAMEMAPS.WL6"]}.ExpectRefusal(t, "GAMEMAPS.WL6", "MAPHEAD.WL6 must lie beside")
	maptest.Files{"gamemaps.ck4": whole["GAMEMAPS.WL6"]}.ExpectRefusal(t, "gamemaps.ck4", "another game")
	maptest.Files{"mine.bin": whole["GAMEMAPS.WL6"]}.ExpectRefusal(t, "mine.bin", "GAMEMAPS")
}

func FuzzMaps(f *testing.F) {
	for _, carmack := range []bool{true, false} {
		data, head := mapFiles(map[int]testMap{0: cellar}, carmack)
		f.Add(data, head[:10])
	}
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, data, head string) {
		filetest.Write(t, filepath.Join(folder, "GAMEMAPS.WL6"), data)
		filetest.Write(t, filepath.Join(folder, "MAPHEAD.WL6"), head)
		maptest.ExpectLevelOrProblems(t, filepath.Join(folder, "GAMEMAPS.WL6"))
	})
}
