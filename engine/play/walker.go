package play

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// The measures that levels are built around.
const (
	PlayerRadius   = 0.25 * dda.TileSize
	StandingHeight = 0.7 * dda.TileSize
	CrouchedHeight = 0.4 * dda.TileSize
	// StepHeight is the highest ledge that is walked onto, and JumpHeight the highest that is jumped onto.
	StepHeight = 0.25 * dda.TileSize
	JumpHeight = 0.5 * dda.TileSize
	// JumpRise is how far a jump lifts the feet, which just fits under an ordinary ceiling. The rest is scrambled.
	JumpRise = 0.3 * dda.TileSize
	// ThingRadius is that of a solid thing. A row of them, one to a cell, cannot be passed.
	ThingRadius = 0.3 * dda.TileSize

	WalkSpeed   = 3.2 * dda.TileSize
	RunSpeed    = 4.8 * dda.TileSize
	CrouchSpeed = 1.8 * dda.TileSize
)

const (
	// Gravity is what a fall gains in speed each second.
	Gravity = 14 * dda.TileSize
	// TakeoffSpeed is that with which a jump begins.
	TakeoffSpeed = 3 * dda.TileSize
	// slipSpeed is how fast, on the map, a body goes down a slope that is too steep to stand on.
	slipSpeed = 2.4 * dda.TileSize
)

// A Walker is a body under gravity. The player, the enemies and the search for what can be reached all move as one.
type Walker struct {
	world.Body
	// Rise is its upward speed.
	Rise  float64 `json:",omitzero"`
	InAir bool    `json:",omitzero"`
	// JumpLimit is the highest floor that the present jump can end on. It is below everything in a mere fall.
	JumpLimit float64 `json:",omitzero"`
}

// standNear stands a body at the nearest place to p where it fits, within so many cells.
func standNear(w *world.World, solids *world.Crowd, p dda.Vec, z, height float64, cells int) Walker {
	b, _ := w.NearestFit(world.Body{Disc: world.Disc{Center: p, Radius: PlayerRadius}, Z: z, Height: height}, solids, cells)
	// Stand in the cell itself, rather than with a toe on a high ledge beside it.
	if b.Z > w.Room(b).Under.At(b.Center.Cell(), b.Center)+StepHeight {
		middle := b
		middle.Center = b.Center.Cell().Center()
		if middle, fits := w.Fit(middle, solids); fits {
			b = middle
		}
	}
	return Walker{Body: b}
}

// Arrive returns the player's body at a start or after a teleport: at the nearest place with room to stand or crouch.
func Arrive(w *world.World, solids *world.Crowd, pose level.Pose) Walker {
	p := dda.Tiles(pose.X, pose.Y)
	return arriveAt(w, solids, p, w.FloorOn(p, pose.Storey))
}

func arriveAt(w *world.World, solids *world.Crowd, p dda.Vec, z float64) Walker {
	k := standNear(w, solids, p, z, CrouchedHeight, math.MaxInt)
	k.Crouch(w, false)
	return k
}

// clearOf returns the walker out of whatever of the world it overlaps: to the side that it is on if there is room, or else
// at the nearest place with some.
func (k *Walker) clearOf(w *world.World) Walker {
	const nudge = 1.0 / 16
	for f := range dda.Faces {
		pushed := *k
		if w.Slide(&pushed.Body, f.Normal().Scale(nudge), k.Z+StepHeight, nil, -1); pushed != *k {
			return pushed
		}
	}
	return standNear(w, nil, k.Center, k.Z, k.Height, 2)
}

// Crouched reports whether it is lower than someone who stands.
func (k *Walker) Crouched() bool { return k.Height < StandingHeight }

// Crouch crouches, or stands up if there is room.
func (k *Walker) Crouch(w *world.World, wanted bool) {
	k.Height = StandingHeight
	if ceiling := w.Room(k.Body).Ceiling; wanted || k.Z+StandingHeight > ceiling+world.Slack {
		k.Height = CrouchedHeight
	}
}

// TopSpeed returns how fast the player goes in this body.
func (k *Walker) TopSpeed(running bool) float64 {
	switch {
	case k.Crouched():
		return CrouchSpeed
	case running:
		return RunSpeed
	}
	return WalkSpeed
}

// Jump takes off, and reports whether it could: not in the air, nor on a steep slope.
func (k *Walker) Jump(w *world.World) bool {
	if _, slips := k.slipping(w); k.InAir || slips {
		return false
	}
	k.Rise, k.InAir, k.JumpLimit = TakeoffSpeed, true, k.Z+JumpHeight
	return true
}

// slipping reports whether it stands on a slope that is too steep, and returns the way down.
func (k *Walker) slipping(w *world.World) (down dda.Vec, slips bool) {
	c := k.Center.Cell()
	space := w.Column(c).SpaceFor(c, k.Center, k.Z+k.Height/2)
	if k.InAir || space == nil || !space.Floor.IsSteep() || k.Z > space.Floor.At(c, k.Center)+world.Slack {
		return dda.Vec{}, false
	}
	return space.Floor.Slope.Scale(-1 / space.Floor.Slope.Length()), true
}

// Walk moves for one step among solids, which may be nil and of which it is member self, or -1.
// It returns how far the feet moved at once, up or down a stair, and the speed of a landing.
func (k *Walker) Walk(w *world.World, solids *world.Crowd, self int, velocity dda.Vec) (stair, landing float64) {
	z, climb := k.Z, k.Z+StepHeight
	if k.InAir {
		climb = max(k.Z, min(climb, k.JumpLimit))
	} else if down, slips := k.slipping(w); slips {
		velocity = velocity.Add(down.Scale(max(slipSpeed-velocity.Dot(down), 0)))
	}
	from := k.Center
	w.Slide(&k.Body, velocity.Scale(stepSeconds), climb, solids, self)
	room := w.Room(k.Body)
	if !k.InAir && k.Z-room.Floor <= StepHeight+world.Slack {
		k.Z = room.Floor
		return k.Z - z - room.Under.Slope.Dot(k.Center.Sub(from)), 0
	}
	if !k.InAir {
		k.InAir, k.JumpLimit = true, room.Floor
	}

	stair = k.Z - z
	k.Rise -= Gravity * stepSeconds
	k.Z += float64(k.Rise * stepSeconds)
	if highest := room.Ceiling - k.Height; k.Z > highest {
		k.Z, k.Rise = highest, min(k.Rise, 0)
	}
	// Scrambling onto a ledge ends a jump, so that one jump never climbs two.
	if k.Z <= room.Floor || stair > 0 {
		landing = max(-k.Rise, 0)
		k.Z, k.Rise, k.InAir = room.Floor, 0, false
	}
	return stair, landing
}

// fly moves for one step without gravity, rising or sinking towards an altitude at some speed.
func (k *Walker) fly(w *world.World, solids *world.Crowd, self int, velocity dda.Vec, altitude, climb float64) {
	w.Slide(&k.Body, velocity.Scale(stepSeconds), k.Z+StepHeight, solids, self)
	room := w.Room(k.Body)
	k.Z = max(min(approach(k.Z, altitude, climb*stepSeconds), room.Ceiling-k.Height), room.Floor)
}

// Obstacle returns the body of a solid thing that stands on the floor at p. However small it looks, nobody gets over it
// but on a higher storey.
func Obstacle(w *world.World, p dda.Vec, storey int) world.Body {
	return obstacleIn(w, p, w.Column(p.Cell()).SpaceOn(storey))
}

func obstacleIn(w *world.World, p dda.Vec, space *world.Space) world.Body {
	floor := space.Floor.At(p.Cell(), p)
	top := floor + 2*level.MaxHeight*dda.TileSize
	for _, above := range w.Level.Storeys {
		if z := above.Z * dda.TileSize; z > floor+JumpHeight {
			top = min(top, z)
		}
	}
	return world.Body{Disc: world.Disc{Center: p, Radius: ThingRadius}, Z: floor, Height: top - floor}
}
