package menu

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

// A rig shows a menu of a slider, a choice and thirty items that note when they are chosen.
type rig struct {
	*uitest.Driver
	*Menu
	stack  Stack
	canvas ui.Canvas
	number float64
	word   string
	chosen []int
}

func newRig() *rig {
	r := &rig{word: "b"}
	r.Menu = &Menu{Items: []Item{Slider("Number", &r.number, 0, 10, 1, "%v"), Choice("Word", &r.word, []string{"a", "b", "c"}, strings.ToUpper)}}
	for i := range 30 {
		r.Items = append(r.Items, Item{Label: "Item", Act: func() { r.chosen = append(r.chosen, i) }})
	}
	r.stack.Open(r.Menu)
	r.Driver = uitest.New(r)
	return r
}

func (r *rig) Update(in *ui.Input) ui.Output {
	r.stack.Update(in)
	r.canvas = r.canvas.Resized(in.Size)
	r.Draw(pen.New(r.canvas, r.canvas.Bounds(), in.Scale))
	return ui.Output{Frame: r.canvas.Frame(), TextInput: r.IsTyping()}
}

func (r *rig) swipe(from, to image.Point) {
	r.Send(ui.Event{Kind: ui.TouchDown, Pos: from})
	r.Send(ui.Event{Kind: ui.TouchMove, Pos: to, Delta: to.Sub(from)}, ui.Event{Kind: ui.TouchUp, Pos: to})
}

func TestTheMouseDragsASliderAndStepsAChoiceEitherWay(t *testing.T) {
	r := newRig()
	if r.Drag(ui.MouseLeft, r.trackIn(r.Row(0)).Min, image.Pt(5000, 0)); r.number != 10 {
		t.Errorf("the number is %v", r.number)
	}
	for _, want := range []string{"a", "c"} {
		if r.Click(r.controlIn(r.Row(1)).Min); r.word != want {
			t.Errorf("the word is %q, not %q", r.word, want)
		}
	}
}

func TestAFingerDragsASliderAndScrollsWithoutChoosing(t *testing.T) {
	r := newRig()
	track := r.trackIn(r.Row(0))
	r.swipe(track.Min, track.Max)
	if r.swipe(r.Row(5).Min, r.Row(2).Min); r.top != 3 || r.number != 10 || len(r.chosen) > 0 {
		t.Errorf("the list begins at row %d, with the number %v and %v chosen", r.top, r.number, r.chosen)
	}
}

func TestKeysGoRoundAndTheSelectionStaysInView(t *testing.T) {
	r := newRig()
	r.Tap(ui.KeyUp)
	if r.Tap(ui.KeyEnter); !slices.Equal(r.chosen, []int{29}) || !r.Row(r.Selected).In(r.Frame().Bounds()) {
		t.Errorf("it chose %v, at %v", r.chosen, r.Row(r.Selected))
	}
}

func TestTypingReplacesTheOfferAndDoesNotWorkTheMenu(t *testing.T) {
	r, field := newRig(), NewField("offer")
	r.Items[0] = Item{Field: field, Act: func() {}}
	r.Tap(ui.KeyS)
	r.Type("sé")
	r.Tap(ui.KeyBackspace)
	if r.Type(" 1"); field.Text() != "s 1" || r.Selected != 0 {
		t.Errorf("it has %q, at row %d", field.Text(), r.Selected)
	}
}

func TestAPanelMakesRoomForItsLongestNote(t *testing.T) {
	r := newRig()
	r.Items = r.Items[:3]
	r.Items[2].Note = "Short"
	r.Send()
	before := r.Row(0).Min.Y
	r.Items[2].Note = strings.Repeat("a long note ", 20)
	if r.Send(); r.Row(0).Min.Y >= before {
		t.Error("the panel has not grown")
	}
}
