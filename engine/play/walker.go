package play

import (
	"github.com/gridcast/gridcast/engine/dda"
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
	// ThingRadius is that of a solid thing. A row of them, one to a cell, cannot be passed.
	ThingRadius = 0.3 * dda.TileSize

	WalkSpeed   = 3.2 * dda.TileSize
	RunSpeed    = 4.8 * dda.TileSize
	CrouchSpeed = 1.8 * dda.TileSize
)

const (
	gravity = 14 * dda.TileSize
	// A jump lifts the feet by jumpRise, which just fits under an ordinary ceiling. The rest of JumpHeight is scrambled.
	takeoffSpeed = 3 * dda.TileSize
	jumpRise     = 0.3 * dda.TileSize
)

// A walker is a body under gravity. The player, the enemies and the search for what can be reached all move as one.
type walker struct {
	world.Body
	// id is its number in the crowd of solid things.
	id int
	// rise is its upward speed.
	rise     float64
	airborne bool
	// jumpLimit is the highest floor that the present jump can end on. It is below everything in a mere fall.
	jumpLimit float64
}

// newWalker stands a body on the floor at the nearest place to p where it fits, within so many cells.
func newWalker(w *world.World, solids *world.Crowd, id int, p dda.Vec, height float64, cells int) walker {
	b, _ := w.NearestFit(world.Body{Disc: world.Disc{Center: p, Radius: PlayerRadius}, Z: w.FloorOn(p, 0), Height: height}, solids, cells)
	// Stand in the cell itself, rather than with a toe on a high ledge beside it.
	if b.Z > w.Room(b).Under.At(b.Center.Cell(), b.Center)+StepHeight {
		middle := b
		middle.Center = b.Center.Cell().Center()
		if middle, fits := w.Fit(middle, solids); fits {
			b = middle
		}
	}
	return walker{Body: b, id: id}
}

// Airborne reports whether its feet are off the floor.
func (k *walker) Airborne() bool { return k.airborne }

func (k *walker) jump() { k.rise, k.airborne, k.jumpLimit = takeoffSpeed, true, k.Z+JumpHeight }

// walk moves for one step. It returns how far the feet moved at once, up or down a stair, and the speed of a landing.
func (k *walker) walk(w *world.World, solids *world.Crowd, velocity dda.Vec) (stair, landing float64) {
	z, climb := k.Z, k.Z+StepHeight
	if k.airborne {
		climb = max(k.Z, min(climb, k.jumpLimit))
	}
	w.Slide(&k.Body, velocity.Scale(stepSeconds), climb, solids, k.id)
	room := w.Room(k.Body)
	floor, ceiling := room.Floor, room.Ceiling
	if !k.airborne && k.Z-floor <= StepHeight+world.Slack {
		k.Z = floor
		return k.Z - z, 0
	}
	if !k.airborne {
		k.airborne, k.jumpLimit = true, floor
	}

	stair = k.Z - z
	k.rise -= gravity * stepSeconds
	k.Z += k.rise * stepSeconds
	if highest := ceiling - k.Height; k.Z > highest {
		k.Z, k.rise = highest, min(k.rise, 0)
	}
	// Scrambling onto a ledge ends a jump, so that one jump never climbs two.
	if k.Z <= floor || stair > 0 {
		landing = max(-k.rise, 0)
		k.Z, k.rise, k.airborne = floor, 0, false
	}
	return stair, landing
}
