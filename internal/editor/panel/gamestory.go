package panel

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

func (p *GamePage) newPage() {
	g := p.Project.Game
	p.part, p.index[storyPart] = storyPart, len(g.Pages)
	g.Pages = append(g.Pages, level.Page{Title: "A new page"})
	p.forms.awaited = "Title"
	p.Project.Touch("New page")
}

// A moment is when a page is shown.
type moment struct {
	before, after string
	ending        bool
}

func (p *GamePage) storyForm(f form) {
	g, i := p.Project.Game, p.index[storyPart]
	page := &g.Pages[i]
	f.Heading("A page of the story")
	moments, labels := []moment{{}}, []string{"At the start"}
	for _, name := range g.Levels {
		moments = append(moments, moment{before: name}, moment{after: name})
		labels = append(labels, "Before "+file.Stem(name), "After "+file.Stem(name))
	}
	moments = append(moments, moment{ending: true})
	labels = append(labels, "At the end")
	was := moment{page.Before, page.After, page.Ending}
	if !slices.Contains(moments, was) {
		moments = append(moments, was)
		labels = append(labels, "As the file says")
	}
	when := was
	dropdown(f, "When", f.Row("When", "Pages that are shown at the same time come in the order of the list"), &when, moments, labels)
	page.Before = when.before
	page.After = when.after
	page.Ending = when.ending
	if f.fields(page, special{"before": nil, "after": nil, "ending": nil}) || when != was {
		p.Project.Touch("Edit page")
	}
	f.Space(widget.Gap)
	row := f.Row("", "")
	if f.Button(widget.Column(row, 0, 2, f.Px(widget.Gap)), widget.Button{Label: "Move up", Disabled: i == 0}) {
		g.Pages[i-1], g.Pages[i], p.index[storyPart] = g.Pages[i], g.Pages[i-1], i-1
		p.Project.Touch("Move page")
	}
	if f.Button(widget.Column(row, 1, 2, f.Px(widget.Gap)), widget.Button{Label: "Delete page"}) {
		g.Pages = slices.Delete(g.Pages, i, i+1)
		p.Project.Touch("Delete page")
	}
}

// screen adds a black box in the shape of the game's window.
func (f form) screen() image.Rectangle {
	size := ui.Fit(image.Pt(16, 10), image.Rect(0, 0, min(f.Rest.Dx(), f.Px(880)), f.Rest.Dy()*3/4)).Size()
	r := widget.Centered(f.Next(size.Y), size)
	f.Fill(r, texture.Black)
	f.Stroke(r.Inset(-f.Hairline()), f.Hairline(), widget.Outline)
	f.Space(widget.Gap)
	return r
}

// caption adds a line of small print under a screen.
func (f form) caption(text string) {
	f.Paragraph(f.Next(f.ParagraphHeight(f.Small(), text, f.Rest.Dx())), ui.AlignCenter, f.Small(), widget.Muted, text)
}

// still adds the title as the game draws it, or a page unless that is nil.
func (p *GamePage) still(f form, page *level.Page) {
	r := f.screen()
	if !f.Drawing() || r.Empty() {
		return
	}
	if frame := p.Still(page, r.Size()); frame != nil {
		f.Picture(r, frame)
	}
}

func (p *GamePage) titleView(f form) {
	p.still(f, nil)
	f.caption("Drop a picture on the window for a logo, or a tune for the music.")
	if icon := p.Pictures.Artwork(p.Project.Game.Icon); icon != nil {
		f.Space(widget.Margin)
		f.Texture(ui.FitTexture(icon, f.Next(f.Px(48))), icon)
		f.caption("The icon")
	}
}

func (p *GamePage) storyView(f form) {
	p.still(f, new(p.Project.Game.Pages[p.index[storyPart]]))
	f.caption("Drop a picture or a tune on the window to give the page one. A long text goes on to further screens.")
}
