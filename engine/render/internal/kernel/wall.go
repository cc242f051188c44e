package kernel

import "github.com/gridcast/gridcast/engine/texture"

// The plain kernels take a wall one lane at a time, in pieces. They shade each texel of a piece once, and then stretch it.
type piece [256]texture.Color

const (
	pieceRows   = int32(len(piece{})) / (MaxStep >> TexelShift)
	withinTexel = 1<<TexelShift - 1
)

// pieceAt returns the pixels of a lane's piece that starts at row y, where it starts in the column, and how many texels
// it takes.
func (w *Wall) pieceAt(s *Strip, lane int, y int32) (pix []texture.Color, v, texels uint32) {
	v, last := w.V[lane]+uint32(y)*w.Step[lane], min(w.Bottom[lane]-y, pieceRows)-1
	return s.Pix[int(y)*s.Stride+lane:][:int(last)*s.Stride+1], v, (v&withinTexel+uint32(last)*w.Step[lane])>>TexelShift + 1
}

func wall(s *Strip, w *Wall) {
	var shaded piece
	for m := w.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		sh, column := s.shadeOf(w.Keep[i], w.Light[i]), w.Texels[w.Column[i]:]
		for y := w.Top[i]; y < w.Bottom[i]; y += pieceRows {
			pix, v, count := w.pieceAt(s, i, y)
			shaded.shade(column, v>>TexelShift, w.Wrap[i], count, sh)
			shaded.stretch(pix, uint(s.Stride), v&withinTexel, w.Step[i])
		}
	}
}

// shade fills the piece with so many texels of a column, from the first on.
func (p *piece) shade(column []texture.Color, first, wrap, count uint32, sh shade) {
	if !sh.isGrey() {
		for n := range count {
			p[uint8(n)] = sh.on(column[(first+n)&wrap])
		}
		return
	}
	for n := uint32(0); n < count; {
		// A column goes on into its own start, so a run may be made even.
		at := (first + n) & wrap
		run := (min(count-n, wrap+texture.WrapRows-1-at) + 1) &^ 1
		sh.dimmer(colorMasks()).apply(pairs(p[n:]), pairs(column[at:at+run]))
		n += run
	}
}

func (p *piece) stretch(pix []texture.Color, stride uint, v, step uint32) {
	// With the texel in the top byte, finding it is one shift and needs no check.
	v, step = v<<(24-TexelShift), step<<(24-TexelShift)
	for at := uint(0); at < uint(len(pix)); at, v = at+stride, v+step {
		pix[at] = p[v>>24]
	}
}

func blend(s *Strip, w *Wall) {
	var shaded piece
	for m := w.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		sh, column := s.shadeOf(w.Keep[i], w.Light[i]), w.Texels[w.Column[i]:]
		for y := w.Top[i]; y < w.Bottom[i]; y += pieceRows {
			pix, v, count := w.pieceAt(s, i, y)
			for n := range count {
				shaded[uint8(n)] = sh.keepingAlpha(column[(v>>TexelShift+n)&w.Wrap[i]])
			}
			shaded.stretchOver(pix, uint(s.Stride), v&withinTexel, w.Step[i])
		}
	}
}

func (p *piece) stretchOver(pix []texture.Color, stride uint, v, step uint32) {
	for at := uint(0); at < uint(len(pix)); at, v = at+stride, v+step {
		switch texel := p[uint8(v>>TexelShift)]; {
		case texel > texture.Black:
			pix[at] = texel & rgb
		case texel == 0:
			pix[at] &= rgb
		default:
			pix[at] = over(pix[at], texel)
		}
	}
}

func rampedWall(s *Strip, w *Wall, ramp *Ramp) {
	for m := w.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		foot, top, column := s.shadeOf(w.Keep[i], w.Light[i]), s.shadeOf(w.Keep[i], ramp.TopLight[i]), w.Texels[w.Column[i]:]
		for y := w.Top[i]; y < w.Bottom[i]; y++ {
			share := min(max((ramp.Share[i]+y*ramp.Step[i])>>rampShift, 0), rampSteps)
			mix := func(from, to uint32) uint32 { return from + uint32(int32(to-from)*share>>logRampSteps) }
			sh := shade{mix(foot.r, top.r), mix(foot.g, top.g), mix(foot.b, top.b), foot.fog}
			s.Pix[int(y)*s.Stride+i] = sh.on(column[(w.V[i]+uint32(y)*w.Step[i])>>TexelShift&w.Wrap[i]])
		}
	}
}
