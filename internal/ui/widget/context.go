// Package widget is a small immediate-mode toolkit: buttons, fields, menus, lists and dialogs on a [ui.Canvas].
//
// A program describes its whole window in one function, calling a method of [Context] for each widget. [Context.Run]
// calls that function once for each event, with drawing turned off, and then once more to draw. So no click or
// keystroke is lost or taken out of order however many arrive in a frame, and the picture never lags behind the state.
//
// A widget's id is any string that no other widget on show has. Rectangles are in pixels; see [Context.Px].
package widget

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/gridcast/gridcast/internal/ui"
)

// A Context is what widgets remember between frames. The zero Context is ready to use.
type Context struct {
	// Canvas is what to draw on. It is clipped to nothing unless [Context.Drawing].
	ui.Canvas
	// Input is the state of the window at the end of this frame.
	Input *ui.Input
	// Pointer and Mods are as they were when this pass's event happened.
	Pointer image.Point
	Mods    ui.Mods
	// Output is what the frame will return. Widgets set its Cursor, Copy and TextInput.
	Output ui.Output

	window  ui.Canvas
	event   ui.Event // the zero Event while drawing, and once a widget has taken it
	drawing bool
	reach   image.Rectangle // where the pointer can touch the widgets being built
	inert   bool
	placed  map[string]image.Rectangle

	held    []ui.Key
	grip    grip
	editor  lineEditor
	fields  []string // the text fields of the last pass, in order
	popup   popup
	tip     tip
	hsv     hsv
	scrolls map[string]*scrollState
}

// A grip is a mouse button held down on a widget, which gets all of the mouse's events until it is let go.
type grip struct {
	id     string
	button ui.Key
	from   image.Point
	moved  bool
	// value is whatever the widget wants to remember from the press.
	value float64
}

// Run runs one frame of a window that build describes.
func (c *Context) Run(in *ui.Input, build func()) ui.Output {
	c.Input, c.window = in, c.window.Resized(in.Size)
	c.Output = ui.Output{Sleep: ui.Forever}
	if c.placed == nil {
		c.placed, c.scrolls = map[string]image.Rectangle{}, map[string]*scrollState{}
	}
	for _, e := range in.Events {
		c.Pointer, c.Mods = e.Pos, e.Mods
		c.pass(e, build)
	}
	c.held = slices.DeleteFunc(c.held, func(key ui.Key) bool { return !in.Down(key) }) // Some frames may go to another app.
	c.Pointer, c.Mods, c.Output.Cursor = in.Pointer, in.Mods, ui.CursorArrow
	c.pass(ui.Event{}, build)
	c.Output.Frame, c.Output.TextInput = c.window.Frame(), c.Typing()
	return c.Output
}

func (c *Context) pass(e ui.Event, build func()) {
	c.event, c.drawing = e, e.Kind == 0
	c.Canvas, c.reach, c.inert = c.window, c.window.Bounds(), c.popup.id != ""
	if !c.drawing {
		c.Canvas = c.window.Clip(image.Rectangle{})
	}
	c.notice(e)
	clear(c.placed)
	c.fields, c.popup.built, c.popup.draw, c.tip.text = c.fields[:0], false, nil, ""

	popupBefore, focusBefore := c.popup.id, c.editor.id
	build()

	if c.drawing {
		c.drawOverlays()
	}
	if e.Kind == ui.Release && e.Key == c.grip.button {
		c.grip = grip{}
	}
	if c.popup.id == popupBefore && !c.popup.built {
		c.ClosePopup()
	}
	if c.editor.id == focusBefore && !slices.Contains(c.fields, focusBefore) {
		c.Blur()
	}
	if c.event.Kind == ui.Press && c.event.Key == ui.KeyTab && c.Typing() {
		c.focusNext(e.Mods&ui.Shift != 0)
	}
}

// notice does what an event does whichever widget gets it.
func (c *Context) notice(e ui.Event) {
	const slack = 4 // points that a click may wander before it is a drag
	switch {
	case e.Kind == ui.Move && c.grip.id != "":
		c.grip.moved = c.grip.moved || ui.PointOf(e.Pos.Sub(c.grip.from)).Len() > float64(c.Px(slack))
	case e.Kind == ui.Release:
		c.held = slices.DeleteFunc(c.held, func(key ui.Key) bool { return key == e.Key })
	case e.Kind == ui.Press:
		if c.tip.dismissed = true; !c.Down(e.Key) {
			c.held = append(c.held, e.Key)
		}
		if e.Key.IsMouse() && !e.Pos.In(c.placed[c.editor.id]) {
			c.Blur()
		}
	}
}

// Window returns the rectangle of the whole window.
func (c *Context) Window() image.Rectangle { return c.window.Bounds() }

// Drawing reports whether this is the pass that draws, and so has no event.
func (c *Context) Drawing() bool { return c.drawing }

// Px turns points into pixels.
func (c *Context) Px(points float64) int { return int(math.Round(points * c.Input.Scale)) }

// Event returns this pass's event, or the zero Event if it is taken or is not for the widgets being built.
func (c *Context) Event() ui.Event {
	if c.inert {
		return ui.Event{}
	}
	return c.event
}

// Peek returns this pass's event unless it is taken, whichever widgets it is for.
func (c *Context) Peek() ui.Event { return c.event }

// Take keeps this pass's event from later widgets.
func (c *Context) Take() { c.event = ui.Event{} }

// TakeKey takes the event if it is a press of one of some keys.
func (c *Context) TakeKey(keys ...ui.Key) bool {
	e := c.Event()
	if e.Kind != ui.Press || !slices.Contains(keys, e.Key) {
		return false
	}
	c.Take()
	return true
}

// TakeWheel takes the event if it is a turn of the wheel over a rectangle, and returns the notches.
func (c *Context) TakeWheel(r image.Rectangle) image.Point {
	e := c.Event()
	if e.Kind != ui.Scroll || !e.Pos.In(r.Intersect(c.reach)) {
		return image.Point{}
	}
	c.Take()
	return e.Delta
}

// WakeIn asks for another frame after some time, even if nothing happens.
func (c *Context) WakeIn(d time.Duration) { c.Output.Sleep = min(c.Output.Sleep, max(d, 0)) }

// Busy reports whether the user is in the middle of a gesture: dragging, or typing in a field.
func (c *Context) Busy() bool { return c.Dragging() || c.Typing() }

// Dragging reports whether a mouse button is held down on a widget.
func (c *Context) Dragging() bool {
	return c.grip.id != "" && (c.event.Kind != ui.Release || c.event.Key != c.grip.button)
}

// Concerns reports whether this pass can matter to a part of the window that only the mouse works. A long list need not
// be built when it does not.
func (c *Context) Concerns(r image.Rectangle) bool {
	return c.drawing || c.Pointer.In(r) || c.grip.id != "" && c.grip.from.In(r)
}

// Down reports whether a key was held when this pass's event happened.
func (c *Context) Down(key ui.Key) bool { return slices.Contains(c.held, key) }

// LetGo ends a drag as if it had never begun: its widget hears no more of it.
func (c *Context) LetGo() { c.grip = grip{} }

// Locate returns the visible part of a widget in the last frame.
func (c *Context) Locate(id string) (image.Rectangle, bool) {
	r := c.placed[id]
	return r, !r.Empty()
}

// Over reports whether the pointer is over a widget that has been built in this pass.
func (c *Context) Over(id string) bool { return c.Input.Hovering && c.Pointer.In(c.placed[id]) }

// Within builds widgets that show, and can be touched, only inside a rectangle.
func (c *Context) Within(r image.Rectangle, build func()) {
	canvas, reach := c.Canvas, c.reach
	c.Canvas, c.reach = c.Clip(r), c.reach.Intersect(r)
	build()
	c.Canvas, c.reach = canvas, reach
}

// Visible reports whether any of a rectangle is on show. A long list need not build the rest.
func (c *Context) Visible(r image.Rectangle) bool { return r.Overlaps(c.reach) }

// Behind builds widgets that, if covered is true, are drawn but take no input, as befits those behind a dialog.
func (c *Context) Behind(covered bool, build func()) {
	inert := c.inert
	c.inert = inert || covered
	build()
	c.inert = inert
}

// A Touch is what the mouse is doing to a widget in this pass.
type Touch struct {
	Hovered bool
	// Pressed and Released are true in one pass each, and Held in both and all between them.
	Pressed, Held, Released bool
	// Moved is whether the pointer has gone far enough since the press to make it a drag.
	Moved bool
	// Clicked is a release of the left button over the widget; DoubleClicked is its second press in quick succession.
	Clicked, DoubleClicked bool
	Button                 ui.Key
	// From is where the press was.
	From image.Point
}

// Touch decides what the mouse is doing to a rectangle. Every widget starts with it.
func (c *Context) Touch(id string, r image.Rectangle) Touch {
	r = r.Intersect(c.reach)
	c.placed[id] = r
	if c.inert {
		return Touch{}
	}
	over := c.Pointer.In(r)
	t := Touch{Hovered: over && (c.Input.Hovering && c.grip.id == "" || c.grip.id == id)}
	if e := c.event; e.Kind == ui.Press && e.Key.IsMouse() && over && c.grip.id == "" {
		c.grip = grip{id: id, button: e.Key, from: e.Pos}
		t.Pressed, t.DoubleClicked = true, e.Key == ui.MouseLeft && e.Clicks == 2
		c.Take()
	}
	if c.grip.id == id {
		t.Held, t.Moved, t.Button, t.From = true, c.grip.moved, c.grip.button, c.grip.from
		t.Released = !c.Dragging()
		t.Clicked = t.Released && over && t.Button == ui.MouseLeft
	}
	return t
}

// Point sets the shape of the pointer while it is over a widget or is dragging it.
func (c *Context) Point(t Touch, cursor ui.Cursor) {
	if t.Hovered || t.Held {
		c.Output.Cursor = cursor
	}
}
