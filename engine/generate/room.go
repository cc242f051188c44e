package generate

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// A room is rings of cells. The outermost has the doorways and the furniture. The next is always clear, so that every
// doorway and every free cell can be reached from it. Inside that are the inlay and the pillars, or a structure.

// digRoom builds a room's walls, floor and ceiling.
func (s *site) digRoom(r *room) {
	t := r.theme
	walls := r.floor.Inset(-1)
	s.fill(walls, wall(t.wall))
	for cell := range cellsOf(walls) {
		offset := cell.Sub(r.floor.Min)
		alongX, alongY := 0 <= offset.X && offset.X < r.floor.Dx(), 0 <= offset.Y && offset.Y < r.floor.Dy()
		if alongX && !alongY && offset.X%2 == 1 || alongY && !alongX && offset.Y%2 == 1 {
			s.set(cell, wall(t.accent))
		}
	}

	elevation := float64(r.elevation)
	ground := level.Tile{Floor: t.floor, Ceiling: t.ceiling, FloorHeight: elevation, CeilingHeight: elevation + t.height}
	if t.ceiling == "" {
		ground.Sky = "sky"
	}
	r.perch = spot{cell: r.centre()}
	switch {
	case r.isHall() && t.chasm != "":
		ground.CeilingHeight += 0.5
		s.fill(r.floor, ground)
		s.buildChasm(r, ground)
	case r.isHall() && t.deck != "" && r.elevation == 0: // From higher up, its furniture would stand in the galleries' way.
		ground.CeilingHeight = 2 * upperZ
		s.fill(r.floor, ground)
		s.buildGalleries(r, ground)
	default:
		s.fill(r.floor, ground)
		if s.layInlay(r, ground); t.pitched {
			s.pitchRoof(r)
		}
	}
}

// layInlay gives the middle of a room its own floor, a higher ceiling and its pillars.
func (s *site) layInlay(r *room, inlay level.Tile) {
	t, area := r.theme, r.floor.Inset(2)
	inlay.Floor, inlay.FloorHeight = t.inlay, inlay.FloorHeight+t.rise
	if t.ceiling != "" {
		inlay.CeilingHeight, inlay.Side = inlay.CeilingHeight+0.5, t.wall
	}
	if t.pillar == "" && min(area.Dx(), area.Dy()) < 3 && min(r.floor.Dx(), r.floor.Dy()) >= 5 {
		s.fill(r.floor.Inset(1), inlay) // A pool or a platform of one cell would look lost.
		return
	}
	s.fill(area, inlay)
	if t.pillar != "" && min(area.Dx(), area.Dy()) >= 3 {
		for cell := range cellsOf(area) {
			offset := cell.Sub(area.Min)
			inRow := offset.X%2 == 0 && offset.Y%2 == 0 && !cell.In(area.Inset(1))
			if inRow && cell.X != r.centre().X && cell.Y != r.centre().Y {
				s.set(cell, wall(t.pillar))
			}
		}
	}
}

// furnish lights and decorates a room whose doorways are known, and notes which cells are still free.
func (s *site) furnish(r *room) {
	t, corners := r.theme, cornersOf(r.floor)
	// Over a chasm, the middle of the room is the bridge.
	centre, floor := spot{cell: r.centre()}, s.tile(r.centre()).FloorHeight
	if r.perch.cell == centre.cell && r.perch.storey == upperStorey {
		centre, floor = r.perch, float64(r.elevation)
	}
	s.lamp(centre.cell, t.light, float64(max(r.floor.Dx(), r.floor.Dy()))/2+2.5).Storey = centre.storey
	if t.ceiling != "" && r.purpose != leaving {
		s.placeOn("pendant", centre).Z = s.tile(centre.cell).CeilingHeight - floor - 1
	}
	if min(r.floor.Dx(), r.floor.Dy()) >= 5 {
		for _, corner := range corners {
			if t.rounded {
				s.cutCorner(r, corner)
			} else {
				s.decorate(t.corner, corner)
			}
		}
	}
	for cell := range cellsOf(r.floor) {
		switch {
		case slices.Contains(corners[:], cell) || cell == r.centre() || cell.In(r.taken) || s.tile(cell).Wall != "":
		case cell.In(r.floor.Inset(1)):
			r.free = append(r.free, cell)
		case slices.Contains(r.doorways, cell):
		case !isNear(cell, r.doorways, 1) && !isNear(cell, corners[:], 1) && s.oneIn(4):
			s.decorate(pick(s, t.clutter), cell)
		default:
			r.free = append(r.free, cell)
		}
	}
	shuffle(s, r.free)
}

func (s *site) decorate(kind string, cell image.Point) {
	s.place(kind, cell)
	if kind == "brazier" {
		s.lamp(cell, fireLight.Mix(texture.Black, 0.3), 3).Flicker = 0.25
	}
}

// cutCorner closes a corner cell with a wall along its diagonal.
func (s *site) cutCorner(r *room, corner image.Point) {
	x, y := float64(corner.X), float64(corner.Y)
	cut := level.Segment{From: level.Point{X: x, Y: y}, To: level.Point{X: x + 1, Y: y + 1}, Texture: r.theme.wall}
	if (corner.X == r.floor.Min.X) == (corner.Y == r.floor.Min.Y) {
		cut.From.Y, cut.To.Y = y+1, y
	}
	s.Segments = append(s.Segments, cut)
}

// isNear reports whether one of the others is within so many cells, diagonals included.
func isNear(cell image.Point, others []image.Point, reach int) bool {
	around := image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}.Inset(-reach)
	return slices.ContainsFunc(others, func(other image.Point) bool { return other.In(around) })
}
