package panel

import (
	"cmp"
	"image"
	"math"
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
	moments, labels = append(moments, moment{ending: true}), append(labels, "At the end")
	was := moment{page.Before, page.After, page.Ending}
	if !slices.Contains(moments, was) {
		moments, labels = append(moments, was), append(labels, "As the file says")
	}
	when := was
	dropdown(f, "When", f.Row("When", "Pages that are shown at the same time come in the order of the list"), &when, moments, labels)
	page.Before, page.After, page.Ending = when.before, when.after, when.ending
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

// fontFor returns a font that is some share of a screen's height. Whole sizes keep the number of fonts small.
func fontFor(style func(float64) ui.Font, screen image.Rectangle, share float64) ui.Font {
	return style(max(math.Round(float64(screen.Dy())*share), 6))
}

func (p *GamePage) titleView(f form) {
	g, r := p.Project.Game, f.screen()
	f.caption("A sketch of the title screen. Drop a picture on the window for a logo, or a tune for its music.")
	c := f.Clip(r)
	if g.Backdrop != "" && !g.BackdropIsLevel() {
		if picture := p.Pictures.Artwork(g.Backdrop); picture != nil {
			c.Texture(ui.FitTexture(picture, r), picture)
		}
	} else if card := p.Card(cmp.Or(g.Backdrop, append(slices.Clip(g.Levels), "")[0])); card != nil && card.View != nil {
		c.Picture(r, card.View)
	}
	c.Fill(r, ui.Fade(texture.Black, 0.45))
	rest := r.Inset(r.Dy() / 12)
	if head, logo := widget.CutTop(&rest, r.Dy()/4), p.Pictures.Artwork(g.Logo); logo != nil {
		c.Texture(ui.FitTexture(logo, head), logo)
	} else {
		c.TextIn(head, ui.AlignCenter, fontFor(ui.Bold, r, 0.13), widget.Caution, g.Name())
	}
	small := fontFor(ui.Regular, r, 0.045)
	c.TextIn(widget.CutTop(&rest, r.Dy()/12), ui.AlignCenter, small, widget.Ink, g.Tagline)
	c.TextIn(widget.CutBottom(&rest, small.Height()), ui.AlignCenter, small, widget.Muted, g.Author)
	widget.CutTop(&rest, r.Dy()/12)
	for _, item := range []string{"New game", "Options", "Quit"} {
		c.TextIn(widget.CutTop(&rest, r.Dy()/12), ui.AlignCenter, fontFor(ui.Bold, r, 0.05), widget.Ink, item)
	}
	if icon := p.Pictures.Artwork(g.Icon); icon != nil {
		f.Texture(ui.FitTexture(icon, f.Next(f.Px(48))), icon)
		f.caption("The icon")
	}
}

func (p *GamePage) storyView(f form) {
	page, r := p.Project.Game.Pages[p.index[storyPart]], f.screen()
	f.caption("A sketch of the page. Drop a picture or a tune on the window to give it one.")
	c, rest, font := f.Clip(r), r.Inset(r.Dy()/14), fontFor(ui.Regular, r, 0.042)
	words := r.Dy()/8 + c.ParagraphHeight(font, page.Text, rest.Dx())
	if picture := p.Pictures.Artwork(page.Picture); picture != nil {
		c.Texture(ui.FitTexture(picture, widget.CutTop(&rest, max(rest.Dy()-words, r.Dy()/4))), picture)
	} else {
		widget.CutTop(&rest, (rest.Dy()-words)/2)
	}
	c.TextIn(widget.CutTop(&rest, r.Dy()/8), ui.AlignCenter, fontFor(ui.Bold, r, 0.07), widget.Caution, page.Title)
	c.Paragraph(rest, ui.AlignCenter, font, widget.Ink, page.Text)
}
