package file

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/file/filetest"
)

// contents returns the text of each file below the working folder, and "" for each folder and link.
func contents(t *testing.T) map[string]string {
	t.Helper()
	all := map[string]string{}
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		all[path] = ""
		if err == nil && entry.Type().IsRegular() {
			data, _ := os.ReadFile(path)
			all[path] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func link(t *testing.T, target, name string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil {
		t.Skip(err)
	}
}

func TestABatchWritesAllOrNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	filetest.Write(t, "out/old.png", "repainted")
	filetest.Write(t, "private/notes.txt", "precious")
	if err := os.Chmod(filetest.Write(t, "locked.toml", "locked"), 0o444); err != nil {
		t.Fatal(err)
	}
	link(t, "../private", "out/linked")
	link(t, "../private/notes.txt", "out/pack.toml")
	link(t, "../private/new.txt", "out/dangling")
	begin := func() (b Batch) {
		b.WriteWithin("out", "old.png", []byte("new"))
		b.WriteWithin("fresh/game", "maps/one.toml", []byte("new"))
		return b
	}

	before := contents(t)
	for cause, add := range map[string]func(*Batch){
		"locked.toml: it is read-only": func(b *Batch) { b.Write("locked.toml", nil) },
		"linked is a link":             func(b *Batch) { b.WriteWithin("out", "linked/notes.txt", nil) },
		"pack.toml is a link":          func(b *Batch) { b.WriteWithin("out", "pack.toml", nil) },
		"dangling is a link":           func(b *Batch) { b.WriteWithin("out", "dangling", nil) },
		"lies outside out":             func(b *Batch) { b.WriteWithin("out", "../private/notes.txt", nil) },
		// This one fails only when the others are already in place: by then, a folder has the file's name.
		"cannot save clash": func(b *Batch) { b.Write("clash", nil); b.WriteWithin(".", "clash/a", nil) },
	} {
		b := begin()
		add(&b)
		if err := b.Commit(); err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), ".saving") {
			t.Errorf("got %v, want %q", err, cause)
		}
		if after := contents(t); !maps.Equal(after, before) {
			t.Errorf("after %q the files are %v", cause, after)
		}
	}

	b := begin()
	if err := b.Commit(); err != nil {
		t.Fatal(err)
	}
	if after := contents(t); after[filepath.FromSlash("out/old.png")] != "new" || after[filepath.FromSlash("fresh/game/maps/one.toml")] != "new" {
		t.Errorf("the files are %v", after)
	}
}

func TestABusyFileIsTriedAgainBriefly(t *testing.T) {
	errBusy := errors.New("access denied")
	for busyFor, wantErr := range map[time.Duration]bool{0: false, 500 * time.Millisecond: false, time.Minute: true} {
		var waited time.Duration
		err := retry(func(err error) bool { return errors.Is(err, errBusy) }, func(d time.Duration) { waited += d }, func() error {
			if waited < busyFor {
				return &os.LinkError{Op: "replace", Old: ".saving-1", New: "a.toml", Err: errBusy}
			}
			return nil
		})
		if (err != nil) != wantErr || waited > 2*time.Second || err != nil && strings.Contains(err.Error(), ".saving") {
			t.Errorf("busy for %v: %v after %v", busyFor, err, waited)
		}
	}
}

func TestPathsAreFollowedAsTheSystemDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	filetest.SetHome(t, Absolute("users/me"))
	filetest.Write(t, "users/me/real/levels/a.toml", "")
	link(t, "users/me/real/levels", "linked")
	if got, want := Resolve("linked/../mine/new"), Resolve("users/me/real/mine/new"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if !IsWithin("linked/a.toml", "users") || IsWithin("linked/../..", "users/me/real") {
		t.Error("IsWithin does not follow the link")
	}
	for path, want := range map[string]bool{"users/me": true, "users": true, "/": true, "linked/../..": true, "linked/..": false, "nothing": false} {
		if IsHomeOrAbove(path) != want {
			t.Errorf("IsHomeOrAbove(%q) is %v", path, !want)
		}
	}
}
