package light

import (
	"math/rand/v2"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/engine/world/worldtest"
)

func TestARayLightsAllBeforeItsEdgeAndNothingBeyond(t *testing.T) {
	rng, decided := rand.New(rand.NewPCG(1, 2)), 0
	const worlds, rays, points = 10, 300, 50
	for range worlds {
		k := caster{world: world.New(worldtest.Level(rng, 12))}
		for range rays {
			ray := dda.Ray{Origin: dda.Tiles(12*rng.Float64(), 12*rng.Float64()), Dir: dda.Vec{X: 1, Y: 2*rng.Float64() - 1}}
			stops, _ := k.cast(nil, ray, float64(8*rng.IntN(28)), 500)
			for range points {
				// Round heights often graze a floor or a ceiling.
				distance, height := 500*rng.Float32(), float32((1+rng.IntN(12))*(16*rng.IntN(2)-8)+rng.IntN(3)-1)
				e, lit := edgeAt(stops, height), getsTo(stops, distance, height)
				if distance < e.begins && !lit || distance > e.ends && lit {
					t.Fatalf("%v at height %v has the edge %v, but whether it lights %v is %v", stops, height, e, distance, lit)
				}
				decided += int(oneIf(distance < e.begins || distance > e.ends))
			}
		}
	}
	if decided < worlds*rays*points/2 {
		t.Errorf("edges decide only %d points", decided)
	}
}
