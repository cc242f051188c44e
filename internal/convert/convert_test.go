package convert_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

func TestEveryKindIsReadHoweverItsTextIsSaved(t *testing.T) {
	asUTF16 := func(text string) string {
		data := []byte{0xff, 0xfe}
		for _, unit := range utf16.Encode([]rune(text)) {
			data = append(data, byte(unit), byte(unit>>8))
		}
		return string(data)
	}
	for name, text := range map[string]string{
		"a.csv": "1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,1,1,1,1\n",
		"a.c":   "int m[4][5] = {\n{1,1,1,1,1}, // é\n{1,0,0,0,1},\n{1,0,1,0,1},\n{1,1,1,1,1}};\n",
		"a.cub": "F 1,2,3\n\n11111\n1N001\n10101\n11111\n",
		"a.tmx": "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n" + maptest.TMX("", maptest.TileLayer("Walls", maptest.RoomIDs)),
		"a.tmj": maptest.TMJ(`{"type": "tilelayer", "width": 5, "height": 4,` + "\n" + `"data": [` + maptest.RoomIDs + `]}`),
	} {
		for how, saved := range map[string]string{
			"mark": "\ufeff" + text, "crlf": strings.ReplaceAll(text, "\n", "\r\n"), "cr": strings.ReplaceAll(text, "\n", "\r"),
			"utf-16": asUTF16(text), "latin-1": strings.ReplaceAll(text, "é", "\xe9"), "unended": strings.TrimSpace(text),
		} {
			t.Run(name+" "+how, func(t *testing.T) { maptest.ExpectMap(t, maptest.OpenText(t, name, saved), maptest.Room) })
		}
		t.Run(name+" misnamed", func(t *testing.T) {
			maptest.ExpectMap(t, maptest.OpenText(t, "map", strings.Replace(text, "F 1", "NO ./a.xpm\nF 1", 1)), maptest.Room)
		})
	}
}

func TestWhatIsNoMapIsRefused(t *testing.T) {
	maptest.ExpectRefusal(t, "empty.txt", " \n", "empty")
	maptest.ExpectRefusal(t, "book.xlsx", "PK\x03\x04\x00\x00", "not text", "CSV")
	maptest.ExpectRefusal(t, "level.toml", "map = '''\n###\n#.#\n###\n'''", "level already")
	maptest.ExpectRefusal(t, "notes.txt", "Buy more bricks.\nPaint the cellar.\nFeed the hound, twice.\n", "no map")
	maptest.ExpectRefusal(t, "solid.txt", "###\n###\n###\n", "no map")
	maptest.ExpectRefusal(t, "solid.csv", "1,2,1\n2,1,2\n1,2,1\n", "--floor")
	if _, err := convert.Open(filepath.Join(t.TempDir(), "gone.cub"), convert.Options{}); err == nil || !strings.Contains(err.Error(), "gone.cub") {
		t.Errorf("the error for a missing file is %v", err)
	}
}

func TestTheLimitsHold(t *testing.T) {
	const over = level.MaxSide + 1
	var kinds strings.Builder
	for n := range 70 * 70 {
		fmt.Fprint(&kinds, n, []string{",", "\n"}[n%70/69])
	}
	for name, text := range map[string]string{
		"wide.txt":  strings.Repeat(strings.Repeat("#.", over/2)+"#\n", 3),
		"tall.txt":  strings.Repeat("#.#\n", 2*over),
		"row.txt":   strings.Repeat("#", over),
		"wide.csv":  strings.Repeat(strings.Repeat("1,0,", over/2)+"1\n", 3),
		"tall.js":   "[" + strings.Repeat("[1,0,1],\n", 2*over) + "]",
		"flat.c":    "int map[] = {" + strings.Repeat("1,0,1,\n", 2*over) + "};",
		"rows.py":   "rows = [\n" + strings.Repeat("'#.#',\n", 3*over) + "]",
		"kinds.csv": kinds.String(),
		"tall.cub":  strings.Repeat("101\n", over),
		"wide.cub":  strings.Repeat(strings.Repeat("1", over)+"\n", 3),
		"huge.tmx":  `<map width="2000000000" height="2000000000"><layer><data encoding="csv">1</data></layer></map>`,
		"far.tmx": `<map><layer><data encoding="csv"><chunk x="-9000" width="1" height="1">1</chunk>` +
			`<chunk x="9000" width="1" height="1">1</chunk></data></layer></map>`,
	} {
		t.Run(name, func(t *testing.T) { maptest.ExpectRefusal(t, name, text, "limit", "4096") })
	}
	maptest.ExpectRefusal(t, "deep.tmx", maptest.TMX("", strings.Repeat("<group>", 40)+strings.Repeat("</group>", 40)), "limit of 32")
	maptest.ExpectRefusal(t, "full.tmj", maptest.TMJ(strings.Repeat("0,", 1_500_000)+"0"), "limit of 500000")
	maptest.ExpectRefusal(t, "full.js", strings.Repeat("a=[[1,0,1],[0,1,0],[1,1,1]];", 100_002), "limit of 100000")
	maptest.ExpectRefusal(t, "crowd.cub", "S ./a.xpm\n"+strings.Repeat("1", 302)+"\n"+
		strings.Repeat("1"+strings.Repeat("2", 300)+"1\n", 200)+strings.Repeat("1", 302), "limit of 50000")

	path := maptest.Files{"big.txt": ""}.Write(t, "big.txt")
	if err := os.Truncate(path, level.MaxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	if _, err := convert.Open(path, convert.Options{}); err == nil || !strings.Contains(err.Error(), "64 MB") {
		t.Errorf("the error for a huge file is %v", err)
	}
}

func TestIsForeign(t *testing.T) {
	for path, want := range map[string]bool{
		"a.cub": true, "maps/A.TMX": true, "a.json": true, "a.csv": true, "main.cpp": true,
		"a.toml": false, "01-cellar": false, "a.zip": false, "GameMaps.WL6": true, "a.png": true, "a.ldtk": true, "": false,
	} {
		if convert.IsForeign(path) != want {
			t.Errorf("IsForeign(%q) is not %v", path, want)
		}
	}
}
