package kernel

import (
	"math"

	"github.com/gridcast/gridcast/engine/light"
)

func (p *Probe) at(s *Strip, lane int, depth float32) light.Level {
	reach := float32(depth * p.PerDepth)
	x := p.X + int32(math.Floor(float64(float32(reach*s.Rays.X[lane])+p.FractionX)))
	y := p.Y + int32(math.Floor(float64(float32(reach*s.Rays.Y[lane])+p.FractionY)))
	return p.Table.At(min(max(x, p.MinX), p.MaxX), min(max(y, p.MinY), p.MaxY))
}

func shine(s *Strip, p *Probe, depths *Floats, lights *Lights, lanes Mask) {
	for ; lanes != 0; lanes &= lanes - 1 {
		i := lanes.First()
		lights[i] = p.at(s, i, depths[i])
	}
}

func lightFlat(s *Strip, span *Span, p *Probe, plane *Plane, rows []FlatRow, lights []Lights) {
	y, bottom := span.Extent()
	if y >= bottom {
		return
	}
	// A lane that does not cover a row takes its nearest one, so that no light comes from behind a wall.
	probe := func(y int32, levels *Lights) {
		for m := span.Lanes; m != 0; m &= m - 1 {
			i := m.First()
			levels[i] = p.at(s, i, plane.depth(i, min(max(y, span.Top[i]), span.Bottom[i]-1)))
		}
	}
	logRamp := rows[y].LogRamp
	y = y >> logRamp << logRamp
	var from, to Lights
	for probe(y, &from); ; from, logRamp = to, rows[y].LogRamp {
		probe(y+1<<logRamp, &to)
		for share := uint32(0); share < 256; share, y = share+256>>logRamp, y+1 {
			row := &lights[y]
			for i := range Lanes {
				row[i] = from[i].Mix(to[i], share)
			}
		}
		if y >= bottom {
			return
		}
	}
}
