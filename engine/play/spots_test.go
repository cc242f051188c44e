package play

import (
	"math/rand/v2"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
)

func TestSpotsNearAgreesWithTheNearestPoint(t *testing.T) {
	random, c := rand.New(rand.NewPCG(1, 2)), dda.Cell{X: 1, Y: 1}
	point := func() dda.Vec { return dda.Tiles(3*random.Float64(), 3*random.Float64()) }
	for i := range 500 {
		s, distance := dda.Segment{From: point(), To: point()}, 40*random.Float64()
		if i%5 == 0 {
			s.To = s.From
		}
		var want spots
		for bit := range 64 {
			if p := spotAt(c, bit); s.Nearest(p).Sub(p).Length() < distance {
				want |= 1 << bit
			}
		}
		if got := spotsNear(c, s, distance); got != want {
			t.Fatalf("within %v of %v are %#x, not %#x", distance, s, want, got)
		}
	}
}
