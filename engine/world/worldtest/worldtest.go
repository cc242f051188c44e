// Package worldtest has levels for tests: random ones that use every part of a world's shape, and tiles for typed ones.
package worldtest

import (
	"math/rand/v2"

	"github.com/gridcast/gridcast/engine/level"
)

// Level returns a square level with walls, doors, steps, slopes, sky, two storeys, segments and railings. Each of its
// tiles has a tag, so that any can be moved.
func Level(rng *rand.Rand, side int) *level.Level {
	l := level.New(side, side)
	add := func(tiles ...level.Tile) (ids []level.TileID) {
		for _, t := range tiles {
			t.Char, t.Tag = 'a'+rune(len(l.Tiles)), "any"
			ids, l.Tiles = append(ids, level.TileID(len(l.Tiles))), append(l.Tiles, t)
		}
		return ids
	}
	hall := level.Tile{Floor: "slab", Ceiling: "beams", CeilingHeight: 4}
	if rng.IntN(2) == 0 {
		hall = level.Tile{Floor: "grass", Sky: "sky", CeilingHeight: 1.5}
	}
	with := func(floor float64, slope level.Point) level.Tile {
		t := hall
		t.FloorHeight, t.FloorSlope = floor, slope
		return t
	}
	ground := add(hall, level.Tile{Wall: "brick", CeilingHeight: 1}, level.Tile{CeilingHeight: 1}, level.Tile{Door: "door", CeilingHeight: 1},
		with(-0.5, level.Point{}), with(0.25, level.Point{}), with(0.25, level.Point{X: 0.5}), with(0, level.Point{X: -1, Y: 1}))
	upper := append([]level.TileID{level.OpenTile}, add(level.Tile{Floor: "planks", CeilingHeight: 1}, level.Tile{Wall: "wood", CeilingHeight: 1},
		level.Tile{Floor: "planks", Ceiling: "beams", CeilingHeight: 0.875}, level.Tile{Door: "door", CeilingHeight: 1},
		level.Tile{Floor: "planks", FloorSlope: level.Point{Y: 0.25}, CeilingHeight: 1})...)

	// The first of a list is the commonest, and the rest come in clumps.
	paint := func(ids []level.TileID) level.Map {
		m := level.Map{Width: side, Height: side, Cells: make([]level.TileID, side*side)}
		for i := range m.Cells {
			switch roll := rng.IntN(8); {
			case roll < 3 && i > side:
				m.Cells[i] = m.Cells[i-1-roll%2*(side-1)]
			case roll < 6:
				m.Cells[i] = ids[0]
			default:
				m.Cells[i] = ids[rng.IntN(len(ids))]
			}
		}
		return m
	}
	l.Map, l.Storeys = paint(ground), []level.Storey{{Z: 1.25, Map: paint(upper)}, {Z: 2.5, Map: paint(upper)}}
	for i := range 4 {
		from := level.Point{X: float64(side) * rng.Float64(), Y: float64(side) * rng.Float64()}
		to := level.Point{X: from.X + 4*rng.Float64() - 2, Y: from.Y + 4*rng.Float64() - 2}
		l.Segments = append(l.Segments, level.Segment{From: from, To: to, Texture: "stone", Height: 0.45 * float64(i%2), Storey: i / 2})
	}
	return l
}
