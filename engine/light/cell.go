package light

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// clearance is how far off a floor or a ceiling its light is measured, so that it does not shade itself.
const clearance = 1

// An adder is the working memory for adding up one cell.
type adder struct {
	cell   dda.Cell
	spaces []litSpace
	// surveyed is whether the contact shadows have been found.
	surveyed bool
	// unshaded is the lamp in hand without its shadow, if that has been measured.
	unshaded strengths
	measured bool
	tests    testPoints
	edges    edges
}

// A litSpace is one space of the cell in hand.
type litSpace struct {
	floor, ceiling surface
	// alike is whether the two have had the same light so far, as most do. Then only the floor's is added up.
	alike bool
}

// A surface is a floor or a ceiling.
type surface struct {
	layer world.Layer
	plane world.Plane
	lit   bool
	// total is the light on a cell that is lit coarsely, and patch that on any other.
	total uint64
	patch patch
	// shaded is what it gets of the lamp in hand, if not all.
	shaded strengths
	// open is from [worker.openAround], or 0 until it is needed.
	open uint16
	// fade is the share of light that contact shadows leave, if it is faded by any.
	faded bool
	fade  strengths
}

// relight adds up the light on one cell.
func (w *worker) relight(c dda.Cell, p *page) {
	a := &w.adder
	a.begin(w.world.Column(c), c)
	for _, id := range p.lamps {
		switch l := &w.lamps[id]; {
		case len(a.spaces) == 0 || !image.Point(c).In(l.seen) || !l.reaches(c):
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
	a.cell, a.surveyed, a.spaces = c, false, slices.Grow(a.spaces[:0], len(col.Spaces))[:len(col.Spaces)]
	for i := range a.spaces {
		space, s := &col.Spaces[i], &a.spaces[i]
		s.floor.begin(space.Floor.Layer, space.Floor.Plane, clearance)
		s.ceiling.begin(space.Ceiling.Layer, space.LightTop(), -clearance)
		s.alike = true
	}
}

func (s *surface) begin(layer world.Layer, plane world.Plane, raised float64) {
	plane.Z += raised
	s.layer, s.plane, s.lit, s.total, s.open, s.faded = layer, plane, false, 0, 0, false
}

// shineCoarsely adds a lamp's light at the middle of the cell.
func (a *adder) shineCoarsely(l *lamp) {
	offset := a.cell.Center().Sub(l.Position)
	dx, dy := offset.X/l.Radius, offset.Y/l.Radius
	strength := strengthAt(float64(dx*dx), float64(dy*dy))
	if strength == 0 {
		return
	}
	ray, distance := locate(offset.X, offset.Y, l.shadow.rays())
	for i := range a.spaces {
		a.spaces[i].alike = false
		for _, s := range [...]*surface{&a.spaces[i].floor, &a.spaces[i].ceiling} {
			if l.shadow.lights(ray, distance, float32(s.plane.Z-l.Z)) {
				s.lit, s.total = true, saturate(s.total+spreadColor(l.Color)*uint64(strength))
			}
		}
	}
}

// shine adds one lamp's light to the samples of each surface that it gets to.
func (w *worker) shine(l *lamp, id world.LampID) {
	a, wedge := &w.adder, l.wedge(w.adder.cell)
	a.measured, a.tests.open = false, 0
	for i := range a.spaces {
		s := &a.spaces[i]
		below, above := w.lightOn(&s.floor, l, wedge), w.lightOn(&s.ceiling, l, wedge)
		if s.alike && below != above && (below == nil || above == nil || *below != *above) {
			s.alike, s.ceiling.lit, s.ceiling.patch = false, s.floor.lit, s.floor.patch
		}
		s.floor.add(l, id, below)
		if !s.alike {
			s.ceiling.add(l, id, above)
		}
	}
}

// lightOn returns how strongly a lamp shines on a surface that lies in a wedge of its shadow, or nil if not at all.
func (w *worker) lightOn(s *surface, l *lamp, in wedge) *strengths {
	a, height := &w.adder, s.plane.Z-l.Z
	rise := (math.Abs(s.plane.Slope.X) + math.Abs(s.plane.Slope.Y)) * (dda.TileSize/2 + testOffset)
	some, all := l.shadow.covers(in, float32(height-rise), float32(height+rise))
	if !some {
		return nil
	}
	if !a.measured {
		a.unshaded.measure(l, a.cell)
	}
	if !a.surveyed {
		w.findContactShadows()
	}
	a.measured, a.surveyed = true, true
	if all && !s.faded {
		return &a.unshaded
	}
	s.shaded = a.unshaded
	if !all {
		w.shade(&s.shaded, l, s, in)
	}
	for i := 0; s.faded && i < patchSize; i++ {
		s.shaded[i] = uint16(uint32(s.shaded[i]) * uint32(s.fade[i]) >> 8)
	}
	return &s.shaded
}

func (s *surface) add(l *lamp, id world.LampID, from *strengths) {
	if from == nil || *from == (strengths{}) {
		return
	}
	p := &s.patch
	if !s.lit {
		s.lit, p.steady, p.flickering = true, patchSum{}, 0
	}
	if l.Flicker > 0 && p.flickering < mostFlickering {
		p.shares[p.flickering] = share{id, *from}
		p.flickering++
		return
	}
	p.steady.add(spreadColor(l.Color), from)
}

// keep puts the cell's light in the store.
func (w *worker) keep(c dda.Cell, p *page) {
	p.dropFlickering(c)
	var lit uint64
	set := func(layer world.Layer, at uint32) {
		w.store.set(c, layer, at)
		lit |= 1 << layer
	}
	for i := range w.adder.spaces {
		s := &w.adder.spaces[i]
		if s.floor.lit {
			at := w.storePatch(&s.floor, p)
			set(s.floor.layer, at)
			if s.alike {
				set(s.ceiling.layer, at)
			}
		}
		if s.ceiling.lit {
			set(s.ceiling.layer, w.storePatch(&s.ceiling, p))
		}
	}
	for dark := p.layers &^ lit; dark != 0; dark &= dark - 1 {
		w.store.set(c, world.Layer(bits.TrailingZeros64(dark)), w.store.unlit)
	}
	p.layers |= lit
}

// storePatch returns the place in the store of a patch with a surface's light.
func (w *worker) storePatch(s *surface, p *page) uint32 {
	if p.detail == coarse {
		return w.store.evenPatch(levelOfSum(w.ambient.asSum() + s.total))
	}
	at := w.store.newPatch()
	w.paint(at, &s.patch)
	if s.patch.flickering > 0 {
		p.flickering = append(p.flickering, flickeringPatch{w.adder.cell, at, s.patch})
	}
	return at
}
