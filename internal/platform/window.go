//go:build !js

package platform

import (
	"fmt"
	"image"
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/internal/ui"
)

// SDL must be called from the thread that the program started on.
func init() { runtime.LockOSThread() }

// Run opens a window and runs app in it until the app quits. Call it from the main goroutine.
//
// It returns [ErrCutOff] if the app could not be asked first. The caller should then keep the user's work, and exit.
func Run(app ui.App, options Options) (err error) {
	w, err := Open(options)
	if err != nil {
		return err
	}
	defer w.Close()
	defer w.followSignals()()
	defer w.surviveCutOff(&err)
	for !w.cutOff.Load() {
		out, err := w.Step(app)
		if err != nil || out.Quit {
			return err
		}
		w.wait(out)
	}
	return ErrCutOff
}

// A Window is an open window with its input and sound. Only one can be open at a time. Most programs need only [Run].
type Window struct {
	screen
	wanted      windowState
	speaker     speaker
	controllers controllers
	waker       waker
	// cutOff ends Run, and lost is set when the display has gone.
	cutOff, lost atomic.Bool

	input     *ui.Input
	mouse     image.Point // In the window's own units.
	woke      sdl.Event   // The event that ended the last wait, if one did.
	lastFrame time.Time
	frames    int
	sounding  bool
}

// Open opens a window. All calls on it must come from the goroutine that opened it.
func Open(options Options) (*Window, error) {
	runtime.LockOSThread()
	w := &Window{input: ui.NewInput(image.Point{}), speaker: speaker{decoder: options.Decoder}}
	err := startVideo()
	if err == nil {
		err = w.open(options)
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	sdl.StopTextInput()
	w.setIcon(nil)
	w.input.Wake, w.input.Clipboard = w.wake, clipboard
	w.lastFrame = time.Now()
	return w, nil
}

func startVideo() error {
	sdl.SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
	sdl.SetHint(sdl.HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0")
	sdl.SetHint(sdl.HINT_VIDEO_ALLOW_SCREENSAVER, "1")
	sdl.SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2") // For programs without a manifest.
	sdl.SetHint("SDL_IME_SHOW_UI", "1")
	sdl.SetHint(sdl.HINT_NO_SIGNAL_HANDLERS, "1")
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("%w: %w", ErrNoDisplay, err)
	}
	// With no display SDL falls back on drivers that show nothing, and the program would run unseen.
	driver, _ := sdl.GetCurrentVideoDriver()
	if unseen := driver == "offscreen" || driver == "dummy" || driver == "evdev"; unseen && os.Getenv("SDL_VIDEODRIVER") == "" {
		return ErrNoDisplay
	}
	if driver == "x11" {
		watchDisplay()
	}
	return nil
}

// Close closes the window.
func (w *Window) Close() {
	defer runtime.UnlockOSThread()
	w.waker.stop()
	if w.lost.Load() {
		w.speaker.stop()
		return
	}
	defer w.surviveCutOff(new(error))
	w.destroy()
	w.speaker.stop()
	sdl.Quit()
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
	w.apply(&out)
	if err := w.show(out.Frame); err != nil {
		return out, fmt.Errorf("showing a frame: %w", err)
	}
	if w.frames > 1 { // SDL cannot start its audio and its controllers at once.
		w.sounding = w.speaker.play(out.Audio, w.input.Elapsed)
	}
	return out, nil
}

// wait returns when the next frame is due.
func (w *Window) wait(out ui.Output) {
	sleep := out.Sleep
	if w.sounding {
		sleep = min(sleep, audioLead/3)
	}
	if left := min(sleep-time.Since(w.lastFrame), time.Hour); left > 0 {
		w.woke = sdl.WaitEventTimeout(int(left.Milliseconds()) + 1)
	}
	// Vsync may be off or ignored. The cap is a little above the display's rate, so that it never fights real vsync.
	time.Sleep(w.refresh*9/10 - time.Since(w.lastFrame))
}
