package editor

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/editor/store"
	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// gameViews is what the game's page shows of other files, all of which is read in the background.
type gameViews struct {
	cards   cache[*panel.Card]
	stills  cache[*render.Frame]
	artwork cache[*texture.Texture]
}

func (e *Editor) connectGamePage() {
	if e.game == nil {
		e.gamePage = nil
		return
	}
	if e.gamePage == nil || e.gamePage.Project != e.game.Project {
		e.gamePage = &panel.GamePage{
			Project: e.game.Project, Pictures: &e.pictures, Card: e.card, Still: e.still,
			EditLevel: e.editLevel, NewLevel: e.askNew, AddLevel: e.browseToAdd, AddMediaFile: func() { e.browseMedia(false) },
		}
		e.views.cards.entries = nil
		e.views.stills.entries = nil
		e.views.artwork.entries = nil
	}
}

// gameSwitch cuts the choice between the level and its game off the end of a bar.
func (e *Editor) gameSwitch(r *image.Rectangle) {
	if e.game == nil {
		return
	}
	c, page := &e.gui, 0
	if e.onGamePage {
		page = 1
	}
	if c.Choice("page", widget.CutRight(r, c.Px(130)), []string{"Level", "Game"}, &page) {
		e.turnTo(page == 1)
	}
	widget.CutRight(r, c.Px(6))
	c.Dropdown("levels", widget.CutRight(r, c.Px(170)), file.Stem(e.fileName()), func() []widget.Item {
		return append(e.levelItems(), widget.Item{}, widget.Item{Label: "New level…", Do: e.askNew})
	})
}

// artwork returns a logo or the like. It is read again whenever the pictures have been.
func (e *Editor) artwork(name string) *texture.Texture {
	if name == "" {
		return nil
	}
	scene := e.scene
	return e.views.artwork.get(name, scene, e.wakeUp, func() *texture.Texture {
		if picture, err := scene.Artwork(name); err == nil { // The check tells of one that is missing.
			return texture.New(picture)
		}
		return nil
	})
}

// still returns the title or a page. One stands in for another until that has been drawn.
func (e *Editor) still(page *level.Page, size image.Point) *render.Frame {
	g, name := e.game.Snapshot().Game, "page"
	if page == nil {
		name = "title"
	}
	return e.views.stills.get(name, [4]any{g, *cmp.Or(page, new(level.Page)), size, e.scene}, e.wakeUp, func() *render.Frame {
		frame, _ := game.Still(g, page, size) // The check tells what is wrong.
		return frame
	})
}

// card describes one of the game's levels: the open one as it is now, and any other as its file has it.
func (e *Editor) card(name string) *panel.Card {
	const largestFile = 1 << 20
	g, scene := e.game.Snapshot().Game, e.scene
	if file.Fold(name) == file.Fold(scene.Level.InGame) {
		return e.views.cards.get(name, scene, e.wakeUp, func() *panel.Card { return cardOf(scene) })
	}
	source := assets.LevelOf(g, name)
	version := store.VersionOf(source.File)
	return e.views.cards.get(name, [2]any{version, g.Pack}, e.wakeUp, func() *panel.Card {
		switch {
		case version == store.Version{}:
			return &panel.Card{Detail: "There is no such file. Editing it starts one."}
		case version.Size > largestFile:
			return &panel.Card{Detail: "It is too large to show here."}
		}
		scene, err := new(assets.Opener).Open(source, "")
		if scene == nil {
			return &panel.Card{Detail: err.Error()}
		}
		return cardOf(scene)
	})
}

func cardOf(scene *assets.Scene) *panel.Card {
	l := scene.Level
	card := &panel.Card{Title: l.Name, Next: l.Next, Detail: fmt.Sprintf("%d × %d cells", l.Map.Width, l.Map.Height)}
	if contents := panel.Contents(l); contents != "" {
		card.Detail += ", with " + contents
	}
	if len(l.Map.Cells) > largeMap {
		return card
	}
	w, renderer := world.New(l), render.New(1)
	defer renderer.Close()
	lit, view, above := render.NewScene(w, scene.Textures), ui.Canvas{}.Resized(image.Pt(640, 400)), ui.Canvas{}.Resized(image.Pt(1200, 750))
	lit.LightBudget = 100 * time.Millisecond
	renderer.Draw(view.Frame(), lit, w.CameraAt(l.StartPose()))
	framing := plan.View{Area: above.Bounds(), Scale: 2}
	framing.Fit(w.Bounds(), 24)
	above.Fill(above.Bounds(), widget.Backdrop)
	new(plan.Painter).Draw(above, framing, w, scene.Textures, plan.Options{Things: true, Secrets: true})
	card.View, card.Plan = view.Frame(), above.Frame()
	return card
}
