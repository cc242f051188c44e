package editor

import (
	"context"
	"sync"
)

// A worker runs one job at a time. A new one cancels the one before, whose result is never seen, so work that must not be
// lost waits until the worker is idle.
type worker[T any] struct {
	cancel context.CancelFunc
	result chan T
	turn   sync.Mutex
	jobs   sync.WaitGroup
}

func (w *worker[T]) start(wake func(), job func(context.Context) T) {
	w.stop()
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan T, 1)
	w.cancel, w.result = cancel, result
	w.jobs.Go(func() {
		w.turn.Lock()
		defer w.turn.Unlock()
		if ctx.Err() == nil {
			result <- job(ctx)
			wake()
		}
	})
}

func (w *worker[T]) stop() {
	if w.cancel != nil {
		w.cancel()
	}
	w.cancel, w.result = nil, nil
}

func (w *worker[T]) isIdle() bool { return w.result == nil }

func (w *worker[T]) poll() (result T, done bool) {
	select {
	case result = <-w.result:
		w.stop()
		return result, true
	default:
		return result, false
	}
}

// finish waits for the job that is under way, and drops its result.
func (w *worker[T]) finish() {
	w.stop()
	w.jobs.Wait()
}
