// Package maptest holds what the tests of every format share: ways to write a map, and to check what came of it.
package maptest

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
	"github.com/gridcast/gridcast/internal/convert"
)

// Room is the map that most tests spell in some other way.
const Room = "#####/#...#/#.#.#/#####"

// The colours of the pictures.
var (
	Red   = color.NRGBA{R: 255, A: 255}
	Green = color.NRGBA{G: 255, A: 255}
	Blue  = color.NRGBA{B: 255, A: 255}
)

// Files are contents by path.
type Files map[string]string

// Write puts the files in a new folder, and returns the path of the one named.
func (f Files) Write(t testing.TB, name string) string {
	t.Helper()
	folder := t.TempDir()
	for path, content := range f {
		filetest.Write(t, filepath.Join(folder, path), content)
	}
	return filepath.Join(folder, name)
}

// Open imports one of the files, and holds the result to what every import promises.
func (f Files) Open(t *testing.T, name string, layer ...string) *convert.Import {
	t.Helper()
	return f.OpenWith(t, name, convert.Options{Layer: strings.Join(layer, "")})
}

// OpenWith is [Files.Open] with any options.
func (f Files) OpenWith(t *testing.T, name string, options convert.Options) *convert.Import {
	t.Helper()
	im, err := convert.Open(f.Write(t, name), options)
	if err != nil {
		t.Fatal(err)
	}
	ExpectSound(t, im)
	return im
}

// OpenGame imports a set of levels and saves it. It returns the game, which has no errors, and the import's warnings.
func (f Files) OpenGame(t *testing.T, name string, options convert.Options) (*level.Game, string) {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "game")
	imported, err := convert.OpenGame(f.Write(t, name), options)
	if err == nil {
		err = imported.Save(folder, false)
	}
	if err != nil {
		t.Fatal(err)
	}
	g, problems := level.OpenGame(folder)
	for i := 0; !problems.HasErrors() && i < len(g.Levels); i++ {
		_, problems = g.Level(g.Levels[i])
	}
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	return g, imported.Warnings.String()
}

// Doubt returns the doubt that one of the files is refused with.
func (f Files) Doubt(t *testing.T, name string, options convert.Options) *convert.Doubt {
	t.Helper()
	_, err := convert.Open(f.Write(t, name), options)
	doubt, ok := errors.AsType[*convert.Doubt](err)
	if !ok {
		t.Fatalf("the error is no doubt: %v", err)
	}
	return doubt
}

// OpenText is [Files.Open] for one file.
func OpenText(t *testing.T, name, text string, layer ...string) *convert.Import {
	t.Helper()
	return Files{name: text}.Open(t, name, layer...)
}

// ExpectSound checks that a level has no errors, and that its file says the same.
func ExpectSound(t *testing.T, im *convert.Import) {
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

// Sketch draws a level in one line: # for a wall, D for a door, X for an exit, and / between rows.
func Sketch(l *level.Level) string {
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

// ExpectMap checks the [Sketch] of the level.
func ExpectMap(t *testing.T, im *convert.Import, want string) {
	t.Helper()
	if got := Sketch(im.Level); got != want {
		t.Errorf("the map is %s, want %s; warnings:\n%v", got, want, im.Warnings)
	}
}

// ExpectStart checks where the player starts.
func ExpectStart(t *testing.T, im *convert.Import, want level.Pose) {
	t.Helper()
	if got := im.Level.StartPose(); got != want {
		t.Errorf("the start is %v, want %v", got, want)
	}
}

// ExpectWarnings checks that the warnings hold each of the phrases, or that there are none if none is given.
func ExpectWarnings(t *testing.T, im *convert.Import, phrases ...string) {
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

// ExpectRefusal checks that a file is refused, with its name and each of the phrases.
func ExpectRefusal(t *testing.T, name, text string, phrases ...string) {
	t.Helper()
	Files{name: text}.ExpectRefusal(t, name, phrases...)
}

// ExpectRefusal is the package's [ExpectRefusal] for one of several files.
func (f Files) ExpectRefusal(t *testing.T, name string, phrases ...string) {
	t.Helper()
	im, err := convert.Open(f.Write(t, name), convert.Options{})
	if err == nil {
		t.Fatalf("%s was imported as %.200s", name, Sketch(im.Level))
	}
	for _, phrase := range append(phrases, name) {
		if !strings.Contains(err.Error(), phrase) {
			t.Errorf("the error does not say %s: %v", phrase, err)
		}
	}
}

// PNG returns the file of a picture.
func PNG(width, height int, pixel func(x, y int) color.NRGBA) string {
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

// PlainPNG returns the file of a picture of one colour.
func PlainPNG(c color.NRGBA) string { return PNG(4, 4, func(int, int) color.NRGBA { return c }) }

// ExpectColor checks that a texture is in the import's pack, and is of one colour all over.
func ExpectColor(t *testing.T, im *convert.Import, name string, want color.NRGBA) {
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

// Fuzz holds a reader to this: any text gives either problems, or a level without errors that saves as it is.
func Fuzz(f *testing.F, name string, seeds ...string) {
	project := CubProject("sheet.png", SheetPNG())
	project["set.tsx"] = SheetTileset
	path := filepath.Join(project.Write(f, "."), name)
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		filetest.Write(t, path, text)
		ExpectLevelOrProblems(t, path)
	})
}

// ExpectLevelOrProblems is what [Fuzz] checks of each input.
func ExpectLevelOrProblems(t *testing.T, path string) {
	t.Helper()
	im, err := convert.Open(path, convert.Options{})
	if err == nil {
		ExpectSound(t, im)
	} else if problems, ok := file.AsProblems(err); !ok || !problems.HasErrors() {
		t.Errorf("the error is %#v", err)
	}
}
