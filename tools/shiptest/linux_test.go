//go:build ship

package shiptest

import (
	"debug/elf"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/tools/windowtest"
)

func TestALinuxExportPlaysSavesAndContinues(t *testing.T) {
	t.Parallel()
	path := export(t, "linux", "moon")
	program, err := elf.Open(path)
	check(t, err)
	defer program.Close()
	libraries, err := program.ImportedLibraries()
	if slices.Sort(libraries); err != nil || !slices.Equal(libraries, []string{"libc.so.6", "libm.so.6"}) {
		t.Errorf("it needs %v (%v)", libraries, err)
	}
	if root, _ := filepath.Abs("../.."); strings.Contains(string(read(t, path)), root+"/") {
		t.Errorf("it has the path %s", root)
	}
	if licenses := run(t, path, "--licenses"); !strings.Contains(licenses, "== SDL ==") || !strings.Contains(licenses, "== go ==") {
		t.Errorf("its licences are %q", licenses)
	}

	d := windowtest.Start(t)
	game := d.Run(path)
	playAndSave(d, func() bool {
		found, _ := filepath.Glob(filepath.Join(d.Home, ".config/gridcast", quickSave))
		return len(found) > 0
	})
	if game.RequestClose(); game.Wait() != 0 || game.Output() != "" {
		t.Errorf("it printed %q", game.Output())
	}
	d.Run(path)
	continueFromSave(d)
}

func TestTheLinuxArchivesPlay(t *testing.T) {
	t.Parallel()
	libraries, _ := filepath.Abs("../../.tools/arm64")
	for system, emulator := range map[string][]string{"linux-amd64": nil, "linux-arm64": {"qemu-aarch64", "-L", libraries}} {
		t.Run(system, func(t *testing.T) {
			d := windowtest.Start(t)
			writeGame(t, d.Home)
			d.Run("env", append(emulator, filepath.Join(unpack(t, system), "gridcast"), "game")...)
			begin(d)
		})
	}
}
