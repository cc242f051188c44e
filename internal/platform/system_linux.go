package platform

import (
	"strconv"
	"sync"

	"github.com/ebitengine/purego"
)

// This file asks of ALSA and Xlib what SDL has no call for. Either library may be absent.

// bind points a Go function at a function of a shared library, and reports whether there is one.
func bind(function any, library, name string) bool {
	handle, err := purego.Dlopen(library, purego.RTLD_LAZY)
	if err != nil {
		return false
	}
	address, err := purego.Dlsym(handle, name)
	if err == nil {
		purego.RegisterFunc(function, address)
	}
	return err == nil
}

const xlib = "libX11.so.6"

// setHandler returns a function that gives a library a handler for its errors. Callbacks are never freed, so it makes one.
func setHandler(library, setter string, handler func()) func() {
	return sync.OnceFunc(func() {
		var set func(handler uintptr)
		if bind(&set, library, setter) {
			set(purego.NewCallback(handler))
		}
	})
}

// hushAudioDriver keeps ALSA from printing a page of errors on a machine without a sound card.
var hushAudioDriver = setHandler("libasound.so.2", "snd_lib_error_set_handler", func() {})

// watchDisplay makes the loss of the X server a panic, for [surviveCutOff]. Xlib ends the program if its handler returns.
var watchDisplay = setHandler(xlib, "XSetIOErrorHandler", func() { panic(displayLost{}) })

// chosenDPI returns the X resource Xft.dpi, in which desktops say how the user wants things scaled, or 0.
func chosenDPI() float64 {
	var (
		openDisplay  func(name *byte) uintptr
		getDefault   func(display uintptr, program, option string) string
		closeDisplay func(display uintptr)
	)
	if !bind(&openDisplay, xlib, "XOpenDisplay") || !bind(&getDefault, xlib, "XGetDefault") || !bind(&closeDisplay, xlib, "XCloseDisplay") {
		return 0
	}
	display := openDisplay(nil)
	if display == 0 {
		return 0
	}
	defer closeDisplay(display)
	dpi, _ := strconv.ParseFloat(getDefault(display, "Xft", "dpi"), 64)
	return dpi
}
