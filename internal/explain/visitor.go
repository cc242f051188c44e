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
	at  world.Place
	was float64
}

func newVisitor(w *world.World, camera dda.Camera) visitor {
	v := visitor{world: w, camera: camera, solids: world.NewCrowd(len(w.Sprites()))}
	for id, sprite := range w.Sprites() {
		if kind := sprite.Kind; kind != nil && kind.IsObstacle() && !sprite.Hidden {
			v.solids.Place(id, world.Body{Disc: world.Disc{Center: sprite.Position, Radius: play.ThingRadius}, Z: sprite.Z, Height: play.StandingHeight})
		}
	}
	v.body = world.Body{Disc: world.Disc{Center: camera.Position, Radius: play.PlayerRadius}, Z: camera.Z - dda.EyeHeight, Height: play.CrouchedHeight}
	v.body.Z = w.Room(v.body).Floor
	return v
}

// place puts the visitor at a point, or at the nearest one where there is room.
func (v *visitor) place(at dda.Vec) {
	v.body.Center = at
	v.body, _ = v.world.NearestFit(v.body, v.solids, math.MaxInt)
	v.camera.Position, v.camera.Z = v.body.Center, v.eyeHeight()
}

// storey returns the one whose floor it is on.
func (v *visitor) storey() int { return v.world.Room(v.body).Under.Storey }

// placeOf returns the place on its own storey that holds a point.
func (v *visitor) placeOf(p dda.Vec) world.Place {
	return world.Place{Cell: p.Cell(), Storey: v.storey()}
}

// walk moves for some time, up ledges as high as climb, sliding along what is in the way.
func (v *visitor) walk(velocity dda.Vec, climb, seconds float64) {
	v.workDoors(seconds)
	if velocity != (dda.Vec{}) {
		const nobody = -1
		v.world.Slide(&v.body, velocity.Scale(seconds), v.body.Z+climb, v.solids, nobody)
		v.body.Z = v.world.Room(v.body).Floor
	}
	// The eye follows stairs smoothly, but never lags so far as to pass through a floor or a ceiling.
	room := v.world.Room(v.body)
	v.camera.Position = v.body.Center
	v.camera.Z = min(max(ease(v.camera.Z, v.eyeHeight(), 8*seconds), room.Floor+2), room.Ceiling-2)
}

func (v *visitor) eyeHeight() float64 {
	room := v.world.Room(v.body)
	return room.Floor + min(dda.EyeHeight, (room.Ceiling-room.Floor)*7/8)
}

// workDoors opens the doors that are near, and lets the others go back to how they were.
func (v *visitor) workDoors(seconds float64) {
	const (
		near  = 1.9 * dda.TileSize
		speed = 1.6 // Of a door's width a second.
	)
	isNear := func(c world.Place) bool { return c.Center().Sub(v.body.Center).Length() < near }
	around := image.Rect(-2, -2, 3, 3).Add(image.Point(v.body.Center.Cell()))
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			c := v.placeOf(dda.Cell{X: x, Y: y}.Center())
			if v.world.IsDoor(c) && isNear(c) && !slices.ContainsFunc(v.doors, func(d borrowedDoor) bool { return d.at == c }) {
				v.doors = append(v.doors, borrowedDoor{c, v.world.DoorOpen(c)})
			}
		}
	}
	v.doors = slices.DeleteFunc(v.doors, func(d borrowedDoor) bool {
		if isNear(d.at) {
			v.world.SetDoorOpen(d.at, min(v.world.DoorOpen(d.at)+speed*seconds, 1))
			return false
		}
		v.world.SetDoorOpen(d.at, max(v.world.DoorOpen(d.at)-speed*seconds, d.was))
		return v.world.DoorOpen(d.at) == d.was
	})
}

// leave puts the doors back as they were.
func (v *visitor) leave() {
	for _, d := range v.doors {
		v.world.SetDoorOpen(d.at, d.was)
	}
	v.doors = nil
}

// ease returns a value moved towards a goal, by a share that nears the whole way as the amount grows.
func ease(value, goal, amount float64) float64 { return goal + (value-goal)*math.Exp(-amount) }
