package panel

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A Card is what the list of levels shows of one.
type Card struct {
	Title, Detail string
	// Next is the level that its file names to follow it, if any.
	Next string
	// Plan is the map, and View what the player first sees. They are nil if the level is unreadable or very large.
	Plan, View *render.Frame
}

func (p *GamePage) levelsForm(f form) {
	g := p.Project.Game
	f.Heading("Levels, in the order of play")
	for i := 0; i < len(g.Levels); i++ {
		if row := f.Next(f.Px(62)); f.Visible(row) {
			p.levelRow(f.within("level ", i), row, i)
		}
	}
	f.Space(widget.Gap)
	row := f.Next(f.Px(28))
	if f.Button(widget.Column(row, 0, 2, f.Px(widget.Gap)), widget.Button{Label: "New level…"}) {
		p.NewLevel()
	}
	if f.Button(widget.Column(row, 1, 2, f.Px(widget.Gap)), widget.Button{Label: "Add a level…", Tip: "One from elsewhere is copied into the game"}) {
		p.AddLevel()
	}
	f.Note(widget.Muted, "Each exit leads to the next level of the list. A level that is dropped on this page is added.")
}

func (p *GamePage) levelRow(f form, row image.Rectangle, i int) {
	g, chosen := p.Project.Game, &p.index[levelsPart]
	name, inside := g.Levels[i], f.Pad(row, 5, 5)
	tools := widget.Centered(widget.CutRight(&inside, f.Px(72)), image.Pt(f.Px(72), f.Px(24)))
	background := widget.Sheet
	if i == *chosen {
		background = widget.Selected
	}
	f.Box(row, background)
	swap := func(other int) {
		g.Levels[i], g.Levels[other], *chosen = g.Levels[other], g.Levels[i], other
		p.Project.Touch("Move level")
	}
	switch remove, lower, raise := f.tool(&tools, widget.IconCross, "Take it off the list. Its file stays", len(g.Levels) > 1),
		f.tool(&tools, widget.IconDown, "Move down", i+1 < len(g.Levels)), f.tool(&tools, widget.IconUp, "Move up", i > 0); {
	case remove:
		g.Levels = slices.Delete(g.Levels, i, i+1)
		p.Project.Touch("Remove level")
	case lower:
		swap(i + 1)
	case raise:
		swap(i - 1)
	}
	if t := f.Touch(f.prefix+"card", inside); t.DoubleClicked {
		p.EditLevel(name)
	} else if t.Pressed {
		*chosen = i
	}
	card, picture := cmp.Or(p.Card(name), &Card{}), widget.CutLeft(&inside, inside.Dy()*16/10)
	f.Fill(picture, widget.Backdrop)
	if card.View != nil {
		f.Picture(picture, card.View)
	}
	inside = f.Pad(inside, 8, 6)
	f.TextIn(widget.CutTop(&inside, f.Px(20)), ui.AlignLeft, f.Strong(), widget.Ink, fmt.Sprintf("%d. %s", i+1, cmp.Or(card.Title, file.Stem(name))))
	caption := name
	if g.Index(p.Open) == i {
		caption = name + " (open)"
	}
	f.TextIn(inside, ui.AlignLeft, f.Small(), widget.Muted, caption)
}

func (p *GamePage) levelView(f form) {
	if len(p.Project.Game.Levels) == 0 {
		return
	}
	name, r := p.Project.Game.Levels[p.index[levelsPart]], f.screen()
	f.Fill(r, widget.Backdrop)
	edit := widget.Button{Label: "Edit this level", Primary: true}
	if f.Button(widget.Centered(f.Next(f.Px(28)), image.Pt(f.ButtonWidth(edit), f.Px(28))), edit) {
		p.EditLevel(name)
	}
	card := cmp.Or(p.Card(name), &Card{})
	if card.Plan != nil {
		f.Picture(r, card.Plan)
	}
	f.caption(card.Detail)
	if card.Next != "" {
		f.caption("Its exit leads to " + card.Next + " whatever the list says, until Next is cleared on its Level page.")
	}
}
