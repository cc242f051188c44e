package game

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/assets"
)

// begin plays a scene that the loader has opened.
func (a *App) begin(scene *assets.Scene, options play.Options) {
	a.closeLab()
	a.adopt(scene)
	a.session, a.backdrop, a.menus = newSession(a.stage, scene.Level, scene.Textures, options), nil, nil
	a.title = cmp.Or(scene.Level.Name, filepath.Base(scene.Level.Path)) + " - " + gameName
	a.notices.standing = ""
	if len(scene.Problems) > 0 {
		a.report(scene.Problems)
		a.notices.say(amber, summary(scene.Problems.String()))
	}
}

// start plays a level from its checkpoint. If the level does not open, whatever is on show stays.
func (a *App) start(from checkpoint) {
	scene, err := a.loader.Open(from.Level, a.scene.Pack)
	if err != nil {
		a.complain(err)
		return
	}
	a.begin(scene, play.Options{Inventory: new(from.inventory())})
}

// startTour is start for a level that was chosen in a menu.
func (a *App) startTour(from checkpoint) {
	a.onTour = true
	a.start(from)
}

func freshAt(name string) checkpoint {
	return checkpoint{Level: name, Health: level.StockGame().Player.Health}
}

func (a *App) startRandom(kind generate.Kind, seed uint64) {
	l, err := generate.New(generate.Options{Kind: kind, Seed: seed})
	var scene *assets.Scene
	if err == nil {
		scene, err = a.loader.Start(l, a.scene.Pack)
	}
	if a.complain(err); err == nil {
		a.onTour = false
		a.begin(scene, play.Options{})
	}
}

func (a *App) retry() { a.session, a.menus = a.session.again(), nil }

func (a *App) toTitle() { a.complain(a.openTitle(a.scene.Pack)) }

// conclude records how a level has ended, and asks what comes next.
func (a *App) conclude() {
	g, leave := a.session.game, item{label: "Back to the title", act: a.toTitle}
	if g.Outcome == play.Died {
		a.menus.open(outcomeMenu(a.session, item{label: "Try again", act: a.retry}, a.difficultyItem(), leave))
		return
	}

	name := a.scene.Source.Name
	next := checkpoint{a.scene.Next(), g.Player.Health, g.Player.Ammo[level.DefaultAmmo], g.Player.Treasure}
	var items []item
	if best, finished := a.progress.best(name); finished {
		items = append(items, item{label: "Best time before", value: fixed(clockTime(best))})
	}
	changes := a.progress.finish(name, g.Tally.Time)
	// A level that stands alone leaves the checkpoint of an episode as it is.
	inEpisode := a.onTour && (next.Level != "" || a.progress.Continue.Level == name)
	if inEpisode {
		changes = append(changes, a.progress.reach(next))
	}
	a.complain(a.progressFile.change(changes))

	again := item{label: "Play again", act: a.retry}
	if next.Level != "" {
		items = append(items, item{label: "Next level", act: func() { a.start(next) }}, again, leave)
	} else if inEpisode {
		items = append(items, item{label: "Go on", act: a.showEnding}, again)
	} else {
		items = append(items, leave, again)
	}
	m := outcomeMenu(a.session, items...)
	a.menus.open(m)
}

func (a *App) showEnding() {
	verdict := fmt.Sprintf("You finished on %v with a score of %d", a.settings.Difficulty, a.session.game.Player.Treasure)
	a.toTitle()
	a.menus = nil
	a.menus.open(a.endingMenu(verdict, "Thank you for playing."))
}
