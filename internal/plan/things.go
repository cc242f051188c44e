package plan

import (
	"cmp"
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
)

// thingMarks is what a painter keeps for drawing things.
type thingMarks struct {
	pictures []picture // Indexed by world.Picture.
	visible  []world.SpriteID
}

// A picture is a texture, and the part of it that is not clear, in fractions of its width and height.
type picture struct {
	*texture.Texture
	low, high ui.Point
}

func pictureOf(t *texture.Texture) picture {
	mip := t.Mips[texture.DetailFor(32)]
	width, height := 1<<mip.LogWidth, 1<<mip.LogHeight
	var inked image.Rectangle
	for i := range width * height {
		if x, y := i%width, i/width; t.Texel(mip, x, y) != 0 {
			inked = inked.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	inked = cmp.Or(inked, image.Rect(0, 0, width, height))
	fraction := func(p image.Point) ui.Point { return ui.Pt(float64(p.X)/float64(width), float64(p.Y)/float64(height)) }
	return picture{t, fraction(inked.Min), fraction(inked.Max)}
}

// around returns where to draw the picture so that what shows of it just fits a square.
func (p picture) around(middle ui.Point, side float64) image.Rectangle {
	shown, centre := p.high.Sub(p.low), p.low.Add(p.high).Mul(0.5)
	size := ui.Pt(p.Aspect, 1).Mul(side / max(shown.X*p.Aspect, shown.Y))
	corner := middle.Sub(ui.Pt(centre.X*size.X, centre.Y*size.Y))
	return image.Rectangle{Min: corner.Round(), Max: corner.Add(size).Round()}
}

func (m *thingMarks) picture(w *world.World, textures *texture.Set, id world.Picture) picture {
	for len(m.pictures) <= int(id) {
		m.pictures = append(m.pictures, pictureOf(textures.Get(w.Pictures()[len(m.pictures)]).First()))
	}
	return m.pictures[id]
}

// ThingRadius returns the radius in pixels of a thing's mark.
func (v View) ThingRadius() float64 { return min(max(v.Zoom*0.42, v.Points(1.5)), v.Points(40)) }

// lampRadius returns the radius in pixels of a lamp's mark.
func (v View) lampRadius() float64 { return min(max(v.Zoom*0.17, v.Points(1.5)), v.Points(9)) }

// drawThings draws things wherever their sprites now are.
func (d *drawing) drawThings() {
	m := &d.things
	near := d.cells.Inset(-1)
	low, high := dda.Cell(near.Min).Corner(), dda.Cell(near.Max).Corner()
	m.visible = d.world.SpritesWithin(m.visible[:0], []world.HalfPlane{
		{Normal: dda.Vec{X: 1}, Offset: low.X}, {Normal: dda.Vec{X: -1}, Offset: -high.X},
		{Normal: dda.Vec{Y: 1}, Offset: low.Y}, {Normal: dda.Vec{Y: -1}, Offset: -high.Y},
	})
	slices.Sort(m.visible)
	for _, id := range m.visible {
		sprite := &d.world.Sprites()[id]
		if sprite.Kind == nil || !d.seen(sprite.Position.Cell()) || d.Thing != nil && !d.Thing(id) {
			continue
		}
		storey, hidden := d.world.StoreyAt(sprite.Position, sprite.Z), false
		if things := d.world.Level.Things; d.world.Revealed && int(id) < len(things) { // An editor's sprites are its things.
			storey, hidden = things[id].Storey, things[id].Hidden
		}
		if d.shows(sprite.Position, storey) {
			d.drawThing(sprite, d.faintness(storey, hidden))
		}
	}
}

// drawThing draws a thing's picture, in a coloured ring if it matters to the game; or when small, a dot of that colour.
func (d *drawing) drawThing(sprite *world.Sprite, faintness float64) {
	at, radius, kind := d.view.ToScreen(sprite.Position), d.view.ThingRadius(), sprite.Kind
	var color texture.Color
	switch {
	case kind.IsEnemy():
		color = EnemyColor
	case kind.Key != level.NoKey:
		color = KeyColor(kind.Key)
	case kind.IsItem():
		color = ItemColor
	}
	color = ui.Fade(color, 1-faintness)
	if d.view.Zoom < d.view.Points(14) {
		if color == 0 {
			color = ui.Fade(texture.White, 0.35*(1-faintness))
		}
		d.canvas.Circle(at, max(radius*0.7, d.view.Points(1.5)), color)
		return
	}

	half := radius
	if color != 0 {
		if kind.IsEnemy() {
			ahead := ui.Point(dda.Heading(sprite.Angle)).Mul(radius)
			aside := ui.Pt(-ahead.Y, ahead.X).Mul(0.4)
			base := at.Add(ahead.Mul(0.85))
			d.canvas.Polygon([]ui.Point{at.Add(ahead.Mul(1.4)), base.Add(aside), base.Sub(aside)}, color)
		}
		d.canvas.Circle(at, radius, color.Mix(ui.Fade(ink, 1-faintness), 0.78))
		d.canvas.Ring(at, radius, max(radius/10, 1), color)
		half = radius * 0.72
	}
	picture := d.things.picture(d.world, d.palette.textures, sprite.Picture)
	d.canvas.TextureTinted(picture.around(at, 2*half), picture.Texture, ui.Fade(texture.White, 1-faintness))
}

// drawLamps draws each of the level's lamps as a small sun.
func (d *drawing) drawLamps() {
	radius, near := d.view.lampRadius(), d.cells.Inset(-2)
	for id, spec := range d.world.Level.Lights {
		lamp := d.world.Lamps()[id]
		if cell := lamp.Position.Cell(); lamp.Radius <= 0 || !image.Point(cell).In(near) || !d.seen(cell) || !d.shows(lamp.Position, spec.Storey) {
			continue
		}
		strength := 1 - d.faintness(spec.Storey, spec.Hidden)
		at, bright := d.view.ToScreen(lamp.Position), ui.Fade(lamp.Color.Mix(texture.White, 0.5), strength)
		if radius >= d.view.Points(3) {
			d.canvas.Glow(at, 5*radius, ui.Fade(lamp.Color, 0.6*strength))
			for angle := 0.0; angle < 360; angle += 45 {
				ray := ui.Point(dda.Heading(angle)).Mul(radius)
				d.canvas.Line(at.Add(ray.Mul(1.35)), at.Add(ray.Mul(1.8)), radius/4, bright)
			}
		}
		d.canvas.Circle(at, radius*0.85, bright)
	}
}
