package profile

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
)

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
		store := &storage.Memory{}
		_ = store.Write(settingsFile, []byte(text))
		stored := func() string {
			data, _ := store.Read(settingsFile)
			return string(data)
		}
		p, _ := Open(store, level.StockGame())
		want := usualSettings(level.StockGame())
		want.Sensitivity, want.HeadBob, want.Keys[controls.Crouch], want.Keys[controls.Use] = 2, false, controls.Binding{ui.KeyX}, controls.Binding{ui.KeyF}
		got, err := p.ReadSettings(level.StockGame(), func(*Settings) {})
		if got != want || err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "\n") || stored() != text {
			t.Errorf("%s: %v differs, with the error %v", typo, got.changesSince(&want), err)
		}
		want.InvertLook = true
		if err := p.WriteSettings(want); err != nil || InitialSettings(store, level.StockGame()) != want || !strings.Contains(stored(), typo) {
			t.Errorf("%s: a change gave %v and\n%s", typo, err, stored())
		}
	}
}

func TestAMistakeInTheProgressLeavesTheRest(t *testing.T) {
	store := &storage.Memory{}
	_ = store.Write("progress.toml", []byte("[continue]\nlevel = '03-ring'\nammo = lots\nhealth = 90\nsave = '../x'\n[best_seconds]\na = -inf\nb = 12\n"))
	p, err := Open(store, level.StockGame())
	if got := p.Progress; got.Continue.Level != "03-ring" || got.Continue.Inventory.Health != 90 || got.Slot != "" || !maps.Equal(got.best, map[string]float64{"b": 12}) {
		t.Errorf("got %+v", got)
	}
	for _, line := range []string{":3", ":5", ":7"} {
		if !strings.Contains(fmt.Sprint(err), "progress.toml"+line) {
			t.Errorf("the error is %v", err)
		}
	}
}
