package plan

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// A lampMark is a small sun.
type lampMark struct {
	at       ui.Point
	color    texture.Color
	strength float64
}

func (m lampMark) pixels(v View) image.Rectangle { return around(m.at, v.lampReach()) }

// lampRadius returns the radius in pixels of a lamp's mark.
func (v View) lampRadius() float64 { return min(max(v.Zoom*0.17, v.Points(1.5)), v.Points(9)) }

// lampGlow is the radius of a large mark's glow, in its own radii.
const lampGlow = 5

func (v View) lampReach() int { return int(lampGlow*v.lampRadius()) + 2 }

// appendLamps marks the level's lamps.
func (d *drawing) appendLamps(marks []lampMark) []lampMark {
	near, lamps := d.cells.Inset(-2), d.world.Lamps()
	for id := range d.world.Level.Lights {
		lamp, spec := &lamps[id], &d.world.Level.Lights[id]
		if cell := lamp.Position.Cell(); lamp.Radius > 0 && image.Point(cell).In(near) && d.seen(cell) && d.shows(lamp.Position, spec.Storey) {
			marks = append(marks, lampMark{d.view.ToScreen(lamp.Position), lamp.Color, 1 - d.faintness(spec.Storey, spec.Hidden)})
		}
	}
	return marks
}

func (d *drawing) drawLamp(m lampMark) {
	radius, bright := d.view.lampRadius(), ui.Fade(m.color.Mix(texture.White, 0.5), m.strength)
	if radius >= d.view.Points(3) {
		d.canvas.Glow(m.at, lampGlow*radius, ui.Fade(m.color, 0.6*m.strength))
		for angle := 0.0; angle < 360; angle += 45 {
			ray := ui.Point(dda.Heading(angle)).Mul(radius)
			d.canvas.Line(m.at.Add(ray.Mul(1.35)), m.at.Add(ray.Mul(1.8)), radius/4, bright)
		}
	}
	d.canvas.Circle(m.at, radius*0.85, bright)
}
