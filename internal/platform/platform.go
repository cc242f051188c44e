// Package platform runs a [ui.App] in a real window, or in a web page when it is compiled to WebAssembly.
//
// It is the only package that imports SDL, and uses nothing newer than SDL 2.0.12, which static builds bundle. The files
// whose names end in _js are the page's, and give the same exported names as the desktop's.
//
// The environment variable GRIDCAST_SCALE overrides the display's pixels to a point.
package platform

import (
	"errors"
	"image"
	"runtime"
	"time"

	"github.com/gridcast/gridcast/internal/ui"
)

// InPage is whether the program runs in a web page, where it cannot quit and has no files.
const InPage = runtime.GOOS == "js"

var (
	// ErrNoDisplay is returned when there is nowhere to show a window.
	ErrNoDisplay = errors.New("there is no display to open a window on")
	// ErrCutOff is returned when the terminal or the display has gone, or the user insists on closing the window.
	ErrCutOff = errors.New("the window had to close at once")
)

// Options say how a window opens. The zero value works.
type Options struct {
	Title string
	// Size is in points, 1280x800 by default. A smaller display gets a smaller window.
	Size image.Point
	// MinSize is the least that the user can shrink it to, 320x200 by default.
	MinSize image.Point
	// NoVSync shows each frame at once, as a benchmark wants.
	NoVSync bool
	// Decoder, if it is from [NewDecoder], is given the use of the window's audio.
	Decoder Decoder
}

const (
	// audioLead is how much sound is kept queued: enough to outlast a late frame, and too little to hear as a delay.
	// When frames are slow it grows, up to maxAudioLead.
	audioLead    = 50 * time.Millisecond
	maxAudioLead = 250 * time.Millisecond
)

// pairsToQueue returns how many stereo pairs should be waiting to be heard, when frames take so long.
func pairsToQueue(frameTime time.Duration) int {
	return pairsIn(min(max(2*frameTime, audioLead), maxAudioLead))
}

func pairsIn(d time.Duration) int { return int(d * ui.SampleRate / time.Second) }

// changed stores a value and reports whether it is new.
func changed[T comparable](stored *T, value T) bool {
	old := *stored
	*stored = value
	return old != value
}

func pressOrRelease(down bool) ui.EventKind {
	if down {
		return ui.Press
	}
	return ui.Release
}
