package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// A mapping is how a picture lies on a floor or a ceiling, seen from above.
type mapping struct {
	texture *texture.Texture
	// A point p is (p-corner)·across of the way across it, and likewise down. It is size from top to bottom.
	corner, across, down dda.Vec
	size                 float64
}

// overhead returns the mapping of a picture that covers each tile.
func overhead(t *texture.Texture) *mapping {
	return &mapping{texture: t, across: dda.Vec{X: 1.0 / dda.TileSize}, down: dda.Vec{Y: 1.0 / dda.TileSize}, size: dda.TileSize}
}

// planeOf returns a flat as the strip's rays see it. Along one ray, a slope looks like a level flat with another horizon.
func (s *strip) planeOf(f *flat) *kernel.Plane {
	p, rays := &s.flats.slope.Plane, &s.target.Rays
	p.Reach = s.reachOf(s.view.Z - f.at(s.view.Position))
	horizon, east, south := float32(s.view.Horizon-0.5), float32(f.slope.X*s.view.Distance), float32(f.slope.Y*s.view.Distance)
	for i := range lanes {
		p.Horizon[i] = horizon - float32(east*rays.X[i]) - float32(south*rays.Y[i])
	}
	return p
}

// drawSlope draws a span of a picture on any flat, one mip at a time from the nearest rows to the farthest.
func (s *strip) drawSlope(sp *kernel.Span, f *flat, m *mapping, lamps *kernel.Smooth, draw func(*kernel.Strip, *kernel.Span, *kernel.Slope, *kernel.Smooth)) {
	t, p, shading := m.texture, &s.flats.slope, s.air.shadingOf(m.texture)
	s.planeOf(f)
	s.aimAt(m)
	p.Texels, p.Falloff = t.Texels, shading.falloff

	// Rows that are farther from their horizon are nearer to the eye.
	var nearest float32
	for left := sp.Lanes; left != 0; left &= left - 1 {
		i := left.First()
		p.Light[i] = shading.light
		for _, away := range [...]float32{float32(sp.Bottom[i]-1) - p.Horizon[i], p.Horizon[i] - float32(sp.Top[i])} {
			if away > nearest {
				nearest = away
			}
		}
	}
	// So many rows from its horizon, the picture has room for perRow * rows * min(Distance, anisotropy*rows) texels.
	perRow, full := surfaceSharpness*m.size/math.Abs(float64(p.Reach)), &t.Mips[texture.MaxDetail]
	detail := min(detailWithin(perRow*float64(nearest)*min(s.view.Distance, anisotropy*float64(nearest))), int(max(full.LogWidth, full.LogHeight)))
	if t.Opaque {
		detail = min(detail, s.air.maxDetail)
	}
	rest, part := *sp, &s.flats.part
	for ; rest.Lanes != 0; detail-- {
		if *part = rest; detail > 0 {
			texels := float64(int(1) << detail)
			takeNearer(part, &rest, &p.Plane, float32(max(texels/perRow/s.view.Distance, math.Sqrt(texels/perRow/anisotropy))))
		} else {
			rest.Lanes = 0
		}
		p.Mip = t.Mips[detail]
		draw(&s.target, part, p, lamps)
	}
}

// aimAt works out how the strip's rays run over a picture.
func (s *strip) aimAt(m *mapping) {
	p, rays, eye := &s.flats.slope, &s.target.Rays, s.view.Position.Sub(m.corner)
	p.U, p.V = fraction(eye.Dot(m.across)), fraction(eye.Dot(m.down))
	acrossX, acrossY, downX, downY := float32(m.across.X*(1<<16)), float32(m.across.Y*(1<<16)), float32(m.down.X*(1<<16)), float32(m.down.Y*(1<<16))
	for i := range lanes {
		p.Rays.X[i] = float32(rays.X[i]*acrossX) + float32(rays.Y[i]*acrossY)
		p.Rays.Y[i] = float32(rays.X[i]*downX) + float32(rays.Y[i]*downY)
	}
}

// takeNearer parts two copies of a span of a plane. The first keeps the rows that are at least some way from their
// horizon, and the second the others.
func takeNearer(near, far *kernel.Span, p *kernel.Plane, away float32) {
	for left := far.Lanes; left != 0; left &= left - 1 {
		i := left.First()
		if p.Reach > 0 {
			row := rowWithin(far, i, p.Horizon[i]+away)
			near.Top[i], far.Bottom[i] = row, row
		} else {
			row := rowWithin(far, i, p.Horizon[i]-away)
			near.Bottom[i], far.Top[i] = row, row
		}
		far.Lanes &^= maskIf(far.Top[i] == far.Bottom[i], i)
	}
}

// rowWithin returns the first row after y, kept within a lane of a span.
func rowWithin(sp *kernel.Span, lane int, y float32) int32 {
	switch {
	case y >= float32(sp.Bottom[lane]-1):
		return sp.Bottom[lane]
	case y >= float32(sp.Top[lane]):
		return int32(y) + 1
	}
	return sp.Top[lane]
}
