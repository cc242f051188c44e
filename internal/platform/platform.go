// Package platform runs a [ui.App] in a real window. It is the only package that imports SDL, and uses nothing newer
// than SDL 2.0.12, which static builds bundle.
//
// The environment variable GRIDCAST_SCALE overrides the display's pixels to a point.
package platform

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/internal/ui"
)

// SDL must be called from the thread that the program started on.
func init() { runtime.LockOSThread() }

// ErrNoDisplay is returned when there is nowhere to show a window.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// Options say how a window opens. The zero value works.
type Options struct {
	Title string
	// Size is in points, 1280x800 by default. A smaller display gets a smaller window.
	Size image.Point
	// MinSize is the least that the user can shrink it to, 320x200 by default.
	MinSize image.Point
	// NoVSync shows each frame at once, as a benchmark wants.
	NoVSync bool
}

// Run opens a window and runs app in it until the app quits. Call it from the main goroutine.
// The first interrupt or termination signal is a request to close the window; a second ends the program.
func Run(app ui.App, options Options) error {
	w, err := Open(options)
	if err != nil {
		return err
	}
	defer w.Close()
	signalled, restoreSignals := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer restoreSignals()
	defer context.AfterFunc(signalled, func() {
		restoreSignals()
		_, _ = sdl.PushEvent(&sdl.QuitEvent{Type: sdl.QUIT})
	})()
	for {
		out, err := w.Step(app)
		if err != nil || out.Quit {
			return err
		}
		w.wait(out)
	}
}

// A Window is an open window with its input and sound. Only one can be open at a time. Most programs need only [Run].
type Window struct {
	screen
	wishes      wishes
	speaker     speaker
	controllers controllers
	waker       waker

	input     *ui.Input
	mouse     image.Point // In the window's own units.
	woke      sdl.Event   // The event that ended the last wait, if one did.
	lastFrame time.Time
	frames    int
}

// Open opens a window. All calls on it must come from the goroutine that opened it.
func Open(options Options) (*Window, error) {
	runtime.LockOSThread()
	w := &Window{input: ui.NewInput(image.Point{})}
	err := startVideo()
	if err == nil {
		err = w.open(options)
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	sdl.StopTextInput()
	w.input.Wake, w.input.Clipboard = w.waker.wake, clipboard
	w.lastFrame = time.Now()
	return w, nil
}

func startVideo() error {
	sdl.SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
	sdl.SetHint(sdl.HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0")
	sdl.SetHint(sdl.HINT_VIDEO_ALLOW_SCREENSAVER, "1")
	sdl.SetHint("SDL_WINDOWS_DPI_SCALING", "1")
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("%w: %w", ErrNoDisplay, err)
	}
	// With no display SDL falls back on drivers that show nothing, and the program would run unseen.
	driver, _ := sdl.GetCurrentVideoDriver()
	if unseen := driver == "offscreen" || driver == "dummy" || driver == "evdev"; unseen && os.Getenv("SDL_VIDEODRIVER") == "" {
		return ErrNoDisplay
	}
	return nil
}

// Close closes the window.
func (w *Window) Close() {
	w.waker.stop()
	w.destroy()
	sdl.Quit()
	runtime.UnlockOSThread()
}

// Step runs one frame without waiting for input: it gathers events, updates the app and does what the app wants.
func (w *Window) Step(app ui.App) (ui.Output, error) {
	if w.frames++; w.frames == 2 {
		w.controllers.start() // Looking for them is slow, so the first picture does not wait.
	}
	now := time.Now()
	w.input.Next(now.Sub(w.lastFrame))
	w.lastFrame = now
	w.gatherEvents()

	out := app.Update(w.input)
	if out.Quit {
		return out, nil
	}
	w.grant(&out)
	if err := w.show(out.Frame); err != nil {
		return out, fmt.Errorf("showing a frame: %w", err)
	}
	w.speaker.play(out.Audio, w.input.Elapsed)
	return out, nil
}

// wait returns when the next frame is due.
func (w *Window) wait(out ui.Output) {
	sleep := out.Sleep
	if w.speaker.playing {
		sleep = min(sleep, audioLead/3)
	}
	if left := min(sleep-time.Since(w.lastFrame), time.Hour); left > 0 {
		w.woke = sdl.WaitEventTimeout(int(left.Milliseconds()) + 1)
	}
	// Vsync may be off or ignored. The cap is a little above the display's rate, so that it never fights real vsync.
	time.Sleep(w.refresh*9/10 - time.Since(w.lastFrame))
}
