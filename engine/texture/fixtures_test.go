package texture

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	red   = RGB(200, 0, 0)
	green = RGB(0, 200, 0)
	blue  = RGB(0, 0, 200)
	teal  = RGB(10, 160, 150)
)

// tree is the content of each file of a pack, by its path.
type tree map[string]string

func paint(width, height int, at func(x, y int) color.Color) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.Set(x, y, at(x, y))
		}
	}
	return picture
}

func plain(c Color) *image.NRGBA { return paint(8, 8, func(int, int) color.Color { return c }) }

func encode(picture image.Image) string {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture); err != nil {
		panic(err)
	}
	return data.String()
}

func plainPNG(c Color) string { return encode(plain(c)) }

// figureOn returns a picture with no alpha, of a green figure on a backdrop.
func figureOn(backdrop Color) string {
	return encode(paint(16, 16, func(x, y int) color.Color {
		if image.Pt(x, y).In(image.Rect(4, 4, 12, 16)) {
			return green
		}
		return backdrop
	}))
}

// beep is a WAV file of two samples.
const beep = "RIFF\x26\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\x02\x00\x00\x00ab"

func (files tree) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, content := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return fsys
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (files tree) writeTo(t testing.TB, folder string) string {
	t.Helper()
	for name, content := range files {
		file := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func (files tree) folder(t testing.TB) string { return files.writeTo(t, t.TempDir()) }

func (files tree) zip(t testing.TB) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(must(w.Create(name)).Write([]byte(files[name])))
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(tree{"pack.zip": data.String()}.folder(t), "pack.zip")
}

// stockPack is shared, so that the stock sprites are decoded once for all tests.
var stockPack = must(Embedded(DefaultPack))

func chainOf(paths ...string) Chain {
	var c Chain
	for _, path := range paths {
		c = append(c, must(Open(path)))
	}
	return append(c, stockPack)
}

func walls(names ...string) []Use {
	var uses []Use
	for _, name := range names {
		uses = append(uses, Use{name, Wall})
	}
	return uses
}

func load(t testing.TB, c Chain, uses []Use) (*Set, []Warning) {
	t.Helper()
	set, warnings, err := c.Load(t.Context(), uses, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return set, warnings
}

func wantColor(t *testing.T, set *Set, name string, want Color) {
	t.Helper()
	if got := set.Get(name).First().Average(); got != want {
		t.Errorf("%s is %v, want %v", name, got, want)
	}
}

func wantStock(t *testing.T, set *Set, name string) {
	t.Helper()
	stock, _ := load(t, Chain{stockPack}, walls(name))
	wantColor(t, set, name, stock.Get(name).First().Average())
}

// wantWarning checks that there is just one warning, and that it holds all the words.
func wantWarning(t *testing.T, warnings []Warning, words ...string) {
	t.Helper()
	if len(warnings) != 1 {
		t.Fatalf("warnings are %v, want one with %q", warnings, words)
	}
	wantWords(t, warnings[0].String(), words...)
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q lacks %q", text, word)
		}
	}
}
