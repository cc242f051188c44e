package game

import (
	"sync"

	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/ui"
)

// followLoader hands dropped files to the loader, and takes in what it has loaded meanwhile.
func (a *App) followLoader(in *ui.Input) {
	for _, e := range in.Events {
		if e.Kind == ui.Drop {
			a.loader.Drop(e.Text)
		}
	}
	for update, ok := a.loader.Poll(); ok; update, ok = a.loader.Poll() {
		a.apply(update)
	}
	a.rebuilding.finish(in.Wake)
}

func (a *App) apply(u assets.Update) {
	color := paper
	if len(u.Problems) > 0 {
		color = amber
	}
	switch u.Change {
	case assets.Failed:
		a.report(u.Problems)
		// An error in the level itself stays in view until the file is mended.
		if len(u.Problems) > 0 && u.Problems[0].File == a.scene.Level.Path {
			a.notices.standing = u.Message
		} else {
			a.notices.update(aboutFiles, danger, u.Message)
		}
		return
	case assets.Opened:
		a.onTour = false
		a.begin(u.Scene, play.Options{})
		return
	case assets.Reloaded:
		a.reload(u.Scene)
	case assets.NewTextures:
		if u.Scene.Level != a.scene.Level { // Its file is good again, and says what it said before.
			a.notices.standing = ""
		}
		if a.adopt(u.Scene); a.session != nil {
			a.session.setTextures(u.Scene.Textures)
		} else {
			a.backdrop.scene.SetTextures(u.Scene.Textures)
		}
	}
	a.report(u.Problems)
	a.notices.update(aboutFiles, color, u.Message)
}

func (a *App) reload(scene *assets.Scene) {
	a.adopt(scene)
	a.notices.standing = ""
	if a.session == nil {
		a.underLab(func() { a.backdrop = newBackdrop(scene) })
		return
	}
	s, options := a.session, a.session.options
	a.rebuilding.replace(func() func() {
		g := play.New(scene.Level, options)
		drawn := render.NewScene(g.World, scene.Textures)
		return func() {
			if a.session == s { // Or the player has gone elsewhere meanwhile.
				a.swapIn(g, drawn)
			}
		}
	})
}

// swapIn goes on in a new version of the level, or begins it again if the last attempt is over.
func (a *App) swapIn(g *play.Game, scene *render.Scene) {
	if s := a.session; s.game.Outcome == play.Playing {
		g.TakeOver(s.game)
	} else {
		a.menus = nil
	}
	scene.SetTextures(a.scene.Textures)
	a.underLab(func() { a.session.adopt(g, scene) })
}

// underLab changes the world on show. A lesson that has borrowed it starts again in the new one.
func (a *App) underLab(change func()) {
	lab := a.lab
	a.closeLab()
	if change(); lab != nil {
		a.openLab(lab.Topic())
	}
}

func (a *App) adopt(scene *assets.Scene) {
	a.scene = scene
	a.sounds.use(scene.Chain, nil)
}

func drawProgress(p pen, progress assets.Progress) {
	r := p.centered(p.area.Max.Y-p.px(hudMargin+64), p.px(380), p.px(64))
	p.panel(r, 0.85)
	r = r.Inset(p.px(12))
	p.TextIn(box(r.Min.X, r.Min.Y, r.Dx(), p.px(24)), ui.AlignLeft, p.regular(18), paper, progress.Label)
	r.Min.Y = r.Max.Y - p.px(6)
	p.meter(r, float64(progress.Done)/float64(progress.Total), amber)
}

// A waker lets the loader wake a window that opens after it has started.
type waker struct {
	mu   sync.Mutex
	wake func()
}

func (w *waker) set(wake func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.wake = wake
}

func (w *waker) call() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.wake != nil {
		w.wake()
	}
}
