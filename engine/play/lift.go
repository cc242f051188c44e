package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// liftStride is the farthest that a floor or a ceiling moves before it is asked again who is in its way.
const liftStride = dda.TileSize / 16

// A Lift is the floor and the ceiling of all the cells that have one tile.
type Lift struct {
	Tile           level.TileID
	Floor, Ceiling Travel
}

// A Travel is a height on its way to another. Both count from the tile's storey.
type Travel struct {
	// Z was Was a step ago.
	Z, Was, To float64
	Speed      float64 `json:",omitzero"`
}

// IsMoving reports whether the floor or the ceiling has yet to arrive.
func (l *Lift) IsMoving() bool { return l.Floor.Z != l.Floor.To || l.Ceiling.Z != l.Ceiling.To }

// MoveFloor sets the floors with a tag moving to a height, in tiles, at so many tiles a second.
func (g *Game) MoveFloor(tag string, to, speed float64) {
	g.startLifts(tag, to, speed, func(l *Lift) *Travel { return &l.Floor })
}

// MoveCeiling is [Game.MoveFloor] for ceilings.
func (g *Game) MoveCeiling(tag string, to, speed float64) {
	g.startLifts(tag, to, speed, func(l *Lift) *Travel { return &l.Ceiling })
}

func (g *Game) startLifts(tag string, to, speed float64, part func(*Lift) *Travel) {
	to, speed = min(max(to, -level.MaxHeight), level.MaxHeight), min(max(speed, level.MinLength), level.MaxMoveSpeed)
	heard := false
	for _, id := range g.bearersOf(tag).tiles {
		if g.liftOf[id] == 0 {
			floor, ceiling := g.firstHeights(id)
			g.Lifts = append(g.Lifts, Lift{id, Travel{Z: floor, Was: floor, To: floor}, Travel{Z: ceiling, Was: ceiling, To: ceiling}})
			g.liftOf[id] = int32(len(g.Lifts))
		}
		l := &g.Lifts[g.liftOf[id]-1]
		t, was := part(l), l.IsMoving()
		t.To, t.Speed = to*dda.TileSize, speed*dda.TileSize
		if l.IsMoving() && !was && !heard {
			heard = true
			g.emit(Event{Kind: LiftStarted, At: g.nearestCell(id), Name: tag})
		}
	}
}

func (g *Game) firstHeights(id level.TileID) (floor, ceiling float64) {
	spec := &g.World.Tiles[id].Spec
	return spec.FloorHeight * dda.TileSize, spec.CeilingHeight * dda.TileSize
}

func (g *Game) stepLifts() {
	for i := range g.Lifts {
		l := &g.Lifts[i]
		l.Floor.Was, l.Ceiling.Was = l.Floor.Z, l.Ceiling.Z
		if !l.IsMoving() {
			continue
		}
		g.findRiders(l.Tile)
		g.travel(l, &l.Floor)
		g.travel(l, &l.Ceiling)
		if !l.IsMoving() {
			g.emit(Event{Kind: LiftStopped, At: g.nearestCell(l.Tile), Name: g.World.Tiles[l.Tile].Spec.Tag})
		}
	}
}

// travel moves a lift's floor or its ceiling for one step. Rather than shut on anyone, it waits.
func (g *Game) travel(l *Lift, t *Travel) {
	for goal := approach(t.Z, t.To, t.Speed*stepSeconds); t.Z != goal; {
		from := t.Z
		for i := range g.riders {
			g.riders[i].measure(g.World)
		}
		t.Z = approach(from, goal, liftStride)
		g.World.SetHeights(l.Tile, l.Floor.Z, l.Ceiling.Z)
		if slices.ContainsFunc(g.riders, func(r rider) bool { return r.isSqueezed(g.World) }) {
			t.Z = from
			g.World.SetHeights(l.Tile, l.Floor.Z, l.Ceiling.Z)
			return
		}
		for _, r := range g.riders {
			g.carry(r, l.Tile)
		}
	}
}

// A rider is anyone or anything that a lift may touch.
type rider struct {
	*Walker
	id ID
	// alive marks one that needs room, and headroom is how much it had before the lift last moved.
	alive    bool
	headroom float64
}

func (r *rider) measure(w *world.World) {
	if r.alive {
		room := w.Room(r.Body)
		r.headroom = room.Ceiling - room.Floor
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
	switch {
	case z == r.Z:
	case r.id == ThePlayer:
		r.Z = z
		g.solids.Place(ThePlayer.member(), r.Body)
	default:
		g.willMove(r.id)
		r.Z = z
		g.place(r.id)
	}
}
