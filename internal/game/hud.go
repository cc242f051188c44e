package game

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// The HUD's measures, in dots.
const (
	hudMargin   = 20
	gaugeWidth  = 176
	gaugeHeight = 68
	badgeHeight = 44
)

// hud is what the HUD keeps from frame to frame.
type hud struct {
	gun, gunFire                               *texture.Animation
	health, ammo, treasure, goldKey, silverKey *texture.Texture
}

func (h *hud) dress(set *texture.Set) {
	h.gun, h.gunFire = set.Get("gun"), set.Get("gun-fire")
	h.health, h.ammo, h.treasure = set.Get("health").First(), set.Get("ammo").First(), set.Get("treasure").First()
	h.goldKey, h.silverKey = set.Get("key-gold").First(), set.Get("key-silver").First()
}

func (s *session) drawHUD(p pen) {
	if s.charts.open {
		s.drawAutomap(p)
		return
	}
	if s.settings.Minimap {
		s.drawMinimap(p)
	}
	s.drawInventory(p)
	if s.game.Armed() {
		s.drawCrosshair(p)
	}
	s.drawOpening(p)
	s.drawPrompt(p)
}

func (s *session) drawInventory(p pen) {
	player, h := &s.game.Player, &s.hud
	inside := p.area.Inset(p.px(hudMargin))
	width, height, gap := p.px(gaugeWidth), p.px(gaugeHeight), p.px(8)
	bottom := inside.Max.Y
	if s.game.Armed() {
		bottom -= height
		ammo := player.Ammo[level.DefaultAmmo]
		drawGauge(p, box(inside.Min.X, bottom, width, height), h.health, player.Health, s.game.Catalog.Player.Health, player.Health <= 25, healthy)
		drawGauge(p, box(inside.Max.X-width, bottom, width, height), h.ammo, ammo, s.game.Catalog.MaxAmmo(level.DefaultAmmo), ammo <= 4, amber)
		bottom -= gap
	}

	side, pad := p.px(badgeHeight), p.px(7)
	if player.Treasure > 0 {
		block := p.px(2)
		r := box(inside.Min.X, bottom-side, side+numberWidth(block, player.Treasure)+2*pad, side)
		p.panel(r, 0.72)
		p.Texture(ui.FitTexture(h.treasure, box(r.Min.X+pad/2, r.Min.Y, side, side).Inset(pad)), h.treasure)
		drawNumber(p, r.Add(image.Pt(side+pad/2, 0)), block, amber, player.Treasure)
	}
	slot := box(inside.Max.X-side, bottom-side, side, side)
	for _, key := range [...]struct {
		key     level.Key
		picture *texture.Texture
	}{{level.GoldKey, h.goldKey}, {level.SilverKey, h.silverKey}} {
		if player.Keys.Has(key.key) {
			p.panel(slot, 0.72)
			p.Texture(ui.FitTexture(key.picture, slot.Inset(pad/2)), key.picture)
			slot = slot.Sub(image.Pt(side+gap, 0))
		}
	}
}

func drawGauge(p pen, r image.Rectangle, icon *texture.Texture, value, most int, low bool, color texture.Color) {
	ink := paper
	if low {
		ink, color = danger, danger
	}
	p.panel(r, 0.72)
	inside := r.Inset(p.px(12))
	p.Texture(ui.FitTexture(icon, box(inside.Min.X, inside.Min.Y, inside.Dy(), inside.Dy())), icon)
	inside.Min.X += inside.Dy() + p.px(12)
	drawNumber(p, box(inside.Min.X, inside.Min.Y, inside.Dx(), p.px(30)), max(p.px(30)/blockRows, 1), ink, value)
	inside.Min.Y = inside.Max.Y - p.px(6)
	p.meter(inside, float64(value)/float64(most), color)
}

// drawCrosshair also shows that a shot has hit, and where a blow came from.
func (s *session) drawCrosshair(p pen) {
	e, middle := &s.effects, ui.Middle(s.display.view)
	at := func(angle, dots float64) ui.Point { return middle.Add(ui.Point(dda.Heading(angle)).Mul(dots * p.dot)) }
	hit := max(e.strength(play.EnemyHurt, s.clock, hitSeconds), e.strength(play.EnemyDied, s.clock, 2*hitSeconds))
	for angle := 0.0; angle < 360; angle += 90 {
		p.Line(at(angle, 5), at(angle, 13), 4.5*p.dot, ui.Fade(night, 0.7))
		p.Line(at(angle, 6), at(angle, 12), 2*p.dot, paper)
		if hit > 0 {
			p.Line(at(angle+45, 10), at(angle+45, 19), 3*p.dot, ui.Fade(danger, hit))
		}
	}
	if hurt := e.strength(play.PlayerHurt, s.clock, 2*hurtSeconds); hurt > 0 {
		// Ahead is up the screen.
		from := e.last[play.PlayerHurt].At.Sub(s.camera.Position).Angle() - s.camera.Angle - 90
		p.Polygon([]ui.Point{at(from-15, 120), at(from, 146), at(from+15, 120), at(from, 128)}, ui.Fade(danger, 1.5*hurt))
	}
}

// drawOpening names the level and its main keys, for the first few seconds.
func (s *session) drawOpening(p pen) {
	if opacity, name := fading(s.clock, 2.5), s.world().Level.Name; opacity > 0 && name != "" {
		font, pad := p.bold(42), p.px(28)
		r := p.centered(p.area.Min.Y+p.area.Dy()/6, min(p.TextWidth(font, name)+2*pad, p.area.Dx()), font.Height()+pad)
		p.panel(r, 0.72*opacity)
		p.TextIn(r, ui.AlignCenter, font, ui.Fade(paper, opacity), name)
	}
	// The keys stay until the player has got going.
	if opacity := min(fading(s.game.Player.Walked/dda.TileSize, 6), fading(s.clock, 20)); opacity > 0 && !s.controls.touch.inUse {
		c := &s.controls
		keys := []hint{
			{c.prompt(forward), "Walk"}, {c.prompt(use), "Use"}, {c.prompt(jump), "Jump"}, {c.prompt(toggleAutomap), "Map"},
			{c.prompt(toggleNative), "Resolution"}, s.escapeHint(), {c.prompt(nextPack), "Textures"},
		}
		if s.hosted {
			keys = keys[:len(keys)-1]
		}
		p.hintColumn(image.Pt(p.area.Min.X+p.px(hudMargin), p.area.Max.Y-p.px(2*hudMargin+gaugeHeight+badgeHeight)), 15, opacity, keys...)
	}
}

func (s *session) drawWaiting(p pen) {
	hints := []hint{{text: "Paused"}, {"Click", "Go on"}, s.escapeHint()}
	if s.controls.touch.inUse {
		hints = []hint{{text: "Paused"}, {"Tap", "Go on"}}
	}
	p.hints(p.area.Min.Y+p.px(hudMargin), 20, 1, paper, hints...)
}

func (s *session) escapeHint() hint {
	if s.hosted {
		return hint{"Esc", "Stop"}
	}
	return hint{"Esc", "Menu"}
}

// drawPrompt says how to get past what is in front of the player.
func (s *session) drawPrompt(p pen) {
	c, y := &s.controls, p.area.Min.Y+p.area.Dy()*57/100
	const size = 20
	switch target, hurdle := s.game.Player.Facing, s.game.Hurdle(); {
	case target.Kind == play.ShutDoor:
		p.hints(y, size, 1, paper, hint{c.prompt(use), "Open"})
	case target.Kind == play.LockedDoor && target.Key == level.GoldKey:
		p.hints(y, size, 1, amber, hint{text: "Needs the gold key"})
	case target.Kind == play.LockedDoor:
		p.hints(y, size, 1, paper, hint{text: "Needs the silver key"})
	case hurdle == play.Ledge:
		p.hints(y, size, 1, paper, hint{c.prompt(jump), "Jump"})
	case hurdle == play.LowOpening:
		p.hints(y, size, 1, paper, hint{c.prompt(crouch), "Crouch"})
	case hurdle != 0:
		p.hints(y, size, 1, paper, hint{c.prompt(crouch), "Crouch, and"}, hint{c.prompt(jump), "jump"})
	}
}
