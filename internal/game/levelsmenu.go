package game

import (
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/profile"
)

// openLevels returns those of the game that the player may choose.
func (a *App) openLevels() (names []string) {
	for i, listed := range a.game.Levels {
		if name := profile.LevelName(listed); i == 0 || a.game.SkipLevels || a.profile.Progress.HasReached(name) {
			names = append(names, name)
		}
	}
	return names
}

// hasExtras is false while the game on show is another than the one that they came with.
func (a *App) hasExtras() bool { return a.options.Extras != nil && a.profile.Holds(a.options.Game) }

func (a *App) levelsMenu() *menu.Menu {
	m := &menu.Menu{Title: "Levels", Width: 680}
	add := func(title, name, note string, act func()) {
		it := menu.Item{Label: title, Note: note, Act: act}
		if best, finished := a.profile.Progress.Best(name); finished {
			it.Value = menu.Fixed("Best " + clockTime(best))
		}
		m.Items = append(m.Items, it)
	}
	for _, name := range a.openLevels() {
		add(a.sourceOf(name).Title(), name, "", func() { a.joinCampaign(profile.Checkpoint{Level: name}) })
	}
	if a.hasExtras() {
		heading := ""
		for _, extra := range a.options.Extras() {
			if extra.Heading != heading {
				heading = extra.Heading
				m.Items = append(m.Items, menu.Item{Label: extra.Heading})
			}
			add(extra.Title, extra.Name, extra.Note, func() { a.startExtra(extra) })
		}
		m.Footnote = "Your own levels are listed from " + a.options.Store.Where("levels") + ". Or drop one, or a game, on this window."
	}
	return a.withBack(m)
}
