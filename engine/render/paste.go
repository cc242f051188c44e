package render

import (
	"math"
	"math/bits"

	"github.com/gridcast/gridcast/engine/light"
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

// A pasting is how a texture lies on the line just met: it covers width by height, with its top edge at some height.
type pasting struct {
	texture            *texture.Texture
	width, height, top float64
	sharpness          float64
	maxDetail          int
	light              light.Level
}

// mip returns the mip for a picture with room for so many texels from top to bottom, and the range of such numbers
// that the same mip serves.
func (p *pasting) mip(texels float64) (mip *texture.Mip, least, most float64) {
	detail := detailWithin(texels) & 63
	least, most = float64(int64(1)<<detail&^1), float64(int64(1)<<detail)*2
	// Once its height is in full detail, a wide picture goes on to the mips that add only width.
	if p.width > p.height && detail >= int(p.texture.Mips[texture.MaxDetail].LogHeight) {
		detail += int(math.Ceil(math.Log2(p.width / p.height)))
	}
	return &p.texture.Mips[min(detail, p.maxDetail)], least, most
}

// paste fills in a beam's lanes of a wall: which column of which mip each shows, where it starts and how it stretches.
// It returns the last lane's mip.
func (s *strip) paste(w *kernel.Wall, b beam, p *pasting, top, bottom *kernel.Rows) (mip *texture.Mip) {
	m := &s.met
	w.Texels = p.texture.Texels
	w.Lanes |= b.mask()
	perScale, slant := p.height*p.sharpness, anisotropy*m.gap/s.Distance
	room := func(lane uint) float64 {
		scale := m.scale[lane%lanes]
		if scale*slant < 1 {
			return scale * perScale * (scale * slant)
		}
		return scale * perScale
	}

	// Neighbouring lanes nearly always share a mip, so its constants are worked out once for each run of them.
	for i, end := b.bounds(); i < end; {
		var least, most float64
		mip, least, most = p.mip(room(i))
		wrap, lastColumn, offset, stride, level := uint32(1)<<mip.LogHeight-1, uint32(1)<<mip.LogWidth-1, mip.Offset, mip.Stride, p.light
		across, down := float64(lastColumn+1)/p.width, float64((wrap+1)<<kernel.TexelShift)/p.height
		// The extra 8 keeps rounding from taking the first row from the texture's far end.
		atEye, perDepth, horizon := (p.top-s.Z)*down+8, down/s.Distance, s.Horizon-0.5
		for ; i < end; i++ {
			depth, first := m.depth[i], top[i]
			exactStep := depth * perDepth
			v, step := uint32(int64(atEye+(float64(first)-horizon)*exactStep)), uint32(min(uint64(int64(exactStep)), kernel.MaxStep))
			w.Column[i], w.Wrap[i], w.V[i], w.Step[i] = offset+uint32(int64(m.along[i]*across))&lastColumn*stride, wrap, v-uint32(first)*step, step
			w.Top[i], w.Bottom[i], w.Light[i], w.Keep[i] = first, bottom[i], level, s.keep(depth)
			if next := room(i + 1); next < least || next >= most {
				i++
				break
			}
		}
	}
	return mip
}

// columnAt returns where the column of a mip starts that is u/(1<<32) of the way across.
func columnAt(mip *texture.Mip, u uint32) uint32 {
	return mip.Offset + uint32(uint64(u)<<(mip.LogWidth&31)>>32)*mip.Stride
}
