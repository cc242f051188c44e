package light

import "github.com/gridcast/gridcast/engine/dda"

const (
	// sampleSpacing is in world units.
	sampleSpacing = dda.TileSize / (PatchSide - 1)
	// Each sample tests for shadow at four points, this far from it along both axes, which softens a shadow's edge.
	testOffset = sampleSpacing / 4
	testSide   = 2 * PatchSide
)

// A patchSum is light being added up, with 20 bits to a channel, of which sumFraction are after the point.
type patchSum [patchSize]uint64

const sumFraction = 9

// relight adds up the light on one cell.
func (m *Map) relight(c dda.Cell, p *page) {
	var sum patchSum
	lit := false
	if !m.world.IsSolid(c) {
		for _, id := range p.lamps {
			if l := &m.lamps[id]; l.reaches(c) && m.shine(&sum, l, c) {
				lit = true
			}
		}
	}
	if !lit {
		m.darken(c)
		return
	}
	m.fadeBySheets(&sum, c)
	patch := m.patchOf(c)
	for i, s := range &sum {
		channel := func(n int) uint32 {
			return min(uint32(m.ambient)>>(8*n)&0xff+(uint32(s>>(20*n)&0xfffff)+1<<(sumFraction-1))>>sumFraction, 0xff) << (8 * n)
		}
		patch[i] = channel(2) | channel(1) | channel(0)
	}
}

// shine adds one lamp's light to a cell's samples, and reports whether any gets there.
func (m *Map) shine(sum *patchSum, l *lamp, c dda.Cell) bool {
	some, all := l.shadow.lights(l.wedge(c))
	if !some {
		return false
	}
	var shaded [patchSize]float64
	if !all {
		m.shade(&shaded, l, c)
	}
	r, g, b, _ := l.Color.Channels()
	color := uint64(r)<<40 | uint64(g)<<20 | uint64(b)
	corner, step := c.Corner().Sub(l.Position).Scale(1/l.Radius), sampleSpacing/l.Radius
	var total uint64
	for y := range PatchSide {
		dy := corner.Y + float64(y)*step
		for x := range PatchSide {
			dx := corner.X + float64(x)*step
			// The square of this is flat at both the lamp and its radius, so neither shows as a spot or a ring.
			if fade := 1 - dx*dx - dy*dy; fade > 0 {
				i := y*PatchSide + x
				strength := uint64(int(fade * fade * (1 - shaded[i]) * 256))
				sum[i] = saturate(sum[i] + color*strength)
				total += strength
			}
		}
	}
	return total > 0
}

// saturate holds down any channel that is far past twice white, so that no number of lamps overflows it.
func saturate(sum uint64) uint64 {
	const tops = 1<<59 | 1<<39 | 1<<19 // the highest bit of each channel
	return sum - (sum&tops)>>1
}

// shade works out how much of each sample is in a lamp's shadow, from 0 to 1.
func (m *Map) shade(shaded *[patchSize]float64, l *lamp, c dda.Cell) {
	// The outermost test points are in the neighbours, which then agree along the border. Where the neighbour is a
	// wall, the points just inside stand in for them.
	outside := func(f dda.Face) float64 {
		if m.world.IsSolid(c.Beyond(f)) {
			return 0
		}
		return 1
	}
	var xs, ys [testSide]float64
	corner := c.Corner().Sub(l.Position)
	for i := range testSide {
		along := float64(2*i-1) * testOffset
		xs[i], ys[i] = corner.X+along, corner.Y+along
	}
	const last, apart = testSide - 1, 2 * testOffset
	xs[0], xs[last] = xs[1]-apart*outside(dda.West), xs[last-1]+apart*outside(dda.East)
	ys[0], ys[last] = ys[1]-apart*outside(dda.North), ys[last-1]+apart*outside(dda.South)

	for j := range testSide {
		for i := range testSide {
			x, y := xs[i], ys[j]
			// So they do at a corner, if the wall is across it.
			if i%last == 0 && j%last == 0 && m.world.IsSolid(dda.Cell{X: c.X + i/last*2 - 1, Y: c.Y + j/last*2 - 1}) {
				x, y = xs[max(i-1, 1)], ys[max(j-1, 1)]
			}
			if entry, distance := l.shadow.locate(dda.Vec{X: x, Y: y}); distance > l.shadow[entry] {
				shaded[j/2*PatchSide+i/2] += 0.25
			}
		}
	}
}

// ContactShadow is how far from a sheet that stops light the lamps' light starts to fade, in world units. Samples on both
// its sides are blended together, so without that fade light would leak through it, and leave scallops along its foot.
const ContactShadow = 14

// fadeBySheets dims a cell's samples that are near such a sheet.
func (m *Map) fadeBySheets(sum *patchSum, c dda.Cell) {
	const darkWithin = 3
	var lost [patchSize]float64
	faded := false
	for i := range 9 {
		beside := dda.Cell{X: c.X + i%3 - 1, Y: c.Y + i/3 - 1}
		if !m.world.Grid.At(beside).HasDetail() {
			continue
		}
		m.sheets = m.world.Sheets(m.sheets[:0], beside)
		for _, sheet := range m.sheets {
			if gap := sheet.Nearest(c.Center()).Sub(c.Center()); gap.Length() > dda.TileSize || m.passes != nil && m.passes(sheet) {
				continue
			}
			faded = true
			for i := range lost {
				p := c.Corner().Add(dda.Vec{X: float64(i % PatchSide), Y: float64(i / PatchSide)}.Scale(sampleSpacing))
				lost[i] = max(lost[i], (ContactShadow-sheet.Nearest(p).Sub(p).Length())/(ContactShadow-darkWithin))
			}
		}
	}
	for i := 0; faded && i < len(sum); i++ {
		channel := func(n int) uint64 { return uint64(float64(sum[i]>>(20*n)&0xfffff)*max(1-lost[i], 0)) << (20 * n) }
		sum[i] = channel(2) | channel(1) | channel(0)
	}
}
