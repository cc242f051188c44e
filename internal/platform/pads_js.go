package platform

import (
	"math"
	"syscall/js"

	"github.com/gridcast/gridcast/internal/ui"
)

// padButtons are the buttons in the order of the browsers' standard layout.
var padButtons = [...]ui.Key{
	ui.PadA, ui.PadB, ui.PadX, ui.PadY, ui.PadLeftShoulder, ui.PadRightShoulder, ui.PadLeftTrigger, ui.PadRightTrigger,
	ui.PadBack, ui.PadStart, ui.PadLeftStick, ui.PadRightStick, ui.PadUp, ui.PadDown, ui.PadLeft, ui.PadRight, ui.PadGuide,
}

// pads are the game controllers, which all act as one. A browser sends no events for them, so they are read each frame.
type pads struct {
	sticks  [ui.AxisLeftTrigger]float64
	buttons [len(padButtons)]float64
}

// poll reads them, and reports whether anything has moved.
func (p *pads) poll() bool {
	var state pads
	if navigator := browser.Get("navigator"); navigator.Get("getGamepads").Truthy() {
		_ = try(func() { // A frame may be forbidden them.
			all := navigator.Call("getGamepads")
			for i := range all.Length() {
				if pad := all.Index(i); pad.Truthy() && pad.Get("mapping").String() == "standard" {
					state.add(pad.Get("axes"), pad.Get("buttons"))
				}
			}
		})
	}
	return changed(p, state)
}

func (p *pads) add(axes, buttons js.Value) {
	for i := range min(len(p.sticks), axes.Length()) {
		if value := axes.Index(i).Float(); math.Abs(value) > math.Abs(p.sticks[i]) {
			p.sticks[i] = value
		}
	}
	for i := range min(len(p.buttons), buttons.Length()) {
		p.buttons[i] = max(p.buttons[i], buttons.Index(i).Get("value").Float())
	}
}

func (p *pads) report(in *ui.Input) {
	copy(in.Axes[:], p.sticks[:])
	for i, key := range padButtons {
		if value := p.buttons[i]; key >= ui.PadLeftTrigger {
			setAxis(in, ui.AxisLeftTrigger+ui.Axis(key-ui.PadLeftTrigger), value)
		} else {
			setButton(in, key, value > 0.5)
		}
	}
}
