package render

import (
	"math"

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
	gap     int
	pixels  []kernel.Pixel
	probe   kernel.Probe
	picture kernel.Smooth
	// level is the plane of a flat that does not slope.
	level kernel.Plane
}

func (l *flatLight) prepare(v *dda.View) {
	if most := (v.Height + 3) * lanes; len(l.pixels) < most {
		l.pixels, l.picture.Texels = make([]kernel.Pixel, most), make([]texture.Color, most)
	}
	for l.gap = lanes - 1; l.gap > 1 && ((lanes-1)%l.gap != 0 || float64(l.gap) > widestLanes*v.Distance); {
		l.gap--
	}
	l.picture.Stride, l.probe.X, l.probe.Y = (lanes-1)/l.gap+1, int32(v.Position.X*light.PerUnit), int32(v.Position.Y*light.PerUnit)
	for i := range lanes {
		l.picture.Column[i], l.picture.Across[i] = uint32(i/l.gap), kernel.SharesAt(uint8(i%l.gap*256/l.gap))
		l.level.Horizon[i] = float32(v.Horizon - 0.5)
	}
}

// A probeGrid is the pixels of a strip at which a flat is probed, row by row, and where each row of the strip is among
// those. It depends only on the flat's height, so neighbouring strips agree.
type probeGrid struct {
	pixels []kernel.Pixel
	rows   []kernel.SmoothRow
}

func (g *probeGrid) lay(air *atmosphere, drop float64, gap int) {
	reach := math.Abs(drop) * air.distance / probeSpacing
	isFineEnough := func(y, size int) bool {
		first, last := float64(y)+0.5-air.horizon, float64(y+size)+0.5-air.horizon
		return float64(size) <= finestRows*air.distance || drop != 0 && reach*float64(size) <= first*last
	}
	for y, n := 0, uint32(0); ; n++ {
		for lane := 0; lane < lanes; lane += gap {
			g.pixels = append(g.pixels, kernel.Pixel{Lane: int16(lane), Row: int16(y)})
		}
		if y >= air.rows {
			return
		}
		size := 1
		for size < maxProbeRows && isFineEnough(y, 2*size) {
			size *= 2
		}
		for down := 0; down < 256; down, y = down+256/size, y+1 {
			g.rows = append(g.rows, kernel.SmoothRow{Upper: n, Down: kernel.SharesAt(uint8(down))})
		}
	}
}

// lampsOn returns the light on a part of a span of a flat.
func (s *strip) lampsOn(part, whole *kernel.Span, f *flat) *kernel.Smooth {
	l := &s.flatLight
	plane, drop := &l.level, s.view.Z-f.z
	plane.Reach = s.reachOf(drop)
	if f.slope != (dda.Vec{}) { // Its rows are at no one depth, so it is probed as often as any flat is.
		plane, drop = s.planeOf(f), 0
	}
	rows := s.extentOf(part)
	if rows.isEmpty() {
		return nil
	}
	grid := &s.flats.tableFor(drop, &s.air.plain).grid
	if len(grid.rows) == 0 {
		grid.lay(s.air, drop, l.gap)
	}
	first, end := int(grid.rows[rows.top].Upper)*l.picture.Stride, int(grid.rows[rows.bottom-1].Upper+2)*l.picture.Stride
	pixels := l.pixels[:copy(l.pixels, grid.pixels[first:end])]
	keepWithin(whole, pixels, l.picture.Stride)
	l.probe.Table = s.scene.light.Table(f.layer)
	s.kernels.Probe(&s.target, &l.probe, plane, pixels, l.picture.Texels[first:])
	l.picture.Rows = grid.rows
	return &l.picture
}

// keepWithin moves each probe that is not in a span to a pixel nearby that is, so that no light comes from behind a wall.
// Those are at the ends of each column of probes.
func keepWithin(span *kernel.Span, pixels []kernel.Pixel, columns int) {
	for column := range columns {
		first, last := column, len(pixels)-columns+column
		for ; first <= last && !isIn(span, pixels[first]); first += columns {
			pixels[first] = nearbyIn(span, pixels[first])
		}
		for ; first < last && !isIn(span, pixels[last]); last -= columns {
			pixels[last] = nearbyIn(span, pixels[last])
		}
	}
}

// isIn reports whether a pixel is in a span.
func isIn(span *kernel.Span, p kernel.Pixel) bool {
	i, y := p.Lane&(lanes-1), int32(p.Row)
	return span.Lanes>>i&1 != 0 && span.Top[i] <= y && y < span.Bottom[i]
}

// nearbyIn returns a pixel of a span that is near another: in the same lane if that is close, or else the nearest.
func nearbyIn(span *kernel.Span, p kernel.Pixel) (found kernel.Pixel) {
	const lanesToARow, closeRows = 4, 8 // On a flat, a row is further than several lanes.
	least, y := int32(math.MaxInt32), int32(p.Row)
	try := func(i int, across int32) {
		row := min(max(y, span.Top[i]), span.Bottom[i]-1)
		if away := lanesToARow*max(row-y, y-row) + across; away < least && row >= span.Top[i] {
			found, least = kernel.Pixel{Lane: int16(i), Row: int16(row)}, away
		}
	}
	own := int(p.Lane & (lanes - 1))
	if span.Lanes>>own&1 != 0 {
		if try(own, 0); least <= lanesToARow*closeRows {
			return found
		}
	}
	for left := span.Lanes & (1<<own - 1); left != 0 && int32(own-left.Last()) < least; left &^= 1 << left.Last() {
		try(left.Last(), int32(own-left.Last()))
	}
	for right := span.Lanes &^ (2<<own - 1); right != 0 && int32(right.First()-own) < least; right &= right - 1 {
		try(right.First(), int32(right.First()-own))
	}
	return found
}
