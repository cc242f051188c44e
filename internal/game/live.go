package game

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game/hud"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/ui"
)

// followLoader takes in the levels that have been made ready, and what the loader has found meanwhile, and hands it the
// files that were dropped. The loader is left alone while a level is being opened, since that replaces its scene.
func (a *App) followLoader(in *ui.Input) {
	for _, e := range in.Events {
		if e.Kind == ui.Drop && a.options.Authoring != nil {
			a.dropped = append(a.dropped, e.Text)
		}
	}
	for a.opening.finish(in.Wake); !a.opening.busy(); {
		if len(a.dropped) > 0 {
			a.drop(a.dropped[0])
			a.dropped = a.dropped[1:]
		} else if update, ok := a.loader.Poll(); ok {
			a.apply(update)
		} else {
			return
		}
	}
}

func (a *App) drop(path string) {
	if !a.game.SwapPacks && assets.IsPack(path) {
		a.notices.Replace(hud.AboutFiles, pen.Amber, filepath.Base(path)+" is neither a level nor a game, and this game keeps its own pictures")
		return
	}
	a.loader.Drop(path)
}

func (a *App) apply(u assets.Update) {
	color := pen.Paper
	if len(u.Problems) > 0 {
		color = pen.Amber
	}
	switch u.Change {
	case assets.Failed:
		// An error in the level itself, or in its game, stays in view until the file is mended.
		a.report(u.Problems)
		if len(u.Problems) > 0 && slices.Contains([]string{a.scene.Level.Path, a.game.Path}, u.Problems[0].File) {
			a.notices.Standing = u.Message
		} else {
			a.notices.Replace(hud.AboutFiles, pen.Danger, u.Message)
		}
		return
	case assets.Opened:
		a.openDropped(u.Scene)
		return
	case assets.Reloaded:
		a.reload(u.Scene)
	case assets.NewTextures:
		if u.Scene.Level != a.scene.Level { // Its file is good again, and says what it said before.
			a.notices.Standing = ""
		}
		a.adopt(u.Scene)
		if a.session != nil {
			a.session.scene.SetTextures(u.Scene.Textures)
		} else if a.backdrop.scene != nil {
			a.backdrop.scene.SetTextures(u.Scene.Textures)
		}
	}
	a.report(u.Problems)
	if u.Message != "" && (a.options.Authoring != nil || len(u.Problems) == 0) {
		a.notices.Replace(hud.AboutFiles, color, u.Message)
	}
}

// openDropped shows a game's title, or plays a level.
func (a *App) openDropped(scene *assets.Scene) {
	a.pack = scene.Pack
	a.switchTo(gameOfLevel(scene.Level))
	if scene.Source.Game != nil {
		a.toTitle(func() { a.showWarnings(scene.Problems) })
		return
	}
	v := visit{Checkpoint: profile.Checkpoint{Level: a.nameOf(scene.Source)}}
	a.await(func() func() {
		fresh := newAttempt(scene, nil)
		return func() { a.begin(scene, v, fresh) }
	})
}

// reload goes on in a new version of the level or of its game.
func (a *App) reload(scene *assets.Scene) {
	old := a.game
	a.adopt(scene)
	a.notices.Standing = ""
	if a.game.Resolution != old.Resolution || a.game.FOV != old.FOV {
		a.saveSettings()
		a.readSettings()
	}
	if a.session == nil {
		selected := a.menus[0].Selected
		a.menus[0] = a.titleMenu()
		a.menus[0].Selected = min(selected, len(a.menus[0].Items)-1)
		a.refreshTitle()
	}
	if a.story.rebuild != nil {
		a.story.rebuild()
	} else if s, carried := a.session, a.visit.Inventory; s != nil {
		a.opening.add(func() func() {
			fresh := newAttempt(scene, carried)
			return func() { a.swapIn(fresh) }
		})
	}
}

// swapIn goes on in a new version of the level, or begins it again if the last attempt is over.
func (a *App) swapIn(fresh attempt) {
	if old := a.session.game; old.Outcome == play.Playing {
		fresh.game.TakeOver(old)
	} else if a.story.rebuild == nil && !a.isWaiting {
		a.menus = nil
	} else {
		return
	}
	a.changeWorld(func() { a.session.adopt(fresh) })
	a.session.hud.SkipOpening()
}

// adopt goes by a scene that the loader has made, and by the version of the game that came with it.
func (a *App) adopt(scene *assets.Scene) {
	a.scene, a.pack = scene, scene.Pack
	if sameFiles(scene.Level.Game, a.game) {
		a.game = scene.Level.Game
	}
	a.useMedia(scene)
}

// showWarnings logs the warnings of a level or a game, and sums them up in the window.
func (a *App) showWarnings(problems file.Problems) {
	a.report(problems)
	if len(problems) > 0 {
		a.notices.Replace(hud.AboutFiles, pen.Amber, summary(problems.String()))
	}
}

func (a *App) report(problems file.Problems) {
	for _, problem := range problems {
		fmt.Fprintln(a.log, problem)
	}
}
