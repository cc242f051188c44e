package kernel

import (
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

func sky(s *Strip, span *Span, p *Sky) {
	var upper, lower Lights
	current := int64(-1)
	s.rows(span, func(y int32, row *[Lanes]texture.Color) {
		v := min(max(p.V+int64(y)*p.Step, 0), p.LastV)
		if v>>16 != current {
			current = v >> 16
			p.blendAcross(&upper, current)
			p.blendAcross(&lower, current+1)
		}
		for i := range row {
			row[i] = texture.Color(upper[i].Mix(lower[i], uint32(v>>8&0xff)))
		}
	})
}

// blendAcross finds each lane's colour on one row of the picture.
func (p *Sky) blendAcross(colors *Lights, row int64) {
	texels := p.Texels[int(row)*p.Stride:]
	for i, column := range &p.Column {
		colors[i] = light.Level(texels[column]).Mix(light.Level(texels[column+1]), p.Across[i])
	}
}
