package game

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// A story is pages that are on show.
type story struct {
	// under are the menus that they came from.
	under menu.Stack
	// retell makes the page again from the game as it now is. It is nil while there is none.
	retell func()
}

// leaveStory goes back to where the pages came from, if any are on show.
func (a *App) leaveStory() {
	if a.story.retell != nil {
		a.menus, a.story = a.story.under, story{}
	}
}

// leavesOf cuts pages with long texts into several that each fit on the screen.
func leavesOf(pages []level.Page) (leaves []level.Page) {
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
			leaves = append(leaves, page)
		}
	}
	return leaves
}

// tell shows the game's pages on the way from one level to another, and then goes on. Escape skips those that are left.
func (a *App) tell(from, to string, then func()) {
	under := slices.Clip(a.menus)
	a.story = story{under: under}
	var show func(i int)
	show = func(i int) {
		leaves := leavesOf(a.game.PagesBetween(from, to))
		if i >= len(leaves) {
			then()
			return
		}
		page := leaves[i]
		if page.Music != "" {
			a.sounds.playMusic(page.Music)
		}
		a.artwork.get(leaves[min(i+1, len(leaves)-1)].Picture)
		a.menus, a.story.retell = under, func() { show(min(i, max(len(leavesOf(a.game.PagesBetween(from, to)))-1, 0))) }
		a.menus.Open(&menu.Menu{
			Title: page.Title, Items: []menu.Item{{Label: "Go on", Act: func() { show(i + 1) }}}, Escape: func() { show(len(leaves)) },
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

// creditsMenu shows a heading, a line about how the player did, and the game's credits, which roll if they do not fit.
func (a *App) creditsMenu(heading, verdict string) *menu.Menu {
	const stillFor, speed = 4, 36 // seconds, and dots a second
	m := &menu.Menu{Title: heading, Items: []menu.Item{{Label: "Back to the title", Act: a.menus.Close}}, Escape: a.menus.Close, Shade: 0.72}
	m.Face = func(p pen.Pen, m *menu.Menu) {
		font, margin := p.Regular(23), p.Px(28)
		credits := strings.TrimSpace(strings.ReplaceAll(cmp.Or(a.game.Credits, "Thank you for playing."), "\r", ""))
		width, foot := min(p.Px(900), p.Area.Dx()-2*margin), p.Area.Max.Y-p.Px(76)
		height := p.Px(190) + p.ParagraphHeight(font, credits, width)
		top := p.Area.Min.Y + max((foot-p.Area.Min.Y-height)/2, p.Area.Dy()/8)
		rolled, unseen := int(max(m.Age-stillFor, 0)*speed*p.Dot), max(top+height-foot+margin, 0)
		top, m.Moves = top-min(rolled, unseen), rolled < unseen

		roll := p
		roll.Canvas = p.Clip(image.Rect(p.Area.Min.X, p.Area.Min.Y, p.Area.Max.X, foot))
		y := roll.Headline(p.Centered(top, width, height), ui.AlignCenter, heading)
		y = roll.Paragraph(p.Centered(y+margin, width, height), ui.AlignCenter, p.Bold(24), pen.Amber, verdict)
		roll.Paragraph(p.Centered(y+margin, width, height), ui.AlignCenter, font, pen.Paper, credits)
		m.DrawAsHint(p, a.controls.ConfirmPrompt())
	}
	return m
}
