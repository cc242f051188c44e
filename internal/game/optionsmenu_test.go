package game

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/ui"
)

func TestOptionsAndKeysAreSavedAndFlagsAreNot(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	path := write(t, filepath.Join(folder, "settings.toml"), "\uFEFF# mine\r\nvolume = 30 # quiet\r\n")
	want := open(t, Options{Host: in(folder)}).settings
	r := open(t, Options{Host: in(folder), Flags: Flags{FOV: 100, Fullscreen: true, Resolution: &profile.Resolution{Width: 64, Height: 40}}})
	r.choose("Options", "Head bob")
	for _, label := range []string{"Volume", "Music"} {
		r.goTo(label)
		r.Tap(ui.KeyRight)
	}
	r.choose("Texture pack", "Controls", "Jump")
	r.Tap(ui.KeyT)
	r.choose("Fire")
	r.Tap(ui.PadY)
	r.choose("Back")

	want.Volume, want.MusicVolume, want.HeadBob, want.Pack = 35, 95, false, "dungeon"
	want.Keys[controls.Jump][0], want.Keys[controls.Fire][controls.PadSlot], want.Keys[controls.NextPack] = ui.KeyT, ui.PadY, controls.Binding{}
	if got := open(t, Options{Host: in(folder)}).settings; got != want || !strings.Contains(read(t, path), "format = 1") || !strings.Contains(read(t, path), "# quiet") {
		t.Errorf("got %+v from\n%s", got, read(t, path))
	}
}

func TestAFileThatIsNotTextIsSetAside(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{"settings.toml": "\xff\xfev\x00o\x00", "progress.toml": "\x00\x00\x00"} {
		path := write(t, filepath.Join(t.TempDir(), name), text)
		write(t, path+".damaged", "an earlier one")
		r := open(t, Options{Host: in(filepath.Dir(path)), Level: "01-cellar"})
		if !r.shows(name) || !r.shows("set aside") || read(t, path+".damaged-2") != text || read(t, path+".damaged") != "an earlier one" {
			t.Errorf("%q: the log has %q", text, r.log)
		}
	}
}

func TestSettingsFromANewerGameAreLeftAlone(t *testing.T) {
	t.Parallel()
	const newer = "format = 2\nvolume = {music = 3}\n"
	path := write(t, filepath.Join(t.TempDir(), "settings.toml"), newer)
	r := open(t, Options{Host: in(filepath.Dir(path))})
	if r.choose("Options", "Head bob", "Back"); read(t, path) != newer || !r.shows("newer") {
		t.Errorf("the file has %q, and the log %q", read(t, path), r.log)
	}
}

func TestASavedPackThatHasGoneDoesNotStopTheGame(t *testing.T) {
	t.Parallel()
	path := write(t, filepath.Join(t.TempDir(), "settings.toml"), "pack = 'gone.zip'\n")
	if r := open(t, Options{Host: in(filepath.Dir(path))}); !r.shows("gone.zip") {
		t.Errorf("the log has %q", r.log)
	}
}
