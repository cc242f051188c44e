package convert_test

import (
	"fmt"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

// mapsNaming returns a map in each format whose walls show the picture at a path, by file name.
func mapsNaming(path string) maptest.Files {
	return maptest.Files{
		"a.cub": "NO " + path + "\n" + maptest.CubRoom,
		"a.tmx": maptest.TMX(`<tileset firstgid="1"><tile id="0"><image source="`+path+`"/></tile></tileset>`, maptest.TileLayer("a", maptest.RoomIDs)),
	}
}

func TestAMapReadsOnlyWithinItsProject(t *testing.T) {
	picture := maptest.PlainPNG(maptest.Red)
	home := maptest.Files{
		"Pictures/private.png": picture, "beside.png": picture, "Downloads/art.png": picture, "Downloads/map/own.png": picture,
	}.Write(t, ".")
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	private := filepath.Join(home, "Pictures", "private.png")
	_ = os.Symlink(private, filepath.Join(home, "Downloads/map/link.png")) // Where links cannot be made, it is just missing.
	_ = os.Symlink(filepath.Dir(private), filepath.Join(home, "Downloads/map/linked"))
	for _, c := range []struct {
		folder, path, project string
		taken, named          bool
	}{
		{"Downloads/map", "./own.png", "", true, false},
		{"Downloads/map", "../art.png", "", true, true},
		{"Downloads/map", "Pictures/private.png", "", false, false},
		{"Downloads/map", `..\..\PICTURES\private.png`, "", false, false},
		{"Downloads/map", "../../beside.png", "", false, false},
		{"Downloads/map", private, "", false, false},
		{"Downloads/map", "./link.png", "", false, false},
		{"Downloads/map", "linked/private.png", "", false, false},
		{"Downloads/map", private, home, true, true},
		{"Downloads/1/2/3", "../../../art.png", "", true, true},
		{"Downloads/1/2/3/4", "../../../../art.png", "", false, false},
		{".", "./beside.png", "", true, false},
		{".", "Pictures/private.png", "", false, false},
	} {
		for name, text := range mapsNaming(c.path) {
			path := filepath.Join(home, c.folder, name)
			filetest.Write(t, path, text)
			im, err := convert.Open(path, convert.Options{Project: c.project})
			if err != nil {
				t.Fatal(err)
			}
			if named := strings.Contains(im.Warnings.String(), "outside the map's folder"); (im.Pictures != nil) != c.taken || named != c.named {
				t.Errorf("%s, %+v: the sources are %q, with\n%v", name, c, im.Sources, im.Warnings)
			}
		}
	}
}

func TestATilesetOutsideTheProjectIsNotRead(t *testing.T) {
	im := maptest.Files{
		"1/2/3/4/a.tmx": maptest.TMX(`<tileset firstgid="1" source="../../../../a.tsx"/>`, maptest.TileLayer("a", maptest.RoomIDs)),
		"a.tsx":         maptest.SheetTileset,
	}.Open(t, "1/2/3/4/a.tmx")
	maptest.ExpectWarnings(t, im, "a.tsx", "--project")
}

func TestAPictureIsReadOnceHoweverManyTilesShowIt(t *testing.T) {
	var tilesets strings.Builder
	for gid, source := range []string{"a.png", "./a.png"} {
		fmt.Fprintf(&tilesets, `<tileset firstgid="%d"><tile id="0"><image source=%q/></tile></tileset>`, gid+1, source)
	}
	picture := maptest.PNG(9, 9, func(x, _ int) color.NRGBA { return color.NRGBA{R: uint8(x), A: 255} })
	im := maptest.Files{"a.tmx": maptest.TMX(tilesets.String(), maptest.TileLayer("a", maptest.RoomIDs)), "a.png": picture}.Open(t, "a.tmx")
	copies, _ := fs.Glob(im.Pictures, "*.png")
	if copied, _ := fs.ReadFile(im.Pictures, "a.png"); len(im.Sources) != 2 || len(copies) != 1 || string(copied) != picture {
		t.Errorf("%q were read, and %q written", im.Sources, copies)
	}
}

func TestPicturesPastTheTotalAreNotDecoded(t *testing.T) {
	files, settings, cells := maptest.Files{}, "", ""
	for _, sign := range "abcdeghijklmnopqrst" {
		files[string(sign)+".xpm"] = `/* XPM */ "8192 8192 1 1"`
		settings, cells = settings+fmt.Sprintf("%c ./%[1]c.xpm\n", sign), cells+string(sign)
	}
	wall := strings.Repeat("1", len(cells)+3)
	files["a.cub"] = settings + "\n" + wall + "\n1N" + cells + "1\n" + wall
	if said := files.Open(t, "a.cub").Warnings.String(); strings.Count(said, "million pixels") != len(cells)-16 {
		t.Error(said)
	}
}
