package game

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// A page is a screen of a game's story.
type page struct {
	title, text string
	// picture may be nil.
	picture *render.Frame
}

// leaves cuts a page with a long text into several that each fit on the screen.
func (pg page) leaves() (leaves []page) {
	characters, lines := 800, 10
	if pg.picture != nil {
		characters, lines = 380, 4
	}
	for _, text := range pieces(pg.text, characters, lines) {
		leaves = append(leaves, page{pg.title, text, pg.picture})
	}
	if leaves == nil {
		return []page{pg}
	}
	return leaves
}

// tell shows some pages one after another, and then goes on. Escape skips those that are left.
func (a *App) tell(pages []page, then func()) {
	var leaves []page
	for _, pg := range pages {
		leaves = append(leaves, pg.leaves()...)
	}
	under := a.menus
	var show func(i int)
	show = func(i int) {
		if a.menus = slices.Clip(under); i == len(leaves) {
			then()
			return
		}
		a.menus.open(&menu{
			title: leaves[i].title, items: []item{{label: "Go on", act: func() { show(i + 1) }}}, escape: func() { show(len(leaves)) },
			shade: 0.85, face: func(p pen, m *menu) { leaves[i].draw(p, m, &a.controls) },
		})
	}
	show(0)
}

func (pg page) draw(p pen, m *menu, c *controls) {
	font, heading, margin := p.regular(26), p.bold(42), p.px(28)
	if pg.picture != nil {
		font, heading = p.regular(23), p.bold(32)
	}
	width := min(p.px(940), p.area.Dx()-2*margin)
	height := p.ParagraphHeight(font, pg.text, width)
	if pg.title != "" {
		height += heading.Height() + margin/3
	}
	foot := p.area.Max.Y - p.px(76)
	text := p.centered(p.area.Min.Y+(foot-p.area.Min.Y-height)/2, width, height)
	if pg.picture != nil {
		p.Fill(p.Bounds(), texture.Black)
		p.Picture(ui.Fit(pg.picture.Bounds().Size(), p.area), pg.picture)
		text = p.centered(foot-height, width, height)
		if dark := ui.Fade(night, 0.82); height > 0 {
			p.Gradient(image.Rect(p.area.Min.X, text.Min.Y-3*margin, p.area.Max.X, text.Min.Y), 0, dark)
			p.Fill(image.Rect(p.area.Min.X, text.Min.Y, p.area.Max.X, p.area.Max.Y), dark)
		}
	}
	if pg.title != "" {
		p.TextIn(box(text.Min.X, text.Min.Y, width, heading.Height()), ui.AlignCenter, heading, amber, pg.title)
		text.Min.Y += heading.Height() + margin/3
	}
	p.Paragraph(text, ui.AlignCenter, font, paper, pg.text)
	m.drawAsHint(p, c)
}

// drawAsHint shows a menu's one item as a key to press, and lets a click anywhere choose it.
func (m *menu) drawAsHint(p pen, c *controls) {
	m.layout = menuLayout{first: p.Bounds(), rows: 1}
	p.hints(p.area.Max.Y-p.px(58), 17, 1, muted, hint{c.confirmPrompt(), m.items[0].label})
}

// endingMenu is the last screen of a game: a line about how the player did, and credits that roll if they do not fit.
func (a *App) endingMenu(verdict, credits string) *menu {
	const stillFor, speed = 4, 36 // seconds, and dots a second
	m := &menu{title: "The end", items: []item{{label: "Back to the title", act: a.toTitle}}, escape: a.toTitle, shade: 0.62}
	m.face = func(p pen, m *menu) {
		font, margin := p.regular(23), p.px(28)
		width, foot := min(p.px(900), p.area.Dx()-2*margin), p.area.Max.Y-p.px(76)
		height := p.px(12*blockRows+100) + p.ParagraphHeight(font, credits, width)
		top := p.area.Min.Y + max((foot-p.area.Min.Y-height)/2, p.area.Dy()/8)
		top -= min(int(max(m.age-stillFor, 0)*speed*p.dot), max(top+height-foot+margin, 0))

		roll := p
		roll.Canvas = p.Clip(image.Rect(p.area.Min.X, p.area.Min.Y, p.area.Max.X, foot))
		y := drawHeadline(roll, p.centered(top, width, height), ui.AlignCenter, m.title)
		y = roll.Paragraph(p.centered(y+margin, width, height), ui.AlignCenter, p.bold(24), amber, verdict)
		roll.Paragraph(p.centered(y+margin, width, height), ui.AlignCenter, font, paper, credits)
		m.drawAsHint(p, &a.controls)
	}
	return m
}
