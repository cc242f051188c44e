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
	// mostFlickering is how many lamps can flicker on one patch. Any more shine steadily there.
	mostFlickering = 4
	// flickerRate is how often in a second the light wavers, and flickerPages how many pages from the viewer.
	flickerRate  = 30
	flickerPages = 2
)

// A share is what a flickering lamp gives a patch at its brightest.
type share struct {
	lamp      world.LampID
	strengths strengths
}

// A flickeringPatch is kept in its parts, so that no shadow need be looked up again.
type flickeringPatch struct {
	cell dda.Cell
	// at is its place in the store.
	at    uint32
	patch patch
}

func (p *page) dropFlickering(c dda.Cell) {
	for i := len(p.flickering) - 1; i >= 0; i-- {
		if p.flickering[i].cell == c {
			p.flickering[i] = p.flickering[len(p.flickering)-1]
			p.flickering = slices.Delete(p.flickering, len(p.flickering)-1, len(p.flickering))
		}
	}
}

// flicker paints the flickering patches near the viewer again, from the nearest page outwards.
func (m *Map) flicker(budget time.Duration) {
	m.round.setDeadline(budget)
	for ring := range flickerPages + 1 {
		for y := max(m.eye.Y-ring, 0); y <= m.eye.Y+ring && y*m.store.across < len(m.pages); y++ {
			for x := max(m.eye.X-ring, 0); x <= min(m.eye.X+ring, m.store.across-1); x++ {
				if p := m.pages[y*m.store.across+x]; p != nil && len(p.flickering) > 0 && m.pagesTo(p) == ring && !m.round.late.Load() {
					for i := range p.flickering {
						m.paint(p.flickering[i].at, &p.flickering[i].patch)
					}
					m.round.checkTime()
				}
			}
		}
	}
}

// colorNow returns a lamp's colour, dimmed by its flicker.
func (m *Map) colorNow(id world.LampID) texture.Color {
	l := &m.lamps[id]
	return texture.Color(Level(l.Color &^ texture.Black).Dim(uint32(256 * (1 - float64(l.Flicker*dip(id, m.flickered))))))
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
