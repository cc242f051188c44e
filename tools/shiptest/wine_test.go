//go:build ship

package shiptest

import (
	"bytes"
	"debug/pe"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/internal/clone"
	"github.com/gridcast/gridcast/tools/windowtest"
)

// A windows is a desktop with Wine, and the Windows archive unpacked.
type windows struct {
	*windowtest.Desktop
	programs, prefix string
}

func startWindows(t *testing.T) windows {
	w := windows{Desktop: windowtest.Start(t), programs: unpack(t, "windows-amd64"), prefix: t.TempDir()}
	w.Env = append(w.Env, "WINEPREFIX="+w.prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	// Wine gives no window the keyboard without a window manager, so that must be at work before the first opens.
	w.Run("openbox", "--startup", "echo managing").WaitForOutput("managing")

	// The server of this prefix is kept running, with its helpers' output in a file: they would hold a pipe open.
	w.Run("wineserver", "--persistent").Wait()
	t.Cleanup(func() {
		w.Run("wineserver", "--kill").Wait()
		w.Run("wineserver", "--wait").Wait()
	})
	w.output(t, "winecfg", "/v", "win10")

	// Go's runtime wants a function that Wine 8 has under another name.
	filetest.Write(t, filepath.Join(w.Home, "forward.def"), "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
	w.Exec("x86_64-w64-mingw32-gcc", "-shared", "-nostdlib", "-Wl,--entry=0", "forward.def",
		"-o", filepath.Join(w.prefix, "drive_c/windows/system32/bcryptprimitives.dll"))
	return w
}

func (w windows) path(program string) string { return filepath.Join(w.programs, program+".exe") }

// output runs a program that must end well, and returns what it printed.
func (w windows) output(t *testing.T, program string, args ...string) string {
	t.Helper()
	p := w.Run("wine", append([]string{program}, args...)...)
	if p.Wait() != 0 {
		t.Fatalf("%s %v: %s", program, args, p.Output())
	}
	return p.Output()
}

// stored returns the files in the user's folder that match a pattern.
func (w windows) stored(pattern string) []string {
	found, _ := filepath.Glob(filepath.Join(w.prefix, "drive_c/users/*/AppData/Roaming/gridcast", pattern))
	return found
}

func checkIsWindowed(t *testing.T, path string) {
	t.Helper()
	program, err := pe.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	if program.OptionalHeader.(*pe.OptionalHeader64).Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
		t.Errorf("%s opens a console", path)
	}
	if resources, _ := program.Section(".rsrc").Data(); !strings.Contains(string(resources), "PerMonitorV2") {
		t.Errorf("%s has no manifest", path)
	}
}

func TestWindows(t *testing.T) {
	t.Parallel()
	w := startWindows(t)
	run := func(name string, test func(*testing.T, windows)) {
		t.Run(name, func(t *testing.T) {
			part := w
			part.Desktop = w.For(t)
			test(t, part)
			part.WaitFor("the window to go", func() bool { return part.Title() == "" })
		})
	}
	run("errors are printed, or shown in a box", windowsErrors)
	run("the editor paints and saves", windowsEditor)
	run("the game plays and keeps settings", windowsGame)
	run("leveltool takes wildcards, and waits for a busy file", windowsFiles)
	run("an export plays, saves and continues", windowsExport)
	run("the same input gives the same game", func(t *testing.T, w windows) {
		checkReplay(t, w.output(t, buildReplay(t, clone.Windows)))
	})
}

func windowsErrors(t *testing.T, w windows) {
	for _, program := range []string{w.path("gridcast"), w.path("gridcast-editor")} {
		checkIsWindowed(t, program)
		if p := w.Run("wine", program, "--pack", "nowhere"); p.Wait() != 1 || !strings.Contains(p.Output(), "nowhere") {
			t.Errorf("%s printed %q", program, p.Output())
		}
		box := w.Run("wine", "start", "/wait", "/unix", program, "--pack", "nowhere") // As Explorer does, with nowhere to print.
		w.WaitForTitle("Gridcast")
		box.EndWith("key Return")
	}
}

func windowsEditor(t *testing.T, w windows) {
	editor := w.Run("wine", w.path("gridcast-editor"), "größe.toml")
	w.WaitForTitle("größe.toml")
	w.RepeatUntil("mousemove 480 400 mousedown 1 sleep 0.1 mousemove 660 400 sleep 0.1 mouseup 1", "a stroke", func() bool {
		return strings.HasPrefix(w.Title(), "*")
	})
	w.RepeatUntil("key ctrl+s", "the save", func() bool { return strings.HasPrefix(w.Title(), "größe.toml") })
	status := editor.EndWith("key ctrl+q")
	if saved, err := os.ReadFile(filepath.Join(w.Home, "größe.toml")); status != 0 || !strings.Contains(string(saved), ".###") {
		t.Fatalf("status %d, and the stroke is not in the file: %v\n%s", status, err, saved)
	}
	w.output(t, w.path("leveltool"), "check", "größe.toml")
}

func windowsGame(t *testing.T, w windows) {
	// The shipped levels flicker, so in them a change of picture would not show that a key has worked.
	filetest.Write(t, filepath.Join(w.Home, "still.toml"), `map = "####\n#..#\n#..#\n####"`)
	game := w.Run("wine", w.path("gridcast"), "still.toml")
	w.WaitForTitle("Gridcast")
	w.WaitForPicture()
	before := w.WaitForRest(0.1)
	w.RepeatUntil("keydown Right sleep 0.3 keyup Right", "a turn", func() bool { return windowtest.Difference(before, w.Screenshot()) > 0.4 })
	w.Do("key n")
	if status := game.EndWith("key alt+F4"); status != 0 || len(w.stored("settings.toml")) != 1 {
		t.Errorf("status %d and no settings: %s", status, game.Output())
	}
}

func windowsFiles(t *testing.T, w windows) {
	for _, name := range []string{"a", "b"} {
		filetest.Write(t, filepath.Join(w.Home, "levels", name+".toml"), "map = 3")
	}
	if p := w.Run("wine", w.path("leveltool"), "check", `levels\*.toml`); p.Wait() != 1 || !strings.Contains(p.Output(), `levels\b.toml:1`) {
		t.Errorf("checking printed %q", p.Output())
	}

	// The shell keeps a file open, as a virus scanner might, for as long as the command that it gives it to runs.
	filetest.Write(t, filepath.Join(w.Home, "save.bat"), fmt.Sprintf(`"Z:%s" new --kind maze -o busy.toml --force < busy.toml`, w.path("leveltool")))
	filetest.Write(t, filepath.Join(w.Home, "busy.toml"), "map = '.'")
	p := w.Run("wine", "cmd", "/c", "save.bat")
	if p.Wait(); !strings.Contains(p.Output(), "cannot save busy.toml: another program may have it open") {
		t.Errorf("saving printed %q", p.Output())
	}
}

func windowsExport(t *testing.T, w windows) {
	writeGame(t, w.Home)
	for target, out := range map[string]string{"windows": "moon.exe", "linux": "moon", "web": "moon.html"} {
		w.output(t, w.path("leveltool"), "export", "game", "--for", target, "-o", out)
	}
	path := filepath.Join(w.Home, "moon.exe")
	checkIsWindowed(t, path)
	if !bytes.Contains(read(t, path), []byte("M\x00o\x00o\x00n\x00 \x00<\x00")) {
		t.Error("Explorer would not show the title")
	}
	check(t, os.RemoveAll(filepath.Join(w.Home, "game")))

	game := w.Run("wine", path)
	playAndSave(w.Desktop, func() bool { return len(w.stored(quickSave)) > 0 })
	if status := game.EndWith("key alt+F4"); status != 0 {
		t.Errorf("status %d: %s", status, game.Output())
	}
	game = w.Run("wine", path)
	continueFromSave(w.Desktop)
	game.EndWith("key alt+F4")
}
