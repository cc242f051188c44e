package game

import (
	"sync/atomic"
)

// A waker lets the loader wake a window that opens after it has started.
type waker struct{ wake atomic.Pointer[func()] }

func (w *waker) set(wake func()) {
	if w.wake.Load() == nil {
		w.wake.Store(new(wake))
	}
}

func (w *waker) call() {
	if wake := w.wake.Load(); wake != nil {
		(*wake)()
	}
}
