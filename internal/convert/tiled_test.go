package convert

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image/color"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

const (
	roomIDs = "1,1,1,1,1, 1,0,0,0,1, 1,0,2,0,1, 1,1,1,1,1"
	// sheetTileset has a red, a green and a blue tile, in two columns, with white around them.
	sheetTileset = `<tileset firstgid="1" name="set" tilewidth="4" tileheight="4" margin="1" spacing="2"><image source="sheet.png"/></tileset>`
)

func sheetPNG() string {
	return pngOf(12, 12, func(x, y int) color.NRGBA {
		if x%6 == 0 || x%6 == 5 || y%6 == 0 || y%6 == 5 {
			return color.NRGBA{255, 255, 255, 255}
		}
		return []color.NRGBA{red, green, blue, {}}[x/6+y/6*2]
	})
}

func tmx(tilesets, layers string) string {
	return `<map orientation="orthogonal" width="5" height="4" tilewidth="16" tileheight="16">` + "\n" + tilesets + layers + "\n</map>"
}

func tmj(layers string) string {
	return `{"type": "map", "width": 5, "height": 4, "tilewidth": 16, "tileheight": 16, "layers": [` + layers + `], "tilesets": [` +
		`{"firstgid": 1, "tilewidth": 4, "tileheight": 4, "margin": 1, "spacing": 2, "columns": 2, "image": "sheet.png"}]}`
}

func tileLayer(name, ids string) string {
	return fmt.Sprintf(`<layer name=%q width="5" height="4"><data encoding="csv">%s</data></layer>`, name, ids)
}

func filledLayer(name string, id int) string {
	return tileLayer(name, strings.Repeat(strconv.Itoa(id)+",", 20))
}

func openTiled(t *testing.T, name, text string, layer ...string) *Import {
	t.Helper()
	return files{name: text, "sheet.png": sheetPNG()}.open(t, name, layer...)
}

// pack returns ids between commas as Tiled's base64.
func pack(ids, compression string) string {
	var raw []byte
	for id := range strings.SplitSeq(ids, ",") {
		n, _ := strconv.ParseUint(strings.TrimSpace(id), 10, 32)
		raw = binary.LittleEndian.AppendUint32(raw, uint32(n))
	}
	return packBytes(raw, compression)
}

func packBytes(raw []byte, compression string) string {
	var packed bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "gzip":
		w = gzip.NewWriter(&packed)
	case "zstd":
		w, _ = zstd.NewWriter(&packed)
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	_, _ = w.Write(raw)
	w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// encodings returns the room in every way that Tiled can save it, by file name.
func encodings() files {
	all := files{
		"csv.tmx":  tmx(sheetTileset, tileLayer("Tile Layer 1", roomIDs)),
		"xml.tmx":  tmx(sheetTileset, `<layer><data><tile gid="`+strings.NewReplacer(", ", `"/><tile gid="`, ",", `"/><tile gid="`).Replace(roomIDs)+`"/></data></layer>`),
		"csv.json": tmj(`{"type": "tilelayer", "width": 5, "height": 4, "data": [` + roomIDs + `]}`),
	}
	all["terse.tmx"] = strings.NewReplacer(`<tile gid="0"/>`, "\n<tile/>", `"2"/>`, `'2' ></tile>`).Replace(all["xml.tmx"])
	for _, compression := range []string{"", "zlib", "gzip", "zstd"} {
		data := pack(roomIDs, compression)
		all["b"+compression+".tmx"] = tmx(sheetTileset,
			fmt.Sprintf("<layer><data encoding='base64' compression=%q>\n  %s\n  %s\n</data></layer>", compression, data[:9], data[9:]))
		all["b"+compression+".tmj"] = tmj(fmt.Sprintf(`{"type": "tilelayer", "encoding": "base64", "compression": %q, "data": "%s"}`,
			compression, strings.ReplaceAll(data, "/", `\/`)))
	}
	return all
}

func TestEveryEncodingOfALayer(t *testing.T) {
	for name, text := range encodings() {
		t.Run(name, func(t *testing.T) {
			im := openTiled(t, name, text)
			expectMap(t, im, room)
			expectWarnings(t, im)
			expectColor(t, im, im.Level.TileAt(0, 0).Wall, red)
			expectColor(t, im, im.Level.TileAt(2, 2).Wall, green)
		})
	}
}

func TestAnIDWithFlipBitsIsItsTile(t *testing.T) {
	im := openTiled(t, "a.tmx", tmx(sheetTileset, tileLayer("a", "2147483649,1073741825,536870913,4026531841"+roomIDs[7:])))
	expectMap(t, im, room)
	expectWarnings(t, im, "4 tiles")
	for x := range 5 {
		if tile := im.Level.TileAt(x, 0); tile.Wall != "sheet-0" {
			t.Errorf("cell %d is %+v", x, tile)
		}
	}
}

func TestWallsStayWhenATilesetOrItsPictureIsMissing(t *testing.T) {
	for warning, tileset := range map[string]string{
		`"sheet.png"`: sheetTileset, `"gone.tsx"`: `<tileset firstgid="1" source="gone.tsx"/>`, "no tileset": "",
	} {
		im := openText(t, "a.tmx", tmx(tileset, tileLayer("a", roomIDs)))
		expectMap(t, im, room)
		expectWarnings(t, im, warning)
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
	im := files{
		"maps/a.tmx": tmx(`<tileset firstgid="1" source="../sets/a.tsx"/><tileset firstgid="10" source="../sets/b.tsj"/>`+
			`<tileset firstgid="30" source="unused.tsx"/>`, tileLayer("a", "3,17,18,2,3"+roomIDs[9:])),
		"sets/a.tsx": strings.Replace(sheetTileset, `"sheet.png"`, `"art/sheet.png" trans="00ff00"`, 1),
		"sets/b.tsj": `{"tiles": [{"id": 7, "image": "art/one.png"},` +
			`{"id": 8, "image": "art/sheet.png", "x": 1, "y": 1, "width": 4, "height": 4}]}`,
		"sets/art/sheet.png": sheetPNG(), "sets/art/one.png": plainPNG(green),
	}.open(t, "maps/a.tmx")
	expectWarnings(t, im)
	for x, want := range []color.NRGBA{blue, green, red, {}} {
		expectColor(t, im, im.Level.TileAt(x, 0).Wall, want)
	}
}

func TestLayersAreKnownByTheirNames(t *testing.T) {
	im := openTiled(t, "a.tmx", tmx(sheetTileset, `<group name="Level 1">`+filledLayer("Floor", 2)+tileLayer("Walls", roomIDs)+
		filledLayer("Wall shadows", 1)+`</group><group name="ceiling">`+filledLayer("Tile Layer 4", 3)+`</group>`+
		tileLayer("doors", "0,0,3"+strings.Repeat(",0", 17))+`<imagelayer name="Backdrop"/>`))
	expectMap(t, im, "##D##/#...#/#.#.#/#####")
	expectColor(t, im, im.Level.TileAt(1, 1).Floor, green)
	expectColor(t, im, im.Level.TileAt(1, 1).Ceiling, blue)
	expectWarnings(t, im, `"Level 1/Wall shadows"`, `"Backdrop"`)
}

func TestLayersWithOtherNamesNeedAChoice(t *testing.T) {
	text := tmx(sheetTileset, filledLayer("Back", 1)+tileLayer("Ground", roomIDs))
	expectRefusal(t, "a.tmx", text, `"Back", "Ground"`, "--layer")
	im := openTiled(t, "a.tmx", text, "ground")
	expectMap(t, im, room)
	expectWarnings(t, im, `"Back"`)
	if _, err := convert("a.tmx", text, Options{Layer: "Front"}); err == nil || !strings.Contains(err.Error(), `"Back", "Ground"`) {
		t.Errorf("the error for a layer that is not there is %v", err)
	}
}

func TestAnInfiniteMapStartsAtItsTopLeftChunk(t *testing.T) {
	for name, text := range (files{
		"a.tmx": tmx(sheetTileset, `<layer><data encoding="csv"><chunk x="0" y="0" width="2" height="2">0,0,0,1</chunk>`+
			`<chunk x="-2" y="-2" width="2" height="2">1,0,0,0</chunk></data></layer>`+
			`<objectgroup><object name="start" x="-8" y="8"/></objectgroup>`),
		"a.tmj": tmj(`{"type": "tilelayer", "chunks": [{"x": 0, "y": 0, "width": 2, "height": 2, "data": [0,0,0,1]},` +
			`{"x": -2, "y": -2, "width": 2, "height": 2, "data": [1,0,0,0]}]},` +
			`{"type": "objectgroup", "objects": [{"name": "start", "x": -8, "y": 8}]}`),
	}) {
		im := openTiled(t, name, text)
		expectMap(t, im, "#.../..../..../...#")
		expectStart(t, im, level.Pose{X: 1.5, Y: 2.5})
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
	im := files{
		"a.tmx": tmx(sheetTileset, tileLayer("a", roomIDs)+tmxObjects), "sheet.png": sheetPNG(),
		"lamp.tx": `<template><object type="light"><properties><property name="color" value="#ff102030"/>` +
			`<property name="radius" value="3"/></properties></object></template>`,
	}.open(t, "a.tmx")
	l := im.Level
	expectMap(t, im, "##D##/#...#/#.#.X/#####")
	expectStart(t, im, level.Pose{X: 1.5, Y: 1.5, Angle: 270})
	expectWarnings(t, im, `object 8 ("trigger")`, `off the map: object 9`, "a start already: object 10", "run off the map: object 4", `"mood"`)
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
	im := openTiled(t, "a.tmj", tmj(`{"type": "objectgroup", "name": "Walls", "objects": [
		{"x": 16, "y": 16, "width": 16, "height": 16, "properties": {"texture": "glass"}},
		{"x": 48, "y": 16, "width": 16, "height": 16, "ellipse": true},
		{"x": 0, "y": 0, "polygon": [{"x": 0, "y": 0}, {"x": 8, "y": 0}, {"x": 0, "y": 8}]}]}`))
	expectWarnings(t, im)
	if segments := im.Level.Segments; len(segments) != 4+ellipseSides+3 || segments[0].Texture != "glass" {
		t.Errorf("the segments are %+v", segments)
	}
}

func TestABrokenTiledMapIsRefused(t *testing.T) {
	good := tmx("", tileLayer("a", roomIDs))
	for phrase, text := range map[string]string{
		"no layer":             tmx("", ""),
		"isometric":            strings.Replace(good, "orthogonal", "isometric", 1),
		"a.tmx:2: the XML":     strings.Replace(good, "</data>", "", 1),
		`a.tmx:1: "five"`:      strings.Replace(good, "5", "five", 1),
		"a.tmx:2: the JSON":    "{\"tilewidth\": 8,\n\"layers\": [}",
		`"width"`:              `{"tilewidth": 8, "width": "5"}`,
		"19 tiles, too few":    strings.Replace(good, "1,1,", "1,", 1),
		"more tiles":           strings.Replace(good, "1,1,", "1,1,1,", 1),
		`"4294967296"`:         strings.Replace(good, "2", "4294967296", 1),
		`"-1"`:                 strings.Replace(good, "2", "-1", 1),
		"base64":               strings.Replace(good, "csv", "base64", 1),
		`"lzma"`:               tmx("", `<layer><data encoding="base64" compression="lzma">AAAA</data></layer>`),
		"cannot be unpacked":   tmx("", `<layer><data encoding="base64" compression="zlib">`+pack(roomIDs, "zlib")[:24]+`</data></layer>`),
		"a tile in every cell": tmx("", filledLayer("a", 1)),
		"import the map":       sheetTileset,
	} {
		t.Run(phrase, func(t *testing.T) { expectRefusal(t, "a.tmx", text, phrase) })
	}
}

func TestALayerIsUnpackedNoFurtherThanItsSize(t *testing.T) {
	const unpacked = 32 << 20
	for _, compression := range []string{"zlib", "gzip", "zstd"} {
		text := tmx("", fmt.Sprintf(`<layer><data encoding="base64" compression=%q>%s</data></layer>`,
			compression, packBytes(make([]byte, unpacked), compression)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		expectRefusal(t, "a.tmx", text, "limit", "5 x 4")
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > unpacked/2 {
			t.Errorf("%s took %d bytes", compression, after.TotalAlloc-before.TotalAlloc)
		}
	}
}

func TestLampsBeyondTheLevelsLimitAreRefused(t *testing.T) {
	lamp := `<object name="lamp" x="8" y="8"><properties><property name="radius" value="64"/></properties></object>`
	text := `<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">` +
		`<layer width="2" height="2"><data encoding="csv">1,0,0,0</data></layer>` +
		`<objectgroup>` + strings.Repeat(lamp, 200) + `</objectgroup></map>`
	if _, err := convert("a.tmx", text, Options{}); err == nil || !strings.Contains(err.Error(), "a.tmx: the lamps' circles") {
		t.Errorf("got %v", err)
	}
}
