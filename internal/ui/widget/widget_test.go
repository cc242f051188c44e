package widget_test

import (
	"image"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// sampler is a window with one of each widget.
type sampler struct {
	widget.Context
	*uitest.Driver
	t *testing.T

	clicks  int
	text    string
	number  float64
	color   texture.Color
	chosen  string
	covered bool
}

func newSampler(t *testing.T) *sampler {
	s := &sampler{t: t, text: "señor wolf", number: 1, color: texture.White}
	s.Driver = uitest.NewSized(s, image.Pt(400, 400), 1)
	return s
}

func (s *sampler) Update(in *ui.Input) ui.Output {
	item := func(label string) widget.Item {
		return widget.Item{Label: label, Disabled: label == "Cut", Do: func() { s.chosen = label }}
	}
	return s.Run(in, func() {
		s.Behind(s.covered, func() {
			r := s.Window()
			s.Fill(r, widget.Panel)
			s.MenuBar(widget.CutTop(&r, 24), []widget.Menu{{Title: "Edit", Items: func() []widget.Item {
				return []widget.Item{item("Cut"), {}, item("Copy"), item("Paste")}
			}}})
			s.Context.Scroll("page", r, func(f *widget.Form) {
				if s.Button(f.Row("Button", ""), widget.Button{Label: "Go", Tip: "Counts a click"}) {
					s.clicks++
				}
				s.TextField("text", f.Wide(), &s.text, "")
				s.NumberField("number", f.Wide(), &s.number, widget.Range{Min: -2, Max: 5, Step: 0.1})
				s.ColorField("color", f.Wide(), &s.color)
				f.Space(400)
				s.Button(f.Wide(), widget.Button{Label: "Last"})
			})
		})
	})
}

func (s *sampler) at(id string) image.Point {
	s.t.Helper()
	r, ok := s.Locate(id)
	if !ok {
		s.t.Fatalf("%q is not on show", id)
	}
	return ui.Middle(r).Round()
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestEveryClickInOneFrameCounts(t *testing.T) {
	s := newSampler(t)
	down, up := uitest.PressOf(ui.MouseLeft), uitest.ReleaseOf(ui.MouseLeft)
	s.Send(ui.Event{Kind: ui.Move, Pos: s.at("Go")}, down, up, down, up, ui.Event{Kind: ui.Move})
	want(t, "clicks", s.clicks, 2)

	s.Drag(ui.MouseLeft, s.at("Go"), s.at("text"))
	s.covered = true
	s.Click(s.at("Go"))
	want(t, "clicks after one dragged off and one behind a dialog", s.clicks, 2)
}

func TestTextFieldHasACursorASelectionAndTheClipboard(t *testing.T) {
	s := newSampler(t)
	s.Click(s.at("text"))
	s.Tap(ui.KeyEnd)
	s.Tap(ui.KeyLeftCtrl, ui.KeyLeftShift, ui.KeyLeft)
	s.Tap(ui.KeyLeftCtrl, ui.KeyX)
	s.Tap(ui.KeyHome)
	s.Tap(ui.KeyLeftCtrl, ui.KeyV)
	s.Type("-")
	for range 3 {
		s.Tap(ui.KeyRight)
	}
	s.Tap(ui.KeyBackspace)
	want(t, "text", s.text, "wolf-seor ")

	s.Tap(ui.KeyLeftCtrl, ui.KeyA)
	s.Clipboard = "two\nlines\n"
	s.Tap(ui.KeyLeftCtrl, ui.KeyV)
	want(t, "pasted text", s.text, "two lines")

	s.Tap(ui.KeyEscape)
	want(t, "text after Escape", s.text, "señor wolf")
	want(t, "typing", s.Typing(), false)
}

func TestNumberFieldIsTypedSteppedAndDragged(t *testing.T) {
	s := newSampler(t)
	s.Click(s.at("text"))
	s.Tap(ui.KeyTab)
	for typed, number := range map[string]float64{"0,25": 0.25, "1e9": 5, "-inf": -2} {
		s.Tap(ui.KeyLeftCtrl, ui.KeyA)
		s.Type(typed)
		want(t, typed, s.number, number)
		s.Tap(ui.KeyLeftCtrl, ui.KeyA)
		s.Type("nan")
		want(t, "nan", s.number, number)
	}
	s.number = 0.2
	s.Tap(ui.KeyUp)
	want(t, "a step up", s.number, 0.3)
	s.Tap(ui.KeyEnter)
	s.Drag(ui.MouseLeft, s.at("number"), s.at("number").Add(image.Pt(60, 0)))
	want(t, "dragged", s.number, 1.3)
}

func TestMenusWorkByClickDragAndKeys(t *testing.T) {
	s := newSampler(t)
	s.Click(s.at("menu Edit"))
	paste := s.at("item Paste")
	s.Click(s.at("item Cut"))
	want(t, "a disabled row", s.chosen, "")
	s.Tap(ui.KeyDown)
	s.Tap(ui.KeyEnter)
	want(t, "by keys", s.chosen, "Copy")

	s.Drag(ui.MouseLeft, s.at("menu Edit"), paste)
	want(t, "by dragging", s.chosen, "Paste")

	s.Click(s.at("menu Edit"))
	s.Click(s.at("Go"))
	want(t, "open after a click outside", s.HasPopup(), false)
	want(t, "clicks through the menu", s.clicks, 0)
}

func TestColorPicker(t *testing.T) {
	s := newSampler(t)
	s.Click(s.at("color"))
	s.Drag(ui.MouseLeft, s.at("color/shade"), image.Pt(999, -999))
	want(t, "the top right corner", s.color, texture.RGB(255, 0, 0))
	s.Click(s.at("color/code"))
	s.Type("ffb060")
	want(t, "a typed code", s.color, texture.RGB(0xff, 0xb0, 0x60))
}

func TestScrolling(t *testing.T) {
	s := newSampler(t)
	_, shown := s.Locate("Last")
	want(t, "the last row is on show", shown, false)
	s.Move(s.at("Go"))
	s.Driver.Scroll(-100)
	s.at("Last")
	s.Drag(ui.MouseLeft, s.at("page/bar"), image.Pt(395, -50))
	s.at("Go")
}

func TestItSleepsOnceATipIsShown(t *testing.T) {
	s := newSampler(t)
	s.Move(s.at("Go"))
	want(t, "waits for the tip", s.Driver.Output.Sleep < time.Second, true)
	s.SendAfter(time.Second)
	want(t, "sleep", s.Driver.Output.Sleep, ui.Forever)
}

func TestComposedTextShowsAtTheCursorUntilItIsTyped(t *testing.T) {
	s := newSampler(t)
	s.Click(s.at("text"))
	s.Tap(ui.KeyEnd)
	before := s.Driver.Output.TextCursor
	s.Send(ui.Event{Kind: ui.Compose, Text: "ni"})
	want(t, "the text while composing", s.text, "señor wolf")
	want(t, "the cursor is past what is composed", s.Driver.Output.TextCursor.Min.X > before.Min.X, true)
	s.Type("に")
	want(t, "the text", s.text, "señor wolfに")
}
