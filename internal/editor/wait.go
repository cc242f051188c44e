package editor

import (
	"context"
	"image"
	"sync"
	"sync/atomic"

	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A wait is work that the user must sit out. The window goes on drawing, and nothing else uses the loader or changes the
// document meanwhile.
type wait struct {
	// done gets what is left to do on the window's thread.
	done chan func()
	// cancel, unless it is nil, gives the work up.
	cancel context.CancelFunc
	// held is the window's events, which are dealt with afterwards.
	held []ui.Event
	jobs sync.WaitGroup
}

// A progress is how far some work has come. Without a total, that is not known.
type progress struct {
	step        string
	done, total int
}

// await does some work, and then what that returns. If the work is large, it is done on another goroutine.
func (e *Editor) await(title string, large bool, work func() (then func())) {
	if !large {
		work()()
		return
	}
	e.sitOut(title, func() progress { return progress{step: "It is large, so this takes a moment."} }, work)
}

// awaitSteps is [Editor.await] for long work that tells of its steps, and can be given up.
func (e *Editor) awaitSteps(title string, work func(context.Context, func(step string, done, total int)) (then func())) {
	var latest atomic.Pointer[progress]
	ctx, cancel := context.WithCancel(context.Background())
	latest.Store(&progress{})
	e.wait.cancel = cancel
	e.sitOut(title, func() progress { return *latest.Load() }, func() func() {
		then := work(ctx, func(step string, done, total int) {
			latest.Store(&progress{step, done, total})
			e.wakeUp()
		})
		return func() { then(); cancel() }
	})
}

func (e *Editor) sitOut(title string, sofar func() progress, work func() (then func())) {
	done, cancel := make(chan func(), 1), e.wait.cancel
	e.wait.done = done
	e.push(func(c *widget.Context) (over bool, then func()) {
		height := 40.0
		if cancel != nil {
			height += widget.DialogButtonsHeight
		}
		c.Dialog(title, image.Pt(c.Px(460), c.Px(height)), func(body image.Rectangle) {
			if cancel != nil && (c.DialogButtons(&body, widget.Button{Label: "Cancel"}) != "" || c.TakeKey(ui.KeyEscape)) {
				cancel()
			}
			p, fraction := sofar(), -1.0
			if p.total > 0 {
				fraction = float64(p.done) / float64(p.total)
			}
			c.Label(widget.CutTop(&body, c.Px(22)), widget.Muted, panel.Sentence(p.step))
			c.Progress(widget.CutBottom(&body, c.Px(8)), fraction)
		})
		select {
		case then = <-done:
			e.wait.done, e.wait.cancel = nil, nil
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

// giveUp ends the work if it can be ended.
func (w *wait) giveUp() {
	if w.cancel != nil {
		w.cancel()
	}
}
