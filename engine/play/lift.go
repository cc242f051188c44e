package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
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
			for i := 0; t == &l.Floor && i < len(g.riders); i++ {
				g.easeClear(g.riders[i])
			}
			return
		}
		for _, r := range g.riders {
			g.carry(r, l.Tile)
		}
	}
}
