// Package uitest runs a [ui.App] without a window, and acts out what a user does.
package uitest

import (
	"image"
	"time"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/ui"
)

// FrameTime is how far the app's clock moves in each frame.
const FrameTime = time.Second / 60

// A Driver feeds an app. Each action runs at least one frame; to put several events in one frame, use [Driver.Send].
type Driver struct {
	App ui.App
	// Input is the state of the window, and may be changed between frames: its Size, Scale or Axes.
	Input *ui.Input
	// Clipboard is the text on the clipboard.
	Clipboard string
	// Output is what the app last returned, with the last Frame and Title kept as a window keeps them.
	Output ui.Output
}

// New starts an app in a 1280x800 window, and runs its first frame.
func New(app ui.App) *Driver { return NewSized(app, image.Pt(1280, 800), 1) }

// NewSized starts an app in a window of so many pixels, with so many to a point, and runs its first frame.
func NewSized(app ui.App, size image.Point, scale float64) *Driver {
	d := &Driver{App: app, Input: ui.NewInput(size)}
	d.Input.Scale, d.Input.Clipboard = scale, func() string { return d.Clipboard }
	d.Send()
	return d
}

// Frame returns the picture in the window.
func (d *Driver) Frame() *render.Frame { return d.Output.Frame }

// Send runs one frame with these events in it.
func (d *Driver) Send(events ...ui.Event) { d.SendAfter(FrameTime, events...) }

// SendAfter runs one frame, some time after the last, with these events in it.
func (d *Driver) SendAfter(elapsed time.Duration, events ...ui.Event) {
	d.Input.Next(elapsed)
	for _, e := range events {
		if e.Kind == ui.Press || e.Kind == ui.Release {
			d.Input.Mods = d.modsAfter(e)
		}
		d.Input.Add(e)
	}
	out := d.App.Update(d.Input)
	if out.Frame == nil {
		out.Frame = d.Output.Frame
	}
	if out.Title == "" {
		out.Title = d.Output.Title
	}
	if out.Copy != "" {
		d.Clipboard = out.Copy
	}
	d.Output = out
}

// modsAfter returns the modifiers that are held once a key has gone down or up.
func (d *Driver) modsAfter(e ui.Event) (mods ui.Mods) {
	for i, mod := range []ui.Mods{ui.Ctrl, ui.Shift, ui.Alt, ui.Ctrl, ui.Ctrl, ui.Shift, ui.Alt, ui.Ctrl} {
		if k := ui.KeyLeftCtrl + ui.Key(i); k == e.Key && e.Kind == ui.Press || k != e.Key && d.Input.Down(k) {
			mods |= mod
		}
	}
	return mods
}

// Wait runs frames until so much of the app's time has passed.
func (d *Driver) Wait(duration time.Duration) {
	for ; duration > 0; duration -= FrameTime {
		d.Send()
	}
}

// Press puts a key or a button down and leaves it there.
func (d *Driver) Press(k ui.Key) { d.Send(PressOf(k)) }

// Release lets a key or a button up.
func (d *Driver) Release(k ui.Key) { d.Send(ReleaseOf(k)) }

// Tap presses keys in order and then releases them, as in Tap(ui.KeyLeftCtrl, ui.KeyS).
func (d *Driver) Tap(keys ...ui.Key) {
	for _, k := range keys {
		d.Press(k)
	}
	for i := range keys {
		d.Release(keys[len(keys)-1-i])
	}
}

// Hold keeps a key down for some time.
func (d *Driver) Hold(k ui.Key, duration time.Duration) {
	d.Press(k)
	d.Wait(duration)
	d.Release(k)
}

// Type enters text, which is lost, as in a window, unless the app has asked for it.
func (d *Driver) Type(text string) {
	if d.Output.TextInput {
		d.Send(ui.Event{Kind: ui.Type, Text: text})
	}
}

// Move takes the pointer to a pixel.
func (d *Driver) Move(to image.Point) {
	d.Send(ui.Event{Kind: ui.Move, Pos: to, Delta: to.Sub(d.Input.Pointer)})
}

// Click clicks the left button on a pixel.
func (d *Driver) Click(at image.Point) {
	d.Move(at)
	d.Tap(ui.MouseLeft)
}

// DoubleClick clicks the left button twice on a pixel.
func (d *Driver) DoubleClick(at image.Point) {
	d.Click(at)
	d.Send(ui.Event{Kind: ui.Press, Key: ui.MouseLeft, Clicks: 2})
	d.Release(ui.MouseLeft)
}

// Drag presses a button on the first pixel, moves through the others and releases it.
func (d *Driver) Drag(button ui.Key, from image.Point, through ...image.Point) {
	d.Move(from)
	d.Press(button)
	for _, p := range through {
		d.Move(p)
	}
	d.Release(button)
}

// Scroll turns the wheel: away from the user if notches is positive.
func (d *Driver) Scroll(notches int) {
	d.Send(ui.Event{Kind: ui.Scroll, Delta: image.Pt(0, notches)})
}

// Drop drops a file on the window.
func (d *Driver) Drop(path string) { d.Send(ui.Event{Kind: ui.Drop, Text: path}) }

// PressOf returns the event of a key going down on a US keyboard, or of a single click.
func PressOf(k ui.Key) ui.Event {
	e := ui.Event{Kind: ui.Press, Key: k, Letter: k.USLetter()}
	if k.IsMouse() {
		e.Clicks = 1
	}
	return e
}

// ReleaseOf returns the event of a key going up on a US keyboard.
func ReleaseOf(k ui.Key) ui.Event { return ui.Event{Kind: ui.Release, Key: k, Letter: k.USLetter()} }
