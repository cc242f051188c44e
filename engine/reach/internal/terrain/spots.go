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

// spotsNear returns a cell's spots that are nearer to a segment than some distance.
func spotsNear(c dda.Cell, s dda.Segment, distance float64) (near spots) {
	span, first := s.Span(), spotAt(c, 0).Sub(s.From)
	length, direction := span.Length(), dda.Vec{X: 1}
	if length > 0 {
		direction = span.Scale(1 / length)
	}
	// Only the rows and columns of the box around it are tried.
	west, east := spotsBetween(s.From.X, s.To.X, distance, c.Corner().X)
	north, south := spotsBetween(s.From.Y, s.To.Y, distance, c.Corner().Y)
	for y := north; y < south; y++ {
		// Each spot is measured from the segment's middle: along it, and across it.
		p := first.Add(dda.Vec{X: float64(west * spotSpacing), Y: float64(y * spotSpacing)})
		along, across := direction.Dot(p)-length/2, direction.Cross(p)
		for x := west; x < east; x++ {
			pastEnd := math.Abs(along) - length/2
			pastEnd = (pastEnd + math.Abs(pastEnd)) / 2 // which is 0 beside the segment, and needs no branch
			near |= bitIf[spots](pastEnd*pastEnd+across*across < distance*distance) << uint(spotsAcross*y+x)
			along, across = along+direction.X*spotSpacing, across-direction.Y*spotSpacing
		}
	}
	return near
}

// spotsBetween returns the range of a cell's spots, along one axis, that are within some distance of what lies from a to b.
func spotsBetween(a, b, distance, corner float64) (first, end int) {
	if a > b {
		a, b = b, a
	}
	nearestLine := func(at float64) int { return min(max(int((at-corner)/spotSpacing+0.5), 0), spotsAcross) }
	return nearestLine(a - distance), nearestLine(b + distance)
}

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
