//go:build !js

package platform

import (
	"image"
	"sync"
	"sync/atomic"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/internal/ui"
)

// gatherEvents moves all of SDL's events into the input. Each lives in a buffer that the next poll overwrites.
func (w *Window) gatherEvents() {
	w.input.Pointer = w.toFrame(w.mouse) // The frame may have changed size under a still mouse.
	if w.woke != nil {
		w.translate(w.woke)
		w.woke = nil
	}
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		w.translate(event)
	}
	w.waker.rearm()
	w.input.Size, w.input.Scale = w.pixels, w.scale()
}

func (w *Window) translate(event sdl.Event) {
	in := w.input
	switch e := event.(type) {
	case *sdl.QuitEvent:
		in.Add(ui.Event{Kind: ui.Close})
	case *sdl.WindowEvent:
		w.translateWindow(e)
	case *sdl.RenderEvent:
		w.dropTexture()
	case *sdl.KeyboardEvent:
		w.translateKey(e)
	case *sdl.TextInputEvent:
		w.translateText(e.GetText())
	case *sdl.TextEditingEvent:
		w.translateComposition(e)
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			in.Add(ui.Event{Kind: ui.Drop, Text: e.File})
		}
	case *sdl.MouseMotionEvent:
		w.moveMouse(image.Pt(int(e.X), int(e.Y)), image.Pt(int(e.XRel), int(e.YRel)))
	case *sdl.MouseButtonEvent:
		w.translateButton(e)
	case *sdl.MouseWheelEvent:
		in.Add(ui.Event{Kind: ui.Scroll, Delta: image.Pt(int(e.X), int(e.Y))})
	default:
		w.controllers.translate(event, in)
	}
}

func (w *Window) translateWindow(e *sdl.WindowEvent) {
	switch e.Event {
	case sdl.WINDOWEVENT_SIZE_CHANGED, sdl.WINDOWEVENT_MOVED, sdl.WINDOWEVENT_EXPOSED:
		w.measure()
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		w.input.Mods = modsOf(uint16(sdl.GetModState()))
		w.input.Add(ui.Event{Kind: ui.Focus})
	case sdl.WINDOWEVENT_FOCUS_LOST:
		w.input.Add(ui.Event{Kind: ui.Blur})
	case sdl.WINDOWEVENT_LEAVE:
		w.input.Add(ui.Event{Kind: ui.Leave})
	}
}

func (w *Window) translateButton(e *sdl.MouseButtonEvent) {
	if at := image.Pt(int(e.X), int(e.Y)); at != w.mouse {
		w.moveMouse(at, image.Point{})
	}
	if key := ui.MouseLeft + ui.Key(e.Button-sdl.BUTTON_LEFT); key.IsMouse() {
		w.input.Add(ui.Event{Kind: pressOrRelease(e.State == sdl.PRESSED), Key: key, Clicks: int(e.Clicks)})
	}
}

func (w *Window) moveMouse(to, delta image.Point) {
	w.mouse = to
	w.input.Add(ui.Event{Kind: ui.Move, Pos: w.toFrame(to), Delta: delta})
}

// A waker ends the wait for input from any goroutine, by adding an event that means nothing.
type waker struct {
	// pending is set while such an event is queued.
	pending atomic.Bool

	mutex   sync.Mutex
	stopped bool
}

func (w *Window) wake() {
	if !w.waker.pending.Swap(true) {
		w.post(&sdl.UserEvent{Type: sdl.USEREVENT})
	}
}

// post adds an event from any goroutine, unless the window is closed.
func (w *Window) post(event sdl.Event) {
	w.waker.mutex.Lock()
	defer w.waker.mutex.Unlock()
	defer w.surviveCutOff(new(error)) // SDL wakes itself by way of the X server.
	if !w.waker.stopped && !w.lost.Load() {
		_, _ = sdl.PushEvent(event)
	}
}

// rearm is called between emptying the queue and updating the app, so that no wake-up goes unanswered.
func (w *waker) rearm() { w.pending.Store(false) }

func (w *waker) stop() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.stopped = true
}
