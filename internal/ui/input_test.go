package ui

import (
	"image"
	"testing"
)

func TestQuickClickIsKept(t *testing.T) {
	in := NewInput(image.Pt(100, 100))
	for _, e := range []Event{
		{Kind: Move, Pos: image.Pt(3, 4), Delta: image.Pt(3, 4)},
		{Kind: Press, Key: MouseLeft}, {Kind: Release, Key: MouseLeft},
		{Kind: Move, Pos: image.Pt(9, 9), Delta: image.Pt(6, 5)},
	} {
		in.Add(e)
	}
	if !in.Pressed(MouseLeft) || !in.Released(MouseLeft) || in.Down(MouseLeft) || in.Events[1].Pos != image.Pt(3, 4) {
		t.Errorf("events %v", in.Events)
	}
	if in.Motion != image.Pt(9, 9) {
		t.Errorf("motion %v", in.Motion)
	}
	if in.Next(1); in.Pressed(MouseLeft) || in.Motion != (image.Point{}) || in.Pointer != image.Pt(9, 9) {
		t.Errorf("the next frame has events %v, motion %v, pointer %v", in.Events, in.Motion, in.Pointer)
	}
}

func TestAZERTYMovesByPositionAndUndoesByLetter(t *testing.T) {
	in := NewInput(image.Point{})
	in.Mods = Ctrl
	in.Add(Event{Kind: Press, Key: KeyW, Letter: 'z'})
	if !in.Down(KeyW) || !in.Shortcut(Ctrl, 'z') || in.Shortcut(Ctrl, 'w') || in.Shortcut(Ctrl|Shift, 'z') {
		t.Errorf("events %v", in.Events)
	}
}

func TestLosingFocusLetsGo(t *testing.T) {
	in := NewInput(image.Point{})
	in.Mods = Alt
	in.Add(Event{Kind: Press, Key: KeyLeftAlt})
	in.Add(Event{Kind: Blur})
	if in.Down(KeyLeftAlt) || !in.Released(KeyLeftAlt) || in.Mods != 0 || in.Focused {
		t.Errorf("events %v", in.Events)
	}
}

func TestKeyNames(t *testing.T) {
	for k := range keyCount {
		if got, err := ParseKey(k.String()); got != k || err != nil {
			t.Errorf("%v is read as %v, %v", k, got, err)
		}
	}
	for name, want := range map[string]Key{
		"w": KeyW, "left_shift": KeyLeftShift, "NumPeriod": KeyNumPeriod, "up": KeyUp, "mouse-forward": MouseForward,
		"pad right trigger": PadRightTrigger,
	} {
		if got, err := ParseKey(name); got != want || err != nil {
			t.Errorf("%q is read as %v, %v", name, got, err)
		}
	}
	if _, err := ParseKey("any"); err == nil {
		t.Error("there is an Any key")
	}
}
