package generate

import (
	"image"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// mostTreasures keeps the file of a huge maze small.
const mostTreasures = 200

// A mazeStyle is the look of a whole maze.
type mazeStyle struct {
	// walls has one texture for each quarter of the map, to steer by.
	walls [4]string
	path  level.Tile
	fog   texture.Color
	sight float64
}

func mazeStyles() []mazeStyle {
	return []mazeStyle{
		{[4]string{"moss", "stone", "rock", "brick"}, level.Tile{Floor: "grass", Sky: "sky", CeilingHeight: 1}, texture.RGB(0x28, 0x30, 0x40), 16},
		{[4]string{"brick", "stone", "wood", "moss"}, level.Tile{Floor: "cobble", Ceiling: "vault", CeilingHeight: 1}, texture.Black, 8},
		{[4]string{"marble", "plaster", "carving", "panel"}, level.Tile{Floor: "tiles", Ceiling: "beams", CeilingHeight: 1}, texture.Black, 10},
	}
}

// buildMaze digs between junctions, the cells whose coordinates are both odd. An even side leaves a thicker border.
func buildMaze(s *site) {
	style := pick(s, mazeStyles())
	s.Look.Fog, s.Look.Range = style.fog, style.sight
	centre := s.bounds().Max.Div(2)
	for i, corner := range [4]image.Point{{}, {X: s.Map.Width}, s.bounds().Max, {Y: s.Map.Height}} {
		s.fill(image.Rectangle{Min: corner, Max: centre}.Canon(), wall(style.walls[i]))
	}

	start, path := image.Pt(1, 1), s.id(style.path)
	deadEnds, farthest := s.dig(start, path)
	facing := image.Pt(1, 0)
	if s.Map.At(2, 1) != path {
		facing = image.Pt(0, 1)
	}
	s.start(start, facing)
	s.exit(farthest)
	for _, cell := range shuffle(s, deadEnds)[:min((len(deadEnds)+1)/2, mostTreasures)] {
		if cell != farthest {
			s.place("treasure", cell)
		}
	}
}

// dig wanders to junctions that it has not seen, and backs up when there are none. It returns the dead ends, and the
// one with the longest way from the start.
func (s *site) dig(start image.Point, path level.TileID) (deadEnds []image.Point, farthest image.Point) {
	inside := s.bounds().Inset(1)
	s.Map.Set(start.X, start.Y, path)
	trail, longest, advancing := []image.Point{start}, 0, false
	for len(trail) > 0 {
		here := trail[len(trail)-1]
		ways := make([]image.Point, 0, 4)
		for _, step := range directions() {
			if next := here.Add(step.Mul(2)); next.In(inside) && s.Map.At(next.X, next.Y) != path {
				ways = append(ways, next)
			}
		}
		if len(ways) > 0 {
			next := pick(s, ways)
			s.Map.Set((here.X+next.X)/2, (here.Y+next.Y)/2, path)
			s.Map.Set(next.X, next.Y, path)
			trail, advancing = append(trail, next), true
			continue
		}
		if advancing {
			deadEnds = append(deadEnds, here)
		}
		if len(trail) > longest {
			longest, farthest = len(trail), here
		}
		trail, advancing = trail[:len(trail)-1], false
	}
	return deadEnds, farthest
}
