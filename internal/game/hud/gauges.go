package hud

import (
	"image"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// The gauges' measures, in dots.
const (
	gaugeWidth  = 176
	gaugeHeight = 68
	badgeHeight = 44
	gaugeGap    = 8
)

// icon returns the picture with a name, or nil if the level has had no use for it.
func (h *HUD) icon(name string) *texture.Texture {
	if !h.scene.Textures().Has(name) {
		return nil
	}
	return h.scene.Textures().Get(name).First()
}

// drawIcon draws a picture in a box, or a dot of some colour in place of one that is nil.
func drawIcon(p pen.Pen, r image.Rectangle, picture *texture.Texture, color texture.Color) {
	if picture == nil {
		p.Circle(ui.Middle(r), float64(r.Dy())/4, color)
		return
	}
	p.Texture(ui.FitTexture(picture, r), picture)
}

// drawInventory stacks health and treasure in the left corner, and ammunition, keys and weapons in the right.
func (h *HUD) drawInventory(p pen.Pen) {
	g, inside := h.game, p.Area.Inset(p.Px(pen.Margin))
	width, height, gap := p.Px(gaugeWidth), p.Px(gaugeHeight), p.Px(gaugeGap)
	left, right := image.Pt(inside.Min.X, inside.Max.Y), inside.Max
	if g.CanBeHurt() {
		health, most := g.Player.Health, g.Catalog.Player.Health
		drawGauge(p, pen.Box(left.X, left.Y-height, width, height), h.icon("health"), health, most, 4*health <= most, pen.Healthy)
		left.Y -= height + gap
	}
	if weapon := g.InHand(); weapon != nil && weapon.Ammo != "" {
		item, _ := g.Catalog.AmmoItem(weapon.Ammo)
		ammo, most := g.Player.Ammo[weapon.Ammo], g.Catalog.MaxAmmo(weapon.Ammo)
		drawGauge(p, pen.Box(right.X-width, right.Y-height, width, height), h.icon(item.Sprite), ammo, most, 20*ammo <= most, pen.Amber)
		right.Y -= height + gap
	}
	h.drawTreasure(p, left)
	if h.controls.Touch.InUse() { // The buttons are above the gauge.
		h.drawKeyRing(p, image.Pt(right.X-width-gap, inside.Max.Y))
		return
	}
	h.drawWeapons(p, h.drawKeyRing(p, right))
}

func drawGauge(p pen.Pen, r image.Rectangle, icon *texture.Texture, value, most int, low bool, color texture.Color) {
	ink := pen.Paper
	if low {
		ink, color = pen.Danger, pen.Danger
	}
	p.Panel(r, 0.72)
	inside := r.Inset(p.Px(12))
	drawIcon(p, pen.Box(inside.Min.X, inside.Min.Y, inside.Dy(), inside.Dy()), icon, color)
	inside.Min.X += inside.Dy() + p.Px(12)
	block := max(min(p.Px(4), (inside.Dx()+p.Px(8))/pen.NumberWidth(1, most)), 1)
	p.Number(pen.Box(inside.Min.X, inside.Min.Y, inside.Dx(), p.Px(30)), block, ink, value)
	inside.Min.Y = inside.Max.Y - p.Px(6)
	p.Meter(inside, float64(value)/float64(most), color)
}

// drawTreasure draws up from a bottom left corner.
func (h *HUD) drawTreasure(p pen.Pen, corner image.Point) {
	if score := h.game.Player.Treasure; score > 0 {
		side, pad, block := p.Px(badgeHeight), p.Px(7), p.Px(2)
		r := pen.Box(corner.X, corner.Y-side, side+pen.NumberWidth(block, score)+2*pad, side)
		p.Panel(r, 0.72)
		drawIcon(p, pen.Box(r.Min.X+pad/2, r.Min.Y, side, side).Inset(pad), h.icon("treasure"), pen.Amber)
		p.Number(r.Add(image.Pt(side+pad/2, 0)), block, pen.Amber, score)
	}
}

// drawKeyRing draws up from a bottom right corner, and returns the corner above it. Several keys may have one picture,
// so each stands on the colour that its doors have on the map.
func (h *HUD) drawKeyRing(p pen.Pen, corner image.Point) image.Point {
	const inRow, most = 4, 16
	keys, side, gap, above := h.game.Player.Keys, p.Px(badgeHeight), p.Px(gaugeGap), corner
	for i, key := range keys[:min(len(keys), most)] {
		slot := pen.Box(corner.X-side-i%inRow*(side+gap), corner.Y-side-i/inRow*(side+gap), side, side)
		p.Panel(slot, 0.72)
		p.StrokeRound(slot, p.Px(10), p.Px(2), h.lookOf(key).color)
		drawIcon(p, slot.Inset(p.Px(5)), h.icon(h.game.Catalog.KeyItem(key).Sprite), h.lookOf(key).color)
		above.Y = slot.Min.Y - gap
	}
	return above
}

// drawWeapons lists them with their digits for a moment after a change, up from a bottom right corner.
func (h *HUD) drawWeapons(p pen.Pen, corner image.Point) {
	const seconds, mostRows, digits = 2.2, 10, "1234567890"
	g, age := h.game, h.sinceDrawn()
	opacity, weapons := pen.Fading(age, seconds), g.Player.Weapons
	if opacity == 0 || len(weapons) < 2 {
		return
	}
	first := max(slices.Index(weapons, g.Player.Weapon)-mostRows+1, 0)
	weapons = weapons[first:min(first+mostRows, len(weapons))]
	height, pad, font := p.Px(32), p.Px(6), p.Regular(18)
	panel := image.Rectangle{Min: corner.Sub(image.Pt(p.Px(gaugeWidth+24), len(weapons)*height+2*pad)), Max: corner}
	p.Panel(panel, 0.72*opacity)
	for i, name := range weapons {
		row, ink := pen.Box(panel.Min.X+pad, panel.Min.Y+pad+i*height, panel.Dx()-2*pad, height), pen.Paper
		weapon, _ := g.Catalog.Weapon(name)
		if name == g.Player.Weapon {
			p.FillRound(row, p.Px(6), ui.Fade(pen.Amber, 0.2*opacity))
			ink = pen.Amber
		} else if weapon.Ammo != "" && g.Player.Ammo[weapon.Ammo] == 0 {
			ink = pen.Muted
		}
		row.Min.X, row.Max.X, ink = row.Min.X+pad, row.Max.X-pad, ui.Fade(ink, opacity)
		if n := first + i; n < len(digits) {
			p.TextIn(row, ui.AlignLeft, p.Bold(16), ui.Fade(pen.Muted, opacity), digits[n:n+1])
		}
		row.Min.X += p.Px(20)
		if weapon.Ammo != "" {
			ammo := strconv.Itoa(g.Player.Ammo[weapon.Ammo])
			p.TextIn(row, ui.AlignRight, font, ink, ammo)
			row.Max.X -= p.TextWidth(font, ammo) + pad
		}
		p.TextIn(row, ui.AlignLeft, font, ink, capitalised(Spoken(name)))
	}
}

// drawBoss draws the bar of a boss who is after the player, and returns the y under it.
func (h *HUD) drawBoss(p pen.Pen) int {
	top, room := p.Area.Min.Y+p.Px(pen.Margin), p.Area.Dx()-2*p.Px(minimapSide+2*pen.Margin)
	if room < p.Px(300) { // It goes under the minimap.
		top, room = top+p.Px(minimapSide+gaugeGap), p.Area.Dx()-2*p.Px(pen.Margin)
	}
	name, hitPoints, most, found := h.game.Boss()
	if !found {
		return top + p.Px(48)
	}
	r := p.Centered(top, min(p.Px(560), room), p.Px(62))
	p.Panel(r, 0.78)
	inside := r.Inset(p.Px(12))
	p.TextIn(pen.Box(inside.Min.X, r.Min.Y+p.Px(6), inside.Dx(), p.Px(28)), ui.AlignCenter, p.Bold(20), pen.Paper, name)
	inside.Min.Y = inside.Max.Y - p.Px(12)
	p.Meter(inside, h.bossShare, pen.Paper)
	inside.Max.X = inside.Min.X + int(float64(inside.Dx())*float64(hitPoints)/float64(most))
	p.FillRound(inside, inside.Dy()/2, pen.Danger)
	return r.Max.Y + p.Px(gaugeGap)
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToTitle(first)) + text[size:]
}
