package tiled_test

import (
	"fmt"
	"image/color"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

// encodings returns the room in every way that Tiled can save it, by file name.
func encodings() maptest.Files {
	all := maptest.Files{
		"csv.tmx":  maptest.TMX(maptest.SheetTileset, maptest.TileLayer("Tile Layer 1", maptest.RoomIDs)),
		"xml.tmx":  maptest.TMX(maptest.SheetTileset, `<layer><data><tile gid="`+strings.NewReplacer(", ", `"/><tile gid="`, ",", `"/><tile gid="`).Replace(maptest.RoomIDs)+`"/></data></layer>`),
		"csv.json": maptest.TMJ(`{"type": "tilelayer", "width": 5, "height": 4, "data": [` + maptest.RoomIDs + `]}`),
	}
	all["terse.tmx"] = strings.NewReplacer(`<tile gid="0"/>`, "\n<tile/>", `"2"/>`, `'2' ></tile>`).Replace(all["xml.tmx"])
	for _, compression := range []string{"", "zlib", "gzip", "zstd"} {
		data := maptest.PackIDs(maptest.RoomIDs, compression)
		all["b"+compression+".tmx"] = maptest.TMX(maptest.SheetTileset,
			fmt.Sprintf("<layer><data encoding='base64' compression=%q>\n  %s\n  %s\n</data></layer>", compression, data[:9], data[9:]))
		all["b"+compression+".tmj"] = maptest.TMJ(fmt.Sprintf(`{"type": "tilelayer", "encoding": "base64", "compression": %q, "data": "%s"}`,
			compression, strings.ReplaceAll(data, "/", `\/`)))
	}
	return all
}

func TestEveryEncodingOfALayer(t *testing.T) {
	for name, text := range encodings() {
		t.Run(name, func(t *testing.T) {
			im := maptest.OpenTiled(t, name, text)
			maptest.ExpectMap(t, im, maptest.Room)
			maptest.ExpectWarnings(t, im)
			maptest.ExpectColor(t, im, im.Level.TileAt(0, 0).Wall, maptest.Red)
			maptest.ExpectColor(t, im, im.Level.TileAt(2, 2).Wall, maptest.Green)
		})
	}
}

func TestAnIDWithFlipBitsIsItsTile(t *testing.T) {
	im := maptest.OpenTiled(t, "a.tmx", maptest.TMX(maptest.SheetTileset, maptest.TileLayer("a", "2147483649,1073741825,536870913,4026531841"+maptest.RoomIDs[7:])))
	maptest.ExpectMap(t, im, maptest.Room)
	maptest.ExpectWarnings(t, im, "4 tiles")
	for x := range 5 {
		if tile := im.Level.TileAt(x, 0); tile.Wall != "sheet-0" {
			t.Errorf("cell %d is %+v", x, tile)
		}
	}
}

func TestWallsStayWhenATilesetOrItsPictureIsMissing(t *testing.T) {
	for warning, tileset := range map[string]string{
		`"sheet.png"`: maptest.SheetTileset, `"gone.tsx"`: `<tileset firstgid="1" source="gone.tsx"/>`, "no tileset": "",
	} {
		im := maptest.OpenText(t, "a.tmx", maptest.TMX(tileset, maptest.TileLayer("a", maptest.RoomIDs)))
		maptest.ExpectMap(t, im, maptest.Room)
		maptest.ExpectWarnings(t, im, warning)
		a, b := im.Level.TileAt(0, 0).Wall, im.Level.TileAt(2, 2).Wall
		isStock := func(name string) bool {
			return slices.Contains(texture.Stock(), texture.Use{Name: name, Role: texture.Wall})
		}
		if a == b || !isStock(a) || !isStock(b) || len(im.Warnings) != 1 || im.Pictures != nil {
			t.Errorf("the walls are %q and %q, with %v", a, b, im.Warnings)
		}
	}
}

func TestExternalTilesetsAndCollections(t *testing.T) {
	im := maptest.Files{
		"maps/a.tmx": maptest.TMX(`<tileset firstgid="1" source="../sets/a.tsx"/><tileset firstgid="10" source="../sets/b.tsj"/>`+
			`<tileset firstgid="30" source="unused.tsx"/>`, maptest.TileLayer("a", "3,17,18,2,3"+maptest.RoomIDs[9:])),
		"sets/a.tsx": strings.Replace(maptest.SheetTileset, `"sheet.png"`, `"art/sheet.png" trans="00ff00"`, 1),
		"sets/b.tsj": `{"tiles": [{"id": 7, "image": "art/one.png"},` +
			`{"id": 8, "image": "art/sheet.png", "x": 1, "y": 1, "width": 4, "height": 4}]}`,
		"sets/art/sheet.png": maptest.SheetPNG(), "sets/art/one.png": maptest.PlainPNG(maptest.Green),
	}.Open(t, "maps/a.tmx")
	maptest.ExpectWarnings(t, im, "outside the map's folder", "one.png", "sheet.png")
	for x, want := range []color.NRGBA{maptest.Blue, maptest.Green, maptest.Red, {}} {
		maptest.ExpectColor(t, im, im.Level.TileAt(x, 0).Wall, want)
	}
}

func TestLayersAreKnownByTheirNames(t *testing.T) {
	im := maptest.OpenTiled(t, "a.tmx", maptest.TMX(maptest.SheetTileset, `<group name="Level 1">`+maptest.FilledLayer("Floor", 2)+maptest.TileLayer("Walls", maptest.RoomIDs)+
		maptest.FilledLayer("Wall shadows", 1)+`</group><group name="ceiling">`+maptest.FilledLayer("Tile Layer 4", 3)+`</group>`+
		maptest.TileLayer("doors", "0,0,3"+strings.Repeat(",0", 17))+`<imagelayer name="Backdrop"/>`))
	maptest.ExpectMap(t, im, "##D##/#...#/#.#.#/#####")
	maptest.ExpectColor(t, im, im.Level.TileAt(1, 1).Floor, maptest.Green)
	maptest.ExpectColor(t, im, im.Level.TileAt(1, 1).Ceiling, maptest.Blue)
	maptest.ExpectWarnings(t, im, `"Level 1/Wall shadows"`, `"Backdrop"`)
}

func TestLayersWithOtherNamesNeedAChoice(t *testing.T) {
	text := maptest.TMX(maptest.SheetTileset, maptest.FilledLayer("Back", 1)+maptest.TileLayer("Ground", maptest.RoomIDs))
	maptest.ExpectRefusal(t, "a.tmx", text, `"Back", "Ground"`, "--layer")
	im := maptest.OpenTiled(t, "a.tmx", text, "ground")
	maptest.ExpectMap(t, im, maptest.Room)
	maptest.ExpectWarnings(t, im, `"Back"`)
	if _, err := convert.Open(maptest.Files{"a.tmx": text}.Write(t, "a.tmx"), convert.Options{Layer: "Front"}); err == nil || !strings.Contains(err.Error(), `"Back", "Ground"`) {
		t.Errorf("the error for a layer that is not there is %v", err)
	}
}

func TestAnInfiniteMapStartsAtItsTopLeftChunk(t *testing.T) {
	for name, text := range (maptest.Files{
		"a.tmx": maptest.TMX(maptest.SheetTileset, `<layer><data encoding="csv"><chunk x="0" y="0" width="2" height="2">0,0,0,1</chunk>`+
			`<chunk x="-2" y="-2" width="2" height="2">1,0,0,0</chunk></data></layer>`+
			`<objectgroup><object name="start" x="-8" y="8"/></objectgroup>`),
		"a.tmj": maptest.TMJ(`{"type": "tilelayer", "chunks": [{"x": 0, "y": 0, "width": 2, "height": 2, "data": [0,0,0,1]},` +
			`{"x": -2, "y": -2, "width": 2, "height": 2, "data": [1,0,0,0]}]},` +
			`{"type": "objectgroup", "objects": [{"name": "start", "x": -8, "y": 8}]}`),
	}) {
		im := maptest.OpenTiled(t, name, text)
		maptest.ExpectMap(t, im, "#.../..../..../...#")
		maptest.ExpectStart(t, im, level.Pose{X: 1.5, Y: 2.5})
	}
}

const tmxObjects = `<group offsetx="16"><objectgroup name="Objects">
<object id="1" class="PlayerStart" x="8" y="24" rotation="-90"><point/></object>
<object id="2" name="Guard 2" x="32" y="16" width="16" height="16"><properties><property name="mood" value="bad"/></properties></object>
<object id="3" gid="3" x="0" y="48" width="16" height="8"/>
<object id="4" x="0" y="16" rotation="90"><polyline points="0,0 16,0 16,-320"/></object>
<object id="5" template="lamp.tx" x="24" y="24"/>
<object id="6" type="exit" x="48" y="32" width="16" height="16"/>
<object id="7" type="door" x="16" y="0" width="16" height="16"><properties><property name="key" value="Gold"/></properties></object>
<object id="8" name="trigger" x="8" y="8" width="8" height="8"/>
<object id="9" type="ammo" x="800" y="8"/>
<object id="10" type="spawn" x="24" y="24"/>
</objectgroup></group>`

func TestObjects(t *testing.T) {
	im := maptest.Files{
		"a.tmx": maptest.TMX(maptest.SheetTileset, maptest.TileLayer("a", maptest.RoomIDs)+tmxObjects), "sheet.png": maptest.SheetPNG(),
		"lamp.tx": `<template><object type="light"><properties><property name="color" value="#ff102030"/>` +
			`<property name="radius" value="3"/></properties></object></template>`,
	}.Open(t, "a.tmx")
	l := im.Level
	maptest.ExpectMap(t, im, "##D##/#...#/#.#.X/#####")
	maptest.ExpectStart(t, im, level.Pose{X: 1.5, Y: 1.5, Angle: 270})
	maptest.ExpectWarnings(t, im, `"trigger" is read as open floor`, `off the map: 1 of "ammo"`, `inside a wall: 1 of "spawn"`, "run off the map: object 4", `"mood"`)
	things := []level.Thing{{Kind: "guard", X: 3.5, Y: 1.5}, {Sprite: "sheet-2", X: 1.5, Y: 2.75, Scale: 0.5}}
	if !slices.Equal(l.Things, things) {
		t.Errorf("the things are %+v", l.Things)
	}
	segments := []level.Segment{
		{From: level.Point{X: 1, Y: 1}, To: level.Point{X: 1, Y: 2}, Texture: "stone"},
		{From: level.Point{X: 1, Y: 2}, To: level.Point{X: 5, Y: 2}, Texture: "stone"},
	}
	if !slices.Equal(l.Segments, segments) {
		t.Errorf("the segments are %+v", l.Segments)
	}
	if !slices.Equal(l.Lights, []level.Light{{X: 2.5, Y: 1.5, Color: texture.RGB(0x10, 0x20, 0x30), Radius: 3}}) {
		t.Errorf("the lamps are %+v", l.Lights)
	}
	if key := l.TileAt(2, 0).Key; key != level.GoldKey {
		t.Errorf("the door's key is %q", key)
	}
}

func TestShapesOnALayerOfWallsAreSegments(t *testing.T) {
	im := maptest.OpenTiled(t, "a.tmj", maptest.TMJ(`{"type": "objectgroup", "name": "Walls", "objects": [
		{"x": 16, "y": 16, "width": 16, "height": 16, "properties": {"texture": "glass"}},
		{"x": 48, "y": 16, "width": 16, "height": 16, "ellipse": true},
		{"x": 0, "y": 0, "polygon": [{"x": 0, "y": 0}, {"x": 8, "y": 0}, {"x": 0, "y": 8}]}]}`))
	maptest.ExpectWarnings(t, im)
	if segments := im.Level.Segments; len(segments) != 4+16+3 || segments[0].Texture != "glass" {
		t.Errorf("the segments are %+v", segments)
	}
}

func TestAnObjectHasWhatItsTileItsTemplateAndItsLayerGiveIt(t *testing.T) {
	tileset := strings.Replace(maptest.SheetTileset, "<image", `<tileoffset x="16" y="0"/>
		<tile id="1" type="door"><properties><property name="key" value="gold"/></properties></tile>
		<tile id="2"><properties><property name="kind" value="hound"/></properties></tile><image`, 1)
	im := maptest.Files{
		"a.tmx": maptest.TMX(tileset, maptest.TileLayer("Walls", maptest.RoomIDs)+`<objectgroup><object gid="3" x="0" y="32"/>
			<object template="a.tx" x="56" y="24"/><object template="a.tx" x="56" y="40" rotation="0"/></objectgroup>
			<objectgroup name="Doors"><object gid="1" x="16" y="16"/></objectgroup>`),
		"a.tx": `<template><object type="guard" rotation="90"/></template>`, "sheet.png": maptest.SheetPNG(),
	}.Open(t, "a.tmx")
	maptest.ExpectMap(t, im, "##D##/#...#/#.D.#/#####")
	maptest.ExpectWarnings(t, im, "tile offset")
	want := []level.Thing{{Kind: "hound", X: 1.5, Y: 1.5}, {Kind: "guard", X: 3.5, Y: 1.5, Angle: 90}, {Kind: "guard", X: 3.5, Y: 2.5}}
	if l := im.Level; !slices.Equal(l.Things, want) || l.TileAt(2, 2).Key != level.GoldKey {
		t.Errorf("the things are %+v, and the door is %+v", l.Things, l.TileAt(2, 2))
	}
}

func TestWhatIsHiddenIsLeftOutUnlessItIsSolid(t *testing.T) {
	with := func(layer, attribute string) string { return strings.Replace(layer, " ", " "+attribute+" ", 1) }
	im := maptest.OpenTiled(t, "a.tmx", maptest.TMX(maptest.SheetTileset, with(maptest.TileLayer("Collision", maptest.RoomIDs), `visible="0"`)+
		with(maptest.FilledLayer("Floor", 2), `tintcolor="#00ff00"`)+with(maptest.FilledLayer("Floor old", 3), `visible="0"`)+
		`<group visible="0"><objectgroup><object type="brute" x="24" y="24"/></objectgroup></group>
		<objectgroup><object type="guard" x="24" y="24" visible="0"/></objectgroup>
		<objectgroup name="Collision" visible="0"><object x="16" y="16" width="8" height="8"><text>To do</text></object>
		<object x="20" y="20" width="4" height="4"/></objectgroup>`))
	maptest.ExpectMap(t, im, maptest.Room)
	maptest.ExpectColor(t, im, im.Level.TileAt(1, 1).Floor, maptest.Green)
	maptest.ExpectWarnings(t, im, `"Floor old"`, `"brute"`, `"guard"`, "tint")
	if l := im.Level; len(l.Things) != 0 || len(l.Segments) != 4 {
		t.Errorf("the things are %+v, and the segments %+v", l.Things, l.Segments)
	}
}

func TestRectanglesAreTheWallsWhereNoLayerIs(t *testing.T) {
	const blocks = `<objectgroup><object name="wall" x="0" y="0" width="80" height="16"/><object class="Wall" x="0" y="16" width="16" height="48"/></objectgroup>`
	for _, layers := range []string{"", maptest.FilledLayer("Tile Layer 1", 2), maptest.FilledLayer("floor", 2) + maptest.FilledLayer("ceiling", 3)} {
		maptest.ExpectMap(t, maptest.OpenTiled(t, "a.tmx", maptest.TMX(maptest.SheetTileset, layers+blocks)), "#####/#..../#..../#....")
	}
}

func TestABrokenTiledMapIsRefused(t *testing.T) {
	good := maptest.TMX("", maptest.TileLayer("a", maptest.RoomIDs))
	for phrase, text := range map[string]string{
		"no layer":           maptest.TMX("", ""),
		"isometric":          strings.Replace(good, "orthogonal", "isometric", 1),
		"a.tmx:2: the XML":   strings.Replace(good, "</data>", "", 1),
		`a.tmx:1: "five"`:    strings.Replace(good, "5", "five", 1),
		"a.tmx:2: the JSON":  "{\"tilewidth\": 8,\n\"layers\": [}",
		`"width"`:            `{"tilewidth": 8, "width": "5"}`,
		"19 tiles, too few":  strings.Replace(good, "1,1,", "1,", 1),
		"more tiles":         strings.Replace(good, "1,1,", "1,1,1,", 1),
		`"4294967296"`:       strings.Replace(good, "2", "4294967296", 1),
		`"-1"`:               strings.Replace(good, "2", "-1", 1),
		"base64":             strings.Replace(good, "csv", "base64", 1),
		`"lzma"`:             maptest.TMX("", `<layer><data encoding="base64" compression="lzma">AAAA</data></layer>`),
		"cannot be unpacked": maptest.TMX("", `<layer><data encoding="base64" compression="zlib">`+maptest.PackIDs(maptest.RoomIDs, "zlib")[:24]+`</data></layer>`),
		"--floor SIGN":       maptest.TMX("", maptest.FilledLayer("a", 1)),
		"import the map":     maptest.SheetTileset,
	} {
		t.Run(phrase, func(t *testing.T) { maptest.ExpectRefusal(t, "a.tmx", text, phrase) })
	}
}

func TestALayerIsUnpackedNoFurtherThanItsSize(t *testing.T) {
	const unpacked = 32 << 20
	for _, compression := range []string{"zlib", "gzip", "zstd"} {
		text := maptest.TMX("", fmt.Sprintf(`<layer><data encoding="base64" compression=%q>%s</data></layer>`,
			compression, maptest.PackBytes(make([]byte, unpacked), compression)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		maptest.ExpectRefusal(t, "a.tmx", text, "limit", "5 x 4")
		runtime.ReadMemStats(&after)
		if after.TotalAlloc-before.TotalAlloc > unpacked/2 {
			t.Errorf("%s took %d bytes", compression, after.TotalAlloc-before.TotalAlloc)
		}
	}
}

func TestLampsBeyondTheLevelsLimitAreRefused(t *testing.T) {
	lamp := `<object name="lamp" x="8" y="8"><properties><property name="radius" value="64"/></properties></object>`
	text := `<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">` +
		`<layer width="2" height="2"><data encoding="csv">1,0,0,0</data></layer>` +
		`<objectgroup>` + strings.Repeat(lamp, 200) + `</objectgroup></map>`
	if _, err := convert.Open(maptest.Files{"a.tmx": text}.Write(t, "a.tmx"), convert.Options{}); err == nil || !strings.Contains(err.Error(), "a.tmx: the lamps' circles") {
		t.Errorf("got %v", err)
	}
}

func tiledSeeds(extension string) (seeds []string) {
	for name, text := range encodings() {
		if strings.HasSuffix(name, ".tmx") == (extension == ".tmx") {
			seeds = append(seeds, text)
		}
	}
	return seeds
}

func FuzzTMX(f *testing.F) {
	maptest.Fuzz(f, "a.tmx", append(tiledSeeds(".tmx"),
		maptest.TMX(`<tileset firstgid="1" source="set.tsx"/>`, maptest.FilledLayer("floor", 2)+maptest.TileLayer("walls", maptest.RoomIDs)+tmxObjects),
		maptest.TMX(maptest.SheetTileset, `<layer><data encoding="csv"><chunk x="-2" y="0" width="2" height="2">0,0,0,1</chunk></data></layer>`))...)
}

func FuzzTMJ(f *testing.F) {
	maptest.Fuzz(f, "a.tmj", append(tiledSeeds(".tmj"), maptest.TMJ(`{"type": "group", "layers": [`+
		`{"type": "tilelayer", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 2, "data": [0,0,0,1]}]},`+
		`{"type": "objectgroup", "name": "walls", "objects": [{"name": "start", "x": -8, "y": 8}, {"gid": 2, "x": -8, "y": 20},`+
		`{"polygon": [{"x": 0, "y": 0}, {"x": -9, "y": 9}], "properties": [{"name": "texture", "value": "bars"}]}]}]}`))...)
}
