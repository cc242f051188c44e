package platform

import "github.com/gridcast/gridcast/internal/ui"

func setAxis(in *ui.Input, axis ui.Axis, value float64) {
	in.Axes[axis] = value
	if axis < ui.AxisLeftTrigger {
		return
	}
	// A trigger goes up a little later than it went down, so that a shaky finger does not make it chatter.
	trigger := ui.PadLeftTrigger + ui.Key(axis-ui.AxisLeftTrigger)
	setButton(in, trigger, value > 0.5 || value > 0.4 && in.Down(trigger))
}

func setButton(in *ui.Input, key ui.Key, down bool) {
	if down != in.Down(key) {
		in.Add(ui.Event{Kind: pressOrRelease(down), Key: key})
	}
}
