package controls

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/ui"
)

const (
	// mouseDegrees is the turn for a point of the mouse's travel, at a sensitivity of 1.
	mouseDegrees = 0.12
	// These are degrees a second.
	keyTurnStart   = 15
	keyTurnSpeed   = 165
	keyLookSpeed   = 70
	stickTurnSpeed = 200
	stickLookSpeed = 90
	// keyTurnRamp is the steps in which a turning key gets up to speed. A tap turns about two degrees, which is the
	// width of an enemy across a hall.
	keyTurnRamp = 30

	// LongestFrame is the most time that one frame makes up for. After a longer stall the game just goes on.
	LongestFrame = time.Second / 4
)

// Steering turns frames of any length into fixed steps, and the input of those frames into the input of the steps.
type Steering struct {
	// owed is the time not yet stepped through, times play.StepsPerSecond, which keeps it a whole number.
	owed time.Duration
	// tapped has the actions pressed since the last step, so that one which is let go before the next still counts.
	tapped [Count]bool
	// stale has the actions whose keys were down when a menu closed. They count again once they have been let go.
	stale [Count]bool
	// mouse is the turn and the look that no step has taken yet, and taken is what the last step took.
	mouse, taken dda.Vec
	// slot is the number of the weapon that has been asked for, or 0, and swaps how many on from there.
	slot, swaps int
	// turningFor is the steps for which a key has turned the view, negative to the left.
	turningFor float64
}

// Resume forgets the keys that worked a menu.
func (s *Steering) Resume(c *Controls) {
	s.tapped, s.mouse = [Count]bool{}, dda.Vec{}
	for _, a := range [...]Action{Jump, Crouch, Use, Fire} {
		s.stale[a] = c.held(a)
	}
}

// Read takes in a frame, and returns the number of steps that are due. The wheel chooses weapons if it is free.
func (s *Steering) Read(c *Controls, wheelIsFree bool) int {
	for a := range ToggleAutomap {
		s.tapped[a] = s.tapped[a] || c.Pressed(a)
		s.stale[a] = s.stale[a] && c.held(a)
	}
	s.readWeapon(c, wheelIsFree)
	motion := dda.Vec{X: float64(c.In.Motion.X), Y: float64(-c.In.Motion.Y)}.Scale(mouseDegrees).Add(c.Touch.looked)
	motion.Y *= c.lookSign()
	s.mouse = s.mouse.Add(motion.Scale(c.Sensitivity))

	s.owed += min(c.In.Elapsed, LongestFrame) * play.StepsPerSecond
	due := s.owed / time.Second
	s.owed %= time.Second
	return int(due)
}

// Next returns the input of one step, for a player.
func (s *Steering) Next(c *Controls, p *play.Player) play.Input {
	pitch := p.Pitch
	on := func(a Action) bool { return s.tapped[a] || c.held(a) && !s.stale[a] }
	axis := func(more, less Action) (sum float64) {
		if on(more) {
			sum++
		}
		if on(less) {
			sum--
		}
		return sum
	}
	thumb := c.Touch.stick(c.In)
	thumb = thumb.Scale(1 / max(thumb.Length(), 1))
	walkX, walkY := c.stick(ui.AxisLeftX, ui.AxisLeftY)
	lookX, lookY := c.stick(ui.AxisRightX, ui.AxisRightY)
	turn := s.keyTurn(axis(TurnRight, TurnLeft)) + lookX*stickTurnSpeed*c.Sensitivity
	look := axis(LookUp, LookDown)*keyLookSpeed - lookY*stickLookSpeed*c.Sensitivity*c.lookSign()

	in := play.Input{
		Forward: axis(Forward, Back) - walkY - thumb.Y, Strafe: axis(StrafeRight, StrafeLeft) + walkX + thumb.X,
		Turn: s.mouse.X + turn/play.StepsPerSecond, Look: s.mouse.Y + look/play.StepsPerSecond,
		Run: on(Run), Jump: on(Jump), Crouch: on(Crouch), Use: on(Use), Fire: on(Fire), Weapon: s.weapon(p),
	}
	if on(LookLevel) {
		in.Look = -pitch
	}
	s.taken = dda.Vec{X: s.mouse.X, Y: min(max(pitch+s.mouse.Y, -play.MaxPitch), play.MaxPitch) - pitch}
	s.tapped, s.mouse = [Count]bool{}, dda.Vec{}
	return in
}

func (s *Steering) readWeapon(c *Controls, wheelIsFree bool) {
	if digit := c.Digit(); digit > 0 {
		s.slot, s.swaps = digit, 0
	}
	if !wheelIsFree { // The map has it, and the controller's shoulders too.
		return
	}
	s.swaps -= c.In.Wheel.Y
	if c.Pressed(NextWeapon) {
		s.swaps++
	}
	if c.Pressed(PreviousWeapon) {
		s.swaps--
	}
}

// weapon returns the one that has been asked for since the last step, if any has.
func (s *Steering) weapon(p *play.Player) string {
	slot, swaps, held := s.slot, s.swaps, len(p.Weapons)
	s.slot, s.swaps = 0, 0
	if slot == 0 && swaps == 0 || slot > held || held == 0 {
		return ""
	}
	from := cmp.Or(slot, slices.Index(p.Weapons, p.Weapon)+1) - 1
	return p.Weapons[((from+swaps)%held+held)%held]
}

// keyTurn returns the speed at which keys turn the view in this step, given their direction.
func (s *Steering) keyTurn(direction float64) float64 {
	if direction*s.turningFor <= 0 {
		s.turningFor = 0
	}
	s.turningFor += direction
	ramp := min(math.Abs(s.turningFor)/keyTurnRamp, 1)
	return direction * (keyTurnStart + (keyTurnSpeed-keyTurnStart)*ramp*ramp)
}

// Fraction returns how far the present is from the last step to the next.
func (s *Steering) Fraction() float64 { return s.owed.Seconds() }

// Aim brings a camera that is between two steps up to date with the mouse, which would feel heavy if it lagged too.
func (s *Steering) Aim(camera *dda.Camera) {
	ahead := s.taken.Scale(1 - s.Fraction()).Add(s.mouse)
	camera.Angle += ahead.X
	camera.Pitch = min(max(camera.Pitch+ahead.Y, -play.MaxPitch), play.MaxPitch)
}
