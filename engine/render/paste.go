package render

import (
	"math"
	"math/bits"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

const (
	// A mip has at most so many texels to a pixel. A sharper one would shimmer; but a sprite is small, and its
	// features matter more.
	surfaceSharpness, spriteSharpness = 1.5, 2.0
	// anisotropy is how many times more it may have in the direction in which a surface slants away. At 1 a slanting
	// surface would be needlessly blurred in the other direction.
	anisotropy = 2
)

// detailWithin returns the index of the sharpest mip with no more than so many texels along a side.
func detailWithin(texels float64) int { return bits.Len64(uint64(int64(texels)) >> 1) }

// detailForAspect returns the detail for a picture of some aspect, given that for its height. Once its height is in full detail,
// a wide picture goes on to the mips that add only width.
func detailForAspect(detail int, t *texture.Texture, aspect float64) int {
	if aspect > 1 && detail >= int(t.Mips[texture.MaxDetail].LogHeight) {
		detail += bits.Len(uint(math.Ceil(aspect)) - 1)
	}
	return detail
}

// An upright is how a picture lies on a wall, a step or a sheet.
type upright struct {
	texture *texture.Texture
	// The picture starts so far along the line and hangs from top. It repeats so often for each unit across, and down.
	left, across, down float64
	top                edge
	// Its light is taken clearance in front of it, but within the room that it is seen from.
	room      dda.Box
	clearance float64
}

// tile lays a picture so that it covers a tile, shifted across and down.
func (u *upright) tile(t *texture.Texture, offset dda.Vec) {
	u.texture, u.left, u.across, u.down, u.top, u.clearance = t, offset.X, 1.0/dda.TileSize, 1.0/dda.TileSize, edge{-offset.Y, -offset.Y}, 0
}

// paste adds a span of an upright to a wall, in the light that there is without lamps.
func (s *strip) paste(w *kernel.Wall, m *meeting, sp span, u *upright) {
	t, p, shading, maxDetail := u.texture, &s.walls.pasting, s.air.shadingOf(u.texture), s.air.maxDetail
	if !t.Opaque {
		maxDetail = texture.MaxDetail
	}
	top, rise := m.atFoot(u.top)
	w.Texels, p.Light, p.Falloff = t.Texels, shading.light.Dim(shading.shareOf(m)), shading.falloff
	p.U, p.Across = fraction((m.foot-u.left)*u.across), float32(u.across*(1<<16))

	perScale, slant := float32(surfaceSharpness/u.down), m.Gap*float32(anisotropy*s.job.perDistance)
	detailAt := func(lane int) int {
		scale := m.Scale[lane]
		texels := scale * perScale
		if scale*slant < 1 {
			texels *= scale * slant
		}
		return min(detailWithin(float64(texels)), texture.MaxDetail)
	}
	// Neighbouring lanes nearly always share a mip, so each run of them is pasted at once.
	for left := sp.lanes; left != 0; left &^= p.Lanes {
		detail := detailAt(left.First())
		for p.Lanes = left; detailAt(p.Lanes.Last()) != detail; {
			p.Lanes &^= 1 << p.Lanes.Last()
		}
		p.Mip = t.Mips[min(detailForAspect(detail, t, u.down/u.across), maxDetail)]
		down := float64(uint32(1)<<(p.Mip.LogHeight&15+kernel.TexelShift)) * u.down
		// The little extra keeps rounding from taking the first row from the picture's far end.
		p.V, p.Down = uint32(int64((top-s.view.Z)*down))+256, float32(down*s.job.perDistance)
		s.kernels.Paste(&s.target, &m.Meeting, p, sp.top, sp.bottom, w)
		for sloped := p.Lanes; rise != 0 && sloped != 0; sloped &= sloped - 1 {
			w.V[sloped.First()] += uint32(int64(rise * float64(m.Along[sloped.First()]) * down))
		}
	}
}

// shareOf returns how much of its light, out of 256, an upright keeps for the way that it faces.
func (sh *shading) shareOf(m *meeting) uint32 {
	return uint32(int32(256.5 - float64(256*sh.sideShade*m.normal.Y*m.normal.Y)))
}
