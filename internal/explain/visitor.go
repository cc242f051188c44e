package explain

import (
	"image"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

// A visitor carries a camera through a world, outside the rules of the game: every door opens for it, and nothing else
// notices it.
type visitor struct {
	world  *world.World
	body   world.Body
	camera dda.Camera
	solids *world.Crowd
	doors  []borrowedDoor
}

// A borrowedDoor is one that a visitor has moved.
type borrowedDoor struct {
	cell dda.Cell
	was  float64
}

func newVisitor(w *world.World, camera dda.Camera) visitor {
	v := visitor{world: w, camera: camera, solids: world.NewCrowd(len(w.Level.Things))}
	catalog := w.Level.Catalog()
	for id, thing := range w.Level.Things {
		if sprite, kind := w.Sprites()[id], catalog.Resolve(thing); kind.Solid && !kind.IsEnemy() && !sprite.Hidden {
			v.solids.Place(id, world.Disc{Center: sprite.Position, Radius: play.ThingRadius})
		}
	}
	v.body = world.Body{Disc: world.Disc{Center: camera.Position, Radius: play.PlayerRadius}, Height: play.CrouchedHeight}
	v.body.Z, _ = w.Room(v.body.Disc)
	return v
}

// place puts the visitor at a point, or at the nearest one where there is room.
func (v *visitor) place(at dda.Vec) {
	v.body.Center = at
	v.body.Center, _ = v.world.NearestFit(v.body.Disc, v.body.Height, v.solids, math.MaxInt)
	v.body.Z, _ = v.world.Room(v.body.Disc)
	v.camera.Position, v.camera.Z = v.body.Center, v.eyeHeight()
}

// walk moves for some time, up ledges as high as climb, sliding along what is in the way.
func (v *visitor) walk(velocity dda.Vec, climb, seconds float64) {
	v.workDoors(seconds)
	if velocity != (dda.Vec{}) {
		const nobody = -1
		v.world.Slide(&v.body, velocity.Scale(seconds), v.body.Z+climb, v.solids, nobody)
		v.body.Z, _ = v.world.Room(v.body.Disc)
	}
	// The eye follows stairs smoothly, but never lags so far as to pass through a floor or a ceiling.
	floor, ceiling := v.world.Room(v.body.Disc)
	v.camera.Position = v.body.Center
	v.camera.Z = min(max(ease(v.camera.Z, v.eyeHeight(), 8*seconds), floor+2), ceiling-2)
}

func (v *visitor) eyeHeight() float64 {
	floor, ceiling := v.world.Room(v.body.Disc)
	return floor + min(dda.EyeHeight, (ceiling-floor)*7/8)
}

// workDoors opens the doors that are near, and lets the others go back to how they were.
func (v *visitor) workDoors(seconds float64) {
	const (
		near  = 1.9 * dda.TileSize
		speed = 1.6 // Of a door's width a second.
	)
	isNear := func(c dda.Cell) bool { return c.Center().Sub(v.body.Center).Length() < near }
	around := image.Rect(-2, -2, 3, 3).Add(image.Point(v.body.Center.Cell()))
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			c := dda.Cell{X: x, Y: y}
			if v.world.IsDoor(c) && isNear(c) && !slices.ContainsFunc(v.doors, func(d borrowedDoor) bool { return d.cell == c }) {
				v.doors = append(v.doors, borrowedDoor{c, v.world.DoorOpen(c)})
			}
		}
	}
	v.doors = slices.DeleteFunc(v.doors, func(d borrowedDoor) bool {
		if isNear(d.cell) {
			v.world.SetDoorOpen(d.cell, min(v.world.DoorOpen(d.cell)+speed*seconds, 1))
			return false
		}
		v.world.SetDoorOpen(d.cell, max(v.world.DoorOpen(d.cell)-speed*seconds, d.was))
		return v.world.DoorOpen(d.cell) == d.was
	})
}

// leave puts the doors back as they were.
func (v *visitor) leave() {
	for _, d := range v.doors {
		v.world.SetDoorOpen(d.cell, d.was)
	}
	v.doors = nil
}

// ease returns a value moved towards a goal, by a share that nears the whole way as the amount grows.
func ease(value, goal, amount float64) float64 { return goal + (value-goal)*math.Exp(-amount) }
