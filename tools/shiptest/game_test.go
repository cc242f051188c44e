//go:build ship

package shiptest

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/tools/windowtest"
)

// The game that is exported has a teal hall with an exit, and then an orange one with a purple wall at its end.
const (
	title = "Moon </title><b> & Rot"
	// quickSave matches its quick save, in the user's folder.
	quickSave = "games/*/saves/quick.save"
)

var navy, teal, orange, purple = color.RGBA{20, 30, 90, 255}, color.RGBA{10, 160, 150, 255}, color.RGBA{230, 120, 10, 255}, color.RGBA{140, 40, 200, 255}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

// unpack returns the folder of an archive that "make dist" has built.
func unpack(t *testing.T, system string) string {
	t.Helper()
	folder, name := t.TempDir(), "gridcast-"+system
	if archive, err := zip.OpenReader("../../dist/" + name + ".zip"); err == nil {
		defer archive.Close()
		check(t, os.CopyFS(folder, archive))
	} else {
		run(t, "tar", "-C", folder, "-xzf", "../../dist/"+name+".tar.gz")
	}
	return filepath.Join(folder, name)
}

// writeGame makes the folder "game" within another.
func writeGame(t *testing.T, folder string) {
	write := func(name, text string) { filetest.Write(t, filepath.Join(folder, "game", name), text) }
	write("game.toml", "title = '"+title+"'\npack = 'art'\nbackdrop = 'navy'\nicon = 'teal'\nmusic = 'tune-title'\nlevels = ['one.toml', 'two.toml']")
	const plain = "[start]\nx = 1.5\ny = 1.5\n[look]\nfalloff = 'none'\nside_shade = 0\n[tiles]\n"
	write("one.toml", "map = '''\n#####\n#..X#\n#####\n'''\n"+plain+"'#' = { wall = 'teal' }\nX = { exit = true }")
	write("two.toml", "map = '''\n#######\n#.....P\n#######\n'''\n"+plain+"'#' = { wall = 'orange' }\nP = { wall = 'purple' }")
	write("art/pack.toml", "")
	for name, c := range map[string]color.RGBA{"navy": navy, "teal": teal, "orange": orange, "purple": purple} {
		square := image.NewRGBA(image.Rect(0, 0, 8, 8))
		draw.Draw(square, square.Rect, image.NewUniform(c), image.Point{}, draw.Src)
		var encoded bytes.Buffer
		check(t, png.Encode(&encoded, square))
		write("art/"+name+".png", encoded.String())
	}
}

// export exports the game with the Linux archive, outside any clone, and returns the path of the export.
func export(t *testing.T, target, name string) string {
	t.Helper()
	d := windowtest.Headless(t)
	writeGame(t, d.Home)
	d.Exec(filepath.Join(unpack(t, "linux-amd64"), "leveltool"), "export", "game", "--for", target, "-o", name)
	check(t, os.RemoveAll(filepath.Join(d.Home, "game")))
	return filepath.Join(d.Home, name)
}

func shows(d *windowtest.Desktop, c color.RGBA, share float64) func() bool {
	return func() bool { return d.Share(c) > share }
}

// begin goes from the title into the first level.
func begin(d *windowtest.Desktop) {
	d.WaitForTitle("Moon")
	d.RepeatUntil("key Return", "the first level", shows(d, teal, 0.2))
}

// playAndSave plays from the title up to the purple wall, and saves there.
func playAndSave(d *windowtest.Desktop, isSaved func() bool) {
	begin(d)
	d.RepeatUntil("keydown w", "the exit", func() bool { return d.Share(teal) < 0.01 })
	d.Do("keyup w")
	d.RepeatUntil("key Return", "the second level", shows(d, orange, 0.2))
	d.RepeatUntil("keydown w", "the end of the hall", shows(d, purple, 0.6))
	d.Do("keyup w")
	d.RepeatUntil("key F5", "a save", isSaved)
}

// continueFromSave goes from the title straight to the purple wall.
func continueFromSave(d *windowtest.Desktop) {
	d.WaitFor("the title", func() bool { return d.Share(purple) < 0.01 })
	d.WaitForTitle("Moon")
	d.RepeatUntil("key Return", "the place of the save", shows(d, purple, 0.6))
}
