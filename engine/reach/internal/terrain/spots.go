package terrain

import (
	"iter"
	"math"
	"math/bits"

	"github.com/gridcast/gridcast/engine/dda"
)

// spots is a set of the 8 x 8 evenly spaced points of a cell, for telling the two sides of a segment apart or finding
// the way between barrels. The spot in column x and row y is bit 8*y + x, so shifting by 1 moves a set east, and by 8 south.
type spots uint64

const (
	spotsAcross = 8
	spotSpacing = dda.TileSize / spotsAcross

	allSpots    spots = math.MaxUint64
	northRow    spots = 0xff
	southRow          = northRow << 56
	westColumn  spots = 0x0101010101010101
	eastColumn        = westColumn << 7
	middleSpots spots = 0x1818 << 24
)

func spotAt(c dda.Cell, bit int) dda.Vec {
	return c.Corner().Add(dda.Vec{X: float64(bit%spotsAcross) + 0.5, Y: float64(bit/spotsAcross) + 0.5}.Scale(spotSpacing))
}

// spotsNear returns a cell's spots that are nearer to a segment than some distance. They are those that a disc sweeps as
// it slides along the segment, so each row has one run of them.
func spotsNear(c dda.Cell, s dda.Segment, distance float64) (near spots) {
	if s.From.Y > s.To.Y {
		s.From, s.To = s.To, s.From
	}
	// From here on, lengths are counted in spots, from the cell's first.
	from, span := s.From.Sub(spotAt(c, 0)).Scale(1.0/spotSpacing), s.Span().Scale(1.0/spotSpacing)
	radius, perRow := distance/spotSpacing, 1/max(span.Y, 1e-9)
	// cut returns the middle and the half length of what the disc covers of a row, once it has slid as near as it can to
	// some way south of that.
	cut := func(row uint, south float64) (middle, half float64) {
		y := float64(row) - from.Y
		slid := span.Scale(min(max((y+south)*perRow, 0), 1))
		return from.X + slid.X, math.Sqrt(math.Abs(radius*radius - (y-slid.Y)*(y-slid.Y)))
	}
	// The sweep's sides are drawn by the points of the disc that are at right angles to the segment.
	lean := radius * unit(span).X
	for row, end := spotsUpTo(from.Y-radius), spotsUpTo(from.Y+span.Y+radius); row < end; row++ {
		west, toWest := cut(row, -lean)
		east, toEast := cut(row, lean)
		run := spots(1)<<spotsUpTo(east+toEast) - spots(1)<<spotsUpTo(west-toWest)
		near |= run << (spotsAcross * row)
	}
	return near
}

// spotsUpTo returns how many spots of a row or a column are not beyond a position, which is counted in spots.
func spotsUpTo(at float64) uint { return uint(min(max(int(at+1), 0), spotsAcross)) }

// grown returns the spots with their four neighbours.
func (s spots) grown() spots {
	return s | s&^eastColumn<<1 | s&^westColumn>>1 | s<<spotsAcross | s>>spotsAcross
}

// joined returns the spots of free that connect with those of s.
func (s spots) joined(free spots) spots {
	for s &= free; s.grown()&free != s; {
		s = s.grown() & free
	}
	return s
}

// first returns a set of just one of the spots.
func (s spots) first() spots { return s & -s }

// beyond returns the spots of the next cell that lie just across a face from these.
func (s spots) beyond(f dda.Face) spots {
	switch f {
	case dda.West:
		return s & westColumn << 7
	case dda.East:
		return s & eastColumn >> 7
	case dda.North:
		return s & northRow << 56
	default:
		return s & southRow >> 56
	}
}

// points yields each spot by itself, and where it is in a cell.
func (s spots) points(c dda.Cell) iter.Seq2[spots, dda.Vec] {
	return func(yield func(spots, dda.Vec) bool) {
		for left := s; left != 0; left &^= left.first() {
			if !yield(left.first(), spotAt(c, bits.TrailingZeros64(uint64(left)))) {
				return
			}
		}
	}
}

// nearest returns where the spot is that is nearest to a point.
func (s spots) nearest(c dda.Cell, to dda.Vec) (at dda.Vec) {
	least := math.Inf(1)
	for _, p := range s.points(c) {
		if off := p.Sub(to); off.Dot(off) < least {
			at, least = p, off.Dot(off)
		}
	}
	return at
}

// bitIf returns 1 or 0. It takes no branch, which on a map of scattered walls would often be mispredicted.
func bitIf[Set ~uint8 | ~uint16 | ~uint64](is bool) (bit Set) {
	if is {
		bit = 1
	}
	return bit
}
