package editor

import (
	"context"
	"sync"
)

// A lane runs one job at a time. A new one cancels the one before, whose result is never seen, so work that must not be
// lost waits until the lane is idle.
type lane[T any] struct {
	cancel context.CancelFunc
	result chan T
	turn   sync.Mutex
	jobs   sync.WaitGroup
}

func (l *lane[T]) start(wake func(), job func(context.Context) T) {
	l.stop()
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan T, 1)
	l.cancel, l.result = cancel, result
	l.jobs.Go(func() {
		l.turn.Lock()
		defer l.turn.Unlock()
		if ctx.Err() == nil {
			result <- job(ctx)
			wake()
		}
	})
}

func (l *lane[T]) stop() {
	if l.cancel != nil {
		l.cancel()
	}
	l.cancel, l.result = nil, nil
}

func (l *lane[T]) isIdle() bool { return l.result == nil }

func (l *lane[T]) poll() (result T, done bool) {
	select {
	case result = <-l.result:
		l.stop()
		return result, true
	default:
		return result, false
	}
}

// finish waits for the job that is under way, and drops its result.
func (l *lane[T]) finish() {
	l.stop()
	l.jobs.Wait()
}

// A cache has things by name that take too long to make in a frame.
type cache[T any] struct {
	entries map[string]cached[T]
	lane[func()]
}

type cached[T any] struct {
	value   T
	version any
}

// get returns the last that was made, or the zero T. If that is not of a version, another is made in the background, one
// at a time for as long as they are asked for.
func (c *cache[T]) get(name string, version any, wake func(), produce func() T) T {
	if keep, done := c.poll(); done {
		keep()
	}
	if c.entries == nil {
		c.entries = map[string]cached[T]{}
	}
	if entries := c.entries; entries[name].version != version && c.isIdle() {
		c.start(wake, func(context.Context) func() {
			value := produce()
			return func() { entries[name] = cached[T]{value, version} }
		})
	}
	return c.entries[name].value
}
