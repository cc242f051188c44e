package game

import (
	"fmt"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/ui"
)

func (a *App) optionsMenu() *menu.Menu {
	s := &a.settings
	items := []menu.Item{
		a.difficultyItem(),
		menu.Choice("Resolution", &s.Resolution, a.resolutions(), resolutionTitle),
		menu.Slider("Field of view", &s.FOV, level.MinFOV, level.MaxFOV, 5, "%.0f°"),
	}
	if a.game.SwapPacks {
		items = append(items, a.packItem())
	}
	return a.withBack(&menu.Menu{Title: "Options", Width: 680, Items: append(items,
		menu.Toggle("Full screen", &s.Fullscreen),
		menu.Toggle("Minimap", &s.Minimap),
		menu.Toggle("Head bob", &s.HeadBob),
		menu.Slider("Look sensitivity", &s.Sensitivity, 0.2, 4, 0.1, "%.1f"),
		menu.Toggle("Invert up and down", &s.InvertLook),
		menu.Slider("Volume", &s.Volume, 0, 100, 5, "%.0f%%"),
		menu.Slider("Music", &s.MusicVolume, 0, 100, 5, "%.0f%%"),
		a.submenu("Controls", a.controlsMenu),
	)})
}

// difficulties run from [play.Easy].
var difficulties = [...]struct{ title, note string }{
	{"Easy", "Enemies do half the damage."},
	{"Normal", "A fair fight."},
	{"Hard", "Enemies do half as much again."},
}

func difficultyTitle(d play.Difficulty) string { return difficulties[d-play.Easy].title }

func (a *App) difficultyItem() menu.Item {
	return menu.Choice("Difficulty", &a.settings.Difficulty, []play.Difficulty{play.Easy, play.Normal, play.Hard}, difficultyTitle)
}

// resolutions returns the usual ones, and the game's own.
func (a *App) resolutions() []profile.Resolution {
	choices := []profile.Resolution{profile.Classic(), {Width: 640, Height: 400}, {Width: 1280, Height: 800}, {}}
	if own := profile.ResolutionOf(a.game); !slices.Contains(choices, own) {
		choices = append(choices, own)
	}
	return choices
}

func resolutionTitle(r profile.Resolution) string {
	if r.IsNative() {
		return "Native"
	}
	return fmt.Sprintf("%d × %d", r.Width, r.Height)
}

// packItem chooses the pack for good. The key that cycles them, and dropping one, last only until the game closes.
func (a *App) packItem() menu.Item {
	names, titles := []string{""}, map[string]string{a.pack: a.scene.PackTitle()}
	for _, pack := range assets.Packs(a.game.Library) {
		names = append(names, pack.Name)
		titles[pack.Name] = pack.Title
	}
	titles[""] = "Each level's own"
	chosen := a.pack
	it := menu.Choice("Texture pack", &chosen, names, func(name string) string { return titles[name] })
	choose := it.Adjust
	it.Adjust = func(by int) {
		choose(by)
		a.settings.Pack = chosen
		a.loader.SetPack(chosen)
	}
	return it
}

func (a *App) controlsMenu() *menu.Menu {
	keys := &a.settings.Keys
	m := &menu.Menu{
		Title: "Controls", Width: 900, Columns: []string{"Key", "Other key", "Controller"},
		Footnote: "Choose a box and press the new key; Backspace clears it and Esc keeps it. The mouse and the right stick look, the left stick walks. Digits and the wheel choose a weapon.",
	}
	for action := range controls.Count {
		if a.offers(action) {
			m.Items = append(m.Items, menu.Item{
				Label: action.Label(),
				Cell:  func(slot int) string { return a.controls.Label(action, keys[action][slot]) },
				Act:   func() { m.Capture = func(e *ui.Event) { a.rebind(action, m.Column, action.KeyOf(e)) } },
			})
		}
	}
	m.Items = append(m.Items, menu.Item{Label: "Restore the usual keys", Act: func() { *keys = controls.Usual() }})
	return a.withBack(m)
}

// rebind takes the key that the player pressed for one of an action's slots.
func (a *App) rebind(action controls.Action, slot int, key ui.Key) {
	keys := &a.settings.Keys
	switch {
	case key == ui.KeyEscape, key == ui.PadStart:
		return
	case key == ui.KeyBackspace, key == ui.KeyDelete:
		keys[action][slot] = ui.KeyNone
		return
	case key.IsPad():
		slot = controls.PadSlot
	case slot == controls.PadSlot:
		a.notices.Say(pen.Amber, "That box takes a button of a controller")
		return
	}
	for other := range controls.Count {
		if other != action && a.offers(other) && slices.Contains(keys[other][:], key) {
			a.notices.Say(pen.Amber, fmt.Sprintf("%s no longer does “%s”", a.controls.Label(action, key), other.Label()))
		}
	}
	keys.Bind(action, slot, key)
}
