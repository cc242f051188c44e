package game

import "sync"

// A workQueue does slow work beside the frames, one piece after another, so that no frame waits for it. Each piece returns what
// is left to do on the frame's own goroutine. A piece that has begun is finished, however many are asked for meanwhile.
type workQueue struct {
	mu sync.Mutex
	// waiting begins with the piece in hand.
	waiting  []func() (finish func())
	finished []func()
	// wake ends the window's sleep. It is nil until there is a window.
	wake   func()
	worker sync.WaitGroup
}

// add puts a piece of work after the others.
func (q *workQueue) add(work func() (finish func())) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, work)
	if len(q.waiting) == 1 {
		q.worker.Go(q.work)
	}
}

// replace is add for work that makes needless whatever has not yet begun.
func (q *workQueue) replace(work func() (finish func())) {
	q.forget()
	q.add(work)
}

func (q *workQueue) forget() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = q.waiting[:min(len(q.waiting), 1)]
}

// busy reports whether any work is yet to be finished.
func (q *workQueue) busy() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.waiting) > 0 || len(q.finished) > 0
}

func (q *workQueue) work() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.waiting) > 0 {
		work := q.waiting[0]
		q.mu.Unlock()
		finish := work()
		q.mu.Lock()
		q.waiting = q.waiting[1:]
		q.finished = append(q.finished, finish)
		if q.wake != nil {
			q.wake()
		}
	}
}

// finish does what the work has left for the frame.
func (q *workQueue) finish(wake func()) {
	q.mu.Lock()
	finished := q.finished
	q.finished, q.wake = nil, wake
	q.mu.Unlock()
	for _, finish := range finished {
		finish()
	}
}

// flush waits for all the work, and finishes it.
func (q *workQueue) flush() {
	for q.busy() { // Finishing one piece may add another.
		q.worker.Wait()
		q.finish(q.wake)
	}
}
