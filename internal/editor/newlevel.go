package editor

import (
	"cmp"
	"image"
	"math/rand/v2"
	"strings"

	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

var defaultRoom = image.Pt(16, 16)

// room returns an empty level with a wall round it.
func room(size image.Point) *level.Level {
	l := level.New(size.X, size.Y)
	for x := range size.X {
		l.Map.Set(x, 0, level.WallTile)
		l.Map.Set(x, size.Y-1, level.WallTile)
	}
	for y := range size.Y {
		l.Map.Set(0, y, level.WallTile)
		l.Map.Set(size.X-1, y, level.WallTile)
	}
	l.Start = &level.Pose{X: float64(min(2, size.X/2)) + 0.5, Y: float64(min(2, size.Y/2)) + 0.5, Angle: 15}
	return l
}

// A recipe is what the New dialog asks for. Its kind is 0 for a room, and then counts through the generators.
type recipe struct {
	kind int
	size image.Point
	seed int
}

const maxSeed = 999999

func (r recipe) make() (*level.Level, error) {
	if r.kind == 0 {
		return room(r.size), nil
	}
	return generate.New(generate.Options{Kind: generate.Kinds()[r.kind-1], Width: r.size.X, Height: r.size.Y, Seed: uint64(r.seed)})
}

// usualSize returns the size that suits the recipe's kind.
func (r recipe) usualSize() image.Point {
	r.size = (image.Point{})
	if r.kind > 0 {
		if l, err := r.make(); err == nil {
			return image.Pt(l.Map.Width, l.Map.Height)
		}
	}
	return defaultRoom
}

// newDialog is the state of the New dialog.
type newDialog struct {
	recipe
	name string
	// game is the name of the game that is open, if one is, and joins whether the level is to be added to that.
	game  string
	joins bool
	// shown is the recipe that sample, or problem, came from.
	shown   recipe
	sample  *world.World
	problem error
	painter plan.Painter
	// textures has the stock surfaces, once a sample has needed them.
	textures *texture.Set
}

func (e *Editor) askNew() {
	n := &newDialog{recipe: recipe{size: defaultRoom, seed: rand.IntN(maxSeed)}}
	e.focus = "level name"
	if e.game != nil {
		n.game, n.joins = e.game.Game.Name(), true
	}
	e.push(func(c *widget.Context) (over bool, then func()) {
		c.Dialog("New level", image.Pt(c.Px(600), c.Px(250+widget.DialogButtonsHeight)), func(body image.Rectangle) {
			footer := widget.CutBottom(&body, c.Px(widget.DialogButtonsHeight))
			picture := widget.CutRight(&body, c.Px(250))
			widget.CutRight(&body, c.Px(16))
			n.fields(c.Form(body))
			n.preview(c, picture)
			clicked := c.DialogButtons(&footer, widget.Button{Label: "Cancel"}, widget.Button{Label: "Create", Primary: true, Disabled: n.problem != nil})
			over = clicked != "" || c.TakeKey(ui.KeyEscape)
			if clicked == "Create" {
				whenSaved := e.whenSaved
				if n.joins {
					whenSaved = e.whenLevelSaved
				}
				then = func() { whenSaved(func() { e.create(n.recipe, strings.TrimSpace(n.name), n.joins) }) }
			}
		})
		return over, then
	})
}

// create makes a level and opens it. One that joins the game gets a file there at once.
func (e *Editor) create(r recipe, name string, joins bool) {
	e.await("Making the level…", r.size.X*r.size.Y > largeMap, func() func() {
		l, err := r.make()
		return func() {
			if err == nil {
				l.Name = cmp.Or(name, l.Name)
			}
			if err == nil && !joins {
				err = e.begin(l, openFile{})
			} else if err == nil {
				if name, err = e.game.AddLevel(l); err == nil {
					e.open(assets.LevelOf(e.game.Snapshot().Game, name), e.opened(name, nil))
				}
			}
			if err != nil {
				e.tell("The level cannot be made", err)
			}
		}
	})
}

func (n *newDialog) fields(f *widget.Form) {
	labels := []string{"Room"}
	for _, kind := range generate.Kinds() {
		labels = append(labels, panel.Capital(string(kind)))
	}
	if f.Choice("kind", f.Next(f.Px(28)), labels, &n.kind) {
		n.size = n.usualSize()
	}
	f.Space(8)
	f.TextField("level name", f.Row("Name", ""), &n.name, "Untitled")
	if n.game != "" {
		f.Checkbox("joins", f.Row("Game", ""), "Add it to "+n.game, &n.joins)
	}
	side := widget.Range{Min: 3, Max: level.MaxSide, Step: 1, Unit: "cells"}
	f.IntField("new width", f.Row("Width", ""), &n.size.X, side)
	f.IntField("new height", f.Row("Height", ""), &n.size.Y, side)
	if n.kind > 0 {
		row := f.Row("Seed", "The same seed and size always give the same level")
		if f.Button(widget.CutRight(&row, f.Px(76)), widget.Button{Label: "Shuffle"}) {
			n.seed = rand.IntN(maxSeed)
		}
		widget.CutRight(&row, f.Px(widget.Gap))
		f.IntField("seed", row, &n.seed, widget.Range{Max: 1<<31 - 1, Step: 1})
	}
	f.Space(8)
	if n.problem != nil {
		f.Note(widget.Danger, panel.Sentence(n.problem.Error()))
	}
}

// preview draws the level that the recipe gives, unless making it would hold the window up.
func (n *newDialog) preview(c *widget.Context, r image.Rectangle) {
	const mostCells = 200 * 200
	if n.shown != n.recipe {
		n.shown, n.sample, n.problem = n.recipe, nil, nil
		if n.size.X*n.size.Y <= mostCells {
			var l *level.Level
			l, n.problem = n.make()
			if n.problem == nil {
				n.sample = world.New(l)
			}
		}
	}
	c.Box(r, widget.Backdrop)
	if n.sample == nil {
		c.TextIn(r, ui.AlignCenter, c.Body(), widget.Faint, "No preview")
		return
	}
	if n.textures == nil {
		n.textures, _, _ = texture.Load(texture.Stock())
		if n.textures == nil {
			n.textures = texture.NewSet(nil)
		}
	}
	view := plan.View{Area: r, Scale: c.Input.Scale}
	view.Fit(n.sample.Bounds(), c.Px(8))
	n.painter.Draw(c.Canvas, view, n.sample, n.textures, plan.Options{Things: true, Secrets: true})
}
