// Package timing measures work in a way that holds up on a busy machine.
package timing

import (
	"slices"
	"time"
)

const (
	leastPasses = 5
	// Quick work is repeated for at least this long, so that one interruption cannot spoil every pass.
	leastTime = 250 * time.Millisecond
)

// MedianOfBest runs cases 0 to count-1 in order, at least five times over, and returns the median of their best times.
// Interruptions only ever add time, so the best of several is the truest.
func MedianOfBest(count int, run func(i int)) time.Duration {
	best := make([]time.Duration, count)
	for pass, began := 0, time.Now(); pass < leastPasses || time.Since(began) < leastTime; pass++ {
		for i := range best {
			start := time.Now()
			run(i)
			if took := time.Since(start); pass == 0 || took < best[i] {
				best[i] = took
			}
		}
	}
	slices.Sort(best)
	return best[count/2]
}
