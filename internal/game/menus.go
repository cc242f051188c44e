package game

import (
	"fmt"
	"time"

	"github.com/gridcast/gridcast/internal/game/menu"
)

func (a *App) submenu(label string, build func() *menu.Menu) menu.Item {
	return menu.Item{Label: label, Act: func() { a.menus.Open(build()) }}
}

// withBack gives a menu its ways out.
func (a *App) withBack(m *menu.Menu) *menu.Menu {
	m.Items = append(m.Items, menu.Item{Label: "Back", Act: a.menus.Close})
	m.Escape = a.menus.Close
	return m
}

// confirm asks before something that cannot be undone. Going back is selected.
func (a *App) confirm(question, subject, label string, act func()) {
	a.menus.Open(a.withBack(&menu.Menu{Title: question, Subtitle: subject, Width: 560, Selected: 1, Items: []menu.Item{{Label: label, Act: func() {
		a.menus.Close()
		act()
	}}}}))
}

func (a *App) titleItem() menu.Item {
	return menu.Item{Label: "Back to the title", Act: func() { a.toTitle() }}
}

func (a *App) quitItem() menu.Item { return menu.Item{Label: "Quit", Act: func() { a.quit = true }} }

func (a *App) pauseMenu() *menu.Menu {
	items := []menu.Item{
		{Label: "Resume", Act: a.menus.Close},
		a.submenu("Save game", a.saveMenu),
		a.submenu("Load game", a.loadMenu),
		a.submenu("Options", a.optionsMenu),
	}
	if a.game.Lessons {
		items = append(items, a.submenu("How it works", a.lessonsMenu))
	}
	items = append(items, menu.Item{Label: "Restart the level", Act: a.restart}, a.titleItem())
	if !a.options.InPage {
		items = append(items, a.quitItem())
	}
	return &menu.Menu{Title: "Paused", Subtitle: a.scene.Level.Name, Escape: a.menus.Close, Items: items}
}

// clockTime returns minutes and seconds, such as "3:07".
func clockTime(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}
