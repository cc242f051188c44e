package kernel

import (
	"github.com/gridcast/gridcast/engine/texture"
)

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

func fill(s *Strip, span *Span, colors []texture.Color, lights []Lights) {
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

func flat(s *Strip, span *Span, t *texture.Texture, rows []FlatRow, lights []Lights) {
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
