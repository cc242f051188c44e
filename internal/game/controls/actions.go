package controls

import (
	"slices"

	"github.com/gridcast/gridcast/internal/ui"
)

// An Action is something that a key can be bound to.
type Action uint8

// The actions, and their Count.
const (
	Forward Action = iota
	Back
	StrafeLeft
	StrafeRight
	TurnLeft
	TurnRight
	LookUp
	LookDown
	LookLevel
	Run
	Jump
	Crouch
	Use
	Fire
	NextWeapon
	PreviousWeapon
	// From here on the actions are shortcuts, which go by the letter on a key. Those above go by its position.
	ToggleAutomap
	ToggleMinimap
	QuickSave
	QuickLoad
	NextPack
	ToggleNative
	ToggleFullscreen
	TakeScreenshot
	ShowControls
	ShowLessons
	Count
)

// Name returns what the settings file calls the action.
func (a Action) Name() string { return actions[a].name }

// Label returns what a menu calls the action.
func (a Action) Label() string { return actions[a].label }

func (a Action) isShortcut() bool { return a >= ToggleAutomap }

// A Binding is the keys of one action: two of the keyboard or the mouse, and one of a controller.
type Binding [3]ui.Key

// PadSlot is the place in a binding of the controller's button.
const PadSlot = 2

// actions has each action's name in the settings file, which must never change, its label and its usual keys.
var actions = [Count]struct {
	name, label string
	keys        Binding
}{
	Forward:          {"forward", "Forward", Binding{ui.KeyW, ui.KeyUp}},
	Back:             {"back", "Backward", Binding{ui.KeyS, ui.KeyDown}},
	StrafeLeft:       {"step_left", "Step left", Binding{ui.KeyA}},
	StrafeRight:      {"step_right", "Step right", Binding{ui.KeyD}},
	TurnLeft:         {"turn_left", "Turn left", Binding{ui.KeyLeft}},
	TurnRight:        {"turn_right", "Turn right", Binding{ui.KeyRight}},
	LookUp:           {"look_up", "Look up", Binding{ui.KeyPageUp}},
	LookDown:         {"look_down", "Look down", Binding{ui.KeyPageDown}},
	LookLevel:        {"look_level", "Look level", Binding{ui.KeyEnd, PadSlot: ui.PadRightStick}},
	Run:              {"run", "Run", Binding{ui.KeyLeftShift, ui.KeyRightShift, ui.PadLeftTrigger}},
	Jump:             {"jump", "Jump", Binding{ui.KeySpace, PadSlot: ui.PadA}},
	Crouch:           {"crouch", "Crouch", Binding{ui.KeyC, PadSlot: ui.PadB}},
	Use:              {"use", "Use, open", Binding{ui.KeyE, ui.MouseRight, ui.PadX}},
	Fire:             {"fire", "Fire", Binding{ui.MouseLeft, ui.KeyLeftCtrl, ui.PadRightTrigger}},
	NextWeapon:       {"next_weapon", "Next weapon", Binding{ui.KeyQ, PadSlot: ui.PadRightShoulder}},
	PreviousWeapon:   {"previous_weapon", "Previous weapon", Binding{PadSlot: ui.PadLeftShoulder}},
	ToggleAutomap:    {"automap", "Map", Binding{ui.KeyTab, PadSlot: ui.PadBack}},
	ToggleMinimap:    {"minimap", "Minimap", Binding{ui.KeyM}},
	QuickSave:        {"quick_save", "Quick save", Binding{ui.KeyF5}},
	QuickLoad:        {"quick_load", "Quick load", Binding{ui.KeyF9}},
	NextPack:         {"next_pack", "Next texture pack", Binding{ui.KeyT, PadSlot: ui.PadY}},
	ToggleNative:     {"native_resolution", "Native resolution", Binding{ui.KeyN}},
	ToggleFullscreen: {"fullscreen", "Full screen", Binding{ui.KeyF11}},
	TakeScreenshot:   {"screenshot", "Screenshot", Binding{ui.KeyF12}},
	ShowControls:     {"controls", "Controls", Binding{ui.KeyF1}},
	ShowLessons:      {"how_it_works", "How it works", Binding{ui.KeyH}},
}

// Named returns the action that has a Name.
func Named(name string) (Action, bool) {
	for a := range Count {
		if actions[a].name == name {
			return a, true
		}
	}
	return 0, false
}

// Bindings are the keys of all the actions.
type Bindings [Count]Binding

// Usual returns the keys of a new player.
func Usual() (b Bindings) {
	for a := range b {
		b[a] = actions[a].keys
	}
	return b
}

// Bind puts a key in one of an action's slots, and takes it from whatever had it.
func (b *Bindings) Bind(a Action, slot int, key ui.Key) {
	for other := range b {
		if i := slices.Index(b[other][:], key); i >= 0 {
			b[other][i] = ui.KeyNone
		}
	}
	b[a][slot] = key
}

// Preferences are how a player likes the controls.
type Preferences struct {
	Keys Bindings
	// Sensitivity multiplies the turn that the mouse, a stick or a finger makes.
	Sensitivity float64
	InvertLook  bool
}

// lookSign is 1 if pushing the mouse or a stick forward looks up, and -1 if it looks down.
func (p *Preferences) lookSign() float64 {
	if p.InvertLook {
		return -1
	}
	return 1
}
