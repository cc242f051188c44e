package play

import (
	"iter"
	"math"
	"math/bits"

	"github.com/gridcast/gridcast/engine/dda"
)

// spots is a set of the 8 x 8 evenly spaced points of a cell, for telling apart the two sides of a segment or finding
// the way between barrels. Point (x, y) is bit 8*y + x.
type spots uint64

const (
	spotSpacing = dda.TileSize / 8

	allSpots  spots = 1<<64 - 1
	westSpots spots = 0x0101010101010101
	eastSpots       = westSpots << 7
	// middleSpots are the four around the cell's centre.
	middleSpots spots = 0x1818 << 24
)

func spotAt(c dda.Cell, bit int) dda.Vec {
	return c.Corner().Add(dda.Vec{X: (float64(bit%8) + 0.5) * spotSpacing, Y: (float64(bit/8) + 0.5) * spotSpacing})
}

// spotsNear returns a cell's points that are nearer to a segment than some distance.
func spotsNear(c dda.Cell, s dda.Segment, distance float64) (near spots) {
	span, first := s.Span(), spotAt(c, 0).Sub(s.From)
	length := span.Length()
	along := dda.Vec{X: 1}
	if length > 0 {
		along = span.Scale(1 / length)
	}
	// u runs along the segment from its middle, and v across it. The loop has no branch, as none could be predicted.
	for y := range 8 {
		p := first.Add(dda.Vec{Y: float64(y * spotSpacing)})
		u, v := along.Dot(p)-length/2, along.Cross(p)
		for range 8 {
			past := math.Abs(u) - length/2
			past = (past + math.Abs(past)) / 2 // Or 0, beside the segment.
			const signBit = 1 << 63
			near = near>>1 | spots(math.Float64bits(past*past+v*v-distance*distance))&signBit
			u, v = u+along.X*spotSpacing, v-along.Y*spotSpacing
		}
	}
	return near
}

func spotsAround(c dda.Cell, p dda.Vec, distance float64) spots {
	return spotsNear(c, dda.Segment{From: p, To: p}, distance)
}

// grown returns the points with their eight neighbours.
func (s spots) grown() spots {
	s |= s&^eastSpots<<1 | s&^westSpots>>1
	return s | s<<8 | s>>8
}

// spread returns the points of free that connect with those of s.
func (s spots) spread(free spots) spots {
	for s &= free; s.grown()&free != s; {
		s = s.grown() & free
	}
	return s
}

// beyond returns the points of the next cell that lie just across a face from these.
func (s spots) beyond(f dda.Face) spots {
	switch f {
	case dda.West:
		return (s & westSpots << 7).grown() & eastSpots
	case dda.East:
		return (s & eastSpots >> 7).grown() & westSpots
	case dda.North:
		return (s << 56).grown() & (0xff << 56)
	default:
		return (s >> 56).grown() & 0xff
	}
}

// points yields where they are in a cell.
func (s spots) points(c dda.Cell) iter.Seq[dda.Vec] {
	return func(yield func(dda.Vec) bool) {
		for s := s; s != 0 && yield(spotAt(c, bits.TrailingZeros64(uint64(s)))); {
			s &= s - 1
		}
	}
}
