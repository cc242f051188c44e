package controls

import (
	"image"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// The measures of the touch controls, in points, so that they suit a thumb on any screen.
const (
	stickReach   = 46
	touchDegrees = 0.3 // The turn for a point of a finger's travel, at a sensitivity of 1.
	// tapTravel is how far a finger may move and still tap.
	tapTravel = 10
)

// Pause stands for the touch button that does what Escape does.
const Pause = Count

// A touchButton is a round place to press, so many points from a corner of the window: its right or bottom if negative.
type touchButton struct {
	action Action
	label  string
	at     ui.Point
	radius float64
}

var touchButtons = [...]touchButton{
	{Fire, "Fire", ui.Point{X: -66, Y: -128}, 40},
	{Use, "Use", ui.Point{X: -152, Y: -112}, 28},
	{Jump, "Jump", ui.Point{X: -136, Y: -188}, 28},
	{Crouch, "Duck", ui.Point{X: -62, Y: -208}, 24},
	{NextWeapon, "Swap", ui.Point{X: -214, Y: -152}, 24},
	{Pause, "Menu", ui.Point{X: 36, Y: 36}, 24},
	{ToggleAutomap, "Map", ui.Point{X: 36, Y: 94}, 24},
}

func (b *touchButton) centre(in *ui.Input) ui.Point {
	at := b.at.Mul(in.Scale)
	if at.X < 0 {
		at.X += float64(in.Size.X)
	}
	if at.Y < 0 {
		at.Y += float64(in.Size.Y)
	}
	return at
}

// Touch reads fingers on the screen. In a level, one on the left walks, one on the right looks, and others press buttons.
// Elsewhere the first finger is a mouse.
type Touch struct {
	// inUse is whether the screen was the last thing that the player touched.
	inUse bool
	// playing is whether the controls were on show in the last frame, and useless has the buttons that were not.
	playing bool
	useless [Count + 1]bool

	fingers []finger
	// pressed has the buttons that went down in this frame, and looked is how far fingers have turned the view, in degrees.
	pressed   [Count + 1]bool
	looked    dda.Vec
	crouching bool
}

type finger struct {
	id       int
	job      fingerJob
	button   Action
	from, at ui.Point
	// dragged is whether it has moved too far to be a tap.
	dragged bool
}

type fingerJob uint8

const (
	points fingerJob = iota
	walks
	looks
	presses
)

// InUse reports whether the screen was the last thing that the player touched.
func (t *Touch) InUse() bool { return t.inUse }

// Offer shows or hides the button of an action.
func (t *Touch) Offer(a Action, shown bool) { t.useless[a] = !shown }

// read takes in a frame's touches, and adds the events of the mouse that they stand for.
func (t *Touch) read(in *ui.Input) {
	t.pressed, t.looked = [Count + 1]bool{}, dda.Vec{}
	for _, e := range in.Events {
		i := slices.IndexFunc(t.fingers, func(f finger) bool { return f.id == e.Finger })
		switch {
		case e.Kind == ui.Press:
			t.inUse, t.crouching = false, false
		case e.Kind == ui.Blur:
			t.fingers = t.fingers[:0]
		case e.Kind == ui.TouchDown && i < 0:
			t.inUse = true
			t.fingers = append(t.fingers, t.land(in, e))
		case e.Kind == ui.TouchMove && i >= 0:
			t.move(in, &t.fingers[i], e)
		case e.Kind == ui.TouchUp && i >= 0:
			if f := t.fingers[i]; f.job == points && !f.dragged {
				in.Add(ui.Event{Kind: ui.Move, Pos: e.Pos})
				in.Add(ui.Event{Kind: ui.Press, Key: ui.MouseLeft, Clicks: 1})
				in.Add(ui.Event{Kind: ui.Release, Key: ui.MouseLeft})
			}
			t.fingers = slices.Delete(t.fingers, i, i+1)
		}
	}
	t.playing = false
}

func distance(a, b ui.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// land gives a new finger its job.
func (t *Touch) land(in *ui.Input, e ui.Event) finger {
	const margin = 6
	f := finger{id: e.Finger, from: ui.PointOf(e.Pos), at: ui.PointOf(e.Pos)}
	if !t.playing {
		return f
	}
	f.job = looks
	if e.Pos.X < in.Size.X*2/5 {
		f.job = walks
	}
	for _, b := range touchButtons {
		if !t.useless[b.action] && distance(f.at, b.centre(in)) < (b.radius+margin)*in.Scale {
			f.job, f.button, t.pressed[b.action] = presses, b.action, true
			t.crouching = t.crouching != (b.action == Crouch)
			break
		}
	}
	return f
}

func (t *Touch) move(in *ui.Input, f *finger, e ui.Event) {
	to := ui.PointOf(e.Pos)
	if f.job == looks || f.job == presses && f.button == Fire { // The thumb that fires also aims.
		t.looked = t.looked.Add(dda.Vec{X: to.X - f.at.X, Y: f.at.Y - to.Y}.Scale(touchDegrees / in.Scale))
	}
	f.at, f.dragged = to, f.dragged || distance(to, f.from) > tapTravel*in.Scale
}

func (t *Touch) find(job fingerJob) *finger {
	if i := slices.IndexFunc(t.fingers, func(f finger) bool { return f.job == job }); i >= 0 {
		return &t.fingers[i]
	}
	return nil
}

// stick returns how far the walking finger is from where it came down, in the stick's reaches. Beyond one it runs.
func (t *Touch) stick(in *ui.Input) dda.Vec {
	if f := t.find(walks); f != nil && f.dragged {
		return dda.Vec(f.at).Sub(dda.Vec(f.from)).Scale(1 / (stickReach * in.Scale))
	}
	return dda.Vec{}
}

func (t *Touch) holds(in *ui.Input, a Action) bool {
	switch a {
	case Crouch: // It latches, since a thumb cannot hold it and look round.
		return t.crouching
	case Run:
		return t.stick(in).Length() > 1.3
	}
	return slices.ContainsFunc(t.fingers, func(f finger) bool { return f.job == presses && f.button == a })
}

// Margin returns how much of the window's left side the buttons take.
func (t *Touch) Margin(in *ui.Input) int {
	if t.inUse && t.playing {
		return int(60 * in.Scale)
	}
	return 0
}

// Show says that a level is being played, and draws the controls if they are in use.
func (t *Touch) Show(c ui.Canvas, in *ui.Input) {
	t.playing = true
	if !t.inUse {
		return
	}
	disc := func(at ui.Point, radius float64, fill texture.Color) {
		c.Circle(at, radius*in.Scale, fill)
		c.Ring(at, radius*in.Scale, 1.5*in.Scale, ui.Fade(pen.Paper, 0.45))
	}
	for _, b := range touchButtons {
		if t.useless[b.action] {
			continue
		}
		at, fill, ink := b.centre(in), ui.Fade(pen.Night, 0.45), ui.Fade(pen.Paper, 0.9)
		if t.holds(in, b.action) {
			fill, ink = ui.Fade(pen.Amber, 0.7), pen.Night
		}
		disc(at, b.radius, fill)
		c.TextIn(image.Rectangle{Min: at.Round(), Max: at.Round()}.Inset(-int(b.radius*in.Scale)), ui.AlignCenter, ui.Bold((7+b.radius/4)*in.Scale), ink, b.label)
	}
	base, tilt, knob := ui.Pt(96*in.Scale, float64(in.Size.Y)-136*in.Scale), t.stick(in), ui.Fade(pen.Paper, 0.35)
	if f := t.find(walks); f != nil {
		base = f.from
	}
	if t.holds(in, Run) {
		knob = ui.Fade(pen.Amber, 0.7)
	}
	disc(base, stickReach, ui.Fade(pen.Night, 0.3))
	disc(base.Add(ui.Point(tilt.Scale(stickReach*in.Scale/max(tilt.Length(), 1)))), 20, knob)
}
