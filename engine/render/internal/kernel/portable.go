package kernel

import (
	"math"

	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

const rgb = 0xffffff

// A shade multiplies each channel of a texel by a gain, with 256 for 1, and adds fog.
type shade struct {
	r, g, b uint32
	fog     texture.Color
}

func (s shade) on(c texture.Color) texture.Color {
	t, fog := uint32(c), uint32(s.fog)
	return texture.Color(min(t>>16&0xff*s.r>>8+fog>>16, 0xff)<<16 | min(t>>8&0xff*s.g>>8+fog>>8&0xff, 0xff)<<8 |
		min(t&0xff*s.b>>8+fog&0xff, 0xff))
}

// apply shades texels in place.
func (s shade) apply(texels []texture.Color) {
	// Mostly the light is grey and no channel can overflow. Then one multiplication serves four of them.
	gain, fog := texture.Color(s.g), s.fog
	if s.r == s.g && s.g == s.b && 0xff*gain>>8+max(fog>>16, fog>>8&0xff, fog&0xff) <= 0xff {
		const even = 0x00ff00ff_00ff00ff
		gain, fog := uint64(gain), uint64(fog)<<32|uint64(fog)
		for ; len(texels) >= 2; texels = texels[2:] {
			two := uint64(texels[1])<<32 | uint64(texels[0])
			two = (two&even*gain>>8&even | two>>8&0xff_000000ff*gain&0xff00_0000ff00) + fog
			texels[0], texels[1] = texture.Color(two), texture.Color(two>>32)
		}
	}
	for i, c := range texels {
		texels[i] = s.on(c)
	}
}

func (s shade) inLight(level light.Level) shade {
	l := uint32(level)
	return shade{l >> 16 * s.r >> 7, l >> 8 & 0xff * s.g >> 7, l & 0xff * s.b >> 7, s.fog}
}

func (w *Wall) shadeOf(lane int, fog texture.Color) shade {
	keep := w.Keep[lane]
	return shade{keep, keep, keep, texture.Color(light.Level(fog).Dim(Clear - keep))}.inLight(w.Light[lane])
}

// wallPortable takes each lane in pieces. It shades a piece's texels once each, and then stretches them.
func wallPortable(s *Strip, w *Wall) {
	var shaded [256]texture.Color
	const pieceRows, within = int32(len(shaded)) / (MaxStep >> TexelShift), 1<<TexelShift - 1
	for m := w.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		sh, column, step := w.shadeOf(i, s.Fog), w.Texels[w.Column[i]:][:w.Wrap[i]+1], w.Step[i]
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

func blendPortable(s *Strip, w *Wall) {
	for m := w.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		sh := w.shadeOf(i, s.Fog)
		for y := w.Top[i]; y < w.Bottom[i]; y++ {
			texel := w.Texels[w.Column[i]+(w.V[i]+uint32(y)*w.Step[i])>>TexelShift&w.Wrap[i]]
			if pixel := &s.Pix[int(y)*s.Stride+i]; texel == 0 {
				*pixel &= rgb
			} else {
				*pixel = shade{sh.r, sh.g, sh.b, cover(*pixel, sh.fog, uint32(texel>>24))}.on(texel)
			}
		}
	}
}

// cover mixes two colours, taking alpha 255ths of the front one.
func cover(back, front texture.Color, alpha uint32) texture.Color {
	if alpha == 0xff {
		return front
	}
	var mixed uint32
	for shift := 0; shift < 24; shift += 8 {
		b, f := uint32(back)>>shift&0xff*0x101, uint32(front)>>shift&0xff*0x101
		mixed |= (b*(0xffff-alpha*0x101)>>16 + f*(alpha*0x101)>>16) >> 8 << shift
	}
	return texture.Color(mixed)
}

// core returns the rows that every lane covers, where no lane needs testing.
func (s *Span) core() (top, bottom int32) {
	if s.Lanes != 1<<Lanes-1 {
		return 0, 0
	}
	top, bottom = s.Top[0], s.Bottom[0]
	for i := range Lanes {
		top, bottom = max(top, s.Top[i]), min(bottom, s.Bottom[i])
	}
	return top, bottom
}

// rows calls paint for each row of the span, to fill in all its lanes, and keeps those that the span covers.
func (s *Strip) rows(span *Span, paint func(y int32, row *[Lanes]texture.Color)) {
	top, bottom := span.Extent()
	coreTop, coreBottom := span.core()
	for y := top; y < bottom; y++ {
		row := (*[Lanes]texture.Color)(s.Pix[int(y)*s.Stride:])
		if coreTop <= y && y < coreBottom {
			paint(y, row)
			continue
		}
		before := *row
		paint(y, row)
		for i := range Lanes {
			if span.Lanes>>i&1 == 0 || y < span.Top[i] || y >= span.Bottom[i] {
				row[i] = before[i]
			}
		}
	}
}

func fillPortable(s *Strip, span *Span, colors []texture.Color, lights []Lights) {
	s.rows(span, func(y int32, row *[Lanes]texture.Color) {
		c := colors[y]
		if lights == nil {
			*row = [Lanes]texture.Color{c, c, c, c, c, c, c, c, c, c, c, c, c, c, c, c}
			return
		}
		for i, l := range &lights[y] {
			row[i] = l.On(c & rgb)
		}
	})
}

func flatPortable(s *Strip, span *Span, t *texture.Texture, rows []FlatRow, lights []Lights) {
	s.rows(span, func(y int32, row *[Lanes]texture.Color) {
		r := &rows[y]
		s.texelsAcross(row, t, r)
		sh := shade{uint32(r.Gain[2]), uint32(r.Gain[1]), uint32(r.Gain[0]), r.Fog}
		if lights == nil {
			sh.apply(row[:])
			return
		}
		for i, level := range &lights[y] {
			row[i] = sh.inLight(level).on(row[i])
		}
	})
}

// texelsAcross fetches the texel under each lane's ray on one row of a flat.
func (s *Strip) texelsAcross(row *[Lanes]texture.Color, t *texture.Texture, r *FlatRow) {
	m := t.Mips[r.Detail]
	texels, depth, u, v := t.Texels[m.Offset:], r.Depth, s.U, s.V
	width, height, stride := uint64(1)<<m.LogWidth, uint64(1)<<m.LogHeight, uint64(m.Stride)
	texel := func(i int) texture.Color {
		return texels[uint64(u+depth*uint32(s.DirX[i]))*width>>32*stride+uint64(v+depth*uint32(s.DirY[i]))*height>>32]
	}
	for i := 0; i < Lanes-3; i += 4 {
		row[i], row[i+1], row[i+2], row[i+3] = texel(i), texel(i+1), texel(i+2), texel(i+3)
	}
}

func lightPortable(s *Strip, span *Span, p *Probe, rows []FlatRow, lights []Lights) {
	const pair = 0xff00ff
	y, bottom := span.Extent()
	if y >= bottom {
		return
	}
	logRamp := rows[y].LogRamp
	y = y >> logRamp << logRamp
	var from, to Lights
	for p.probe(s, span, y, &from); ; from, logRamp = to, rows[y].LogRamp {
		p.probe(s, span, y+1<<logRamp, &to)
		for part := light.Level(0); part < 256; part, y = part+256>>logRamp, y+1 {
			row := &lights[y]
			for i := range Lanes {
				a, b := from[i], to[i]
				row[i] = (a&pair*(256-part)+b&pair*part)>>8&pair | (a&0xff00*(256-part)+b&0xff00*part)>>8&0xff00
			}
		}
		if y >= bottom {
			return
		}
	}
}

// probe looks up the light on row y. A lane that does not cover y takes its nearest row, so that no light comes from
// behind a wall.
func (p *Probe) probe(s *Strip, span *Span, y int32, out *Lights) {
	for m := span.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		reach := p.Reach / (float32(min(max(y, span.Top[i]), span.Bottom[i]-1)) - p.Horizon)
		// The conversions forbid fused arithmetic, which would round differently from the assembly.
		dx := math.Floor(float64(float32(reach*float32(s.DirX[i])) + p.FractionX))
		dy := math.Floor(float64(float32(reach*float32(s.DirY[i])) + p.FractionY))
		out[i] = p.Table.At(p.X+int32(dx), p.Y+int32(dy))
	}
}
