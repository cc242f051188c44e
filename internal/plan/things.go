package plan

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
)

// A thingMark is a thing's picture, in a coloured ring if it matters to the game; or when small, a dot of that colour.
type thingMark struct {
	at               ui.Point
	angle, faintness float64
	picture          world.Picture
	color            texture.Color
	isEnemy          bool
}

func (m thingMark) pixels(v View) image.Rectangle { return around(m.at, v.thingReach()) }

// ThingRadius returns the radius in pixels of a thing's mark.
func (v View) ThingRadius() float64 { return min(max(v.Zoom*0.42, v.Points(1.5)), v.Points(40)) }

// thingReach leaves room for an enemy's nose, and for the faint fringe of a picture.
func (v View) thingReach() int { return int(2*v.ThingRadius()) + 2 }

// appendThings marks things wherever their sprites now are.
func (d *drawing) appendThings(marks []thingMark) []thingMark {
	near, sprites, things := d.cells.Inset(-1), d.world.Sprites(), d.world.Level.Things
	for id := range sprites {
		sprite := &sprites[id]
		if cell := sprite.Position.Cell(); sprite.Hidden || sprite.Kind == nil || !image.Point(cell).In(near) || !d.seen(cell) ||
			d.Thing != nil && !d.Thing(world.SpriteID(id)) {
			continue
		}
		storey, hidden := 0, false
		if d.world.Revealed && id < len(things) { // An editor's sprites are its things.
			storey, hidden = things[id].Storey, things[id].Hidden
		} else {
			storey = d.world.StoreyAt(sprite.Position, sprite.Z)
		}
		if d.shows(sprite.Position, storey) {
			at := d.view.ToScreen(sprite.Position)
			marks = append(marks, thingMark{at, sprite.Angle, d.faintness(storey, hidden), sprite.Picture, colorOf(sprite.Kind), sprite.Kind.IsEnemy()})
		}
	}
	return marks
}

// colorOf returns 0 for a kind that does not matter to the game.
func colorOf(kind *level.Kind) texture.Color {
	switch {
	case kind.IsEnemy():
		return EnemyColor
	case kind.Key != level.NoKey:
		return KeyColor(kind.Key)
	case kind.IsItem():
		return ItemColor
	}
	return 0
}

func (d *drawing) drawThing(m thingMark) {
	at, radius, opacity := m.at, d.view.ThingRadius(), 1-m.faintness
	color := ui.Fade(m.color, opacity)
	if d.view.Zoom < d.view.Points(14) {
		if color == 0 {
			color = ui.Fade(texture.White, 0.35*opacity)
		}
		d.canvas.Circle(at, max(radius*0.7, d.view.Points(1.5)), color)
		return
	}

	half := radius
	if color != 0 {
		if m.isEnemy {
			ahead := ui.Point(dda.Heading(m.angle)).Mul(radius)
			aside := ui.Pt(-ahead.Y, ahead.X).Mul(0.4)
			base := at.Add(ahead.Mul(0.85))
			d.canvas.Polygon([]ui.Point{at.Add(ahead.Mul(1.4)), base.Add(aside), base.Sub(aside)}, color)
		}
		d.canvas.Circle(at, radius, color.Mix(ui.Fade(ink, opacity), 0.78))
		d.canvas.Ring(at, radius, max(radius/10, 1), color)
		half = radius * 0.72
	}
	picture := d.picture(m.picture)
	d.canvas.Clip(m.pixels(d.view)).TextureTinted(picture.around(at, 2*half), picture.Texture, ui.Fade(texture.White, opacity))
}
