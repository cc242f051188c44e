package game

import (
	"cmp"
	"image"
	"strings"

	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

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
