package kernel

import (
	"math"

	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

func smooth(s *Strip, span *Span, p *Smooth) {
	top, covering := s.cover(span)
	e := s.enlarge(p)
	for n, lanes := range covering {
		row := s.rowsFrom(top).row(n)
		for e.goTo(top + n); lanes != 0; lanes &= lanes - 1 {
			row[lanes.First()] = e.at(lanes.First()).color()
		}
	}
}

// An enlarger works out a Smooth on one row at a time.
type enlarger struct {
	picture *Smooth
	// Lane i is start[i] + change[i]*down, out of 1<<logShares. A channel's change may borrow from the next, but the sum
	// gives that back.
	start, change [Lanes]spread
	down          spread
	upper         uint32
}

// enlarge returns nil for no picture.
func (s *Strip) enlarge(p *Smooth) *enlarger {
	if p == nil {
		return nil
	}
	s.enlarger.picture, s.enlarger.upper = p, math.MaxInt32
	return &s.enlarger
}

func (e *enlarger) goTo(y int) {
	row := e.picture.Rows[y]
	if e.down = spread(row.Down.second()); row.Upper == e.upper {
		return
	}
	for i := range Lanes {
		upper := e.start[i]>>logShares + e.change[i] // which was the lower
		if row.Upper != e.upper+1 {
			upper = e.picture.blendAcross(i, row.Upper)
		}
		e.start[i], e.change[i] = upper<<logShares, e.picture.blendAcross(i, row.Upper+1)-upper
	}
	e.upper = row.Upper
}

func (e *enlarger) at(lane int) spread {
	return (e.start[lane] + e.change[lane]*e.down) >> logShares & spreadBytes
}

func (e *enlarger) lightAt(lane int) light.Level { return light.Level(e.at(lane).color()) }

// blendAcross returns a lane's colour on one row of the picture.
func (p *Smooth) blendAcross(lane int, row uint32) spread {
	two := p.Texels[int(row)*p.Stride+int(p.Column[lane]):][:2]
	left := spreadOf(two[0])
	return (left<<logShares + (spreadOf(two[1])-left)*spread(p.Across[lane].second())) >> logShares & spreadBytes
}

// A spread has 16 bits for each channel of a colour, so that one multiplication serves all three. Blue and red are where they
// were, and green is at bit 32.
type spread uint64

const spreadBytes = 0xff_00ff00ff

func spreadOf(c texture.Color) spread { return (spread(c) | spread(c)<<24) & spreadBytes }

func (s spread) color() texture.Color { return texture.Color(s&0xff00ff | s>>24&0xff00) }

// saturated is color, for channels of up to 10 bits.
func (s spread) saturated() texture.Color {
	over := (s>>8 | s>>9) & 0x1_00010001
	return (s | (over<<8 - over)).color()
}
