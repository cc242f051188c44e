package generate

import (
	"image"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

const (
	// stepHeight is the most that the player walks up without jumping.
	stepHeight = 0.25
	// stairLength is the cells that a passage needs to change elevation: a door and three steps, or a ramp.
	stairLength = 4
	// longPassage is the length from which a passage has a lamp.
	longPassage = 6
)

// between returns the direction from one room to its neighbour, and the cells in which a passage may join them:
// those that face both, short of their corners.
func between(from, to *room) (step image.Point, gap image.Rectangle) {
	a, b := from.floor, to.floor
	gap = image.Rectangle{
		Min: image.Pt(max(a.Min.X, b.Min.X)+1, max(a.Min.Y, b.Min.Y)+1),
		Max: image.Pt(min(a.Max.X, b.Max.X)-1, min(a.Max.Y, b.Max.Y)-1),
	}
	switch {
	case a.Max.X < b.Min.X:
		step, gap.Min.X, gap.Max.X = image.Pt(1, 0), a.Max.X, b.Min.X
	case b.Max.X < a.Min.X:
		step, gap.Min.X, gap.Max.X = image.Pt(-1, 0), b.Max.X, a.Min.X
	case a.Max.Y < b.Min.Y:
		step, gap.Min.Y, gap.Max.Y = image.Pt(0, 1), a.Max.Y, b.Min.Y
	default:
		step, gap.Min.Y, gap.Max.Y = image.Pt(0, -1), b.Max.Y, a.Min.Y
	}
	return step, gap
}

func distance(from, to *room) int {
	step, gap := between(from, to)
	if step.X != 0 {
		return gap.Dx()
	}
	return gap.Dy()
}

// chooseElevation puts a room level with its parent or, if there is space for stairs, perhaps a tile up or down.
func (s *site) chooseElevation(r *room) {
	if r.parent == nil {
		return
	}
	r.elevation = r.parent.elevation
	if r.purpose != hiding && distance(r.parent, r) >= stairLength && s.oneIn(2) {
		r.elevation = 1 - r.elevation
	}
}

// digPassage joins two rooms, with a door in the wall of the first.
func (s *site) digPassage(from, to *room) {
	step, gap := between(from, to)
	length := distance(from, to)
	cell := image.Pt(s.between(gap.Min.X, gap.Max.X-1), s.between(gap.Min.Y, gap.Max.Y-1))
	for cell.Sub(step).In(gap) {
		cell = cell.Sub(step)
	}
	from.doorways = append(from.doorways, cell.Sub(step))
	to.doorways = append(to.doorways, cell.Add(step.Mul(length)))

	firstStep, hasRamp := (length-stairLength)/2, s.oneIn(2)
	for i := range length {
		tile := level.Tile{Floor: "cobble", Ceiling: "vault", Side: "stone", FloorHeight: float64(from.elevation)}
		if rise := float64(to.elevation - from.elevation); rise != 0 && hasRamp {
			ramp(&tile, step, rise, i-firstStep)
		} else {
			stair(&tile, rise, i-firstStep)
		}
		if i == 0 || i == length-1 && tile.FloorHeight == float64(to.elevation) {
			// Seen from a tall room, the edge of this ceiling is the wall above the doorway.
			tile.Side = to.theme.wall
		}
		if i == 0 {
			tile.Side = from.theme.wall
			s.hangDoor(&tile, cell, step, from, to)
		}
		s.set(cell.Add(step.Mul(i)), tile)
	}
	if length >= longPassage {
		halfway := cell.Add(step.Mul(length / 2))
		s.lamp(halfway, texture.RGB(0xc0, 0x88, 0x48), 3.5)
	}
}

// stair raises or lowers the tile that is so many cells beyond the last of a passage's first level.
func stair(tile *level.Tile, rise float64, cells int) {
	tile.FloorHeight += rise * float64(min(max(cells, 0), stairLength)) * stepHeight
	if tile.CeilingHeight = tile.FloorHeight + 1; rise != 0 && 0 < cells && cells < stairLength {
		tile.CeilingHeight += stepHeight // headroom
	}
}

// ramp does as stair does with a slope of two cells, which the ceiling follows.
func ramp(tile *level.Tile, step image.Point, rise float64, cells int) {
	const length = 2
	tile.FloorHeight += rise * min(max(float64(cells)-0.5, 0), length) / length
	if tile.CeilingHeight = tile.FloorHeight + 1; 0 < cells && cells <= length {
		tile.FloorSlope = level.Point{X: float64(step.X) * rise / length, Y: float64(step.Y) * rise / length}
		tile.CeilingSlope = tile.FloorSlope
	}
}

// hangDoor makes the first tile of a passage its door.
func (s *site) hangDoor(tile *level.Tile, cell, step image.Point, from, to *room) {
	switch {
	case to.parent == from && to.purpose == hiding:
		tile.Wall, tile.Push = "cracked", true
	case to.parent == from && to.lock != level.NoKey:
		tile.Door, tile.Key = "door-"+string(to.lock), to.lock
		if to.purpose == leaving {
			sideways := image.Pt(step.Y, step.X)
			s.set(cell.Add(sideways), wall("pillar"))
			s.set(cell.Sub(sideways), wall("pillar"))
		}
	case from.purpose == arriving || !s.oneIn(5):
		tile.Door = "door"
	}
}

// digShortCuts adds loops, so that there is less walking back. None goes round a lock or into the secret.
func (s *site) digShortCuts(rooms []*room) {
	for _, a := range rooms {
		for _, b := range a.neighbours {
			apart := a.depth < b.depth && b.parent != a
			alike := a.zone == b.zone && a.purpose != hiding && b.purpose != hiding
			if apart && alike && (a.elevation == b.elevation || distance(a, b) >= stairLength) && s.oneIn(2) {
				s.digPassage(a, b)
			}
		}
	}
}
