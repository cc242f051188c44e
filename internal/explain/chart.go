package explain

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
)

// A chart is a pane with the map in it, which glides to keep something in view.
type chart struct {
	plan.View
	painter plan.Painter
	// ends are where the rays of the last fan stopped.
	ends    []dda.Vec
	outline []ui.Point
}

// follow moves the view towards one that shows the viewer and as much of a box as it can, with between least and most
// points to a tile. It never goes further out than shows the whole map, nor further off the map than it must.
func (c *chart) follow(s *stage, area image.Rectangle, viewer dda.Vec, box dda.Box, least, most float64) {
	if !s.Drawing() || area.Empty() {
		return
	}
	goal := plan.View{Area: area, Scale: s.input.Scale}
	goal.Fit(s.world.Bounds(), s.Px(8))
	size, room := box.Max.Sub(box.Min).Scale(1.0/dda.TileSize), ui.PointOf(area.Size())
	const margin = 2.5 // In tiles.
	wanted := min(room.X/(size.X+margin), room.Y/(size.Y+margin), s.points(most))
	goal.Zoom = max(goal.Zoom, wanted, s.points(least))

	half, whole := dda.Vec(room).Scale(dda.TileSize/goal.Zoom/2), dda.Cell(s.world.Bounds().Max).Corner()
	middle := box.Min.Add(box.Max).Scale(0.5)
	along := func(middle, viewer, half, whole float64) float64 {
		if 2*half >= whole {
			return whole / 2
		}
		middle = min(max(middle, viewer-0.8*half), viewer+0.8*half)
		return min(max(middle, half), whole-half)
	}
	goal.Center = dda.Vec{X: along(middle.X, viewer.X, half.X, whole.X), Y: along(middle.Y, viewer.Y, half.Y, whole.Y)}

	// It holds still under a drag, or the place under the pointer would run away from it.
	if c.Area == area {
		amount := 2.5 * s.seconds
		if s.Dragging() {
			amount = 0
		}
		goal.Zoom = math.Exp(ease(math.Log(c.Zoom), math.Log(goal.Zoom), amount))
		goal.Center = dda.Vec{X: ease(c.Center.X, goal.Center.X, amount), Y: ease(c.Center.Y, goal.Center.Y, amount)}
	}
	c.View = goal
}

// draw draws the map, dimmed by some fraction so that what goes on top of it stands out.
func (c *chart) draw(s *stage, dim float64) {
	s.Fill(c.Area, plan.Backdrop)
	c.painter.Draw(s.Canvas, c.View, s.world, s.scene.Textures(), plan.Options{Storey: s.visitor.storey(), Grid: true, Things: true})
	s.Fill(c.Area, ui.Fade(plan.Backdrop, dim))
	s.frame(c.Area)
}

// carry lets the viewer be dragged about the map, and reports whether the pointer is merely over it.
func (c *chart) carry(s *stage) (hovered bool) {
	t := s.Touch("map", c.Area)
	if to := c.Under(s.Pointer); t.Held && !s.world.IsSolid(to.Cell()) {
		s.visitor.place(to)
	}
	return t.Hovered && !t.Held
}

// castFan casts a ray for each column of a view, and returns the box around them.
func (c *chart) castFan(s *stage, view dda.View) dda.Box {
	box := dda.Box{Min: view.Position, Max: view.Position}
	c.ends = c.ends[:0]
	for column := range view.Width {
		end := s.sight(view.Ray(column)).Point
		c.ends = append(c.ends, end)
		box.Min = dda.Vec{X: min(box.Min.X, end.X), Y: min(box.Min.Y, end.Y)}
		box.Max = dda.Vec{X: max(box.Max.X, end.X), Y: max(box.Max.Y, end.Y)}
	}
	return box
}

// drawFan draws the ground that the last fan swept, one ray in so many, and the surfaces that the rays met.
func (c *chart) drawFan(s *stage, from dda.Vec, every int, color texture.Color) {
	canvas, eye := s.Clip(c.Area), c.ToScreen(from)
	c.outline = append(c.outline[:0], eye)
	for _, end := range c.ends {
		c.outline = append(c.outline, c.ToScreen(end))
	}
	canvas.Polygon(c.outline, ui.Fade(color, 0.13))
	for i, end := range c.outline[1:] {
		if i%every == 0 || i == len(c.ends)-1 {
			canvas.Line(eye, end, s.points(0.9), ui.Fade(color, 0.38))
		}
		canvas.Circle(end, s.points(1.2), color)
	}
}
