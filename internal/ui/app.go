// Package ui is what a program with a window is made of, without the window: input as plain values, and a [Canvas] that
// draws into memory. Package widget builds on them. Input goes in and pixels come out, so tests need no display.
//
// An [App] is run by package platform in a real window, or by package uitest without one.
package ui

import (
	"image"
	"math"
	"time"

	"github.com/gridcast/gridcast/engine/render"
)

// An App is a program in a window.
type App interface {
	// Update is called once a frame, always from the same goroutine, with all that happened since the last call.
	// It must not keep in or its Events. The next call comes when the returned [Output.Sleep] says.
	Update(in *Input) Output
}

// Output is the picture that an app shows and the state that it wants the window in. It is said anew in every frame.
type Output struct {
	// Frame may have any size: it is scaled to the window, keeping its shape. One of [Input.Size] is shown pixel for
	// pixel. Nil keeps the last picture.
	Frame *render.Frame
	// Title is the window's title; empty keeps the last one.
	Title string
	// Icon is the window's icon, a pointer to a picture of any size; nil keeps the last one, at first Gridcast's own.
	Icon       image.Image
	Fullscreen bool
	// CaptureMouse hides the pointer and holds it in the window, so that only [Input.Motion] means anything.
	CaptureMouse bool
	Cursor       Cursor
	// TextInput turns on [Type] events, and the system's input method with them.
	TextInput bool
	// TextCursor is where in the frame the text goes, so that an input method can offer its choices beside it.
	TextCursor image.Rectangle
	// Copy, unless it is empty, is put on the clipboard.
	Copy string
	// Audio is the source of sound, or nil for silence.
	Audio Mixer
	// Sleep is the longest wait before the next Update; input and [Input.Wake] end it early. Zero runs at the
	// display's rate, and [Forever] uses no CPU until something happens.
	Sleep time.Duration
	Quit  bool
}

// Forever is the [Output.Sleep] of an app that has nothing to do until there is input.
const Forever time.Duration = math.MaxInt64

// SampleRate is the number of stereo pairs that a [Mixer] makes for a second of sound.
const SampleRate = 44100

// A Mixer makes sound.
type Mixer interface {
	// Mix overwrites samples with the next stretch of sound: left, right, left, right. It is called after Update,
	// on the same goroutine, and never when there is no audio device.
	Mix(samples []int16)
}

// A Cursor is a shape of the pointer.
type Cursor uint8

// The shapes of the pointer.
const (
	CursorArrow Cursor = iota
	CursorText
	CursorHand
	CursorCrosshair
	CursorMove
	CursorResizeX
	CursorResizeY
)

// Fit returns the largest rectangle with the proportions of size that fits in the middle of area.
func Fit(size image.Point, area image.Rectangle) image.Rectangle {
	if size.X <= 0 || size.Y <= 0 {
		return image.Rectangle{Min: area.Min, Max: area.Min}
	}
	fitted := area.Size()
	if size.X*fitted.Y > size.Y*fitted.X {
		fitted.Y = size.Y * fitted.X / size.X
	} else {
		fitted.X = size.X * fitted.Y / size.Y
	}
	corner := area.Min.Add(area.Size().Sub(fitted).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(fitted)}
}
