package convert

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// room is the map that most tests spell in some other way.
const room = "#####/#...#/#.#.#/#####"

var (
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
)

// files are contents by path.
type files map[string]string

// write puts the files in a new folder, and returns the path of the one named.
func (f files) write(t testing.TB, name string) string {
	t.Helper()
	folder := t.TempDir()
	for path, content := range f {
		filetest.Write(t, filepath.Join(folder, path), content)
	}
	return filepath.Join(folder, name)
}

// open imports one of the files, and holds the result to what every import promises.
func (f files) open(t *testing.T, name string, layer ...string) *Import {
	t.Helper()
	im, err := Open(f.write(t, name), Options{Layer: strings.Join(layer, "")})
	if err != nil {
		t.Fatal(err)
	}
	expectSound(t, im)
	return im
}

func openText(t *testing.T, name, text string, layer ...string) *Import {
	t.Helper()
	return files{name: text}.open(t, name, layer...)
}

// expectSound checks that a level has no errors, and that its file says the same.
func expectSound(t *testing.T, im *Import) {
	t.Helper()
	data, err := im.Level.Encode()
	if err != nil {
		t.Fatal(err)
	}
	again, problems := level.Parse("again.toml", data)
	if problems.HasErrors() {
		t.Fatalf("%v\n%s", problems, data)
	}
	if !again.Equal(im.Level) {
		t.Fatalf("the file is not the level:\n%s", data)
	}
}

// sketch draws a level in one line: # for a wall, D for a door, X for an exit, and / between rows.
func sketch(l *level.Level) string {
	var b strings.Builder
	for i, id := range l.Map.Cells {
		if i > 0 && i%l.Map.Width == 0 {
			b.WriteByte('/')
		}
		switch tile := l.Tiles[id]; {
		case tile.Wall != "":
			b.WriteByte('#')
		case tile.Door != "":
			b.WriteByte('D')
		case tile.Exit:
			b.WriteByte('X')
		default:
			b.WriteByte('.')
		}
	}
	return b.String()
}

func expectMap(t *testing.T, im *Import, want string) {
	t.Helper()
	if got := sketch(im.Level); got != want {
		t.Errorf("the map is %s, want %s; warnings:\n%v", got, want, im.Warnings)
	}
}

func expectStart(t *testing.T, im *Import, want level.Pose) {
	t.Helper()
	if got := im.Level.StartPose(); got != want {
		t.Errorf("the start is %v, want %v", got, want)
	}
}

// expectWarnings checks that the warnings hold each of the phrases, or that there are none if none is given.
func expectWarnings(t *testing.T, im *Import, phrases ...string) {
	t.Helper()
	if len(phrases) == 0 && len(im.Warnings) > 0 {
		t.Errorf("there are warnings:\n%v", im.Warnings)
	}
	for _, phrase := range phrases {
		if !strings.Contains(im.Warnings.String(), phrase) {
			t.Errorf("no warning says %s:\n%v", phrase, im.Warnings)
		}
	}
}

func expectRefusal(t *testing.T, name, text string, phrases ...string) {
	t.Helper()
	im, err := Open(files{name: text}.write(t, name), Options{})
	if err == nil {
		t.Fatalf("%s was imported as %.200s", name, sketch(im.Level))
	}
	for _, phrase := range append(phrases, name) {
		if !strings.Contains(err.Error(), phrase) {
			t.Errorf("the error does not say %s: %v", phrase, err)
		}
	}
}

func pngOf(width, height int, pixel func(x, y int) color.NRGBA) string {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.Set(i%width, i/width, pixel(i%width, i/width))
	}
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		panic(err)
	}
	return data.String()
}

func plainPNG(c color.NRGBA) string { return pngOf(4, 4, func(int, int) color.NRGBA { return c }) }

// expectColor checks that a texture is in the import's pack, and is of one colour all over.
func expectColor(t *testing.T, im *Import, name string, want color.NRGBA) {
	t.Helper()
	found, _ := fs.Glob(im.Pictures, name+".*")
	if len(found) != 1 {
		t.Fatalf("the files for %q are %v", name, found)
	}
	data, _ := fs.ReadFile(im.Pictures, found[0])
	picture, err := imagefile.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for i := range picture.Bounds().Dx() * picture.Bounds().Dy() {
		if got := color.NRGBAModel.Convert(picture.At(i%picture.Bounds().Dx(), i/picture.Bounds().Dx())); got != want {
			t.Fatalf("pixel %d of %q is %v, want %v", i, name, got, want)
		}
	}
}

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
		"a.tmx": "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n" + tmx("", tileLayer("Walls", roomIDs)),
		"a.tmj": tmj(`{"type": "tilelayer", "width": 5, "height": 4,` + "\n" + `"data": [` + roomIDs + `]}`),
	} {
		for how, saved := range map[string]string{
			"mark": "\ufeff" + text, "crlf": strings.ReplaceAll(text, "\n", "\r\n"), "cr": strings.ReplaceAll(text, "\n", "\r"),
			"utf-16": asUTF16(text), "latin-1": strings.ReplaceAll(text, "é", "\xe9"), "unended": strings.TrimSpace(text),
		} {
			t.Run(name+" "+how, func(t *testing.T) { expectMap(t, openText(t, name, saved), room) })
		}
		t.Run(name+" misnamed", func(t *testing.T) {
			expectMap(t, openText(t, "map", strings.Replace(text, "F 1", "NO ./a.xpm\nF 1", 1)), room)
		})
	}
}

func TestWhatIsNoMapIsRefused(t *testing.T) {
	expectRefusal(t, "empty.txt", " \n", "empty")
	expectRefusal(t, "book.xlsx", "PK\x03\x04\x00\x00", "not text", "CSV")
	expectRefusal(t, "level.toml", "map = '''\n###\n#.#\n###\n'''", "level already")
	expectRefusal(t, "notes.txt", "Buy more bricks.\nPaint the cellar.\nFeed the hound, twice.\n", "no map")
	expectRefusal(t, "solid.txt", "###\n###\n###\n", "no open cell")
	if _, err := Open(filepath.Join(t.TempDir(), "gone.cub"), Options{}); err == nil || !strings.Contains(err.Error(), "gone.cub") {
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
		t.Run(name, func(t *testing.T) { expectRefusal(t, name, text, "limit", "4096") })
	}
	expectRefusal(t, "deep.tmx", tmx("", strings.Repeat("<group>", 40)+strings.Repeat("</group>", 40)), "limit of 32")
	expectRefusal(t, "full.tmj", tmj(strings.Repeat("0,", 3*maxTiledElements)+"0"), "limit of 500000")
	expectRefusal(t, "full.js", strings.Repeat("a=[[1,0],[0,1]];", maxTables+2), "limit of 100000")
	expectRefusal(t, "crowd.cub", "S ./a.xpm\n"+strings.Repeat("1", 302)+"\n"+
		strings.Repeat("1"+strings.Repeat("2", 300)+"1\n", 200)+strings.Repeat("1", 302), "limit of 50000")

	path := files{"big.txt": ""}.write(t, "big.txt")
	if err := os.Truncate(path, level.MaxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path, Options{}); err == nil || !strings.Contains(err.Error(), "64 MB") {
		t.Errorf("the error for a huge file is %v", err)
	}
}

func TestIsForeign(t *testing.T) {
	for path, want := range map[string]bool{
		"a.cub": true, "maps/A.TMX": true, "a.json": true, "a.csv": true, "main.cpp": true,
		"a.toml": false, "01-cellar": false, "a.zip": false, "a.png": false, "": false,
	} {
		if IsForeign(path) != want {
			t.Errorf("IsForeign(%q) is not %v", path, want)
		}
	}
}
