package ogmo_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

// Ogmo leaves the separation before the first tile too, so this finds tiles at 1, 7 and so on.
const projectFile = `{"ogmoVersion": "3.4.0", "levelPaths": ["."], "anglesRadians": true, "entities": [{"name": "guard", "size": {"x": 8, "y": 8}}],
	"tilesets": [{"label": "set", "path": "sheet.png", "tileWidth": 4, "tileHeight": 4,
	"tileSeparationX": 2, "tileSeparationY": 2, "tileMarginX": -1, "tileMarginY": -1}]}`

func layer(name, rest string) string {
	return fmt.Sprintf(`{"name": %q, "gridCellWidth": 16, "gridCellHeight": 16, "gridCellsX": 5, "gridCellsY": 4, "tileset": "set", %s}`, name, rest)
}

func levelOf(layers ...string) string {
	return `{"ogmoVersion": "3.4.0", "width": 80, "height": 64, "layers": [` + strings.Join(layers, ",") + "]}"
}

func open(t *testing.T, text string) *convert.Import {
	t.Helper()
	return maptest.Files{"levels/a.json": text, "game.ogmo": projectFile, "sheet.png": maptest.SheetPNG()}.Open(t, "levels/a.json")
}

func encodings() map[string]string {
	list := func(wall, open string) string { return "[" + maptest.Spell(maptest.Room, wall, open, ",", ",") + "]" }
	rows := func(wall, open string) string {
		return "[[" + maptest.Spell(maptest.Room, wall, open, ",", "],[") + "]]"
	}
	return map[string]string{
		"grid": list(`"1"`, `"0"`), "grid2D": rows(`"a"`, `"0"`), "data": list("1", "-1"), "data2D": rows("1", "-1"),
		"dataCoords": list("[1,0]", "[-1]"), "dataCoords2D": rows("[1,0]", "[-1]"),
	}
}

func TestEveryWayOfSavingALayer(t *testing.T) {
	for key, cells := range encodings() {
		t.Run(key, func(t *testing.T) {
			text := levelOf(layer("walls", fmt.Sprintf("%q: %s", key, cells)))
			im := open(t, text)
			maptest.ExpectMap(t, im, maptest.Room)
			if strings.HasPrefix(key, "data") {
				maptest.ExpectColor(t, im, im.Level.TileAt(0, 0).Wall, maptest.Green)
				maptest.ExpectWarnings(t, maptest.OpenText(t, "a.json", text), "no .ogmo project")
			}
			uneven := strings.NewReplacer(`"height": 64`, `"height": 70`, `"gridCellsY": 4`, `"gridCellsY": 5`).Replace(text)
			maptest.ExpectMap(t, open(t, uneven), maptest.Room)
		})
	}
}

var entities = layer("things", `"entities": [{"name": "player", "x": 24, "y": 24, "originX": 8, "originY": 8, "rotation": 3.14159265},
	{"name": "guard", "x": 52, "y": 20}, {"name": "lamp", "x": 16, "y": 32, "values": {"color": "#102030ff", "radius": 2}},
	{"name": "wall", "x": 0, "y": 0, "width": 80, "height": 16}]`)

func TestEntities(t *testing.T) {
	im := open(t, levelOf(entities))
	maptest.ExpectMap(t, im, "#####/...../...../.....")
	maptest.ExpectStart(t, im, level.Pose{X: 1.5, Y: 1.5, Angle: 180})
	if l := im.Level; !slices.Equal(l.Things, []level.Thing{{Kind: "guard", X: 3.5, Y: 1.5}}) || l.Lights[0].Color.String() != "#102030" || l.Lights[0].Radius != 2 {
		t.Errorf("the things are %+v, and the lamps %+v", l.Things, l.Lights)
	}
}

func TestABrokenLevelIsRefused(t *testing.T) {
	grid := `"grid": ` + encodings()["grid"]
	for phrase, text := range map[string]string{
		"one of its levels": projectFile,
		"JSON is damaged":   levelOf(layer("a", grid))[:100],
		"invalid character": "// Mine.\n" + levelOf(layer("a", grid)),
		"holds 1 cell":      levelOf(layer("a", `"grid": ["1"]`)),
		"not one character": levelOf(layer("a", `"grid": ["11"]`)),
		`"a", "b"`:          levelOf(layer("a", grid), layer("b", grid)),
		"no layer":          levelOf(),
	} {
		t.Run(phrase, func(t *testing.T) { maptest.ExpectRefusal(t, "a.json", text, phrase) })
	}
}

func FuzzOgmo(f *testing.F) {
	var seeds []string
	for key, cells := range encodings() {
		seeds = append(seeds, levelOf(entities, layer("walls", fmt.Sprintf("%q: %s", key, cells))))
	}
	maptest.Fuzz(f, "a.json", seeds...)
}
