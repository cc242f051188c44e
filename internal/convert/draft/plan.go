package draft

import (
	"github.com/gridcast/gridcast/engine/level"
)

// A Plan is a map of signs, as a grid of text, a picture or a layer of numbers gives it.
type Plan struct {
	Width, Height int
	// Cells are indexes into Signs, row by row.
	Cells []uint16
	// Signs are in the order in which they first come.
	Signs []PlanSign
	// Ground is the tile of the open cells.
	Ground level.Tile
}

// A PlanSign is a sign, with what else is known of it while a plan is read.
type PlanSign struct {
	Sign
	// Border counts its cells on the plan's edge.
	Border int
	// Tile, unless it is nil, is the wall or the door that the format makes of it. The user's choice overrides it.
	Tile *level.Tile
	// Heading is the way that it points, if it is the start and does.
	Heading *float64
}

// Inside counts the sign's cells that are not on the plan's edge.
func (s *PlanSign) Inside() int { return s.Cells - s.Border }

// A Key is what a format has in a cell: a number, a character or a colour.
type Key interface{ ~uint16 | ~int32 | ~uint32 }

// NewPlan begins the level, and counts the signs in its cells. Cells with the same key have the same sign, which describe
// is asked once to name.
func NewPlan[K Key](d *Draft, line, width, height int, keyAt func(x, y int) K, describe func(K) Sign) (*Plan, error) {
	if err := d.Begin(line, width, height); err != nil {
		return nil, err
	}
	p := &Plan{Width: width, Height: height, Cells: make([]uint16, width*height), Ground: level.PlainTile()}
	byKey := signIndex[K]{all: map[K]uint16{}}
	byName := map[string]uint16{}
	for y := range height {
		for x := range width {
			key := keyAt(x, y)
			index, known := byKey.get(key)
			if !known {
				sign := describe(key)
				index, known = byName[sign.Name]
				if !known {
					index = uint16(len(p.Signs))
					sign.First = level.Cell{X: x, Y: y}
					p.Signs = append(p.Signs, PlanSign{Sign: sign})
					byName[sign.Name] = index
				}
				if len(p.Signs) > level.MaxTiles {
					return nil, d.Errorf(line, "the map has more than the limit of %d kinds of tile", level.MaxTiles)
				}
				byKey.all[key] = index
			}
			p.Cells[y*width+x] = index
			p.Signs[index].Cells++
			if x == 0 || y == 0 || x == width-1 || y == height-1 {
				p.Signs[index].Border++
			}
		}
	}
	return p, nil
}

// A signIndex maps keys to signs. Most maps have few, so a small cache spares nearly every cell the look-up.
type signIndex[K Key] struct {
	all    map[K]uint16
	recent [251]struct {
		key   K
		sign  uint16
		known bool
	}
}

func (s *signIndex[K]) get(key K) (index uint16, known bool) {
	r := &s.recent[uint32(key)%uint32(len(s.recent))]
	if !r.known || r.key != key {
		r.key = key
		r.sign, r.known = s.all[key]
	}
	return r.sign, r.known
}

// Find returns the sign with a name, or nil.
func (p *Plan) Find(name string) *PlanSign {
	for i := range p.Signs {
		if p.Signs[i].Name == name {
			return &p.Signs[i]
		}
	}
	return nil
}

// Neighbours calls a function with the signs of each two cells that lie side by side and differ, both ways round.
func (p *Plan) Neighbours(visit func(a, b uint16)) {
	for i, a := range p.Cells {
		if i%p.Width > 0 && p.Cells[i-1] != a {
			visit(a, p.Cells[i-1])
			visit(p.Cells[i-1], a)
		}
		if i >= p.Width && p.Cells[i-p.Width] != a {
			visit(a, p.Cells[i-p.Width])
			visit(p.Cells[i-p.Width], a)
		}
	}
}

// DoubtLegend is [Draft.Doubtf] for a plan whose signs the user must give meanings.
func (d *Draft) DoubtLegend(p *Plan, line int, format string, args ...any) error {
	for _, s := range p.Signs {
		d.AddToLegend(&s.Sign)
	}
	return d.Doubtf(line, format, args...)
}
