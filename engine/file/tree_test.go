package file_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/filetest"
)

// zipOf returns the path of a zip whose members each hold their own name, unless their header says otherwise.
func zipOf(t *testing.T, members ...zip.FileHeader) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, header := range members {
		create := w.CreateHeader
		if header.Method != zip.Store || header.UncompressedSize64 != 0 {
			create = w.CreateRaw
		}
		member, _ := create(&header)
		_, _ = member.Write([]byte(header.Name))
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return filetest.Write(t, filepath.Join(t.TempDir(), "a.zip"), data.String())
}

func TestATreeTakesPathsAsPeopleTypeThem(t *testing.T) {
	const name = "Maps/Cafe\u0301.toml" // As a Mac spells it.
	folder := t.TempDir()
	filetest.Write(t, filepath.Join(folder, name), name)
	zipped, err := file.OpenTree(zipOf(t, zip.FileHeader{Name: name}))
	if err != nil {
		t.Fatal(err)
	}
	for _, tree := range []*file.Tree{file.FolderTree(folder), zipped, file.NewTree(fstest.MapFS{name: {Data: []byte(name)}}, "memory")} {
		for _, typed := range []string{name, "maps/café.toml", `.\MAPS\CAFÉ.TOML`, "art/../maps//café.toml"} {
			if data, err := tree.Read(typed, 100); string(data) != name {
				t.Errorf("%s: %q gave %q, %v", tree.Label, typed, data, err)
			}
		}
		for typed, want := range map[string]error{
			"maps/cafe.toml": fs.ErrNotExist, "../a": file.ErrOutside, `maps\..\..\a`: file.ErrOutside, "/a": file.ErrOutside, `C:\a`: file.ErrOutside,
		} {
			if _, err := tree.Read(typed, 100); !errors.Is(err, want) {
				t.Errorf("%s: %q gave %v, want %v", tree.Label, typed, err, want)
			}
		}
	}
}

func TestALinkIsFollowedOnlyWithinATree(t *testing.T) {
	outer := t.TempDir()
	filetest.Write(t, filepath.Join(outer, "secret"), "secret")
	filetest.Write(t, filepath.Join(outer, "game", "own"), "own")
	for link, target := range map[string]string{"in": "own", "out": "../secret", "up": ".."} {
		if err := os.Symlink(target, filepath.Join(outer, "game", link)); err != nil {
			t.Skip(err)
		}
	}
	tree := file.FolderTree(filepath.Join(outer, "game"))
	for name, want := range map[string]error{"in": nil, "out": file.ErrOutside, "UP/secret": file.ErrOutside} {
		if _, err := tree.Read(name, 100); !errors.Is(err, want) {
			t.Errorf("%s gave %v, want %v", name, err, want)
		}
	}
}

func TestAZipThatCannotBeReadSaysWhy(t *testing.T) {
	const deflate64 = 9
	for want, path := range map[string]string{
		"not a whole zip": filetest.Write(t, filepath.Join(t.TempDir(), "a.zip"), "PK\x03\x04"),
		"limit of a zip":  zipOf(t, zip.FileHeader{Name: "a", UncompressedSize64: file.MaxUnpacked + 1}),
		"Deflate64":       zipOf(t, zip.FileHeader{Name: "a", Method: deflate64}),
		"password":        zipOf(t, zip.FileHeader{Name: "a", Flags: 1}),
	} {
		tree, err := file.OpenTree(path)
		if err == nil {
			_, err = tree.Read("a", 100)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestClosingAMemberTwiceLeavesTheOthersReadable(t *testing.T) {
	tree, err := file.OpenTree(zipOf(t, zip.FileHeader{Name: "a"}, zip.FileHeader{Name: "b"}))
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		a, err := tree.Open("a")
		if err != nil {
			t.Fatal(err)
		}
		a.Close()
		a.Close()
	}
	if _, err := tree.Read("b", 100); err != nil {
		t.Error(err)
	}
}

func TestATreeFindsWhatHasBeenAddedSinceItLastLooked(t *testing.T) {
	for _, age := range []time.Duration{0, time.Hour} {
		folder, modified := t.TempDir(), time.Now().Add(-age)
		setTime := func() {
			if err := os.Chtimes(folder, modified, modified); err != nil {
				t.Skip(err)
			}
		}
		setTime()
		tree := file.FolderTree(folder)
		if _, err := tree.Find("NEW"); !errors.Is(err, fs.ErrNotExist) {
			t.Fatal(err)
		}
		filetest.Write(t, filepath.Join(folder, "new"), "")
		if age == 0 { // As on a disk whose clock has not ticked.
			setTime()
		}
		if _, err := tree.Find("NEW"); err != nil {
			t.Errorf("in a folder that was %v old: %v", age, err)
		}
	}
}

func BenchmarkFindInAnotherCaseAmong1000(b *testing.B) {
	folder, old := b.TempDir(), time.Now().Add(-time.Hour)
	for i := range 1000 {
		filetest.Write(b, filepath.Join(folder, fmt.Sprint("level", i)), "")
	}
	if err := os.Chtimes(folder, old, old); err != nil {
		b.Skip(err)
	}
	tree := file.FolderTree(folder)
	for b.Loop() {
		if _, err := tree.Find("LEVEL999"); err != nil {
			b.Fatal(err)
		}
	}
}
