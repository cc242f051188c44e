package light

import (
	"math/rand/v2"
	"testing"
)

func TestAFadeGivesWhatMixingDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		from, to, steps := Level(rng.Uint32N(1<<24)), Level(rng.Uint32N(1<<24)), 1+rng.Uint32N(16)
		fade := from.FadeTo(to, steps)
		for step := range steps {
			if got, want := fade.Next(), from.Mix(to, 256/steps*step); got != want {
				t.Fatalf("step %d of %d from %#x to %#x is %#x, want %#x", step, steps, from, to, got, want)
			}
		}
	}
}
