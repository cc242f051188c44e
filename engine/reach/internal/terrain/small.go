package terrain

import (
	"math/bits"

	"github.com/gridcast/gridcast/engine/dda"
)

// A smallCell holds a cell in few bytes, and a smallPlace a place, for lists that may have most of a large map.
type smallCell struct{ x, y int16 }

type smallPlace struct {
	smallCell
	space uint8
	// spot is one more than the number of one of its spots, or 0 if it is a whole floor.
	spot uint8
}

func small(c dda.Cell) smallCell { return smallCell{int16(c.X), int16(c.Y)} }

func (c smallCell) cell() dda.Cell { return dda.Cell{X: int(c.x), Y: int(c.y)} }

func (p place) small() smallPlace {
	s := smallPlace{smallCell: small(p.Cell), space: uint8(p.space)}
	if !p.isWhole() {
		s.spot = uint8(bits.Len64(uint64(p.spots)))
	}
	return s
}

// placeIn returns the place that a small one stands for, and whether that is in a region.
func (t *Terrain) placeIn(r *Region, s smallPlace) (place, bool) {
	p := place{s.cell(), int(s.space), allSpots}
	if s.spot == 0 {
		return p, t.isIn(p, r)
	}
	for known := range t.labels.partsOf(*t.labelAt(p)) {
		if known.region == r.label() && known.spots>>(s.spot-1)&1 != 0 {
			p.spots = known.spots
			return p, true
		}
	}
	return p, false
}

// placeOf returns that of one of a region's borders.
func (t *Terrain) placeOf(b border, r *Region) place {
	p, _ := t.placeIn(r, b.smallPlace)
	return p
}
