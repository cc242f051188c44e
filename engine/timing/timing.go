// Package timing measures work in a way that holds up on a busy machine.
package timing

import (
	"math"
	"slices"
	"time"
)

const (
	leastPasses = 5
	// Quick work is repeated for at least this long, so that one interruption cannot spoil every pass.
	leastTime = 250 * time.Millisecond
)

// Times has one time for each of some cases.
type Times []time.Duration

// Best runs cases 0 to count-1 in order, at least five times over, and returns the best time of each.
// Interruptions only ever add time, so the best of several is the truest.
func Best(count int, run func(i int)) Times {
	best := slices.Repeat(Times{math.MaxInt64}, count)
	try := func(i int) {
		start := time.Now()
		run(i)
		best[i] = min(best[i], time.Since(start))
	}
	for pass, began := 0, time.Now(); pass < leastPasses || time.Since(began) < leastTime; pass++ {
		for i := range best {
			try(i)
		}
	}
	// The slowest may only have been unlucky each time, so it gets more tries until it stays the slowest.
	for tries, worst := 0, best.Worst(); tries < leastPasses; tries++ {
		if try(worst); best.Worst() != worst {
			tries, worst = 0, best.Worst()
		}
	}
	return best
}

// Median returns the middle time.
func (t Times) Median() time.Duration { return slices.Sorted(slices.Values(t))[len(t)/2] }

// Worst returns the case that took longest.
func (t Times) Worst() int { return slices.Index(t, slices.Max(t)) }
