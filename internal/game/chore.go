package game

import "sync"

// chores do slow work beside the frames, one piece after another, so that no frame waits for it. Each piece returns what
// is left to do on the frame's own goroutine. A piece that has begun is finished, however many are asked for meanwhile.
type chores struct {
	mu sync.Mutex
	// waiting begins with the piece in hand.
	waiting  []func() (finish func())
	finished []func()
	// wake ends the window's sleep. It is nil until there is a window.
	wake   func()
	worker sync.WaitGroup
}

// add puts a piece of work after the others.
func (c *chores) add(work func() (finish func())) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiting = append(c.waiting, work)
	if len(c.waiting) == 1 {
		c.worker.Go(c.work)
	}
}

// replace is add for work that makes needless whatever has not yet begun.
func (c *chores) replace(work func() (finish func())) {
	c.forget()
	c.add(work)
}

func (c *chores) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiting = c.waiting[:min(len(c.waiting), 1)]
}

// busy reports whether any work is yet to be finished.
func (c *chores) busy() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.waiting) > 0 || len(c.finished) > 0
}

func (c *chores) work() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.waiting) > 0 {
		work := c.waiting[0]
		c.mu.Unlock()
		finish := work()
		c.mu.Lock()
		c.waiting = c.waiting[1:]
		c.finished = append(c.finished, finish)
		if c.wake != nil {
			c.wake()
		}
	}
}

// finish does what the work has left for the frame.
func (c *chores) finish(wake func()) {
	c.mu.Lock()
	finished := c.finished
	c.finished, c.wake = nil, wake
	c.mu.Unlock()
	for _, finish := range finished {
		finish()
	}
}

// settle waits for all the work, and finishes it.
func (c *chores) settle() {
	for c.busy() { // Finishing one piece may add another.
		c.worker.Wait()
		c.finish(c.wake)
	}
}
