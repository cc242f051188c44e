package game

import (
	"image"

	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/ui"
)

// toTitle leaves the level for the game's title, and then calls some functions.
func (a *App) toTitle(then ...func()) {
	source, pack := assets.TitleScreenOf(a.game), a.pack
	a.await(func() func() {
		scene, err := a.loader.Open(source, pack)
		return func() {
			a.complain(err)
			if err != nil {
				return
			}
			a.showTitle(scene)
			for _, f := range then {
				f()
			}
		}
	})
}

// showTitle needs only the scene of [assets.TitleScreenOf], so that it comes at once however large the levels are.
func (a *App) showTitle(scene *assets.Scene) {
	a.closeLab()
	a.adopt(scene)
	a.session = nil
	a.backdrop = &backdrop{}
	a.menus = nil
	a.story = story{}
	a.notices.Standing = ""
	a.menus.Open(a.titleMenu())
	a.refreshTitle()
}

// refreshTitle brings the window's title, the music and the backdrop up to date with the game.
func (a *App) refreshTitle() {
	a.title = a.game.Name()
	if a.story.rebuild == nil {
		a.sounds.playMusic(a.game.Music)
	}
	if a.backdropPicture() == "" {
		a.opening.replace(a.openBackdrop(a.backdropLevel(), func() {}))
	}
}

func (a *App) titleMenu() *menu.Menu {
	m := &menu.Menu{Face: a.drawTitle, Shade: menu.LeftShade}
	add := func(offered bool, it menu.Item) {
		if offered {
			m.Items = append(m.Items, it)
		}
	}
	if from := a.profile.Progress.Continue.Level; from != "" {
		add(true, menu.Item{Label: "Continue", Value: menu.Fixed(a.sourceOf(from).Title()), Act: a.continueCampaign})
	}
	a.writing.flush()
	add(true, a.submenu("New game", a.newGameMenu))
	add(len(a.profile.Saves.Slots()) > 0, a.submenu("Load game", a.loadMenu))
	add(len(a.openLevels()) > 1 || a.hasExtras(), a.submenu("Levels", a.levelsMenu))
	add(a.game.Lessons, a.submenu("How it works", a.lessonsMenu))
	add(true, a.submenu("Options", a.optionsMenu))
	add(a.game.Credits != "", a.submenu("Credits", func() *menu.Menu { return a.creditsMenu(a.game.Name(), "") }))
	add(!a.options.InPage, a.quitItem())
	return m
}

// drawTitle draws what the game says of itself, and a menu under that or, in a low window, beside it.
func (a *App) drawTitle(p pen.Pen, m *menu.Menu) {
	const lowestRow, highestRow = 40, 50 // dots
	g, area := a.game, p.Area
	left, y := area.Min.X+area.Dx()*7/100, area.Min.Y+area.Dy()*9/100
	head := pen.Box(left, y, area.Dx()*86/100, min(p.Px(180), area.Dy()/4))
	isLow := area.Dx() > area.Dy() && area.Dy()-head.Dy()-p.Px(190) < p.Px(lowestRow)*len(m.Items)
	if isLow {
		head = pen.Box(left, area.Min.Y+area.Dy()/4, area.Dx()*45/100, area.Dy()/3)
	}
	if logo := a.artwork.get(g.Logo); logo != nil {
		r := logo.Within(pen.Box(0, 0, min(p.Px(720), head.Dx()), head.Dy()))
		logo.Draw(p.Canvas, r.Sub(r.Min).Add(head.Min), 1)
		y = head.Min.Y + r.Dy()
	} else if y = head.Max.Y; !a.artwork.isComing(g.Logo) {
		y = p.Headline(head, ui.AlignLeft, g.Name())
	}
	y += p.Px(14)
	if g.Tagline != "" {
		p.Shadowed(pen.Box(left, y, head.Dx(), p.Px(30)), p.Regular(22), pen.Paper, g.Tagline)
		y += p.Px(30)
	}
	if g.Author != "" {
		p.Shadowed(pen.Box(left, y, head.Dx(), p.Px(28)), p.Regular(18), pen.Paper.Mix(pen.Muted, 0.6), "by "+g.Author)
		y += p.Px(28)
	}
	room := image.Rect(left-p.Px(18), y+area.Dy()/28, min(left+p.Px(460), area.Max.X-p.Px(pen.Margin)), area.Max.Y-p.Px(16))
	if isLow {
		height := min(p.Px(highestRow)*len(m.Items), area.Dy()-p.Px(40))
		room = pen.Box(head.Max.X+p.Px(32), area.Min.Y+(area.Dy()-height)/2, min(area.Max.X-head.Max.X-p.Px(72), p.Px(460)), height)
		p.Panel(room.Inset(-p.Px(8)), 0.8)
	}
	rowDots := min(float64(max(room.Dy()/len(m.Items), 1))/p.Dot, highestRow)
	m.Fit(p, room, rowDots)
	m.DrawRows(p, min(rowDots*0.6, 26))
}

// newGameMenu asks how hard the game is to be.
func (a *App) newGameMenu() *menu.Menu {
	m := &menu.Menu{Title: "New game", Subtitle: "You can change your mind under Options.", Width: 560}
	for d := play.Easy; d <= play.Hard; d++ {
		m.Items = append(m.Items, menu.Item{Label: difficultyTitle(d), Note: difficulties[d-play.Easy].note, Act: func() {
			a.settings.Difficulty = d
			a.saveSettings()
			a.joinCampaign(profile.Checkpoint{Level: profile.LevelName(a.game.Levels[0])})
		}})
	}
	m.Selected = int(a.settings.Difficulty - play.Easy)
	return a.withBack(m)
}
