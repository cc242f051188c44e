package light

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// sampleSpacing is in world units.
	sampleSpacing = dda.TileSize / (PatchSide - 1)
	// Each sample tests for shadow at four points, this far from it along both axes, which softens a shadow's edge.
	testOffset = sampleSpacing / 4
	testSide   = 2 * PatchSide
	// clearance is how far off a floor or a ceiling the points are, so that it does not shade itself.
	clearance = 1
)

// A patchSum is light being added up, with 20 bits to a channel, of which sumFraction are after the point.
type patchSum [patchSize]uint64

const sumFraction = 9

// strengths is how strongly one lamp shines on each sample, out of 256.
type strengths [patchSize]uint16

// An adder is the working memory for adding up one cell.
type adder struct {
	cell     dda.Cell
	surfaces []surface
	// unshaded is the lamp in hand without its shadow.
	unshaded strengths
}

// A surface is one floor or ceiling of the cell in hand.
type surface struct {
	layer world.Layer
	plane world.Plane
	lit   bool
	// total is the light on a cell that is lit coarsely.
	total uint64
	patch
	// The rest is worked out when it is first needed. open has a bit for each neighbour in which the surface is not buried.
	open     uint16
	surveyed bool
	faded    bool
	fade     strengths
}

// A patch is the light on a surface: the steady part, and that of each lamp that flickers.
type patch struct {
	steady   patchSum
	wavering int
	wavers   [mostWavering]share
}

// relight adds up the light on one cell.
func (w *worker) relight(c dda.Cell, p *page) {
	a := &w.adder
	a.begin(w.world.Column(c), c)
	for _, id := range p.lamps {
		switch l := &w.lamps[id]; {
		case len(a.surfaces) == 0 || !image.Point(c).In(l.seen) || !l.reaches(c):
		case p.detail == coarse:
			a.shineCoarsely(l)
		default:
			w.shine(l, id)
		}
	}
	w.shared.Lock()
	w.keep(c, p)
	w.shared.Unlock()
}

func (a *adder) begin(col *world.Column, c dda.Cell) {
	a.cell, a.surfaces = c, slices.Grow(a.surfaces[:0], 2*len(col.Spaces))[:2*len(col.Spaces)]
	for i := range a.surfaces {
		space, s := &col.Spaces[i/2], &a.surfaces[i]
		s.layer, s.plane, s.lit, s.total, s.surveyed = space.Floor.Layer, space.Floor.Plane, false, 0, false
		if s.plane.Z += clearance; i%2 == 1 {
			s.layer, s.plane = space.Ceiling.Layer, space.LightTop()
			s.plane.Z -= clearance
		}
	}
}

// keep puts the cell's light in the store.
func (w *worker) keep(c dda.Cell, p *page) {
	p.dropWavers(c)
	dark := p.layers
	var last *surface
	var at uint32
	for i := range w.adder.surfaces {
		s := &w.adder.surfaces[i]
		switch {
		case !s.lit:
			continue
		case p.detail == coarse:
			at = w.store.evenPatch(w.ambient.plus(s.total))
		case last == nil || s.patch != last.patch: // A floor and its ceiling are mostly lit alike.
			at = w.store.newPatch()
			w.paint(at, &s.patch)
			if s.wavering > 0 {
				p.wavers = append(p.wavers, waver{c, at, s.patch})
			}
		}
		w.store.set(c, s.layer, at)
		last, dark, p.layers = s, dark&^(1<<s.layer), p.layers|1<<s.layer
	}
	for ; dark != 0; dark &= dark - 1 {
		w.store.set(c, world.Layer(bits.TrailingZeros64(dark)), w.store.unlit)
	}
}

// plus returns the level with a sum of lamps added.
func (l Level) plus(sum uint64) Level {
	channel := func(n int) Level {
		return min(l>>(8*n)&0xff+(Level(sum>>(20*n)&0xfffff)+1<<(sumFraction-1))>>sumFraction, 0xff) << (8 * n)
	}
	return channel(2) | channel(1) | channel(0)
}

// spreadColor gives each channel the place that it has in a sum.
func spreadColor(c texture.Color) uint64 {
	r, g, b, _ := c.Channels()
	return uint64(r)<<40 | uint64(g)<<20 | uint64(b)
}

// saturate holds down any channel that is far past twice white, so that no number of lamps overflows it.
func saturate(sum uint64) uint64 {
	const tops = 1<<59 | 1<<39 | 1<<19 // the highest bit of each channel
	return sum - (sum&tops)>>1
}

// strengthAt returns a lamp's strength at an offset that is measured in its radii. The curve is flat at both the lamp and
// its radius, so neither shows as a spot or a ring.
func strengthAt(dx, dy float64) uint16 {
	if fade := 1 - float64(dx*dx) - float64(dy*dy); fade > 0 {
		return uint16(fade * fade * 256)
	}
	return 0
}

// shineCoarsely adds a lamp's light at the middle of the cell.
func (a *adder) shineCoarsely(l *lamp) {
	offset := a.cell.Center().Sub(l.Position)
	strength := strengthAt(offset.X/l.Radius, offset.Y/l.Radius)
	if strength == 0 {
		return
	}
	ray, distance := l.shadow.locate(offset)
	for i := range a.surfaces {
		if s := &a.surfaces[i]; l.shadow.lights(ray, distance, float32(s.plane.Z-l.Z)) {
			s.lit, s.total = true, saturate(s.total+spreadColor(l.Color)*uint64(strength))
		}
	}
}

// shine adds one lamp's light to the samples of each surface that it gets to.
func (w *worker) shine(l *lamp, id world.LampID) {
	a, wedge, measured := &w.adder, l.wedge(w.adder.cell), false
	for i := range a.surfaces {
		s := &a.surfaces[i]
		height := s.plane.Z - l.Z
		rise := (math.Abs(s.plane.Slope.X) + math.Abs(s.plane.Slope.Y)) * (dda.TileSize/2 + testOffset)
		some, all := l.shadow.covers(wedge, float32(height-rise), float32(height+rise))
		if !some {
			continue
		}
		if !measured {
			a.measure(l)
			measured = true
		}
		if !s.surveyed {
			w.survey(s)
		}
		strengths := a.unshaded
		if !all {
			a.shade(&strengths, l, s)
		}
		for i := 0; s.faded && i < patchSize; i++ {
			strengths[i] = uint16(uint32(strengths[i]) * uint32(s.fade[i]) >> 8)
		}
		s.add(l, id, &strengths)
	}
}

func (a *adder) measure(l *lamp) {
	corner, step := a.cell.Corner().Sub(l.Position).Scale(1/l.Radius), sampleSpacing/l.Radius
	for y := range PatchSide {
		for x := range PatchSide {
			a.unshaded[y*PatchSide+x] = strengthAt(corner.X+float64(float64(x)*step), corner.Y+float64(float64(y)*step))
		}
	}
}

func (s *surface) add(l *lamp, id world.LampID, from *strengths) {
	if *from == (strengths{}) {
		return
	}
	if !s.lit {
		s.lit, s.patch = true, patch{}
	}
	if l.Flicker > 0 && s.wavering < mostWavering {
		s.wavers[s.wavering] = share{id, *from}
		s.wavering++
		return
	}
	s.steady.add(spreadColor(l.Color), from)
}

func (sum *patchSum) add(color uint64, from *strengths) {
	for i, strength := range from {
		sum[i] = saturate(sum[i] + color*uint64(strength))
	}
}

// shade dims the samples of a surface by how much of each is in a lamp's shadow.
func (a *adder) shade(samples *strengths, l *lamp, s *surface) {
	// The outermost test points are in the neighbours, which then agree along the border. Where the surface is buried
	// there, the points just inside stand in for them.
	var along [testSide]float64
	for i := range along {
		along[i] = float64(2*i-1)*testOffset - dda.TileSize/2
	}
	const last = testSide - 1
	side := func(i int) int { return (i + last - 2) / (last - 1) } // 0 for the first, 2 for the last and 1 between
	isOpen := func(across, down int) bool { return s.open>>(3*down+across)&1 != 0 }
	middle, height := a.cell.Center().Sub(l.Position), s.plane.Z-l.Z

	var lit [patchSize]uint8
	for j := range testSide {
		for i := range testSide {
			sample := j/2*PatchSide + i/2
			if samples[sample] == 0 {
				continue
			}
			p := dda.Vec{X: along[i], Y: along[j]}
			if across, down := side(i), side(j); !isOpen(across, down) || !isOpen(across, 1) || !isOpen(1, down) {
				buriedCorner := isOpen(across, 1) == isOpen(1, down)
				if buriedCorner || !isOpen(across, 1) {
					p.X = along[min(max(i, 1), last-1)]
				}
				if buriedCorner || !isOpen(1, down) {
					p.Y = along[min(max(j, 1), last-1)]
				}
			}
			if ray, distance := l.shadow.locate(middle.Add(p)); l.shadow.lights(ray, distance, float32(height+s.plane.Slope.Dot(p))) {
				lit[sample]++
			}
		}
	}
	for i := range samples {
		samples[i] = samples[i] * uint16(lit[i]) / 4
	}
}

// ContactShadow is how far from a sheet that stops light the lamps' light starts to fade, in world units. Samples on both
// its sides are blended together, so without that fade light would leak through it, and leave scallops along its foot.
const ContactShadow = 14

// survey looks at the cells around a surface, for solid that buries it and for sheets that fade its light.
func (w *worker) survey(s *surface) {
	c := w.adder.cell
	s.surveyed, s.faded, s.open = true, false, 0
	for i := range 9 {
		towards := dda.Vec{X: float64(i%3 - 1), Y: float64(i/3 - 1)}
		p := c.Center().Add(towards.Scale(dda.TileSize/2 + testOffset))
		if i == 4 || w.world.SpaceAt(p, s.plane.At(c, p)) != nil {
			s.open |= 1 << i
		}
		if beside := p.Cell(); w.world.Grid.At(beside).HasDetail() {
			sheets := w.caster.opaqueSheets(beside)
			for n := range sheets {
				s.fadeBy(&sheets[n], c, beside)
			}
		}
	}
}

// fadeBy dims the samples of a surface in cell c that are near a sheet in another, if the two touch.
func (s *surface) fadeBy(sheet *world.Sheet, c, in dda.Cell) {
	const darkWithin = 3
	near := sheet.Nearest(in.Center())
	if z := s.plane.At(c, near); z < sheet.Bottom.At(in, near)-clearance || z > sheet.Top.At(in, near)+clearance ||
		sheet.Nearest(c.Center()).Sub(c.Center()).Length() > dda.TileSize {
		return
	}
	for i := range s.fade {
		if !s.faded {
			s.fade[i] = 256
		}
		p := c.Corner().Add(dda.Vec{X: float64(i % PatchSide), Y: float64(i / PatchSide)}.Scale(sampleSpacing))
		kept := (sheet.Nearest(p).Sub(p).Length() - darkWithin) / (ContactShadow - darkWithin)
		s.fade[i] = min(s.fade[i], uint16(256*min(max(kept, 0), 1)))
	}
	s.faded = true
}
