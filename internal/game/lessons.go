package game

import (
	"image"

	"github.com/gridcast/gridcast/internal/explain"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/ui"
)

// A lab is an [explain.Lab]. It is held as an interface so that a program that opens none links none.
type lab interface {
	ui.App
	Topic() explain.Topic
	Done() bool
	Close()
}

func (a *App) lessonsMenu() *menu.Menu {
	m := &menu.Menu{Title: "How it works", Subtitle: "Raycasting, shown live on the real engine", Width: 620}
	if !linksLessons {
		return m
	}
	for topic := range explain.Topics {
		m.Items = append(m.Items, menu.Item{Label: topic.Title(), Note: topic.Summary(), Act: func() { a.openLab(topic) }})
	}
	return a.withBack(m)
}

// openLab shows a lesson in the level on show. Behind a title that has none, it first opens the game's first.
func (a *App) openLab(topic explain.Topic) {
	switch b := a.backdrop; {
	case !linksLessons:
	case a.session != nil:
		a.lab = explain.NewLab(a.display.renderer, a.session.scene, a.session.hud.Camera, topic)
	case b.scene != nil:
		a.lab = explain.NewLab(a.display.renderer, b.scene, a.through(b.wanderer.Camera()), topic)
	default:
		a.await(a.openBackdrop(a.backdropLevel(), func() { a.openLab(topic) }))
	}
}

func (a *App) showLab(in *ui.Input) ui.Output {
	out := a.lab.Update(in)
	if a.lab.Done() {
		a.closeLab()
		// The key that closed it is not for what comes back, and nor is the way that the pointer went.
		in.Events = in.Events[:0]
		in.Motion = image.Point{}
		in.Wheel = image.Point{}
		return out
	}
	a.takeScreenshot(out.Frame)
	a.notices.Draw(a.penOn(out.Frame), 0)
	out.Audio = a.sounds.output()
	return out
}

func (a *App) closeLab() {
	if a.lab != nil {
		a.lab.Close()
		a.lab = nil
	}
}

// changeWorld changes the world on show. A lesson that has borrowed it starts again in the new one.
func (a *App) changeWorld(change func()) {
	lab := a.lab
	a.closeLab()
	change()
	if lab != nil {
		a.openLab(lab.Topic())
	}
}
