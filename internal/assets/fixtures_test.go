package assets_test

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
)

var (
	red   = texture.RGB(200, 0, 0)
	green = texture.RGB(0, 200, 0)
	blue  = texture.RGB(0, 0, 200)
)

const room = "map = '''\n####\n#..#\n####\n'''\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func picture(c texture.Color) string {
	var data bytes.Buffer
	must(0, png.Encode(&data, image.NewPaletted(image.Rect(0, 0, 4, 4), color.Palette{c})))
	return data.String()
}

func zippedBrick(c texture.Color) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	must(must(w.Create("brick.png")).Write([]byte(picture(c))))
	must(0, w.Close())
	return data.String()
}

// inNewHome moves the test to an empty working folder and an empty configuration folder, and writes files there, given as
// pairs of path and content.
func inNewHome(t testing.TB, files ...string) {
	t.Chdir(must(filepath.EvalSymlinks(t.TempDir())))
	filetest.SetHome(t, t.TempDir())
	write(files...)
}

// write saves as careful programs do, by renaming.
func write(files ...string) {
	for i := 0; i < len(files); i += 2 {
		must(0, os.MkdirAll(filepath.Dir(files[i]), 0o755))
		must(0, os.WriteFile(files[i]+".tmp", []byte(files[i+1]), 0o644))
		must(0, os.Rename(files[i]+".tmp", files[i]))
	}
}

func colorOf(s *assets.Scene, name string) texture.Color {
	return s.Textures.Get(name).First().Average()
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q lacks %q", text, word)
		}
	}
}

func openScene(name, pack string) (*assets.Scene, error) {
	return new(assets.Opener).Open(assets.Locate(name), pack)
}
