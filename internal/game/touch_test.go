package game

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/gridcast/gridcast/internal/ui"
)

func phone(t *testing.T, level string) *rig {
	t.Helper()
	r := playing(t, level)
	r.Input.Size, r.Input.Scale = image.Pt(1688, 780), 2
	r.Send()
	return r
}

func (r *rig) swipe(id int, from, to image.Point) {
	r.Send(ui.Event{Kind: ui.TouchDown, Finger: id, Pos: from})
	r.Send(ui.Event{Kind: ui.TouchMove, Finger: id, Pos: to, Delta: to.Sub(from)})
}

func (r *rig) lift(id int, at image.Point) { r.Send(ui.Event{Kind: ui.TouchUp, Finger: id, Pos: at}) }

func (r *rig) touchAt(at image.Point) {
	r.Send(ui.Event{Kind: ui.TouchDown, Finger: 9, Pos: at})
	r.lift(9, at)
}

func (r *rig) touchButton(a action) {
	i := slices.IndexFunc(touchButtons[:], func(b touchButton) bool { return b.action == a })
	r.touchAt(touchButtons[i].centre(r.Input).Round())
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func TestALevelCanBePlayedByTouchAlone(t *testing.T) {
	r := phone(t, hall("..D.X"))
	r.swipe(1, image.Pt(1000, 300), image.Pt(1020, 300))
	r.lift(1, image.Pt(1020, 300))
	if angle := r.player().Angle; math.Abs(angle-10*touchDegrees) > 1e-9 || r.Output.CaptureMouse {
		t.Errorf("a swipe turned the player to %v", angle)
	}
	r.swipe(2, image.Pt(300, 600), image.Pt(300, 400))
	r.Wait(time.Second / 2)
	r.touchButton(use)
	r.Wait(2 * time.Second)
	r.expect("Level complete")

	r.lift(2, middleOf(r.menus.top().row(r.menus.top().selected)))
	r.expect("Level complete")
	r.touchAt(middleOf(r.menus.top().row(len(r.menus.top().items) - 1)))
	if r.Wait(time.Second / 10); r.screen() != "playing" || r.player().Walked != 0 {
		t.Errorf("playing again led to %q, after walking %v", r.screen(), r.player().Walked)
	}
}

func TestAFingerScrollsAMenuAndDragsASliderWithoutChoosing(t *testing.T) {
	r := phone(t, hall("..."))
	r.touchButton(pause)
	r.choose("Controls")
	m := r.menus.top()
	r.swipe(1, middleOf(m.row(5)), middleOf(m.row(2)))
	if r.lift(1, middleOf(m.row(5))); m.top != 3 || m.capture != nil {
		t.Errorf("the list begins at row %d", m.top)
	}
	r.Tap(ui.KeyEscape)
	r.choose("Options")
	track := r.menus.top().trackIn(r.menus.top().row(2))
	if r.swipe(1, track.Min, track.Max); r.settings.FOV != 120 {
		t.Errorf("the field of view is %v", r.settings.FOV)
	}
}
