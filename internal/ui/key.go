package ui

import (
	"fmt"
	"strconv"
	"strings"
)

// A Key is anything that is either up or down: a key of the keyboard, a mouse button or a controller's button.
//
// Keyboard keys are positions, named for what a US keyboard has there and numbered as USB numbers them, so KeyW is
// above KeyS on every layout. For the letter that is printed on a key, see [Event.Letter].
type Key uint16

// KeyNone is no key at all.
const KeyNone Key = 0

// The keyboard's main block, function keys, navigation keys and number pad.
const (
	KeyA Key = iota + 4
	KeyB
	KeyC
	KeyD
	KeyE
	KeyF
	KeyG
	KeyH
	KeyI
	KeyJ
	KeyK
	KeyL
	KeyM
	KeyN
	KeyO
	KeyP
	KeyQ
	KeyR
	KeyS
	KeyT
	KeyU
	KeyV
	KeyW
	KeyX
	KeyY
	KeyZ
	Key1
	Key2
	Key3
	Key4
	Key5
	Key6
	Key7
	Key8
	Key9
	Key0
	KeyEnter
	KeyEscape
	KeyBackspace
	KeyTab
	KeySpace
	KeyMinus
	KeyEquals
	KeyLeftBracket
	KeyRightBracket
	KeyBackslash
	KeyHash
	KeySemicolon
	KeyApostrophe
	KeyGrave
	KeyComma
	KeyPeriod
	KeySlash
	KeyCapsLock
	KeyF1
	KeyF2
	KeyF3
	KeyF4
	KeyF5
	KeyF6
	KeyF7
	KeyF8
	KeyF9
	KeyF10
	KeyF11
	KeyF12
	KeyPrintScreen
	KeyScrollLock
	KeyPause
	KeyInsert
	KeyHome
	KeyPageUp
	KeyDelete
	KeyEnd
	KeyPageDown
	KeyRight
	KeyLeft
	KeyDown
	KeyUp
	KeyNumLock
	KeyNumDivide
	KeyNumMultiply
	KeyNumMinus
	KeyNumPlus
	KeyNumEnter
	KeyNum1
	KeyNum2
	KeyNum3
	KeyNum4
	KeyNum5
	KeyNum6
	KeyNum7
	KeyNum8
	KeyNum9
	KeyNum0
	KeyNumPeriod
)

// The modifier keys.
const (
	KeyLeftCtrl Key = iota + 224
	KeyLeftShift
	KeyLeftAlt
	KeyLeftSuper
	KeyRightCtrl
	KeyRightShift
	KeyRightAlt
	KeyRightSuper
)

// The buttons of the mouse, and then those of a game controller in the Xbox layout. A trigger is down when it is
// pulled half way.
const (
	MouseLeft Key = iota + 512
	MouseMiddle
	MouseRight
	MouseBack
	MouseForward

	PadA
	PadB
	PadX
	PadY
	PadBack
	PadGuide
	PadStart
	PadLeftStick
	PadRightStick
	PadLeftShoulder
	PadRightShoulder
	PadUp
	PadDown
	PadLeft
	PadRight
	PadLeftTrigger
	PadRightTrigger

	keyCount
)

// keyNames are stored in settings files: a name, once here, stays.
var keyNames = func() (names [keyCount]string) {
	for first, run := range map[Key]string{
		KeyNone: "None",
		KeyA: "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,1,2,3,4,5,6,7,8,9,0," +
			"Enter,Escape,Backspace,Tab,Space,Minus,Equals,Left Bracket,Right Bracket,Backslash,Hash,Semicolon," +
			"Apostrophe,Grave,Comma,Period,Slash,Caps Lock,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12," +
			"Print Screen,Scroll Lock,Pause,Insert,Home,Page Up,Delete,End,Page Down,Right,Left,Down,Up," +
			"Num Lock,Num Divide,Num Multiply,Num Minus,Num Plus,Num Enter," +
			"Num 1,Num 2,Num 3,Num 4,Num 5,Num 6,Num 7,Num 8,Num 9,Num 0,Num Period",
		KeyLeftCtrl: "Left Ctrl,Left Shift,Left Alt,Left Super,Right Ctrl,Right Shift,Right Alt,Right Super",
		MouseLeft:   "Mouse Left,Mouse Middle,Mouse Right,Mouse Back,Mouse Forward",
		PadA: "Pad A,Pad B,Pad X,Pad Y,Pad Back,Pad Guide,Pad Start,Pad Left Stick,Pad Right Stick," +
			"Pad Left Shoulder,Pad Right Shoulder,Pad Up,Pad Down,Pad Left,Pad Right,Pad Left Trigger,Pad Right Trigger",
	} {
		copy(names[first:], strings.Split(run, ","))
	}
	return names
}()

// IsKeyboard reports whether k is a key of the keyboard.
func (k Key) IsKeyboard() bool { return KeyNone < k && k < MouseLeft }

// IsMouse reports whether k is a mouse button.
func (k Key) IsMouse() bool { return MouseLeft <= k && k <= MouseForward }

// IsPad reports whether k is a controller's button.
func (k Key) IsPad() bool { return PadA <= k && k < keyCount }

// USLetter returns the character that a US keyboard has on a key of its main block, or 0.
func (k Key) USLetter() rune {
	const letters = "abcdefghijklmnopqrstuvwxyz1234567890\x00\x00\x00\x00 -=[]\\#;'`,./"
	if i := int(k - KeyA); i < len(letters) {
		return rune(letters[i])
	}
	return 0
}

// String returns a name such as "W", "Left Shift" or "Pad A", or "Key 104" for a rare key.
func (k Key) String() string {
	if k < keyCount && keyNames[k] != "" {
		return keyNames[k]
	}
	return "Key " + strconv.Itoa(int(k))
}

// ParseKey reads what [Key.String] writes, in any letter case and with or without spaces, hyphens or underscores.
func ParseKey(name string) (Key, error) {
	squeeze := strings.NewReplacer(" ", "", "-", "", "_", "")
	wanted := squeeze.Replace(name)
	for k := range keyCount {
		if strings.EqualFold(strings.ReplaceAll(k.String(), " ", ""), wanted) {
			return k, nil
		}
	}
	return KeyNone, fmt.Errorf(`%q is not a key such as "W", "Left Shift", "Mouse Left" or "Pad A"`, name)
}

// MarshalText implements [encoding.TextMarshaler].
func (k Key) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *Key) UnmarshalText(text []byte) (err error) {
	*k, err = ParseKey(string(text))
	return err
}

// Mods is a set of modifier keys.
type Mods uint8

// The modifiers. The Command key of a Mac counts as Ctrl.
const (
	Shift Mods = 1 << iota
	Ctrl
	Alt
)

// An Axis is a stick's direction, from -1 (left or up) to 1, or a trigger, from 0 to 1.
type Axis uint8

// The axes of a game controller.
const (
	AxisLeftX Axis = iota
	AxisLeftY
	AxisRightX
	AxisRightY
	AxisLeftTrigger
	AxisRightTrigger
	axisCount
)
