package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// A rider is anyone or anything that a lift may touch.
type rider struct {
	*Walker
	id ID
	// alive marks one that needs room, and headroom is how much it had before the lift last moved.
	alive    bool
	headroom float64
}

func headroom(w *world.World, b world.Body) float64 {
	room := w.Room(b)
	return room.Ceiling - room.Floor
}

func (r *rider) measure(w *world.World) {
	if r.alive {
		r.headroom = headroom(w, r.Body)
	}
}

func (r rider) isSqueezed(w *world.World) bool {
	had := r.headroom
	r.measure(w)
	return r.alive && r.headroom < r.Height-world.Slack && r.headroom < had
}

// findRiders lists those that are in or beside a tile's cells.
func (g *Game) findRiders(tile level.TileID) {
	const around = 0.75*dda.TileSize + PlayerRadius // from a cell's middle to beyond its corners
	g.riders, g.nearby = g.riders[:0], g.nearby[:0]
	if cells := g.cellsOf[tile]; len(cells) < len(g.Entities) {
		for _, c := range cells {
			g.nearby = g.things.Touching(g.nearby, world.Disc{Center: c.place().Center(), Radius: around})
		}
		slices.Sort(g.nearby)
		g.nearby = slices.Compact(g.nearby)
	} else {
		for id := range g.Entities {
			g.nearby = append(g.nearby, id)
		}
	}
	for _, id := range g.nearby {
		if e := g.entity(ID(id)); !e.Gone && g.isOver(e.Disc, tile) {
			g.riders = append(g.riders, rider{Walker: &e.Walker, id: e.id, alive: e.isAlive()})
		}
	}
	if g.isOver(g.Player.Disc, tile) {
		g.riders = append(g.riders, rider{Walker: &g.Player.Walker, id: ThePlayer, alive: true})
	}
}

// isOver reports whether any storey has a tile under the square around a disc.
func (g *Game) isOver(d world.Disc, tile level.TileID) bool {
	low, high := d.Cells()
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			col := g.World.Column(dda.Cell{X: x, Y: y})
			for storey := range 1 + len(g.World.Level.Storeys) {
				if id, present := col.TileOn(storey); present && id == tile {
					return true
				}
			}
		}
	}
	return false
}

// carry keeps a rider on its floor, or between floor and ceiling if it is in the air.
func (g *Game) carry(r rider, tile level.TileID) {
	z := r.Z
	if r.alive {
		room := g.World.Room(r.Body)
		z = max(min(z, room.Ceiling-r.Height), room.Floor)
		if !r.InAir && z-room.Floor <= liftStride+world.Slack {
			z = room.Floor
		}
	} else if floor := &spaceOver(g.World, r.Center, z).Floor; floor.Tile == tile {
		if under := floor.At(r.Center.Cell(), r.Center); !r.InAir || under > z {
			z = under
		}
	}
	if moved := *r.Walker; z != r.Z {
		moved.Z = z
		g.moveTo(r.id, moved)
	}
}

// easeClear moves a rider who holds up a floor, but only by the rim, a little towards the middle of their cell. So a lift
// does not stall in its shaft for a shoulder under the lintel.
func (g *Game) easeClear(r rider) {
	if !r.alive || r.InAir || r.headroom >= r.Height+liftStride {
		return
	}
	inside, box, rim := r.Body, r.Center.Cell().Box(), dda.Vec{X: r.Radius, Y: r.Radius}
	inside.Center = dda.Box{Min: box.Min.Add(rim), Max: box.Max.Sub(rim)}.Nearest(r.Center)
	if headroom(g.World, inside) < r.Height+liftStride {
		return
	}
	moved, way := *r.Walker, inside.Center.Sub(r.Center)
	moved.Walk(g.World, g.solids, r.id.member(), way.Scale(min(CrouchSpeed/way.Length(), StepsPerSecond)))
	g.moveTo(r.id, moved)
}
