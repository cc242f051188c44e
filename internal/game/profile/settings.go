package profile

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/ui"
)

// Settings are the player's options, as settings.toml has them.
type Settings struct {
	Difficulty                   play.Difficulty
	Resolution                   Resolution
	FOV, Volume, MusicVolume     float64
	Fullscreen, HeadBob, Minimap bool
	Pack                         string

	controls.Preferences
}

// usualSettings returns those of someone who has chosen nothing in a game.
func usualSettings(g *level.Game) Settings {
	return Settings{
		FOV: g.FOV, Resolution: ResolutionOf(g), HeadBob: true, Minimap: true, Volume: 80, MusicVolume: 90,
		Preferences: controls.Preferences{Keys: controls.Usual(), Sensitivity: 1},
	}
}

// A setting is one key of the file. value points into the settings, and a number lies from low to high.
type setting struct {
	key       string
	value     any
	low, high float64
}

func (s *Settings) each() []setting {
	return []setting{
		{key: "difficulty", value: &s.Difficulty},
		{"field_of_view", &s.FOV, dda.MinFOV, dda.Plane.MaxFOV()},
		{key: "resolution", value: &s.Resolution},
		{key: "fullscreen", value: &s.Fullscreen},
		{"sensitivity", &s.Sensitivity, 0.01, 100},
		{key: "invert_look", value: &s.InvertLook},
		{key: "head_bob", value: &s.HeadBob},
		{key: "minimap", value: &s.Minimap},
		{"volume", &s.Volume, 0, 100},
		{"music_volume", &s.MusicVolume, 0, 100},
		{key: "pack", value: &s.Pack},
	}
}

// take reads one key of the file.
func (s *Settings) take(r *reader, n *tomlfile.Node) {
	if keyOf(n) == "keys" {
		for _, bound := range r.members(n) {
			s.takeBinding(r, bound)
		}
		return
	}
	all := s.each()
	i := slices.IndexFunc(all, func(known setting) bool { return known.key == keyOf(n) })
	if i < 0 {
		r.refuse(n, "there is no such setting")
		return
	}
	switch into := all[i].value.(type) {
	case *float64:
		r.number(n, into, all[i].low, all[i].high)
	case *bool:
		r.flag(n, into)
	case *string:
		r.text(n, into)
	case *play.Difficulty:
		parsed(r, n, into)
	case *Resolution:
		parsed(r, n, into)
	}
}

func (s *Settings) takeBinding(r *reader, n *tomlfile.Node) {
	a, known := controls.Named(keyOf(n))
	if !known {
		r.refuse(n, "there is no such action")
		return
	}
	names := n.Children
	if !n.IsArray() {
		names = []*tomlfile.Node{n}
	}
	keys := s.Keys
	keys[a] = controls.Binding{}
	for _, name := range names {
		var key ui.Key
		if !parsed(r, name, &key) {
			return
		}
		slot := slices.Index(keys[a][:controls.PadSlot], ui.KeyNone)
		if key.IsPad() {
			slot = controls.PadSlot
		}
		if slot < 0 || keys[a][slot] != ui.KeyNone {
			r.refuse(n, "an action can have two keys or mouse buttons, and one button of a controller")
			return
		}
		keys.Bind(a, slot, key)
	}
	s.Keys = keys
}

func (s *Settings) table() (t tomlfile.Table) {
	for _, known := range s.each() {
		value := reflect.ValueOf(known.value).Elem().Interface()
		if named, ok := value.(fmt.Stringer); ok {
			value = named.String()
		}
		t = append(t, tomlfile.Change{Key: known.key, Value: value})
	}
	return t
}

// changesSince returns the keys to write. What a flag has set for one run is in old too, and so is not among them.
func (s *Settings) changesSince(old *Settings) tomlfile.Table {
	before := old.table()
	changes := slices.DeleteFunc(s.table(), func(c tomlfile.Change) bool { return slices.Contains(before, c) })
	var keys tomlfile.Table
	for a, bound := range s.Keys {
		if bound == old.Keys[a] {
			continue
		}
		names := []string{}
		for _, key := range bound {
			if key != ui.KeyNone {
				names = append(names, key.String())
			}
		}
		keys = append(keys, tomlfile.Change{Key: controls.Action(a).Name(), Value: names})
	}
	if keys != nil {
		changes = append(changes, tomlfile.Change{Key: "keys", Value: keys})
	}
	return changes
}
