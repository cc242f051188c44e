package pane

import (
	"math"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A motion is what one key does to the camera: ahead and to the right, up, and round to the right.
type motion struct {
	along    dda.Vec
	up, turn float64
}

// motionOf goes by the keys' places, so that they lie under the same fingers on any keyboard.
func motionOf(key ui.Key) (t motion) {
	switch key {
	case ui.KeyW, ui.KeyUp:
		t.along.X = 1
	case ui.KeyS, ui.KeyDown:
		t.along.X = -1
	case ui.KeyA:
		t.along.Y = -1
	case ui.KeyD:
		t.along.Y = 1
	case ui.KeyQ:
		t.up = -1
	case ui.KeyE:
		t.up = 1
	case ui.KeyLeft:
		t.turn = -1
	case ui.KeyRight:
		t.turn = 1
	}
	return t
}

func (p *Preview) fly(c *widget.Context) {
	e := c.Event()
	if e.Kind == ui.Press && e.Mods&ui.Ctrl == 0 && !c.Typing() && motionOf(e.Key) != (motion{}) {
		held := slices.Contains(p.flying, e.Key)
		if held || p.Hovered || p.Maximised {
			c.Take()
			if !held {
				p.flying = append(p.flying, e.Key)
			}
		}
	}
	if !c.Drawing() || len(p.flying) == 0 {
		return
	}
	const tilesPerSecond, degreesPerSecond, longestStep = 3.5, 130, time.Second / 30
	seconds := min(c.Input.Elapsed, longestStep).Seconds()
	if c.Mods&ui.Shift != 0 {
		seconds *= 3
	}
	for _, key := range p.flying {
		t := motionOf(key)
		p.step(t.along.Scale(tilesPerSecond * seconds))
		p.lift += t.up * dda.TileSize * seconds
		p.Eye.Angle = math.Mod(p.Eye.Angle+t.turn*degreesPerSecond*seconds, 360)
	}
	p.flying = slices.DeleteFunc(p.flying, func(key ui.Key) bool { return !c.Input.Down(key) })
	c.WakeIn(0)
}

// step moves the camera some tiles ahead and to the right, through anything in its way.
func (p *Preview) step(by dda.Vec) {
	ahead := dda.Heading(p.Eye.Angle)
	move := ahead.Scale(by.X).Add(ahead.Right().Scale(by.Y))
	p.Eye.X, p.Eye.Y = p.Eye.X+move.X, p.Eye.Y+move.Y
}
