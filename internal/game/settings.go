package game

import (
	"maps"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/ui"
)

// settings are the player's options, as settings.toml has them.
type settings struct {
	Format      int             `toml:"format"`
	Difficulty  play.Difficulty `toml:"difficulty"`
	FOV         float64         `toml:"field_of_view"`
	Resolution  Resolution      `toml:"resolution"`
	Fullscreen  bool            `toml:"fullscreen"`
	Sensitivity float64         `toml:"sensitivity"`
	InvertLook  bool            `toml:"invert_look"`
	HeadBob     bool            `toml:"head_bob"`
	Minimap     bool            `toml:"minimap"`
	Volume      float64         `toml:"volume"`
	Pack        string          `toml:"pack"`
	// Keys are the bindings that the file names. They are read into keys.
	Keys map[string][]ui.Key `toml:"keys"`

	keys bindings
}

func usualSettings() settings {
	return settings{
		FOV: dda.DefaultFOV, Resolution: classicResolution(), Sensitivity: 1, HeadBob: true, Minimap: true, Volume: 80,
		keys: usualBindings(),
	}
}

func settingsStore(folder string) store[settings] {
	return store[settings]{inFolder(folder, "settings.toml"), usualSettings, (*settings).check}
}

func (s *settings) check(doc *tomlfile.Document) file.Problems {
	for _, n := range []struct {
		key              string
		value, low, high float64
	}{
		{"field_of_view", s.FOV, dda.MinFOV, dda.Plane.MaxFOV()}, {"sensitivity", s.Sensitivity, 0.01, 100}, {"volume", s.Volume, 0, 100},
	} {
		if inRange := n.low <= n.value && n.value <= n.high; !inRange {
			return file.Errorf(doc.Name, doc.Line(n.key), "%s must be from %v to %v, not %v", n.key, n.low, n.high, n.value)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Keys)) {
		if fault := s.readBinding(name); fault != "" {
			return file.Errorf(doc.Name, doc.Line("keys", name), "keys.%s %s", name, fault)
		}
	}
	return nil
}

// readBinding returns what is wrong with one of the file's bindings, or "".
func (s *settings) readBinding(name string) string {
	for a := range actionCount {
		if actions[a].name != name {
			continue
		}
		s.keys[a] = binding{}
		for _, key := range s.Keys[name] {
			slot := slices.Index(s.keys[a][:padSlot], ui.KeyNone)
			if key.IsPad() {
				slot = padSlot
			}
			if slot < 0 || s.keys[a][slot] != ui.KeyNone {
				return "can have two keys or mouse buttons, and one button of a controller"
			}
			s.keys.bind(a, slot, key)
		}
		return ""
	}
	return "is not an action"
}

func (s *settings) table() tomlfile.Table {
	return tomlfile.Table{
		{Key: "difficulty", Value: s.Difficulty.String()},
		{Key: "field_of_view", Value: s.FOV},
		{Key: "resolution", Value: s.Resolution.String()},
		{Key: "fullscreen", Value: s.Fullscreen},
		{Key: "sensitivity", Value: s.Sensitivity},
		{Key: "invert_look", Value: s.InvertLook},
		{Key: "head_bob", Value: s.HeadBob},
		{Key: "minimap", Value: s.Minimap},
		{Key: "volume", Value: s.Volume},
		{Key: "pack", Value: s.Pack},
	}
}

// changesSince returns the keys to write. What a flag has set for one run is in old too, and so is not among them.
func (s *settings) changesSince(old *settings) tomlfile.Table {
	before := old.table()
	changes := slices.DeleteFunc(s.table(), func(c tomlfile.Change) bool { return slices.Contains(before, c) })
	var keys tomlfile.Table
	for a, bound := range s.keys {
		if bound == old.keys[a] {
			continue
		}
		names := []string{}
		for _, key := range bound {
			if key != ui.KeyNone {
				names = append(names, key.String())
			}
		}
		keys = append(keys, tomlfile.Change{Key: actions[a].name, Value: names})
	}
	if keys != nil {
		changes = append(changes, tomlfile.Change{Key: "keys", Value: keys})
	}
	return changes
}

// lookSign is 1 if pushing the mouse or a stick forward looks up, and -1 if it looks down.
func (s *settings) lookSign() float64 {
	if s.InvertLook {
		return -1
	}
	return 1
}
