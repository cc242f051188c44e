package game

import (
	"math/rand/v2"
	"time"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/explain"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// A backdrop is what is behind the title: a picture, or a level that a camera wanders through by itself.
type backdrop struct {
	// scene and wanderer are nil until a level has been read.
	scene    *render.Scene
	wanderer *explain.Wanderer
	// age is the seconds for which there has been something to see.
	age float64
}

// backdropPicture returns the name of the picture behind the title, or "" if there is a level.
func (a *App) backdropPicture() string {
	if a.game.BackdropIsLevel() {
		return ""
	}
	return a.game.Backdrop
}

// backdropLevel returns the level that is wandered through.
func (a *App) backdropLevel() assets.Source {
	if a.game.BackdropIsLevel() {
		return assets.LevelOf(a.game, a.game.Backdrop)
	}
	return assets.LevelOf(a.game, a.game.Levels[0])
}

// openBackdrop returns the work that puts a level behind the title, and calls then if that works.
func (a *App) openBackdrop(source assets.Source, then func()) func() func() {
	pack, b := a.pack, a.backdrop
	return func() func() {
		scene, err := a.loader.Open(source, pack)
		if err != nil {
			return func() { a.complain(err) }
		}
		w := world.New(scene.Level)
		drawn, wanderer := litScene(w, scene.Textures), explain.NewWanderer(w, w.CameraAt(scene.Level.StartPose()), rand.Uint64())
		return func() {
			a.adopt(scene)
			a.changeWorld(func() { b.scene, b.wanderer = drawn, wanderer })
			then()
		}
	}
}

// showBackdrop draws the backdrop and the top menu, and ends the frame.
func (a *App) showBackdrop() ui.Output {
	const fadeSeconds = 0.6
	b, m, d := a.backdrop, a.menus.Top(), &a.display
	picture := a.artwork.get(a.backdropPicture())
	wanders := b.scene != nil && a.backdropPicture() == ""
	if picture != nil || wanders {
		b.age += a.seconds()
	}
	a.resize()
	if wanders {
		b.scene.World().Time += a.seconds()
		b.wanderer.Step(a.seconds())
		d.drawWorld(b.scene, a.through(b.wanderer.Camera()))
		pen.Dim(d.world, 1-b.age/fadeSeconds)
		m.ShadeBehind(d.world)
		d.enlarge()
	} else {
		d.window.Fill(d.window.Bounds(), pen.Night)
		if picture != nil {
			picture.Draw(d.window, picture.Over(d.window.Bounds()), b.age/fadeSeconds)
			m.ShadeBehind(d.window)
		}
	}
	out := a.endWithMenu(m)
	if wanders && !a.controls.In.Focused {
		out.Sleep = time.Second / 20
	} else if wanders || picture != nil && b.age < fadeSeconds {
		out.Sleep = 0
	}
	return out
}
