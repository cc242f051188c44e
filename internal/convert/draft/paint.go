package draft

import (
	"cmp"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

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
	tiles, isThing := make([]level.TileID, len(p.Signs)), make([]bool, len(p.Signs))
	for i := range p.Signs {
		s := &p.Signs[i]
		read := s.Meaning
		d.AddToLegend(&s.Sign)
		isThing[i] = s.Role == Thing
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
		if isThing[index] {
			if err := d.AddThing(p.Signs[index].thingIn(i%p.Width, i/p.Width)); err != nil {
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
	d.StartIn(x, y, d.LongestView(x, y))
	if s.Heading != nil {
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
		tile = level.PlainTile()
		tile.Wall = s.Picture
		if s.Picture == "" {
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
