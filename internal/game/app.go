// Package game plays any game without a window: its title, story, levels, saves and menus. The rules are in package play,
// and the packages below this one have the HUD, the menus' workings, the controls and what is stored for a player.
//
// An [App] is a whole game, and a [Playtest] the playing screen alone. Both take input as plain values and draw into
// memory. Whatever could be slow is done beside the frames; see workQueue.
//
// To find your way: app.go has the frame, and frontend.go what all screens share. campaign.go begins a level, session.go
// plays it, and outcome.go goes on from its end. live.go follows files that change or are dropped.
package game

import (
	"cmp"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/explain"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/ui"
)

// An App is a game. It implements [ui.App].
type App struct {
	*frontEnd
	options Options
	game    *level.Game
	profile *profile.Profile

	loader *assets.Loader
	scene  *assets.Scene
	// pack is the one that the player has put before the levels' own.
	pack string
	wake waker
	// opening reads levels and makes them ready. While the player waits for that, waited is for how many seconds.
	opening   workQueue
	isWaiting bool
	waited    float64
	// dropped are files that the loader is yet to be given.
	dropped []string

	// Either session or backdrop is set. The menus are over that, and lab, if it is set, is in place of them all.
	session  *session
	visit    visit
	backdrop *backdrop
	menus    menu.Stack
	lab      lab
	story    story

	title string
	quit  bool
}

// New opens a game. Its error is the level's or the pack's [file.Problems].
func New(o Options) (*App, error) {
	o.Host, o.Game = o.withDefaults(), cmp.Or(o.Game, level.StockGame())
	a := &App{frontEnd: newFrontEnd(o.Host), options: o}
	a.lens, a.hooks = o.Lens, o.Hooks
	loading := *cmp.Or(o.Authoring, &assets.Options{})
	loading.Wake = a.wake.call
	a.loader = assets.NewLoader(loading)
	if err := a.openFirst(); err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

func (a *App) openFirst() error {
	if a.options.Level == "" {
		a.switchTo(a.options.Game)
		scene, err := a.loader.Open(assets.TitleScreenOf(a.game), a.pack)
		if err == nil {
			a.showTitle(scene)
		}
		return err
	}
	reading := a.loader.Read(assets.Locate(a.options.Level))
	if reading.Level == nil {
		return reading.Problems.Err()
	}
	a.switchTo(gameOfLevel(reading.Level))
	scene, err := a.loader.Begin(reading, a.pack)
	if err == nil {
		a.begin(scene, visit{Checkpoint: profile.Checkpoint{Level: a.nameOf(scene.Source)}}, newAttempt(scene, nil))
	}
	return err
}

// gameOfLevel returns the game whose rules a level is played by.
func gameOfLevel(l *level.Level) *level.Game { return cmp.Or(l.Game, level.StockGame()) }

// switchTo goes over to a game, with the options and the progress that the player has in it.
func (a *App) switchTo(g *level.Game) {
	if a.profile != nil && a.profile.Holds(g) {
		a.game = g
		return
	}
	a.saveSettings()
	a.writing.flush()
	var err error
	a.game = g
	a.profile, err = profile.Open(a.options.Store, g)
	a.complain(err)
	a.readSettings()

	a.pack = a.options.Pack
	if a.pack == "" && g.SwapPacks && a.settings.Pack != "" {
		// A saved pack that has since gone must not keep the game from starting.
		_, err := assets.OpenPack(g.Library, a.settings.Pack)
		a.complain(err)
		if err == nil {
			a.pack = a.settings.Pack
		}
	}
}

func (a *App) readSettings() {
	var err error
	a.settings, err = a.profile.ReadSettings(a.game, a.options.applyTo)
	a.complain(err)
}

func (a *App) saveSettings() {
	if a.profile != nil {
		a.complain(a.profile.WriteSettings(a.settings))
	}
}

// Close saves the settings, finishes what is being written, and stops the game's threads.
func (a *App) Close() {
	a.saveSettings()
	a.loader.Close()
	a.close()
}

// Update implements [ui.App].
func (a *App) Update(in *ui.Input) ui.Output {
	a.wake.set(in.Wake)
	a.beginFrame(in)
	a.followLoader(in)
	if in.Happened(ui.Blur) { // A page that is closed gets no other warning.
		a.saveSettings()
	}
	if !a.menus.TakesKeys() && !a.isWaiting {
		a.readShortcuts()
	}

	var out ui.Output
	if a.lab != nil {
		out = a.showLab(in)
	}
	if a.lab == nil {
		out = a.show()
	}
	a.drawProgress(&out)
	a.loader.FrameShown()
	out.Title, out.Fullscreen, out.Quit = a.title, a.settings.Fullscreen, a.quit || in.Happened(ui.Close)
	if icon := a.artwork.get(a.game.Icon); icon != nil {
		out.Icon = icon.Image()
	}
	return out
}

// offers reports whether an action does anything in this game.
func (a *App) offers(action controls.Action) bool {
	return (action != controls.NextPack || a.game.SwapPacks) && (action != controls.ShowLessons || a.game.Lessons)
}

func (a *App) readShortcuts() {
	if a.lab != nil { // It has letters of its own.
		a.readWindowKeys()
		return
	}
	a.frontEnd.readShortcuts()
	pressed := func(action controls.Action) bool { return a.offers(action) && a.controls.Pressed(action) }
	switch {
	case pressed(controls.NextPack):
		a.loader.NextPack()
	case pressed(controls.ShowControls) && (len(a.menus) == 0 || a.menus.Top().Columns == nil):
		a.menus.Open(a.controlsMenu())
	case pressed(controls.ShowLessons):
		a.openLab(explain.Rays)
	case pressed(controls.QuickSave):
		a.quickSave()
	case pressed(controls.QuickLoad):
		a.quickLoad()
	}
}

// show runs the title, the level or a menu for one frame.
func (a *App) show() ui.Output {
	switch {
	case a.isWaiting:
	case len(a.menus) > 0:
		open := len(a.menus)
		a.workMenus(&a.menus)
		if len(a.menus) < open {
			a.saveSettings()
		}
		if len(a.menus) == 0 {
			a.session.resume()
		}
	case a.session.game.Outcome == play.Playing && a.controls.Escaped():
		a.menus.Open(a.pauseMenu())
	case a.session.isOver():
		a.conclude()
	default:
		a.session.update()
	}
	if a.session != nil {
		return a.session.show(a.menus)
	}
	return a.showBackdrop()
}

// drawProgress shows that the game is at work, if that takes long enough to be noticed.
func (a *App) drawProgress(out *ui.Output) {
	const unnoticed = 0.3
	progress, busy := a.loader.Progress()
	if a.isWaiting {
		a.waited, out.Sleep = a.waited+a.seconds(), 0
		if !busy && a.waited > unnoticed {
			const steps = 1000
			progress = assets.Progress{Label: "Loading", Done: int(steps * a.waited / (a.waited + 1)), Total: steps}
			busy = true
		}
	}
	if !busy {
		return
	}
	p := a.penOn(out.Frame)
	r := p.Centered(p.Area.Max.Y-p.Px(pen.Margin+64), p.Px(380), p.Px(64))
	p.Panel(r, 0.85)
	r = r.Inset(p.Px(12))
	p.TextIn(pen.Box(r.Min.X, r.Min.Y, r.Dx(), p.Px(24)), ui.AlignLeft, p.Regular(18), pen.Paper, progress.Label)
	r.Min.Y = r.Max.Y - p.Px(6)
	p.Meter(r, float64(progress.Done)/float64(progress.Total), pen.Amber)
}

// await keeps the player waiting while some work is done beside the frames. What it returns is then done in a frame.
func (a *App) await(work func() (finish func())) {
	a.isWaiting, a.waited = true, 0
	a.opening.replace(func() func() {
		finish := work()
		return func() {
			a.isWaiting = false
			finish()
		}
	})
}
