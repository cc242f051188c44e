package plan

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
)

// Cone draws what a camera sees on the map, fading out at a reach in world units, and then its [Arrow].
// Walls, doors and segments cut the cone short.
func (p *Painter) Cone(c ui.Canvas, view View, w *world.World, camera dda.Camera, reach float64, color texture.Color) {
	const rays = 96
	camera.FOV, camera.Lens = camera.View(1, 1).FOV, dda.Fisheye // That lens spreads rays evenly, and they are of length 1.
	storey := w.StoreyAt(camera.Position, camera.Z)
	fan, eye := camera.View(rays, 1), view.ToScreen(camera.Position)
	p.outline = append(p.outline[:0], eye)
	for column := range rays {
		end := w.Trace(world.Line{Ray: fan.Ray(column), Range: reach, OnMap: true, Storey: storey})
		p.outline = append(p.outline, view.ToScreen(end.Point))
	}
	c.Clip(view.Area).PolygonGlow(p.outline, eye, view.Pixels(reach), ui.Fade(color, 0.6))
	Arrow(c, view, camera.Position, camera.Angle, color)
}

// Arrow draws someone's place and heading.
func Arrow(c ui.Canvas, view View, position dda.Vec, angle float64, color texture.Color) {
	c = c.Clip(view.Area)
	size := min(max(view.Zoom*0.36, view.Points(6)), view.Points(16))
	at, ahead := view.ToScreen(position), ui.Point(dda.Heading(angle)).Mul(size)
	aside, tail := ui.Pt(-ahead.Y, ahead.X).Mul(0.75), at.Sub(ahead.Mul(0.75))
	outline := []ui.Point{at.Add(ahead), tail.Add(aside), at.Sub(ahead.Mul(0.3)), tail.Sub(aside), at.Add(ahead)}
	c.Polyline(outline, view.Points(3), ink)
	c.Polygon(outline, color)
}
