// Package controls turns keys, the mouse, controllers and fingers into what the player means by them.
package controls

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gridcast/gridcast/internal/ui"
)

// Controls read a frame's input as actions.
type Controls struct {
	In *ui.Input
	*Preferences
	Touch Touch
	// padInHand is whether the last thing touched was a controller, so that prompts should name its buttons.
	padInHand bool
	// letters are what the letter keys bear in the user's layout, for those that have been pressed.
	letters [ui.KeySlash + 1]string
}

// Read begins a frame.
func (c *Controls) Read(in *ui.Input) {
	c.In = in
	c.Touch.read(in)
	for _, e := range in.Events {
		if e.Kind != ui.Press {
			continue
		}
		c.padInHand = e.Key.IsPad()
		if int(e.Key) < len(c.letters) && unicode.IsLetter(e.Letter) && !strings.ContainsRune(c.letters[e.Key], unicode.ToUpper(e.Letter)) {
			c.letters[e.Key] = string(unicode.ToUpper(e.Letter))
		}
	}
	if x, y := c.stick(ui.AxisLeftX, ui.AxisLeftY); x != 0 || y != 0 {
		c.padInHand = true
	}
}

// KeyOf returns the key that an event counts as for an action.
func (a Action) KeyOf(e *ui.Event) ui.Key {
	switch {
	case !a.isShortcut():
	case 'a' <= e.Letter && e.Letter <= 'z':
		return ui.KeyA + ui.Key(e.Letter-'a')
	case ui.KeyA <= e.Key && e.Key <= ui.KeyZ && unicode.IsPunct(e.Letter):
		return ui.KeyNone // Its letter is elsewhere in this layout. In another alphabet, the position is all there is.
	}
	return e.Key
}

// Pressed reports whether one of an action's keys went down in this frame.
func (c *Controls) Pressed(a Action) bool {
	for i := range c.In.Events {
		e := &c.In.Events[i]
		if e.Kind != ui.Press || e.Repeat || a.KeyOf(e) == ui.KeyNone || !slices.Contains(c.Keys[a][:], a.KeyOf(e)) {
			continue
		}
		// In some layouts a shortcut's letter is on a key that walks.
		if !a.isShortcut() || !bound(c.Keys[:ToggleAutomap], e.Key) {
			return true
		}
	}
	return c.Touch.pressed[a]
}

// Digit returns the number, from 1 to 10, of a key in the top row that went down in this frame and has no action, or 0.
func (c *Controls) Digit() int {
	for key := ui.Key1; key <= ui.Key0; key++ {
		if c.In.Pressed(key) && !bound(c.Keys[:], key) {
			return int(key-ui.Key1) + 1
		}
	}
	return 0
}

// Resumed reports whether the player has clicked, or pressed Enter or a key that plays.
func (c *Controls) Resumed() bool {
	for a := range ToggleAutomap {
		if c.Pressed(a) {
			return true
		}
	}
	return c.In.Pressed(ui.MouseLeft) || c.In.Pressed(ui.KeyEnter)
}

func bound(keys []Binding, key ui.Key) bool {
	return slices.ContainsFunc(keys, func(b Binding) bool { return slices.Contains(b[:], key) })
}

// Zoom returns the notches by which + and - ask to zoom in, wherever the layout has them.
func (c *Controls) Zoom() (notches int) {
	for _, e := range c.In.Events {
		switch {
		case e.Kind != ui.Press:
		case e.Letter == '-':
			notches--
		case e.Letter == '+', e.Letter == '=', e.Key == ui.KeyEquals, e.Key == ui.KeyNumPlus, e.Key == ui.PadRightShoulder:
			notches++
		case e.Key == ui.KeyMinus, e.Key == ui.KeyNumMinus, e.Key == ui.PadLeftShoulder:
			notches--
		}
	}
	return notches
}

func (c *Controls) held(a Action) bool {
	for _, key := range c.Keys[a] {
		if key != ui.KeyNone && c.In.Down(key) {
			return true
		}
	}
	return c.Touch.holds(c.In, a)
}

// Escaped reports whether the player asked to pause or to leave. These keys cannot be rebound.
func (c *Controls) Escaped() bool {
	return c.In.Pressed(ui.KeyEscape) || c.In.Pressed(ui.PadStart) || c.Touch.pressed[Pause]
}

// stick returns a stick's position without the play at its middle, and on a curve that makes small moves finer.
func (c *Controls) stick(across, down ui.Axis) (x, y float64) {
	const deadZone = 0.2
	x, y = c.In.Axes[across], c.In.Axes[down]
	tilt := math.Hypot(x, y)
	if tilt <= deadZone {
		return 0, 0
	}
	strength := math.Pow(min((tilt-deadZone)/(1-deadZone), 1), 1.5)
	return x / tilt * strength, y / tilt * strength
}

// Label returns the name of a key that is bound to an action.
func (c *Controls) Label(a Action, key ui.Key) string {
	switch {
	case key == ui.KeyNone:
		return "–"
	case !a.isShortcut() && int(key) < len(c.letters) && c.letters[key] != "":
		return c.letters[key]
	}
	return strings.TrimPrefix(key.String(), "Pad ")
}

// Prompt returns the name of the key that the player is likeliest to use for an action.
func (c *Controls) Prompt(a Action) string {
	for _, b := range touchButtons {
		if c.Touch.inUse && b.action == a {
			return b.label
		}
	}
	if key := c.Keys[a][PadSlot]; c.padInHand && key != ui.KeyNone {
		return c.Label(a, key)
	}
	for _, key := range c.Keys[a] {
		if key != ui.KeyNone {
			return c.Label(a, key)
		}
	}
	return c.Label(a, ui.KeyNone)
}

// ConfirmPrompt is prompt for what chooses an item of a menu.
func (c *Controls) ConfirmPrompt() string {
	switch {
	case c.Touch.inUse:
		return "Tap"
	case c.padInHand:
		return "A"
	}
	return "Enter"
}
