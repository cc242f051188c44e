package generate

import (
	"image"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

const (
	// stepHeight is the most that the player walks up without jumping.
	stepHeight = 0.25
	// stairLength is the cells that a passage needs to change storey: a door and three steps.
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

// chooseStorey puts a room level with its parent or, if there is space for stairs, perhaps a storey up or down.
func (s *site) chooseStorey(r *room) {
	if r.parent == nil {
		return
	}
	r.storey = r.parent.storey
	if r.purpose != hiding && distance(r.parent, r) >= stairLength && s.oneIn(2) {
		r.storey = 1 - r.storey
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

	firstStep := (length - stairLength) / 2
	for i := range length {
		tile := level.Tile{Floor: "cobble", Ceiling: "vault", Side: "stone", FloorHeight: float64(from.storey)}
		if to.storey != from.storey {
			tile.FloorHeight += float64((to.storey-from.storey)*min(max(i-firstStep, 0), stairLength)) * stepHeight
		}
		tile.CeilingHeight = tile.FloorHeight + 1
		if tile.FloorHeight != float64(int(tile.FloorHeight)) {
			tile.CeilingHeight += stepHeight // Headroom on the stairs.
		}
		if i == 0 || i == length-1 && tile.FloorHeight == float64(to.storey) {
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
			if apart && alike && (a.storey == b.storey || distance(a, b) >= stairLength) && s.oneIn(2) {
				s.digPassage(a, b)
			}
		}
	}
}
