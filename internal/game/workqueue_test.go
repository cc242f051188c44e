package game

import (
	"slices"
	"testing"
)

func TestWorkThatHasBegunIsFinishedAndOnlyTheNewestFollowsIt(t *testing.T) {
	t.Parallel()
	var q workQueue
	var done []int
	held := make(chan struct{})
	for n := range 5 {
		q.replace(func() func() {
			<-held
			return func() { done = append(done, n) }
		})
	}
	close(held)
	if q.flush(); !slices.Equal(done, []int{0, 4}) {
		t.Errorf("got %v", done)
	}
}
