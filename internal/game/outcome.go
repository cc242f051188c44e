package game

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/game/hud"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/game/profile"
)

// conclude records how a level has ended, and asks what comes next.
func (a *App) conclude() {
	if a.session.game.Outcome == play.Died {
		a.menus.Open(a.deathMenu())
		return
	}
	g, v, progress := a.session.game, a.visit, &a.profile.Progress
	var items []menu.Item
	if best, finished := progress.Best(v.Level); finished {
		items = append(items, menu.Item{Label: "Best time before", Value: menu.Fixed(clockTime(best))})
	}
	changes := progress.Finish(v.Level, g.Tally.Time)

	from, again := a.scene.Level.InGame, menu.Item{Label: "Play again", Act: a.restart}
	switch source, leadsOn := a.scene.After(g.Next); {
	case leadsOn:
		next := visit{Checkpoint: profile.Checkpoint{Level: a.nameOf(source), Inventory: new(g.Player.Clone())}, inCampaign: v.inCampaign || v.fromTitle}
		if next.inCampaign {
			changes = append(changes, progress.LeaveOff(next.Checkpoint, "")...)
		}
		onward := func() {
			a.showPages(cmp.Or(from, v.Level+"?"), profile.LevelPath(a.game, next.Level), func() { a.start(next) })
		}
		items = append(items, menu.Item{Label: "Next level", Act: onward}, again, a.titleItem())
	case v.inCampaign || a.game.Index(from) >= 0:
		if v.inCampaign && progress.Continue.Level == v.Level {
			changes = append(changes, progress.LeaveOff(profile.Checkpoint{}, "")...)
		}
		items = append(items, menu.Item{Label: "Go on", Act: func() { a.showEnding(from) }}, again)
	default:
		items = append(items, a.titleItem(), again)
	}
	a.record(changes)
	a.menus.Open(tallyMenu(a.session, items...))
}

// showEnding follows the game's last level, or one that stands alone if that is empty.
func (a *App) showEnding(last string) {
	verdict := fmt.Sprintf("You finished on %v", a.settings.Difficulty)
	if score := a.session.game.Player.Treasure; score > 0 {
		verdict += fmt.Sprintf(" with a score of %d", score)
	}
	credits := func() { a.toTitle(func() { a.menus.Open(a.creditsMenu("The end", verdict)) }) }
	if last == "" {
		credits()
		return
	}
	a.showPages(last, "", credits)
}

func (a *App) deathMenu() *menu.Menu {
	var items []menu.Item
	a.writing.flush()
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
