package game

import (
	"math"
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

	// longestFrame is the most time that one frame makes up for. After a longer stall the game just goes on.
	longestFrame = time.Second / 4
)

// steering turns frames of any length into fixed steps, and the input of those frames into the input of the steps.
type steering struct {
	// owed is the time not yet stepped through, times play.StepsPerSecond, which keeps it a whole number.
	owed time.Duration
	// tapped has the actions pressed since the last step, so that one which is let go before the next still counts.
	tapped [actionCount]bool
	// stale has the actions whose keys were down when a menu closed. They count again once they have been let go.
	stale [actionCount]bool
	// mouse is the turn and the look that no step has taken yet, and taken is what the last step took.
	mouse, taken dda.Vec
	// turningFor is the steps for which a key has turned the view, negative to the left.
	turningFor float64
}

// resume forgets the keys that worked a menu.
func (s *steering) resume(c *controls) {
	s.tapped, s.mouse = [actionCount]bool{}, dda.Vec{}
	for _, a := range [...]action{jump, crouch, use, fire} {
		s.stale[a] = c.held(a)
	}
}

// read takes in a frame, and returns the number of steps that are due.
func (s *steering) read(st *stage) int {
	c := &st.controls
	for a := range toggleAutomap {
		s.tapped[a] = s.tapped[a] || c.pressed(a)
		s.stale[a] = s.stale[a] && c.held(a)
	}
	motion := dda.Vec{X: float64(c.in.Motion.X), Y: float64(-c.in.Motion.Y)}.Scale(mouseDegrees).Add(c.touch.looked)
	motion.Y *= st.settings.lookSign()
	s.mouse = s.mouse.Add(motion.Scale(st.settings.Sensitivity))

	s.owed += min(c.in.Elapsed, longestFrame) * play.StepsPerSecond
	due := s.owed / time.Second
	s.owed %= time.Second
	return int(due)
}

// next returns the input of one step, for a player who looks up by some pitch.
func (s *steering) next(st *stage, pitch float64) play.Input {
	c := &st.controls
	on := func(a action) bool { return s.tapped[a] || c.held(a) && !s.stale[a] }
	axis := func(more, less action) (sum float64) {
		if on(more) {
			sum++
		}
		if on(less) {
			sum--
		}
		return sum
	}
	thumb := c.touch.stick(c.in)
	thumb = thumb.Scale(1 / max(thumb.Length(), 1))
	walkX, walkY := c.stick(ui.AxisLeftX, ui.AxisLeftY)
	lookX, lookY := c.stick(ui.AxisRightX, ui.AxisRightY)
	turn := s.keyTurn(axis(turnRight, turnLeft)) + lookX*stickTurnSpeed*st.settings.Sensitivity
	look := axis(lookUp, lookDown)*keyLookSpeed - lookY*stickLookSpeed*st.settings.Sensitivity*st.settings.lookSign()

	in := play.Input{
		Forward: axis(forward, back) - walkY - thumb.Y, Strafe: axis(strafeRight, strafeLeft) + walkX + thumb.X,
		Turn: s.mouse.X + turn/play.StepsPerSecond, Look: s.mouse.Y + look/play.StepsPerSecond,
		Run: on(run), Jump: on(jump), Crouch: on(crouch), Use: on(use), Fire: on(fire),
	}
	if on(lookLevel) {
		in.Look = -pitch
	}
	s.taken = dda.Vec{X: s.mouse.X, Y: min(max(pitch+s.mouse.Y, -play.MaxPitch), play.MaxPitch) - pitch}
	s.tapped, s.mouse = [actionCount]bool{}, dda.Vec{}
	return in
}

// keyTurn returns the speed at which keys turn the view in this step, given their direction.
func (s *steering) keyTurn(direction float64) float64 {
	if direction*s.turningFor <= 0 {
		s.turningFor = 0
	}
	s.turningFor += direction
	ramp := min(math.Abs(s.turningFor)/keyTurnRamp, 1)
	return direction * (keyTurnStart + (keyTurnSpeed-keyTurnStart)*ramp*ramp)
}

// fraction returns how far the present is from the last step to the next.
func (s *steering) fraction() float64 { return s.owed.Seconds() }

// aim brings a camera that is between two steps up to date with the mouse, which would feel heavy if it lagged too.
func (s *steering) aim(camera *dda.Camera) {
	ahead := s.taken.Scale(1 - s.fraction()).Add(s.mouse)
	camera.Angle += ahead.X
	camera.Pitch = min(max(camera.Pitch+ahead.Y, -play.MaxPitch), play.MaxPitch)
}
