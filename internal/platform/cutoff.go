//go:build !js

package platform

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/veandco/go-sdl2/sdl"
)

// displayLost is the panic that leaves Xlib when its server has gone. No more of SDL's video can be called after it.
type displayLost struct{}

// surviveCutOff, deferred, turns that panic into an error.
func (w *Window) surviveCutOff(err *error) {
	switch cause := recover(); cause.(type) {
	case nil:
	case displayLost:
		w.lost.Store(true)
		*err = fmt.Errorf("%w: the display has gone", ErrCutOff)
	default:
		panic(cause)
	}
}

// followSignals makes the first interrupt or termination signal a request to close the window. The next, or a hang-up,
// cuts the window off; and the one after that ends the program, in case it is stuck.
func (w *Window) followSignals() (stop func()) {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // As under nohup.
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		asked := false
		for s := range signals {
			if !asked && s != syscall.SIGHUP {
				asked = true
				w.post(&sdl.QuitEvent{Type: sdl.QUIT})
				continue
			}
			signal.Ignore(syscall.SIGHUP) // A closing terminal and its shell each send one.
			signal.Stop(signals)
			w.cutOff.Store(true)
			w.wake()
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
