package world

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
)

// knee is how far above its feet a body looks for the space that it is in. A floor that has risen a little is still its own.
const knee = 0.3 * dda.TileSize

// A Room is the highest floor and the lowest ceiling that a body overlaps. A body stands on any ledge under its rim.
type Room struct {
	Floor, Ceiling float64
	// Under is the floor under its middle. It is never nil.
	Under *Flat
}

// Room returns the room that a body has where it is.
func (w *World) Room(b Body) Room { return w.roomAt(b.Disc, b.Z+knee) }

// roomAt returns the room of a disc in the spaces that reach above a height.
func (w *World) roomAt(d Disc, z float64) Room {
	home := d.Center.Cell()
	own := w.Column(home).SpaceFor(home, d.Center, z)
	if own == nil {
		own = &w.Column(home).ground
	}
	room := Room{own.Floor.At(home, d.Center), own.Ceiling.At(home, d.Center), &own.Floor}
	low, high := d.Cells()
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			c := dda.Cell{X: x, Y: y}
			if c == home || !w.Grid.Contains(c) {
				continue
			}
			p := c.Box().Nearest(d.Center)
			space := w.Column(c).SpaceFor(c, p, z)
			if space == nil || space == own && own.IsLevel() || !d.covers(p) {
				continue
			}
			// A floor that only carries on the slope underfoot is no ledge.
			if floor := space.Floor.At(c, p); floor > own.Floor.At(home, p)+Slack {
				room.Floor = max(room.Floor, floor)
			}
			room.Ceiling = min(room.Ceiling, space.Ceiling.At(c, p))
		}
	}
	return room
}

// Fit stands a body on the floor of its room, and reports whether it is then clear of solid, sheets and the crowd.
func (w *World) Fit(b Body, crowd *Crowd) (Body, bool) {
	room := w.Room(b)
	b.Z = room.Floor
	m := move{w: w, from: b, climb: b.Z, room: room}
	if w.IsSolid(b.Center.Cell()) || room.Ceiling-room.Floor < b.Height-Slack || m.deepest(b.Disc).depth > 0 {
		return b, false
	}
	var few [8]int
	for _, id := range crowd.Touching(few[:0], b.Disc) {
		if b.Meets(crowd.Body(id)) {
			return b, false
		}
	}
	return b, true
}

// NearestFit stands a body at a place close by where [World.Fit] holds: its own if it can. It returns false if there is
// none within so many cells.
func (w *World) NearestFit(b Body, crowd *Crowd, cells int) (Body, bool) {
	best, fits := w.Fit(b, crowd)
	if fits {
		return best, true
	}
	const spacing = dda.TileSize / 4
	least := math.Inf(1)
	consider := func(c dda.Cell) {
		if w.IsSolid(c) {
			return
		}
		if space := w.Column(c).SpaceFor(c, c.Center(), b.Z+knee); space == nil || space.Ceiling.Z-space.Floor.Z < b.Height-Slack {
			return
		}
		for i := range 9 {
			moved := b
			moved.Center = c.Center().Add(dda.Vec{X: float64(i%3-1) * spacing, Y: float64(i/3-1) * spacing})
			if distance := moved.Center.Sub(b.Center).Length(); distance < least {
				if moved, fits = w.Fit(moved, crowd); fits {
					best, least = moved, distance
				}
			}
		}
	}
	columns, rows := w.Grid.Size()
	home := b.Center.Cell()
	home = dda.Cell{X: min(max(home.X, 0), columns-1), Y: min(max(home.Y, 0), rows-1)}
	consider(home)
	if w.Grid.Contains(b.Center.Cell()) && !math.IsInf(least, 1) {
		return best, true // Its own cell comes first, because a nearer place may be beyond a thin wall or over a drop.
	}
	for ring := 1; ring <= min(cells, max(columns, rows)) && float64(ring-1)*dda.TileSize < least; ring++ {
		for i := -ring; i < ring; i++ {
			consider(dda.Cell{X: home.X + i, Y: home.Y - ring})
			consider(dda.Cell{X: home.X + ring, Y: home.Y + i})
			consider(dda.Cell{X: home.X - i, Y: home.Y + ring})
			consider(dda.Cell{X: home.X - ring, Y: home.Y - i})
		}
	}
	return best, !math.IsInf(least, 1)
}
