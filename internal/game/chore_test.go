package game

import (
	"slices"
	"testing"
)

func TestAChoreThatHasBegunIsFinishedAndOnlyTheNewestFollowsIt(t *testing.T) {
	t.Parallel()
	var c chores
	var done []int
	held := make(chan struct{})
	for n := range 5 {
		c.replace(func() func() {
			<-held
			return func() { done = append(done, n) }
		})
	}
	close(held)
	if c.settle(); !slices.Equal(done, []int{0, 4}) {
		t.Errorf("got %v", done)
	}
}
