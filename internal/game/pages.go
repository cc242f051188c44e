package game

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// A story is pages that are on show.
type story struct {
	// under are the menus that they came from.
	under menu.Stack
	// rebuild makes the page again from the game as it now is. It is nil while there is none.
	rebuild func()
}

// leaveStory goes back to where the pages came from, if any are on show.
func (a *App) leaveStory() {
	if a.story.rebuild != nil {
		a.menus, a.story = a.story.under, story{}
	}
}

// paginate cuts pages with long texts into several that each fit on the screen.
func paginate(pages []level.Page) (screens []level.Page) {
	for _, page := range pages {
		characters, lines := 800, 10
		if page.Picture != "" {
			characters, lines = 380, 4
		}
		texts := pen.Pieces(page.Text, characters, lines)
		if texts == nil {
			texts = []string{""}
		}
		for _, page.Text = range texts {
			screens = append(screens, page)
		}
	}
	return screens
}

// showPages shows the game's pages on the way from one level to another, and then goes on. Escape skips those that are left.
func (a *App) showPages(from, to string, then func()) {
	under := slices.Clip(a.menus)
	a.story = story{under: under}
	var show func(i int)
	show = func(i int) {
		screens := paginate(a.game.PagesBetween(from, to))
		if i >= len(screens) {
			then()
			return
		}
		page := screens[i]
		if page.Music != "" {
			a.sounds.playMusic(page.Music)
		}
		a.artwork.get(screens[min(i+1, len(screens)-1)].Picture)
		a.menus, a.story.rebuild = under, func() { show(min(i, max(len(paginate(a.game.PagesBetween(from, to)))-1, 0))) }
		a.menus.Open(&menu.Menu{
			Title: page.Title, Items: []menu.Item{{Label: "Go on", Act: func() { show(i + 1) }}}, Escape: func() { show(len(screens)) },
			Shade: 0.85, Face: func(p pen.Pen, m *menu.Menu) { a.drawPage(p, m, page) },
		})
	}
	show(0)
}

func (a *App) drawPage(p pen.Pen, m *menu.Menu, page level.Page) {
	picture := a.artwork.get(page.Picture)
	illustrated := picture != nil || a.artwork.isComing(page.Picture)
	font, heading, margin := p.Regular(26), p.Bold(42), p.Px(28)
	if illustrated {
		font, heading = p.Regular(23), p.Bold(32)
	}
	width := min(p.Px(940), p.Area.Dx()-2*margin)
	height := p.ParagraphHeight(font, page.Text, width)
	if page.Title != "" {
		height += heading.Height() + margin/3
	}
	foot := p.Area.Max.Y - p.Px(76)
	text := p.Centered(p.Area.Min.Y+(foot-p.Area.Min.Y-height)/2, width, height)
	if illustrated {
		text = p.Centered(foot-height, width, height)
		drawIllustration(p, picture, text)
	}
	if page.Title != "" {
		p.TextIn(pen.Box(text.Min.X, text.Min.Y, width, heading.Height()), ui.AlignCenter, heading, pen.Amber, page.Title)
		text.Min.Y += heading.Height() + margin/3
	}
	p.Paragraph(text, ui.AlignCenter, font, pen.Paper, page.Text)
	m.DrawAsHint(p, a.controls.ConfirmPrompt())
}

// drawIllustration lays a wide picture behind a page's text, and puts any other above it. The picture may be nil.
func drawIllustration(p pen.Pen, picture *pen.Picture, text image.Rectangle) {
	p.Fill(p.Bounds(), pen.Night)
	if picture == nil {
		return
	}
	all, margin := p.Bounds(), p.Px(28)
	r := picture.Within(all)
	if r.Dx()*r.Dy()*10 < all.Dx()*all.Dy()*7 {
		picture.Draw(p.Canvas, picture.Within(image.Rect(all.Min.X, all.Min.Y, all.Max.X, text.Min.Y).Inset(margin)), 1)
		return
	}
	picture.Draw(p.Canvas, r.Sub(image.Pt(0, min(r.Min.Y-all.Min.Y, max(r.Max.Y-text.Min.Y, 0)))), 1)
	if dark := ui.Fade(pen.Night, 0.8); !text.Empty() {
		p.Gradient(image.Rect(all.Min.X, text.Min.Y-3*margin, all.Max.X, text.Min.Y), 0, dark)
		p.Fill(image.Rect(all.Min.X, text.Min.Y, all.Max.X, all.Max.Y), dark)
	}
}
