package player

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file/filetest"
)

func TestAnInstalledPlayerIsFoundAndADamagedOneNamed(t *testing.T) {
	players := t.TempDir()
	t.Chdir(players)
	t.Setenv("GRIDCAST_PLAYERS", players)
	if _, err := Find(t.Context(), Linux, nil); err == nil || !strings.Contains(err.Error(), "archives have all three") {
		t.Errorf("with none: %v", err)
	}
	if err := (&Player{Program: []byte("ELF"), Licenses: []byte("MIT"), Needs: []byte("SDL")}).Save(players, Linux); err != nil {
		t.Fatal(err)
	}
	if p, err := Find(t.Context(), Linux, nil); err != nil || string(p.Program)+string(p.Needs) != "ELFSDL" {
		t.Errorf("got %q, %v", p, err)
	}
	if err := os.Remove(filepath.Join(players, "linux", "program")); err != nil {
		t.Fatal(err)
	}
	if _, err := Find(t.Context(), Linux, nil); err == nil || !strings.Contains(err.Error(), "install it again") {
		t.Errorf("without its program: %v", err)
	}
}

func TestACloneBuildsWhatItLacks(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles a program")
	}
	root := t.TempDir()
	for name, text := range map[string]string{
		"go.mod":             "module github.com/gridcast/gridcast\r\n\r\ngo 1.26\r\n",
		"LICENSE":            "Do as you like.",
		"scripts/toolchain":  "local\n",
		"cmd/player/main.go": "//go:build player\n\npackage main\n\nfunc main() {}\n",
	} {
		filetest.Write(t, filepath.Join(root, name), text)
	}
	t.Chdir(filepath.Join(root, "cmd"))
	t.Setenv("GRIDCAST_PLAYERS", "")
	var steps []string
	p, err := Find(t.Context(), Linux, func(step string, done, total int) {
		if steps = append(steps, step); done > total {
			t.Errorf("%s: %d of %d", step, done, total)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(steps, "Building the linux player") || !strings.HasPrefix(string(p.Program), "\x7fELF") ||
		!strings.Contains(string(p.Licenses), "Do as you like.") {
		t.Errorf("after %q, the player has %d bytes and the licences %q", steps, len(p.Program), p.Licenses)
	}

	filetest.Write(t, filepath.Join(root, "cmd/player/main.go"), "package main\n\nfunc main() { mistake() }\n")
	if _, err := Find(t.Context(), Linux, nil); err == nil || !strings.Contains(err.Error(), "undefined: mistake") {
		t.Errorf("a broken clone gave %v", err)
	}
}
