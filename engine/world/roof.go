package world

import (
	"image"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// A roof is where the solid of a wall, or over a roofed cell, ends in a level with sky.
type roof struct {
	z       float64
	sky     Picture
	present bool
}

// roofReach is how far from an edit roofs are worked out again. Beyond it, cells keep following the sky that they did.
const roofReach = 64

// A skyline finds the roofs of a rectangle of cells.
type skyline struct {
	w *World
	// usual is the roof of a cell that follows no sky cell in particular. It is not present in a level without sky.
	usual roof
	// follows has, for each cell of area, one more than the sky tile that it follows, or 0. It is nil if all skies are alike.
	area    image.Rectangle
	follows []level.TileID
	// ceilings has the height that each tile needs of the roofs in and beside it, and tallest the greatest of them.
	ceilings []float64
	tallest  float64
}

// usualRoof returns the roof that the first sky on the maps gives, and whether any other sky tile would give another.
func (w *World) usualRoof() (usual roof, varies bool) {
	isSky := func(id level.TileID) bool { return w.Tiles[id].isSky() }
	if !slices.ContainsFunc(w.Tiles, func(t Tile) bool { return t.isSky() }) {
		return roof{}, false
	}
	if at := slices.IndexFunc(w.Level.Map.Cells, isSky); at >= 0 {
		usual = w.Tiles[w.Level.Map.Cells[at]].roof()
		return usual, slices.ContainsFunc(w.Tiles, func(t Tile) bool { return t.isSky() && t.roof() != usual })
	}
	for _, storey := range w.Level.Storeys {
		if at := slices.IndexFunc(storey.Map.Cells, func(id level.TileID) bool { return id != level.OpenTile && isSky(id) }); at >= 0 {
			return roof{dda.TileSize, w.Tiles[storey.Map.Cells[at]].sky, true}, false
		}
	}
	return roof{}, false
}

func (t *Tile) isSky() bool { return t.Spec.Sky != "" && t.Spec.Wall == "" }

func (t *Tile) roof() roof { return roof{t.Spec.CeilingHeight * dda.TileSize, t.sky, true} }

// newSkyline gets ready to give the roofs of some cells.
func (w *World) newSkyline(cells image.Rectangle, usual roof, varies bool) skyline {
	s := skyline{w: w, usual: usual, tallest: math.Inf(-1)}
	if !usual.present {
		return s
	}
	for i := range w.Tiles {
		t, ceiling := &w.Tiles[i], math.Inf(-1)
		if !t.isSky() && (t.Spec.Wall == "" || t.Spec.Push) {
			ceiling = Plane{max(t.Spec.CeilingHeight, t.Spec.FloorHeight) * dda.TileSize, dda.Vec(t.Spec.CeilingSlope)}.Highest()
		}
		s.ceilings, s.tallest = append(s.ceilings, ceiling), max(s.tallest, ceiling)
	}
	if varies {
		s.area = cells.Inset(-roofReach).Intersect(w.Bounds())
		s.spread()
	}
	return s
}

// spread fills in follows, by a breadth-first search from the sky cells. Of skies equally near, the highest wins.
func (s *skyline) spread() {
	m, width := &s.w.Level.Map, s.area.Dx()
	s.follows = make([]level.TileID, width*s.area.Dy())
	var ring, next []int32
	for y := range s.area.Dy() {
		for x, id := range m.Cells[(s.area.Min.Y+y)*m.Width:][s.area.Min.X:s.area.Max.X] {
			if s.w.Tiles[id].isSky() {
				s.follows[y*width+x], ring = id+1, append(ring, int32(y*width+x))
			}
		}
	}
	const fresh = 1 << 15 // marks the cells of the next ring
	height := func(follows level.TileID) float64 { return s.w.Tiles[follows&^fresh-1].Spec.CeilingHeight }
	for ; len(ring) > 0; ring, next = next, ring[:0] {
		for _, i := range ring {
			at := dda.Cell{X: int(i % int32(width)), Y: int(i / int32(width))}
			for f := range dda.Faces {
				c := at.Beyond(f)
				if uint(c.X) >= uint(width) || uint(c.Y) >= uint(s.area.Dy()) {
					continue
				}
				switch to := &s.follows[c.Y*width+c.X]; {
				case *to == 0:
					*to, next = s.follows[i]|fresh, append(next, int32(c.Y*width+c.X))
				case *to&fresh != 0 && height(s.follows[i]) > height(*to):
					*to = s.follows[i] | fresh
				}
			}
		}
		for _, i := range next {
			s.follows[i] &^= fresh
		}
	}
}

// manyColumns is where roofs stop getting heights of their own, so that no map can make a column for each cell.
const manyColumns = 1 << 17

// over returns the roof of a cell.
func (s *skyline) over(c dda.Cell) roof {
	m, r := &s.w.Level.Map, s.usual
	if !r.present || s.w.Tiles[m.At(c.X, c.Y)].isSky() {
		return roof{}
	}
	if len(s.w.Columns) > manyColumns {
		return roof{max(r.z, s.tallest), r.sky, true}
	}
	if s.follows != nil {
		if follows := s.follows[(c.Y-s.area.Min.Y)*s.area.Dx()+c.X-s.area.Min.X]; follows != 0 {
			r = s.w.Tiles[follows-1].roof()
		}
	}
	for y := max(c.Y-1, 0); r.z < s.tallest && y < min(c.Y+2, m.Height); y++ {
		for _, id := range m.Cells[y*m.Width:][max(c.X-1, 0):min(c.X+2, m.Width)] {
			if s.ceilings[id] > r.z { // which is quicker than max, since that must look for NaN
				r.z = s.ceilings[id]
			}
		}
	}
	return r
}
