package game

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/gridcast/gridcast/engine/play"
)

func (a *App) submenu(label string, build func() *menu) item {
	return item{label: label, act: func() { a.menus.open(build()) }}
}

// withBack gives a menu its ways out.
func (a *App) withBack(m *menu) *menu {
	m.items, m.escape = append(m.items, item{label: "Back", act: a.menus.close}), a.menus.close
	return m
}

func (a *App) pauseMenu() *menu {
	return &menu{title: "Paused", subtitle: a.scene.Level.Name, escape: a.menus.close, items: []item{
		{label: "Resume", act: a.menus.close},
		a.submenu("Options", a.optionsMenu),
		a.submenu("Controls", a.controlsMenu),
		a.submenu("How it works", a.lessonsMenu),
		{label: "Restart the level", act: a.retry},
		{label: "Back to the title", act: a.toTitle},
		{label: "Quit", act: func() { a.quit = true }},
	}}
}

// outcomeMenu tells of a death, or gives the tally of a level that is finished, above some items.
func outcomeMenu(s *session, items ...item) *menu {
	g, name := s.game, s.world().Level.Name
	if g.Outcome == play.Died {
		return &menu{title: "You died", subtitle: name, color: danger, width: 620, items: items}
	}
	m := &menu{title: "Level complete", subtitle: name, color: amber, width: 620}
	tally := counts(g.Tally)
	for _, count := range slices.Backward(tally[:]) {
		if count.Of > 0 {
			m.items = append(m.items, item{
				label: count.name, value: fixed(string(count.appendRatio(nil))),
				fraction: func() float64 { return float64(count.Got) / float64(count.Of) },
			})
		}
	}
	if g.Player.Treasure > 0 {
		m.items = append(m.items, item{label: "Score", value: fixed(strconv.Itoa(g.Player.Treasure))})
	}
	m.items = append(append(m.items, item{label: "Time", value: fixed(clockTime(g.Tally.Time))}), items...)
	return m
}

// clockTime returns minutes and seconds, such as "3:07".
func clockTime(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}
