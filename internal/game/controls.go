package game

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gridcast/gridcast/internal/ui"
)

// An action is something that a key can be bound to.
type action uint8

const (
	forward action = iota
	back
	strafeLeft
	strafeRight
	turnLeft
	turnRight
	lookUp
	lookDown
	lookLevel
	run
	jump
	crouch
	use
	fire
	nextWeapon
	// From here on the actions are shortcuts, which go by the letter on a key. Those above go by its position.
	toggleAutomap
	toggleMinimap
	nextPack
	toggleNative
	toggleFullscreen
	takeScreenshot
	showControls
	showLessons
	actionCount
)

func (a action) isShortcut() bool { return a >= toggleAutomap }

// A binding is the keys of one action: two of the keyboard or the mouse, and one of a controller.
type binding [3]ui.Key

const padSlot = 2

// actions has each action's name in the settings file, which must never change, its label and its usual keys.
var actions = [actionCount]struct {
	name, label string
	keys        binding
}{
	forward:          {"forward", "Forward", binding{ui.KeyW, ui.KeyUp}},
	back:             {"back", "Backward", binding{ui.KeyS, ui.KeyDown}},
	strafeLeft:       {"step_left", "Step left", binding{ui.KeyA}},
	strafeRight:      {"step_right", "Step right", binding{ui.KeyD}},
	turnLeft:         {"turn_left", "Turn left", binding{ui.KeyLeft}},
	turnRight:        {"turn_right", "Turn right", binding{ui.KeyRight}},
	lookUp:           {"look_up", "Look up", binding{ui.KeyPageUp}},
	lookDown:         {"look_down", "Look down", binding{ui.KeyPageDown}},
	lookLevel:        {"look_level", "Look level", binding{ui.KeyEnd, padSlot: ui.PadRightStick}},
	run:              {"run", "Run", binding{ui.KeyLeftShift, ui.KeyRightShift, ui.PadLeftTrigger}},
	jump:             {"jump", "Jump", binding{ui.KeySpace, padSlot: ui.PadA}},
	crouch:           {"crouch", "Crouch", binding{ui.KeyC, padSlot: ui.PadB}},
	use:              {"use", "Open, push", binding{ui.KeyE, ui.MouseRight, ui.PadX}},
	fire:             {"fire", "Fire", binding{ui.MouseLeft, ui.KeyLeftCtrl, ui.PadRightTrigger}},
	nextWeapon:       {"next_weapon", "Next weapon", binding{ui.KeyQ, padSlot: ui.PadRightShoulder}},
	toggleAutomap:    {"automap", "Map", binding{ui.KeyTab, padSlot: ui.PadBack}},
	toggleMinimap:    {"minimap", "Minimap", binding{ui.KeyM}},
	nextPack:         {"next_pack", "Next texture pack", binding{ui.KeyT, padSlot: ui.PadY}},
	toggleNative:     {"native_resolution", "Native resolution", binding{ui.KeyN}},
	toggleFullscreen: {"fullscreen", "Full screen", binding{ui.KeyF11}},
	takeScreenshot:   {"screenshot", "Screenshot", binding{ui.KeyF12}},
	showControls:     {"controls", "Controls", binding{ui.KeyF1}},
	showLessons:      {"how_it_works", "How it works", binding{ui.KeyH}},
}

func actionNamed(name string) (action, bool) {
	for a := range actionCount {
		if actions[a].name == name {
			return a, true
		}
	}
	return 0, false
}

// bindings are the keys of all the actions.
type bindings [actionCount]binding

func usualBindings() (b bindings) {
	for a := range b {
		b[a] = actions[a].keys
	}
	return b
}

// bind puts a key in one of an action's slots, and takes it from whatever had it.
func (b *bindings) bind(a action, slot int, key ui.Key) {
	for other := range b {
		if i := slices.Index(b[other][:], key); i >= 0 {
			b[other][i] = ui.KeyNone
		}
	}
	b[a][slot] = key
}

// controls read a frame's input as actions.
type controls struct {
	in    *ui.Input
	keys  *bindings
	touch touch
	// padInHand is whether the last thing touched was a controller, so that prompts should name its buttons.
	padInHand bool
	// letters are what the letter keys bear in the user's layout, for those that have been pressed.
	letters [ui.KeySlash + 1]string
}

func (c *controls) read(in *ui.Input) {
	c.in = in
	c.touch.read(in)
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

// keyOf returns the key that an event counts as for an action.
func (a action) keyOf(e *ui.Event) ui.Key {
	switch {
	case !a.isShortcut():
	case 'a' <= e.Letter && e.Letter <= 'z':
		return ui.KeyA + ui.Key(e.Letter-'a')
	case ui.KeyA <= e.Key && e.Key <= ui.KeyZ && unicode.IsPunct(e.Letter):
		return ui.KeyNone // Its letter is elsewhere in this layout. In another alphabet, the position is all there is.
	}
	return e.Key
}

// pressed reports whether one of an action's keys went down in this frame.
func (c *controls) pressed(a action) bool {
	for i := range c.in.Events {
		e := &c.in.Events[i]
		if e.Kind != ui.Press || e.Repeat || a.keyOf(e) == ui.KeyNone || !slices.Contains(c.keys[a][:], a.keyOf(e)) {
			continue
		}
		// In some layouts a shortcut's letter is on a key that walks.
		if !a.isShortcut() || !bound(c.keys[:toggleAutomap], e.Key) {
			return true
		}
	}
	return c.touch.pressed[a]
}

func bound(keys []binding, key ui.Key) bool {
	return slices.ContainsFunc(keys, func(b binding) bool { return slices.Contains(b[:], key) })
}

// zoom returns the notches by which + and - ask to zoom in, wherever the layout has them.
func (c *controls) zoom() (notches int) {
	for _, e := range c.in.Events {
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

func (c *controls) held(a action) bool {
	for _, key := range c.keys[a] {
		if key != ui.KeyNone && c.in.Down(key) {
			return true
		}
	}
	return c.touch.holds(c.in, a)
}

// escaped reports whether the player asked to pause or to leave. These keys cannot be rebound.
func (c *controls) escaped() bool {
	return c.in.Pressed(ui.KeyEscape) || c.in.Pressed(ui.PadStart) || c.touch.pressed[pause]
}

// stick returns a stick's position without the play at its middle, and on a curve that makes small moves finer.
func (c *controls) stick(across, down ui.Axis) (x, y float64) {
	const deadZone = 0.2
	x, y = c.in.Axes[across], c.in.Axes[down]
	tilt := math.Hypot(x, y)
	if tilt <= deadZone {
		return 0, 0
	}
	strength := math.Pow(min((tilt-deadZone)/(1-deadZone), 1), 1.5)
	return x / tilt * strength, y / tilt * strength
}

// label returns the name of a key that is bound to an action.
func (c *controls) label(a action, key ui.Key) string {
	switch {
	case key == ui.KeyNone:
		return "–"
	case !a.isShortcut() && int(key) < len(c.letters) && c.letters[key] != "":
		return c.letters[key]
	}
	return strings.TrimPrefix(key.String(), "Pad ")
}

// prompt returns the name of the key that the player is likeliest to use for an action.
func (c *controls) prompt(a action) string {
	for _, b := range touchButtons {
		if c.touch.inUse && b.action == a {
			return b.label
		}
	}
	if key := c.keys[a][padSlot]; c.padInHand && key != ui.KeyNone {
		return c.label(a, key)
	}
	for _, key := range c.keys[a] {
		if key != ui.KeyNone {
			return c.label(a, key)
		}
	}
	return c.label(a, ui.KeyNone)
}

// confirmPrompt is prompt for what chooses an item of a menu.
func (c *controls) confirmPrompt() string {
	switch {
	case c.touch.inUse:
		return "Tap"
	case c.padInHand:
		return "A"
	}
	return "Enter"
}
