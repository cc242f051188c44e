package terrain

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
)

func TestSpotsNearASegmentAreThoseThatMeasureSo(t *testing.T) {
	dice, c := rand.New(rand.NewPCG(1, 1)), dda.Cell{X: 300, Y: 200}
	// Half of the lengths are whole quarters of a tile, so that many segments are points or run along a row.
	length := func(most float64) float64 {
		v := (2*dice.Float64() - 1) * most * dda.TileSize
		if dice.IntN(2) == 0 {
			return math.Round(v/16) * 16
		}
		return v
	}
	for range 20_000 {
		through, size := c.Center().Add(dda.Vec{X: length(1), Y: length(1)}), []float64{0.2, 2, 200}[dice.IntN(3)]
		span := dda.Vec{X: length(size), Y: length([]float64{0.2, size}[dice.IntN(2)])}
		s := dda.Segment{From: through.Sub(span.Scale(float64(dice.IntN(2)))), To: through.Add(span)}
		distance := []float64{sheetClearance, thingClearance}[dice.IntN(2)]
		got := spotsNear(c, s, distance)
		for spot, at := range allSpots.points(c) {
			if off := s.Nearest(at).Sub(at).Length(); (off < distance) != (got&spot != 0) && math.Abs(off-distance) > 1e-6 {
				t.Fatalf("%v is %v from %v, but within %v are %064b", at, off, s, distance, got)
			}
		}
	}
}
