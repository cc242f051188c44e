package editor

import (
	"image"
	"sync"

	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A wait is work on a large level that the user must sit out. The window goes on drawing, and nothing else uses the
// loader or changes the document meanwhile.
type wait struct {
	// done gets what is left to do on the window's thread.
	done chan func()
	// held is the window's events, which are dealt with afterwards.
	held []ui.Event
	jobs sync.WaitGroup
}

// await does some work, and then what that returns. If the work is large, it is done on another goroutine.
func (e *Editor) await(title string, large bool, work func() (then func())) {
	if !large {
		work()()
		return
	}
	done := make(chan func(), 1)
	e.wait.done = done
	e.push(func(c *widget.Context) (over bool, then func()) {
		c.Dialog(title, image.Pt(c.Px(420), c.Px(22)), func(body image.Rectangle) {
			c.Label(body, widget.Muted, "It is large, so this takes a moment.")
		})
		select {
		case then = <-done:
			e.wait.done = nil
			c.WakeIn(0)
			return true, then
		default:
			return false, nil
		}
	})
	e.wait.jobs.Go(func() {
		done <- work()
		e.wakeUp()
	})
}

func (e *Editor) isWaiting() bool { return e.wait.done != nil }
