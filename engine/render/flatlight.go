package render

import (
	"math"
	"unsafe"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// The light map is far coarser than the frame, so it is probed only every few rows and lanes of a floor or a ceiling.
// The probes make a small picture, which is then enlarged just as a sky is.

const (
	// probeSpacing is the most world units between the rows of a flat that are probed.
	probeSpacing = 8
	// finestRows is the least angle between those rows, in radians: a little under one row of the classic picture.
	finestRows = 1.0 / 400
	// maxProbeRows is the most rows between them.
	maxProbeRows = 64
	// widestLanes is the greatest angle between the lanes that are probed. It is probeSpacing from nine tiles away.
	widestLanes = 1.0 / 72
)

// flatLight is a strip's working memory for lighting flats.
type flatLight struct {
	// gap is the lanes from one probe to the next.
	gap    int
	probes kernel.Smooth
	// rows is the light on each row of the flat in hand, and target the same as something to draw on.
	rows   []kernel.Lights
	target kernel.Strip
	// level is the plane of a flat that does not slope.
	level kernel.Plane
}

func (l *flatLight) prepare(v *dda.View) {
	if len(l.rows) < v.Height {
		l.rows, l.probes.Texels = make([]kernel.Lights, v.Height), make([]texture.Color, (v.Height+maxProbeRows+2)*lanes+1)
		l.target.Pix, l.target.Stride = unsafe.Slice((*texture.Color)(&l.rows[0][0]), v.Height*lanes), lanes
	}
	for l.gap = lanes - 1; l.gap > 1 && ((lanes-1)%l.gap != 0 || float64(l.gap) > widestLanes*v.Distance); {
		l.gap--
	}
	l.probes.Stride = (lanes-1)/l.gap + 1
	for i := range lanes {
		l.probes.Column[i], l.probes.Across[i] = uint32(i/l.gap), uint32(i%l.gap*256/l.gap)
		l.level.Horizon[i] = float32(v.Horizon - 0.5)
	}
}

// probesAround returns the probed rows around row y of a flat: the ends of the largest aligned block over which light may be
// blended. They depend only on the flat's height, so neighbouring strips agree.
func (a *atmosphere) probesAround(y int32, drop float64) kernel.SmoothRow {
	size, reach := int32(1), math.Abs(drop)*a.distance/probeSpacing
	for ; size < maxProbeRows; size *= 2 {
		twice, first := float64(2*size), float64(y&-(2*size))+0.5-a.horizon
		if twice > finestRows*a.distance && (drop == 0 || reach*twice > first*(first+twice)) {
			break
		}
	}
	upper, down := uint16(y&-size), uint16(y&(size-1)*256/size)
	return kernel.SmoothRow{Upper: upper, Lower: upper + uint16(size), Down: [2]uint16{down, down}}
}

// lampsOn returns the light on each row of a span of a flat.
func (s *strip) lampsOn(span *kernel.Span, f *flat) []kernel.Lights {
	l := &s.flatLight
	plane, drop := &l.level, s.view.Z-f.z
	plane.Reach = s.reachOf(drop)
	if f.slope != (dda.Vec{}) { // Its rows are at no one depth, so it is probed as often as any flat is.
		plane, drop = s.planeOf(f), 0
	}
	top, bottom := span.Extent()
	if top >= bottom {
		return l.rows
	}
	rows, table := s.flats.tableFor(top, bottom, drop, &s.air.plain, s.air).probed[:bottom], s.scene.light.Table(f.layer)
	for column := range l.probes.Stride {
		s.probeDown(l.probes.Texels[column:], column*l.gap, span, rows, top, plane, table)
	}
	s.kernels.Smooth(&l.target, span, &l.probes, rows)
	return l.rows
}

// probeDown fills one column of the probes, from row top on. No light may come from behind a wall, so where a lane does not
// see the flat it takes the nearest pixel that does.
func (s *strip) probeDown(probes []texture.Color, lane int, span *kernel.Span, rows []kernel.SmoothRow, top int32, plane *kernel.Plane, table *light.Table) {
	// Stopping a little short keeps rounding from putting the last row behind its wall.
	const perDepth = 0.999 * light.PerUnit
	eye, rays, stride := s.view.Position.Scale(light.PerUnit), &s.target.Rays, s.flatLight.probes.Stride
	for y := int32(rows[top].Upper); ; y = int32(rows[max(y, top)].Lower) {
		i, row := lane&(lanes-1), y
		if span.Lanes>>i&1 == 0 || y < span.Top[i] || y >= span.Bottom[i] {
			i, row = nearestIn(span, i, y)
		}
		p := eye.Add(dda.Vec{X: float64(rays.X[i]), Y: float64(rays.Y[i])}.Scale(float64(plane.Depth(i, row)) * perDepth))
		probes[int(y)*stride] = texture.Color(table.At(int32(int64(p.X)), int32(int64(p.Y))))
		if int(y) >= len(rows) {
			return
		}
	}
}

// nearestIn returns the pixel of a span that is nearest to another. On a flat, a row is further than many lanes.
func nearestIn(span *kernel.Span, lane int, y int32) (nearestLane int, nearestRow int32) {
	const lanesToARow = 4
	least := math.MaxInt
	for m := span.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		row := min(max(y, span.Top[i]), span.Bottom[i]-1)
		if away := lanesToARow*int(max(row-y, y-row)) + max(i-lane, lane-i); away < least && row >= span.Top[i] {
			nearestLane, nearestRow, least = i, row, away
		}
	}
	return nearestLane, nearestRow
}
