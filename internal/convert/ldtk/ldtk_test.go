package ldtk_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

const defs = `"defs": {"tilesets": [{"uid": 9, "relPath": "sheet.png", "tileGridSize": 4}], "layers": [{"uid": 1, "intGridValues": [
	{"value": 1, "identifier": "walls", "color": "#102030"}, {"value": 2, "identifier": null}, {"value": 3, "identifier": "Gold_door"},
	{"value": 4, "identifier": "floor"}]}]}`

func layer(name, kind, rest string) string {
	return fmt.Sprintf(`{"__identifier": %q, "__type": %q, "__cWid": 5, "__cHei": 4, "__gridSize": 16, "layerDefUid": 1, "__tilesetDefUid": 9, %s}`, name, kind, rest)
}

func intGrid(name, values string) string { return layer(name, "IntGrid", `"intGridCsv": [`+values+`]`) }

func levelOf(name string, layers ...string) string {
	return fmt.Sprintf(`{"identifier": %q, "layerInstances": [%s]}`, name, strings.Join(layers, ","))
}

func project(levels ...string) maptest.Files {
	return maptest.Files{"a.ldtk": "{" + defs + `, "levels": [` + strings.Join(levels, ",") + "]}", "sheet.png": maptest.SheetPNG()}
}

var entities = layer("Entities", "Entities", `"entityInstances": [
	{"__identifier": "PlayerStart", "__pivot": [0.5, 1], "px": [24, 32], "width": 16, "height": 16, "fieldInstances": [{"__identifier": "Angle", "__value": 90}]},
	{"__identifier": "Mob", "__pivot": [0, 0], "px": [48, 16], "fieldInstances": [{"__identifier": "loot", "__value": ["Meat"]}]},
	{"__identifier": "Vase", "px": [48, 32], "width": 16, "height": 16, "__tile": {"tilesetUid": 9, "x": 7, "y": 1, "w": 4, "h": 4}},
	{"__identifier": "Exit", "px": [64, 16], "width": 16, "height": 32}, {"__identifier": "Camera", "px": [16, 16]}]`)

var floorTiles = layer("Floor", "Tiles", `"gridTiles": [{"px": [16, 16], "src": [1, 7]}]`)

func TestIntGridEntitiesAndTiles(t *testing.T) {
	im := project(levelOf("One", entities, intGrid("Collisions", "1,1,3"+maptest.RoomIDs[5:]), floorTiles)).Open(t, "a.ldtk")
	l := im.Level
	maptest.ExpectMap(t, im, "##D##/#...X/#.#.X/#####")
	maptest.ExpectStart(t, im, level.Pose{X: 1.5, Y: 1.5, Angle: 90})
	maptest.ExpectWarnings(t, im, `"Mob" is read as a thing (guard)`, `"Camera"`, `"loot"`)
	if want := []level.Thing{{Kind: "guard", X: 3.5, Y: 1.5}, {Sprite: "sheet-7-1", X: 3.5, Y: 2.5}}; !slices.Equal(l.Things, want) || l.TileAt(2, 0).Key != level.GoldKey {
		t.Errorf("the things are %+v, and the door is %+v", l.Things, l.TileAt(2, 0))
	}
	maptest.ExpectColor(t, im, "sheet-7-1", maptest.Green)
	maptest.ExpectColor(t, im, l.TileAt(1, 1).Floor, maptest.Blue)
}

func TestEveryWayOfSavingTheSameLevel(t *testing.T) {
	room := levelOf("One", intGrid("A", maptest.RoomIDs))
	var sparse, tiles []string
	for i, cell := range strings.ReplaceAll(maptest.Room, "/", "") {
		if cell == '#' {
			sparse, tiles = append(sparse, fmt.Sprintf(`{"coordId": %d, "v": 0}`, i)), append(tiles, fmt.Sprintf(`{"px": [%d, %d], "src": [1, 1]}`, i%5*16, i/5*16))
		}
	}
	external := project(`{"identifier": "One", "layerInstances": null, "externalRelPath": "a/One.ldtkl"}`)
	external["a/One.ldtkl"] = room
	for name, files := range map[string]maptest.Files{
		"worlds":   {"a.ldtk": `{"levels": [], "worlds": [{"levels": [` + room + `]}]}`},
		"old":      project(levelOf("One", layer("A", "IntGrid", `"intGrid": [`+strings.Join(sparse, ",")+"]"))),
		"tiles":    project(levelOf("One", layer("Walls", "Tiles", `"gridTiles": [`+strings.Join(tiles, ",")+"]"), floorTiles)),
		"carved":   project(levelOf("One", intGrid("A", strings.NewReplacer("0", "4", "1", "0", "2", "0").Replace(maptest.RoomIDs)))),
		"external": external,
	} {
		t.Run(name, func(t *testing.T) { maptest.ExpectMap(t, files.Open(t, "a.ldtk"), maptest.Room) })
	}
	if im := external.Open(t, "a/One.ldtkl"); im.Legend[0].Name != "walls" {
		t.Errorf("a level's own file has the legend %+v", im.Legend)
	}
}

func TestSeveralLevelsAndSeveralLayers(t *testing.T) {
	full := strings.Repeat("2,", 19) + "2"
	files := project(levelOf("One", intGrid("A", maptest.RoomIDs)), levelOf("Two", intGrid("B", full), intGrid("A", maptest.RoomIDs)))
	if doubt := files.Doubt(t, "a.ldtk", convert.Options{}); !doubt.AreLevels || len(doubt.Layers) != 2 {
		t.Errorf("the doubt is %+v", doubt)
	}
	if doubt := files.Doubt(t, "a.ldtk", convert.Options{Layer: "two"}); doubt.AreLevels || !slices.Equal(doubt.Layers, []string{"Two/B", "Two/A"}) {
		t.Errorf("the doubt is %+v", doubt)
	}
	maptest.ExpectMap(t, files.Open(t, "a.ldtk", "Two/A"), maptest.Room)
	if g, warnings := files.OpenGame(t, "a.ldtk", convert.Options{}); len(g.Levels) != 1 || !strings.Contains(warnings, `a level is left out: "Two"`) {
		t.Errorf("the levels are %v, with %s", g.Levels, warnings)
	}
	options := convert.Options{Layer: "A", Choices: map[string]convert.Meaning{"2": {Role: draft.Exit}}}
	g, _ := files.OpenGame(t, "a.ldtk", options)
	if l, _ := g.Level(g.Levels[len(g.Levels)-1]); l.Name != "Two" || maptest.Sketch(l) != "#####/#...#/#.X.#/#####" {
		t.Errorf("the last level is %s: %s", l.Name, maptest.Sketch(l))
	}
}

func TestABrokenProjectIsRefused(t *testing.T) {
	good := project(levelOf("One", entities, intGrid("A", maptest.RoomIDs)))["a.ldtk"]
	for phrase, text := range map[string]string{
		"a.ldtk:2: the JSON":   good[:150],
		"holds 19 cells":       strings.Replace(good, "[1,1,", "[1,", 1),
		"limit of 4096":        strings.ReplaceAll(good, `"__cWid": 5`, `"__cWid": 2000000000`),
		"no levels":            "{}",
		"inside a wall":        strings.Replace(good, "[24, 32]", "[8, 16]", 1),
		"outside the map's":    `{"levels": [{"externalRelPath": "//host/a.ldtkl"}]}`,
		"limit of 999 levels":  `{"levels": [` + strings.Repeat("{},", 1000) + "{}]}",
		"cannot be this":       `{"levels": 3}`,
		"no size of cell":      strings.ReplaceAll(good, `"__gridSize": 16`, `"__gridSize": 0`),
		"limit of 2000000 til": strings.Repeat("{", 2_000_001),
	} {
		t.Run(phrase, func(t *testing.T) { maptest.ExpectRefusal(t, "a.ldtk", text, phrase) })
	}
}

func FuzzLDtk(f *testing.F) {
	maptest.Fuzz(f, "a.ldtk", project(levelOf("One", entities, intGrid("Walls", maptest.RoomIDs), floorTiles))["a.ldtk"],
		project(levelOf("One", layer("A", "IntGrid", `"intGrid": [{"coordId": 1, "v": 0}], "autoLayerTiles": [{"px": [16, 0], "src": [1, 1]}]`)))["a.ldtk"])
}
