package game

import (
	"errors"
	"image"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
)

func TestOptionsAndKeysAreSavedAndFlagsAreNot(t *testing.T) {
	folder := t.TempDir()
	path := write(t, filepath.Join(folder, "settings.toml"), "\uFEFF# mine\r\nvolume = 30 # quiet\r\n")
	r := open(t, Options{Host: in(folder), FOV: 100, Fullscreen: true, Resolution: &Resolution{64, 40}})
	r.choose("Options", "Head bob")
	r.goTo("Volume")
	r.Tap(ui.KeyRight)
	r.choose("Texture pack", "Back", "Controls", "Jump")
	r.Tap(ui.KeyT)
	r.choose("Fire")
	r.Tap(ui.PadY)
	r.choose("Back")

	want := usualSettings()
	want.Volume, want.HeadBob, want.Pack = 35, false, "dungeon"
	want.keys[jump][0], want.keys[fire][padSlot], want.keys[nextPack] = ui.KeyT, ui.PadY, binding{}
	got := open(t, Options{Host: in(folder)}).settings
	if changes := got.changesSince(&want); len(changes) > 0 || !strings.Contains(read(t, path), "format = 1") || !strings.Contains(read(t, path), "# quiet") {
		t.Errorf("these differ: %v, in\n%s", changes, read(t, path))
	}
}

func TestTheMouseWorksTheOptions(t *testing.T) {
	r := open(t, Options{})
	r.Input.Size = image.Pt(1280, 800)
	r.choose("Options")
	m := r.menus.top()
	track := m.trackIn(m.row(2))
	if r.Drag(ui.MouseLeft, track.Min, image.Pt(5000, 0)); r.settings.FOV != 120 {
		t.Errorf("the field of view is %v", r.settings.FOV)
	}
	if r.Click(m.controlIn(m.row(1)).Min); !r.settings.Resolution.isNative() {
		t.Errorf("the resolution is %v", r.settings.Resolution)
	}
}

func TestATypoCostsOnlyItsOwnValue(t *testing.T) {
	const before, after = "sensitivity = 2\n", "\nHead_Bob = false\n[keys]\ncrouch = [\n  'X',\n]\n"
	const lastKey = "\nuse = 'F'\n"
	for typo, cause := range map[string]string{
		"volume = ": ":2", "volume = 'loud'": ":2: volume: expected a number", "volume = 101": "0 to 100", "volume 30": ":2",
		"volume = 3,5": ":2", "volumme = 30": "no such setting", "field_of_view = nan": "field_of_view", "difficulty = hard": ":2",
		"difficulty = 'heard'": "heard", "pack = \"neon": ":2", "pack = “neon”": ":2", "resolution = '99999x2'": "limit",
		"minimap = 'no'": "true or false", "sensitivity = 3": ":2", "jump = ['Spaec']": "Spaec", "jump = ['A', 'B', 'C']": "two keys",
		"jump = ['J'": ":8", "jump = [J]": ":8", "jump = 3": "keys.jump", "jumpp = ['J']": "no such action",
	} {
		text := before + typo + after + lastKey
		if strings.HasPrefix(typo, "jump") {
			text = before + after + typo + lastKey
		}
		path := write(t, filepath.Join(t.TempDir(), "settings.toml"), text)
		want, file := usualSettings(), settingsIn(storage.Folder(filepath.Dir(path)))
		want.Sensitivity, want.HeadBob, want.keys[crouch], want.keys[use] = 2, false, binding{ui.KeyX}, binding{ui.KeyF}
		got := usualSettings()
		if err := file.load(got.take); got != want || err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: %v differs, with the error %v", typo, got.changesSince(&want), err)
		}
		if read(t, path) != text {
			t.Errorf("%s: reading changed the file", typo)
		}
		want.InvertLook = true
		err := file.change(want.changesSince(&got))
		got = usualSettings()
		if _, _ = file.read(got.take); err != nil || got != want || !strings.Contains(read(t, path), typo) {
			t.Errorf("%s: a change gave %v and\n%s", typo, err, read(t, path))
		}
	}
}

func TestAMistakeInTheProgressLeavesTheRest(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "progress.toml"), "[continue]\nlevel = '03-ring'\nammo = lots\nhealth = 90\n[best_seconds]\na = -inf\nb = 12\n")
	r := open(t, Options{Host: in(filepath.Dir(path))})
	if p := r.progress; p.Continue.Level != "03-ring" || p.Continue.Health != 90 || !maps.Equal(p.BestSeconds, map[string]float64{"b": 12}) {
		t.Errorf("got %+v", p)
	}
	if !r.shows("progress.toml:3") || !strings.Contains(r.log.String(), "progress.toml:6") {
		t.Errorf("the log has %q", r.log)
	}
}

func TestAFileThatIsNotTextIsSetAside(t *testing.T) {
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
	const newer = "format = 2\nvolume = {music = 3}\n"
	path := write(t, filepath.Join(t.TempDir(), "settings.toml"), newer)
	r := open(t, Options{Host: in(filepath.Dir(path))})
	if r.choose("Options", "Head bob", "Back"); read(t, path) != newer || !r.shows("newer") {
		t.Errorf("the file has %q, and the log %q", read(t, path), r.log)
	}
}

func TestASavedPackThatHasGoneDoesNotStopTheGame(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "settings.toml"), "pack = 'gone.zip'\n")
	if r := open(t, Options{Host: in(filepath.Dir(path))}); !r.shows("gone.zip") {
		t.Errorf("the log has %q", r.log)
	}
}

// full is a store with no room.
type full struct{ storage.Memory }

func (*full) Write(string, []byte) error { return errors.New("there is no room") }

func TestAStoreThatRefusesIsToldOfOnceAndPlayGoesOn(t *testing.T) {
	r := open(t, Options{Host: Host{Store: &full{}}})
	r.choose("Options", "Head bob", "Back", "Options", "Minimap", "Back")
	if !r.shows("settings.toml") || strings.Count(r.log.String(), "no room") != 1 || r.settings.HeadBob || r.settings.Minimap {
		t.Errorf("the log has %q", r.log)
	}
}
