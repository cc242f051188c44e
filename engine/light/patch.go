package light

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
)

// sampleSpacing is in world units.
const sampleSpacing = dda.TileSize / (PatchSide - 1)

// A patch is the light on one floor or ceiling of a cell: the steady part, and the share of each lamp that flickers.
type patch struct {
	steady     patchSum
	flickering int
	shares     [mostFlickering]share
}

// strengths is how strongly one lamp shines on each sample, out of 256.
type strengths [patchSize]uint16

// strengthAt returns a lamp's strength at an offset that is measured in its radii. The curve is flat at both the lamp
// and its radius, so neither shows as a spot or a ring.
func strengthAt(acrossSquared, downSquared float64) uint16 {
	if fade := 1 - acrossSquared - downSquared; fade > 0 {
		return uint16(fade * fade * 256)
	}
	return 0
}

// measure works out the strengths of a lamp on a cell, if nothing is in the way.
func (s *strengths) measure(l *lamp, c dda.Cell) {
	corner, step := c.Corner().Sub(l.Position).Scale(1/l.Radius), sampleSpacing/l.Radius
	var across [PatchSide]float64
	for x := range across {
		dx := corner.X + float64(float64(x)*step)
		across[x] = float64(dx * dx)
	}
	for y := range PatchSide {
		dy, row := corner.Y+float64(float64(y)*step), (*[PatchSide]uint16)(s[y*PatchSide:])
		for x := range row {
			row[x] = strengthAt(across[x], float64(dy*dy))
		}
	}
}

// A patchSum is light being added up. Each sample is a sum: its three channels have 20 bits each, of which sumFraction
// are after the point, so that one operation works on them all.
type patchSum [patchSize]uint64

const (
	sumFraction = 9
	// eachChannel, times a number, has that number in each channel of a sum.
	eachChannel = 1<<40 | 1<<20 | 1
)

func (sum *patchSum) add(color uint64, from *strengths) {
	for i, strength := range from {
		sum[i] = saturate(sum[i] + color*uint64(strength))
	}
}

// spreadColor gives each channel the place that it has in a sum.
func spreadColor(c texture.Color) uint64 {
	r, g, b, _ := c.Channels()
	return uint64(r)<<40 | uint64(g)<<20 | uint64(b)
}

// saturate holds down any channel that is far past twice white, so that no number of lamps overflows it.
func saturate(sum uint64) uint64 { return sum - (sum&(1<<19*eachChannel))>>1 }

// asSum returns a level as a sum, and a half more, so that [levelOfSum] rounds to the nearest.
func (l Level) asSum() uint64 {
	return spreadColor(texture.Color(l))<<sumFraction + 1<<(sumFraction-1)*eachChannel
}

// levelOfSum drops the fractions of a sum, and holds each channel to 255.
func levelOfSum(sum uint64) Level {
	sum >>= sumFraction
	if excess := sum & (0x700 * eachChannel); excess != 0 {
		sum |= (excess + 0x700*eachChannel) >> 11 & eachChannel * 0xff
	}
	return Level(sum&0xff | sum>>12&0xff00 | sum>>24&0xff0000)
}

// paint writes a patch's samples into the store, with its lamps as bright as they now are.
func (m *Map) paint(at uint32, p *patch) {
	sum := &p.steady
	if p.flickering > 0 {
		whole := p.steady
		for i := range p.shares[:p.flickering] {
			whole.add(spreadColor(m.colorNow(p.shares[i].lamp)), &p.shares[i].strengths)
		}
		sum = &whole
	}
	samples, ambient := m.store.samples(at), m.ambient.asSum()
	for i, s := range sum {
		samples[i] = uint32(levelOfSum(ambient + s))
	}
}
