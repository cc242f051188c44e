// Package game is the game without its window: the playing screen with its HUD and sound, the menus, and the player's
// saved options and progress. The rules are in package play.
//
// An [App] is the whole game, and a [Playtest] the playing screen alone. Both take input as plain values and draw into
// memory.
package game

import (
	"cmp"
	"fmt"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/explain"
	"github.com/gridcast/gridcast/internal/ui"
)

const gameName = "Gridcast"

// Options are what a command line can choose. Each zero value leaves the matter to the saved settings, and none is saved.
type Options struct {
	// Level is played at once; see [assets.Open]. Without one the game begins at its title.
	Level, Pack string
	Resolution  *Resolution
	FOV         float64
	Lens        dda.Lens
	Fullscreen  bool
	Host
}

// An App is the game. It implements [ui.App].
type App struct {
	*stage
	settingsFile, progressFile ledger
	// saved is the settings as they were when last read or written.
	saved    settings
	progress progress

	loader *assets.Loader
	scene  *assets.Scene
	wake   waker
	// rebuilding makes a reloaded level ready.
	rebuilding chores

	// Either session or backdrop is set. The menus are over that, and lab, if it is set, is in place of them all.
	session  *session
	backdrop *backdrop
	menus    menus
	lab      *explain.Lab

	// onTour is whether the level is part of the run that Continue goes on with.
	onTour bool
	title  string
	quit   bool
}

// New opens the game. Its error is the level's or the pack's [file.Problems].
func New(o Options) (*App, error) {
	host, s := o.withDefaults(), usualSettings()
	a := &App{settingsFile: settingsIn(host.Store), progressFile: progressIn(host.Store)}
	settingsErr := a.settingsFile.load(s.take)
	s.FOV, s.Fullscreen = cmp.Or(o.FOV, s.FOV), s.Fullscreen || o.Fullscreen
	if o.Resolution != nil {
		s.Resolution = *o.Resolution
	}
	a.stage, a.saved = newStage(s, host), s
	a.lens = o.Lens
	a.complain(settingsErr)
	var err error
	a.progress, err = loadProgress(a.progressFile)
	a.complain(err)

	a.loader = assets.NewLoader(assets.Options{Wake: a.wake.call})
	if err := a.openFirst(o); err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

func (a *App) openFirst(o Options) error {
	pack := cmp.Or(o.Pack, a.settings.Pack)
	if o.Pack == "" && pack != "" {
		// A saved pack that has since gone must not keep the game from starting.
		if _, err := assets.OpenPack(pack); err != nil {
			a.complain(err)
			pack = ""
		}
	}
	if o.Level == "" {
		return a.openTitle(pack)
	}
	scene, err := a.loader.Open(o.Level, pack)
	if err == nil {
		a.begin(scene, play.Options{})
	}
	return err
}

// Close saves the settings, and stops the game's threads.
func (a *App) Close() {
	a.saveSettings()
	a.loader.Close()
	a.wake.set(nil)
	a.close()
}

// Update implements [ui.App].
func (a *App) Update(in *ui.Input) ui.Output {
	a.wake.set(in.Wake)
	a.stage.begin(in)
	a.followLoader(in)
	if !a.menus.takesKeys() {
		a.readShortcuts()
	}

	var out ui.Output
	if a.lab != nil {
		out = a.showLab(in)
	}
	if a.lab == nil {
		out = a.show()
	}
	if progress, busy := a.loader.Progress(); busy {
		drawProgress(newPen(a.display.window.On(out.Frame), out.Frame.Bounds(), in.Scale), progress)
	}
	out.Title, out.Fullscreen, out.Quit = a.title, a.settings.Fullscreen, a.quit || in.Happened(ui.Close)
	return out
}

func (a *App) readShortcuts() {
	c := &a.controls
	if a.lab != nil { // It has letters of its own.
		a.readWindowKeys()
		return
	}
	a.stage.readShortcuts()
	if c.pressed(nextPack) {
		a.loader.NextPack()
	}
	if c.pressed(showControls) && (len(a.menus) == 0 || a.menus.top().columns == nil) {
		a.menus.open(a.controlsMenu())
	}
	for topic := range explain.Topics {
		key := ui.Key1 + ui.Key(topic)
		if !bound(c.keys[:], key) && c.in.Pressed(key) || topic == explain.Rays && c.pressed(showLessons) {
			a.openLab(topic)
			return
		}
	}
}

// show runs the title, the level or a menu for one frame.
func (a *App) show() ui.Output {
	switch {
	case len(a.menus) > 0:
		open := len(a.menus)
		if a.menus.update(a.stage); len(a.menus) < open {
			a.saveSettings()
		}
		if len(a.menus) == 0 {
			a.session.resume()
		}
	case a.session.game.Outcome == play.Playing && a.controls.escaped():
		a.menus.open(a.pauseMenu())
	case a.session.over():
		a.conclude()
	default:
		a.session.update()
	}
	if a.session != nil {
		return a.session.show(a.menus)
	}
	return a.backdrop.show(a.stage, a.menus.top())
}

func (a *App) openLab(topic explain.Topic) {
	if a.session != nil {
		a.lab = explain.NewLab(a.display.renderer, a.session.scene, a.through(a.session.camera), topic)
	} else {
		a.lab = explain.NewLab(a.display.renderer, a.backdrop.scene, a.through(a.backdrop.wanderer.Camera()), topic)
	}
}

func (a *App) showLab(in *ui.Input) ui.Output {
	out := a.lab.Update(in)
	if a.lab.Done() {
		a.closeLab()
		// The key that closed it is not for what comes back, and nor is the way that the pointer went.
		in.Events, in.Motion = in.Events[:0], in.Motion.Mul(0)
		return out
	}
	a.takeScreenshot(out.Frame)
	a.notices.draw(newPen(a.display.window.On(out.Frame), out.Frame.Bounds(), in.Scale), 0)
	out.Audio = a.sounds.output()
	return out
}

func (a *App) closeLab() {
	if a.lab != nil {
		a.lab.Close()
		a.lab = nil
	}
}

func (a *App) saveSettings() {
	a.complain(a.settingsFile.change(a.settings.changesSince(&a.saved)))
	a.saved = a.settings
}

// report logs a level's or a pack's problems.
func (a *App) report(problems file.Problems) {
	for _, problem := range problems {
		fmt.Fprintln(a.log, problem)
	}
}
