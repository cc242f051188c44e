//go:build !js

package platform

import (
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/internal/ui"
)

// controllers are the game controllers that are plugged in. They all act as one.
type controllers struct {
	open map[sdl.JoystickID]*sdl.GameController
}

// start makes SDL announce each controller, now and as it is plugged in. Failure only means that there are none.
func (c *controllers) start() {
	c.open = map[sdl.JoystickID]*sdl.GameController{}
	_ = sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER)
}

func (c *controllers) translate(event sdl.Event, in *ui.Input) {
	switch e := event.(type) {
	case *sdl.ControllerDeviceEvent:
		switch e.Type {
		case sdl.CONTROLLERDEVICEADDED:
			if controller := sdl.GameControllerOpen(int(e.Which)); controller != nil {
				c.open[controller.Joystick().InstanceID()] = controller
			}
		case sdl.CONTROLLERDEVICEREMOVED:
			c.unplug(e.Which, in)
		}
	case *sdl.ControllerButtonEvent:
		if e.Button <= sdl.CONTROLLER_BUTTON_DPAD_RIGHT {
			setButton(in, ui.PadA+ui.Key(e.Button), e.State == sdl.PRESSED)
		}
	case *sdl.ControllerAxisEvent:
		if int(e.Axis) < len(in.Axes) {
			setAxis(in, ui.Axis(e.Axis), max(float64(e.Value)/math.MaxInt16, -1))
		}
	}
}

// unplug closes a controller and lets go of whatever it was holding.
func (c *controllers) unplug(id sdl.JoystickID, in *ui.Input) {
	if controller := c.open[id]; controller != nil {
		controller.Close()
		delete(c.open, id)
	}
	clear(in.Axes[:])
	for key := ui.PadA; key.IsPad(); key++ {
		setButton(in, key, false)
	}
}
