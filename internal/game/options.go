package game

import (
	"fmt"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/ui"
)

func (a *App) optionsMenu() *menu {
	s := &a.settings
	return a.withBack(&menu{title: "Options", width: 680, items: []item{
		a.difficultyItem(),
		a.resolutionItem(),
		slider("Field of view", &s.FOV, 40, 120, 5, "%.0f°"),
		a.packItem(),
		toggle("Full screen", &s.Fullscreen),
		toggle("Minimap", &s.Minimap),
		toggle("Head bob", &s.HeadBob),
		slider("Look sensitivity", &s.Sensitivity, 0.2, 4, 0.1, "%.1f"),
		toggle("Invert up and down", &s.InvertLook),
		slider("Volume", &s.Volume, 0, 100, 5, "%.0f%%"),
	}})
}

func toggle(label string, on *bool) item {
	return item{label: label, adjust: func(int) { *on = !*on }, value: func() string {
		if *on {
			return "On"
		}
		return "Off"
	}}
}

func slider(label string, value *float64, low, high, step float64, format string) item {
	set := func(v float64) { *value = math.Round(min(max(math.Round(v/step)*step, low), high)*100) / 100 }
	return item{
		label:    label,
		value:    func() string { return fmt.Sprintf(format, *value) },
		adjust:   func(by int) { set(*value + float64(by)*step) },
		fraction: func() float64 { return (*value - low) / (high - low) },
		slide:    func(to float64) { set(low + to*(high-low)) },
	}
}

// neighbour returns the choice so many places from the present one, going round.
func neighbour[T comparable](choices []T, present T, by int) T {
	return choices[(max(slices.Index(choices, present), 0)+by+len(choices))%len(choices)]
}

type difficultyChoice struct {
	value       play.Difficulty
	label, note string
}

var difficulties = [...]difficultyChoice{
	{play.Easy, "Easy", "Enemies do half the damage."},
	{play.Normal, "Normal", "A fair fight."},
	{play.Hard, "Hard", "Enemies do half as much again."},
}

func (a *App) difficultyItem() item {
	present := func() difficultyChoice {
		return difficulties[slices.IndexFunc(difficulties[:], func(d difficultyChoice) bool { return d.value == a.settings.Difficulty })]
	}
	return item{
		label: "Difficulty", value: func() string { return present().label },
		adjust: func(by int) { a.settings.Difficulty = neighbour(difficulties[:], present(), by).value },
	}
}

func (a *App) resolutionItem() item {
	r := &a.settings.Resolution
	choices := []Resolution{classicResolution(), {640, 400}, {1280, 800}, {}}
	if !slices.Contains(choices, *r) {
		choices = append(choices, *r)
	}
	return item{label: "Resolution", adjust: func(by int) { *r = neighbour(choices, *r, by) }, value: func() string {
		if r.isNative() {
			return "Native"
		}
		return fmt.Sprintf("%d × %d", r.Width, r.Height)
	}}
}

// packItem chooses the pack for good. The key that cycles them, and dropping one, last only until the game closes.
func (a *App) packItem() item {
	names, titles := []string{""}, map[string]string{"": "Each level's own"}
	for _, pack := range assets.Packs() {
		names, titles[pack.Name] = append(names, pack.Name), pack.Title
	}
	if titles[a.scene.Pack] == "" {
		names, titles[a.scene.Pack] = append(names, a.scene.Pack), a.scene.PackTitle()
	}
	chosen := a.scene.Pack
	return item{label: "Texture pack", value: func() string { return titles[chosen] }, adjust: func(by int) {
		chosen = neighbour(names, chosen, by)
		a.settings.Pack = chosen
		a.loader.SetPack(chosen)
	}}
}

func (a *App) controlsMenu() *menu {
	keys := &a.settings.keys
	m := &menu{
		title: "Controls", width: 900, columns: []string{"Key", "Other key", "Controller"},
		footnote: "Choose a box and press the new key; Backspace clears it and Esc keeps it. The mouse and the right stick look, the left stick walks.",
	}
	for act := range actionCount {
		m.items = append(m.items, item{
			label: actions[act].label,
			cell:  func(slot int) string { return a.controls.label(act, keys[act][slot]) },
			act:   func() { m.capture = func(e *ui.Event) { a.rebind(act, m.column, act.keyOf(e)) } },
		})
	}
	m.items = append(m.items, item{label: "Restore the usual keys", act: func() { *keys = usualBindings() }})
	return a.withBack(m)
}

// rebind takes the key that the player pressed for one of an action's slots.
func (a *App) rebind(act action, slot int, key ui.Key) {
	keys := &a.settings.keys
	switch {
	case key == ui.KeyEscape, key == ui.PadStart:
		return
	case key == ui.KeyBackspace, key == ui.KeyDelete:
		keys[act][slot] = ui.KeyNone
		return
	case key.IsPad():
		slot = padSlot
	case slot == padSlot:
		a.notices.say(amber, "That box takes a button of a controller")
		return
	}
	for other := range actionCount {
		if other != act && slices.Contains(keys[other][:], key) {
			a.notices.say(amber, fmt.Sprintf("%s no longer does “%s”", a.controls.label(act, key), actions[other].label))
		}
	}
	keys.bind(act, slot, key)
}
