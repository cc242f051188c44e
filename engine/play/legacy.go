package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// These serve the explorer until it has moved to package reach.

const jumpRise = JumpRise

type walker struct {
	Walker
	id int
}

func (k *walker) walk(w *world.World, solids *world.Crowd, v dda.Vec) (stair, landing float64) {
	return k.Walk(w, solids, k.id, v)
}

func canTake(w *world.World, p dda.Vec, low, high float64, s *world.Sprite) bool {
	return CanTake(w, p, low, high, s.Position, s.Z, s.Height)
}
