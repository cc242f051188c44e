package generate

import (
	"image"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// A site is a level being built, with the dice that decide it.
type site struct {
	*level.Level
	*rand.Rand
	ids map[level.Tile]level.TileID
}

func newSite(width, height int, dice *rand.Rand) *site {
	return &site{Level: level.New(width, height), Rand: dice, ids: map[level.Tile]level.TileID{}}
}

// id returns the level's tile that is like the given one, adding it if need be.
func (s *site) id(tile level.Tile) level.TileID {
	id, ok := s.ids[tile]
	if !ok {
		id, _ = s.TileFor(tile) // No generator comes near the limit of tiles.
		s.ids[tile] = id
	}
	return id
}

func (s *site) bounds() image.Rectangle { return image.Rect(0, 0, s.Map.Width, s.Map.Height) }

func (s *site) set(cell image.Point, tile level.Tile) { s.Map.Set(cell.X, cell.Y, s.id(tile)) }

func (s *site) tile(cell image.Point) level.Tile {
	tile := *s.TileAt(cell.X, cell.Y)
	tile.Char, tile.Auto = 0, false
	return tile
}

func (s *site) fill(area image.Rectangle, tile level.Tile) {
	if area.Empty() {
		return
	}
	id := s.id(tile)
	for cell := range cellsOf(area) {
		s.Map.Set(cell.X, cell.Y, id)
	}
}

// place puts a thing in the middle of a cell.
func (s *site) place(kind string, cell image.Point) *level.Thing {
	at := middle(cell)
	s.Things = append(s.Things, level.Thing{Kind: kind, X: at.X, Y: at.Y})
	return &s.Things[len(s.Things)-1]
}

func (s *site) placeOn(kind string, at spot) *level.Thing {
	thing := s.place(kind, at.cell)
	thing.Storey = at.storey
	return thing
}

func (s *site) lamp(cell image.Point, color texture.Color, radius float64) *level.Light {
	at := middle(cell)
	s.Lights = append(s.Lights, level.Light{X: at.X, Y: at.Y, Color: color, Radius: radius})
	return &s.Lights[len(s.Lights)-1]
}

func (s *site) start(cell, facing image.Point) {
	at := middle(cell)
	s.Start = &level.Pose{X: at.X, Y: at.Y, Angle: heading(facing)}
}

// exit turns an open cell into the way out, and makes it plain to see.
func (s *site) exit(cell image.Point) {
	tile := s.tile(cell)
	tile.Floor, tile.Exit = "pad", true
	s.set(cell, tile)
	s.place("portal", cell)
	s.lamp(cell, texture.RGB(0x50, 0xe0, 0x90), 4)
}

// between returns a number from low to high, both included.
func (s *site) between(low, high int) int { return low + s.IntN(high-low+1) }

func (s *site) oneIn(n int) bool { return s.IntN(n) == 0 }

func pick[T any](s *site, choices []T) T { return choices[s.IntN(len(choices))] }

func shuffle[T any](s *site, list []T) []T {
	s.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

func wall(picture string) level.Tile { return level.Tile{Wall: picture, CeilingHeight: 1} }

// directions returns one step east, south, west and north.
func directions() [4]image.Point { return [4]image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} }

// heading returns the angle of a step, in whole degrees.
func heading(step image.Point) float64 {
	return math.Mod(math.Round(math.Atan2(float64(step.Y), float64(step.X))*180/math.Pi)+360, 360)
}

func middle(cell image.Point) level.Point {
	return level.Point{X: float64(cell.X) + 0.5, Y: float64(cell.Y) + 0.5}
}

func cellsOf(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// cornersOf returns an area's corner cells, clockwise from the north-west.
func cornersOf(area image.Rectangle) [4]image.Point {
	last := area.Max.Sub(image.Pt(1, 1))
	return [4]image.Point{area.Min, {X: last.X, Y: area.Min.Y}, last, {X: area.Min.X, Y: last.Y}}
}
