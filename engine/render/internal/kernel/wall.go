package kernel

import (
	"github.com/gridcast/gridcast/engine/texture"
)

// wall takes each lane in pieces. It shades a piece's texels once each, and then stretches them.
func wall(s *Strip, w *Wall) {
	var shaded [256]texture.Color
	const pieceRows, within = int32(len(shaded)) / (MaxStep >> TexelShift), 1<<TexelShift - 1
	for m := w.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		sh, column, step := s.shadeOf(w.Keep[i], w.Light[i]), w.Texels[w.Column[i]:][:w.Wrap[i]+1], w.Step[i]
		for y := w.Top[i]; y < w.Bottom[i]; y += pieceRows {
			v, rows := w.V[i]+uint32(y)*step, min(w.Bottom[i]-y, pieceRows)
			piece := shaded[:(v&within+uint32(rows-1)*step)>>TexelShift+1]
			for n := copy(piece, column[v>>TexelShift&w.Wrap[i]:]); n < len(piece); {
				n += copy(piece[n:], column)
			}
			sh.apply(piece)
			stretch(s.Pix[int(y)*s.Stride+i:][:int(rows-1)*s.Stride+1], uint(s.Stride), &shaded, v&within, step)
		}
	}
}

func stretch(pix []texture.Color, stride uint, texels *[256]texture.Color, v, step uint32) {
	for at := uint(0); at < uint(len(pix)); at, v = at+stride, v+step {
		pix[at] = texels[uint8(v>>TexelShift)]
	}
}

func (w *Wall) texel(lane int, y int32) texture.Color {
	return w.Texels[w.Column[lane]+(w.V[lane]+uint32(y)*w.Step[lane])>>TexelShift&w.Wrap[lane]]
}

func blend(s *Strip, w *Wall) {
	for m := w.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		sh := s.shadeOf(w.Keep[i], w.Light[i])
		for y := w.Top[i]; y < w.Bottom[i]; y++ {
			pixel := &s.Pix[int(y)*s.Stride+i]
			*pixel = sh.over(*pixel, w.texel(i, y))
		}
	}
}

func rampedWall(s *Strip, w *Wall, ramp *Ramp) {
	for m := w.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		foot, top := s.shadeOf(w.Keep[i], w.Light[i]), s.shadeOf(w.Keep[i], ramp.TopLight[i])
		for y := w.Top[i]; y < w.Bottom[i]; y++ {
			share := min(max((ramp.Share[i]+y*ramp.Step[i])>>5, 0), 1<<15-1)
			mix := func(from, to uint32) uint32 { return from + uint32(int32(to-from)*share>>15) }
			s.Pix[int(y)*s.Stride+i] = shade{mix(foot.r, top.r), mix(foot.g, top.g), mix(foot.b, top.b), foot.fog}.on(w.texel(i, y))
		}
	}
}
