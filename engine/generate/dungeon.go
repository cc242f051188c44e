package generate

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// A dungeon is planned before it is dug. The map is cut into plots, each with one room. A tree of passages joins the
// rooms, and the exit is in the room that lies deepest in it. Locks go on the way there, and the key of each goes in
// front of it, as far off that way as can be. So the keys always come in an order that works.
const (
	// A plot holds a room and the room's walls.
	smallestPlot, usualPlot = 5, 13
	// mostPlots along a side keeps the file of a huge dungeon small.
	mostPlots = 32
	// A room's floor is at most this many cells along a side.
	largestRoom = 11
)

// A purpose is why the player comes to a room.
type purpose uint8

const (
	passing purpose = iota
	arriving
	leaving
	hiding
)

type room struct {
	// floor is the open cells. The walls are the ring around them.
	floor image.Rectangle
	// elevation is the height of the floor. It is whole tiles, so that pictures on walls and doors stand on it.
	elevation  int
	neighbours []*room

	// The room's place in the tree.
	parent   *room
	depth    int
	children int

	purpose purpose
	// lock is on the door from the parent, and key lies in the room.
	lock, key level.Key
	// zone counts the locks between the start and the room.
	zone int

	theme theme
	// doorways are the cells of the floor in front of each way out. The first leads to the parent.
	doorways []image.Point
	// free are the cells that can be walked to and that nothing has taken yet.
	free []image.Point
	// taken is the floor that a structure stands on. perch is the place for a prize, and lookout one for a guard, if any.
	taken          image.Rectangle
	perch, lookout spot
}

// A spot is a cell of some storey.
type spot struct {
	cell   image.Point
	storey int
}

func (r *room) centre() image.Point { return r.floor.Min.Add(r.floor.Max).Div(2) }

// isHall reports whether the room may have a structure. The first, the last and the secret have other uses.
func (r *room) isHall() bool {
	return r.purpose == passing && min(r.floor.Dx(), r.floor.Dy()) >= smallestHall
}

func buildDungeon(s *site) {
	s.Look.Ambient, s.Look.Range, s.Look.Fog = texture.RGB(0x84, 0x80, 0x90), 16, texture.RGB(0x08, 0x08, 0x10)
	s.fill(s.bounds(), wall("stone"))

	rooms := s.joinRooms(s.layOutRooms())
	planQuest(rooms)
	s.chooseThemes(rooms)
	for _, r := range rooms {
		s.chooseElevation(r)
		s.digRoom(r)
	}
	for _, r := range rooms[1:] {
		s.digPassage(r.parent, r)
	}
	s.digShortCuts(rooms)
	for _, r := range rooms {
		s.furnish(r)
	}
	s.populate(rooms)
}

// layOutRooms returns a room for each plot. Each has its plot's middle cell and the eight around it, so a straight
// passage can join any two neighbours without meeting a corner.
func (s *site) layOutRooms() []*room {
	columns, rows := cuts(s.Map.Width, usualPlot, 2, mostPlots), cuts(s.Map.Height, usualPlot, 2, mostPlots)
	span := func(from, to int) (low, high int) {
		mid, most := (from+to)/2, min(to-from-2, largestRoom)
		size := s.between(min(5, most), most)
		if size%2 == 0 && size > 4 {
			size-- // An odd room has a middle to arrange things around.
		}
		low = s.between(max(from+1, mid+2-size), min(mid-1, to-1-size))
		return low, low + size
	}
	var rooms []*room
	across := len(columns) - 1
	for plot := range cellsOf(image.Rect(0, 0, across, len(rows)-1)) {
		r := &room{}
		r.floor.Min.X, r.floor.Max.X = span(columns[plot.X], columns[plot.X+1])
		r.floor.Min.Y, r.floor.Max.Y = span(rows[plot.Y], rows[plot.Y+1])
		meet := func(other *room) {
			r.neighbours, other.neighbours = append(r.neighbours, other), append(other.neighbours, r)
		}
		if plot.X > 0 {
			meet(rooms[len(rooms)-1])
		}
		if plot.Y > 0 {
			meet(rooms[len(rooms)-across])
		}
		rooms = append(rooms, r)
	}
	return rooms
}

// joinRooms grows the tree, and returns the rooms with each after its parent. Growing mostly from the newest room
// makes a long way through, and growing now and then from any other makes side branches.
func (s *site) joinRooms(rooms []*room) []*room {
	first := pick(s, rooms)
	joined, growing := []*room{first}, []*room{first}
	for len(growing) > 0 {
		i := len(growing) - 1
		if s.oneIn(3) {
			i = s.IntN(len(growing))
		}
		from := growing[i]
		unjoined := slices.DeleteFunc(slices.Clone(from.neighbours), func(r *room) bool { return r == first || r.parent != nil })
		if len(unjoined) == 0 {
			growing = slices.Delete(growing, i, i+1)
			continue
		}
		next := pick(s, unjoined)
		next.parent, next.depth = from, from.depth+1
		from.children++
		joined, growing = append(joined, next), append(growing, next)
	}
	return joined
}

// planQuest chooses the start, the exit, the secret, the locks and the keys.
func planQuest(rooms []*room) {
	byDepth := func(a, b *room) int { return a.depth - b.depth }
	rooms[0].purpose = arriving
	last := slices.MaxFunc(rooms, byDepth)
	leaves := slices.DeleteFunc(slices.Clone(rooms), func(r *room) bool { return r.children > 0 || r == last })
	if len(leaves) == 0 { // The rooms form one line, so its end is the secret.
		leaves, last = []*room{last}, last.parent
	}
	last.purpose = leaving
	slices.MinFunc(leaves, byDepth).purpose = hiding

	way := make([]*room, last.depth+1)
	for r := last; r != nil; r = r.parent {
		way[r.depth] = r
	}
	last.lock = level.GoldKey
	locked := []*room{last}
	if last.depth >= 4 {
		halfway := way[(last.depth+1)/2]
		halfway.lock = level.SilverKey
		locked = append(locked, halfway)
	}

	// detour is how many rooms lie between a room and the way.
	detour := map[*room]int{}
	for _, r := range rooms[1:] {
		if r.zone = r.parent.zone; r.lock != level.NoKey {
			r.zone++
		}
		if r.depth >= len(way) || way[r.depth] != r {
			detour[r] = detour[r.parent] + 1
		}
	}
	for _, door := range locked {
		var best *room
		for _, r := range rooms {
			if r.zone == door.zone-1 && r.purpose != hiding && (best == nil || detour[r] >= detour[best]) {
				best = r
			}
		}
		best.key = door.lock
	}
}
