package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// The share of the gap to the wanted velocity that is closed in each step.
const (
	groundGrip = 0.25
	airGrip    = 0.12
)

// A Runner is a walker that moves as the player does: it takes a moment to speed up, to turn and to stop.
type Runner struct {
	Walker
	Velocity dda.Vec
}

// A Motion is what came of one step's move. Stair and Landing are as [Walker.Walk] returns them.
type Motion struct {
	Jumped         bool
	Stair, Landing float64
}

// Move goes for one step in the direction of wish, at top speed if its length is 1 or more.
// The solids and self are as for [Walker.Walk].
func (r *Runner) Move(w *world.World, solids *world.Crowd, self int, wish dda.Vec, run, jump, crouch bool) (m Motion) {
	r.Crouch(w, crouch)
	m.Jumped = jump && r.Jump(w)
	grip := groundGrip
	if r.InAir {
		grip = airGrip
	}
	r.Velocity = mixVec(r.Velocity, wish.Scale(r.TopSpeed(run)/max(wish.Length(), 1)), grip)
	if r.Velocity.Length() < 1 && wish == (dda.Vec{}) {
		r.Velocity = dda.Vec{}
	}
	m.Stair, m.Landing = r.Walk(w, solids, self, r.Velocity)
	return m
}
