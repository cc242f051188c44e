package pane

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A corner is a point in space.
type corner struct {
	at dda.Vec
	z  float64
}

// corners returns those of the surface that was hit.
func (p *Preview) corners(hit world.Impact) []corner {
	w, box := p.World(), hit.Box()
	on := func(plane world.Plane, at dda.Vec) corner { return corner{at, plane.At(hit.Cell, at)} }
	switch hit.Surface {
	case world.Nothing:
		return nil
	case world.OnSheet:
		s := hit.Sheet
		return []corner{on(s.Bottom, s.From), on(s.Bottom, s.To), on(s.Top, s.To), on(s.Top, s.From)}
	case world.Floor, world.Ceiling:
		plane, north, south := world.Plane{Z: hit.Z}, box.Side(dda.North), box.Side(dda.South)
		for _, space := range w.Column(hit.Cell).Spaces {
			for _, flat := range []world.Plane{space.Floor.Plane, space.Ceiling.Plane} {
				if math.Abs(flat.At(hit.Cell, hit.Point)-hit.Z) < 0.01 {
					plane = flat
				}
			}
		}
		return []corner{on(plane, north.From), on(plane, north.To), on(plane, south.From), on(plane, south.To)}
	}
	// A face is the stretch of solid around the hit, as far as the space before it shows.
	const tallest = 8 * dda.TileSize
	low, high := hit.Z-tallest, hit.Z+tallest
	for _, cell := range []dda.Cell{hit.Cell, hit.Beyond(hit.Face)} {
		for _, space := range w.Column(cell).Spaces {
			for _, z := range []float64{space.Floor.At(cell, hit.Point), space.Ceiling.At(cell, hit.Point)} {
				if z < hit.Z {
					low = max(low, z)
				} else {
					high = min(high, z)
				}
			}
		}
	}
	side := box.Side(hit.Face)
	return []corner{{side.From, low}, {side.To, low}, {side.To, high}, {side.From, high}}
}

// outline marks the surface under the pointer.
func (p *Preview) outline(c *widget.Context, r image.Rectangle, view dda.View) {
	const near = 1 // world unit
	depth := func(k corner) float64 { return k.at.Sub(view.Position).Dot(view.Forward) }
	// project takes the part of an edge that is behind the eye off one of its ends.
	project := func(k, other corner) ui.Point {
		if depth(k) < near {
			t := (near - depth(k)) / (depth(other) - depth(k))
			k = corner{k.at.Add(other.at.Sub(k.at).Scale(t)), k.z + (other.z-k.z)*t}
		}
		x := float64(view.Width)/2 + view.Forward.Cross(k.at.Sub(view.Position))*view.Distance/depth(k)
		return ui.PointOf(r.Min).Add(ui.Pt(x, view.Y(depth(k), k.z)))
	}
	corners := p.corners(p.Impact)
	for i, from := range corners {
		if to := corners[(i+1)%len(corners)]; max(depth(from), depth(to)) > near {
			c.Line(project(from, to), project(to, from), 1.5*c.Input.Scale, ui.Fade(texture.White, 0.7))
		}
	}
}
