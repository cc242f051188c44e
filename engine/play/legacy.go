package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// These serve the explorer until it has moved to package reach.

const jumpRise = JumpRise

type keySet uint8

const keySets keySet = 4

func (k keySet) With(key level.Key) keySet {
	return k | map[level.Key]keySet{level.GoldKey: 1, level.SilverKey: 2}[key]
}

func (k keySet) Has(key level.Key) bool { return k.With(key) == k }

func canTake(w *world.World, p dda.Vec, low, high float64, s *world.Sprite) bool {
	return CanTake(w, p, low, high, s.Position, s.Z, s.Height)
}

func kindsOf(l *level.Level) []level.Kind {
	catalog, kinds := l.Catalog(), make([]level.Kind, len(l.Things))
	for i, thing := range l.Things {
		kinds[i] = catalog.Resolve(thing)
	}
	return kinds
}

func obstacles(l *level.Level, kinds []level.Kind) *world.Crowd {
	crowd := world.NewCrowd(len(l.Things) + 1)
	for i, thing := range l.Things {
		if kinds[i].IsObstacle() {
			crowd.Place(i, world.Body{Disc: world.Disc{Center: dda.Tiles(thing.X, thing.Y), Radius: ThingRadius}, Z: -1e6, Height: 2e6})
		}
	}
	return crowd
}
