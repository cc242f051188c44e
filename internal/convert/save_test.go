package convert_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

func expectContent(t *testing.T, path, want string) {
	t.Helper()
	if data, err := os.ReadFile(path); err != nil || string(data) != want {
		t.Errorf("%s holds %.40q, %v", path, data, err)
	}
}

func TestSaveWritesTheLevelAndItsPack(t *testing.T) {
	im := maptest.OpenCub(t, maptest.CubHead+maptest.CubRoom)
	path := filepath.Join(t.TempDir(), `my "first" level.toml`)
	if err := im.Save(im.Level, path, false); err != nil {
		t.Fatal(err)
	}
	saved, problems := level.Load(path)
	if len(problems) > 0 || !saved.Equal(im.Level) || saved.Pack != `my "first" level-textures` || im.Level.Path != path {
		t.Fatalf("the saved level is %+v, with %v", saved, problems)
	}
	pack, err := texture.Find(filepath.Join(filepath.Dir(path), saved.Pack))
	if err != nil || len(pack.Warnings) > 0 {
		t.Fatal(err, pack)
	}
	for _, use := range saved.Textures() {
		if !pack.Has(use.Name) {
			t.Errorf("the pack lacks %q", use.Name)
		}
	}
}

func TestALevelWithoutPicturesGetsNoFolder(t *testing.T) {
	im, folder := maptest.OpenText(t, "a.txt", maptest.CubRoom), t.TempDir()
	if err := im.Save(im.Level, filepath.Join(folder, "a.toml"), false); err != nil {
		t.Fatal(err)
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 1 || im.Level.Pack != "" {
		t.Errorf("the folder holds %v, and the pack is %q", entries, im.Level.Pack)
	}
}

func TestSaveOverwritesOnlyWithForce(t *testing.T) {
	for _, precious := range []string{"out.toml", "out-textures/red.png"} {
		im := maptest.OpenCub(t, maptest.CubHead+maptest.CubRoom)
		path := maptest.Files{precious: "precious"}.Write(t, "out.toml")
		if err := im.Save(im.Level, path, false); !errors.Is(err, fs.ErrExist) {
			t.Errorf("with %s there, the error is %v", precious, err)
		}
		expectContent(t, filepath.Join(filepath.Dir(path), precious), "precious")
		if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
			t.Errorf("the folder holds %v", entries)
		}
		if err := im.Save(im.Level, path, true); err != nil {
			t.Fatal(err)
		}
		expectContent(t, filepath.Join(convert.PackFolder(path), "red.png"), maptest.PlainPNG(maptest.Red))
	}
}

func TestSaveNeverOverwritesASource(t *testing.T) {
	text := "NO b-textures/red.png\n" + maptest.CubRoom
	im := maptest.Files{"a.cub": text, "b-textures/red.png": maptest.PlainPNG(maptest.Red)}.Open(t, "a.cub")
	source := im.Level.Path
	link := filepath.Join(filepath.Dir(source), "link.toml")
	if err := os.Link(source, link); err != nil {
		t.Skip(err)
	}
	for _, path := range []string{source, link, filepath.Join(filepath.Dir(source), "b.toml")} {
		if err := im.Save(im.Level, path, true); err == nil || !strings.Contains(err.Error(), "never written over") {
			t.Errorf("saving to %s: %v", path, err)
		}
	}
	expectContent(t, source, text)
}

func TestAFailedSaveLeavesNothingBehind(t *testing.T) {
	im := maptest.OpenCub(t, maptest.CubHead+maptest.CubRoom)
	path := maptest.Files{"out.toml/file": ""}.Write(t, "out.toml")
	if err := im.Save(im.Level, path, true); err == nil {
		t.Fatal("a folder was written over")
	}
	if _, err := os.Stat(convert.PackFolder(path)); err == nil || im.Level.Pack != "" || im.Level.Path == path {
		t.Errorf("the pack's folder: %v; the level: %+v", err, im.Level)
	}
}

func TestASaveThatIsRefusedLeavesRepaintedPicturesAlone(t *testing.T) {
	for name, obstruct := range map[string]func(folder string) error{
		"a read-only level": func(folder string) error { return os.Chmod(filepath.Join(folder, "out.toml"), 0o444) },
		"a linked picture": func(folder string) error {
			return os.Symlink("../elsewhere/red.png", filepath.Join(folder, "out-textures/green.png"))
		},
		"a linked folder": func(folder string) error {
			return errors.Join(os.RemoveAll(filepath.Join(folder, "out-textures")), os.Symlink("elsewhere", filepath.Join(folder, "out-textures")))
		},
	} {
		t.Run(name, func(t *testing.T) {
			before := maptest.Files{"out.toml": "precious", "out-textures/red.png": "precious", "elsewhere/red.png": "precious"}
			folder, im := before.Write(t, "."), maptest.OpenCub(t, maptest.CubHead+maptest.CubRoom)
			if err := obstruct(folder); err != nil {
				t.Skip(err)
			}
			if err := im.Save(im.Level, filepath.Join(folder, "out.toml"), true); err == nil {
				t.Error("it was saved")
			}
			for path, content := range before {
				expectContent(t, filepath.Join(folder, path), content)
			}
		})
	}
}
