package play

import "github.com/gridcast/gridcast/engine/dda"

// A move is checked against everyone near it, so a crowd on one spot would cost the square of its size. Instead, enemies in
// a crush take turns.
const (
	// crushSize is about the most that move in one cell in one step. Far fewer fit there without overlapping.
	crushSize = 16
	// retryEvery is the steps between the moves of one that is blocked.
	retryEvery = 4
)

func (e *Entity) isGoing() bool { return e.Velocity != dda.Vec{} }

// countGoing notes how many enemies are on their way somewhere, in each cell.
func (g *Game) countGoing() {
	clear(g.going)
	for _, id := range g.actives() {
		if e := g.entity(id); e.isGoing() && e.IsPresent() {
			g.going[cellNumber(g.World, e.Center.Cell())]++
		}
	}
}

// stepsPerMove returns how often an enemy moves, or 0 if it is at rest.
func (g *Game) stepsPerMove(e entity) int {
	isFalling := e.InAir && (!e.isFlying() || e.Z != e.Altitude)
	switch {
	case !e.isGoing() && isFalling:
		return 1
	case !e.isGoing():
		return 0
	}
	turns := 1 + g.going[cellNumber(g.World, e.Center.Cell())]/crushSize
	if e.Blocked && !isFalling {
		return turns * retryEvery
	}
	return turns
}
