package light

import (
	"math"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// mostWavering is how many lamps can flicker on one patch. Any more shine steadily there.
	mostWavering = 4
	// flickerRate is how often in a second the light wavers, and flickerPages how many pages from the viewer.
	flickerRate  = 30
	flickerPages = 2
)

// A share is what a flickering lamp gives a patch at its brightest.
type share struct {
	lamp      world.LampID
	strengths strengths
}

// A waver is a patch that flickers. It is kept in its parts, so that no shadow need be looked up again.
type waver struct {
	cell dda.Cell
	// at is its place in the store.
	at    uint32
	patch patch
}

func (p *page) dropWavers(c dda.Cell) {
	for i := len(p.wavers) - 1; i >= 0; i-- {
		if p.wavers[i].cell == c {
			p.wavers[i] = p.wavers[len(p.wavers)-1]
			p.wavers = slices.Delete(p.wavers, len(p.wavers)-1, len(p.wavers))
		}
	}
}

// flicker paints the wavering patches near the viewer again, from the nearest page outwards.
func (m *Map) flicker(budget time.Duration) {
	m.round.setDeadline(budget)
	for ring := range flickerPages + 1 {
		for y := max(m.eye.Y-ring, 0); y <= m.eye.Y+ring && y*m.store.across < len(m.pages); y++ {
			for x := max(m.eye.X-ring, 0); x <= min(m.eye.X+ring, m.store.across-1); x++ {
				if p := m.pages[y*m.store.across+x]; p != nil && len(p.wavers) > 0 && m.pagesTo(p) == ring && !m.round.late.Load() {
					for i := range p.wavers {
						m.paint(p.wavers[i].at, &p.wavers[i].patch)
					}
					m.round.checkTime()
				}
			}
		}
	}
}

// paint writes a patch's samples into the store, with its lamps as bright as they now are.
func (m *Map) paint(at uint32, p *patch) {
	sum := p.steady
	for i := range p.wavers[:p.wavering] {
		share := &p.wavers[i]
		l := &m.lamps[share.lamp]
		dimmed := Level(l.Color &^ texture.Black).Dim(uint32(256 * (1 - float64(l.Flicker*dip(share.lamp, m.flickered)))))
		sum.add(spreadColor(texture.Color(dimmed)), &share.strengths)
	}
	samples := m.store.samples(at)
	for i, s := range &sum {
		samples[i] = uint32(m.ambient.plus(s))
	}
}

// dip returns how far a lamp has sunk at a moment, from 0 to 1: a slow swell with a quick tremble on it, as a flame has.
func dip(id world.LampID, seconds float64) float64 {
	wave := float64(0.6*noise(id, float64(3.1*seconds))) + float64(0.4*noise(^id, float64(11*seconds)))
	return wave * wave * (3 - 2*wave)
}

// noise wanders smoothly between random values from 0 to 1, one for each whole t.
func noise(id world.LampID, t float64) float64 {
	random := func(n float64) float64 {
		h := (uint64(int64(n))<<32 | uint64(uint32(id))) * 0x9e3779b97f4a7c15
		h = (h ^ h>>29) * 0xbf58476d1ce4e5b9
		return float64(h>>40) / (1 << 24)
	}
	whole := math.Floor(t)
	return random(whole) + float64((random(whole+1)-random(whole))*(t-whole))
}
