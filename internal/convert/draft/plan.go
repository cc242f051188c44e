package draft

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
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

// NewPlan begins the level, and counts the signs in its cells. Cells with the same key have the same sign, which describe
// is asked once to name.
func NewPlan[K comparable](d *Draft, line, width, height int, keyAt func(x, y int) K, describe func(K) Sign) (*Plan, error) {
	if err := d.Begin(line, width, height); err != nil {
		return nil, err
	}
	p := &Plan{Width: width, Height: height, Cells: make([]uint16, width*height), Ground: level.PlainTile()}
	byKey, byName := map[K]uint16{}, map[string]uint16{}
	// Nearly every cell has one of the first few keys, which are found faster in a list.
	var firstKeys []K
	var firstIndexes []uint16
	for y := range height {
		for x := range width {
			var index uint16
			var known bool
			key := keyAt(x, y)
			if i := slices.Index(firstKeys, key); i >= 0 {
				index = firstIndexes[i]
			} else if index, known = byKey[key]; !known {
				sign := describe(key)
				if index, known = byName[sign.Name]; !known {
					sign.First, index = level.Cell{X: x, Y: y}, uint16(len(p.Signs))
					p.Signs = append(p.Signs, PlanSign{Sign: sign})
				}
				if byKey[key], byName[sign.Name] = index, index; len(p.Signs) > level.MaxTiles {
					return nil, d.Errorf(line, "the map has more than the limit of %d kinds of tile", level.MaxTiles)
				}
				if len(firstKeys) < 4 {
					firstKeys, firstIndexes = append(firstKeys, key), append(firstIndexes, index)
				}
			}
			p.Cells[y*width+x] = index
			if p.Signs[index].Cells++; x == 0 || y == 0 || x == width-1 || y == height-1 {
				p.Signs[index].Border++
			}
		}
	}
	return p, nil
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
		d.Settle(&s.Sign)
	}
	return d.Doubtf(line, format, args...)
}

// Paint settles the plan's signs, whose meanings the reader has filled in, and makes the level's cells and things of them.
func (d *Draft) Paint(p *Plan) error {
	stock := map[string]level.TileID{}
	for id, tile := range level.StockTiles() {
		if s := p.Find(string(tile.Char)); s != nil && tile.Wall != "" {
			stock[s.Name] = level.TileID(id)
			d.StandIns.Reserve(tile.Wall)
		}
	}
	var start *PlanSign
	tiles := make([]level.TileID, len(p.Signs))
	for i := range p.Signs {
		s := &p.Signs[i]
		read := s.Meaning
		d.Settle(&s.Sign)
		if s.Role == Start && (start == nil || s.Chosen && !start.Chosen) {
			start = s
		}
		var err error
		switch id, isStock := stock[s.Name]; {
		case s.Tile != nil && s.Meaning == read:
			tiles[i], err = d.TileFor(*s.Tile)
		case isStock && s.Role == Wall && s.Picture == "": // As in a level file.
			tiles[i] = id
		default:
			tiles[i], err = d.TileFor(d.TileOf(&s.Sign, p.Ground))
		}
		if err != nil {
			return err
		}
	}
	for i, index := range p.Cells {
		d.Map.Cells[i] = tiles[index]
		if s := &p.Signs[index]; s.Role == Thing {
			if err := d.AddThing(s.thingIn(i%p.Width, i/p.Width)); err != nil {
				return err
			}
		}
	}
	if start != nil {
		d.startAt(start)
	}
	return nil
}

func (d *Draft) startAt(s *PlanSign) {
	x, y := s.First.X, s.First.Y
	if d.StartIn(x, y, d.LongestView(x, y)); s.Heading != nil {
		d.Start.Angle = *s.Heading
	}
	if s.Cells > 1 {
		d.Warnf(s.Line, "%s is in %d cells; the player starts in the first, %d,%d, and the others are open floor", Quote(s.Name), s.Cells, x, y)
	}
}

// TileOf returns the tile for the cells of a sign, which lie on some ground.
func (d *Draft) TileOf(s *Sign, ground level.Tile) level.Tile {
	tile := ground
	tile.Char, tile.Wall = 0, ""
	switch s.Role {
	case Wall:
		if tile = WallTile(s.Picture); s.Picture == "" {
			tile.Wall = d.StandIns.Wall()
		}
	case Door:
		tile.Door, tile.Key = cmp.Or(s.Picture, StockDoor(s.Key)), s.Key
	case Exit:
		tile.Exit, tile.Floor = true, "pad"
	case Floor:
		tile.Floor = cmp.Or(s.Picture, tile.Floor)
		return tile
	default:
		return tile
	}
	if char, size := utf8.DecodeRuneInString(s.Name); size == len(s.Name) {
		tile.Char = char
	}
	return tile
}

// AddThing adds a thing within the limit, or a lamp if that is its kind. One with no kind needs a sprite.
func (d *Draft) AddThing(thing level.Thing) error {
	if thing.Kind == Lamp {
		d.Lights = append(d.Lights, level.Light{X: thing.X, Y: thing.Y, Color: texture.RGB(0xff, 0xb0, 0x60), Radius: 5})
	} else {
		d.Things = append(d.Things, thing)
	}
	return d.CheckObjects()
}

// thingIn returns the thing that a sign stands for, in the middle of a cell.
func (s *Sign) thingIn(x, y int) level.Thing {
	thing := level.Thing{Kind: s.Kind, X: float64(x) + 0.5, Y: float64(y) + 0.5}
	if s.Kind == "" {
		thing.Sprite = cmp.Or(s.Picture, StockDecoration)
	}
	return thing
}
