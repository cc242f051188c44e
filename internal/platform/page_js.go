package platform

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"sync/atomic"
	"syscall/js"
	"time"

	"github.com/gridcast/gridcast/internal/icon"
	"github.com/gridcast/gridcast/internal/ui"
)

var (
	browser  = js.Global()
	document = browser.Get("document")
)

// A page runs an app in the canvas of a web page. Nothing is ever given back: the program ends with the page.
type page struct {
	canvas  canvas
	speaker speaker
	pads    pads

	input *ui.Input
	// events have happened since the last frame.
	events []ui.Event
	mods   ui.Mods
	// tick says that the browser is ready for a frame, and woken that the app wants one.
	tick  chan struct{}
	woken atomic.Bool

	mouse   mouse
	fingers map[int]image.Point
	wanted  windowState
}

// A windowState is what the app last asked for.
type windowState struct {
	title                string
	icon                 image.Image
	fullscreen, captured bool
	// fullscreenOwed is set until the browser grants it. After that the user may leave it, and it is not taken again.
	fullscreenOwed bool
}

// Run runs app in the page's canvas until the app quits. Call it from the main goroutine.
func Run(app ui.App, options Options) error {
	element := document.Call("querySelector", "canvas")
	if element.IsNull() {
		return ErrNoDisplay
	}
	p := &page{canvas: newCanvas(element), input: ui.NewInput(image.Point{}), tick: make(chan struct{}, 1), fingers: map[int]image.Point{}}
	p.input.Wake = func() { p.woken.Store(true) }
	p.listen()
	p.apply(&ui.Output{Title: options.Title})

	var ready js.Func
	ready = js.FuncOf(func(js.Value, []js.Value) any {
		browser.Call("requestAnimationFrame", ready)
		p.askForFrame()
		return nil
	})
	browser.Call("requestAnimationFrame", ready)
	var out ui.Output
	for last := time.Now(); !out.Quit; <-p.tick {
		if p.pads.poll() {
			p.speaker.start()
			p.woken.Store(true)
		}
		resized := p.canvas.measure()
		if elapsed := time.Since(last); p.woken.Swap(false) || resized || len(p.events) > 0 || elapsed >= out.Sleep {
			last = last.Add(elapsed)
			out = p.step(app, elapsed)
		}
		p.speaker.play(out.Audio, p.input.Elapsed)
	}
	p.apply(new(ui.Output))
	Alert(p.wanted.title, "The game has ended. Reload the page to play again.")
	return nil
}

func (p *page) askForFrame() {
	select {
	case p.tick <- struct{}{}:
	default:
	}
}

func (p *page) step(app ui.App, elapsed time.Duration) ui.Output {
	in := p.input
	in.Next(elapsed)
	in.Size, in.Scale = p.canvas.pixels, p.canvas.scale
	for _, e := range p.events {
		in.Mods = e.Mods
		in.Add(e)
	}
	p.events = p.events[:0]
	p.pads.report(in)

	out := app.Update(in)
	p.apply(&out)
	if out.Frame != nil {
		p.canvas.show(out.Frame)
	}
	return out
}

// apply does what the app wants of the page. A browser may refuse any of it, and the app runs on without.
func (p *page) apply(out *ui.Output) {
	had := &p.wanted
	if out.Title != "" && changed(&had.title, out.Title) {
		document.Set("title", out.Title)
	}
	if out.Icon != nil && changed(&had.icon, out.Icon) {
		setIcon(out.Icon)
	}
	if changed(&had.fullscreen, out.Fullscreen) {
		if had.fullscreenOwed = out.Fullscreen; !out.Fullscreen {
			request(document, "exitFullscreen")
		}
		p.claim()
	}
	if changed(&had.captured, out.CaptureMouse) {
		if !out.CaptureMouse {
			request(document, "exitPointerLock")
		}
		p.claim()
	}
}

// claim asks for what browsers give only just after the user has acted. So it is called again each time that they do.
func (p *page) claim() {
	if p.wanted.captured && !p.mouse.locked && !p.mouse.absent {
		request(p.canvas.element, "requestPointerLock")
	}
	if p.wanted.fullscreenOwed {
		request(document.Get("documentElement"), "requestFullscreen")
	}
}

func setIcon(picture image.Image) {
	var encoded bytes.Buffer
	if link := document.Call("querySelector", "link[rel=icon]"); !link.IsNull() && png.Encode(&encoded, icon.Of(picture, 64)) == nil {
		link.Set("href", "data:image/png;base64,"+base64.StdEncoding.EncodeToString(encoded.Bytes()))
	}
}

// Alert tells the user why the program cannot go on, in place of the canvas.
func Alert(title, text string) {
	document.Set("title", title)
	document.Get("body").Set("textContent", text)
}
