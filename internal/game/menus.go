package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/game/hud"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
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

func (a *App) deathMenu() *menu.Menu {
	var items []menu.Item
	a.writing.settle()
	if a.visit.lastSave != "" {
		items = append(items, menu.Item{Label: "Go back to your last save", Act: func() { a.load(a.visit.lastSave) }})
	}
	return tallyMenu(a.session, append(items,
		menu.Item{Label: "Try again", Act: a.restart}, a.submenu("Load game", a.loadMenu), a.difficultyItem(), a.titleItem())...)
}

// tallyMenu tells of a death, or gives the tally of a level that is finished, above some items. It has what the level
// was saying as it ended.
func tallyMenu(s *session, items ...menu.Item) *menu.Menu {
	g := s.game
	m := &menu.Menu{Title: "You died", Subtitle: strings.TrimSpace(g.World.Level.Name + "\n" + s.hud.Unread()), Color: pen.Danger, Width: 620}
	if g.Outcome == play.Died {
		m.Items = items
		return m
	}
	m.Title, m.Color = "Level complete", pen.Amber
	tally := hud.Counts(g.Tally)
	for _, count := range slices.Backward(tally[:]) {
		if count.Of > 0 {
			m.Items = append(m.Items, menu.Item{
				Label: count.Name, Value: menu.Fixed(count.Ratio()),
				Fraction: func() float64 { return float64(count.Got) / float64(count.Of) },
			})
		}
	}
	if g.Player.Treasure > 0 {
		m.Items = append(m.Items, menu.Item{Label: "Score", Value: menu.Fixed(strconv.Itoa(g.Player.Treasure))})
	}
	m.Items = append(append(m.Items, menu.Item{Label: "Time", Value: menu.Fixed(clockTime(g.Tally.Time))}), items...)
	return m
}

// clockTime returns minutes and seconds, such as "3:07".
func clockTime(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}
