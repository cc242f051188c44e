package explain

import (
	"math"
	"math/rand/v2"
)

// noise is Perlin noise in one dimension: a smooth curve between -1 and 1 that crosses 0 at each whole number, with a
// random slope there.
func noise(seed uint64, x float64) float64 {
	slope := func(knot float64) float64 {
		return float64(rand.NewPCG(seed, uint64(int64(knot))).Uint64()>>11)/(1<<52) - 1
	}
	knot := math.Floor(x)
	t := x - knot
	left, right := slope(knot)*t, slope(knot+1)*(t-1)
	ease := t * t * t * (t*(6*t-15) + 10)
	return 2 * (left + (right-left)*ease)
}
