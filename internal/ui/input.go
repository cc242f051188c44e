package ui

import (
	"image"
	"time"
)

// An EventKind says what happened.
type EventKind uint8

// The kinds of event, and the fields of [Event] that each fills besides Pos and Mods.
const (
	Press     EventKind = iota + 1 // Key, Letter, Repeat, Clicks: a key or a button went down.
	Release                        // Key, Letter.
	Move                           // Delta: the mouse moved.
	Scroll                         // Delta: notches of the wheel; Y is positive away from the user, X to the right.
	Type                           // Text: what was typed, while [Output.TextInput] is on.
	Compose                        // Text: what an input method shows at the cursor, in place of the last, until a Type. It may be empty.
	Drop                           // Text: the path of a file or folder dropped on the window.
	Focus                          // The window gained the keyboard.
	Blur                           // The window lost the keyboard, or a web page lost the pointer that it had captured.
	Leave                          // The pointer left the window.
	Close                          // The user asked to close the window. It stays open until [Output.Quit].
	TouchDown                      // Finger: it came down at Pos. Fingers do not move the pointer.
	TouchMove                      // Finger, Delta.
	TouchUp                        // Finger.
)

// An Event is one thing that the user did.
type Event struct {
	Kind EventKind
	Key  Key
	// Letter is the character on the key in the user's layout, in lower case, or 0 if it has none. Shortcuts go by it.
	// Where a layout needs Shift or AltGr for a sign such as [, it is that sign, and AltGr is not among the Mods. In
	// another alphabet, it is what a US keyboard has there.
	Letter rune
	// Repeat marks a Press that comes from holding the key.
	Repeat bool
	// Clicks is 1 for a click and 2 for the second click of a double click.
	Clicks int
	// Finger tells apart the fingers that are on a touch screen at one time.
	Finger int
	Mods   Mods
	// Pos is where the pointer or the finger was, in pixels of the frame last shown.
	Pos   image.Point
	Delta image.Point
	Text  string
}

// Input is all that an app is told in one frame: the events in order, and the state that they led to.
// Whatever must not miss a quick click or a bend in a stroke reads Events; the rest can ask the state.
type Input struct {
	Events []Event

	// Time is the time since the window opened, and Elapsed since the last frame.
	Time, Elapsed time.Duration
	// Size is the window's size in pixels, and Scale the pixels to a point: 2 on a HiDPI display.
	Size  image.Point
	Scale float64

	// Pointer is in pixels of the frame last shown. It may lie outside the frame during a drag.
	Pointer image.Point
	// Hovering is whether the pointer is over the window.
	Hovering bool
	// Motion and Wheel are the sums of this frame's Move and Scroll events. Motion is in points, whatever the frame.
	Motion, Wheel image.Point
	// Mods are the modifiers as the system has them, whichever keys the user has put them on.
	Mods Mods
	// Axes is indexed by [Axis]. It has no dead zone taken out.
	Axes [axisCount]float64

	Focused bool
	// Composing is the text of the last [Compose] event, until it is typed or given up.
	Composing string
	// Clipboard reads the clipboard's text. That may wait on another program, so call it only to paste.
	Clipboard func() string
	// Wake ends the app's [Output.Sleep]. It may be kept, and called from any goroutine.
	Wake func()

	down [keyCount]bool
}

// NewInput returns the input of a focused window of the given size in which nothing has happened.
func NewInput(size image.Point) *Input {
	return &Input{Size: size, Scale: 1, Focused: true, Clipboard: func() string { return "" }, Wake: func() {}}
}

// Next starts a new frame, some time after the last: it forgets the events and keeps the state.
func (in *Input) Next(elapsed time.Duration) {
	in.Events = in.Events[:0]
	in.Motion, in.Wheel = image.Point{}, image.Point{}
	in.Time, in.Elapsed = in.Time+elapsed, elapsed
}

// Add records an event and brings the state up to date. It fills in the event's Mods from [Input.Mods], and its Pos
// unless it is a Move or a touch.
func (in *Input) Add(e Event) {
	switch e.Kind {
	case Press, Release:
		if e.Key >= keyCount {
			return
		}
		in.down[e.Key] = e.Kind == Press
	case Move:
		in.Pointer, in.Hovering = e.Pos, true
		in.Motion = in.Motion.Add(e.Delta)
	case Scroll:
		in.Wheel = in.Wheel.Add(e.Delta)
	case Type:
		in.Composing = ""
	case Compose:
		in.Composing = e.Text
	case Focus:
		in.Focused = true
	case Blur:
		in.Focused, in.Mods, in.Composing = false, 0, ""
		in.releaseAll()
	case Leave:
		in.Hovering = false
	}
	if e.Kind != TouchDown && e.Kind != TouchMove && e.Kind != TouchUp {
		e.Pos = in.Pointer
	}
	e.Mods = in.Mods
	in.Events = append(in.Events, e)
}

// releaseAll lets go of every key, because a window without the focus is not told when that happens.
func (in *Input) releaseAll() {
	for k := range keyCount {
		if in.down[k] {
			in.Add(Event{Kind: Release, Key: k})
		}
	}
	in.Axes = [axisCount]float64{}
}

// Down reports whether a key is held at the end of this frame.
func (in *Input) Down(k Key) bool { return k < keyCount && in.down[k] }

// Pressed reports whether a key went down in this frame, even if it is up again. Repeats do not count.
func (in *Input) Pressed(k Key) bool {
	return in.has(func(e *Event) bool { return e.Kind == Press && e.Key == k && !e.Repeat })
}

// Released reports whether a key went up in this frame.
func (in *Input) Released(k Key) bool {
	return in.has(func(e *Event) bool { return e.Kind == Release && e.Key == k })
}

// Shortcut reports whether the key that bears a lower-case letter was pressed with exactly these modifiers.
func (in *Input) Shortcut(mods Mods, letter rune) bool {
	return in.has(func(e *Event) bool { return e.Kind == Press && e.Letter == letter && e.Mods == mods && !e.Repeat })
}

// Happened reports whether this frame has an event of some kind.
func (in *Input) Happened(kind EventKind) bool {
	return in.has(func(e *Event) bool { return e.Kind == kind })
}

func (in *Input) has(match func(*Event) bool) bool {
	for i := range in.Events {
		if match(&in.Events[i]) {
			return true
		}
	}
	return false
}
