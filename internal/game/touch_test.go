package game

import (
	"image"
	"math"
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

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func TestALevelCanBePlayedByTouchAlone(t *testing.T) {
	t.Parallel()
	r := phone(t, hall("..D.X"))
	r.swipe(1, image.Pt(1000, 300), image.Pt(1020, 300))
	r.lift(1, image.Pt(1020, 300))
	if angle := r.player().Angle; math.Abs(angle-3) > 1e-9 || r.Output.CaptureMouse {
		t.Errorf("a swipe turned the player to %v", angle)
	}
	r.swipe(2, image.Pt(300, 600), image.Pt(300, 400))
	r.Wait(time.Second / 2)
	r.touchAt(r.Input.Size.Sub(image.Pt(304, 224))) // Use.
	r.Wait(2 * time.Second)
	r.expect("Level complete")

	r.lift(2, middleOf(r.menus.Top().Row(r.menus.Top().Selected)))
	r.expect("Level complete")
	r.touchAt(middleOf(r.menus.Top().Row(len(r.menus.Top().Items) - 1)))
	if r.Wait(time.Second / 10); r.screen() != "playing" || r.player().Walked != 0 {
		t.Errorf("playing again led to %q, after walking %v", r.screen(), r.player().Walked)
	}
}
