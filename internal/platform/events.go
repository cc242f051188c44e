package platform

import (
	"image"
	"sync"
	"unicode"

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
		in.Add(ui.Event{Kind: ui.Type, Text: e.GetText()})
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
		w.input.Add(ui.Event{Kind: ui.Focus})
	case sdl.WINDOWEVENT_FOCUS_LOST:
		w.input.Add(ui.Event{Kind: ui.Blur})
	case sdl.WINDOWEVENT_LEAVE:
		w.input.Add(ui.Event{Kind: ui.Leave})
	}
}

func (w *Window) translateKey(e *sdl.KeyboardEvent) {
	key := ui.Key(e.Keysym.Scancode) // SDL too numbers keys as USB does.
	w.input.Mods = modsOf(e.Keysym.Mod)
	letter := letterOf(key, rune(e.Keysym.Sym))
	w.input.Add(ui.Event{Kind: pressOrRelease(e.State), Key: key, Letter: letter, Repeat: e.Repeat != 0})
}

func modsOf(held uint16) (mods ui.Mods) {
	if held&sdl.KMOD_SHIFT != 0 {
		mods |= ui.Shift
	}
	if held&(sdl.KMOD_CTRL|sdl.KMOD_GUI) != 0 {
		mods |= ui.Ctrl
	}
	if held&sdl.KMOD_ALT != 0 {
		mods |= ui.Alt
	}
	return mods
}

func clipboard() string {
	text, _ := sdl.GetClipboardText()
	return text
}

// letterOf returns the character on a key. A layout of another script, such as Cyrillic, has the US letters printed
// beside its own, and shortcuts go by those.
func letterOf(key ui.Key, symbol rune) rune {
	switch {
	case !unicode.IsPrint(symbol):
		return 0
	case symbol > unicode.MaxASCII && !unicode.Is(unicode.Latin, symbol) && ui.KeyA <= key && key <= ui.KeyZ:
		return 'a' + rune(key-ui.KeyA)
	}
	return unicode.ToLower(symbol)
}

func (w *Window) translateButton(e *sdl.MouseButtonEvent) {
	if at := image.Pt(int(e.X), int(e.Y)); at != w.mouse {
		w.moveMouse(at, image.Point{})
	}
	if key := ui.MouseLeft + ui.Key(e.Button-sdl.BUTTON_LEFT); key.IsMouse() {
		w.input.Add(ui.Event{Kind: pressOrRelease(e.State), Key: key, Clicks: int(e.Clicks)})
	}
}

func (w *Window) moveMouse(to, delta image.Point) {
	w.mouse = to
	w.input.Add(ui.Event{Kind: ui.Move, Pos: w.toFrame(to), Delta: delta})
}

func pressOrRelease(state uint8) ui.EventKind {
	if state == sdl.PRESSED {
		return ui.Press
	}
	return ui.Release
}

// A waker ends the wait for input from any goroutine, by adding an event that means nothing.
type waker struct {
	mutex sync.Mutex
	// pending is set while such an event is queued, and for good once the window is closed.
	pending bool
}

func (w *waker) wake() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !w.pending {
		w.pending = true
		_, _ = sdl.PushEvent(&sdl.UserEvent{Type: sdl.USEREVENT})
	}
}

// rearm is called between emptying the queue and updating the app, so that no wake-up goes unanswered.
func (w *waker) rearm() { w.setPending(false) }

func (w *waker) stop() { w.setPending(true) }

func (w *waker) setPending(pending bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.pending = pending
}
